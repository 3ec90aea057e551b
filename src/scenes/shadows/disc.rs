//! Taps that cover a disc, as `disc.glsl` places them: rings of four, each turned from the last.

use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, GOLDEN_RATIO};

/// A wide penumbra takes up to this many rings, and the traced rays always do.
pub const MOST_RINGS: u8 = 16;
/// The golden section of a quarter turn, so that no two rings line up.
pub const RING_TURN: f32 = FRAC_PI_2 / (GOLDEN_RATIO * GOLDEN_RATIO);

#[derive(Clone, Copy)]
pub enum Spacing {
    Even,
    /// Crowded towards the centre.
    Central,
}

pub struct Tap {
    /// On the unit disc.
    pub place: Vec2,
    pub weight: f32,
}

/// `rings` need not be whole: the last one fades in.
pub fn taps(rings: f32, spacing: Spacing) -> impl Iterator<Item = Tap> {
    let indices = (0..rings.ceil() as u8).map(f32::from);
    indices.flat_map(move |ring| {
        let radius = match spacing {
            Spacing::Even => ((ring + 0.5) / rings).sqrt(),
            Spacing::Central => ((ring + 1.0) / rings).min(1.0).powi(2),
        };
        let arm = radius * Vec2::from_angle(FRAC_PI_4 + ring * RING_TURN);
        let weight = (rings - ring).min(1.0);
        [arm, arm.perp(), -arm, -arm.perp()].map(|place| Tap { place, weight })
    })
}
