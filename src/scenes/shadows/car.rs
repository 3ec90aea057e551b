//! The car, as a function of time.

use super::ground::road;
use super::props::{CAR, CORAL, WHEEL, add};
use super::solid::Solid;
use glam::{Affine3A, Mat3, Vec3, vec3};

const LAP_SECONDS: f64 = 21.0;
const START_DEGREES: f32 = 22.0;
const WHEEL_RADIUS: f32 = 0.365;
/// Metres from the middle of the car to an axle, and to a wheel along its axle.
const HALF_WHEELBASE: f32 = 0.95;
const HALF_TRACK: f32 = 0.54;
/// The same half wheelbase, in degrees round the road.
const AXLE_DEGREES: f32 = 6.0;

fn degrees_at(time: f64) -> f32 {
    START_DEGREES + (360.0 * time / LAP_SECONDS) as f32
}

/// From the car's own axes, x forwards and y up, to the park's.
pub fn pose(time: f64) -> Affine3A {
    let degrees = degrees_at(time);
    let (rear, front) = (
        road(degrees - AXLE_DEGREES, 0.0),
        road(degrees + AXLE_DEGREES, 0.0),
    );
    let forwards = (front - rear).normalize();
    let axes = Mat3::from_cols(forwards, Vec3::Y, forwards.cross(Vec3::Y));
    Affine3A::from_mat3_translation(axes, (front + rear) / 2.0)
}

/// Metres driven, so that the wheels roll without slipping.
fn mileage(time: f64) -> f32 {
    let (start, end) = (START_DEGREES, degrees_at(time));
    let at = |step: u8| road(start + (end - start) * f32::from(step) / 100.0, 0.0);
    (0..100).map(|step| at(step).distance(at(step + 1))).sum()
}

pub fn solids(time: f64) -> Vec<Solid> {
    let (pose, mut solids) = (pose(time), Vec::new());
    add(&mut solids, CAR, &pose, CORAL);
    let (sin, cos) = (mileage(time) / WHEEL_RADIUS).sin_cos();
    let spoke = vec3(sin, cos, 0.0);
    for (along, side) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let axle = Vec3::Z * side;
        let axes = Mat3::from_cols(spoke, axle, spoke.cross(axle));
        let hub = vec3(along * HALF_WHEELBASE, WHEEL_RADIUS, side * HALF_TRACK);
        let wheel = Affine3A::from_mat3_translation(axes, hub);
        add(&mut solids, WHEEL, &(pose * wheel), CORAL);
    }
    solids
}
