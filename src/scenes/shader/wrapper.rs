//! The GLSL that goes before and after an author's files. The generator puts it in the pack.

use crate::gl::Authored;

const OPENING: &str = include_str!("../../../shaders/authored/opening.glsl");
const SHADERTOY: &str = include_str!("../../../shaders/authored/shadertoy.glsl");
const GLSL_CANVAS: &str = include_str!("../../../shaders/authored/glsl-canvas.glsl");
const CLOSING: &str = include_str!("../../../shaders/authored/closing.glsl");
const TONE: &str = include_str!("../../../shaders/common/tone.glsl");
const ACES: &str = include_str!("../../../shaders/authored/aces.glsl");

/// The functions of `TONE` and `ACES`. They go by other names there, so that an author may have
/// a `toneMap` too.
const TONE_FUNCTIONS: [&str; 4] = ["toneMap", "encodeSrgb", "toPixel", "acesToPixel"];

#[derive(Clone, Debug, PartialEq)]
pub enum Dialect {
    /// GLSL ES 3.00, with the name of its own `out`.
    Modern {
        output: String,
    },
    Shadertoy,
    /// GLSL ES 1.00.
    GlslCanvas,
}

/// How a shader's linear light becomes pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Aces,
    HueKeeping,
}

pub fn wrap(files: Vec<String>, dialect: &Dialect, tone: Option<Tone>) -> Authored {
    let (adapter, output) = match dialect {
        Dialect::Modern { output } => ("", output.as_str()),
        Dialect::Shadertoy => (SHADERTOY, "luzOutput"),
        Dialect::GlslCanvas => (GLSL_CANVAS, "luzOutput"),
    };
    let (tone_functions, to_pixel) = match tone {
        None => (String::new(), "luzOpaque"),
        Some(Tone::HueKeeping) => (renamed(TONE), "luz_toPixel"),
        Some(Tone::Aces) => (renamed(&[TONE, ACES].concat()), "luz_acesToPixel"),
    };
    let choices = format!("#define LUZ_OUTPUT {output}\n#define LUZ_TO_PIXEL {to_pixel}\n");
    Authored {
        prologue: [OPENING, &tone_functions, adapter].concat(),
        files,
        epilogue: choices + CLOSING,
    }
}

fn renamed(code: &str) -> String {
    let defines = TONE_FUNCTIONS.map(|name| format!("#define {name} luz_{name}\n"));
    let undefines = TONE_FUNCTIONS.map(|name| format!("#undef {name}\n"));
    defines.concat() + code + &undefines.concat()
}
