//! A lesson's manifest as types, and what a reader has chosen of it. It knows no scene.

mod controls;
mod key;
mod link;
mod manifest;
mod names;
mod param;
mod parse;
mod problem;
mod program;
mod settings;
mod track;
mod value;
mod values;

pub use controls::{Controls, Part};
pub use key::{Choice, Key, Need, Typed};
pub use link::Link;
pub use manifest::{Chapter, FRAMES_PER_SECOND, Lesson, Model, SAMPLE, SceneSource, frame_at};
pub use names::{ELEMENT_NAMES, LINK_NAMES, nearest_name};
pub use param::{Kind, Param, Preset, Range, Scale};
pub use problem::Problem;
pub use program::{AZIMUTH, DISTANCE, ELEVATION, POINTER_X, POINTER_Y};
pub use program::{Alternative, Binding, Camera, Condition, Label, Program, Term, Uniform, When};
pub use settings::Settings;
pub use track::{Motion, Track, ease, through};
pub use value::{Input, Pin, Value};
pub use values::{Values, Vocabulary};
