//! A lesson that is one shader: its code, and where each uniform gets its value.

use super::key::Key;
use super::value::Value;
use crate::gl::Authored;
use crate::text::Text;
use serde::{Deserialize, Serialize};

/// The parameters that a manifest's `[camera]` adds. Angles are in degrees.
pub const DISTANCE: Key<f64> = Key::new("distance");
pub const AZIMUTH: Key<f64> = Key::new("azimuth");
pub const ELEVATION: Key<f64> = Key::new("elevation");
/// Those that [`Binding::Pointer`] adds: 0 to 1 from the bottom left, and 0 until it is used.
pub const POINTER_X: Key<f64> = Key::new("pointer-x");
pub const POINTER_Y: Key<f64> = Key::new("pointer-y");

#[derive(Serialize, Deserialize)]
pub struct Program {
    pub code: Authored,
    /// The first whose `when` holds runs in place of `code`.
    pub alternatives: Vec<Alternative>,
    /// Those of all its shaders.
    pub uniforms: Vec<Uniform>,
    pub camera: Option<Camera>,
    /// What a screen reader says of the picture.
    pub description: Text,
    /// When the parameters have an effect; one that is not listed always has.
    pub conditions: Vec<Condition>,
    pub labels: Vec<Label>,
}

impl Program {
    /// Every shader that it may run.
    pub fn all_code(&self) -> impl Iterator<Item = &Authored> {
        let others = self.alternatives.iter().map(|other| &other.code);
        [&self.code].into_iter().chain(others)
    }
}

/// A choice's own `shader`.
#[derive(Serialize, Deserialize)]
pub struct Alternative {
    pub when: When,
    pub code: Authored,
}

#[derive(Serialize, Deserialize)]
pub struct Camera {
    pub target: [f32; 3],
    /// Vertical, in degrees.
    pub fov: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Uniform {
    pub name: String,
    /// How many numbers its GLSL type holds: 1 for `float`, `int` or `bool`, 3 for `vec3`.
    pub components: usize,
    pub binding: Binding,
}

#[derive(Serialize, Deserialize)]
pub enum Binding {
    /// Pixels; a third component is 1, as Shadertoy's is.
    Resolution,
    Time,
    TimeDelta,
    Frame,
    /// Pixels from the bottom left; a third and fourth component repeat them, as in a drag.
    Pointer,
    CameraPosition,
    CameraAxes,
    CameraScale,
    /// One term for a scalar, or several for a vector. A colour gives three numbers.
    Terms(Vec<Term>),
}

#[derive(Serialize, Deserialize)]
pub enum Term {
    Number(f32),
    Param(String),
}

/// A manifest's `when`: it holds while each named parameter has one of its values.
pub type When = Vec<(String, Vec<Value>)>;

#[derive(Serialize, Deserialize)]
pub struct Condition {
    pub param: String,
    pub when: When,
}

/// Words over the picture.
#[derive(Serialize, Deserialize)]
pub struct Label {
    /// `{name}` stands for that parameter's value, with its unit.
    pub words: Text,
    /// From the picture's centre, with y up. The largest 4:3 box that fits reaches y = ±1.
    pub at: [f32; 2],
    pub when: When,
}
