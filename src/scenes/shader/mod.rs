//! The scene that any manifest can use: an author's fragment shader, run unchanged.

mod camera;
mod scene;
mod wrapper;

pub use scene::ShaderScene;
pub use wrapper::{Dialect, Tone, wrap};
