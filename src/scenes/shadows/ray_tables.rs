//! The solids as textures, for `trace.glsl` to test rays against.

use super::outline::Outline;
use super::solid::Solid;
use super::sun::Sun;

/// Cells along each side of the map.
pub const RAY_CELLS: u32 = 32;
/// The tables have room for this many solids, and faces of one solid, with an end mark.
pub const MOST_SOLIDS: u32 = 255;
pub const MOST_FACES: u32 = 52;

/// A row for each cell: the solids that may shade it, then -1.
pub fn candidates(solids: &[&Solid], sun: &Sun) -> Vec<f32> {
    let mut counts = vec![0; (RAY_CELLS * RAY_CELLS) as usize];
    let mut table = vec![-1.0; counts.len() * MOST_SOLIDS as usize];
    for (number, solid) in solids.iter().enumerate() {
        let shadow = Outline::new(&solid.corners, sun).penumbra(0.5 / RAY_CELLS as f32);
        for cell in shadow.cells(RAY_CELLS).flatten() {
            table[cell * MOST_SOLIDS as usize + counts[cell]] = number as f32;
            counts[cell] += 1;
        }
    }
    table
}

/// A row for each solid: the planes of its faces, for points in shadow coordinates, then zeros.
pub fn planes(solids: &[&Solid], sun: &Sun) -> Vec<f32> {
    let to_map = sun.world_from_map.transpose();
    let mut table = vec![0.0; (4 * MOST_FACES * MOST_SOLIDS) as usize];
    for (row, solid) in table.chunks_mut(4 * MOST_FACES as usize).zip(solids) {
        for (texel, face) in row.chunks_mut(4).zip(&solid.faces) {
            (to_map * face.plane()).write_to_slice(texel);
        }
    }
    table
}
