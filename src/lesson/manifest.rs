//! A lesson as its `lesson.toml` describes it, and the pack in which it reaches a player.

use super::key::Key;
use super::names::is_same_name;
use super::param::Param;
use super::program::Program;
use super::track::Track;
use super::value::Pin;
use super::values::{Values, Vocabulary};
use crate::gl::Source;
use crate::text::Text;
use serde::{Deserialize, Serialize};

pub const FRAMES_PER_SECOND: f64 = 30.0;

pub fn frame_at(time: f64) -> u32 {
    // The margin keeps 23/30 s in frame 23, however the division rounded.
    (time * FRAMES_PER_SECOND + 1e-6) as u32
}

/// In a lesson with a lab, the number of the student's unknown.
pub const SAMPLE: Key<Option<u32>> = Key::new("sample");

#[derive(Serialize, Deserialize)]
pub struct Lesson {
    /// Names its page and its folder in `content/`.
    pub id: String,
    pub title: Text,
    pub params: Vec<Param>,
    /// At least one; the first is the default.
    pub models: Vec<Model>,
    pub words: Vocabulary,
    /// The parameters that a lab's sample takes the place of.
    pub lab_hides: Vec<String>,
    pub shaders: Vec<Source>,
}

#[derive(Serialize, Deserialize)]
pub struct Model {
    pub name: String,
    pub label: Text,
    pub scene: SceneSource,
    pub duration: f64,
    pub opens_at: f64,
    pub tracks: Vec<Track>,
    /// In order; the first starts at 0.
    pub chapters: Vec<Chapter>,
    /// Its scene's hook for motion that keyframes cannot describe. `scenes::load` sets it.
    #[serde(skip)]
    pub derive: Option<fn(&mut Values)>,
}

#[derive(Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a lesson has one or two")]
pub enum SceneSource {
    /// The name of a scene in `src/scenes/`.
    Rust(String),
    Shader(Program),
}

#[derive(Serialize, Deserialize)]
pub struct Chapter {
    pub start: f64,
    /// Where its button lands: its start, or a later moment that shows its subject.
    pub shows_at: f64,
    pub title: Text,
    /// Empty if it has none.
    pub caption: Text,
    /// The caption is untrue while a pin holds one of these away from the story's value.
    pub relies_on: Vec<String>,
    /// They hold during this chapter alone, over the model's.
    pub tracks: Vec<Track>,
}

impl Lesson {
    pub fn to_pack(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a lesson is plain data")
    }

    pub fn from_pack(pack: &[u8]) -> Option<Lesson> {
        postcard::from_bytes(pack).ok()
    }

    pub fn param(&self, typed: &str) -> Option<&Param> {
        let mut params = self.params.iter();
        params.find(|param| is_same_name(typed, &param.name))
    }

    /// From the weakest to the strongest: defaults, what the chosen choices set, the model's
    /// tracks, the chapter's, the scene's hook, and the pins.
    pub fn values(&'static self, model: &Model, time: f64, pins: &[Pin]) -> Values {
        let chapter = &model.chapters[model.chapter_at(time)];
        let story = Vec::from_iter(model.tracks.iter().chain(&chapter.tracks));
        let defaults = |pins| Values::new(time, &self.params, pins, &self.words);

        let told = with_tracks(defaults(&[]), &story);
        let leaves_story =
            |pin: &Pin| told.param(pin.name).leads && *told.value(pin.name) != pin.value;
        let tracks = match pins.iter().any(leaves_story) {
            true => Vec::from_iter(&model.tracks),
            false => story,
        };

        // The tracks decide which choices are chosen, and then overrule what those choices set.
        let chosen = with_tracks(defaults(pins), &tracks);
        let mut values = defaults(pins);
        for param in &self.params {
            let preset = param.preset_for(chosen.value(&param.name));
            for (name, value) in preset.iter().flat_map(|preset| &preset.set) {
                values.animate_named(name, value.clone());
            }
        }
        let mut values = with_tracks(values, &tracks);
        if let Some(derive) = model.derive {
            derive(&mut values);
        }
        values
    }
}

fn with_tracks(mut values: Values, tracks: &[&Track]) -> Values {
    for track in tracks {
        if let Some(value) = track.at(values.time) {
            values.animate_named(&track.param, value);
        }
    }
    values
}

impl Model {
    pub fn chapter_at(&self, time: f64) -> usize {
        let has_begun = |chapter: &Chapter| chapter.start <= time;
        self.chapters.iter().rposition(has_begun).unwrap_or(0)
    }

    /// The next chapter's start, or the end of the timeline.
    pub fn chapter_end(&self, index: usize) -> f64 {
        let next = self.chapters.get(index + 1);
        next.map_or(self.duration, |chapter| chapter.start)
    }
}
