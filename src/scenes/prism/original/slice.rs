//! The slice z = 0 through the original's distance function, with one camera ray in it.

use glam::{Vec2, vec2};

const CENTRE: Vec2 = vec2(-0.5, 0.2);
/// The least of the slice that is in view.
const EXTENT: Vec2 = vec2(3.0, 1.7);
const GRIP_DISTANCE: f32 = 0.5;

pub struct Slice {
    /// Its bottom left.
    pub corner: Vec2,
    pub extent: Vec2,
    pub direction: Vec2,
}

impl Slice {
    pub const EYE: Vec2 = vec2(-1.7, -0.1);
    pub const INSIDE: Vec2 = vec2(0.0, -0.2);
    pub const OUTSIDE: Vec2 = vec2(0.65, 0.55);

    pub fn new(aim_degrees: f64, aspect: f32) -> Slice {
        let extent = vec2(aspect, 1.0) * EXTENT.y.max(EXTENT.x / aspect);
        Slice {
            corner: CENTRE - extent / 2.0,
            extent,
            direction: Vec2::from_angle(aim_degrees.to_radians() as f32),
        }
    }

    pub fn on_picture(&self, point: Vec2) -> Vec2 {
        let share = (point - self.corner) / self.extent;
        vec2(share.x, 1.0 - share.y)
    }

    /// The point of the ray by which it is dragged.
    pub fn grip(&self) -> Vec2 {
        Slice::EYE + GRIP_DISTANCE * self.direction
    }

    /// The direction from the eye to a point of the picture, in degrees.
    pub fn aim_at(&self, point: Vec2) -> f64 {
        let point = self.corner + vec2(point.x, 1.0 - point.y) * self.extent;
        f64::from((point - Slice::EYE).to_angle()).to_degrees()
    }
}
