//! What the `luz` command writes for an author: manifests, lists, texts to reword and answer keys.

mod answers;
mod draft;
mod guess;
mod list;
mod reword;

pub use answers::{AnswerKey, Cell, answer_key};
pub use draft::draft_lesson;
pub use list::{built_in_lessons, list_lesson};
pub use reword::lesson_text;
