//! The lamps are out of the picture, so a dial shows them and the eye from above. Its middle is
//! straight over the disc, and its edge is the horizon.

use super::board::{circle, clip_from_picture, curve, picture_from_clip};
use super::labels::disc_title;
use super::params::{LAMP_ANGLE, LAMP_AZIMUTH, LAYER, Layer, TILT};
use super::rig::{HALF_VIEW, Rig};
use super::words::Word;
use crate::lesson::{Pin, Values};
use crate::scenes::interface::{Ink, Mark};
use crate::text::symbol;
use glam::{DVec2, DVec3, Vec2, dvec2};
use std::f64::consts::TAU;

/// Degrees of tilt for each millimetre of a drag.
const TILT_PER_MM: f64 = 0.7;

struct Dial {
    /// In the rig's millimetres.
    centre: DVec2,
    radius: f64,
    half_view: DVec2,
}

impl Dial {
    /// In the bottom right corner, as large as the room beside the disc allows.
    fn new(rig: &Rig) -> Dial {
        let room = rig.half_view.max_element() - HALF_VIEW;
        let radius = (11.5 + 0.2 * room).min(21.0);
        Dial {
            centre: (rig.half_view - 1.2 * radius) * dvec2(1.0, -1.0),
            radius,
            half_view: rig.half_view,
        }
    }

    fn to_picture(&self, point: DVec2) -> Vec2 {
        picture_from_clip((self.centre + point * self.radius) / self.half_view)
    }

    fn to_dial(&self, picture: Vec2) -> DVec2 {
        (clip_from_picture(picture) * self.half_view - self.centre) / self.radius
    }

    fn path(&self, centre: DVec2, offsets: &[DVec2]) -> Vec<Vec2> {
        let place = |&offset: &DVec2| self.to_picture(centre + offset);
        offsets.iter().map(place).collect()
    }

    fn face(&self) -> Vec<Mark> {
        let ring = |radius| self.path(DVec2::ZERO, &circle(48, radius));
        vec![
            Mark::Line(ring(1.0), Ink::Faint),
            Mark::Area(ring(0.2), Ink::Plain),
            Mark::Line(ring(0.2), Ink::Faint),
            Mark::Line(ring(0.05), Ink::Faint),
        ]
    }

    fn lamp(&self, at: DVec2) -> Vec<Mark> {
        let ray = |&out: &DVec2| Mark::Line(self.path(at, &[out * 0.1, out * 0.17]), Ink::Warm);
        let mut marks: Vec<Mark> = circle(8, 1.0)[1..].iter().map(ray).collect();
        marks.push(Mark::Dot(self.to_picture(at), Ink::Warm));
        marks
    }

    fn eye(&self, at: DVec2) -> [Mark; 2] {
        let almond = curve(24, &|turns| {
            let (sine, cosine) = (TAU * turns).sin_cos();
            dvec2(0.22 * cosine, 0.12 * sine * sine.abs())
        });
        [
            Mark::Line(self.path(at, &almond), Ink::Accent),
            Mark::Dot(self.to_picture(at), Ink::Accent),
        ]
    }
}

fn from_above(place: DVec3) -> DVec2 {
    place.normalize().truncate()
}

/// All that both models draw over the disc: its name, the dial and, if asked for, its axes.
pub fn marks(values: &Values, rig: &Rig) -> Vec<Mark> {
    let mut marks = vec![disc_title(values)];
    if values.get(LAYER) == Layer::Axes {
        marks.extend(axes(rig));
    }
    let (dial, eye) = (Dial::new(rig), from_above(rig.eye));
    let Some(&first) = rig.lamps.first() else {
        return marks;
    };
    marks.extend(dial.face());
    marks.extend(dial.eye(eye));
    for &other in &rig.lamps[1..] {
        marks.push(Mark::Dot(dial.to_picture(from_above(other)), Ink::Warm));
    }
    let lamp = from_above(first);
    marks.extend(dial.lamp(lamp));
    let lamp_label = dvec2(0.35 * lamp.x, 1.42);
    let has_room_below = eye.y > -0.45;
    let eye_label = match has_room_below {
        true => dvec2(0.0, -0.76),
        false => eye.with_x(-0.58),
    };
    marks.extend([
        Mark::Dashes(dial.path(DVec2::ZERO, &[DVec2::ZERO, lamp]), Ink::Warm),
        Mark::Label(
            dial.to_picture(lamp_label),
            values.word(Word::Lamp),
            Ink::Warm,
        ),
        Mark::Label(
            dial.to_picture(eye_label),
            values.word(Word::Eye),
            Ink::Accent,
        ),
        Mark::Handle(dial.to_picture(lamp)),
    ]);
    marks
}

/// The radial direction and the tangent, at places round one track.
fn axes(rig: &Rig) -> Vec<Mark> {
    const RADIUS: f64 = 37.0;
    const LENGTH: f64 = 15.0;
    let mut marks = vec![Mark::Dashes(rig.path(&circle(96, RADIUS)), Ink::Plain)];
    for (index, &radial) in circle(8, 1.0)[1..].iter().enumerate() {
        let foot = radial * RADIUS;
        for (axis, name, ink) in [(radial, "r", Ink::Green), (radial.perp(), "t", Ink::Rose)] {
            marks.push(Mark::Ray(rig.path(&[foot, foot + axis * LENGTH]), ink));
            if index % 2 == 0 {
                let beyond = rig.to_picture(foot + axis * (LENGTH + 3.5));
                marks.push(Mark::Label(beyond, symbol(name), ink));
            }
        }
    }
    marks
}

/// On the dial a drag carries the lamp. Elsewhere it tilts the disc, or swings the lamp round it.
pub fn drag(values: &Values, rig: &Rig, from: Vec2, to: Vec2) -> Vec<Pin> {
    let dial = Dial::new(rig);
    let (from, to) = (dial.to_dial(from), dial.to_dial(to));
    let moved = (to - from) * dial.radius;
    let tilt = TILT.pin(values.get(TILT) + TILT_PER_MM * moved.y);
    let azimuth = |degrees: f64| LAMP_AZIMUTH.pin(degrees.rem_euclid(360.0));
    if rig.lamps.is_empty() {
        vec![tilt]
    } else if from.length() < 1.3 {
        let angle = to.length().min(1.0).asin().to_degrees();
        vec![LAMP_ANGLE.pin(angle), azimuth(to.to_angle().to_degrees())]
    } else {
        vec![tilt, azimuth(values.get(LAMP_AZIMUTH) - moved.x)]
    }
}
