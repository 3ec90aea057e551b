//! A student's notes on one sample: the trials that they recorded, and their result.

use crate::lesson::{Input, Kind, Param, Range, Scale, Value};
use crate::scenes::interface::{Lab, Measurement};
use crate::text::{Text, fixed, read_number};

pub const MOST_TRIALS: usize = 200;

#[derive(Default)]
pub struct Notebook {
    /// As it is stored: a line for each trial, such as `incidence=45.0 deviation=38.62`.
    pub trials: String,
    pub answer: String,
    /// Until the answer or the settings change.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong,
    NotANumber,
}

impl Notebook {
    pub fn is_full(&self) -> bool {
        self.trials.lines().count() >= MOST_TRIALS
    }

    /// Keeps no more digits than the instruments show.
    pub fn record(&mut self, trial: &[Measurement]) {
        let written = |column: &Measurement| {
            let value = fixed(column.value?, column.decimals);
            Some(format!("{}={value}", column.key))
        };
        if !self.is_full() {
            self.trials += &Vec::from_iter(trial.iter().filter_map(written)).join(" ");
            self.trials += "\n";
        }
    }

    pub fn forget(&mut self, index: usize) {
        let lines = self.trials.split_inclusive('\n').enumerate();
        let kept = lines.filter(|&(other, _)| other != index);
        self.trials = kept.map(|(_, line)| line).collect();
    }

    /// For each trial, its value in each of the columns.
    pub fn rows(&self, columns: &[Measurement]) -> Vec<Vec<Option<f64>>> {
        let cell = |line: &str, column: &Measurement| {
            let mut cells = line.split(' ').filter_map(|cell| cell.split_once('='));
            read_number(cells.find(|&(key, _)| key == column.key)?.1)
        };
        let row = |line| columns.iter().map(|column| cell(line, column)).collect();
        self.trials.lines().map(row).collect()
    }
}

/// Takes a result as people type numbers: with a comma, a thousands separator or its unit.
pub fn judge(lab: &Lab, result: Input) -> Verdict {
    // Only one reading of `1,600` can lie within this range, which settles what it means.
    let answer = lab.answer.value.unwrap_or(1.0);
    let plausible = Range {
        min: answer / 30.0,
        max: answer * 30.0,
        step: 1.0,
        unit: lab.answer.unit.into(),
        scale: Scale::Even,
    };
    let kind = Kind::Number(plausible);
    let param = Param::new("", Text::default(), kind, Value::Number(answer));
    match param.parse(result) {
        Ok(Some(Value::Number(result))) if lab.accepts(result) => Verdict::Right,
        Ok(Some(_)) => Verdict::Wrong,
        _ if read_number(&result.to_string()).is_some() => Verdict::Wrong,
        _ => Verdict::NotANumber,
    }
}
