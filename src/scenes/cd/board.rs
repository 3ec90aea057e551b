//! Flat drawings, and how they are fitted to the picture.

use crate::scenes::interface::{Ink, Mark};
use crate::text::Text;
use glam::{DVec2, DVec3, Vec2, dvec2};
use std::f64::consts::TAU;

/// A drawing that is wide, so in a tall picture it lies on its side.
pub struct Board {
    centre: DVec2,
    /// Where the drawing's +x points in the picture.
    rotation: DVec2,
    /// Half of the picture's width and height, in the drawing's units.
    half_view: DVec2,
}

impl Board {
    pub fn new(centre: DVec2, half_size: DVec2, aspect: f32) -> Board {
        let rotation = if aspect < 0.9 { DVec2::NEG_Y } else { DVec2::X };
        let (needed, aspect) = (rotation.rotate(half_size).abs(), f64::from(aspect));
        Board {
            centre,
            rotation,
            half_view: dvec2(aspect, 1.0) * needed.y.max(needed.x / aspect),
        }
    }

    /// Where a point of the drawing goes in clip space, as (x, y, w).
    pub fn clip(&self, point: DVec2) -> DVec3 {
        (self.rotation.rotate(point - self.centre) / self.half_view).extend(1.0)
    }

    pub fn to_picture(&self, point: DVec2) -> Vec2 {
        picture_from_clip(self.clip(point).truncate())
    }

    pub fn to_drawing(&self, picture: Vec2) -> DVec2 {
        let inverse = dvec2(self.rotation.x, -self.rotation.y);
        self.centre + inverse.rotate(clip_from_picture(picture) * self.half_view)
    }

    pub fn path(&self, points: &[DVec2]) -> Vec<Vec2> {
        points.iter().map(|&point| self.to_picture(point)).collect()
    }

    pub fn label(&self, point: DVec2, words: Text, ink: Ink) -> Mark {
        Mark::Label(self.to_picture(point), words, ink)
    }
}

pub fn picture_from_clip(clip: DVec2) -> Vec2 {
    (0.5 + clip * dvec2(0.5, -0.5)).as_vec2()
}

pub fn clip_from_picture(picture: Vec2) -> DVec2 {
    (picture.as_dvec2() - 0.5) * dvec2(2.0, -2.0)
}

/// The unit vector at this many radians from +y, toward +x.
pub fn from_normal(angle: f64) -> DVec2 {
    dvec2(angle.sin(), angle.cos())
}

/// The points of a curve, as its argument goes from 0 to 1.
pub fn curve(steps: u32, at: &dyn Fn(f64) -> DVec2) -> Vec<DVec2> {
    let point = |step| at(f64::from(step) / f64::from(steps));
    (0..=steps).map(point).collect()
}

pub fn circle(steps: u32, radius: f64) -> Vec<DVec2> {
    curve(steps, &|turns| from_normal(TAU * turns) * radius)
}

/// The arc that marks an angle from +y.
pub fn angle_arc(centre: DVec2, radius: f64, angle: f64) -> Vec<DVec2> {
    curve(16, &|share| centre + from_normal(share * angle) * radius)
}
