//! From a site's files to those that are published.

use crate::content::{Choices, Page, Site};
use crate::fault::{Faults, Place, Report};
use crate::files::{Files, OutputFile};
use crate::pages::{self, Assets};
use luz::lesson::{Lesson, Preset, SceneSource};
use luz::scenes;
use serde::Serialize;

#[derive(Serialize)]
pub struct Build {
    pub files: Vec<OutputFile>,
    pub site: SiteFacts,
    pub lessons: Vec<LessonFacts>,
    pub posters: Vec<PosterFacts>,
}

#[derive(Serialize)]
pub struct SiteFacts {
    /// Tells it from other sites in a reader's storage.
    pub name: String,
    pub base: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LessonFacts {
    pub id: String,
    pub pack: String,
    /// Each model's scene; `shader` for an author's.
    pub scenes: Vec<&'static str>,
    /// The folders of `src/scenes/` that hold them.
    pub folders: Vec<&'static str>,
    pub poster: Option<String>,
    pub is_built_in: bool,
    /// Only a browser can tell whether these compile.
    pub own_shaders: bool,
    /// States, as in a link, that between them run every shader that an author wrote.
    pub shader_queries: Vec<String>,
}

#[derive(Serialize)]
pub struct PosterFacts {
    pub lesson: String,
    pub path: String,
    pub query: String,
    /// Its marks are the whole picture, so it needs its labels.
    pub diagram: bool,
    /// It is among the build's files already.
    pub ready: bool,
    pub fingerprint: String,
}

/// Every file of the site that the generator makes, or else every fault.
pub fn build(files: Files, choices: &Choices, assets: &Assets) -> Result<Build, Faults> {
    let site = Report::gather(|report| Site::read(files, choices, report))?;
    let texts = pages::render(&site, assets)
        .map_err(|error| Faults(vec![Place::start_of("site/templates").fault(error)]))?;
    let text_file = |(path, text): (String, String)| OutputFile {
        path,
        bytes: text.into_bytes(),
    };
    let mut build = Build {
        files: texts
            .into_iter()
            .map(text_file)
            .chain(site.config.copies)
            .collect(),
        site: SiteFacts {
            name: site.config.storage_name,
            base: site.config.base,
        },
        lessons: site.pages.iter().map(lesson_facts).collect(),
        posters: Vec::new(),
    };
    site.pages
        .into_iter()
        .for_each(|page| build.add_lesson(page));
    Ok(build)
}

impl Build {
    fn add_lesson(&mut self, page: Page) {
        self.files.push(OutputFile {
            path: page.pack,
            bytes: page.lesson.to_pack(),
        });
        for (poster, player) in page.posters.into_iter().zip(page.players) {
            self.posters.push(PosterFacts {
                lesson: page.lesson.id.clone(),
                path: poster.path.clone(),
                query: poster.query,
                diagram: player.is_diagram,
                ready: poster.picture.is_some(),
                fingerprint: poster.fingerprint,
            });
            let path = poster.path;
            self.files
                .extend(poster.picture.map(|bytes| OutputFile { path, bytes }));
        }
    }
}

fn lesson_facts(page: &Page) -> LessonFacts {
    let kinds = page.lesson.models.iter().map(scenes::kind_of);
    let names = Vec::from_iter(kinds.map(|kind| kind.map_or("shader", |kind| kind.name)));
    let folders = scenes::FOLDERS.iter();
    let folders = folders.filter(|(_, kinds)| kinds.iter().any(|kind| names.contains(&kind.name)));
    LessonFacts {
        id: page.lesson.id.clone(),
        pack: page.pack.clone(),
        folders: folders.map(|(folder, _)| *folder).collect(),
        scenes: names,
        poster: page.stage.poster.clone(),
        is_built_in: page.is_built_in,
        own_shaders: page.has_own_shaders,
        shader_queries: shader_queries(page.lesson),
    }
}

fn shader_queries(lesson: &Lesson) -> Vec<String> {
    let mut queries = Vec::new();
    for model in &lesson.models {
        let opening = format!("model={}", model.name);
        queries.push(opening.clone());
        let SceneSource::Shader(program) = &model.scene else {
            continue;
        };
        // The lesson's own shader runs under the choices that bring none, so all are tried.
        let demands = Vec::from_iter(program.alternatives.iter().flat_map(|other| &other.when));
        for param in &lesson.params {
            if demands.iter().any(|(name, _)| *name == param.name) {
                let chosen = |choice: &Preset| format!("{opening}&{}={}", param.name, choice.name);
                queries.extend(param.presets.iter().map(chosen));
            }
        }
    }
    queries
}
