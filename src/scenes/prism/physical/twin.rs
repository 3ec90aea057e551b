//! Where an inverted twin must stand to catch all the light of the first prism.

use super::bounds::bounds;
use super::conditions::Conditions;
use super::train::{EXIT_FACE, LitPrism, way_out};
use crate::optics::body::{Ray, face_normal};
use glam::DVec2;

/// A colour that leaves more steeply than this is almost gone, and the twin does not chase it.
const STEEPEST: f64 = 89f64.to_radians();
/// The share of a face that the light may take up, and how far along it the twin may slide.
const USABLE: f64 = 0.96;
const LONGEST_SLIDE: f64 = 2.0;
/// Bodies must not touch.
const NARROWEST_GAP: f64 = 1e-4;
/// A beam covers this many of its own widths of a face, at most.
const WIDEST_FOOTPRINT: f64 = 2.5;

pub struct Twin {
    pub corners: [DVec2; 3],
    /// The gap that was asked for, or less if the light would then miss.
    pub gap: f64,
    /// The middle of the light that leaves it, parallel to the lamp's.
    pub leaving: Ray,
}

impl Twin {
    pub fn new(first: &LitPrism, conditions: &Conditions) -> Twin {
        let (face, normal) = (first.exit_face(), face_normal(&first.corners, EXIT_FACE));
        let [shortest, longest] = conditions.source.extremes();
        let indices = [shortest, longest].map(|nm| conditions.material.index(nm));
        let mut rays = indices
            .map(|index| first.emerging(index, STEEPEST))
            .to_vec();
        rays.extend(way_out(&first.train().main_path(conditions.index())).map(|out| out.ray));

        // Each ray leaves at some distance from the apex, and slides along the face as it crosses.
        let starts = bounds(
            rays.iter()
                .map(|ray| face.direction.dot(ray.origin - face.origin)),
        );
        let slides = bounds(
            rays.iter()
                .map(|ray| face.direction.dot(ray.direction) / normal.dot(ray.direction)),
        );
        // The beam went in at 0.5. Light that enters the twin beyond `length` would meet its base.
        let length = (2.0 * starts[0]).min(1.0);
        let footprint = (1.0 / conditions.incidence.cos()).min(WIDEST_FOOTPRINT);
        let beam = 2.0 * conditions.half_beam() * footprint * length;
        let room = USABLE * length - beam - (starts[1] - starts[0]);
        let gap = (conditions.gap)
            .min(room / (slides[1] - slides[0]).max(1e-9))
            .min(LONGEST_SLIDE / slides[1].max(-slides[0]))
            .max(NARROWEST_GAP);

        // Turned half a circle, it takes the middle of the light at the middle of `length`.
        let middle = (starts[0] + starts[1] + gap * (slides[0] + slides[1])) / 2.0;
        let twin_apex = face.at(middle + length / 2.0) + gap * normal;
        let corners = first
            .corners
            .map(|corner| twin_apex - (corner - face.origin));
        Twin {
            corners,
            gap,
            leaving: Ray {
                origin: corners[1].lerp(corners[0], 0.25 * length / starts[0]),
                direction: first.ray.direction,
            },
        }
    }
}
