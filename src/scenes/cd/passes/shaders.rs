//! The lesson's programs, and the constants that they share with Rust.

use super::spectrum::BLUR_SPAN;
use crate::gl::Constant::{self, Float, Int};
use crate::gl::{SCREEN_TRIANGLE, Shader};
use crate::optics::grating;
use crate::scenes::cd::bench::SCREEN_REACH;
use crate::scenes::cd::rig::{DATA as DATA_RADII, MOST_LAMPS, RIM, THICKNESS};
use crate::scenes::cd::visible::{BANDS as BAND_COUNT, FAINTEST_SEEN, LEAST_BLUR, VISIBLE};

/// The table's pool of light ends this many millimetres from the disc's centre.
pub const POOL_RADIUS: f64 = 96.0;

const CONSTANTS: &[Constant] = &[
    Float("DATA_START", *DATA_RADII.start() as f32),
    Float("DATA_END", *DATA_RADII.end() as f32),
    Float("RIM", RIM as f32),
    Float("THICKNESS", THICKNESS as f32),
    Float("POOL_RADIUS", POOL_RADIUS as f32),
    Float("SCREEN_REACH", SCREEN_REACH as f32),
    Float("COVER_INDEX", grating::COVER_INDEX as f32),
    Float("METAL_REFLECTANCE", grating::METAL_REFLECTANCE as f32),
    Float("PIT_DEPTH", grating::PIT_DEPTH as f32),
    Float("PIT_WIDTH", grating::PIT_WIDTH as f32),
    Float("SLIT_WIDTH", grating::SLIT_WIDTH as f32),
    Float("ROUGHNESS", grating::ROUGHNESS as f32),
    Float("PROFILE_WIDTH", grating::PROFILE_WIDTH as f32),
    Float("PROFILE_HEIGHT", grating::PROFILE_HEIGHT as f32),
    Float("SHORTEST_NM", *VISIBLE.start() as f32),
    Float("LONGEST_NM", *VISIBLE.end() as f32),
    Float("FAINTEST_SEEN", FAINTEST_SEEN as f32),
    Float("LEAST_BLUR", LEAST_BLUR as f32),
    Float("BLUR_SPAN", BLUR_SPAN as f32),
    Int("MOST_LAMPS", MOST_LAMPS as i32),
    Int("MOST_LINES", BAND_COUNT as i32),
];

const RING: &[&str] = &["cd/ring.vert"];
const BAR: &[&str] = &["cd/bar.vert"];

const fn shader(vertex: &'static [&'static str], fragment: &'static [&'static str]) -> Shader {
    Shader {
        vertex,
        fragment,
        constants: CONSTANTS,
    }
}

pub static TABLE: Shader = shader(RING, &["cd/table.frag"]);
pub static ORIGINAL: Shader = shader(RING, &["cd/original.frag"]);
pub static BODY: Shader = shader(RING, &["cd/body.frag"]);

pub static GRATING: Shader = shader(SCREEN_TRIANGLE, &["cd/grating.frag"]);
pub static DATA: Shader = shader(RING, &["cd/data.frag"]);
pub static UNLIT: Shader = shader(RING, &["cd/unlit.frag"]);
pub static POLISHED_BODY: Shader = shader(RING, &["cd/polished-body.frag"]);
pub static PITS: Shader = shader(SCREEN_TRIANGLE, &["cd/pits.frag"]);

pub static FIELD: Shader = shader(SCREEN_TRIANGLE, &["cd/field.frag"]);
pub static DOME: Shader = shader(RING, &["cd/dome.frag"]);
pub static FRINGES: Shader = shader(RING, &["cd/fringes.frag"]);
pub static BARRIER: Shader = shader(BAR, &["cd/barrier.frag"]);
pub static ENLARGED_PAIR: Shader = shader(BAR, &["cd/pair.frag"]);
pub static BANDS: Shader = shader(SCREEN_TRIANGLE, &["cd/bands.frag"]);
pub static BANDED_DOME: Shader = shader(RING, &["cd/banded-dome.frag"]);

pub static BEAM: Shader = shader(BAR, &["cd/beam.frag"]);
pub static RULER: Shader = shader(BAR, &["cd/ruler.frag"]);
pub static POINTER: Shader = shader(BAR, &["cd/pointer.frag"]);
pub static ORDERS: Shader = shader(SCREEN_TRIANGLE, &["cd/orders.frag"]);
pub static FAN: Shader = shader(BAR, &["cd/fan.frag"]);

pub static CLASSIC: &[&Shader] = &[&ORIGINAL, &TABLE, &BODY];
pub static PHYSICAL: &[&Shader] = &[
    &GRATING,
    &DATA,
    &TABLE,
    &POLISHED_BODY,
    &FIELD,
    &DOME,
    &FRINGES,
    &BARRIER,
    &ENLARGED_PAIR,
    &UNLIT,
    &BEAM,
    &RULER,
    &POINTER,
    &PITS,
    &BANDS,
    &BANDED_DOME,
    &ORDERS,
    &FAN,
];
