//! Newton's prism: real rays through real glass, and the source lecture's shader.

mod backdrop;
mod camera;
pub mod keys;
mod original;
pub mod physical;
mod solid;
mod vertices;
mod words;

use crate::scenes::interface::SceneKind;

pub static KINDS: [SceneKind; 2] = [physical::KIND, original::KIND];
