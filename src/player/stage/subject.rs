//! What a stage draws.

use super::speed::{Quality, Work};
use crate::gl::{Edit, Recipe, ShaderFault};
use crate::lesson::{Lesson, SceneSource};
use crate::scenes::{interface::Scene, kind_of};
use crate::text::{Lang, number, text};
use glam::UVec2;
use std::rc::Rc;

#[derive(Clone)]
pub struct Subject {
    pub scene: Rc<dyn Scene>,
    pub lesson: &'static Lesson,
    pub edit: Option<Edit>,
}

/// A scene never changes, so the same one with the same edit is the same picture.
impl PartialEq for Subject {
    fn eq(&self, other: &Subject) -> bool {
        Rc::ptr_eq(&self.scene, &other.scene) && self.edit == other.edit
    }
}

impl Subject {
    pub fn work(&self, size: UVec2, quality: Quality) -> Work {
        Work {
            size,
            quality,
            cost: self.scene.cost(quality != Quality::Final),
        }
    }

    /// An author's or a reader's code may take any time at all, whatever its scene says.
    pub fn has_unknown_cost(&self) -> bool {
        let mut scenes = self.lesson.models.iter().map(|model| &model.scene);
        self.edit.is_some() || scenes.any(|scene| matches!(scene, SceneSource::Shader(_)))
    }

    /// Every program that any model of its lesson may draw with.
    pub fn recipes(&self) -> Vec<Recipe> {
        let mut recipes = Vec::new();
        for model in &self.lesson.models {
            if let SceneSource::Shader(program) = &model.scene {
                recipes.extend(program.all_code().map(Recipe::Authored));
            }
            let shaders = kind_of(model).map_or(&[][..], |kind| kind.shaders);
            recipes.extend(shaders.iter().map(|shader| Recipe::BuiltIn(shader)));
        }
        recipes
    }

    /// The fault of an edit to a file that the lesson lacks, or to lines that the file lacks.
    pub fn misplaced_edit(&self, lang: Lang) -> Option<ShaderFault> {
        let edit = self.edit.as_ref()?;
        let mut sources = self.lesson.shaders.iter();
        let message = match sources.find(|source| source.path == edit.path) {
            None => text(
                "Esta lección no usa ningún shader con esa ruta.",
                "This lesson uses no shader with that path.",
            ),
            Some(source) => {
                let count = source.code.lines().count();
                if (1..=edit.last).contains(&edit.first) && edit.last <= count {
                    return None;
                }
                let message = text(
                    "Este archivo solo tiene las líneas 1 a {count}.",
                    "This file has only lines 1 to {count}.",
                );
                message.with("count", number(count as f64, 0))
            }
        };
        Some(ShaderFault {
            path: edit.path.clone(),
            line: 0,
            message: message.say(lang),
        })
    }
}
