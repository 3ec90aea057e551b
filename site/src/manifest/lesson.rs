//! A whole manifest, as a lesson with its shaders.

use super::model::{self, Naming};
use super::parameters::Declared;
use super::shader_files::ShaderFiles;
use super::{layers, rust_scene, values};
use crate::config::{self, Listed};
use crate::document::{Node, Table};
use crate::fault::{Faults, Place, Report};
use crate::files::Files;
use crate::{limits, spelling};
use luz::lesson::{Condition, Lesson, Model, Param, SAMPLE, SceneSource};
use luz::scenes;
use luz::text::{Text, text};

const KEYS: [&str; 5] = ["title", "parameters", "models", "words", "lab"];

pub struct Manifest {
    pub lesson: Lesson,
    /// It comes with Luz, though the site may reword it.
    pub is_built_in: bool,
    /// A shader of it is the site's own, so nobody has compiled it yet.
    pub has_own_shaders: bool,
    /// Only a lesson that was read without a fault can build its scenes.
    pub is_sound: bool,
}

impl Manifest {
    /// A manifest with faults still gives a lesson where it can, so that its text can be checked.
    pub fn read(listed: &Listed, files: Files, report: &Report) -> Option<Manifest> {
        let own_report = Report::default();
        let manifest = read(listed, files, &own_report);
        report.absorb(own_report);
        manifest
    }
}

/// One lesson without its text, whether or not `luz.toml` lists it.
pub fn load(files: Files, id: &str) -> Result<&'static Lesson, Faults> {
    let listed = Listed {
        id: id.into(),
        number: String::new(),
        place: Place::start_of(config::PATH),
    };
    let manifest = Report::gather(|report| {
        report.keep(config::check_id(id, &listed.place))?;
        read(&listed, files, report)
    })?;
    Ok(scenes::load(manifest.lesson))
}

fn read(listed: &Listed, files: Files, report: &Report) -> Option<Manifest> {
    let layers::Layered { root, is_built_in } = layers::read(listed, files, report)?;
    let lesson = root.table(&accepted_keys(&root), report)?;
    let title: Text = lesson.words("title").unwrap_or_default().into();
    let mut declared = Declared::read(&lesson);
    let mut shaders = ShaderFiles::new(files);

    // The scenes come first, since a shader's camera and pointer are parameters too.
    let tables = model_tables(&lesson);
    let scene =
        |(table, _): &(Table, _)| model::scene(table, &lesson, &mut declared.params, &mut shaders);
    let sources = Vec::from_iter(tables.iter().map(scene));
    let (params, conditions) = declared.resolve();
    let mut models = Vec::new();
    for ((table, naming), mut scene) in tables.into_iter().zip(sources) {
        if let SceneSource::Shader(program) = &mut scene {
            program.description = title.clone();
            program
                .conditions
                .extend(conditions.iter().map(|condition| Condition {
                    param: condition.param.clone(),
                    when: condition.when.clone(),
                }));
        }
        models.push(model::read(&table, naming, scene, &params, &title));
    }
    let is_unknown =
        |model: &Model| matches!(&model.scene, SceneSource::Rust(name) if name.is_empty());
    let words = match models.iter().any(is_unknown) {
        true => Vec::new(),
        false => rust_scene::words(
            &lesson,
            &Vec::from_iter(models.iter().filter_map(scenes::kind_of)),
        ),
    };
    let lab_hides = lab_hides(&lesson, &params);
    (!models.is_empty()).then(|| Manifest {
        is_built_in,
        has_own_shaders: shaders.has_own,
        is_sound: report.count() == 0,
        lesson: Lesson {
            id: listed.id.clone(),
            title,
            params,
            models,
            words,
            lab_hides,
            shaders: shaders.sources,
        },
    })
}

/// A lesson with one model puts that model's keys at the top.
fn accepted_keys(root: &Node) -> Vec<&'static str> {
    match root.get("models") {
        Some(_) => KEYS.to_vec(),
        None => [&KEYS[..], &model::keys(root.get("scene").is_some())].concat(),
    }
}

fn model_tables<'a>(lesson: &Table<'a>) -> Vec<(Table<'a>, Naming)> {
    let Some(models) = lesson.get("models") else {
        let name = "physical".into();
        let label = text("Físico", "Physical");
        return vec![(lesson.clone(), Naming { name, label })];
    };
    let entries = lesson.entries("models");
    if !(1..=limits::MODELS).contains(&entries.len()) {
        let message = format!("`models` must hold from 1 to {} tables", limits::MODELS);
        lesson.report.add(models.place.fault(message));
    }
    let read = |node: &'a Node| {
        if !spelling::is_slug(&node.name) {
            let message = format!("a model's name must be {}", spelling::SLUG_RULE);
            lesson.report.add(node.place.fault(message));
        }
        let accepted = [&["label"], &model::keys(node.get("scene").is_some())[..]].concat();
        let table = node.table(&accepted, lesson.report)?;
        let (name, label) = (
            node.name.clone(),
            table.words("label").unwrap_or_default().into(),
        );
        Some((table, Naming { name, label }))
    };
    entries
        .iter()
        .take(limits::MODELS)
        .filter_map(read)
        .collect()
}

fn lab_hides(lesson: &Table, params: &[Param]) -> Vec<String> {
    let Some(lab) = (lesson.get("lab")).and_then(|lab| lab.table(&["hides"], lesson.report)) else {
        return Vec::new();
    };
    if params.iter().all(|param| param.name != SAMPLE.name) {
        let message = format!("a lab needs [parameters.{}]", SAMPLE.name);
        lesson.report.add(lab.node.place.fault(message));
    }
    values::names(&lab, "hides", params)
}
