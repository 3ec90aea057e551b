//! The parameters of `content/cd/lesson.toml`, as the scenes read them. Angles are in degrees.

use crate::lesson::{Choice, Key, Need, SAMPLE};
pub use crate::scenes::light::{Light, SOURCE, WAVELENGTH};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setup {
    Disc,
    Waves,
    Laser,
    Pits,
    Tracks,
    Cone,
}

impl Choice for Setup {}

/// One part of the disc's shader, shown alone.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layer {
    All,
    Axes,
    Colour,
    Highlight,
    Mirror,
}

impl Choice for Layer {}

impl Layer {
    pub fn shows(self, part: Layer) -> bool {
        self == Layer::All || self == part
    }
}

pub const SETUP: Key<Setup> = Key::new("setup");
pub const LAYER: Key<Layer> = Key::new("layer");
/// In nanometres.
pub const PITCH: Key<f64> = Key::new("pitch");
pub const TILT: Key<f64> = Key::new("tilt");
/// In millimetres, as are the other distances.
pub const DISTANCE: Key<f64> = Key::new("distance");
pub const LAMP_ANGLE: Key<f64> = Key::new("lamp-angle");
pub const LAMP_AZIMUTH: Key<f64> = Key::new("lamp-azimuth");
pub const LAMP_DISTANCE: Key<f64> = Key::new("lamp-distance");
pub const LAMPS: Key<u32> = Key::new("lamps");
pub const LAMP_SIZE: Key<f64> = Key::new("lamp-size");
pub const SLITS: Key<u32> = Key::new("slits");
/// The width of a lone slit, in nanometres.
pub const SLIT_SIZE: Key<f64> = Key::new("slit-width");
pub const DIRECTION: Key<f64> = Key::new("direction");
pub const INCIDENCE: Key<f64> = Key::new("incidence");
pub const SCREEN_DISTANCE: Key<f64> = Key::new("screen-distance");
pub const DIAGRAM: Key<bool> = Key::new("diagram");
/// The magnification's power of ten.
pub const ZOOM: Key<f64> = Key::new("zoom");
pub const LAMP_SKEW: Key<f64> = Key::new("lamp-skew");
pub const EYE_SKEW: Key<f64> = Key::new("eye-skew");
pub const ROUGHNESS: Key<f64> = Key::new("roughness");
pub const REFLECTANCE: Key<f64> = Key::new("reflectance");

pub(super) const NEEDS: &[Need] = &[
    SETUP.need(),
    LAYER.need(),
    PITCH.need(),
    TILT.need(),
    DISTANCE.need(),
    LAMP_ANGLE.need(),
    LAMP_AZIMUTH.need(),
    LAMP_DISTANCE.need(),
    LAMPS.need(),
    LAMP_SIZE.need(),
    SOURCE.need(),
    WAVELENGTH.need(),
    SLITS.need(),
    SLIT_SIZE.need(),
    DIRECTION.need(),
    INCIDENCE.need(),
    SCREEN_DISTANCE.need(),
    DIAGRAM.need(),
    ZOOM.need(),
    LAMP_SKEW.need(),
    EYE_SKEW.need(),
    ROUGHNESS.need(),
    REFLECTANCE.need(),
    SAMPLE.need(),
];
