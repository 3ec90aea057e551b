//! A scene's marks as SVG. The stage shows it, and an export paints the very same markup.

mod labels;
mod path;
mod svg;

pub use path::{coordinate, path};
pub use svg::{colour, svg};
