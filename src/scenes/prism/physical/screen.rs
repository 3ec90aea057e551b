//! A card on which light lands.

use super::bounds::bounds;
use crate::optics::body::Ray;
use glam::DVec2;

/// Its blank border, beyond the light on it.
const BORDER: f64 = 0.17;
/// Half its length, for each unit of throw, unless the light needs more.
const USUAL_SIZE: f64 = 0.25;
/// It is turned this far from square to the light, at most, to show the camera its lit side.
const MOST_OBLIQUE: f64 = 48f64.to_radians();

#[derive(Clone, Copy)]
pub struct Screen {
    /// Runs along the card, from its middle.
    pub line: Ray,
    pub half_length: f64,
    /// How far along `line` a slit is cut, if one is.
    pub slit: Option<f64>,
}

impl Screen {
    /// A screen at `throw` from where `axis` starts, which catches all these rays.
    pub fn catching(axis: Ray, throw: f64, rays: &[Ray]) -> Screen {
        let turn = axis.direction.angle_to(DVec2::Y);
        let turn = DVec2::from_angle(turn.clamp(-MOST_OBLIQUE, MOST_OBLIQUE));
        let line = Ray {
            origin: axis.at(throw),
            direction: -turn.rotate(axis.direction).perp(),
        };
        let landings = rays.iter().filter_map(|&ray| line.crossing(ray));
        let landings = landings.map(|along| along.clamp(-throw, throw));
        let [low, high] = bounds(landings.chain([0.0]));
        Screen {
            line: Ray {
                origin: line.at((low + high) / 2.0),
                ..line
            },
            half_length: ((high - low) / 2.0 + BORDER).max(USUAL_SIZE * throw),
            slit: None,
        }
    }

    /// Points from its lit side to its back.
    pub fn normal(&self) -> DVec2 {
        self.line.direction.perp()
    }

    pub fn ends(&self) -> [DVec2; 2] {
        [-self.half_length, self.half_length].map(|along| self.line.at(along))
    }

    /// How far `ray` goes to land on it, if it does.
    pub fn distance(&self, ray: Ray) -> Option<f64> {
        let is_on_card = self.line.crossing(ray)?.abs() <= self.half_length;
        (ray.crossing(self.line)).filter(|&distance| is_on_card && distance > 1e-6)
    }
}
