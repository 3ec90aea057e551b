//! The orbit camera of a manifest's `[camera]`. y is up.

use crate::lesson::{AZIMUTH, Camera, DISTANCE, ELEVATION, Values};
use glam::{Mat3, Vec3};

pub struct Orbit {
    pub position: Vec3,
    /// Its columns are right, up and forward.
    pub axes: Mat3,
    /// The tangent of half the vertical field of view.
    pub scale: f32,
}

impl Orbit {
    pub fn new(camera: &Camera, values: &Values) -> Orbit {
        let sin_cos = |key| (values.get::<f64>(key).to_radians() as f32).sin_cos();
        let ((sin_a, cos_a), (sin_e, cos_e)) = (sin_cos(AZIMUTH), sin_cos(ELEVATION));
        let forward = -Vec3::new(cos_e * sin_a, sin_e, cos_e * cos_a);
        // This is unit(forward × y), written so that it holds from straight above too.
        let right = Vec3::new(cos_a, 0.0, -sin_a);
        Orbit {
            position: Vec3::from(camera.target) - values.get(DISTANCE) as f32 * forward,
            axes: Mat3::from_cols(right, right.cross(forward), forward),
            scale: (camera.fov.to_radians() / 2.0).tan(),
        }
    }
}
