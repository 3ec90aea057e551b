//! A lab, where a student measures an unknown.

use crate::text::Text;

pub struct Lab {
    /// What to do, in a sentence.
    pub task: Text,
    /// What the instruments show now: one row of the student's table. Its columns are the same
    /// in every state.
    pub trial: Vec<Measurement>,
    /// The quantity to find. The player shows its label and unit, and never its value.
    pub answer: Measurement,
    /// How far from the answer a result may lie, in its unit.
    pub tolerance: f64,
}

#[derive(Clone, Debug)]
pub struct Measurement {
    /// Names its column in a stored table, so it must not change.
    pub key: &'static str,
    pub label: Text,
    pub unit: &'static str,
    /// `None` where the instrument shows nothing.
    pub value: Option<f64>,
    pub decimals: usize,
}

impl Lab {
    pub fn accepts(&self, result: f64) -> bool {
        let is_near = |answer: f64| (result - answer).abs() <= self.tolerance;
        self.answer.value.is_some_and(is_near)
    }
}
