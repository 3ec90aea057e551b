//! A scene in Rust, as a manifest names it.

use super::lab::Measurement;
use super::scene::Scene;
use crate::gl::Shader;
use crate::lesson::{Need, Values};

pub struct SceneKind {
    /// What a model's `scene` says.
    pub name: &'static str,
    /// The parameters that it reads: `&[APEX.need(), …]`.
    pub needs: &'static [Need],
    /// The `[words]` that it uses: its enum's `VariantNames::VARIANTS`.
    pub words: &'static [&'static str],
    /// Every program that it may draw with. Their files go in the pack, and edits are checked
    /// against them.
    pub shaders: &'static [&'static Shader],
    /// Runs on every change, so it must be quick. `aspect` is width over height.
    pub build: fn(values: &Values, aspect: f32) -> Box<dyn Scene>,
    /// Motion that plain keyframes cannot describe, through `Values::animate`.
    pub derive: Option<fn(&mut Values)>,
    /// The lecturer's row of answers for the sample in `values`, for `luz key`.
    pub answer_key: Option<fn(&Values) -> Vec<Measurement>>,
}
