//! The four views of the park, each framed for any shape of picture.

use super::car;
use super::params::{ORBIT, TILT, VIEW, View, ZOOM};
use super::solid::{Face, Ray};
use super::sun::{Sun, axes_towards};
use crate::lesson::Values;
use glam::camera::rh::proj::opengl::{orthographic, perspective};
use glam::camera::rh::view::look_to_mat4;
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4, vec2, vec3, vec4};
use std::ops::BitAnd;

const NEAR: f32 = 0.25;
const FAR: f32 = 400.0;

/// What a zoom closes in on: the bench, the post and the bandstand.
const CLOSE_UP: Vec3 = vec3(-0.9, 0.9, 2.6);
const LONG_SHOT_TARGET: Vec3 = vec3(0.0, 0.7, 0.0);
const LONG_SHOT_DISTANCE: f32 = 70.0;
/// Half the width and height that the park takes, in metres, at a low tilt and at a high one.
const PARK_FROM_LOW: (f32, Vec2) = (27.0, vec2(16.3, 10.5));
const PARK_FROM_HIGH: (f32, Vec2) = (72.0, vec2(16.3, 16.7));
const OVERVIEW_DISTANCE: f32 = 140.0;
/// A picture narrower than this looks down more, to fill more of its height.
const WIDE_ASPECT: f32 = 1.5;
const LOOK_DOWN_PER_ASPECT: f32 = 0.3;

/// In the car's own axes. The driver looks along the road, and a little into the bend.
const DRIVER_EYE: Vec3 = vec3(0.66, 1.28, 0.0);
const DRIVER_YAW: f32 = -76.0;
const DRIVER_PITCH: f32 = 6.0;
const DRIVER_LENS: Vec2 = vec2(0.42, 0.55);

/// The backdrop has a wider and more level lens, which keeps its horizon in the picture.
const BACKDROP_LENS: Vec2 = vec2(0.3, 0.42);
const BACKDROP_DIP: f32 = 0.17;

pub struct Camera {
    pub eye: Vec3,
    /// Right, up and back.
    pub axes: Mat3,
    /// Half the picture's width and height: a metre from the eye or, with parallel rays, anywhere.
    pub half_view: Vec2,
    is_parallel: bool,
    pub clip_from_world: Mat4,
    /// For the backdrop.
    pub clip_from_direction: Mat3,
}

impl Camera {
    pub fn new(values: &Values, sun: &Sun, aspect: f32) -> Camera {
        let view = values.get(VIEW);
        let [orbit, tilt, zoom] = [ORBIT, TILT, ZOOM].map(|key| values.get(key) as f32);
        let holding = |half: Vec2| vec2(aspect, 1.0) * half.y.max(half.x / aspect);
        let orbiting = |target: Vec3, distance: f32, half_size: Vec2| {
            let look_down = LOOK_DOWN_PER_ASPECT * (WIDE_ASPECT - aspect).max(0.0);
            let axes = axes_towards(orbit, tilt + (90.0 - tilt) * look_down);
            let target = CLOSE_UP.lerp(target, 1.0 / (zoom * zoom));
            let half_view = holding(half_size) / (distance * zoom);
            (target + axes.z_axis * distance, axes, half_view)
        };
        let (eye, axes, half_view) = match view {
            View::Longshot => {
                let ((low, from), (high, to)) = (PARK_FROM_LOW, PARK_FROM_HIGH);
                let half_size = from.lerp(to, ((tilt - low) / (high - low)).clamp(0.0, 1.0));
                orbiting(LONG_SHOT_TARGET, LONG_SHOT_DISTANCE, half_size)
            }
            View::Overview => {
                let centre = sun.world_point(Vec3::splat(0.5));
                let half_size = Vec2::splat(sun.box_size.length() / 2.0);
                orbiting(centre, OVERVIEW_DISTANCE, half_size)
            }
            View::Sun => {
                let behind_map = sun.world_point(vec3(0.5, 0.5, -0.1));
                (behind_map, sun.axes, holding(sun.box_size.truncate() / 2.0))
            }
            View::Driver => {
                let pose = car::pose(values.time);
                let axes = Mat3::from(pose.matrix3) * axes_towards(DRIVER_YAW, DRIVER_PITCH);
                (
                    pose.transform_point3(DRIVER_EYE),
                    axes,
                    holding(DRIVER_LENS),
                )
            }
        };
        let (backdrop_axes, backdrop_lens) = match view {
            View::Driver => (axes, half_view),
            _ => {
                let back = (axes.x_axis.cross(Vec3::Y) + Vec3::Y * BACKDROP_DIP).normalize();
                let level = Mat3::from_cols(axes.x_axis, back.cross(axes.x_axis), back);
                (level, holding(BACKDROP_LENS))
            }
        };
        let (is_parallel, Vec2 { x, y }) = (view == View::Sun, half_view);
        let projection = match is_parallel {
            true => orthographic(-x, x, -y, y, 0.0, FAR),
            false => perspective(2.0 * y.atan(), aspect, NEAR, FAR),
        };
        Camera {
            eye,
            axes,
            half_view,
            is_parallel,
            clip_from_world: projection * look_to_mat4(eye, -axes.z_axis, axes.y_axis),
            clip_from_direction: Mat3::from_diagonal(backdrop_lens.recip().extend(-1.0))
                * backdrop_axes.transpose(),
        }
    }

    /// The ray through a point of the picture, from 0 to 1 from its top left.
    pub fn ray(&self, point: Vec2) -> Ray {
        let aside = self.axes * ((point - 0.5) * vec2(2.0, -2.0) * self.half_view).extend(0.0);
        let forwards = -self.axes.z_axis;
        match self.is_parallel {
            true => Ray {
                origin: self.eye + aside,
                direction: forwards,
            },
            false => Ray {
                origin: self.eye,
                direction: (forwards + aside).normalize(),
            },
        }
    }

    /// Whether a face is turned towards it.
    pub fn faces(&self, face: &Face) -> bool {
        match self.is_parallel {
            true => face.normal.dot(self.axes.z_axis) > 0.0,
            false => face.normal.dot(self.eye - face.corners[0]) > 0.0,
        }
    }

    /// False if the whole polygon lies beyond one side of the picture.
    pub fn may_see(&self, polygon: &[Vec3]) -> bool {
        let sides_passed = |corner: &Vec3| {
            let clip = self.clip_from_world * corner.extend(1.0);
            (vec4(clip.x, -clip.x, clip.y, -clip.y).cmpgt(Vec4::splat(clip.w))).bitmask()
        };
        polygon.iter().map(sides_passed).fold(!0, BitAnd::bitand) == 0
    }

    /// Where a point of the park is in the picture; `None` behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.clip_from_world * point.extend(1.0);
        (clip.w > 0.0).then(|| vec2(clip.x, -clip.y) / clip.w / 2.0 + 0.5)
    }
}
