//! One model of a lesson: what draws it, and its timeline.

use super::shader_files::ShaderFiles;
use super::{chapters, program, rust_scene, tracks};
use crate::document::Table;
use crate::limits;
use luz::lesson::{FRAMES_PER_SECOND, Model, Param, SceneSource};
use luz::text::Text;

const KEYS: [&str; 4] = ["scene", "duration", "opens-at", "chapters"];

/// The keys that this model's table may have.
pub fn keys(has_scene: bool) -> Vec<&'static str> {
    let of_shader = if has_scene { &[][..] } else { &program::KEYS };
    [of_shader, &KEYS, &tracks::KEYS].concat()
}

/// A shader may add to `params`.
pub fn scene(
    model: &Table,
    lesson: &Table,
    params: &mut Vec<Param>,
    shaders: &mut ShaderFiles,
) -> SceneSource {
    if let Some(node) = model.get("scene") {
        let kind = rust_scene::read(node, lesson, params, shaders);
        return SceneSource::Rust(kind.map_or("", |kind| kind.name).into());
    }
    model.require("shader", r#""shaders/ripples/water.frag""#);
    SceneSource::Shader(program::read(model, lesson, params, shaders))
}

/// What a model is called.
pub struct Naming {
    pub name: String,
    pub label: Text,
}

pub fn read(
    model: &Table,
    naming: Naming,
    scene: SceneSource,
    params: &[Param],
    title: &Text,
) -> Model {
    model.require("duration", "20");
    let shortest = 3.0 / FRAMES_PER_SECOND;
    let duration = model.read("duration", |node| {
        node.number_within(shortest, limits::SECONDS)
    });
    let duration = duration.unwrap_or(limits::SECONDS);
    let opens_at = model.read("opens-at", |node| node.number_within(0.0, duration));
    let times = tracks::Times::new(duration, &scene);
    Model {
        name: naming.name,
        label: naming.label,
        scene,
        duration,
        opens_at: opens_at.unwrap_or(0.0),
        tracks: tracks::read(model, params, &times),
        chapters: chapters::read(model, params, &times, title),
        derive: None,
    }
}
