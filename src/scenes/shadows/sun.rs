//! The sun, and the box in which it sees the park.

use super::ground::{RADIUS, THICKNESS};
use super::park::HEIGHT;
use super::solid::Ray;
use glam::camera::rh::{proj::opengl::orthographic, view::look_at_mat4};
use glam::{Mat3, Mat4, Vec2, Vec3, vec3};

/// The box's length along the light, in metres. A constant bias is a fraction of it.
pub const DEPTH_RANGE: f32 = 32.0;
/// The compass bearing of +z, where the long shot stands.
pub const BEARING_OF_Z: f32 = 110.0;
/// Metres between the park and the sides of a fitted box.
const MARGIN: f32 = 0.3;
const PARK_CENTRE: Vec3 = vec3(0.0, (HEIGHT - THICKNESS) / 2.0, 0.0);

pub struct Sun {
    /// Across the map, up the map, and towards the sun.
    pub axes: Mat3,
    /// The box's sides, in metres.
    pub box_size: Vec3,
    /// The tangent of half its angle.
    pub radius: f32,
    /// To shadow coordinates: the map's x and y and the distance from the sun's plane, from 0 to 1.
    pub map_from_world: Mat4,
    pub world_from_map: Mat4,
}

/// Right, up and back, for an eye `yaw` degrees round from +z and `pitch` above the horizon.
pub fn axes_towards(yaw: f32, pitch: f32) -> Mat3 {
    Mat3::from_rotation_y(yaw.to_radians()) * Mat3::from_rotation_x(-pitch.to_radians())
}

/// A box that hugs the cylinder which holds the park, so that a low sun spends no texels on empty
/// sky. It ignores the car and the camera, which therefore cannot make an edge shimmer.
pub fn fitted_box(elevation: f32) -> Vec3 {
    let (sin, cos) = elevation.to_radians().sin_cos();
    let width = 2.0 * (RADIUS + MARGIN);
    vec3(width, width * sin + (HEIGHT + THICKNESS) * cos, DEPTH_RANGE)
}

// [sun-camera]
fn map_from_world(to_sun: Vec3, up: Vec3, box_size: Vec3) -> Mat4 {
    // The view: stand on the box's sunward face, and look at the park.
    let half = box_size / 2.0;
    let eye = PARK_CENTRE + to_sun * half.z;
    let view = look_at_mat4(eye, PARK_CENTRE, up);

    // The projection: the sun's rays are parallel, so it is orthographic.
    // A street lamp would need a perspective one here.
    let (near, far) = (0.0, box_size.z);
    let projection = orthographic(-half.x, half.x, -half.y, half.y, near, far);

    // A projection gives -1 to 1, but the map and its depths run from 0 to 1.
    let shift = Mat4::from_translation(Vec3::splat(0.5));
    let shrink = Mat4::from_scale(Vec3::splat(0.5));
    shift * shrink * projection * view
}
// [/sun-camera]

impl Sun {
    /// Angles are in degrees.
    pub fn new(elevation: f32, azimuth: f32, diameter: f32, box_size: Vec3) -> Sun {
        let axes = axes_towards(BEARING_OF_Z - azimuth, elevation);
        let map_from_world = map_from_world(axes.z_axis, axes.y_axis, box_size);
        Sun {
            axes,
            box_size,
            radius: (diameter / 2.0).to_radians().tan(),
            map_from_world,
            world_from_map: map_from_world.inverse(),
        }
    }

    pub fn direction(&self) -> Vec3 {
        self.axes.z_axis
    }

    pub fn shadow_coord(&self, point: Vec3) -> Vec3 {
        self.map_from_world.transform_point3(point)
    }

    pub fn world_point(&self, shadow_coord: Vec3) -> Vec3 {
        self.world_from_map.transform_point3(shadow_coord)
    }

    /// The sunbeam through this place on the map.
    pub fn beam(&self, place: Vec2) -> Ray {
        Ray {
            origin: self.world_point(place.extend(0.0)),
            direction: -self.direction(),
        }
    }

    /// The radius of the sun's cone on the map, for each unit of depth.
    pub fn cone_radius(&self) -> Vec2 {
        self.radius * self.box_size.z / self.box_size.truncate()
    }
}
