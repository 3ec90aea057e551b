//! The physical disc under its lamps, and the orders that each point of it sends to the eye.

use super::params::Layer;
use super::rig::{Rig, toward};
use super::visible::{BANDS, LEAST_BLUR, VISIBLE};
use crate::optics::colour;
use crate::optics::grating::{PROFILE_HEIGHT, ROUGHNESS, Streak, efficiency, throughput};
use crate::optics::source::{Line, Source};
use glam::{DVec2, DVec3};
use std::f64::consts::TAU;

/// As a photographer would, we turn up a lamp that is wide or low, so that streaks keep their level.
const IRRADIANCE_PER_RADIAN: f64 = 16.0;
/// A lamp is turned up no further once its cosine is this low.
const LOWEST_COSINE: f64 = 0.12;
/// A few lines gather into small spots the light that white spreads along a whole streak.
const LINE_EXPOSURE: f64 = 0.28;
/// Light counts as arriving within this many standard deviations of a streak's middle.
const REACH: f64 = 2.5;
/// The same for a line within a band: a strong one still shows this far out.
const LINE_REACH: f64 = 3.5;

pub struct LitDisc {
    pub rig: Rig,
    pub pitch: f64,
    /// Each lamp's angular standard deviation, in radians.
    pub lamp_sigma: f64,
    pub source: Source,
    pub layer: Layer,
}

/// One order of one lamp: a band of wavelengths, since the lamp is not a point.
#[derive(Clone, Copy)]
pub struct Band {
    /// Signed as h_r = mλ/d.
    pub order: i32,
    pub centre: f64,
    pub blur: f64,
    /// The share of the light that the pits send into this order.
    pub efficiency: f64,
    /// From 0 outside the streak to 1 in its middle.
    pub on_cone: f64,
    /// The radiance that a unit of spectral density gives.
    gain: f64,
}

impl Band {
    /// The radiance that a line of unit power at this wavelength gives.
    pub fn response(&self, wavelength: f64) -> f64 {
        let deviations = (wavelength - self.centre) / self.blur;
        self.gain * (-0.5 * deviations * deviations).exp() / (self.blur * TAU.sqrt())
    }

    fn arrival(self, wavelength: f64, lines: &[Line]) -> Arrival {
        let light = |line: &Line| line.rgb * self.response(line.wavelength_nm);
        Arrival {
            band: self,
            wavelength,
            radiance: colour::peak(lines.iter().map(light).sum()),
        }
    }
}

/// One wavelength that reaches the eye.
pub struct Arrival {
    pub band: Band,
    pub wavelength: f64,
    /// Of its brightest channel, before tone mapping.
    pub radiance: f64,
}

impl LitDisc {
    pub fn irradiance(&self, lamp: DVec3) -> f64 {
        let exposure = match self.source {
            Source::White => 1.0,
            _ => LINE_EXPOSURE,
        };
        let width = self.lamp_sigma.hypot(ROUGHNESS);
        exposure * IRRADIANCE_PER_RADIAN * width / lamp.normalize().z.max(LOWEST_COSINE)
    }

    pub fn streak(&self, lamp: DVec3, point: DVec2) -> Streak {
        let (to_lamp, to_eye) = (toward(lamp, point), toward(self.rig.eye, point));
        Streak::new(to_lamp, to_eye, self.lamp_sigma)
    }

    /// Whether this point shows a lamp's own mirror image, which is order zero.
    pub fn mirrors_a_lamp(&self, point: DVec2) -> bool {
        self.rig.lamps.iter().any(|&lamp| {
            let streak = self.streak(lamp, point);
            streak.off_cone.hypot(streak.across / streak.spread) < REACH
        })
    }

    /// Empty off the streaks.
    pub fn bands(&self, point: DVec2) -> Vec<Band> {
        let mut bands = Vec::new();
        let cos_out = toward(self.rig.eye, point).z;
        for &lamp in &self.rig.lamps {
            let (streak, cos_in) = (self.streak(lamp, point), toward(lamp, point).z);
            if streak.off_cone.abs() > REACH {
                continue;
            }
            let profile = streak.on_cone() * PROFILE_HEIGHT / streak.width;
            let lit = self.irradiance(lamp) * cos_in * throughput(cos_in, cos_out) * profile;
            for order in 1..=((2.0 * self.pitch / VISIBLE.start()) as i32).max(1) {
                let spacing = self.pitch / f64::from(order);
                let centre = spacing * streak.across.abs();
                let seen = centre.clamp(*VISIBLE.start(), *VISIBLE.end());
                let efficiency = efficiency(order, seen, cos_in, cos_out);
                bands.push(Band {
                    order: if streak.across < 0.0 { -order } else { order },
                    centre,
                    blur: (spacing * streak.spread).max(LEAST_BLUR),
                    efficiency,
                    on_cone: streak.on_cone(),
                    gain: lit * spacing * efficiency,
                });
            }
        }
        bands
    }

    /// Brightest first. White light arrives at each band's centre, even one that is not visible;
    /// other sources have only their lines to offer.
    pub fn arrivals(&self, point: DVec2) -> Vec<Arrival> {
        let (lines, mut arrivals) = (self.source.lines(BANDS), Vec::new());
        for band in self.bands(point) {
            if self.source == Source::White {
                arrivals.push(band.arrival(band.centre, &lines));
                continue;
            }
            let is_in_band =
                |line: &&Line| (line.wavelength_nm - band.centre).abs() <= LINE_REACH * band.blur;
            let arrival = |line: &Line| band.arrival(line.wavelength_nm, &[*line]);
            arrivals.extend(lines.iter().filter(is_in_band).map(arrival));
        }
        arrivals.sort_by(|a, b| b.radiance.total_cmp(&a.radiance));
        arrivals
    }
}
