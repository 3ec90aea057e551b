//! The generator, from an author's files to the built site.

mod authoring;
mod fuzz;
mod manifests;
mod rewording;
mod sample;
mod saving;
mod shaders;
mod sites;
mod text;
