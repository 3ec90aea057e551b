//! The parameters of `content/prism/lesson.toml`, with their types. Angles are in degrees.

use crate::lesson::{Choice, Key};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setup {
    Prism,
    /// An inverted twin sends the colours on side by side.
    TwoPrisms,
    /// Two such pairs, the second a mirror image of the first, which puts the beam back together.
    FourPrisms,
    /// Newton's: a slit passes one colour of the spectrum to a second prism.
    Crucial,
    Raindrop,
    Sky,
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Glass {
    #[strum(serialize = "N-SF11")]
    NSf11,
    #[strum(serialize = "F2")]
    F2,
    #[strum(serialize = "N-BK7")]
    NBk7,
    FusedSilica,
    Water,
    Diamond,
    Polycarbonate,
    #[strum(serialize = "PMMA")]
    Pmma,
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    Photo,
    /// A photograph of the glass or the drop alone.
    CloseUp,
    Diagram,
}

/// The part of the original's method that is shown alone.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layer {
    All,
    Distance,
    Beam,
    Fan,
    Glass,
    Tone,
}

impl Choice for Setup {}
impl Choice for Glass {}
impl Choice for View {}
impl Choice for Layer {}

pub const SETUP: Key<Setup> = Key::new("setup");
pub const MATERIAL: Key<Glass> = Key::new("material");
pub const INCIDENCE: Key<f64> = Key::new("incidence");
pub const APEX: Key<f64> = Key::new("apex");
pub const BEAMS: Key<u32> = Key::new("beams");
pub const VIEW: Key<View> = Key::new("view");
pub const OVERLAY: Key<bool> = Key::new("overlay");
pub const WAVEFRONTS: Key<bool> = Key::new("wavefronts");
/// Anticlockwise, with the lamp. Turned against a change of incidence, it holds the beam still.
pub const TURN: Key<f64> = Key::new("turn");
/// Between a prism and its twin, in lengths of a face.
pub const GAP: Key<f64> = Key::new("gap");
/// How many parallel rays fall on the drop's upper half.
pub const RAYS: Key<u32> = Key::new("rays");
pub const SUN: Key<f64> = Key::new("sun");
pub const AZIMUTH: Key<f64> = Key::new("orbit-azimuth");
pub const ELEVATION: Key<f64> = Key::new("orbit-elevation");
pub const LAYER: Key<Layer> = Key::new("layer");
/// The direction of the camera ray that the original's `distance` layer follows.
pub const AIM: Key<f64> = Key::new("aim");
