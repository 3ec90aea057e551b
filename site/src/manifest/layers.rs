//! Finds a lesson's manifest: the site's, the built-in one, or the first laid over the second.

use crate::config::{Config, Listed};
use crate::document::{self, Node};
use crate::fault::Report;
use crate::files::Files;
use crate::holes;
use crate::pair::Pair;

pub struct Layered {
    pub root: Node,
    /// The lesson comes with Luz, though the site may reword it.
    pub is_built_in: bool,
}

pub fn path_of(id: &str) -> String {
    format!("content/{id}/lesson.toml")
}

pub fn read(listed: &Listed, files: Files, report: &Report) -> Option<Layered> {
    let path = path_of(&listed.id);
    let own = report.keep(files.site_only().find_text(&path))?;
    let built_in = report.keep(files.built_in_only().find_text(&path))?;
    let layered = |root, is_built_in| Some(Layered { root, is_built_in });
    let (own, built_in) = match (own, built_in) {
        (Some(own), Some(built_in)) if own.text != built_in.text => (own, built_in),
        (_, Some(built_in)) => return layered(document::parse(&built_in, report)?, true),
        (Some(own), None) => return layered(document::parse(&own, report)?, false),
        (None, None) => {
            let built_in = Config::read(files.built_in_only(), &Report::default());
            let ids = built_in.into_iter().flat_map(|config| config.lessons);
            let ids = Vec::from_iter(ids.map(|lesson| lesson.id)).join(", ");
            let message = format!("there is no {path}, and no built-in lesson of that id: {ids}");
            return report.keep(Err(listed.place.fault(message)));
        }
    };
    let own = document::parse(&own, report)?;
    let mut root = document::parse(&built_in, report)?;
    // With a shader of its own it is another lesson, which only shares the built-in one's id.
    if own.get("shader").is_some() && shader_paths(&own) != shader_paths(&root) {
        return layered(own, false);
    }
    check_holes(&own, &root, report);
    document::lay_over(&mut root, own, report);
    layered(root, true)
}

fn shader_paths(root: &Node) -> Vec<&str> {
    let paths = root.get("shader").map_or(&[][..], Node::one_or_more);
    paths.iter().filter_map(|path| path.text().ok()).collect()
}

/// A scene fills only the holes that its built-in words have.
fn check_holes(own: &Node, built_in: &Node, report: &Report) {
    let reworded = own.get("words").and_then(|words| words.entries().ok());
    for word in reworded.unwrap_or_default() {
        let original = built_in
            .get("words")
            .and_then(|words| words.get(&word.name));
        let Some(Pair { es, en }) = original.and_then(|original| original.words(report)) else {
            continue;
        };
        let mut filled = Vec::from_iter(holes::names(&es).chain(holes::names(&en)));
        filled.sort();
        filled.dedup();
        for side in word.entries().unwrap_or(std::slice::from_ref(word)) {
            let text = side.text().unwrap_or_default();
            report.keep(holes::check(text, &filled, &side.place));
        }
    }
}
