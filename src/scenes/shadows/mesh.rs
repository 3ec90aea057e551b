//! Solids as triangles. Each corner has a position, a normal, a paint and its solid's number.

use super::ground::{self, Patch};
use super::solid::{Face, Paint, Solid, level_direction};
use crate::gl::Geometry;
use glam::{Vec3, Vec4};

const ATTRIBUTES: &[i32] = &[3, 3, 4, 1];
pub const FLOATS_PER_CORNER: usize = 11;

/// Red, green, blue and glow, from 0 to 1.
pub fn channels(paint: Paint) -> Vec4 {
    let [glow, red, green, blue] = paint.to_be_bytes().map(f32::from);
    Vec4::new(red, green, blue, glow) / 255.0
}

pub fn empty() -> Geometry {
    Geometry {
        attributes: ATTRIBUTES,
        ..Geometry::default()
    }
}

pub fn add_polygon(
    mesh: &mut Geometry,
    corners: &[Vec3],
    normal: Vec3,
    paint: Paint,
    solid: usize,
) {
    let first = (mesh.records.len() / FLOATS_PER_CORNER) as u16;
    let (
        Vec3 {
            x: nx,
            y: ny,
            z: nz,
        },
        [r, g, b, glow],
    ) = (normal, channels(paint).to_array());
    for &Vec3 { x, y, z } in corners {
        let record: [f32; FLOATS_PER_CORNER] = [x, y, z, nx, ny, nz, r, g, b, glow, solid as f32];
        mesh.records.extend_from_slice(&record);
    }
    for last in first + 2..first + corners.len() as u16 {
        mesh.indices.extend([first, last - 1, last]);
    }
}

/// Each solid comes with its place in the draw list.
pub fn of_solids<'a>(solids: impl IntoIterator<Item = (usize, &'a Solid)>) -> Geometry {
    let mut mesh = empty();
    for (number, solid) in solids {
        for face in &solid.faces {
            add_polygon(&mut mesh, &face.corners, face.normal, solid.paint, number);
        }
    }
    mesh
}

/// For the first pass: the faces that `keeps` chooses, with positions alone, which they can share.
pub fn of_casters<'a>(
    solids: impl IntoIterator<Item = &'a Solid>,
    keeps: impl Fn(&Face) -> bool,
) -> Geometry {
    let mut mesh = Geometry {
        attributes: &[3],
        ..Geometry::default()
    };
    for solid in solids {
        let first = mesh.records.len() / 3;
        mesh.records
            .extend(bytemuck::cast_slice::<_, f32>(&solid.corners));
        for face in solid.faces.iter().filter(|face| keeps(face)) {
            let corner = |at: usize| (first + face.indices[at]) as u16;
            for last in 2..face.indices.len() {
                mesh.indices.extend([0, last - 1, last].map(corner));
            }
        }
    }
    mesh
}

/// The island's top, painted with its lawn, its pond and its road. It is first in the draw list.
pub fn of_ground(patches: &[Patch]) -> Geometry {
    let mut mesh = empty();
    for patch in patches {
        add_polygon(&mut mesh, &patch.corners, Vec3::Y, patch.paint, 0);
    }
    mesh
}

/// A disc of ground that reaches a little past the island's rim.
pub fn of_wider_ground() -> Geometry {
    let mut mesh = empty();
    let corner = |side| level_direction(30.0 * side as f32) * 1.1 * ground::RADIUS;
    let corners: [Vec3; 12] = std::array::from_fn(corner);
    add_polygon(&mut mesh, &corners, Vec3::Y, 0, 0);
    mesh
}

/// The island's sides, in layers of soil.
pub fn of_cliff(island: &Solid) -> Geometry {
    let mut mesh = empty();
    for face in &island.faces[2..] {
        let corners = &face.corners;
        let level = |up| {
            [
                corners[0].lerp(corners[3], up),
                corners[1].lerp(corners[2], up),
            ]
        };
        for (from, to, paint) in ground::LAYERS {
            let ([a, b], [d, c]) = (level(from), level(to));
            add_polygon(&mut mesh, &[a, b, c, d], face.normal, paint, 0);
        }
    }
    mesh
}
