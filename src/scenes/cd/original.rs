//! The `original` model: the classic shader, on the same rig as the physical disc.

use super::labels::offer;
use super::params::*;
use super::rig::Rig;
use super::words::Word;
use super::{dial, lab, passes};
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, Values};
use crate::scenes::interface::{Lab, Mark, Offer, Scene};
use crate::text::Text;
use glam::Vec2;

pub struct Original {
    values: Values,
    rig: Rig,
}

impl Original {
    pub fn new(values: &Values, aspect: f32) -> Original {
        Original {
            values: values.clone(),
            rig: Rig::new(values, 1, aspect),
        }
    }
}

impl Scene for Original {
    fn description(&self) -> Text {
        self.values.word(Word::OriginalPicture)
    }

    fn controls(&self) -> Offer {
        let layer = self.values.get(LAYER);
        offer(&[
            (PITCH.name, layer.shows(Layer::Colour)),
            (TILT.name, true),
            (LAMP_ANGLE.name, true),
            (LAMP_AZIMUTH.name, self.values.get(LAMP_ANGLE) > 0.0),
            (ROUGHNESS.name, layer.shows(Layer::Highlight)),
            (REFLECTANCE.name, layer.shows(Layer::Mirror)),
            (DISTANCE.name, true),
            (LAMP_DISTANCE.name, true),
            (LAYER.name, true),
        ])
    }

    fn draw(&self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        passes::disc::draw_original(gpu, frame, &self.rig, &self.values)
    }

    fn marks(&self, _probe: Option<Vec2>) -> Vec<Mark> {
        dial::marks(&self.values, &self.rig)
    }

    fn drag(&self, from: Vec2, to: Vec2) -> Vec<Pin> {
        dial::drag(&self.values, &self.rig, from, to)
    }

    fn lab(&self) -> Option<Lab> {
        lab::without_ruler(&self.values)
    }
}
