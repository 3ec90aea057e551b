//! The source lecture's prism, picture for picture. `bench/plain-prism.frag` is its plain form.

mod moment;
mod passes;
mod slice;

use super::keys::{AIM, LAYER, Layer};
use super::words::Word;
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, Values};
use crate::scenes::interface::{Ink, Mark, Offer, Scene, SceneKind};
use crate::text::Text;
use glam::{Vec2, vec2};
use moment::Moment;
use slice::Slice;
use strum::VariantNames;

pub const KIND: SceneKind = SceneKind {
    name: "prism-original",
    needs: &[LAYER.need(), AIM.need()],
    words: Word::VARIANTS,
    shaders: &passes::SHADERS,
    build: |values, aspect| {
        Box::new(Original {
            values: values.clone(),
            moment: Moment::new(values.time, values.get(LAYER), aspect.into()),
            slice: Slice::new(values.get(AIM), aspect),
        })
    },
    derive: None,
    answer_key: None,
};

/// Marching every pixel four times costs about this many ordinary frames.
const FULL_MARCH_COST: f32 = 12.0;

struct Original {
    values: Values,
    moment: Moment,
    slice: Slice,
}

impl Scene for Original {
    fn description(&self) -> Text {
        let layer = self.values.chosen_label(LAYER.name);
        match layer.filter(|_| self.moment.layer != Layer::All) {
            Some(layer) => self.values.word(Word::ShowsLayer).with("layer", layer),
            None => self.values.word(Word::ShowsOriginal),
        }
    }

    fn controls(&self) -> Offer {
        let mut offer = Offer::default();
        offer.main.push(LAYER.name);
        if self.moment.layer == Layer::Distance {
            offer.main.push(AIM.name);
        }
        offer
    }

    fn draw(&self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        match self.moment.layer {
            Layer::Distance => passes::draw_slice(&self.slice, gpu, frame),
            _ => passes::draw(&self.moment, gpu, frame),
        }
    }

    fn cost(&self, _draft: bool) -> f32 {
        match self.moment.layer {
            Layer::Glass => FULL_MARCH_COST,
            Layer::Distance => FULL_MARCH_COST / 3.0,
            _ => 1.0,
        }
    }

    fn marks(&self, _probe: Option<Vec2>) -> Vec<Mark> {
        let label = |at, word| Mark::Label(at, self.values.word(word), Ink::Plain);
        match self.moment.layer {
            Layer::Distance => vec![
                label(self.slice.on_picture(Slice::INSIDE), Word::Inside),
                label(self.slice.on_picture(Slice::OUTSIDE), Word::Outside),
                Mark::Handle(self.slice.on_picture(self.slice.grip())),
            ],
            Layer::Tone => vec![
                Mark::Dashes(vec![vec2(0.5, 0.0), vec2(0.5, 1.0)], Ink::Faint),
                label(vec2(0.25, 0.92), Word::RawLight),
                label(vec2(0.75, 0.92), Word::FinishedPixel),
            ],
            _ => Vec::new(),
        }
    }

    fn drag(&self, from: Vec2, to: Vec2) -> Vec<Pin> {
        let aim = self.values.get(AIM) + self.slice.aim_at(to) - self.slice.aim_at(from);
        Vec::from_iter((self.moment.layer == Layer::Distance).then(|| AIM.pin(aim)))
    }
}
