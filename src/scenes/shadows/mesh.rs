//! Solids as triangles. Each corner has a position, a normal, a paint and its solid's number.

use super::ground;
use super::solid::{Paint, Solid};
use crate::gl::Geometry;
use glam::{Vec3, Vec4};

const ATTRIBUTES: &[i32] = &[3, 3, 4, 1];
pub const FLOATS_PER_CORNER: usize = 11;

/// Red, green, blue and glow, from 0 to 1.
pub fn channels(paint: Paint) -> Vec4 {
    let [glow, red, green, blue] = paint.to_be_bytes().map(f32::from);
    Vec4::new(red, green, blue, glow) / 255.0
}

fn add_polygon(mesh: &mut Geometry, corners: &[Vec3], normal: Vec3, paint: Paint, solid: usize) {
    mesh.attributes = ATTRIBUTES;
    let first = (mesh.records.len() / FLOATS_PER_CORNER) as u16;
    for corner in corners {
        mesh.records.extend(corner.to_array());
        mesh.records.extend(normal.to_array());
        mesh.records.extend(channels(paint).to_array());
        mesh.records.push(solid as f32);
    }
    for last in first + 2..first + corners.len() as u16 {
        mesh.indices.extend([first, last - 1, last]);
    }
}

/// The solids are numbered from `first`, their place in the draw list.
pub fn of_solids(solids: &[Solid], first: usize) -> Geometry {
    let mut mesh = Geometry::default();
    for (number, solid) in (first..).zip(solids) {
        for face in &solid.faces {
            add_polygon(&mut mesh, &face.corners, face.normal, solid.paint, number);
        }
    }
    mesh
}

/// The island's top, painted with its lawn, its pond and its road. It is first in the draw list.
pub fn of_ground(island: &Solid) -> Geometry {
    let mut mesh = Geometry::default();
    for (corners, paint) in ground::patches(island) {
        add_polygon(&mut mesh, &corners, Vec3::Y, paint, 0);
    }
    mesh
}

/// The island's sides, in layers of soil.
pub fn of_cliff(island: &Solid) -> Geometry {
    let mut mesh = Geometry::default();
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
