//! The programs made so far: one for each shader, lesson and edit.

use super::context::Context;
use super::error::GlError;
use super::listing::{Files, Listing};
use super::program::Program;
use super::shader::{Authored, Shader};
use super::source::{Edit, Source};
use std::{ptr, rc::Rc};

const AUTHORED_VERTEX: &str = include_str!("../../shaders/common/authored.vert");

/// Versions of one shader that are kept while a reader edits it, in as many players.
const EDITS_KEPT: usize = 8;

/// What a program is made from.
#[derive(Clone, Copy)]
pub enum Recipe {
    BuiltIn(&'static Shader),
    Authored(&'static Authored),
}

#[derive(Default)]
pub(super) struct Programs {
    /// The current lesson's files.
    pub sources: &'static [Source],
    pub edit: Option<Edit>,
    /// The most recently used comes last.
    made: Vec<Made>,
}

struct Made {
    recipe: Recipe,
    sources: &'static [Source],
    program: Rc<Program>,
}

impl Programs {
    /// The program for the current lesson and edit. It may still be linking.
    pub fn get(&mut self, gl: &Context, recipe: Recipe) -> Result<Rc<Program>, GlError> {
        let (sources, edit) = (self.sources, self.edit.as_ref());
        let made = match self.position(recipe) {
            Some(index) => self.made.remove(index),
            None => {
                let is_edited =
                    |made: &Made| made.is_of(recipe, sources) && made.program.edit.is_some();
                if self.made.iter().filter(|made| is_edited(made)).count() >= EDITS_KEPT
                    && let Some(oldest) = self.made.iter().position(is_edited)
                {
                    self.made.remove(oldest);
                }
                let listings = recipe.listings(Files { sources, edit });
                let program = Rc::new(Program::start(gl, listings, edit)?);
                Made {
                    recipe,
                    sources,
                    program,
                }
            }
        };
        let program = made.program.clone();
        self.made.push(made);
        Ok(program)
    }

    pub fn has(&self, recipe: Recipe) -> bool {
        self.position(recipe).is_some()
    }

    fn position(&self, recipe: Recipe) -> Option<usize> {
        self.made.iter().rposition(|made| {
            let edit = (self.edit.as_ref()).filter(|edit| made.program.uses(&edit.path));
            made.is_of(recipe, self.sources) && made.program.edit.as_ref() == edit
        })
    }

    /// Whether the current edit is to one of this recipe's files. It compiles nothing.
    pub fn is_edited(&self, recipe: Recipe) -> bool {
        self.edit.as_ref().is_some_and(|edit| {
            let (sources, path) = (self.sources, &edit.path);
            let listings = recipe.listings(Files {
                sources,
                edit: None,
            });
            listings.iter().any(|listing| listing.paths.contains(path))
        })
    }
}

impl Made {
    fn is_of(&self, recipe: Recipe, sources: &[Source]) -> bool {
        self.recipe.is(recipe) && ptr::eq(self.sources, sources)
    }
}

impl Recipe {
    fn is(self, other: Recipe) -> bool {
        match (self, other) {
            (Recipe::BuiltIn(one), Recipe::BuiltIn(other)) => ptr::eq(one, other),
            (Recipe::Authored(one), Recipe::Authored(other)) => ptr::eq(one, other),
            _ => false,
        }
    }

    /// The vertex stage and the fragment stage.
    fn listings(self, files: Files) -> [Listing; 2] {
        match self {
            Recipe::BuiltIn(shader) => [shader.vertex, shader.fragment]
                .map(|names| Listing::of_stage(names, shader.constants, files)),
            Recipe::Authored(authored) => {
                let fragment = Listing::of_authored(authored, files);
                // The two stages must be in one version of the language.
                let first_line = fragment.text.lines().next();
                let version = first_line.filter(|line| line.starts_with("#version"));
                let vertex = format!("{}\n{AUTHORED_VERTEX}", version.unwrap_or_default());
                [
                    Listing::of_text("shaders/common/authored.vert", &vertex),
                    fragment,
                ]
            }
        }
    }
}
