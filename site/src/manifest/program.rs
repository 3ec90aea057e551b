//! A model that is an author's shader: its `shader`, `tone`, `camera`, `uniforms` and `labels`.

use super::shader_files::ShaderFiles;
use super::{binding, camera, values};
use crate::document::{Node, Table};
use crate::fault::Report;
use crate::files::TextFile;
use crate::glsl::{authored::AuthoredShader, declarations::Variable, strip};
use crate::{holes, limits, spelling};
use luz::gl::Authored;
use luz::lesson::{Alternative, Binding, Condition, Label, Param, Program, Uniform, Value, When};
use luz::scenes::shader::{self, Tone};
use luz::text::Text;

pub const KEYS: [&str; 5] = ["shader", "tone", "camera", "uniforms", "labels"];

const TONES: [(&str, Tone); 2] = [("aces", Tone::Aces), ("hue-keeping", Tone::HueKeeping)];

/// Adds the camera's and the pointer's parameters to `params`. The description and the lesson's own
/// conditions are left for later.
pub fn read(
    model: &Table,
    lesson: &Table,
    params: &mut Vec<Param>,
    shaders: &mut ShaderFiles,
) -> Program {
    let camera_table =
        (model.get("camera")).and_then(|node| node.table(&camera::KEYS, model.report));
    let camera = (camera_table.as_ref()).map(|table| camera::read(table, model, params));
    let tone = model.read("tone", |tone| tone.one_of(&TONES));
    let mut variables = Some(Vec::new());
    let mut code_of = |node: &Node| {
        let Some(files) = files(node, shaders, model.report) else {
            // With a shader unread, no entry of `[uniforms]` can be called unknown.
            variables = None;
            return Authored::default();
        };
        let shader = AuthoredShader::read(&files, model.report);
        let code = wrapped(&files, &shader, tone);
        variables.take_if(|_| shader.has_unread);
        if let Some(variables) = &mut variables {
            join(variables, shader.uniforms, model.report);
        }
        code
    };
    let code = model.get("shader").map(&mut code_of);
    let alternative = |(when, node)| Alternative {
        when,
        code: code_of(node),
    };
    let alternatives = choices_shaders(lesson)
        .into_iter()
        .map(alternative)
        .collect();
    let variables = variables.filter(|_| code.is_some());
    let uniforms = variables.map_or(Vec::new(), |variables| bind_all(&variables, model, params));
    if (uniforms.iter()).any(|uniform| matches!(uniform.binding, Binding::Pointer)) {
        camera::add_pointer(model, params);
    }
    let labels = model.list("labels", limits::LABELS).iter();
    Program {
        code: code.unwrap_or_default(),
        alternatives,
        uniforms,
        camera,
        description: Text::default(),
        conditions: camera_table.map_or(Vec::new(), |table| camera_conditions(&table, params)),
        labels: labels
            .filter_map(|node| label(node, model, params))
            .collect(),
    }
}

/// The `shader` of each choice that has one, and when it runs.
fn choices_shaders<'a>(lesson: &Table<'a>) -> Vec<(When, &'a Node)> {
    let mut found = Vec::new();
    for param in lesson.entries("parameters") {
        for choice in param.get("choices").map_or(&[][..], Node::one_or_more) {
            if let (Some(name), Some(shader)) = (choice.get("name"), choice.get("shader")) {
                let chosen = Value::Word(name.text().unwrap_or_default().into());
                found.push((vec![(param.name.clone(), vec![chosen])], shader));
            }
        }
    }
    found
}

/// The files that a `shader` names; `None` unless all of them can be read.
fn files(node: &Node, shaders: &mut ShaderFiles, report: &Report) -> Option<Vec<TextFile>> {
    let (paths, limit) = (node.one_or_more(), limits::SHADER_FILES);
    if !(1..=limit).contains(&paths.len()) {
        let accepted = format!("a file's path, or a list of up to {limit}");
        return report.keep(Err(node.must_be(&accepted)));
    }
    let add = |path: &Node| shaders.add(report.keep(path.text())?, &path.place, report);
    Vec::from_iter(paths.iter().map(add)).into_iter().collect()
}

/// Adds the uniforms of one more shader. A name has one value, so it must have one type.
fn join(all: &mut Vec<Variable>, more: Vec<Variable>, report: &Report) {
    for variable in more {
        match all.iter().find(|other| other.name == variable.name) {
            Some(other)
                if (&other.type_name, other.length) != (&variable.type_name, variable.length) =>
            {
                let Variable { name, place, .. } = other;
                let message = format!(
                    "the uniform `{name}` has another type in {}:{}",
                    place.file, place.line
                );
                report.add(variable.place.fault(message));
            }
            Some(_) => {}
            None if all.len() < limits::UNIFORMS => all.push(variable),
            None => {
                let message = format!("a lesson may have {} uniforms", limits::UNIFORMS);
                return report.add(variable.place.fault(message));
            }
        }
    }
}

fn wrapped(files: &[TextFile], shader: &AuthoredShader, tone: Option<Tone>) -> Authored {
    let paths = files.iter().map(|file| file.path.clone()).collect();
    let wrapped = shader::wrap(paths, &shader.dialect, tone);
    // A shader that was saved from Shadertoy may declare Shadertoy's uniforms itself.
    let is_repeated = |line: &str| {
        let name = line.trim_end_matches(';').rsplit(' ').next();
        line.starts_with("uniform ") && (shader.declared.iter()).any(|own| Some(&**own) == name)
    };
    let packed = |code: &str| {
        let code = strip::stripped(code);
        let lines = code
            .lines()
            .filter(|line| !line.is_empty() && !is_repeated(line));
        Vec::from_iter(lines).join("\n")
    };
    Authored {
        prologue: packed(&wrapped.prologue),
        epilogue: packed(&wrapped.epilogue),
        files: wrapped.files,
    }
}

fn bind_all(variables: &[Variable], model: &Table, params: &mut [Param]) -> Vec<Uniform> {
    let entries = model.entries("uniforms");
    let names = Vec::from_iter(variables.iter().map(|variable| variable.name.as_str()));
    let mut misspelt = Vec::new();
    for Node { name, place, .. } in entries {
        if !names.contains(&name.as_str()) {
            (model.report).add(place.fault(spelling::unknown("uniform", name, &names)));
            misspelt.extend(spelling::nearest(name, &names));
        }
    }
    let mut uniforms = Vec::new();
    for variable in variables {
        let entry = entries.iter().find(|entry| entry.name == variable.name);
        if entry.is_none() && misspelt.contains(&variable.name.as_str()) {
            continue;
        }
        let uniform = model.report.keep(binding::bind(variable, entry, params));
        if let (Some(entry), Some(Uniform { binding, .. })) = (entry, &uniform)
            && matches!(
                binding,
                Binding::CameraPosition | Binding::CameraAxes | Binding::CameraScale
            )
            && model.get("camera").is_none()
        {
            let message = format!("`{}` needs a [camera] in this file", entry.name);
            model.report.add(entry.place.fault(message));
        }
        uniforms.extend(uniform);
    }
    uniforms
}

fn camera_conditions(table: &Table, params: &[Param]) -> Vec<Condition> {
    let when = values::when(table, params);
    let keys = camera::PARAMS.iter().filter(|_| !when.is_empty());
    Vec::from_iter(keys.map(|key| Condition {
        param: key.name.into(),
        when: when.clone(),
    }))
}

fn label(node: &Node, model: &Table, params: &[Param]) -> Option<Label> {
    let table = node.table(&["es", "en", "label", "at", "when"], model.report)?;
    table.require("at", "[0, 0.8]");
    let at = table.read("at", |at| values::numbers(at, "[0, 0.8]"));
    let when = values::when(&table, params);
    let words = table.translations_or("label")?;
    let names = Vec::from_iter(params.iter().map(|param| param.name.as_str()));
    for (lang, side) in words.each() {
        let place = &table.get(lang).unwrap_or(node).place;
        model.report.keep(holes::check(side, &names, place));
    }
    Some(Label {
        words: words.into(),
        at: at?.map(|number| number as f32),
        when,
    })
}
