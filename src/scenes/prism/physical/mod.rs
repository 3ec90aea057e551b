//! Real rays through real glass. An [`Experiment`] is plain data, which the other files read.

mod angles;
mod bounds;
mod conditions;
mod controls;
mod diagram;
mod experiment;
mod framing;
mod lab;
mod layout;
mod marks;
mod plots;
mod readings;
mod render;
mod sample;
mod screen;
mod sketch;
pub mod sky;
mod train;
mod twin;

pub use experiment::Experiment;

use super::keys::*;
use super::words::Word;
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, SAMPLE, Values};
use crate::scenes::interface::{Action, Lab, Mark, Offer, Plot, Reading, Scene, SceneKind};
use crate::scenes::light::{self, SOURCE, WAVELENGTH};
use crate::text::Text;
use glam::Vec2;
use strum::VariantNames;

pub const KIND: SceneKind = SceneKind {
    name: "prism",
    needs: &[
        SETUP.need(),
        MATERIAL.need(),
        INCIDENCE.need(),
        APEX.need(),
        SOURCE.need(),
        WAVELENGTH.need(),
        BEAMS.need(),
        VIEW.need(),
        OVERLAY.need(),
        WAVEFRONTS.need(),
        TURN.need(),
        GAP.need(),
        RAYS.need(),
        SUN.need(),
        AZIMUTH.need(),
        ELEVATION.need(),
        SAMPLE.need(),
    ],
    words: Word::VARIANTS,
    shaders: &render::SHADERS,
    build: |values, aspect| Box::new(Experiment::new(values, aspect.into())),
    derive: Some(follow_the_strongest_line),
    answer_key: Some(lab::answer_key),
};

fn follow_the_strongest_line(values: &mut Values) {
    if let Some(wavelength_nm) = light::source(values).strongest_line() {
        values.animate(WAVELENGTH, wavelength_nm);
    }
}

impl Scene for Experiment {
    fn description(&self) -> Text {
        self.word(match self.conditions.setup {
            Setup::Prism => Word::ShowsPrism,
            Setup::TwoPrisms => Word::ShowsTwoPrisms,
            Setup::FourPrisms => Word::ShowsFourPrisms,
            Setup::Crucial => Word::ShowsCrucial,
            Setup::Raindrop => Word::ShowsRaindrop,
            Setup::Sky => Word::ShowsSky,
        })
    }

    fn controls(&self) -> Offer {
        controls::controls(self)
    }

    fn draw(&self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        render::draw(self, gpu, frame)
    }

    fn cost(&self, _draft: bool) -> f32 {
        // Glass is the costly part, and a close-up is mostly glass.
        if self.conditions.view == View::CloseUp {
            2.5
        } else {
            1.0
        }
    }

    fn readings(&self) -> Vec<Reading> {
        readings::readings(self)
    }

    fn plots(&self, _probe: Option<Vec2>) -> Vec<Plot> {
        plots::plots(self)
    }

    fn marks(&self, _probe: Option<Vec2>) -> Vec<Mark> {
        match self.conditions.setup {
            Setup::Sky => sky::marks(self),
            _ => marks::marks(self),
        }
    }

    fn is_diagram(&self) -> bool {
        self.conditions.is_diagram()
    }

    fn actions(&self) -> Vec<Action> {
        controls::actions(self)
    }

    fn drag(&self, from: Vec2, to: Vec2) -> Vec<Pin> {
        match self.conditions.setup {
            Setup::Sky => Vec::new(),
            _ => marks::drag(self, from, to),
        }
    }

    fn lab(&self) -> Option<Lab> {
        lab::lab(self)
    }
}
