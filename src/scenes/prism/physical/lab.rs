//! The lab: find the index of an unknown glass from angles alone.

use super::conditions::Conditions;
use super::experiment::Experiment;
use super::sample;
use crate::lesson::{SAMPLE, Values};
use crate::optics::prism;
use crate::scenes::interface::{Lab, Measurement};
use crate::scenes::light::WAVELENGTH;
use crate::scenes::prism::keys::{APEX, INCIDENCE, Setup};
use crate::scenes::prism::words::Word;
use crate::text::Text;

const TOLERANCE: f64 = 0.005;

pub fn lab(experiment: &Experiment) -> Option<Lab> {
    let (values, conditions) = (&experiment.values, &experiment.conditions);
    // Only a single prism turns the light by the angle in the formula.
    let is_one_prism = matches!(conditions.setup, Setup::Prism | Setup::Crucial);
    let deviation = experiment.deviation().filter(|_| is_one_prism);
    let incidence = Some(values.get(INCIDENCE));
    let mut trial = settings(values, conditions).to_vec();
    trial.extend([
        angle("incidence", values.word(Word::Incidence), incidence),
        angle("deviation", values.word(Word::Deviation), deviation),
    ]);
    Some(Lab {
        task: values.word(Word::LabTask),
        trial,
        answer: index(values, conditions)?,
        tolerance: TOLERANCE,
    })
}

pub fn answer_key(values: &Values) -> Vec<Measurement> {
    let conditions = Conditions::new(values);
    let answer = index(values, &conditions);
    let least = answer.as_ref().and_then(|answer| {
        let incidence = prism::symmetric_incidence(answer.value?, conditions.apex)?;
        Some((2.0 * incidence - conditions.apex).to_degrees())
    });
    let mut key = settings(values, &conditions).to_vec();
    key.extend(answer);
    key.push(angle(
        "minimum-deviation",
        values.word(Word::MinimumDeviation),
        least,
    ));
    key
}

fn index(values: &Values, conditions: &Conditions) -> Option<Measurement> {
    Some(Measurement {
        key: "index",
        label: values.word(Word::IndexPlot),
        unit: "",
        value: Some(sample::glass(values.get(SAMPLE)?).index(conditions.followed_nm)),
        decimals: 4,
    })
}

/// The wavelength and the apex, on which every answer depends.
fn settings(values: &Values, conditions: &Conditions) -> [Measurement; 2] {
    let label = |name| values.param(name).label.clone();
    let wavelength = Measurement {
        key: "wavelength",
        label: label(WAVELENGTH.name),
        unit: "nm",
        value: Some(conditions.followed_nm),
        decimals: 1,
    };
    [
        wavelength,
        angle("apex", label(APEX.name), Some(values.get(APEX))),
    ]
}

fn angle(key: &'static str, label: Text, value: Option<f64>) -> Measurement {
    Measurement {
        key,
        label,
        unit: "°",
        value,
        decimals: 2,
    }
}
