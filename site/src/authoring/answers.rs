//! The answers to a lesson's lab, for the lecturer.

use crate::content::figure::with_query;
use crate::fault::{Faults, Place};
use crate::files::Files;
use crate::manifest;
use luz::lesson::{SAMPLE, Settings};
use luz::scenes::{self, interface::Measurement};
use luz::text::rounded;
use serde::Serialize;

#[derive(Serialize)]
pub struct AnswerKey {
    /// `sample`, and then the key of each measurement.
    pub columns: Vec<&'static str>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Cell {
    Number(f64),
    Words(&'static str),
}

/// `query` sets whatever else the answer depends on, such as the wavelength.
pub fn answer_key(
    files: Files,
    id: &str,
    samples: &[u32],
    query: &str,
) -> Result<AnswerKey, Faults> {
    let lesson = manifest::load(files, id)?;
    let fault =
        |message: String| Faults(vec![Place::start_of(&manifest::path_of(id)).fault(message)]);
    let settings = with_query(Settings::new(lesson), query).map_err(fault)?;
    let answers = scenes::kind_of(settings.model()).and_then(|kind| kind.answer_key);
    let answers = answers.ok_or_else(|| fault(format!("`{id}` has no lab")))?;
    let mut key = AnswerKey {
        columns: vec![SAMPLE.name],
        rows: Vec::new(),
    };
    for &sample in samples {
        let chosen = with_query(settings.clone(), &format!("{}={sample}", SAMPLE.name));
        let measurements = answers(&chosen.map_err(fault)?.values());
        if key.rows.is_empty() {
            key.columns
                .extend(measurements.iter().map(|measurement| measurement.key));
        }
        let cells = measurements.iter().map(cell);
        key.rows.push(
            [Cell::Number(sample.into())]
                .into_iter()
                .chain(cells)
                .collect(),
        );
    }
    Ok(key)
}

fn cell(measurement: &Measurement) -> Cell {
    let number = |value| Cell::Number(rounded(value, measurement.decimals));
    measurement.value.map_or(Cell::Words(""), number)
}
