//! An optical train: one ray, and the bodies in its way. A prism's face is one unit long.

use crate::optics::body::{Body, Ray, face_normal};
use crate::optics::trace::{RaySegment, trace};
use glam::DVec2;

/// Light goes into a prism by face 0 and out by face 1.
pub const EXIT_FACE: usize = 1;
pub const BASE: usize = 2;
/// The lamp stands this far from the first face.
pub const LAMP_DISTANCE: f64 = 1.0;

#[derive(Clone)]
pub struct Train {
    pub ray: Ray,
    pub bodies: Vec<Body>,
    /// How often the light that it is there to show is reflected: 1 or 2 for a bow, or else 0.
    pub reflections: u32,
}

impl Train {
    /// The path that the lesson is about: straight through the prisms, or out of the drop after
    /// its reflections. It stops short, inside, where the light does not go that way.
    pub fn main_path(&self, index: f64) -> Vec<RaySegment> {
        let faintest = if self.reflections == 0 { 1.0 } else { 1e-4 };
        let segments = trace(&self.bodies, index, self.ray, faintest);
        let (mut path, mut last) = (vec![segments[0]], 0);
        for (position, segment) in segments.iter().enumerate().skip(1) {
            let reflections = self.reflections.min(segment.surfaces - 1);
            let is_by_base = segments[last].end.is_some_and(|hit| hit.face == BASE);
            if segment.parent == last && segment.reflections == reflections && !is_by_base {
                path.push(*segment);
                last = position;
            }
        }
        path
    }

    pub fn prisms(&self) -> impl Iterator<Item = [DVec2; 3]> {
        self.bodies.iter().filter_map(|body| match body {
            Body::Prism(corners) => Some(*corners),
            Body::Drop(_) => None,
        })
    }
}

/// The last segment of a main path, if it gets out.
pub fn way_out(path: &[RaySegment]) -> Option<&RaySegment> {
    path.last().filter(|segment| segment.inside.is_none())
}

/// A prism, and the ray that meets the middle of its first face.
#[derive(Clone, Copy)]
pub struct LitPrism {
    /// Clockwise, with the apex second.
    pub corners: [DVec2; 3],
    pub ray: Ray,
}

impl LitPrism {
    /// Upright, and then turned anticlockwise by `turn`.
    pub fn new(apex: f64, incidence: f64, turn: f64) -> LitPrism {
        let (half_base, height) = (apex / 2.0).sin_cos();
        let corners = [(-half_base, -height), (0.0, height), (half_base, -height)]
            .map(|(x, y)| DVec2::from_angle(turn).rotate(DVec2::new(x, y / 2.0)));
        let direction = DVec2::from_angle(turn + incidence - apex / 2.0);
        let origin = corners[0].midpoint(corners[1]) - LAMP_DISTANCE * direction;
        LitPrism {
            corners,
            ray: Ray { origin, direction },
        }
    }

    pub fn train(self) -> Train {
        Train {
            ray: self.ray,
            bodies: vec![Body::Prism(self.corners)],
            reflections: 0,
        }
    }

    /// The exit face: from the apex towards the base.
    pub fn exit_face(&self) -> Ray {
        Ray {
            origin: self.corners[1],
            direction: self.corners[2] - self.corners[1],
        }
    }

    /// The ray that leaves the exit face, at no more than `steepest` from its normal. Equipment is
    /// placed by it, so it exists, and moves smoothly, even where no light gets out.
    pub fn emerging(&self, index: f64, steepest: f64) -> Ray {
        let (inward, face) = (-face_normal(&self.corners, 0), self.exit_face());
        let sine = self.ray.direction.reject_from_normalized(inward) / index;
        let inside = Ray {
            origin: self.ray.at(LAMP_DISTANCE),
            direction: sine + (1.0 - sine.length_squared()).sqrt() * inward,
        };
        let along_face = face.crossing(inside).filter(|&along| along > 0.0);
        let sine = (index * inside.direction.dot(face.direction)).clamp(-1.0, steepest.sin());
        let outward = face_normal(&self.corners, EXIT_FACE);
        Ray {
            origin: face.at(along_face.map_or(1.0, |along| along.min(1.0))),
            direction: sine * face.direction + (1.0 - sine * sine).sqrt() * outward,
        }
    }
}
