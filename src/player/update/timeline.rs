//! Moving along the timeline.

use crate::player::playback::step_frames;
use crate::player::state::State;

/// Within this long of a chapter's start, going back goes to the chapter before.
const JUST_STARTED_SECONDS: f64 = 0.25;

pub fn tick(state: &mut State, now_ms: f64) {
    let (span, loops) = (state.span(), state.attributes.is_on("loop"));
    let (time, stop_at) = (state.settings.time, state.playback.stop_at);
    let time = state.playback.advance(time, span, loops, now_ms);
    state.settings.seek(time);
    if stop_at == Some(time) {
        return_to_story(state);
    }
}

pub fn seek(state: &mut State, time: f64) {
    state.playback.stop_at = None;
    state.settings.seek(time);
}

pub fn pause_at(state: &mut State, time: f64) {
    state.playback.set_playing(false);
    seek(state, time);
}

pub fn play(state: &mut State) {
    let span = state.span();
    if state.settings.time >= span.end {
        seek(state, span.start);
    }
    state.playback.set_playing(true);
}

pub fn step(state: &mut State, frames: i32) {
    let (span, time) = (state.span(), step_frames(state.settings.time, frames));
    pause_at(state, time.clamp(span.start, span.end));
}

pub fn show_chapter(state: &mut State, index: usize) {
    if let Some(chapter) = state.settings.model().chapters.get(index) {
        seek(state, chapter.shows_at);
        return_to_story(state);
    }
}

/// A presenter plays through this chapter, and a second press does not wait for its end.
pub fn next_chapter(state: &mut State) {
    let (model, time) = (state.settings.model(), state.settings.time);
    let next = model.chapter_end(model.chapter_at(time));
    if !state.surroundings.is_presenting {
        seek(state, next);
    } else if state.playback.stop_at.is_some() {
        pause_at(state, next);
    } else if next > time {
        state.playback.set_playing(true);
        state.playback.stop_at = Some(next);
    }
    return_to_story(state);
}

pub fn previous_chapter(state: &mut State) {
    let model = state.settings.model();
    let index = model.chapter_at(state.settings.time - JUST_STARTED_SECONDS);
    pause_at(state, model.chapters[index].start);
    return_to_story(state);
}

/// Lets go of the pins that would hide the chapter's subject: those that its caption relies on,
/// those that it sets or moves, and those that lead away from the story.
pub fn return_to_story(state: &mut State) {
    let settings = &mut state.settings;
    settings.return_to_story();
    for track in &settings.chapter().tracks {
        settings.unpin(&track.param);
    }
    for param in settings.lesson.params.iter().filter(|param| param.leads) {
        settings.unpin(&param.name);
    }
}
