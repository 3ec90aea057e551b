//! A model that names a scene in Rust, and whether the manifest has all that the scene reads.

use super::shader_files::ShaderFiles;
use crate::document::{Node, Table};
use crate::spelling;
use luz::lesson::{Param, Vocabulary};
use luz::scenes::{self, interface::SceneKind};

/// `node` is the model's `scene`.
pub fn read(
    node: &Node,
    lesson: &Table,
    params: &[Param],
    shaders: &mut ShaderFiles,
) -> Option<&'static SceneKind> {
    let report = lesson.report;
    let kinds = scenes::FOLDERS.iter().flat_map(|(_, kinds)| *kinds);
    let kind = report.keep(node.one_of(&Vec::from_iter(kinds.map(|kind| (kind.name, kind)))))?;
    let scene = kind.name;
    for need in kind.needs {
        let name = need.name;
        let declared = lesson.get("parameters").and_then(|params| params.get(name));
        let Some(Node { place, .. }) = declared else {
            report.add(
                node.place
                    .fault(format!("the scene `{scene}` needs [parameters.{name}]")),
            );
            continue;
        };
        if (params.iter()).any(|param| param.name == name && !(need.is_met_by)(param)) {
            report.add(place.fault(format!(
                "the scene `{scene}` cannot read every value of `{name}`: \
                 its kind and its choices' names must be those of the scene's key"
            )));
        }
    }
    for word in kind.words {
        if lesson
            .get("words")
            .and_then(|words| words.get(word))
            .is_none()
        {
            report.add(
                node.place
                    .fault(format!("the scene `{scene}` needs `{word}` in [words]")),
            );
        }
    }
    for path in kind.shaders.iter().flat_map(|shader| shader.paths()) {
        shaders.add_with_includes(&path, &node.place, report);
    }
    Some(kind)
}

/// `[words]`, each of which one of the `kinds` must use.
pub fn words(lesson: &Table, kinds: &[&SceneKind]) -> Vocabulary {
    let mut used = Vec::from_iter(kinds.iter().flat_map(|kind| kind.words).copied());
    used.sort();
    used.dedup();
    let read = |node: &Node| {
        if !used.contains(&node.name.as_str()) {
            (lesson.report).add(
                node.place
                    .fault(spelling::unknown("word", &node.name, &used)),
            );
        }
        Some((node.name.clone(), node.words(lesson.report)?.into()))
    };
    lesson.entries("words").iter().filter_map(read).collect()
}
