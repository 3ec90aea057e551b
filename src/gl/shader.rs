//! What a program is made from: the files of a built-in scene, or an author's own.

use super::source::full_path;
use serde::{Deserialize, Serialize};

/// Opens both stages of every [`Shader`].
pub(super) const HEADER: &str = "common/header.glsl";

/// The vertex stage for [`Pass::fill`](super::Pass::fill).
pub const SCREEN_TRIANGLE: &[&str] = &["common/screen.vert"];

/// Each stage is `common/header.glsl`, the constants, and then its files in order. Paths run from
/// `shaders/`. Declare it as a `static`: its address names its program.
pub struct Shader {
    pub vertex: &'static [&'static str],
    pub fragment: &'static [&'static str],
    pub constants: &'static [Constant],
}

/// A number that Rust shares with both stages.
#[derive(Clone, Copy)]
pub enum Constant {
    Float(&'static str, f32),
    /// It can size an array, or decide an `#if`.
    Int(&'static str, i32),
}

/// An author's fragment shader, run unchanged between lines that adapt it to Luz.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Authored {
    /// Its first line is `#version 300 es`, or else the shader is in GLSL ES 1.00.
    pub prologue: String,
    /// Paths from the site's root.
    pub files: Vec<String>,
    pub epilogue: String,
}

impl Shader {
    /// The full paths of the files that it names. They may include others.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        let names = [&HEADER]
            .into_iter()
            .chain(self.vertex)
            .chain(self.fragment);
        names.map(|name| full_path(name))
    }
}

impl Constant {
    pub(super) fn declaration(self) -> String {
        match self {
            // By its bits, so that GLSL gets exactly the number that Rust has.
            Constant::Float(name, value) => {
                format!(
                    "const float {name} = uintBitsToFloat({}u);",
                    value.to_bits()
                )
            }
            Constant::Int(name, value) => format!("#define {name} ({value})"),
        }
    }
}
