//! The `set`, `timeline` and `cuts` of a model or a chapter.

use super::values;
use crate::document::{Node, Table};
use crate::fault::{Checked, Report};
use crate::limits;
use luz::lesson::{Motion, Param, SceneSource, Track, Value};

pub const KEYS: [&str; 3] = ["set", "timeline", "cuts"];

/// A model's length, and the seconds between which its keys may lie.
pub struct Times {
    pub duration: f64,
    earliest_key: f64,
    latest_key: f64,
}

impl Times {
    /// An author's key past the end is most likely a slip. A scene in Rust may have such keys, so
    /// that it is still moving at either end.
    pub fn new(duration: f64, scene: &SceneSource) -> Times {
        let margin = match scene {
            SceneSource::Rust(_) => duration,
            SceneSource::Shader(_) => 0.0,
        };
        Times {
            duration,
            earliest_key: 0.0 - margin,
            latest_key: duration + margin,
        }
    }
}

/// From the weakest to the strongest.
pub fn read(table: &Table, params: &[Param], times: &Times) -> Vec<Track> {
    let held = |(param, value)| Track {
        param,
        motion: Motion::Ease,
        keys: vec![(0.0, value)],
    };
    let mut tracks = Vec::from_iter(values::set(table, params).into_iter().map(held));
    for (key, motion) in [("timeline", Motion::Ease), ("cuts", Motion::Cut)] {
        for (param, node) in values::by_param(table, key, params) {
            let keys = keyframes(node, param, times, table.report);
            tracks.extend((!keys.is_empty()).then(|| Track {
                param: param.name.clone(),
                motion,
                keys,
            }));
        }
    }
    tracks
}

fn keyframes(node: &Node, param: &Param, times: &Times, report: &Report) -> Vec<(f64, Value)> {
    if !node.list().is_ok_and(|items| !items.is_empty()) {
        report.add(node.must_be("a list of [seconds, value] keys, as in [[0, 0.1], [10, 0.4]]"));
        return Vec::new();
    }
    let mut keys: Vec<(f64, Value)> = Vec::new();
    for item in report
        .keep(node.list_of_at_most(limits::KEYFRAMES))
        .unwrap_or_default()
    {
        let earliest = keys.last().map_or(times.earliest_key, |(time, _)| *time);
        keys.extend(report.keep(keyframe(item, param, earliest, times.latest_key)));
    }
    keys
}

fn keyframe(item: &Node, param: &Param, earliest: f64, latest: f64) -> Checked<(f64, Value)> {
    let name = &param.name;
    let Ok([time, value]) = item.list() else {
        let message = format!("each key of `{name}` must be [seconds, value], as in [10, 0.4]");
        return Err(item.place.fault(message));
    };
    let seconds = time.number()?;
    if !(earliest..=latest).contains(&seconds) {
        return Err(time.place.fault(format!(
            "the keys of `{name}` go in order and within the duration: \
             this one must be from {earliest} to {latest} s, not {seconds}"
        )));
    }
    Ok((seconds, values::value(value, param)?))
}
