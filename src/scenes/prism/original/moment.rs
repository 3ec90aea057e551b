//! The original's timeline: where its camera stands, and how far its beams have come.

use crate::lesson::ease;
use crate::scenes::prism::camera::{Camera, Lens};
use crate::scenes::prism::keys::Layer;
use glam::{DMat3, DVec2, DVec3};

const DURATION: f64 = 12.0;
const HALF_VIEW: f64 = 0.36;
const SUBJECT: DVec3 = DVec3::new(0.9, -0.25, 0.0);
/// Where the camera looks, and how much nearer it stands, to show the glass closely.
const GLASS_CENTRE: DVec3 = DVec3::new(0.0, 0.05, 0.0);
const CLOSE_UP: f64 = 0.56;

pub struct Moment {
    pub layer: Layer,
    pub camera: Camera,
    /// How far the white beam has come, up to 1.
    pub reach: f64,
    /// How far the fan has opened, up to 1.
    pub fan: f64,
}

impl Moment {
    pub fn new(time: f64, layer: Layer, aspect: f64) -> Moment {
        let progress = ease(time / DURATION);
        let azimuth = DVec2::from_angle(-0.35 + 0.24 * progress);
        let elevation = DVec2::from_angle(0.18 + 0.22 * progress);
        let distance = 5.4 - 0.9 * progress;
        let (target, distance) = match layer {
            Layer::Glass | Layer::Tone => (GLASS_CENTRE, CLOSE_UP * distance),
            _ => (SUBJECT, distance),
        };
        let right = DVec3::new(azimuth.x, 0.0, azimuth.y);
        let ahead = elevation.x * right.cross(DVec3::Y) - elevation.y * DVec3::Y;
        let lens = Lens {
            axes: DMat3::from_cols(right, ahead.cross(right), ahead),
            slopes: HALF_VIEW * DVec2::new(aspect, 1.0),
        };
        Moment {
            layer,
            camera: Camera::new(target - distance * ahead, lens),
            reach: 0.7 + 0.3 * ease(time / 2.5),
            fan: match layer {
                Layer::Beam | Layer::Glass => 0.0,
                _ => ease((time - 3.0) / 3.0),
            },
        }
    }
}
