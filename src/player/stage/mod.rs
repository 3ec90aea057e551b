//! From a scene to pixels and marks, on screen or in an export. It knows nothing of the player's
//! state: it is handed a [`Subject`].

pub mod bands;
pub mod marks;
pub mod pacing;
pub mod speed;
mod subject;
pub mod survey;
#[cfg(test)]
mod tests;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
mod web;

pub use subject::Subject;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
pub use web::{Caption, Export, Motion, Renderer, Request, Shown, Stage, failure};
