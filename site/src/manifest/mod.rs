//! Reads `content/<id>/lesson.toml` into a lesson. `docs/manifests.md` is its reference.

mod binding;
mod camera;
mod chapters;
mod layers;
mod lesson;
mod model;
mod names;
mod parameters;
mod program;
mod rust_scene;
mod shader_files;
mod tracks;
mod values;

pub use binding::{is_known_uniform, is_supply};
pub use layers::path_of;
pub use lesson::{Manifest, load};
pub use names::is_reserved;
