//! The park, as the player sees it.

use super::moment::Moment;
use super::params::{Filter, SUN_SIZE, Show};
use super::words::Word;
use super::{controls, marks, passes, readout, slice};
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::Pin;
use crate::scenes::interface::{Action, Mark, Offer, Plot, Reading, Scene};
use crate::text::Text;
use glam::Vec2;

/// In ordinary frames: a traced one under a point sun, and what each degree of sun adds to a traced
/// frame and to a soft one.
const TRACED_COST: f32 = 6.0;
const TRACED_COST_PER_DEGREE: f32 = 4.0;
const SOFT_COST_PER_DEGREE: f32 = 0.25;

impl Scene for Moment {
    fn description(&self) -> Text {
        let shown = self.values.word(match self.show {
            Show::Picture => Word::AsPicture,
            Show::Depth => Word::AsDepth,
            Show::Mask | Show::Traced => Word::AsMask,
            Show::Error => Word::AsError,
        });
        Text::join(&[self.values.word(Word::Park), shown], " ")
    }

    fn controls(&self) -> Offer {
        controls::offer(self)
    }

    fn draw(&self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        passes::draw(gpu, self, frame)
    }

    fn cost(&self, draft: bool) -> f32 {
        let sun_degrees = self.values.get(SUN_SIZE) as f32;
        match (self.show, self.filter) {
            (Show::Traced | Show::Error, _) => TRACED_COST + TRACED_COST_PER_DEGREE * sun_degrees,
            (_, Filter::Soft) if !draft => (SOFT_COST_PER_DEGREE * sun_degrees).max(1.0),
            _ => 1.0,
        }
    }

    fn readings(&self) -> Vec<Reading> {
        readout::readings(self)
    }

    fn measure(&self, gpu: &Gpu) -> Result<Vec<Reading>, GlError> {
        let (label, error) = (
            self.values.word(Word::MapError),
            passes::measure_error(gpu, self)?,
        );
        Ok(vec![readout::hundredths(
            "error",
            label,
            Some(error),
            2,
            "%",
        )])
    }

    fn probe(&self, point: Vec2) -> Option<Vec<Reading>> {
        Some(readout::probe(self, point))
    }

    fn plots(&self, probe: Option<Vec2>) -> Vec<Plot> {
        vec![slice::plot(self, probe)]
    }

    fn marks(&self, probe: Option<Vec2>) -> Vec<Mark> {
        marks::marks(self, probe)
    }

    fn actions(&self) -> Vec<Action> {
        controls::actions(self)
    }

    fn drag(&self, from: Vec2, to: Vec2) -> Vec<Pin> {
        controls::drag(self, from, to)
    }
}
