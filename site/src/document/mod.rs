//! A TOML file as a tree whose every value knows its line.

mod node;
mod overlay;
mod parse;

pub use node::{Item, Node, Table};
pub use overlay::lay_over;
pub use parse::parse;
