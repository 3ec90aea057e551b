//! A row of slits and the light that meets it. The drawing's unit is the dome's radius.

use super::board::Board;
use super::params::{DIRECTION, PITCH, SLIT_SIZE, SLITS};
use super::visible::main_wavelength;
use crate::lesson::Values;
use crate::optics::grating::{SLIT_WIDTH, far_field};
use crate::optics::source::Source;
use crate::scenes::light;
use glam::{DVec2, dvec2};

/// The radii of intensity 0 and 1 in the graph that is bent round the dome.
pub const GRAPH: DVec2 = dvec2(1.065, 1.32);
/// The inner and outer radii of the screen that shows a mixture's bands.
pub const BAND_SCREEN: DVec2 = dvec2(1.02, 1.2);
/// The enlarged pair of slits: where the left one is, and how far apart they are.
pub const PAIR: DVec2 = dvec2(-1.52, 0.76);
pub const PAIR_GAP: f64 = 0.3;
/// Slowed some 10¹⁴ times.
const PERIODS_PER_SECOND: f64 = 1.5;
/// The dome's radius in nm. At the most, a moving picture 580 px wide still resolves violet crests.
const SMALLEST_DOME: f64 = 7_000.0;
const LARGEST_DOME: f64 = 22_000.0;

pub struct Slits {
    pub board: Board,
    pub count: f64,
    pub pitch: f64,
    pub source: Source,
    /// A laser's wavelength, or the one that stands for a mixture.
    pub wavelength: f64,
    /// The part of a period that has gone by.
    pub cycles: f64,
    /// In radians.
    pub direction: f64,
}

impl Slits {
    pub fn new(values: &Values, aspect: f32) -> Slits {
        let (count, source) = (values.get(SLITS), light::source(values));
        Slits {
            board: Board::new(dvec2(-0.21, 0.58), dvec2(1.44, 0.81), aspect),
            count: count.into(),
            pitch: match count {
                1 => values.get(SLIT_SIZE) / SLIT_WIDTH,
                _ => values.get(PITCH),
            },
            source,
            wavelength: main_wavelength(source),
            cycles: (values.time * PERIODS_PER_SECOND).fract(),
            direction: values.get(DIRECTION).to_radians(),
        }
    }

    /// Only light of one wavelength has crests to draw.
    pub fn has_crests(&self) -> bool {
        matches!(self.source, Source::Laser(_))
    }

    /// In nm: far enough for the orders to part, while any crests can still be seen.
    pub fn dome_radius(&self) -> f64 {
        let row = (self.count - 1.0) * self.pitch;
        match self.has_crests() {
            true => (5.0 * row).clamp(SMALLEST_DOME, LARGEST_DOME),
            false => 14.0 * (row + self.pitch),
        }
    }

    pub fn intensity(&self, wavelength: f64, angle: f64) -> f64 {
        far_field(self.count, self.pitch, wavelength, angle)
    }

    /// Between neighbouring slits, in nm.
    pub fn path_difference(&self) -> f64 {
        self.pitch * self.direction.sin()
    }
}
