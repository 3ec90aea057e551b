//! A plane of the scene as it lies in the picture, and the shapes that are drawn on it.

use crate::gl::{Blend, Frame, GlError, Gpu, Pass, Shader, State};
use glam::{DVec2, DVec3, Mat3, Vec3, vec3};

/// The page's own background.
const BACKDROP: Vec3 = vec3(2.0 / 255.0, 3.0 / 255.0, 6.0 / 255.0);
/// A ring of this many sides is within a quarter of a pixel of round, at 1080p.
const SEGMENTS: i32 = 96;

/// Takes a point of a plane to clip space, as (x, y, w).
pub type Projection<'a> = &'a dyn Fn(DVec2) -> DVec3;

pub struct Plane<'a> {
    gpu: &'a Gpu,
    frame: &'a Frame,
    clip_from_plane: Mat3,
    /// The side of a pixel at the origin, in the plane's units.
    pub pixel_size: f64,
}

impl<'a> Plane<'a> {
    pub fn new(gpu: &'a Gpu, frame: &'a Frame, clip: Projection) -> Plane<'a> {
        let origin = clip(DVec2::ZERO);
        let axis = |unit| (clip(unit) - origin).as_vec3();
        let pixels = axis(DVec2::X).truncate() * frame.screen.size.as_vec2() / 2.0;
        Plane {
            gpu,
            frame,
            clip_from_plane: Mat3::from_cols(axis(DVec2::X), axis(DVec2::Y), origin.as_vec3()),
            pixel_size: pixels.length_recip().into(),
        }
    }

    pub fn pass(&self, shader: &'static Shader, blend: Blend) -> Result<Pass<'a>, GlError> {
        let mut pass = self.gpu.pass(shader, &self.frame.screen)?;
        pass.state(State {
            blend,
            ..State::default()
        })
        .set("clipFromPlane", self.clip_from_plane)
        .set("pixelSize", self.pixel_size)
        .set("backdrop", BACKDROP)
        .set("segments", SEGMENTS);
        Ok(pass)
    }
}

pub fn clear(frame: &Frame) {
    frame.screen.clear(BACKDROP.extend(1.0));
}

/// All that a diagram draws: its marks are the picture.
pub fn draw_backdrop(frame: &Frame) -> Result<(), GlError> {
    clear(frame);
    Ok(())
}

pub fn ring(pass: &mut Pass, inner: f64, outer: f64) {
    pass.set("radii", [inner, outer])
        .strips(2 * SEGMENTS + 2, 1);
}

/// The half of a ring that lies above the x axis.
pub fn half_ring(pass: &mut Pass, inner: f64, outer: f64) {
    pass.set("radii", [inner, outer]).strips(SEGMENTS + 2, 1);
}

/// A rectangle round a segment.
pub fn bar(pass: &mut Pass, from: DVec2, to: DVec2, margin: f64) {
    pass.set("ends", [from.as_vec2(), to.as_vec2()]);
    pass.set("margin", margin).strips(4, 1);
}
