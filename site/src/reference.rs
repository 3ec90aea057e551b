//! Writes the reference for the built-in lessons' parameters from their manifests.

use crate::fault::Faults;
use crate::files::Files;
use crate::{authoring, manifest};
use luz::lesson::{Kind, Lesson, Model, Param, Preset, Range, Scale, Value};

pub const PATH: &str = "docs/parameters.md";

const PREAMBLE: &str = "# Parameters

<!-- Written by `cargo run -p site -- reference` from each content/<id>/lesson.toml. -->

One set of names serves the element's attributes, a page's query, `set()` and `luz render`. Every
lesson also takes `model`, whose default is the first one listed here, and `t`, in seconds.

A parameter that you set is pinned. Otherwise the timeline or the set-up may move it away from the
default given here. One that belongs to another model or set-up is kept, without effect. Names and
choices ignore letter case, and a choice is also found by its Spanish or English label. Numbers take
a point or a comma, and may be followed by their unit.
";

pub fn markdown(files: Files) -> Result<String, Faults> {
    let mut text = PREAMBLE.to_string();
    for id in authoring::built_in_lessons(files)? {
        text += &section(manifest::load(files.built_in_only(), &id)?);
    }
    Ok(text)
}

fn section(lesson: &Lesson) -> String {
    let (id, title) = (&lesson.id, lesson.title.en());
    let models: String = lesson.models.iter().map(timeline).collect();
    let rows: String = lesson.params.iter().map(row).collect();
    format!(
        "
## `{id}`: {title}

{models}
<!-- prettier-ignore -->
| Name | Meaning | Values | Default |
| --- | --- | --- | --- |
{rows}"
    )
}

fn timeline(model: &Model) -> String {
    let chapters = model.chapters.iter();
    let chapters = chapters.map(|chapter| format!("{} ({} s)", chapter.title.en(), chapter.start));
    let chapters = Vec::from_iter(chapters).join(", ");
    let Model {
        name,
        duration,
        opens_at,
        ..
    } = model;
    format!("- `{name}` lasts {duration} s and opens at {opens_at} s. Chapters: {chapters}.\n")
}

fn row(param: &Param) -> String {
    let preset = |preset: &Preset| match preset.value {
        Value::Number(number) => format!("`{}` ({number})", preset.name),
        _ => format!("`{}`", preset.name),
    };
    let kind = match &param.kind {
        Kind::Number(range) => Some(span(range)),
        Kind::Choice => None,
        Kind::Switch => Some("`off`, `on`".into()),
        Kind::Colour => Some("a colour".into()),
    };
    let values =
        Vec::from_iter(kind.into_iter().chain(param.presets.iter().map(preset))).join(", ");
    let default = match &param.default {
        Value::Number(number) => number.to_string(),
        other => format!("`{other}`"),
    };
    let (name, meaning) = (&param.name, param.label.en());
    format!("| `{name}` | {meaning} | {values} | {default} |\n")
}

fn span(range: &Range) -> String {
    let Range { min, max, unit, .. } = range;
    let space = if matches!(unit.as_str(), "" | "°") {
        ""
    } else {
        " "
    };
    let restriction = match range.scale {
        Scale::Whole => ", whole",
        Scale::PowersOfTwo => ", powers of two",
        _ => "",
    };
    format!("{min} to {max}{space}{unit}{restriction}")
}
