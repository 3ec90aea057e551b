//! A built-in lesson's words, for a site to reword.

use super::list::built_in_lessons;
use crate::content::TEXT_FILES;
use crate::document::{self, Item, Node};
use crate::fault::{Faults, Place, Report};
use crate::files::{Files, OutputFile};
use crate::{config, manifest, spelling};

const PREAMBLE: &str = "\
# This file is laid over the built-in lesson's, and holds only its words. Reword what you like, and
# delete the rest: whatever is not here follows Luz's upgrades. A choice is found by its `name`, and
# a chapter by its `start`. The scene fills each {hole}.

";
/// The keys whose values are words.
const WORDS: [&str; 5] = ["title", "caption", "label", "es", "en"];
/// The keys by which an item of a list is matched with the one beneath it.
const IDENTITIES: [&str; 2] = ["name", "start"];

/// Its text files, and a `lesson.toml` that holds its words alone.
pub fn lesson_text(files: Files, id: &str) -> Result<Vec<OutputFile>, Faults> {
    let (files, ids) = (files.built_in_only(), built_in_lessons(files)?);
    let start = Place::start_of(config::PATH);
    Report::gather(|report| {
        if !ids.iter().any(|other| other == id) {
            return report.keep(Err(start.fault(spelling::unknown(
                "built-in lesson",
                id,
                &ids,
            ))));
        }
        let manifest = report.keep(files.text(&manifest::path_of(id), &start))?;
        let words = PREAMBLE.to_string() + &table(&document::parse(&manifest, report)?, "");
        let paths = TEXT_FILES.iter().map(|name| format!("content/{id}/{name}"));
        let found = paths.filter_map(|path| report.keep(files.find_text(&path))?);
        let texts = found.map(|file| (file.path, file.text));
        let all = texts.chain([(manifest.path, words)]);
        Some(Vec::from_iter(all.map(|(path, text)| OutputFile {
            path,
            bytes: text.into_bytes(),
        })))
    })
}

/// The words of the table at `path`, and then those of the tables inside it.
fn table(node: &Node, path: &str) -> String {
    let (mut own, mut inner) = (String::new(), String::new());
    for entry in node.entries().unwrap_or_default() {
        let name = entry.name.as_str();
        let path_inside = if path.is_empty() {
            name.into()
        } else {
            format!("{path}.{name}")
        };
        match &entry.item {
            _ if path == "words" || WORDS.contains(&name) => own += &(pair(entry) + "\n"),
            Item::Number(_) if name == "start" => own += &(pair(entry) + "\n"),
            Item::List(items) if matches!(name, "choices" | "presets") => {
                let lines = items.iter().map(|item| format!("  {},\n", inline(item)));
                own += &format!("{name} = [\n{}]\n", String::from_iter(lines));
            }
            Item::List(items) if name == "chapters" => {
                for item in items {
                    inner += &format!("\n[[{path_inside}]]\n{}", table(item, &path_inside));
                }
            }
            Item::Table(_) => match table(entry, &path_inside) {
                body if body.is_empty() || body.starts_with('\n') => inner += &body,
                body => inner += &format!("\n[{path_inside}]\n{body}"),
            },
            _ => {}
        }
    }
    own + &inner
}

fn pair(entry: &Node) -> String {
    format!("{} = {}", entry.name, inline(entry))
}

fn inline(node: &Node) -> String {
    match &node.item {
        Item::Text(text) => toml::Value::from(text.as_str()).to_string(),
        Item::Number(number) => number.to_string(),
        _ => {
            let is_kept =
                |entry: &&Node| [&WORDS[..], &IDENTITIES].concat().contains(&&*entry.name);
            let kept = node.entries().unwrap_or_default().iter().filter(is_kept);
            format!("{{ {} }}", Vec::from_iter(kept.map(pair)).join(", "))
        }
    }
}
