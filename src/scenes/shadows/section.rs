//! The method in two dimensions: a wall on level ground, under one column of the map.

use super::lookup::Lookup;
use super::moment::Moment;
use super::params::{Filter, SUN_ELEVATION};
use super::sun::DEPTH_RANGE;
use glam::{Vec2, Vec3, vec2};
use std::ops::Range;

// Metres, with x along the ground away from the sun, and y up.
pub const GROUND_LENGTH: f32 = 7.0;
pub const WALL: Range<f32> = 2.4..2.9;
pub const WALL_HEIGHT: f32 = 1.6;
/// Between the map and the nearest thing.
const CLEARANCE: f32 = 0.5;

pub struct Section {
    /// The way that the light goes, and the way up the map.
    light: Vec2,
    pub up_map: Vec2,
    /// The map's lower end.
    pub origin: Vec2,
    texel: f32,
    pub texels: u32,
    pub bias: f32,
}

/// On the ground, or on top of the wall.
pub fn on_surface(x: f32) -> Vec2 {
    vec2(x, if WALL.contains(&x) { WALL_HEIGHT } else { 0.0 })
}

impl Section {
    /// With the park's sun, its size of texel, and the bias of its lawn under the hard filter.
    pub fn under(mut park: Moment) -> Section {
        park.filter = Filter::Hard;
        let light = Vec2::from_angle(-park.values.get(SUN_ELEVATION).to_radians() as f32);
        let up_map = light.perp();
        let texel = park.sun.box_size.y * park.texel_size();
        let nearest = light.dot(vec2(WALL.start, WALL_HEIGHT)).min(0.0);
        let (far_end, wall_top) = (vec2(GROUND_LENGTH, 0.0), vec2(WALL.end, WALL_HEIGHT));
        Section {
            light,
            up_map,
            origin: light * (nearest - CLEARANCE),
            texel,
            texels: (up_map.dot(far_end).max(up_map.dot(wall_top)) / texel).ceil() as u32,
            bias: Lookup::on_ground(&park, Vec3::ZERO).bias * DEPTH_RANGE,
        }
    }

    /// So many texels up the map, and so many metres along the light.
    pub fn place(&self, texels: f32, depth: f32) -> Vec2 {
        self.origin + self.up_map * texels * self.texel + self.light * depth
    }

    pub fn depth(&self, point: Vec2) -> f32 {
        (point - self.origin).dot(self.light)
    }

    pub fn texels_up(&self, point: Vec2) -> f32 {
        (point - self.origin).dot(self.up_map) / self.texel
    }

    /// How far the beam through a texel's centre gets.
    pub fn stored(&self, texel: f32) -> f32 {
        let start = self.place(texel + 0.5, 0.0);
        let to_height = |height: f32| (height - start.y) / self.light.y;
        let to_x = |x: f32| (x - start.x) / self.light.x.max(f32::EPSILON);
        let enters_wall = to_x(WALL.start).max(to_height(WALL_HEIGHT));
        match enters_wall < to_x(WALL.end) {
            true => enters_wall.min(to_height(0.0)),
            false => to_height(0.0),
        }
    }

    /// A low sun's beams may meet the ground beyond the picture.
    pub fn drawn_depth(&self, texel: f32) -> f32 {
        self.stored(texel).min(self.depth(vec2(GROUND_LENGTH, 0.0)))
    }

    /// The stretches of ground that fail the comparison.
    pub fn shadows(&self) -> Vec<Range<f32>> {
        let mut shadows: Vec<Range<f32>> = Vec::new();
        let lands_at = |texels: f32| texels * self.texel / self.up_map.x;
        for texel in (0..self.texels).map(|texel| texel as f32) {
            let allowed = self.stored(texel) + self.bias - self.depth(Vec2::ZERO);
            let from = lands_at(texel).max(allowed / self.light.x.max(f32::EPSILON));
            let to = lands_at(texel + 1.0).min(GROUND_LENGTH);
            match shadows.last_mut() {
                _ if from >= to => {}
                Some(last) if last.end >= from => last.end = to,
                _ => shadows.push(from..to),
            }
        }
        let either_side = |shadow: Range<f32>| {
            [
                shadow.start..shadow.end.min(WALL.start),
                shadow.start.max(WALL.end)..shadow.end,
            ]
        };
        let parts = shadows.into_iter().flat_map(either_side);
        parts.filter(|part| !part.is_empty()).collect()
    }
}
