//! Where the lamp, the glass and the screens stand in each set-up.

use super::conditions::{Conditions, MIDDLE_NM};
use super::screen::Screen;
use super::train::{LAMP_DISTANCE, LitPrism, Train};
use super::twin::Twin;
use crate::optics::body::{Body, Ray};
use crate::optics::source::{RED_NM, VIOLET_NM};
use crate::optics::{prism, rainbow};
use crate::scenes::prism::keys::Setup;
use glam::DVec2;
use std::f64::consts::FRAC_PI_2;

pub const DROP_RADIUS: f64 = 0.8;
/// From the glass to the screen: for one prism's fan, for the slit, and after further prisms.
const LONG_THROW: f64 = 2.45;
const SLIT_THROW: f64 = 1.6;
const SHORT_THROW: f64 = 1.1;
/// Between the two pairs of four prisms.
const PAIR_SPACING: f64 = 0.5;
/// A screen does not follow a colour that leaves more steeply than this, since little of it does.
const STEEPEST: f64 = 83f64.to_radians();
/// The crucial experiment's second prism is lit no more steeply than this.
const STEEPEST_SECOND: f64 = 69f64.to_radians();

pub struct Layout {
    /// The first is the one that `incidence` aims.
    pub trains: Vec<Train>,
    pub screens: Vec<Screen>,
    /// Between a prism and its twin, if there is one.
    pub gap: Option<f64>,
}

impl Layout {
    /// `roll` turns the whole of it, anticlockwise.
    pub fn new(conditions: &Conditions, roll: f64) -> Layout {
        let turn = conditions.turn + roll;
        let first = LitPrism::new(conditions.apex, conditions.incidence, turn);
        match conditions.setup {
            Setup::Prism => Layout {
                trains: vec![first.train()],
                screens: vec![spectrum_screen(&first, conditions, LONG_THROW, None)],
                gap: None,
            },
            Setup::TwoPrisms | Setup::FourPrisms => with_twins(&first, conditions),
            Setup::Crucial => crucial(&first, conditions),
            Setup::Raindrop | Setup::Sky => raindrop(conditions, turn),
        }
    }

    pub fn prisms(&self) -> impl Iterator<Item = [DVec2; 3]> {
        self.trains.iter().flat_map(Train::prisms)
    }
}

/// The direction in which the middle of one prism's spectrum leaves, in radians.
pub fn fan_heading(conditions: &Conditions) -> f64 {
    let first = LitPrism::new(conditions.apex, conditions.incidence, 0.0);
    let index = conditions.material.index(MIDDLE_NM);
    first.emerging(index, STEEPEST).direction.to_angle()
}

/// It has room for all of white's colours, so it holds still as the light changes.
fn spectrum_screen(prism: &LitPrism, at: &Conditions, throw: f64, slit: Option<Ray>) -> Screen {
    let [red, middle, violet] =
        [RED_NM, MIDDLE_NM, VIOLET_NM].map(|nm| prism.emerging(at.material.index(nm), STEEPEST));
    let screen = Screen::catching(middle, throw, &[red, violet, slit.unwrap_or(middle)]);
    Screen {
        slit: slit.and_then(|ray| screen.line.crossing(ray)),
        ..screen
    }
}

fn with_twins(first: &LitPrism, conditions: &Conditions) -> Layout {
    let twin = Twin::new(first, conditions);
    let mut prisms = vec![first.corners, twin.corners];
    let mut leaving = twin.leaving;
    let along = leaving.direction;
    let furthest = |prisms: &[[DVec2; 3]]| {
        let corners = prisms.as_flattened().iter();
        corners.fold(f64::NEG_INFINITY, |most, corner| {
            most.max(along.dot(*corner))
        })
    };
    if conditions.setup == Setup::FourPrisms {
        // Light retraces a mirror image of its path, so the colours come back to one beam.
        let mirror = furthest(&prisms) + PAIR_SPACING / 2.0;
        let reflect = |point: DVec2| point + 2.0 * (mirror - along.dot(point)) * along;
        for [left, top, right] in [twin.corners, first.corners] {
            prisms.push([right, top, left].map(reflect));
        }
        leaving.origin = reflect(first.ray.at(LAMP_DISTANCE));
    }
    let throw = SHORT_THROW.max(furthest(&prisms) - along.dot(leaving.origin) + PAIR_SPACING);
    // The colours leave side by side, within the twin's face.
    let sides = [-0.2, 0.2].map(|across| Ray {
        origin: leaving.origin + across * along.perp(),
        ..leaving
    });
    Layout {
        trains: vec![Train {
            bodies: prisms.into_iter().map(Body::Prism).collect(),
            ..first.train()
        }],
        screens: vec![Screen::catching(leaving, throw, &sides)],
        gap: Some(twin.gap),
    }
}

/// The slit and the second prism follow one colour, or the way it would go if it got out.
fn crucial(first: &LitPrism, conditions: &Conditions) -> Layout {
    let colour = first.emerging(conditions.index(), FRAC_PI_2);
    let card = spectrum_screen(first, conditions, SLIT_THROW, Some(colour));
    let from_slit = Ray {
        origin: card.line.at(card.slit.unwrap_or(0.0)),
        ..colour
    };

    // The second prism stands the other way up, near its minimum deviation.
    let index = conditions.material.index(MIDDLE_NM);
    let incidence = prism::symmetric_incidence(index, conditions.apex);
    let incidence = incidence.unwrap_or(FRAC_PI_2).min(STEEPEST_SECOND);
    let upright = LitPrism::new(conditions.apex, incidence, 0.0);
    let flip = |vector: DVec2| {
        let along = upright.ray.direction;
        (colour.direction).rotate(DVec2::new(along.dot(vector), -along.perp_dot(vector)))
    };
    let place = |point: DVec2| from_slit.origin + flip(point - upright.ray.origin);
    let [red, middle, violet] = [RED_NM, MIDDLE_NM, VIOLET_NM].map(|nm| {
        let ray = upright.emerging(conditions.material.index(nm), STEEPEST);
        Ray {
            origin: place(ray.origin),
            direction: flip(ray.direction),
        }
    });
    let [left, top, right] = upright.corners;
    let second = LitPrism {
        corners: [right, top, left].map(place),
        ray: from_slit,
    };
    Layout {
        trains: vec![first.train(), second.train()],
        screens: vec![card, Screen::catching(middle, SHORT_THROW, &[red, violet])],
        gap: None,
    }
}

/// Two rays of sunlight: the reader's, above the centre, and the secondary bow's, below it.
fn raindrop(conditions: &Conditions, heading: f64) -> Layout {
    let secondary = rainbow::bow_incidence(conditions.material.index(MIDDLE_NM), 2);
    Layout {
        trains: vec![
            sunbeam(heading, conditions.incidence.sin(), 1),
            sunbeam(heading, -secondary.sin(), 2),
        ],
        screens: Vec::new(),
        gap: None,
    }
}

/// A ray that passes `height` radii to the left of the drop's centre.
pub fn sunbeam(heading: f64, height: f64, reflections: u32) -> Train {
    let direction = DVec2::from_angle(heading);
    Train {
        ray: Ray {
            origin: direction.rotate(DVec2::new(-1.7, height) * DROP_RADIUS),
            direction,
        },
        bodies: vec![Body::Drop(DROP_RADIUS)],
        reflections,
    }
}
