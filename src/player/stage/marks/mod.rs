//! A scene's marks as SVG. The stage shows it, and an export paints the very same markup.

mod labels;
mod svg;

pub use svg::{colour, svg};
