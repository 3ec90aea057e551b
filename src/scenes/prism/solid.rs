//! A triangular prism as faces and edges, seen from the side of negative z.

use super::vertices::Vertices;
use crate::gl::Geometry;
use crate::optics::body::face_normal;
use glam::{DVec2, DVec3};

/// The vertex stage for [`Solid::faces`] and [`flat_polygons`].
pub const SOLID: &[&str] = &["prism/solid.vert"];

pub struct Solid {
    /// Clockwise.
    pub corners: [DVec2; 3],
    /// The z of its near end and of its far end.
    pub ends: [f64; 2],
}

impl Solid {
    /// The faces that are turned to `eye`.
    pub fn faces(&self, eye: DVec3) -> Geometry {
        let [near, far] = self.ends;
        let cap = self.corners.map(|corner| corner.extend(near));
        let mut faces = vec![(cap.to_vec(), DVec3::NEG_Z)];
        for side in (0..3).filter(|&side| self.height_over(side, eye) > 0.0) {
            let [from, to] = self.side(side);
            let corners = [(from, near), (to, near), (to, far), (from, far)];
            let normal = face_normal(&self.corners, side).extend(0.0);
            faces.push((corners.map(|(point, z)| point.extend(z)).to_vec(), normal));
        }
        flat_polygons(faces)
    }

    /// The edges of the near end, and of each side that `eye` is less than `slack` behind.
    pub fn edges(&self, eye: DVec3, slack: f64) -> Vec<[DVec3; 2]> {
        let is_seen = |side| self.height_over(side, eye) > -slack;
        let [near, far] = self.ends;
        let mut edges = Vec::new();
        for side in 0..3 {
            let [from, to] = self.side(side);
            edges.push([from.extend(near), to.extend(near)]);
            if is_seen(side) {
                edges.push([from.extend(far), to.extend(far)]);
            }
            if is_seen(side) || is_seen((side + 1) % 3) {
                edges.push([to.extend(near), to.extend(far)]);
            }
        }
        edges
    }

    pub fn middle(&self) -> DVec2 {
        self.corners.iter().sum::<DVec2>() / 3.0
    }

    pub fn side(&self, side: usize) -> [DVec2; 2] {
        [self.corners[side], self.corners[(side + 1) % 3]]
    }

    /// How far a point lies outside the plane of one side.
    pub fn height_over(&self, side: usize, point: DVec3) -> f64 {
        face_normal(&self.corners, side).dot(point.truncate() - self.corners[side])
    }
}

/// Convex polygons, each with its normal.
pub fn flat_polygons(polygons: impl IntoIterator<Item = (Vec<DVec3>, DVec3)>) -> Geometry {
    let mut vertices = Vertices::new(&[3, 3]);
    for (corners, normal) in polygons {
        vertices.polygon(corners, |corner, vertex| {
            vertex.push(corner.as_vec3()).push(normal.as_vec3());
        });
    }
    vertices.finish()
}
