//! Light sources: daylight, a laser and three discharge lamps.

use super::colour;
use glam::DVec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    White,
    /// Its wavelength, in nanometres.
    Laser(f64),
    Hydrogen,
    Sodium,
    Mercury,
}

/// Light of one wavelength.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub wavelength_nm: f64,
    /// Unclipped linear sRGB.
    pub rgb: DVec3,
}

/// The span over which white light is sampled.
pub const VIOLET_NM: f64 = 400.0;
pub const RED_NM: f64 = 700.0;

// Wavelength and relative power. The powers vary from lamp to lamp: these are illustrative.
const HYDROGEN: &[(f64, f64)] = &[(410.2, 0.15), (434.0, 0.15), (486.1, 0.4), (656.3, 1.0)];
const SODIUM: &[(f64, f64)] = &[(589.0, 1.0), (589.6, 0.5)];
/// Sodium's pair counts as one line, D, which tables quote at its middle.
const SODIUM_D_NM: f64 = 589.3;
const MERCURY: &[(f64, f64)] = &[
    (404.7, 0.6),
    (435.8, 0.9),
    (546.1, 1.0),
    (577.0, 0.3),
    (579.1, 0.3),
];

impl Source {
    /// A lamp's lines, as wavelength and relative power. White light and the laser have none.
    fn lamp(self) -> &'static [(f64, f64)] {
        match self {
            Source::White | Source::Laser(_) => &[],
            Source::Hydrogen => HYDROGEN,
            Source::Sodium => SODIUM,
            Source::Mercury => MERCURY,
        }
    }

    /// The wavelength of a lamp's strongest line; `None` if this is not a lamp.
    pub fn strongest_line(self) -> Option<f64> {
        if self == Source::Sodium {
            return Some(SODIUM_D_NM);
        }
        let line = self.lamp().iter().max_by(|a, b| a.1.total_cmp(&b.1));
        line.map(|line| line.0)
    }

    /// The wavelength of the lamp's line nearest to this one; `None` if this is not a lamp.
    pub fn nearest_line(self, wavelength_nm: f64) -> Option<f64> {
        let distance = |line: &f64| (line - wavelength_nm).abs();
        let lines = self.lamp().iter().map(|line| line.0);
        lines.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Its shortest and its longest wavelength.
    pub fn extremes(self) -> [f64; 2] {
        match (self, self.lamp()) {
            (Source::Laser(wavelength_nm), _) => [wavelength_nm; 2],
            (_, [first, .., last]) => [first.0, last.0],
            _ => [VIOLET_NM, RED_NM],
        }
    }

    /// Its light, from violet to red. White is cut into `bands` that add up to exactly (1, 1, 1).
    /// The lines of any other source add up to a [`colour::peak`] of 1, so that all can be seen.
    pub fn lines(self, bands: usize) -> Vec<Line> {
        let powers = match self {
            Source::White => return white(bands),
            Source::Laser(wavelength_nm) => &[(wavelength_nm, 1.0)],
            lamp => lamp.lamp(),
        };
        let line = |&(wavelength_nm, power): &(f64, f64)| Line {
            wavelength_nm,
            rgb: power * colour::rgb(wavelength_nm),
        };
        let lines: Vec<Line> = powers.iter().map(line).collect();
        let peak = colour::peak(total(&lines));
        divided(lines, DVec3::splat(peak))
    }
}

pub fn total(lines: &[Line]) -> DVec3 {
    lines.iter().map(|line| line.rgb).sum()
}

/// Each line carries all the light of its band, so their number changes neither brightness nor hue.
fn white(bands: usize) -> Vec<Line> {
    let width_nm = (RED_NM - VIOLET_NM) / bands as f64;
    let samples = 256usize.div_ceil(bands);
    let band = |index: usize| {
        let at = |share: f64| VIOLET_NM + width_nm * (index as f64 + share);
        let wavelengths = (0..samples).map(|sample| at((sample as f64 + 0.5) / samples as f64));
        let colours = wavelengths.map(|nm| colour::daylight(nm) * colour::rgb(nm));
        Line {
            wavelength_nm: at(0.5),
            rgb: colours.sum(),
        }
    };
    let lines: Vec<Line> = (0..bands).map(band).collect();
    let sum = total(&lines);
    divided(lines, sum)
}

fn divided(mut lines: Vec<Line>, divisor: DVec3) -> Vec<Line> {
    for line in &mut lines {
        line.rgb /= divisor;
    }
    lines
}
