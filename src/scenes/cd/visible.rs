//! What all the set-ups take visible light to be, and how they colour it.

use crate::optics::colour;
use crate::optics::source::{Source, total};
use crate::scenes::interface::Ink;
use glam::{DVec3, Vec3};
use std::ops::RangeInclusive;

pub const VISIBLE: RangeInclusive<f64> = 380.0..=780.0;
/// In nm: the sharpest that the disc draws a line, as in a high order of a point lamp.
pub const LEAST_BLUR: f64 = 3.0;
/// Below this radiance, a colour on the disc is neither drawn nor called seen.
pub const FAINTEST_SEEN: f64 = 0.06;
/// White light is cut into this many, which lie closer together than that blur can tell.
pub const BANDS: usize = 75;

/// A source in display values, at full brightness so that both ends of the spectrum show.
pub fn tint(source: Source) -> Vec3 {
    let rgb = match source {
        Source::Laser(wavelength) => colour::rgb(wavelength),
        mixture => total(&mixture.lines(1)),
    };
    let rgb = rgb.max(DVec3::ZERO).as_vec3();
    (rgb / rgb.max_element()).map(|channel| (0.985 * channel + 0.015).sqrt())
}

pub fn ink_of(wavelength: f64) -> Ink {
    let tint = tint(Source::Laser(wavelength));
    Ink::Light(tint.to_array().map(|channel| (255.0 * channel) as u8))
}

/// The wavelengths of a laser or a discharge lamp. White light has no lines.
pub fn spectral_lines(source: Source) -> Vec<f64> {
    match source {
        Source::White => Vec::new(),
        _ => (source.lines(1).iter().map(|line| line.wavelength_nm)).collect(),
    }
}

/// The wavelength that stands for a source: its brightest line, or the middle of white light.
pub fn main_wavelength(source: Source) -> f64 {
    let lines = source.lines(1).into_iter();
    let brightest =
        lines.max_by(|a, b| colour::luminance(a.rgb).total_cmp(&colour::luminance(b.rgb)));
    brightest
        .expect("every source has some light")
        .wavelength_nm
}
