//! A whole site, read and checked.

use super::page::Page;
use crate::config::{self, Config, Listed};
use crate::fault::{Place, Report};
use crate::files::Files;
use crate::spelling;
use serde::Deserialize;

pub struct Site {
    pub config: Config,
    pub pages: Vec<Page>,
}

/// What a command may ask of a build.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Choices {
    /// The ids of the lessons to build; all of them if it is empty or absent.
    pub only: Option<Vec<String>>,
    /// Takes the place of the `base` in `luz.toml`.
    pub base: Option<String>,
    /// The command will draw the posters that are missing, so pages may point to them.
    pub draws_posters: bool,
}

impl Site {
    pub fn read(files: Files, choices: &Choices, report: &Report) -> Option<Site> {
        let mut config = Config::read(files, report)?;
        let start = Place::start_of(config::PATH);
        if let Some(typed) = &choices.base {
            let wrong = || start.fault(format!("--base must be {}", config::BASE_RULE));
            config.base = report.keep(config::base(typed).ok_or_else(wrong));
        }
        let ids = Vec::from_iter(config.lessons.iter().map(|lesson| &lesson.id));
        let only = choices.only.as_deref().unwrap_or_default();
        for id in only.iter().filter(|id| !ids.contains(id)) {
            report.add(start.fault(spelling::unknown("lesson", id, &ids)));
        }
        let is_chosen = |lesson: &&Listed| only.is_empty() || only.contains(&lesson.id);
        let read = |lesson| Page::read(lesson, files, choices.draws_posters, report);
        let pages = config
            .lessons
            .iter()
            .filter(is_chosen)
            .filter_map(read)
            .collect();
        Some(Site { config, pages })
    }
}
