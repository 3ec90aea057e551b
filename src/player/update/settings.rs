//! Changes to the model and the pins, from controls, scripts, links and attributes.

use crate::lesson::{ELEMENT_NAMES, Input, Link, Pin, Problem, Settings, Value};
use crate::player::attributes::Attributes;
use crate::player::effect::Effect;
use crate::player::pointer::Phase;
use crate::player::state::State;
use crate::text::decimals_of;

/// An action aims at an exact value, such as the minimum of deviation.
const ACTION_DECIMALS: usize = 6;

pub fn enter(state: &mut State, name: &'static str, input: Input) -> Vec<Effect> {
    dismiss(state, name);
    let problem = state.settings.set(&[(name, input)]).err();
    notify(state, Vec::from_iter(problem))
}

pub fn set(state: &mut State, next: Settings, names: &[String]) {
    names.iter().for_each(|name| dismiss(state, name));
    adopt(state, next);
}

pub fn follow(state: &mut State, query: &str) -> Vec<Effect> {
    let link = Link::read(state.settings.lesson, query);
    start_over(state, link.settings);
    state.linked_controls = link.controls;
    notify(state, link.problems)
}

/// Only the attributes that changed act, so the reader keeps the rest of what they have set.
pub fn read_attributes(
    state: &mut State,
    written: Vec<(String, String)>,
    touched: &[String],
) -> Vec<Effect> {
    let (attributes, mut problems) = Attributes::read(state.settings.lesson, written);
    let changes = attributes.changes(&state.attributes, touched);
    let names = Vec::from_iter(changes.iter().map(|&(name, _)| name.to_owned()));
    let mut next = state.settings.clone();
    next.set_leniently(&changes, ELEMENT_NAMES);
    let has_changed = |name: &str| names.iter().any(|other| other.eq_ignore_ascii_case(name));
    problems.retain(|problem| has_changed(&problem.name));
    if has_changed("controls") {
        state.linked_controls = None;
    }
    state.attributes = attributes;
    set(state, next, &names);
    notify(state, problems)
}

/// Replaces all the settings, and ends any drag that would bring the old ones back.
pub fn start_over(state: &mut State, next: Settings) {
    if let Some(gesture) = &mut state.gesture {
        gesture.phase = Phase::Abandoned;
    }
    state.notices.clear();
    adopt(state, next);
}

pub fn restore_param(state: &mut State, name: &'static str) {
    dismiss(state, name);
    match state.attributes.settings.pinned(name).cloned() {
        Some(value) => state.settings.pin(Pin { name, value }),
        None => state.settings.unpin(name),
    }
}

pub fn switch_model(state: &mut State, index: usize) {
    let mut next = state.settings.clone();
    next.switch_model(index);
    adopt(state, next);
}

pub fn act(state: &mut State, index: usize) {
    if let Some(action) = state.scene().actions().get(index) {
        pin_rounded(state, &action.pins, |_| ACTION_DECIMALS);
    }
}

/// Rounding keeps links short. `decimals` is given those of the slider's step.
pub fn pin_rounded(state: &mut State, pins: &[Pin], decimals: fn(usize) -> usize) {
    for Pin { name, value } in pins.iter().cloned() {
        let param = state.settings.lesson.param(name);
        let value = match (param.and_then(|param| param.range()), value) {
            (_, Value::Number(number)) if !number.is_finite() => continue,
            (Some(range), Value::Number(number)) => {
                Value::Number(range.nearest_rounded(number, decimals(decimals_of(range.step))))
            }
            (_, value) => value,
        };
        dismiss(state, name);
        state.settings.pin(Pin { name, value });
    }
}

fn adopt(state: &mut State, next: Settings) {
    if (next.model_index(), next.time) != (state.settings.model_index(), state.settings.time) {
        state.playback.stop_at = None;
    }
    state.settings = next;
}

fn notify(state: &mut State, problems: Vec<Problem>) -> Vec<Effect> {
    let mut effects = Vec::new();
    for problem in problems {
        dismiss(state, &problem.name);
        effects.push(Effect::Complain(problem.message.clone()));
        state.notices.push(problem);
    }
    effects
}

fn dismiss(state: &mut State, name: &str) {
    let is_other = |notice: &Problem| !notice.name.eq_ignore_ascii_case(name.trim());
    state.notices.retain(is_other);
}
