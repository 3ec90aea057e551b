//! What turns a lesson's values into a picture and its numbers. Scenes know no player.

pub mod cd;
pub mod interface;
pub mod light;
pub mod prism;
pub mod shader;
pub mod shadows;

use crate::lesson::{Lesson, Model, SceneSource, Settings};
use interface::{Scene, SceneKind};
use shader::ShaderScene;

/// Every scene in Rust, by the folder that holds it. Each folder becomes a part of the wasm, which
/// only the lessons that name its scenes download. The build finds it by its static `KINDS`.
pub static FOLDERS: &[(&str, &[SceneKind])] = &[
    ("prism", &prism::KINDS),
    ("cd", &cd::KINDS),
    ("shadows", &shadows::KINDS),
];

pub fn kind_named(name: &str) -> Option<&'static SceneKind> {
    let mut kinds = FOLDERS.iter().flat_map(|(_, kinds)| *kinds);
    kinds.find(|kind| kind.name == name)
}

/// `None` for a model that is a shader alone.
pub fn kind_of(model: &Model) -> Option<&'static SceneKind> {
    match &model.scene {
        SceneSource::Rust(name) => kind_named(name),
        SceneSource::Shader(_) => None,
    }
}

/// Joins a lesson to its scenes. It lives for good, so load each lesson once.
pub fn load(mut lesson: Lesson) -> &'static Lesson {
    for model in &mut lesson.models {
        model.derive = kind_of(model).and_then(|kind| kind.derive);
    }
    Box::leak(Box::new(lesson))
}

/// The scene of one moment. `aspect` is the picture's width over its height.
pub fn build(settings: &Settings, aspect: f32) -> Box<dyn Scene> {
    let values = settings.values();
    match &settings.model().scene {
        SceneSource::Shader(program) => Box::new(ShaderScene::new(program, values, aspect)),
        SceneSource::Rust(name) => {
            let kind = kind_named(name).expect("the generator checked this scene's name");
            (kind.build)(&values, aspect)
        }
    }
}
