//! How the lesson's scenes become pixels: rings and bars on a plane, each with its own shader.

mod body;
pub mod disc;
pub mod laser;
pub mod plane;
pub mod shaders;
mod spectrum;
pub mod waves;
