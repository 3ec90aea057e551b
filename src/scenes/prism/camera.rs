//! The camera of both models. Its world is left-handed, as in the source's formulas.

use crate::gl::Pass;
use glam::dcamera::lh::{proj::opengl, view};
use glam::{DMat3, DMat4, DVec2, DVec3, Vec2};

const NEAR: f64 = 0.05;
const FAR: f64 = 200.0;

/// The way that a camera faces, and how much it takes in.
#[derive(Clone, Copy)]
pub struct Lens {
    /// Its columns are right, up and ahead.
    pub axes: DMat3,
    /// Half the view's width and height, at a distance of 1.
    pub slopes: DVec2,
}

pub struct Camera {
    pub eye: DVec3,
    lens: Lens,
    clip_from_world: DMat4,
}

impl Camera {
    pub fn new(eye: DVec3, lens: Lens) -> Camera {
        let Lens { axes, slopes } = lens;
        let projection = opengl::perspective(2.0 * slopes.y.atan(), slopes.x / slopes.y, NEAR, FAR);
        Camera {
            eye,
            lens,
            clip_from_world: projection * view::look_to_mat4(eye, axes.z_axis, axes.y_axis),
        }
    }

    /// As near as it can stand with all these points within the middle `fill` of the picture.
    pub fn framing(points: &[DVec3], lens: Lens, fill: f64) -> Camera {
        let slopes = fill * lens.slopes;
        // Slide each side of the view's pyramid inwards until it touches a point.
        let (mut low, mut high) = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        for &point in points {
            let seen = lens.axes.transpose() * point;
            low = low.min(seen.truncate() + slopes * seen.z);
            high = high.max(seen.truncate() - slopes * seen.z);
        }
        let depth = ((low - high) / (2.0 * slopes)).min_element();
        Camera::new(lens.axes * low.midpoint(high).extend(depth), lens)
    }

    /// Where a point appears, from 0 to 1 from the top left.
    pub fn project(&self, point: DVec3) -> Vec2 {
        let clip = self.clip_from_world.project_point3(point);
        (DVec2::new(clip.x, -clip.y) / 2.0 + 0.5).as_vec2()
    }

    /// The point of the plane z = 0 that appears at `point`.
    pub fn unproject(&self, point: Vec2) -> DVec2 {
        let centred = 2.0 * point.as_dvec2() - 1.0;
        let ray = self.ray_from_clip() * DVec3::new(centred.x, -centred.y, 1.0);
        // A ray beyond the plane's horizon counts as one that meets it far away.
        (self.eye - ray * self.eye.z / ray.z.max(1e-3)).truncate()
    }

    /// How far ahead of the camera a point lies.
    pub fn depth(&self, point: DVec3) -> f64 {
        self.lens.axes.z_axis.dot(point - self.eye)
    }

    /// The length that one of the picture's `rows` covers at the world's origin.
    pub fn pixel_size(&self, rows: u32) -> f64 {
        2.0 * self.lens.slopes.y * self.eye.length() / f64::from(rows)
    }

    /// Sets the uniforms of `camera.glsl`, for a picture of this size.
    pub fn bind(&self, pass: &mut Pass, size: Vec2) {
        pass.set("eye", self.eye.as_vec3())
            .set("clipFromWorld", self.clip_from_world.as_mat4())
            .set("rayFromClip", self.ray_from_clip().as_mat3())
            .set("size", size);
    }

    fn ray_from_clip(&self) -> DMat3 {
        self.lens.axes * DMat3::from_diagonal(self.lens.slopes.extend(1.0))
    }
}
