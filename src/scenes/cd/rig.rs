//! The eye and the lamps, for both models. Millimetres; the disc lies in z = 0.

use super::board::{clip_from_picture, picture_from_clip};
use super::params::{DISTANCE, LAMP_ANGLE, LAMP_AZIMUTH, LAMP_DISTANCE, TILT};
use crate::lesson::Values;
use glam::{DVec2, DVec3, Vec2, dvec2, dvec3};
use std::ops::RangeInclusive;

/// The radii between which the tracks run.
pub const DATA: RangeInclusive<f64> = 25.0..=58.0;
pub const RIM: f64 = 60.0;
pub const THICKNESS: f64 = 1.2;
/// Half of the picture's shorter side, at the origin.
pub const HALF_VIEW: f64 = 66.0;
pub const MOST_LAMPS: usize = 3;
/// Each lamp's share of the first one's angle, and its azimuth from the first, in degrees.
const LAMP_PLACES: [(f64, f64); MOST_LAMPS] = [(1.0, 0.0), (0.95, 80.0), (0.25, 225.0)];

pub struct Rig {
    pub eye: DVec3,
    pub lamps: Vec<DVec3>,
    /// Half of the picture's width and height, at the origin.
    pub half_view: DVec2,
}

impl Rig {
    pub fn new(values: &Values, lamps: u32, aspect: f32) -> Rig {
        let (angle, azimuth) = (values.get(LAMP_ANGLE), values.get(LAMP_AZIMUTH));
        let unlit = Rig::unlit(values.get(TILT), values.get(DISTANCE), aspect);
        unlit.with_lamps(lamps, angle, azimuth, values.get(LAMP_DISTANCE))
    }

    /// The eye alone. Angles are in degrees, as in the parameters.
    pub fn unlit(tilt: f64, distance: f64, aspect: f32) -> Rig {
        let (tilt, aspect) = (tilt.to_radians(), f64::from(aspect));
        Rig {
            eye: dvec3(0.0, -tilt.sin(), tilt.cos()) * distance,
            lamps: Vec::new(),
            half_view: dvec2(aspect, 1.0) * HALF_VIEW / aspect.min(1.0),
        }
    }

    pub fn with_lamps(self, count: u32, angle: f64, azimuth: f64, distance: f64) -> Rig {
        let lamp = |&(share, turn): &(f64, f64)| {
            let angle = (share * angle).to_radians();
            let around = DVec2::from_angle((turn + azimuth).to_radians());
            (around * angle.sin()).extend(angle.cos()) * distance
        };
        let lamps = LAMP_PLACES.iter().take(count as usize).map(lamp).collect();
        Rig { lamps, ..self }
    }

    /// The picture's up, in the disc's axes.
    fn up(&self) -> DVec3 {
        self.eye.normalize().cross(DVec3::X)
    }

    /// Where a point of the disc's plane goes in clip space, as (x, y, w).
    pub fn clip(&self, point: DVec2) -> DVec3 {
        let point = point.extend(0.0);
        let depth = 1.0 - point.dot(self.eye) / self.eye.length_squared();
        (dvec2(point.x, point.dot(self.up())) / self.half_view).extend(depth)
    }

    pub fn to_picture(&self, point: DVec2) -> Vec2 {
        let clip = self.clip(point);
        picture_from_clip(clip.truncate() / clip.z)
    }

    pub fn path(&self, points: &[DVec2]) -> Vec<Vec2> {
        points.iter().map(|&point| self.to_picture(point)).collect()
    }

    /// The point of the disc's plane that is seen here; `None` above the horizon.
    pub fn to_disc(&self, picture: Vec2) -> Option<DVec2> {
        let offset = clip_from_picture(picture) * self.half_view;
        let ray = DVec3::X * offset.x + self.up() * offset.y - self.eye;
        (ray.z < 0.0).then(|| (self.eye - ray * self.eye.z / ray.z).truncate())
    }
}

/// The unit vector from a point of the disc to `target`: x along the radius, y along the track.
pub fn toward(target: DVec3, point: DVec2) -> DVec3 {
    let (direction, radial) = ((target - point.extend(0.0)).normalize(), point.normalize());
    let flat = direction.truncate();
    dvec3(radial.dot(flat), radial.perp_dot(flat), direction.z)
}
