//! The still pictures that stand in for players until they run.

use crate::fault::Report;
use crate::files::Files;
use crate::fingerprint;
use luz::lesson::{SceneSource, Settings};

pub struct Poster {
    /// From the site's root.
    pub path: String,
    /// The state that it shows, as in a link.
    pub query: String,
    /// Changes with whatever the picture depends on.
    pub fingerprint: String,
    /// `None` until it is drawn.
    pub picture: Option<Vec<u8>>,
}

/// Finds the posters that one lesson already has.
pub struct Posters<'a> {
    pub files: Files<'a>,
    /// Whether the caller draws those that are missing.
    pub draws_the_rest: bool,
    /// For a built-in lesson that the site has changed: its posters as it came with Luz. Only
    /// those that still show the same are used.
    pub shipped: Option<Vec<Poster>>,
}

impl Posters<'_> {
    pub fn find(&self, anchor: &str, settings: &Settings, report: &Report) -> Poster {
        let id = &settings.lesson.id;
        let path = match anchor {
            "stage" => format!("posters/{id}.webp"),
            _ => format!("posters/{id}/{anchor}.webp"),
        };
        let fingerprint = look(settings);
        let is_same = |poster: &Poster| poster.path == path && poster.fingerprint == fingerprint;
        let files = match self
            .shipped
            .as_ref()
            .is_none_or(|all| all.iter().any(is_same))
        {
            true => self.files,
            false => self.files.site_only(),
        };
        Poster {
            picture: report
                .keep(files.find_picture(&format!("static/{path}")))
                .flatten(),
            query: settings.query(),
            path,
            fingerprint,
        }
    }

    pub fn will_have(&self, poster: &Poster) -> bool {
        self.draws_the_rest || poster.picture.is_some()
    }
}

/// A lesson's words are left out, so that rewording draws nothing again.
fn look(settings: &Settings) -> String {
    let values = settings.values();
    let values = Vec::from_iter(values.params().map(|param| values.value(&param.name)));
    let scene = match &settings.model().scene {
        SceneSource::Rust(name) => postcard::to_allocvec(name),
        SceneSource::Shader(program) => {
            let code = program
                .all_code()
                .map(|code| (&code.prologue, &code.files, &code.epilogue));
            let code = Vec::from_iter(code);
            postcard::to_allocvec(&(code, &program.uniforms, &program.camera))
        }
    };
    let state = postcard::to_allocvec(&(settings.time, values));
    let data = [scene, state].map(|bytes| bytes.expect("a lesson is plain data"));
    let shaders = settings
        .lesson
        .shaders
        .iter()
        .map(|shader| shader.code.as_bytes());
    fingerprint::of(&Vec::from_iter(
        data.iter().map(Vec::as_slice).chain(shaders),
    ))
}
