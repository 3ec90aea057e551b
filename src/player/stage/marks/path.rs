//! Points as SVG writes them, for marks and plots.

use crate::text::fixed;
use glam::Vec2;

pub fn coordinate(length: f32) -> String {
    // A point behind the camera can land very far away.
    fixed(length.clamp(-1e5, 1e5).into(), 1)
}

/// A path through `points`, broken wherever one is not finite.
pub fn path(points: &[Vec2]) -> String {
    let mut steps = String::new();
    for run in points.split(|point| !point.is_finite()) {
        for (index, point) in run.iter().enumerate() {
            let verb = if index == 0 { 'M' } else { 'L' };
            steps += &format!("{verb}{} {}", coordinate(point.x), coordinate(point.y));
        }
    }
    steps
}
