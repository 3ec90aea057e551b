//! How each set-up is turned on the bench, and where the camera stands to take it in.
//!
//! The beams run in the plane z = 0. The bench is below it, and z points down.

use super::conditions::Conditions;
use super::layout::{DROP_RADIUS, Layout, fan_heading};
use super::train::LAMP_DISTANCE;
use crate::scenes::prism::camera::{Camera, Lens};
use crate::scenes::prism::keys::{Setup, View};
use crate::scenes::prism::vertices::SQUARE;
use glam::{DMat3, DVec2, DVec3, dvec2};

pub const BENCH_Z: f64 = 0.3;
pub const GLASS_TOP_Z: f64 = -0.56;
pub const SCREEN_TOP_Z: f64 = -0.36;
pub const LAMP_LENGTH: f64 = 0.42;
/// Half the view's diagonal at a distance of 1: a portrait lens, which distorts little.
const HALF_DIAGONAL: f64 = 0.3;
/// The share of the picture that the subject may fill.
const FILL: f64 = 0.93;
/// The corners of what a diagram shows, and of a drop's picture before it is turned.
const PRISM_DIAGRAM: [DVec2; 2] = [dvec2(-0.8, -0.5), dvec2(1.0, 0.55)];
const DROP_DIAGRAM: [DVec2; 2] = [dvec2(-2.8, -2.0), dvec2(0.85, 0.82)];
const BOW_ENDS: [DVec2; 3] = [dvec2(-1.6, 0.9), dvec2(-2.3, -2.2), dvec2(-1.6, -2.7)];

/// The turn of the whole set-up that lays its light along the picture's longer side.
pub fn roll(usual: &Conditions, aspect: f64) -> f64 {
    let lamp_heading = usual.incidence - usual.apex / 2.0;
    // The heading that the light has, and those wanted in a wide picture and in a tall one.
    let (heading, wide, tall): (f64, f64, f64) = match usual.setup {
        _ if usual.is_diagram() => return 0.0,
        Setup::Prism => (fan_heading(usual), -8.0, 55.0),
        Setup::Crucial => (fan_heading(usual), -14.0, 55.0),
        Setup::TwoPrisms => (lamp_heading, 32.0, 100.0),
        Setup::FourPrisms => (lamp_heading, 3.0, 85.0),
        Setup::Raindrop | Setup::Sky => (0.0, -22.0, 20.0),
    };
    let tallness = (1.3 - aspect).clamp(0.0, 0.7) / 0.7;
    (wide + tallness * (tall - wide)).to_radians() - heading
}

/// The points that must be in view.
pub fn subject(layout: &Layout, conditions: &Conditions, roll: f64) -> Vec<DVec3> {
    let flat = |points: &[DVec2]| Vec::from_iter(points.iter().map(|point| point.extend(0.0)));
    let ray = layout.trains[0].ray;
    let glass = || {
        layout
            .prisms()
            .flatten()
            .flat_map(|foot| [GLASS_TOP_Z, BENCH_Z].map(|z| foot.extend(z)))
    };
    let drop = SQUARE.map(|(x, y)| 1.05 * DROP_RADIUS * dvec2(x, y));
    match (conditions.setup, conditions.view) {
        (Setup::Raindrop, View::Diagram) => flat(&DROP_DIAGRAM),
        (Setup::Raindrop, View::CloseUp) => flat(&[&drop[..], &[ray.origin]].concat()),
        (Setup::Raindrop, View::Photo) => {
            let ends = BOW_ENDS.map(|end| DVec2::from_angle(roll).rotate(end));
            flat(&[&drop[..], &ends].concat())
        }
        (_, View::Diagram) => flat(&PRISM_DIAGRAM),
        (_, View::CloseUp) => glass()
            .chain(flat(&[ray.at(LAMP_DISTANCE / 2.0)]))
            .collect(),
        (_, View::Photo) => {
            let lamp = [0.0, BENCH_Z].map(|z| ray.at(-LAMP_LENGTH).extend(z));
            let feet = layout.screens.iter().flat_map(|screen| screen.ends());
            let screens = feet.flat_map(|foot| [SCREEN_TOP_Z, BENCH_Z].map(|z| foot.extend(z)));
            glass().chain(lamp).chain(screens).collect()
        }
    }
}

/// `orbit` is in radians: a turn about the bench's vertical, and a tilt from straight above.
pub fn camera(subject: &[DVec3], orbit: DVec2, aspect: f64) -> Camera {
    let lens = Lens {
        axes: DMat3::from_rotation_z(orbit.x) * DMat3::from_rotation_x(orbit.y),
        slopes: HALF_DIAGONAL * dvec2(aspect, 1.0).normalize(),
    };
    Camera::framing(subject, lens, FILL)
}
