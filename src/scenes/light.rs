//! The choice of light, which the prism and the disc share.

use crate::lesson::{Choice, Key, Values};
use crate::optics::source::Source;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Light {
    White,
    Laser,
    Hydrogen,
    Sodium,
    Mercury,
}

impl Choice for Light {}

pub const SOURCE: Key<Light> = Key::new("source");
/// In nanometres.
pub const WAVELENGTH: Key<f64> = Key::new("wavelength");

pub fn source(values: &Values) -> Source {
    match values.get(SOURCE) {
        Light::White => Source::White,
        Light::Laser => Source::Laser(values.get(WAVELENGTH)),
        Light::Hydrogen => Source::Hydrogen,
        Light::Sodium => Source::Sodium,
        Light::Mercury => Source::Mercury,
    }
}
