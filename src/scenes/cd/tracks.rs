//! The `tracks` set-up: a diagram of the path difference between two neighbouring tracks.
//!
//! Lengths are in pitches, with x along the radius and y along the disc's normal.

use super::board::{Board, curve, from_normal};
use super::labels::{equals, not_the_sample, offer};
use super::params::*;
use super::visible::ink_of;
use super::words::Word;
use super::{lab, passes};
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, Values};
use crate::scenes::interface::{Ink, Lab, Mark, Offer, Reading, Scene};
use crate::text::{Text, number, quantity, symbol};
use glam::{DVec2, Vec2, dvec2};
use std::f64::consts::TAU;

const A: DVec2 = dvec2(-0.5, 0.0);
const B: DVec2 = dvec2(0.5, 0.0);
/// How far each ray is drawn beyond its wavefront.
const RAY_LENGTH: f64 = 0.8;
const WAVE_HEIGHT: f64 = 0.05;

pub struct Tracks {
    values: Values,
    board: Board,
    to_lamp: DVec2,
    to_eye: DVec2,
    /// In pitches.
    wavelength: f64,
}

impl Tracks {
    pub fn new(values: &Values, aspect: f32) -> Tracks {
        Tracks {
            values: values.clone(),
            board: Board::new(dvec2(0.0, 0.56), dvec2(1.3, 0.9), aspect),
            to_lamp: from_normal(-values.get(INCIDENCE).to_radians()),
            to_eye: from_normal(values.get(DIRECTION).to_radians()),
            wavelength: values.get(WAVELENGTH) / values.get(PITCH),
        }
    }

    /// h along the radius.
    fn across(&self) -> f64 {
        self.to_lamp.x + self.to_eye.x
    }

    fn path_in_waves(&self) -> f64 {
        self.across() / self.wavelength
    }

    fn handle(&self) -> DVec2 {
        B + self.to_eye * RAY_LENGTH
    }

    fn surface(&self) -> Vec<Mark> {
        let board = &self.board;
        let slab = [(-1.2, 0.0), (1.2, 0.0), (1.2, -0.06), (-1.2, -0.06)].map(DVec2::from);
        let below = |point: DVec2, depth| point - DVec2::Y * depth;
        let mut marks = vec![
            Mark::Area(board.path(&slab), Ink::Plain),
            Mark::Line(board.path(&slab[..2]), Ink::Faint),
            Mark::Ray(board.path(&[below(A, 0.25), below(B, 0.25)]), Ink::Plain),
            board.label(dvec2(0.0, -0.16), symbol("d"), Ink::Plain),
        ];
        for (track, name) in [(A, "A"), (B, "B")] {
            marks.push(Mark::Dot(board.to_picture(track), Ink::Plain));
            marks.push(board.label(below(track, 0.15), symbol(name), Ink::Plain));
        }
        marks
    }

    /// The wavefront that faces along `direction`, and the length that the further track adds.
    /// Its name stands `side` beyond that length.
    fn extra_length(&self, direction: DVec2, name: &'static str, side: f64, ink: Ink) -> Vec<Mark> {
        let board = &self.board;
        let (near, far) = if direction.x < 0.0 { (A, B) } else { (B, A) };
        let foot = far + direction * direction.x.abs();
        let outward = (foot - near).normalize_or(DVec2::Y);
        let label = (far + foot) / 2.0 + outward * side;
        vec![
            Mark::Area(board.path(&[near, far, foot]), ink),
            Mark::Dashes(board.path(&[near, foot]), ink),
            Mark::Ray(board.path(&[far, foot]), ink),
            board.label(label, symbol(name), ink),
        ]
    }

    /// One track's ray toward the eye. Beyond the wavefront it carries a wave, which lags by so
    /// many pitches.
    fn leaving(&self, track: DVec2, lag: f64, light: Ink) -> [Mark; 2] {
        let direction = self.to_eye;
        let to_front = (A.dot(direction).max(B.dot(direction))) - track.dot(direction);
        let front = track + direction * to_front;
        let wave = curve(160, &|share| {
            let along = share * RAY_LENGTH;
            let height = WAVE_HEIGHT * (TAU * (along + lag) / self.wavelength).sin();
            front + direction * along + direction.perp() * height
        });
        let axis = [track, front + direction * RAY_LENGTH];
        [
            Mark::Line(self.board.path(&axis), Ink::Faint),
            Mark::Line(self.board.path(&wave), light),
        ]
    }

    fn sum(&self) -> Text {
        symbol("Δ = d ({lamp} + {eye}) = {waves}")
            .with("lamp", number(self.to_lamp.x, 2))
            .with("eye", number(self.to_eye.x, 2))
            .with("waves", quantity(self.path_in_waves(), 2, "λ"))
    }
}

impl Scene for Tracks {
    fn description(&self) -> Text {
        self.values.word(Word::TracksPicture)
    }

    fn controls(&self) -> Offer {
        let names = [
            SETUP.name,
            DIRECTION.name,
            INCIDENCE.name,
            WAVELENGTH.name,
            PITCH.name,
        ];
        offer(&names.map(|name| (name, true)))
    }

    fn draw(&self, _gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        passes::plane::draw_backdrop(frame)
    }

    fn is_diagram(&self) -> bool {
        true
    }

    fn readings(&self) -> Vec<Reading> {
        let path = Some(self.path_in_waves());
        vec![
            Reading::number("across", symbol("hᵣ"), Some(self.across()), 3, ""),
            Reading::number("pathDifference", equals("Δ", symbol("d hᵣ")), path, 2, "λ"),
        ]
    }

    fn marks(&self, _probe: Option<Vec2>) -> Vec<Mark> {
        let (board, to_lamp, to_eye) = (&self.board, self.to_lamp, self.to_eye);
        let light = ink_of(self.values.get(WAVELENGTH));
        let mut marks = self.surface();
        for (track, lag) in [(A, self.across()), (B, 0.0)] {
            let arriving = [track + to_lamp * 1.15, track + to_lamp * 0.7];
            marks.push(Mark::Line(board.path(&[arriving[1], track]), light));
            marks.push(Mark::Ray(board.path(&arriving), light));
            marks.extend(self.leaving(track, lag, light));
        }
        marks.extend(self.extra_length(to_lamp, "d Lᵣ", -0.16, Ink::Warm));
        marks.extend(self.extra_length(to_eye, "d Vᵣ", 0.15, Ink::Accent));
        let beside_lamp = A + to_lamp + to_lamp.perp() * 0.24;
        marks.extend([
            board.label(beside_lamp, self.values.word(Word::Lamp), Ink::Warm),
            board.label(
                self.handle() + dvec2(0.05, 0.2),
                self.values.word(Word::Eye),
                Ink::Accent,
            ),
            board.label(dvec2(0.0, 1.35), self.sum(), Ink::Plain),
            Mark::Handle(board.to_picture(self.handle())),
        ]);
        marks.extend(not_the_sample(&self.values));
        marks
    }

    fn drag(&self, _from: Vec2, to: Vec2) -> Vec<Pin> {
        let offset = self.board.to_drawing(to) - B;
        vec![DIRECTION.pin(offset.x.atan2(offset.y).to_degrees())]
    }

    fn lab(&self) -> Option<Lab> {
        lab::without_ruler(&self.values)
    }
}
