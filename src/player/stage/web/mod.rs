//! The parts of the stage that need a browser.

mod canvas;
mod export;
mod failure;
mod painting;
mod renderer;
mod stage;

pub use export::{Caption, Export, Request};
pub use failure::failure;
pub use renderer::Renderer;
pub use stage::{Motion, Shown, Stage};
