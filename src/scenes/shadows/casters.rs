//! A coarse grid over the map that says what may shade each cell. Most points are then known to be
//! in full sun or in full shadow after one read, and only the rest are filtered.

use super::outline::Outline;
use super::solid::Solid;
use super::sun::Sun;
use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec3};
use std::ops::Range;

/// Along each side.
pub const CELLS: u32 = 256;
const HALF_CELL: f32 = 0.5 / CELLS as f32;
/// The narrowest filter reads texels whose far side is this many away.
const FILTER_REACH: f32 = 2.0;
const NO_SOLID: u8 = u8::MAX;

/// One texel of the grid, as `filtered.glsl` reads it. Depths run from 0 to 255.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Cell {
    /// The least depth of whatever may shade it, and which solid that is.
    nearest: u8,
    nearest_solid: u8,
    /// The least depth of all the other solids.
    second_nearest: u8,
    /// Beyond this depth, one solid hides the whole sun from the whole cell.
    umbra: u8,
}

const OPEN_SKY: Cell = Cell {
    nearest: u8::MAX,
    nearest_solid: NO_SOLID,
    second_nearest: u8::MAX,
    umbra: u8::MAX,
};

/// Rules nothing out.
pub const UNKNOWN: Cell = Cell {
    nearest: 0,
    second_nearest: 0,
    ..OPEN_SKY
};

/// What the grid knows of a point.
pub enum Occlusion {
    Clear,
    Umbra,
    /// A blocker may lie up to this much nearer the sun.
    Within(f32),
}

pub struct CasterGrid {
    pub cells: Vec<Cell>,
}

impl CasterGrid {
    /// `solids` is the draw list, with the island first. A convex solid cannot shade itself, and the
    /// island can shade nothing else; but with a constant bias, acne says otherwise.
    pub fn new(solids: &[&Solid], sun: &Sun, texel_size: f32, may_have_acne: bool) -> CasterGrid {
        let mut cells = vec![OPEN_SKY; (CELLS * CELLS) as usize];
        let margin = FILTER_REACH * texel_size + HALF_CELL;
        let casters = (0..).zip(solids).skip(usize::from(!may_have_acne));
        let outlines = Vec::from_iter(
            casters.map(|(number, solid)| (number, Outline::new(&solid.corners, sun))),
        );

        for (number, outline) in &outlines {
            let near = (outline.near * 255.0) as u8;
            for row in outline.penumbra(margin).cells(CELLS) {
                for cell in &mut cells[row] {
                    cell.second_nearest = cell.second_nearest.min(cell.nearest.max(near));
                    if near < cell.nearest {
                        cell.nearest = near;
                        cell.nearest_solid = if may_have_acne { NO_SOLID } else { *number };
                    }
                }
            }
        }

        // The soft filter widens for the blocker nearest the sun. An umbra counts only where that
        // could add no more than a cell, or the cells' edges would show in the penumbra.
        let spare_depth = (CELLS as f32 * sun.cone_radius().x).recip().min(1.0);
        for (_, outline) in &outlines {
            let least_nearest = ((outline.near - spare_depth) * 255.0) as u8;
            let far = (outline.far * 255.0).ceil() as u8;
            for row in outline.umbra(spare_depth, margin).cells(CELLS) {
                for cell in &mut cells[row] {
                    if cell.nearest >= least_nearest {
                        cell.umbra = cell.umbra.min(far);
                    }
                }
            }
        }
        CasterGrid { cells }
    }

    /// For a point on the solid with this place in the draw list.
    pub fn occlusion(&self, shadow_coord: Vec3, bias: f32, solid: usize) -> Occlusion {
        let place = (shadow_coord.truncate() * CELLS as f32).as_uvec2();
        let UVec2 { x, y } = place.min(UVec2::splat(CELLS - 1));
        let cell = self.cells[(y * CELLS + x) as usize];
        let nearest_other = match usize::from(cell.nearest_solid) == solid {
            true => cell.second_nearest,
            false => cell.nearest,
        };
        if shadow_coord.z - bias > depth(cell.umbra) {
            Occlusion::Umbra
        } else if shadow_coord.z > depth(nearest_other) {
            Occlusion::Within(shadow_coord.z - depth(cell.nearest))
        } else {
            Occlusion::Clear
        }
    }

    /// Whether nothing can shade any of a patch of ground.
    pub fn is_clear(&self, patch: &[Vec3], sun: &Sun) -> bool {
        let outline = Outline::new(patch, sun);
        let farthest = (outline.far * 255.0).ceil() as u8;
        let is_open =
            |row: Range<usize>| self.cells[row].iter().all(|cell| cell.nearest >= farthest);
        outline.penumbra(HALF_CELL).cells(CELLS).all(is_open)
    }
}

fn depth(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}
