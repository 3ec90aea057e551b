//! A beam's own coordinates: a trapezium that hugs it, stretched over a tile of the atlas.
//!
//! A beam changes quickly across its width and slowly along its length. In these coordinates a few
//! thousand texels hold it as sharply as the screen's own pixels would.

use glam::{DVec2, DVec3};
use std::ops::Range;

pub struct Tile {
    pub origin: DVec2,
    /// The way that the beam runs.
    pub axis: DVec2,
    /// How far along the axis the trapezium starts and ends.
    pub span: [f64; 2],
    /// Its two sides at each of those ends, measured across the axis.
    pub sides: [[f64; 2]; 2],
    /// The share of the atlas's width that it takes.
    pub columns: Range<f64>,
}

impl Tile {
    pub fn along(&self, point: DVec2) -> f64 {
        self.axis.dot(point - self.origin)
    }

    pub fn across(&self, point: DVec2) -> f64 {
        self.axis.perp_dot(point - self.origin)
    }

    pub fn point(&self, along: f64, across: f64) -> DVec2 {
        self.origin + self.axis.rotate(DVec2::new(along, across))
    }

    /// Where a point lies in the atlas, from 0 to 1, as homogeneous coordinates. The map is
    /// projective, so rays stay straight in it.
    pub fn atlas_point(&self, point: DVec2) -> DVec3 {
        let share = (self.along(point) - self.span[0]) / (self.span[1] - self.span[0]);
        let [start, end] = self.sides.map(DVec2::from);
        let [low, high] = start.lerp(end, share).to_array();
        let (width, tile_width) = (high - low, self.columns.end - self.columns.start);
        let x = self.columns.start * width + tile_width * (self.across(point) - low);
        DVec3::new(x, share * (end.y - end.x), width)
    }
}
