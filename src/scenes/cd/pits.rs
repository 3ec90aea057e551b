//! The `pits` set-up: a zoom from the whole disc down to its tracks, with a scale.

use super::board::picture_from_clip;
use super::labels::{self, disc_title, equals, not_the_sample, offer};
use super::lit_disc::LitDisc;
use super::params::*;
use super::rig::Rig;
use super::words::Word;
use super::{lab, passes};
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, Values, through};
use crate::optics::source::Source;
use crate::scenes::interface::{Ink, Lab, Mark, Offer, Reading, Scene};
use crate::text::{Text, number, quantity, symbol};
use glam::{DVec2, Vec2, dvec2};

/// The point that the zoom closes in on, where a CD's first streak is green.
const FOCUS: DVec2 = dvec2(0.0, 42.0);
/// A microscope that can tell tracks apart gathers all their orders, so the colour gives way to
/// bare metal between these zooms.
const METAL_SHOWS: [(f64, f64); 2] = [(2.3, 0.0), (3.4, 1.0)];
/// Closer than this, the streak is one flat colour, and its triangles would only grow unwieldy.
const CLOSEST_STREAK: f64 = 100.0;
const NM_PER_MM: f64 = 1e6;

pub struct Pits {
    values: Values,
    disc: LitDisc,
    magnification: f64,
}

impl Pits {
    pub fn new(values: &Values, aspect: f32) -> Pits {
        let disc = LitDisc {
            rig: Rig::unlit(0.0, 250.0, aspect).with_lamps(2, 33.5, 90.0, 600.0),
            pitch: values.get(PITCH),
            lamp_sigma: 2f64.to_radians(),
            source: Source::White,
            layer: Layer::All,
        };
        Pits {
            values: values.clone(),
            disc,
            magnification: 10f64.powf(values.get(ZOOM)),
        }
    }

    /// Half of the picture's width and height on the disc.
    fn half_view_nm(&self) -> DVec2 {
        self.disc.rig.half_view * NM_PER_MM / self.magnification
    }

    /// The longest round length that fits in a fifth of the picture's width.
    fn scale_bar(&self) -> [Mark; 2] {
        let room = 0.4 * self.half_view_nm().x;
        let decade = 10f64.powf(room.log10().floor());
        let fits = [5.0, 2.0].into_iter().find(|step| step * decade <= room);
        let length = decade * fits.unwrap_or(1.0);
        let (left, right) = (-0.92, -0.92 + length / self.half_view_nm().x);
        let bar = [(left, -0.85), (left, -0.89), (right, -0.89), (right, -0.85)];
        let bar = bar.map(|(x, y)| picture_from_clip(dvec2(x, y)));
        let above = picture_from_clip(dvec2((left + right) / 2.0, -0.78));
        [
            Mark::Line(bar.into(), Ink::Plain),
            Mark::Label(above, length_in_words(length), Ink::Plain),
        ]
    }

    /// Two neighbouring tracks and the pitch between them, once there is room to show it.
    fn pitch_gauge(&self) -> Vec<Mark> {
        let gap = self.disc.pitch / self.half_view_nm().y;
        if !(0.04..0.8).contains(&gap) {
            return Vec::new();
        }
        let path = |ends: [(f64, f64); 2]| ends.map(|(x, y)| picture_from_clip(dvec2(x, y))).into();
        let label = equals("d", labels::pitch(&self.values));
        vec![
            Mark::Dashes(path([(0.1, 0.0), (0.55, 0.0)]), Ink::Warm),
            Mark::Dashes(path([(0.1, gap), (0.55, gap)]), Ink::Warm),
            Mark::Line(path([(0.55, 0.0), (0.55, gap)]), Ink::Warm),
            Mark::Label(picture_from_clip(dvec2(0.78, gap / 2.0)), label, Ink::Warm),
        ]
    }
}

fn length_in_words(nm: f64) -> Text {
    match nm {
        ..999.0 => quantity(nm, 0, "nm"),
        ..999e3 => quantity(nm / 1e3, 0, "µm"),
        _ => quantity(nm / NM_PER_MM, 0, "mm"),
    }
}

impl Scene for Pits {
    fn description(&self) -> Text {
        self.values.word(Word::PitsPicture)
    }

    fn controls(&self) -> Offer {
        offer(&[(SETUP.name, true), (ZOOM.name, true), (PITCH.name, true)])
    }

    fn draw(&self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        let metal = through(self.values.get(ZOOM), &METAL_SHOWS);
        if metal < 1.0 {
            let magnification = self.magnification.min(CLOSEST_STREAK);
            // The focus drifts to the middle of the picture as it grows.
            let centre = FOCUS * (1.0 - magnification.powi(-2));
            let clip = |point| self.disc.rig.clip((point - centre) * magnification);
            passes::disc::draw_lit(gpu, frame, &self.disc, &clip)?;
        }
        if metal > 0.0 {
            passes::disc::draw_pits(gpu, frame, self.half_view_nm() / self.disc.pitch, metal)?;
        }
        Ok(())
    }

    fn readings(&self) -> Vec<Reading> {
        let label = self.values.word(Word::Magnification);
        let width = 2.0 * self.half_view_nm().x;
        let shown = symbol("× {times}").with("times", number(self.magnification, 0));
        vec![
            Reading::number(
                "magnification",
                label.clone(),
                Some(self.magnification),
                0,
                "",
            )
            .shown_as(label, shown),
            Reading::words(
                "width",
                self.values.word(Word::ViewWidth),
                length_in_words(width),
            ),
        ]
    }

    fn marks(&self, _probe: Option<Vec2>) -> Vec<Mark> {
        let mut marks = vec![not_the_sample(&self.values).unwrap_or(disc_title(&self.values))];
        marks.extend(self.scale_bar());
        marks.extend(self.pitch_gauge());
        marks
    }

    /// A drag across the whole picture covers the whole zoom.
    fn drag(&self, from: Vec2, to: Vec2) -> Vec<Pin> {
        vec![ZOOM.pin(self.values.get(ZOOM) + 4.5 * f64::from(to.x - from.x))]
    }

    fn lab(&self) -> Option<Lab> {
        lab::without_ruler(&self.values)
    }
}
