//! The generator: from a site's files to its pages and packs, or to all that is wrong with them.
//! It touches no disk itself, so it runs natively and, for the `luz` command, as WebAssembly.

pub mod authoring;
mod build;
mod code;
pub mod config;
pub mod content;
mod document;
mod fault;
mod files;
mod fingerprint;
mod glsl;
pub mod holes;
mod limits;
mod manifest;
mod markup;
pub mod pages;
mod pair;
mod posters;
pub mod reference;
mod spelling;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use build::{Build, build};
pub use fault::{Fault, Faults, Report};
pub use files::{Files, Folder, OutputFile};
pub use manifest::load as load_lesson;
