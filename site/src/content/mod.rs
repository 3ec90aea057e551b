//! Reads the text in `content/<id>/` into a checked page. `docs/writing-a-lesson.md` is the format.

mod about;
pub mod block;
mod comments;
mod cut;
pub mod excerpt;
mod fields;
pub mod figure;
pub mod listing;
pub mod offers;
mod page;
mod reader;
pub mod section;
mod site;

pub use crate::code::Language;
pub use crate::config::{self, Config};
pub use crate::pair::Pair;
pub use page::{Page, TEXT_FILES};
pub use site::{Choices, Site};
