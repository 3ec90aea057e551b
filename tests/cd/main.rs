//! The CD lesson, through its manifest and its scenes.

mod helpers;
mod lab;
mod physics;
mod probe;
#[path = "../support/mod.rs"]
mod support;
mod sweeps;
