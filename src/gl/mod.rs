//! Thin wrappers over glow that free themselves; the only unsafe code.
//!
//! Passes own nothing. They ask the [`Gpu`] for programs, targets and meshes by name, and it makes
//! each one once. A lost context is therefore mended by making a new `Gpu`.
#![allow(unsafe_code)]

mod cache;
mod context;
mod error;
mod framebuffer;
mod gpu;
mod listing;
mod mesh;
mod pass;
mod program;
mod programs;
mod shader;
mod source;
mod target;
mod texture;
mod uniform;

pub use error::{GlError, ShaderFault};
pub use framebuffer::Layout;
pub use gpu::{Frame, Gpu, tile_rows};
pub use mesh::{Geometry, Mesh, Primitive};
pub use pass::{Blend, Cull, Pass, State};
pub use programs::Recipe;
pub use shader::{Authored, Constant, SCREEN_TRIANGLE, Shader};
pub use source::{Edit, Source, full_path, includes};
pub use target::Target;
pub use texture::{Format, Sampling, Texture};
pub use uniform::UniformValue;
