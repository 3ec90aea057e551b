//! One press of a mouse button or a finger, from its start to its end, and the probe.

use super::intent::Press;
use crate::scenes::interface::{Mark, Scene};
use glam::Vec2;
use std::rc::Rc;

/// A pointer that moves fewer pixels than this is tapping. Fingers are less steady than mice.
const MOUSE_SLOP: f32 = 4.0;
const FINGER_SLOP: f32 = 8.0;
/// How near to a handle's centre a press takes hold of it. A finger's target is 48 px wide.
const MOUSE_REACH: f32 = 14.0;
const FINGER_REACH: f32 = 24.0;
/// A finger must go this much further across than up or down, or it may be scrolling.
const SIDEWAYS_RATIO: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    /// Where the reader pointed, before the scene snaps it.
    pub at: Vec2,
    /// A click holds it there; until then it follows the mouse.
    pub is_held: bool,
}

pub struct Gesture {
    pub press: Press,
    /// The scene under the pointer when it went down.
    pub scene: Rc<dyn Scene>,
    /// The centre of the handle that was pressed.
    pub handle: Option<Vec2>,
    pub phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Tapping,
    /// A finger has set off up or down, and the browser is likely to scroll.
    Scrolling,
    Dragging,
    /// The state was reset under it, so the rest of it does nothing.
    Abandoned,
}

impl Gesture {
    pub fn begin(press: Press, scene: Rc<dyn Scene>) -> Gesture {
        let handle = match press.slider {
            None => nearest_handle(&*scene, press),
            Some(_) => None,
        };
        Gesture {
            press,
            scene,
            handle,
            phase: Phase::Tapping,
        }
    }

    pub fn move_to(&mut self, to: Vec2) {
        let Press { at, size, .. } = self.press;
        let moved = ((to - at) * size).abs();
        let (slop, may_scroll) = match self.press.is_touch {
            true => (FINGER_SLOP, self.handle.is_none()),
            false => (MOUSE_SLOP, false),
        };
        self.phase = match self.phase {
            Phase::Dragging | Phase::Abandoned => return,
            _ if moved.length() <= slop => return,
            _ if may_scroll && moved.x < SIDEWAYS_RATIO * moved.y => Phase::Scrolling,
            _ => Phase::Dragging,
        };
    }

    /// The drag as its scene sees it. A handle moves with the pointer, without jumping under it.
    pub fn drag_to(&self, to: Vec2) -> (Vec2, Vec2) {
        let from = self.handle.unwrap_or(self.press.at);
        (from, from + to - self.press.at)
    }
}

/// Whether a press is near enough to `point` to mean it.
pub fn reaches(press: Press, point: Vec2) -> bool {
    let reach = match press.is_touch {
        true => FINGER_REACH,
        false => MOUSE_REACH,
    };
    distance(press, point) <= reach
}

fn distance(press: Press, point: Vec2) -> f32 {
    ((point - press.at) * press.size).length()
}

fn nearest_handle(scene: &dyn Scene, press: Press) -> Option<Vec2> {
    let handles = scene.marks(None).into_iter().filter_map(|mark| match mark {
        Mark::Handle(centre) if reaches(press, centre) => Some(centre),
        _ => None,
    });
    handles.min_by(|&a, &b| distance(press, a).total_cmp(&distance(press, b)))
}
