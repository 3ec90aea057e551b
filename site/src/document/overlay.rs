//! Lays a site's `lesson.toml` over the built-in one, so that it need hold only what it changes.

use super::node::{Item, Node};
use crate::fault::Report;

/// Tables are joined key by key. Choices and presets are matched by name, and chapters by their
/// start. Any other value takes the place of the one beneath it.
pub fn lay_over(base: &mut Node, over: Node, report: &Report) {
    // A table that names its scene or its shader is a whole model, and lists all its chapters.
    let is_whole = over.get("scene").or(over.get("shader")).is_some();
    if let (Item::Text(_), Item::Table(_)) = (&base.item, &over.item) {
        let translation = |lang: &str| Node {
            name: lang.into(),
            ..base.clone()
        };
        base.item = Item::Table(vec![translation("es"), translation("en")]);
    }
    base.place = over.place;
    match (&mut base.item, over.item) {
        (Item::Table(entries), Item::Table(changes)) => {
            for change in changes {
                match entries.iter_mut().find(|entry| entry.name == change.name) {
                    Some(entry) if is_whole && entry.name == "chapters" => *entry = change,
                    Some(entry) => lay_over(entry, change, report),
                    None => entries.push(change),
                }
            }
        }
        (Item::List(chapters), Item::List(changes)) if base.name == "chapters" => {
            for change in changes {
                reword_chapter(chapters, change, report);
            }
        }
        (Item::List(items), Item::List(changes))
            if items.iter().any(|item| name(item).is_some()) =>
        {
            for change in changes {
                match items.iter_mut().find(|item| name(item) == name(&change)) {
                    Some(item) => lay_over(item, change, report),
                    None => items.push(change),
                }
            }
        }
        (item, replacement) => *item = replacement,
    }
}

fn name(choice: &Node) -> Option<&str> {
    choice.get("name")?.text().ok()
}

fn start(chapter: &Node) -> Option<f64> {
    chapter.get("start")?.number().ok()
}

fn reword_chapter(chapters: &mut [Node], change: Node, report: &Report) {
    if let Some(chapter) = chapters.iter_mut().find(|old| start(old) == start(&change)) {
        return lay_over(chapter, change, report);
    }
    let starts = chapters.iter().filter_map(start);
    let starts = Vec::from_iter(starts.map(|start| start.to_string())).join(", ");
    report.add(change.place.fault(format!(
        "`start` must name the built-in chapter that this one rewords; they start at {starts}"
    )));
}
