//! The list of lessons in `luz.toml`.

use crate::config::{self, Config};
use crate::document::{self, Node};
use crate::fault::{Faults, Report};
use crate::files::{self, Files};

pub fn built_in_lessons(files: Files) -> Result<Vec<String>, Faults> {
    let config = Report::gather(|report| Config::read(files.built_in_only(), report))?;
    Ok(config.lessons.into_iter().map(|lesson| lesson.id).collect())
}

/// The text of a `luz.toml` with this lesson at the end of its list, unless it is there already.
pub fn list_lesson(text: &str, id: &str) -> Result<String, Faults> {
    Report::gather(|report| {
        let parse = |text: &str, report: &Report| {
            let file = report.keep(files::decode(config::PATH, text.as_bytes(), false))?;
            document::parse(&file, report)
        };
        let root = parse(text, report)?;
        report.keep(config::check_id(id, &root.place))?;
        let lessons = root.get("lessons").map_or(&[][..], Node::one_or_more);
        if (lessons.iter()).any(|lesson| lesson.get("id").is_some_and(|node| node.text() == Ok(id)))
        {
            return Some(text.into());
        }
        let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let entry = format!("\n\n[[lessons]]\nid = \"{id}\"\n").replace('\n', ending);
        let longer = (text.trim_end().to_string() + &entry)
            .trim_start()
            .to_string();
        if parse(&longer, &Report::default()).is_none() {
            let place = &root.get("lessons").unwrap_or(&root).place;
            report.add(place.fault(format!(
                "only a list of `[[lessons]]` tables can be added to; put `{{ id = \"{id}\" }}` in this one"
            )));
        }
        Some(longer)
    })
}
