//! The lab: each sample is a disc of unknown pitch.

use super::params::{INCIDENCE, PITCH, SCREEN_DISTANCE, WAVELENGTH};
use super::words::Word;
use crate::lesson::{SAMPLE, Values};
use crate::scenes::interface::{Lab, Measurement};
use crate::text::{Text, symbol};

/// In nm. Even the finest puts a red laser's first order on the ruler.
const FINEST_PITCH: u32 = 900;
const PITCH_SPAN: f64 = 1900.0;
const TOLERANCE: f64 = 0.02;

/// The disc's pitch in nm: the sample's, if one is chosen.
pub fn pitch(values: &Values) -> f64 {
    values.get(SAMPLE).map_or(values.get(PITCH), sample_pitch)
}

pub fn has_sample(values: &Values) -> bool {
    values.get(SAMPLE).is_some()
}

/// Lecturers keep answer keys from year to year, so this must never change.
fn sample_pitch(sample: u32) -> f64 {
    // Fibonacci hashing keeps neighbours far apart; the square hides its even steps.
    let scattered = sample.wrapping_mul(0x9e37_79b9);
    let jitter = scattered.wrapping_mul(scattered) >> 3;
    let share = f64::from(scattered.wrapping_add(jitter)) / f64::from(u32::MAX);
    f64::from(FINEST_PITCH) + (PITCH_SPAN * share).round()
}

/// `read_ruler` gives the place of an order's spot, if the student can see one.
pub fn lab(values: &Values, read_ruler: &dyn Fn(i32) -> Option<f64>) -> Option<Lab> {
    let setting = |key, name, unit, value, decimals| {
        measurement(key, symbol(name), unit, Some(value), decimals)
    };
    let spot = |key, name, order| measurement(key, symbol(name), "mm", read_ruler(order), 1);
    has_sample(values).then(|| Lab {
        task: values.word(Word::LabTask),
        trial: vec![
            setting("wavelength", "λ", "nm", values.get(WAVELENGTH), 0),
            setting("incidence", "θᵢ", "°", values.get(INCIDENCE), 1),
            setting("screenDistance", "D", "mm", values.get(SCREEN_DISTANCE), 0),
            spot("xMinus1", "x (m = −1)", -1),
            spot("xPlus1", "x (m = +1)", 1),
            spot("xPlus2", "x (m = +2)", 2),
        ],
        answer: answer(values),
        tolerance: TOLERANCE * pitch(values),
    })
}

/// The lab in a set-up that has no ruler.
pub fn without_ruler(values: &Values) -> Option<Lab> {
    lab(values, &|_| None)
}

pub fn answer_key(values: &Values) -> Vec<Measurement> {
    vec![answer(values)]
}

fn answer(values: &Values) -> Measurement {
    let label = values.param(PITCH.name).label.clone();
    measurement("pitch", label, "nm", Some(pitch(values)), 0)
}

fn measurement(
    key: &'static str,
    label: Text,
    unit: &'static str,
    value: Option<f64>,
    decimals: usize,
) -> Measurement {
    Measurement {
        key,
        label,
        unit,
        value,
        decimals,
    }
}
