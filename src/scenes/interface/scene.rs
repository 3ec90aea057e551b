//! One moment of a model.

use super::lab::Lab;
use super::mark::Mark;
use super::plot::Plot;
use super::reading::Reading;
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::Pin;
use crate::text::Text;
use glam::Vec2;

/// The names of the parameters that have an effect now, most useful first.
#[derive(Clone, Debug, Default)]
pub struct Offer {
    /// Always in view: [`Offer::MAIN_SLOTS`] at most.
    pub main: Vec<&'static str>,
    /// One step away.
    pub more: Vec<&'static str>,
}

impl Offer {
    /// A player keeps room for this many controls before it starts.
    pub const MAIN_SLOTS: usize = 3;

    pub fn all(&self) -> impl Iterator<Item = &'static str> {
        self.main.iter().chain(&self.more).copied()
    }
}

/// A button that pins some values, such as "Minimum deviation".
pub struct Action {
    pub label: Text,
    pub pins: Vec<Pin>,
}

/// Points run from 0 to 1, from the picture's top left.
pub trait Scene {
    /// What a screen reader says of the picture.
    fn description(&self) -> Text;

    fn controls(&self) -> Offer;

    /// Writes every pixel of `frame.screen`, with an alpha of 1.
    fn draw(&self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError>;

    /// Roughly how many ordinary frames one of these costs. The player draws a costly frame
    /// smaller in motion, and in bands at rest, so that the page never freezes.
    fn cost(&self, _draft: bool) -> f32 {
        1.0
    }

    fn readings(&self) -> Vec<Reading> {
        Vec::new()
    }

    /// Readings that take a drawing of their own. Runs once the controls rest.
    fn measure(&self, _gpu: &Gpu) -> Result<Vec<Reading>, GlError> {
        Ok(Vec::new())
    }

    /// Where the probe goes when the reader points at `point`: there, or a feature nearby.
    fn snap(&self, point: Vec2) -> Vec2 {
        point
    }

    /// The readings of one point, not yet snapped; `None` if this scene has no probe.
    fn probe(&self, _point: Vec2) -> Option<Vec<Reading>> {
        None
    }

    /// Called only while a plot is in view.
    fn plots(&self, _probe: Option<Vec2>) -> Vec<Plot> {
        Vec::new()
    }

    /// Lines and labels over the picture.
    fn marks(&self, _probe: Option<Vec2>) -> Vec<Mark> {
        Vec::new()
    }

    /// Whether its marks are the whole picture, so that it can print on white.
    fn is_diagram(&self) -> bool {
        false
    }

    fn actions(&self) -> Vec<Action> {
        Vec::new()
    }

    /// The pins for a drag that began on this scene at `from`. The player keeps them in range.
    fn drag(&self, _from: Vec2, _to: Vec2) -> Vec<Pin> {
        Vec::new()
    }

    /// `None` unless a sample is chosen.
    fn lab(&self) -> Option<Lab> {
        None
    }
}
