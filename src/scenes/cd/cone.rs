//! The `cone` set-up: a diagram of the directions in which one point of the disc sends light.
//!
//! The point is the origin, with x along the radius, y along the track and z along the normal.

use super::board::{Board, curve};
use super::labels::{equals, not_the_sample, remark, signed};
use super::params::*;
use super::visible::{VISIBLE, ink_of};
use super::words::Word;
use super::{lab, passes};
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, Values};
use crate::optics::grating::orders;
use crate::optics::source::{RED_NM, VIOLET_NM};
use crate::scenes::interface::{Action, Ink, Lab, Mark, Offer, Reading, Scene};
use crate::text::{Text, number, quantity, symbol};
use glam::{DMat3, DVec2, DVec3, Vec2, dvec2, dvec3};
use std::f64::consts::{FRAC_PI_2, PI};

/// The diagram is seen from this far round from +x, and this far up, in radians.
const VIEW_AZIMUTH: f64 = -0.62;
const VIEW_ELEVATION: f64 = 0.42;
/// An eye this near the cone, in hₜ, is on it: about a small lamp's width.
const CONE_WIDTH: f64 = 0.02;
/// In nm, between the strokes that paint a spectrum.
const COLOUR_STEP: f64 = 5.0;

pub struct Cone {
    values: Values,
    board: Board,
    /// Its columns are the viewer's right, up and backward.
    view: DMat3,
    to_lamp: DVec3,
    to_eye: DVec3,
}

/// The unit vector that leans `skew` along the track, and `across` about it. Radians.
fn direction(across: f64, skew: f64) -> DVec3 {
    dvec3(
        across.sin() * skew.cos(),
        skew.sin(),
        across.cos() * skew.cos(),
    )
}

impl Cone {
    pub fn new(values: &Values, aspect: f32) -> Cone {
        let radians = |key| f64::to_radians(values.get(key));
        let level = DVec2::from_angle(VIEW_AZIMUTH);
        let backward = (level * VIEW_ELEVATION.cos()).extend(VIEW_ELEVATION.sin());
        let right = level.perp().extend(0.0);
        Cone {
            values: values.clone(),
            board: Board::new(dvec2(0.15, 0.56), dvec2(1.25, 0.98), aspect),
            view: DMat3::from_cols(right, backward.cross(right), backward),
            to_lamp: direction(-radians(INCIDENCE), -radians(LAMP_SKEW)),
            to_eye: direction(radians(DIRECTION), radians(EYE_SKEW)),
        }
    }

    fn half_vector(&self) -> DVec3 {
        self.to_lamp + self.to_eye
    }

    fn project(&self, point: DVec3) -> DVec2 {
        (self.view.transpose() * point).truncate()
    }

    fn place(&self, point: DVec3) -> Vec2 {
        self.board.to_picture(self.project(point))
    }

    fn path(&self, points: &[DVec3]) -> Vec<Vec2> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    /// A label at a point, moved by `nudge` in the drawing.
    fn label(&self, point: DVec3, nudge: DVec2, words: Text, ink: Ink) -> Mark {
        self.board.label(self.project(point) + nudge, words, ink)
    }

    fn on_rim(&self, across: f64) -> DVec3 {
        direction(across, self.values.get(LAMP_SKEW).to_radians())
    }

    /// Where round the rim each order of a wavelength leaves. The rim's radius shortens the pitch.
    fn orders_on_rim(&self, wavelength: f64) -> Vec<(i32, f64)> {
        let pitch = self.values.get(PITCH) * self.on_rim(0.0).z;
        orders(pitch, wavelength, self.values.get(INCIDENCE).to_radians())
    }

    fn tracks(&self) -> Vec<Mark> {
        let track = |index: i32| {
            let ends = [-0.8, 0.75].map(|along| dvec3(0.2 * f64::from(index), along, 0.0));
            Mark::Line(self.path(&ends), Ink::Faint)
        };
        let name = self.values.word(Word::Tracks);
        let mut marks =
            vec![self.label(dvec3(0.0, -0.8, 0.0), dvec2(-0.26, -0.08), name, Ink::Faint)];
        marks.extend((-2..=3).map(track));
        marks
    }

    fn cone(&self) -> Vec<Mark> {
        let rim = curve(48, &|share| {
            self.project(self.on_rim(PI * share - FRAC_PI_2))
        });
        let surface = [&[DVec2::ZERO], &rim[..], &[DVec2::ZERO]].concat();
        let mut marks = vec![
            Mark::Area(self.board.path(&surface), Ink::Faint),
            Mark::Line(self.board.path(&surface), Ink::Faint),
        ];
        for step in 0..=((RED_NM - VIOLET_NM) / COLOUR_STEP) as u32 {
            let wavelength = VIOLET_NM + COLOUR_STEP * f64::from(step);
            for (order, across) in self.orders_on_rim(wavelength) {
                let tip = self.on_rim(across);
                if order.abs() == 1 {
                    marks.push(Mark::Line(
                        self.path(&[tip * 0.82, tip]),
                        ink_of(wavelength),
                    ));
                } else if order.abs() == 2 {
                    marks.push(Mark::Line(
                        self.path(&[tip * 0.93, tip]),
                        ink_of(wavelength),
                    ));
                }
            }
        }
        let mirrored = self.on_rim(self.values.get(INCIDENCE).to_radians());
        marks.push(Mark::Line(
            self.path(&[mirrored * 0.82, mirrored]),
            Ink::Plain,
        ));
        for (order, across) in self
            .orders_on_rim(550.0)
            .into_iter()
            .filter(|it| it.0.abs() <= 1)
        {
            let tip = self.on_rim(across);
            let outward = self.project(tip.with_y(0.0)).normalize_or_zero();
            marks.push(self.label(tip, outward * 0.11, signed(order), Ink::Faint));
        }
        marks
    }

    fn vectors(&self) -> Vec<Mark> {
        let (h, origin) = (self.half_vector(), DVec3::ZERO);
        let (shadow, radial) = (h.with_z(0.0), DVec3::X * h.x);
        let mut marks = vec![
            Mark::Dashes(self.path(&[self.to_lamp, h, self.to_eye]), Ink::Faint),
            Mark::Dashes(self.path(&[h, shadow]), Ink::Plain),
        ];
        let vectors = [
            (origin, self.to_lamp, "L", Ink::Warm, dvec2(-0.08, 0.06)),
            (origin, h, "h", Ink::Plain, dvec2(-0.09, 0.02)),
            (origin, self.to_eye, "V", Ink::Accent, dvec2(0.0, -0.17)),
        ];
        for (from, to, name, ink, nudge) in vectors {
            marks.push(Mark::Ray(self.path(&[from, to]), ink));
            marks.push(self.label(to, nudge, symbol(name), ink));
        }
        marks.push(Mark::Ray(self.path(&[origin, radial]), Ink::Green));
        marks.push(self.label(radial, dvec2(0.1, -0.02), symbol("hᵣ"), Ink::Green));
        if h.y.abs() > CONE_WIDTH {
            let on_cone = self.on_rim(self.values.get(DIRECTION).to_radians());
            marks.extend([
                Mark::Ray(self.path(&[radial, shadow]), Ink::Rose),
                self.label(
                    (radial + shadow) / 2.0,
                    dvec2(0.03, -0.09),
                    symbol("hₜ"),
                    Ink::Rose,
                ),
                Mark::Line(self.path(&[on_cone, self.to_eye]), Ink::Rose),
            ]);
        }
        marks.push(Mark::Handle(self.place(self.to_eye)));
        marks
    }

    /// The lowest visible order that reaches the eye, and its wavelength.
    fn seen(&self) -> Option<(i32, f64)> {
        let path = self.values.get(PITCH) * self.half_vector().x;
        let order = (path.abs() / VISIBLE.end()).ceil().max(1.0).copysign(path);
        (VISIBLE.contains(&(path / order))).then_some((order as i32, path / order))
    }

    fn verdict(&self) -> (Text, Ink) {
        let h = self.half_vector();
        let word = |word| self.values.word(word);
        match self.seen() {
            _ if h.y.abs() > CONE_WIDTH => (word(Word::OffCone), Ink::Plain),
            _ if h.x.abs() <= CONE_WIDTH => (symbol("m = 0"), Ink::Plain),
            None => (word(Word::NothingSeen), Ink::Plain),
            Some((order, wavelength)) => {
                let parts = [quantity(wavelength, 0, "nm"), equals("m", signed(order))];
                (Text::join(&parts, " · "), ink_of(wavelength))
            }
        }
    }
}

impl Scene for Cone {
    fn description(&self) -> Text {
        self.values.word(Word::ConePicture)
    }

    fn controls(&self) -> Offer {
        let main = [SETUP.name, EYE_SKEW.name, DIRECTION.name];
        Offer {
            main: main.into(),
            more: vec![LAMP_SKEW.name, INCIDENCE.name, PITCH.name],
        }
    }

    fn draw(&self, _gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        passes::plane::draw_backdrop(frame)
    }

    fn is_diagram(&self) -> bool {
        true
    }

    fn readings(&self) -> Vec<Reading> {
        let h = self.half_vector();
        vec![
            Reading::number("across", symbol("hᵣ"), Some(h.x), 3, ""),
            Reading::number("along", symbol("hₜ"), Some(h.y), 3, ""),
            remark("verdict", self.verdict().0),
        ]
    }

    fn marks(&self, _probe: Option<Vec2>) -> Vec<Mark> {
        let (h, (verdict, ink)) = (self.half_vector(), self.verdict());
        let row = |y, words, ink| self.board.label(dvec2(1.0, y), words, ink);
        let mut marks = [self.tracks(), self.cone(), self.vectors()].concat();
        marks.extend([
            row(1.42, equals("hᵣ", number(h.x, 2)), Ink::Green),
            row(1.3, equals("hₜ", number(h.y, 2)), Ink::Rose),
            row(1.12, verdict, ink),
        ]);
        marks.extend(not_the_sample(&self.values));
        marks
    }

    fn actions(&self) -> Vec<Action> {
        vec![Action {
            label: self.values.word(Word::OntoTheCone),
            pins: vec![EYE_SKEW.pin(self.values.get(LAMP_SKEW))],
        }]
    }

    /// The eye moves over the near side of the unit sphere.
    fn drag(&self, _from: Vec2, to: Vec2) -> Vec<Pin> {
        let flat = self.board.to_drawing(to).clamp_length_max(1.0);
        let eye = self.view * flat.extend((1.0 - flat.length_squared()).max(0.0).sqrt());
        vec![
            DIRECTION.pin(eye.x.atan2(eye.z).to_degrees()),
            EYE_SKEW.pin(eye.y.atan2(eye.x.hypot(eye.z)).to_degrees()),
        ]
    }

    fn lab(&self) -> Option<Lab> {
        lab::without_ruler(&self.values)
    }
}
