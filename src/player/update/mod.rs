//! The one place where a player's state changes.

mod commands;
mod gestures;
mod settings;
mod timeline;

use super::effect::{Effect, Event};
use super::intent::{ExportChoice, Intent, Pointer, Slider, Surroundings};
use super::state::State;
use crate::lesson::Part;

/// The element's events follow from what changed, whichever intent changed it.
pub fn update(state: &mut State, intent: Intent) -> Vec<Effect> {
    state.revision.all += 1;
    state.revision.discrete += u32::from(!comes_in_streams(&intent, state));
    let (before, was_playing) = (state.settings.clone(), state.playback.is_playing);

    let mut effects = apply(state, intent);

    if !state.settings.has_same_choices(&before) {
        state.notebook.verdict = None;
        effects.push(Effect::Announce(Event::Change));
    }
    if state.settings.time != before.time {
        effects.push(Effect::Announce(Event::TimeUpdate));
    }
    match (was_playing, state.playback.is_playing) {
        (false, true) => effects.push(Effect::Announce(Event::Play)),
        (true, false) => effects.push(Effect::Announce(Event::Pause)),
        _ => {}
    }
    effects
}

fn apply(state: &mut State, intent: Intent) -> Vec<Effect> {
    match intent {
        Intent::Command(command) => return Vec::from_iter(commands::obey(state, command)),
        Intent::Enter(name, input) => return settings::enter(state, name, input),
        Intent::Follow(query) => return settings::follow(state, query),
        Intent::Attributes(all, touched) => return settings::read_attributes(state, all, touched),
        Intent::Set(next, names) => settings::set(state, next, names),
        Intent::Tick(now_ms) => timeline::tick(state, now_ms),
        Intent::Seek(time) => timeline::seek(state, time),
        Intent::Slide(slider, position) => gestures::slide(state, slider, position),
        Intent::Pointer(pointer) => gestures::follow(state, pointer),
        Intent::Surroundings(surroundings) => move_into(state, surroundings),
        Intent::Sleep => {
            state.playback.suspend();
            state.drop_scene();
        }
        Intent::Speed(speed) => state.playback.speed = speed,
        Intent::Export(ExportChoice::Resolution(pixels)) => state.export.resolution = pixels,
        Intent::Export(ExportChoice::Shape(shape)) => state.export.shape = shape,
        Intent::Export(ExportChoice::Labels(has_labels)) => state.export.has_labels = has_labels,
        Intent::Saved => state.export.is_saving = false,
        Intent::Answer(typed) if typed == state.notebook.answer => {}
        Intent::Answer(typed) => {
            (state.notebook.answer, state.notebook.verdict) = (typed.into(), None);
        }
        Intent::StoredTrials(trials) => state.notebook.trials = trials.into(),
    }
    Vec::new()
}

/// A presentation starts at the beginning, with the picture alone. A figure that has no timeline
/// of its own stays on its subject.
fn move_into(state: &mut State, surroundings: Surroundings) {
    if surroundings.is_presenting && !state.surroundings.is_presenting {
        state.wants_panel = false;
        if state.offers(Part::Timeline) {
            timeline::pause_at(state, 0.0);
        }
    }
    state.surroundings = surroundings;
}

/// The panels may lag behind these, but a slider's own value must keep up with the hand on it.
fn comes_in_streams(intent: &Intent, state: &State) -> bool {
    let held = state.gesture.as_ref().and_then(|it| it.press.slider);
    match intent {
        Intent::Pointer(Pointer::Move(_)) => !matches!(held, Some(Slider::Param(_))),
        Intent::Pointer(Pointer::Hover(_)) | Intent::Slide(Slider::Timeline, _) => true,
        Intent::Tick(_) | Intent::Seek(_) => true,
        _ => false,
    }
}
