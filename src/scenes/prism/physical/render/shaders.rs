//! The physical model's programs, and the numbers that they share with Rust.

use super::bench::{GRID_ANGLE, HOLE_RADIUS, HOLE_SPACING};
use crate::gl::{Constant, SCREEN_TRIANGLE, Shader};
use crate::scenes::prism::backdrop::ENLARGE;
use crate::scenes::prism::physical::framing::{BENCH_Z, GLASS_TOP_Z};
use crate::scenes::prism::physical::{layout::DROP_RADIUS, sky::WIDEST_ANGLE};
use crate::scenes::prism::solid::SOLID;

const CONSTANTS: &[Constant] = &[
    Constant::Float("BENCH_Z", BENCH_Z as f32),
    Constant::Float("GLASS_TOP_Z", GLASS_TOP_Z as f32),
    Constant::Float("GRID_ANGLE", GRID_ANGLE as f32),
    Constant::Float("HOLE_SPACING", HOLE_SPACING as f32),
    Constant::Float("HOLE_RADIUS", HOLE_RADIUS as f32),
    Constant::Float("DROP_RADIUS", DROP_RADIUS as f32),
    Constant::Float("WIDEST_ANGLE", WIDEST_ANGLE as f32),
];

const fn shader(vertex: &'static [&str], fragment: &'static [&str]) -> Shader {
    Shader {
        vertex,
        fragment,
        constants: CONSTANTS,
    }
}

pub static GLOW: Shader = shader(&["prism/physical/glow.vert"], &["prism/physical/glow.frag"]);
pub static BENCH: Shader = shader(SCREEN_TRIANGLE, &["prism/physical/bench.frag"]);
pub static HOLES: Shader = shader(&["prism/physical/hole.vert"], &["prism/physical/hole.frag"]);
pub static PARTS: Shader = shader(&["prism/physical/part.vert"], &["prism/physical/part.frag"]);
pub static GLASS: Shader = shader(SOLID, &["prism/physical/glass.frag"]);
pub static EDGES: Shader = shader(&["prism/physical/edge.vert"], &["prism/physical/edge.frag"]);
pub static RIBBONS: Shader = shader(
    &["prism/physical/ribbon.vert"],
    &["prism/physical/ribbon.frag"],
);
pub static SHEETS: Shader = shader(&["prism/physical/beam.vert"], &["prism/physical/beam.frag"]);
pub static RAIN: Shader = shader(SCREEN_TRIANGLE, &["prism/physical/rain.frag"]);
pub static DROP: Shader = shader(SOLID, &["prism/physical/drop.frag"]);
pub static SKY: Shader = shader(SCREEN_TRIANGLE, &["prism/physical/sky.frag"]);

pub const SHADERS: [&Shader; 12] = [
    &GLOW, &BENCH, &ENLARGE, &HOLES, &PARTS, &GLASS, &EDGES, &RIBBONS, &SHEETS, &RAIN, &DROP, &SKY,
];
