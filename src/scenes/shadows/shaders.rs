//! The lesson's programs, and the numbers that they share with Rust.

use super::disc::{MOST_RINGS, RING_TURN};
use super::params::Filter;
use super::ray_tables::RAY_CELLS;
use crate::gl::Constant::{self, Float, Int};
use crate::gl::Shader;

/// A face whose cosine to the sun is less than this counts as turned away.
pub const EDGE_ON_COSINE: f32 = 0.00001;
/// A face that is edge-on to the sun has no finite slope, so its cosine counts as at least this.
pub const GRAZING_COSINE: f32 = 0.001;
/// The automatic bias stops growing at this cosine, about 80° to the light.
pub const STEEPEST_COSINE: f32 = 1.0 / 6.0;
/// A millimetre of bias, for the rounding of depths.
pub const DEPTH_ROUNDING: f32 = 0.00003;
/// Keeps a divisor above zero.
pub const TINY: f32 = 0.000001;
/// A disc takes one more ring of taps for every so many texels of its radius.
pub const TEXELS_PER_RING: f32 = 2.5;
/// The search for blockers reaches this many texels beyond the sun's cone.
pub const SEARCH_MARGIN: f32 = 1.5;
/// A sloping face's own depth is allowed for, up to this share of the gap to its blockers.
pub const MOST_TILT: f32 = 0.7;
/// Rays leave from this many metres above a face, so that it does not stop them.
pub const SKIN: f32 = 0.0005;

pub const SKY_SEGMENTS: i32 = 150;
pub const SKY_BANDS: i32 = 11;

const SURFACE_CONSTANTS: &[Constant] = &[
    Float("EDGE_ON_COSINE", EDGE_ON_COSINE),
    Float("GRAZING_COSINE", GRAZING_COSINE),
    Float("STEEPEST_COSINE", STEEPEST_COSINE),
    Float("DEPTH_ROUNDING", DEPTH_ROUNDING),
    Float("TINY", TINY),
    Float("TEXELS_PER_RING", TEXELS_PER_RING),
    Float("SEARCH_MARGIN", SEARCH_MARGIN),
    Float("MOST_TILT", MOST_TILT),
    Float("SKIN", SKIN),
    Float("RING_TURN", RING_TURN),
    Int("RAY_RINGS", MOST_RINGS as i32),
    Int("RAY_CELLS", RAY_CELLS as i32),
];

/// A second pass, once for each filter, so that none pays for another.
pub struct PerFilter {
    hard: Shader,
    pcf: Shader,
    soft: Shader,
}

impl PerFilter {
    pub fn with(&self, filter: Filter) -> &Shader {
        match filter {
            Filter::Hard => &self.hard,
            Filter::Pcf => &self.pcf,
            Filter::Soft => &self.soft,
        }
    }
}

const fn second_pass(fragment: &'static [&'static str]) -> Shader {
    Shader {
        vertex: &["shadows/surface.vert"],
        fragment,
        constants: SURFACE_CONSTANTS,
    }
}

macro_rules! per_filter {
    ($file:literal) => {
        PerFilter {
            hard: second_pass(&["shadows/hard.glsl", $file]),
            pcf: second_pass(&["shadows/pcf.glsl", $file]),
            soft: second_pass(&["shadows/soft.glsl", $file]),
        }
    };
}

pub static DEPTH: Shader = Shader {
    vertex: &["shadows/depth.vert"],
    fragment: &["shadows/depth.frag"],
    constants: &[],
};
pub static ORIGINAL: Shader = Shader {
    vertex: &["shadows/original.vert"],
    fragment: &["shadows/original.frag"],
    constants: &[],
};
pub static UNSHADOWED: Shader = second_pass(&["shadows/unshadowed.glsl", "shadows/picture.frag"]);
pub static PICTURE: PerFilter = per_filter!("shadows/picture.frag");
/// Under a wide sun: the ground's shadows at a low resolution, the ground from those, and the rest.
pub static GROUND_MASK: Shader = second_pass(&["shadows/wide.glsl", "shadows/ground-mask.frag"]);
pub static MASKED_GROUND: Shader = second_pass(&["shadows/masked.glsl", "shadows/picture.frag"]);
pub static WIDE_PICTURE: Shader = second_pass(&["shadows/wide.glsl", "shadows/picture.frag"]);
pub static INSPECT: PerFilter = per_filter!("shadows/inspect.frag");
pub static TRUTH: PerFilter = per_filter!("shadows/truth.frag");
pub static SKY: Shader = Shader {
    vertex: &["shadows/sky.vert"],
    fragment: &["shadows/sky.frag"],
    constants: &[Int("SEGMENTS", SKY_SEGMENTS), Int("BANDS", SKY_BANDS)],
};
pub static MAP: Shader = Shader {
    vertex: &["shadows/map.vert"],
    fragment: &["shadows/map.frag"],
    constants: &[],
};

pub const OF_ORIGINAL: &[&Shader] = &[&DEPTH, &ORIGINAL, &SKY, &MAP];
pub const OF_PHYSICAL: &[&Shader] = &[
    &DEPTH,
    &PICTURE.soft,
    &SKY,
    &MAP,
    &UNSHADOWED,
    &PICTURE.hard,
    &PICTURE.pcf,
    &GROUND_MASK,
    &MASKED_GROUND,
    &WIDE_PICTURE,
    &INSPECT.hard,
    &INSPECT.pcf,
    &INSPECT.soft,
    &TRUTH.hard,
    &TRUTH.pcf,
    &TRUTH.soft,
];
