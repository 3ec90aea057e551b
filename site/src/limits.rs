//! The most that a site may hold. `docs/manifests.md` states each of these.

const KILOBYTE: usize = 1000;

/// Any text file: a manifest, a lesson's text, a shader or a style sheet.
pub const TEXT_BYTES: usize = 500 * KILOBYTE;
/// The logo, or a poster.
pub const PICTURE_BYTES: usize = 2000 * KILOBYTE;
pub const LESSONS: usize = 200;
pub const PARAMETERS: usize = 64;
/// The choices or the presets of one parameter.
pub const CHOICES: usize = 64;
pub const UNIFORMS: usize = 256;
pub const MODELS: usize = 4;
/// The labels over one shader's picture.
pub const LABELS: usize = 64;
/// The chapters of one model.
pub const CHAPTERS: usize = 64;
/// The keys of one track.
pub const KEYFRAMES: usize = 1000;
pub const SECONDS: f64 = 3600.0;
/// The files that one lesson's shaders are made of.
pub const SHADER_FILES: usize = 128;
/// The figures and excerpts of one lesson.
pub const FIGURES: usize = 100;
pub const FORMULA_BYTES: usize = 1000;
pub const FORMULA_DEPTH: usize = 16;
/// The faults that are listed for one file. Past these, it is some other kind of file.
pub const FAULTS: usize = 100;
