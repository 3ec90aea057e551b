//! The island that the park stands on: one solid, with a pond and a road painted on its top.

use super::solid::{Paint, Shape, Solid, level_direction};
use glam::{Affine3A, Mat3, Vec3, vec3};

pub const RADIUS: f32 = 15.0;
pub const THICKNESS: f32 = 1.7;
pub const POND: Vec3 = vec3(2.9, 0.0, 3.3);
const ROAD_CENTRE: Vec3 = vec3(0.0, 0.0, 1.9);
const ROAD_RADIUS: f32 = 9.0;
/// Metres from the road's centre line to the edges of its kerbs, its lanes and its dashes.
const ROAD_EDGES: [f32; 6] = [-1.5, -1.3, -0.06, 0.06, 1.3, 1.5];
/// The top is wider than the base: this many percent of it.
const OVERHANG: u8 = 108;
const SIDES: u8 = 48;
const LAWN_PIECES: u8 = 3;
const LAWN: Paint = 0x9acb5c;
const DEEP_WATER: Paint = 0x5fb8d8;
const SHALLOWS: Paint = 0x86d2e0;
const ROAD_MARKING: Paint = 0xf6f0e4;
const SAND: Paint = 0xecd9ae;
const ASPHALT: Paint = 0xaaa6ae;
/// The sides: from and to what share of the way up, and in what paint.
pub const LAYERS: [(f32, f32, Paint); 3] = [
    (0.0, 0.35, 0x96684f),
    (0.35, 0.8, 0xc08e62),
    (0.8, 1.0, LAWN),
];

pub fn island() -> Solid {
    let base = RADIUS * 2.0 * 100.0 / f32::from(OVERHANG);
    let size = Mat3::from_diagonal(vec3(base, THICKNESS, base));
    let transform = Affine3A::from_mat3_translation(size, Vec3::NEG_Y * THICKNESS);
    Solid::new(Shape::Frustum(SIDES, OVERHANG), &transform, LAWN)
}

/// The point `outwards` metres from the road's centre line, so many degrees round it.
pub fn road(degrees: f32, outwards: f32) -> Vec3 {
    let angle = degrees.to_radians();
    let bends = -0.9 * (2.0 * angle).cos() + 0.35 * (3.0 * angle).sin();
    level_direction(degrees) * (ROAD_RADIUS + bends + outwards) + ROAD_CENTRE
}

/// A level piece of the island's top, in one paint.
pub struct Patch {
    pub corners: [Vec3; 4],
    pub paint: Paint,
}

/// The top, cut into patches that tile it: no pixel of it is drawn twice.
pub fn patches(island: &Solid) -> Vec<Patch> {
    let rim = &island.faces[0].corners;
    let outlines = |side: usize| {
        let degrees = (side as f32 + 0.5) * 360.0 / f32::from(SIDES);
        let wave = |degrees: f32| degrees.to_radians().cos();
        let shore = 2.2 + 0.35 * wave(2.0 * degrees + 140.0) + 0.2 * wave(3.0 * degrees);
        let pond = |radius: f32| POND + level_direction(degrees) * radius;
        let mut points = vec![POND, pond(shore - 0.4), pond(shore), pond(shore + 0.4)];
        points.extend(ROAD_EDGES.map(|outwards| road(degrees, outwards)));
        points.push(rim[side]);
        points
    };
    let mut patches = Vec::new();
    for side in 0..rim.len() {
        let (this, next) = (outlines(side), outlines((side + 1) % rim.len()));
        let dash = [ASPHALT, ROAD_MARKING][side % 2];
        let paints = [
            DEEP_WATER, SHALLOWS, SAND, LAWN, SAND, ASPHALT, dash, ASPHALT, SAND, LAWN,
        ];
        for (ring, paint) in paints.into_iter().enumerate() {
            // The lawns are cut finer, so that more of their pieces lie wholly in the sun.
            let pieces = if paint == LAWN { LAWN_PIECES } else { 1 };
            let across = |piece: u8| {
                let share = f32::from(piece) / f32::from(pieces);
                [&this, &next].map(|outline| outline[ring].lerp(outline[ring + 1], share))
            };
            for piece in 0..pieces {
                let ([a, d], [b, c]) = (across(piece), across(piece + 1));
                patches.push(Patch {
                    corners: [a, b, c, d],
                    paint,
                });
            }
        }
    }
    patches
}
