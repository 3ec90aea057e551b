//! Draws marks in the plane of the beams.

use super::experiment::Experiment;
use crate::scenes::interface::{Ink, Mark};
use crate::text::Text;
use glam::{DVec2, Vec2};

const ARC_STEPS: u32 = 20;

pub struct Sketch<'a> {
    pub experiment: &'a Experiment,
    pub marks: Vec<Mark>,
}

/// The angle at `corner` between two directions.
pub struct Angle {
    pub corner: DVec2,
    pub arms: [DVec2; 2],
    pub radius: f64,
    pub ink: Ink,
}

impl Angle {
    /// The point at `radius` from the corner, a `share` of the way from one arm to the other.
    pub fn at(&self, share: f64, radius: f64) -> DVec2 {
        let [from, to] = self.arms;
        self.corner + radius * DVec2::from_angle(share * from.angle_to(to)).rotate(from)
    }
}

impl Sketch<'_> {
    /// `mark` is one of the variants that take points and an ink.
    pub fn add(&mut self, mark: fn(Vec<Vec2>, Ink) -> Mark, points: &[DVec2], ink: Ink) {
        let points = points
            .iter()
            .map(|&point| self.experiment.on_picture(point));
        self.marks.push(mark(points.collect(), ink));
    }

    pub fn label(&mut self, at: DVec2, words: Text, ink: Ink) {
        (self.marks).push(Mark::Label(self.experiment.on_picture(at), words, ink));
    }

    /// Its arc and, in a diagram, its shaded sector.
    pub fn angle(&mut self, angle: &Angle) {
        let shares = (0..=ARC_STEPS).map(|step| f64::from(step) / f64::from(ARC_STEPS));
        let mut points = Vec::from_iter(shares.map(|share| angle.at(share, angle.radius)));
        self.add(Mark::Line, &points, angle.ink);
        if self.experiment.conditions.is_diagram() && angle.ink != Ink::Accent {
            points.push(angle.corner);
            self.add(Mark::Area, &points, angle.ink);
        }
    }
}
