//! The `set`, `timeline` and `cuts` of a model or a chapter.

use super::values;
use crate::document::{Node, Table};
use crate::fault::{Checked, Report};
use crate::limits;
use luz::lesson::{Motion, Param, Track, Value};

pub const KEYS: [&str; 3] = ["set", "timeline", "cuts"];

/// From the weakest to the strongest.
pub fn read(table: &Table, params: &[Param], duration: f64) -> Vec<Track> {
    let held = |(param, value)| Track {
        param,
        motion: Motion::Ease,
        keys: vec![(0.0, value)],
    };
    let mut tracks = Vec::from_iter(values::set(table, params).into_iter().map(held));
    for (key, motion) in [("timeline", Motion::Ease), ("cuts", Motion::Cut)] {
        for (param, node) in values::by_param(table, key, params) {
            let keys = keyframes(node, param, duration, table.report);
            tracks.extend((!keys.is_empty()).then(|| Track {
                param: param.name.clone(),
                motion,
                keys,
            }));
        }
    }
    tracks
}

fn keyframes(node: &Node, param: &Param, duration: f64, report: &Report) -> Vec<(f64, Value)> {
    if !node.list().is_ok_and(|items| !items.is_empty()) {
        report.add(node.must_be("a list of [seconds, value] keys, as in [[0, 0.1], [10, 0.4]]"));
        return Vec::new();
    }
    let mut keys: Vec<(f64, Value)> = Vec::new();
    for item in report
        .keep(node.list_of_at_most(limits::KEYFRAMES))
        .unwrap_or_default()
    {
        let earliest = keys.last().map_or(0.0, |(time, _)| *time);
        keys.extend(report.keep(keyframe(item, param, earliest, duration)));
    }
    keys
}

fn keyframe(item: &Node, param: &Param, earliest: f64, duration: f64) -> Checked<(f64, Value)> {
    let name = &param.name;
    let Ok([time, value]) = item.list() else {
        let message = format!("each key of `{name}` must be [seconds, value], as in [10, 0.4]");
        return Err(item.place.fault(message));
    };
    let seconds = time.number()?;
    if !(earliest..=duration).contains(&seconds) {
        return Err(time.place.fault(format!(
            "the keys of `{name}` go in order and within the duration: \
             this one must be from {earliest} to {duration} s, not {seconds}"
        )));
    }
    Ok((seconds, values::value(value, param)?))
}
