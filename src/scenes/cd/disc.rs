//! The `disc` set-up: the whole disc under one to three lamps.

use super::board::circle;
use super::labels::{offer, remark};
use super::lit_disc::LitDisc;
use super::params::*;
use super::probe::Probe;
use super::rig::{DATA, Rig};
use super::words::Word;
use super::{dial, lab, passes};
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, Values};
use crate::scenes::interface::{Datum, Ink, Lab, Mark, Offer, Plot, Reading, Scene};
use crate::scenes::light;
use crate::text::{Text, symbol};
use glam::{DVec2, Vec2, vec2};

/// Until the reader points at the tracks, the plot follows the first lamp's streak at this radius.
const PLOTTED_RADIUS: f64 = 42.0;
/// Clear of the finger that points.
const LABEL_OFFSET: Vec2 = vec2(0.0, -0.09);

pub struct Disc {
    values: Values,
    disc: LitDisc,
}

impl Disc {
    pub fn new(values: &Values, aspect: f32) -> Disc {
        let layer = values.get(LAYER);
        let rig = match layer {
            Layer::Axes | Layer::Mirror => {
                Rig::unlit(values.get(TILT), values.get(DISTANCE), aspect)
            }
            _ => Rig::new(values, values.get(LAMPS), aspect),
        };
        let disc = LitDisc {
            rig,
            pitch: lab::pitch(values),
            lamp_sigma: values.get(LAMP_SIZE).to_radians(),
            source: light::source(values),
            layer,
        };
        let values = values.clone();
        Disc { values, disc }
    }

    /// A lone layer is not light that reaches an eye, and a sample's colours would give it away.
    fn has_probe(&self) -> bool {
        self.disc.layer == Layer::All && !lab::has_sample(&self.values)
    }

    fn on_tracks(&self, picture: Vec2) -> Option<DVec2> {
        let point = self.disc.rig.to_disc(picture)?;
        DATA.contains(&point.length()).then_some(point)
    }

    fn probe_at(&self, point: DVec2) -> Probe<'_> {
        Probe::new(&self.values, &self.disc, point)
    }

    /// The middle of the first lamp's streak, on the lamp's side of the disc.
    fn plotted_point(&self) -> DVec2 {
        let miss = |point: &DVec2| {
            let streak = self.disc.streak(self.disc.rig.lamps[0], *point);
            streak.off_cone.abs() + f64::from(streak.across < 0.0)
        };
        let track = circle(720, PLOTTED_RADIUS).into_iter();
        let nearest = track.min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.unwrap_or_default()
    }
}

impl Scene for Disc {
    fn description(&self) -> Text {
        self.values.word(Word::DiscPicture)
    }

    fn controls(&self) -> Offer {
        let is_lit = !self.disc.rig.lamps.is_empty();
        let has_colour = self.disc.layer.shows(Layer::Colour);
        offer(&[
            (SETUP.name, true),
            (PITCH.name, has_colour),
            (LAMPS.name, is_lit),
            (SOURCE.name, has_colour),
            (
                WAVELENGTH.name,
                has_colour && self.values.get(SOURCE) == Light::Laser,
            ),
            (LAMP_SIZE.name, is_lit),
            (TILT.name, true),
            (LAMP_ANGLE.name, is_lit),
            (
                LAMP_AZIMUTH.name,
                is_lit && self.values.get(LAMP_ANGLE) > 0.0,
            ),
            (LAMP_DISTANCE.name, is_lit),
            (DISTANCE.name, true),
            (LAYER.name, true),
        ])
    }

    fn draw(&self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        passes::disc::draw_lit(gpu, frame, &self.disc, &|point| self.disc.rig.clip(point))
    }

    fn readings(&self) -> Vec<Reading> {
        if lab::has_sample(&self.values) {
            return vec![remark("advice", self.values.word(Word::UseTheLaser))];
        }
        let (label, tracks) = (self.values.word(Word::TracksPerMm), 1e6 / self.disc.pitch);
        vec![Reading::number("tracksPerMm", label, Some(tracks), 0, "")]
    }

    fn probe(&self, point: Vec2) -> Option<Vec<Reading>> {
        self.has_probe().then(|| match self.on_tracks(point) {
            Some(point) => self.probe_at(point).readings(),
            None => {
                let none = Reading::data("orders", Datum::Table(Vec::new()));
                vec![none.shown_as(symbol(""), self.values.word(Word::NoTracks))]
            }
        })
    }

    fn plots(&self, probe: Option<Vec2>) -> Vec<Plot> {
        if !self.has_probe() {
            return Vec::new();
        }
        let point = probe.and_then(|point| self.on_tracks(point));
        vec![(self.probe_at(point.unwrap_or_else(|| self.plotted_point()))).spectrum()]
    }

    fn marks(&self, probe: Option<Vec2>) -> Vec<Mark> {
        let rig = &self.disc.rig;
        let mut marks = dial::marks(&self.values, rig);
        let point = probe.filter(|_| self.has_probe());
        if let Some(point) = point.and_then(|point| self.on_tracks(point)) {
            marks.push(Mark::Dashes(
                rig.path(&circle(96, point.length())),
                Ink::Faint,
            ));
            let place = rig.to_picture(point) + LABEL_OFFSET;
            let label = self.probe_at(point).label();
            marks.extend(label.map(|words| Mark::Label(place, words, Ink::Plain)));
        }
        marks
    }

    fn drag(&self, from: Vec2, to: Vec2) -> Vec<Pin> {
        dial::drag(&self.values, &self.disc.rig, from, to)
    }

    fn lab(&self) -> Option<Lab> {
        lab::without_ruler(&self.values)
    }
}
