//! Luz: lessons on light. `docs/architecture.md` is the map.

pub mod gl;
pub mod lesson;
pub mod optics;
pub mod player;
pub mod scenes;
pub mod text;
