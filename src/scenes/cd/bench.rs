//! The laser bench: a beam on the disc, and the ruled screen that its orders land on.
//!
//! Millimetres from the lit spot, with x along the disc's radius and y along its normal. The beams
//! lie in the plane of the picture, so lengths and angles can be measured on it.

use super::board::{Board, from_normal};
use super::lab;
use super::params::{DIAGRAM, INCIDENCE, SCREEN_DISTANCE, WAVELENGTH};
use super::visible::spectral_lines;
use crate::lesson::Values;
use crate::optics::{grating::orders, source::Source};
use crate::scenes::light;
use glam::{DVec2, dvec2};

/// The screen is ruled this far to each side of the normal.
pub const SCREEN_REACH: f64 = 200.0;
pub const RULER_HEIGHT: f64 = 26.0;
pub const POINTER_LENGTH: f64 = 38.0;
/// The pointer's nose stays this near the normal, so that all of it is in the picture.
const POINTER_REACH: f64 = 172.0;

pub struct Bench {
    pub board: Board,
    pub source: Source,
    pub pitch: f64,
    /// In radians.
    pub incidence: f64,
    pub screen_distance: f64,
    /// Every order of every line. White light has only its order zero here.
    pub beams: Vec<Beam>,
}

#[derive(Clone, Copy)]
pub struct Beam {
    pub order: i32,
    /// `None` for the order zero of a mixture, which holds all its wavelengths.
    pub wavelength: Option<f64>,
    pub angle: f64,
    /// Where it lands along the ruler, unless it misses the screen.
    pub x: Option<f64>,
}

impl Bench {
    pub fn new(values: &Values, aspect: f32) -> Bench {
        let source = match values.get(DIAGRAM) {
            true => Source::Laser(values.get(WAVELENGTH)),
            false => light::source(values),
        };
        let (pitch, screen_distance) = (lab::pitch(values), values.get(SCREEN_DISTANCE));
        let incidence = values.get(INCIDENCE).to_radians();
        let beam = |order, wavelength, angle: f64| Beam {
            order,
            wavelength,
            angle,
            x: Some(screen_distance * angle.tan()).filter(|x| x.abs() <= SCREEN_REACH),
        };
        let is_laser = matches!(source, Source::Laser(_));
        let mut beams = Vec::from_iter((!is_laser).then(|| beam(0, None, incidence)));
        for wavelength in spectral_lines(source) {
            let orders = orders(pitch, wavelength, incidence).into_iter();
            let orders = orders.filter(|&(order, _)| is_laser || order != 0);
            beams.extend(orders.map(|(order, angle)| beam(order, Some(wavelength), angle)));
        }
        Bench {
            board: Board::new(dvec2(0.0, 64.0), dvec2(220.0, 123.0), aspect),
            source,
            pitch,
            incidence,
            screen_distance,
            beams,
        }
    }

    pub fn is_laser(&self) -> bool {
        matches!(self.source, Source::Laser(_))
    }

    /// A point of the pointer's axis, `behind` its nose. The pointer shines through a slot in the
    /// screen, until it leans so far that it fits underneath.
    pub fn pointer(&self, behind: f64) -> DVec2 {
        let back = from_normal(-self.incidence);
        let above_screen = (self.screen_distance + RULER_HEIGHT) / back.y;
        back * (above_screen.min(POINTER_REACH / back.x.abs()) + behind)
    }

    pub fn on_screen(&self, x: f64) -> DVec2 {
        dvec2(x, self.screen_distance)
    }

    /// Where a beam ends: on the screen, or `stray_length` out if it misses.
    pub fn end_of(&self, beam: &Beam, stray_length: f64) -> DVec2 {
        (beam.x).map_or(from_normal(beam.angle) * stray_length, |x| {
            self.on_screen(x)
        })
    }

    /// The path difference between neighbouring tracks, in nm, for light that lands at `x`.
    pub fn path_to(&self, x: f64) -> f64 {
        self.pitch * (x.atan2(self.screen_distance).sin() - self.incidence.sin())
    }
}
