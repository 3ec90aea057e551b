//! Motion as a function of time, so that it can be scrubbed.

use super::value::Value;
use serde::{Deserialize, Serialize};

/// One parameter's keyframes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Track {
    pub param: String,
    pub motion: Motion,
    /// Seconds and values, in order of time. There is at least one.
    pub keys: Vec<(f64, Value)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Motion {
    /// Numbers and colours ease from key to key; other values hold until the next. The first and
    /// last keys hold beyond the ends, so a manifest's `set` is a track with one key.
    Ease,
    /// Each value holds from its key on. Before the first, the track says nothing.
    Cut,
}

impl Track {
    pub fn at(&self, time: f64) -> Option<Value> {
        let (past, coming) = self
            .keys
            .split_at(self.keys.partition_point(|key| key.0 <= time));
        match (self.motion, past.last(), coming.first()) {
            (Motion::Ease, Some((start, from)), Some((end, to))) => {
                Some(between(from, to, ease((time - start) / (end - start))))
            }
            (Motion::Ease, None, Some((_, value))) | (_, Some((_, value)), _) => {
                Some(value.clone())
            }
            _ => None,
        }
    }
}

fn between(from: &Value, to: &Value, share: f64) -> Value {
    let mix = |from: f64, to: f64| from + (to - from) * share;
    match (from, to) {
        (Value::Number(from), Value::Number(to)) => Value::Number(mix(*from, *to)),
        (Value::Colour(from), Value::Colour(to)) => Value::Colour(
            [0, 1, 2].map(|channel| mix(from[channel].into(), to[channel].into()).round() as u8),
        ),
        _ => from.clone(),
    }
}

/// Smoothstep: a smooth rise from 0 to 1 as `x` goes from 0 to 1.
pub fn ease(x: f64) -> f64 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// Eases through `(time, value)` keys, for motion that is no parameter's.
pub fn through(time: f64, keys: &[(f64, f64)]) -> f64 {
    for pair in keys.windows(2) {
        let ((start, from), (end, to)) = (pair[0], pair[1]);
        if time < end {
            return from + (to - from) * ease((time - start) / (end - start));
        }
    }
    keys[keys.len() - 1].1
}
