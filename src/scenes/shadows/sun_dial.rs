//! A small plan of the sky in a corner of the picture, on which the reader drags the sun. Its centre
//! is overhead, its rim is the horizon, and the camera looks up it.

use super::moment::Moment;
use super::params::{INSET, ORBIT, SUN_AZIMUTH, SUN_ELEVATION, View};
use super::sun::BEARING_OF_Z;
use super::words::Word;
use crate::lesson::Pin;
use crate::scenes::interface::{Ink, Mark};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// As shares of the picture's shorter side.
const RADIUS: f32 = 0.075;
const MARGIN: f32 = 0.035;
const RIM_POINTS: u8 = 32;

pub struct SunDial<'a> {
    moment: &'a Moment,
    centre: Vec2,
    radius: Vec2,
    /// The compass bearing of its lowest point.
    bottom: f32,
}

impl<'a> SunDial<'a> {
    /// It comes and goes with the inset. In the other views, a drag anywhere moves the sun.
    pub fn of(moment: &'a Moment) -> Option<SunDial<'a>> {
        let is_orbiting = matches!(moment.view, View::Longshot | View::Overview);
        (is_orbiting && moment.values.get(INSET)).then(|| SunDial {
            moment,
            centre: Vec2::Y + vec2(1.0, -1.0) * (RADIUS + MARGIN) * moment.square(),
            radius: RADIUS * moment.square(),
            bottom: BEARING_OF_Z - moment.values.get(ORBIT) as f32,
        })
    }

    fn sun(&self) -> Vec2 {
        let [elevation, azimuth] =
            [SUN_ELEVATION, SUN_AZIMUTH].map(|key| self.moment.values.get(key) as f32);
        let direction = Vec2::from_angle((azimuth - self.bottom).to_radians()).perp();
        self.centre + direction * (1.0 - elevation / 90.0) * self.radius
    }

    pub fn marks(&self) -> Vec<Mark> {
        let on_rim = |step| Vec2::from_angle(TAU * f32::from(step) / f32::from(RIM_POINTS));
        let rim =
            Vec::from_iter((0..=RIM_POINTS).map(|step| self.centre + on_rim(step) * self.radius));
        // The name keeps to the half of the dial that the sun is not in.
        let away = Vec2::Y * 0.45 * self.radius * (self.centre.y - self.sun().y).signum();
        vec![
            Mark::Backing(rim),
            Mark::Line(vec![self.centre, self.sun()], Ink::Warm),
            Mark::Dot(self.sun(), Ink::Warm),
            Mark::Handle(self.sun()),
            Mark::Label(
                self.centre + away,
                self.moment.values.word(Word::Sun),
                Ink::Warm,
            ),
        ]
    }

    /// `None` if the drag began elsewhere.
    pub fn drag(&self, from: Vec2, to: Vec2) -> Option<Vec<Pin>> {
        let is_on_dial = ((from - self.centre) / self.radius).length() < 1.0 + MARGIN / RADIUS;
        let offset = (to - self.centre) / self.radius;
        let azimuth = self.bottom + Vec2::Y.angle_to(offset.normalize_or(Vec2::Y)).to_degrees();
        is_on_dial.then(|| {
            vec![
                SUN_AZIMUTH.pin(azimuth.round().rem_euclid(360.0).into()),
                SUN_ELEVATION.pin((90.0 * (1.0 - offset.length())).round().into()),
            ]
        })
    }
}
