//! A model's `[[chapters]]`.

use super::tracks::{self, Times};
use super::values;
use crate::document::Table;
use crate::limits;
use luz::lesson::{Chapter, Param};
use luz::text::Text;

const KEYS: [&str; 5] = ["start", "title", "caption", "shows-at", "relies-on"];

/// A model that has none gets one, with the lesson's `title`.
pub fn read(model: &Table, params: &[Param], times: &Times, title: &Text) -> Vec<Chapter> {
    let duration = times.duration;
    let accepted = [&KEYS[..], &tracks::KEYS].concat();
    let nodes = model.list("chapters", limits::CHAPTERS).iter();
    let tables = Vec::from_iter(nodes.filter_map(|node| node.table(&accepted, model.report)));
    let starts = starts(&tables, duration);
    let ends = starts.iter().skip(1).chain([&duration]);
    let chapter = |((table, &start), &end): ((&Table, &f64), &f64)| {
        let caption = table
            .get("caption")
            .and_then(|node| node.words(table.report));
        let shows_at = table.read("shows-at", |time| time.number_within(start, end));
        Chapter {
            start,
            shows_at: shows_at.unwrap_or(start),
            title: table.words("title").unwrap_or_default().into(),
            caption: caption.unwrap_or_default().into(),
            relies_on: values::names(table, "relies-on", params),
            tracks: tracks::read(table, params, times),
        }
    };
    let mut chapters = Vec::from_iter(tables.iter().zip(&starts).zip(ends).map(chapter));
    if chapters.is_empty() {
        chapters.push(Chapter {
            start: 0.0,
            shows_at: 0.0,
            title: title.clone(),
            caption: Text::default(),
            relies_on: Vec::new(),
            tracks: Vec::new(),
        });
    }
    chapters
}

/// One for each table: a start with a fault repeats the one before.
fn starts(tables: &[Table], duration: f64) -> Vec<f64> {
    let mut starts: Vec<f64> = Vec::new();
    for table in tables {
        let previous = starts.last().copied();
        table.require("start", "0");
        let start = table.read("start", |node| match (previous, node.number()?) {
            (None, 0.0) => Ok(0.0),
            (None, _) => Err(node.must_be("0 in the first chapter")),
            (Some(previous), start) if previous < start && start < duration => Ok(start),
            (Some(previous), _) => Err(node.must_be(&format!(
                "after the chapter before, at {previous} s, and before the end, at {duration} s"
            ))),
        });
        starts.push(start.or(previous).unwrap_or(0.0));
    }
    starts
}
