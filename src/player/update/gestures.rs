//! The pointer on the picture and on the sliders.

use super::{settings, timeline};
use crate::lesson::{Pin, Range, Value};
use crate::player::intent::{Pointer, Press, Slider, Tab};
use crate::player::playback::to_milliseconds;
use crate::player::pointer::{Gesture, Phase, Probe, reaches};
use crate::player::slider::{Track, value_at};
use crate::player::state::{State, TabChoice};
use glam::{Vec2, vec2};

/// One press of an arrow key moves the probe by this share of the picture's height.
const PROBE_STEP: f32 = 0.0125;

pub fn follow(state: &mut State, pointer: Pointer) {
    match pointer {
        Pointer::Hover(_) if state.probe.is_some_and(|probe| probe.is_held) => {}
        Pointer::Hover(at) => place_probe(state, at, false),
        Pointer::Press(press) => {
            // A finger on the timeline may be about to scroll, which must change nothing.
            if press.slider == Some(Slider::Timeline) && !press.is_touch {
                state.playback.set_playing(false);
            }
            state.gesture = Some(Gesture::begin(press, state.scene()));
        }
        Pointer::Move(to) => drag(state, to),
        Pointer::Release => match state.gesture.take() {
            Some(gesture) if gesture.phase == Phase::Tapping => tap(state, gesture.press),
            _ => {}
        },
        Pointer::Cancel => state.gesture = None,
    }
}

pub fn slide(state: &mut State, slider: Slider, position: f64) {
    let is_abandoned = |gesture: &Gesture| gesture.phase == Phase::Abandoned;
    match slider {
        _ if state.gesture.as_ref().is_some_and(is_abandoned) => {}
        Slider::Timeline => timeline::pause_at(state, to_milliseconds(position)),
        Slider::Param(name) => {
            let value = Value::Number(value_at(range_of(state, name), position));
            settings::pin_rounded(state, &[Pin { name, value }], |step| step + 2);
        }
    }
}

pub fn nudge_probe(state: &mut State, steps: Vec2) {
    let size = state.surroundings.size;
    let from = state.probe.map_or(Vec2::splat(0.5), |probe| probe.at);
    let step = PROBE_STEP * vec2(size.y / size.x, 1.0);
    hold_probe(state, from + steps * step);
}

fn drag(state: &mut State, to: Vec2) {
    let Some(gesture) = &mut state.gesture else {
        return;
    };
    gesture.move_to(to);
    if gesture.phase != Phase::Dragging {
        return;
    }
    let press = gesture.press;
    if press.slider.is_some() {
        return slide_by_finger(state, press, to);
    }
    let (from, dragged_to) = gesture.drag_to(to);
    match &gesture.scene.drag(from, dragged_to)[..] {
        [] => hold_probe(state, to),
        pins => settings::pin_rounded(state, pins, |step| step + 1),
    }
}

/// A click on the probe that it holds lets go of it.
fn tap(state: &mut State, press: Press) {
    let held = state.probe.filter(|probe| probe.is_held);
    if press.slider.is_some() {
        slide_by_finger(state, press, press.at);
    } else if !press.is_touch && held.is_some_and(|probe| reaches(press, probe.at)) {
        place_probe(state, press.at, false);
    } else {
        hold_probe(state, press.at);
    }
}

/// The browser moves a slider for a mouse. For a finger it does so too early on Android, before
/// it knows a scroll from a slide, and on an iPhone only by the thumb.
fn slide_by_finger(state: &mut State, press: Press, to: Vec2) {
    let Some(slider) = press.slider.filter(|_| press.is_touch) else {
        return;
    };
    let track = match slider {
        Slider::Timeline => Track::along(state.span()),
        Slider::Param(name) => Track::of(range_of(state, name)),
    };
    slide(state, slider, track.position_at(to.x.into()));
}

fn range_of(state: &State, name: &str) -> &'static Range {
    let range = state.settings.lesson.param(name).and_then(|it| it.range());
    range.expect("only a number has a slider")
}

/// Opens the read-out too, unless the answer is in view already.
fn hold_probe(state: &mut State, at: Vec2) {
    place_probe(state, at, true);
    if state.probe.is_some() && !matches!(state.open_tab(), Some(Tab::Plots | Tab::Lab)) {
        state.tab = TabChoice::Open(Tab::Readout);
    }
}

fn place_probe(state: &mut State, at: Vec2, is_held: bool) {
    let at = at.clamp(Vec2::ZERO, Vec2::ONE);
    state.probe = state.has_probe().then_some(Probe { at, is_held });
}
