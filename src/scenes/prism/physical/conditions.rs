//! The parameters as physics: the glass, the light and the angles, in radians.

use super::sample;
use crate::lesson::{SAMPLE, Values};
use crate::optics::material::{self, Material};
use crate::optics::source::Source;
use crate::scenes::light::{self, WAVELENGTH};
use crate::scenes::prism::keys::*;

/// Things are placed and framed for this wavelength, so that they hold still as others change.
pub const MIDDLE_NM: f64 = 550.0;

#[derive(Clone, Copy)]
pub struct Conditions {
    pub setup: Setup,
    pub view: View,
    pub material: Material,
    /// Whether the glass is a lab's sample, of which nothing may be told.
    pub is_unknown: bool,
    pub source: Source,
    /// The wavelength that the read-out, the angles and the slit follow. With a lamp, it is a line.
    pub followed_nm: f64,
    pub apex: f64,
    pub incidence: f64,
    pub turn: f64,
    pub gap: f64,
}

impl Conditions {
    pub fn new(values: &Values) -> Conditions {
        let setup = values.get(SETUP);
        let is_rain = matches!(setup, Setup::Raindrop | Setup::Sky);
        let view = if has_views(setup) {
            values.get(VIEW)
        } else {
            View::Photo
        };
        let sample = values.get(SAMPLE).filter(|_| !is_rain);
        let (source, wavelength_nm) = (light::source(values), values.get(WAVELENGTH));
        let line = match values.is_pinned(WAVELENGTH.name) {
            true => source.nearest_line(wavelength_nm),
            false => source.strongest_line(),
        };
        Conditions {
            setup,
            view,
            material: match sample {
                Some(number) => sample::glass(number),
                None if is_rain => material::WATER,
                None => catalogued(values.get(MATERIAL)),
            },
            is_unknown: sample.is_some(),
            source,
            followed_nm: line.unwrap_or(wavelength_nm),
            apex: values.get(APEX).to_radians(),
            incidence: values.get(INCIDENCE).to_radians(),
            turn: if view == View::Diagram {
                0.0
            } else {
                values.get(TURN).to_radians()
            },
            gap: values.get(GAP),
        }
    }

    pub fn is_diagram(&self) -> bool {
        self.view == View::Diagram
    }

    /// At the followed wavelength.
    pub fn index(&self) -> f64 {
        self.material.index(self.followed_nm)
    }

    /// Half the beam's width. Behind a twin, colours overlap only if the beam is wide.
    pub fn half_beam(&self) -> f64 {
        match (self.setup, self.source) {
            (Setup::TwoPrisms, _) => 0.05,
            (Setup::FourPrisms, _) => 0.014,
            (_, Source::White) => 0.009,
            _ => 0.007,
        }
    }
}

/// Only a single body has a close-up and a diagram.
pub fn has_views(setup: Setup) -> bool {
    matches!(setup, Setup::Prism | Setup::Raindrop)
}

fn catalogued(glass: Glass) -> Material {
    match glass {
        Glass::NSf11 => material::N_SF11,
        Glass::F2 => material::F2,
        Glass::NBk7 => material::N_BK7,
        Glass::FusedSilica => material::FUSED_SILICA,
        Glass::Water => material::WATER,
        Glass::Diamond => material::DIAMOND,
        Glass::Polycarbonate => material::POLYCARBONATE,
        Glass::Pmma => material::PMMA,
    }
}
