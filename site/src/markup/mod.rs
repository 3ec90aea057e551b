//! Markdown, TeX and code as HTML.

pub mod address;
mod escape;
pub mod highlight;
pub mod math;
pub mod prose;
mod typography;
