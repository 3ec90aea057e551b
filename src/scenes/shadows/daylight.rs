//! The colours of the hour. They are chosen by eye, not computed from the air.

use super::mesh::channels;
use crate::lesson::ease;
use glam::Vec3;

/// Sunlight, skylight, zenith, horizon and valley, at dawn, noon and dusk.
const HOURS: [[u32; 3]; 5] = [
    [0xf4d4a8, 0xf0e2c8, 0xffc48a],
    [0x8c9cc8, 0x8098c6, 0x8c8ccc],
    [0x4a86dc, 0x3f8fe0, 0x2c3590],
    [0xffdcc0, 0xcdeaf6, 0xf59f8e],
    [0x4c72ac, 0x4a88b0, 0x3a3474],
];

/// Elevations, in degrees, under which it is all dawn or dusk, and over which it is all noon.
const LOW_SUN: f32 = 10.0;
const HIGH_SUN: f32 = 42.0;

pub struct Daylight {
    /// Linear light.
    pub sun: Vec3,
    pub sky: Vec3,
    /// How brightly the street lamps and headlights glow.
    pub lamps: f32,
    /// Colours on the screen.
    pub zenith: Vec3,
    pub horizon: Vec3,
    pub valley: Vec3,
}

impl Daylight {
    pub fn new(elevation: f32, azimuth: f32) -> Daylight {
        let high = ease(f64::from((elevation - LOW_SUN) / (HIGH_SUN - LOW_SUN))) as f32;
        let late = ease(f64::from(0.5 - azimuth.to_radians().sin())) as f32;
        let [sun, sky, zenith, horizon, valley] = HOURS.map(|colours| {
            let [dawn, noon, dusk] = colours.map(|colour| channels(colour).truncate());
            dawn.lerp(dusk, late).lerp(noon, high)
        });
        // As a camera would, we open up when the sun is low and the lawn gets less of it.
        let exposure = 1.35 / (elevation.to_radians().sin() + 0.25);
        Daylight {
            sun: sun * sun * exposure,
            sky: sky * sky * 1.05,
            lamps: 0.3 + 2.2 * late * (1.0 - high),
            zenith,
            horizon,
            valley,
        }
    }
}
