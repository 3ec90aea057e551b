//! What every page needs for its head, masthead and footer: names and addresses.

use crate::config::Config;
use crate::content::{Page, Site};
use crate::pair::Pair;
use luz::lesson::SceneSource;
use serde::Deserialize;
use std::collections::BTreeMap;

/// The masthead has room for the names of this many lessons. More go in its menu.
const LESSONS_IN_A_ROW: usize = 5;

/// What the build knows and the content does not. Paths run from the site's root.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Assets {
    /// Changes with the scripts and styles, so that a new page never meets a cached old one.
    pub version: String,
    pub wasm: String,
    /// The parts of the wasm, each by the name that its scenes' names start with.
    pub parts: BTreeMap<String, String>,
    /// Whether the site is Luz's own repository, whose commands start with `./dev`.
    pub checkout: bool,
}

pub struct Frame<'a> {
    pub config: &'a Config,
    pub pages: &'a [Page],
    pub assets: &'a Assets,
    /// The way from this page to the site's root: `./`, `../` or the path of the site's `base`.
    pub root: String,
    /// The lesson that this page belongs to.
    pub current: Option<&'a Page>,
    /// An offline file links to no other file of the site.
    pub is_offline: bool,
}

impl<'a> Frame<'a> {
    /// For the page at `path`.
    pub fn new(site: &'a Site, assets: &'a Assets, path: &str) -> Self {
        // A relative address would miss on a host that serves `prism/` as `prism`.
        let root = match (&site.config.base, path.matches('/').count()) {
            (Some(base), _) => path_of(base).into(),
            (None, 0) => "./".into(),
            (None, depth) => "../".repeat(depth),
        };
        Frame {
            config: &site.config,
            pages: &site.pages,
            assets,
            root,
            current: None,
            is_offline: false,
        }
    }

    pub fn within(self, page: &'a Page) -> Self {
        Frame {
            current: Some(page),
            ..self
        }
    }

    pub fn offline(self) -> Self {
        Frame {
            root: "../".into(),
            is_offline: true,
            ..self
        }
    }

    pub fn name(&self) -> Pair {
        self.config.name.clone().unwrap_or(Pair::same("Luz"))
    }

    /// The index's heading.
    pub fn heading(&self) -> Pair {
        match self.config.name {
            Some(_) => self.name(),
            None => words("Lecciones sobre la luz", "Lessons on light"),
        }
    }

    /// The window's title in `es`, `en` or `both`.
    pub fn title(&self, subject: &Pair, lang: &str) -> String {
        let [subject, name] = [subject, &self.name()].map(|pair| say(pair, lang));
        if subject == name {
            return name;
        }
        format!("{subject} · {name}")
    }

    /// In the language of a first visit, for what cannot follow the reader's choice.
    pub fn say(&self, pair: &Pair) -> String {
        say(pair, self.config.language)
    }

    /// The site's whole address, which link previews and offline files need.
    pub fn address(&self) -> Option<&str> {
        let base = self.config.base.as_deref();
        base.filter(|base| base.contains("://"))
    }

    pub fn icon(&self) -> &str {
        self.config.logo.as_deref().unwrap_or("assets/icon.svg")
    }

    /// A link of the author's. A relative one runs from the site's root.
    pub fn link(&self, href: &str) -> String {
        if href.starts_with('/') || href.contains(':') {
            return href.into();
        }
        format!("{}{href}", self.root)
    }

    /// What a lesson's first frame needs, beside the scripts.
    pub fn downloads(&self, page: &'a Page) -> Vec<&'a String> {
        let mut parts = self.assets.parts.iter();
        let part = match &page.stage.settings.model().scene {
            SceneSource::Rust(scene) => parts.find(|(name, _)| scene.starts_with(*name)),
            SceneSource::Shader(_) => None,
        };
        let part = part.map(|(_, path)| path);
        let paths = [Some(&self.assets.wasm), part, Some(&page.pack)];
        let known = paths.into_iter().flatten();
        known.filter(|path| !path.is_empty()).collect()
    }

    pub fn is_current(&self, page: &Page) -> bool {
        self.current
            .is_some_and(|current| std::ptr::eq(current, page))
    }

    /// The pages in `examples/` embed these three lessons.
    pub fn has_examples(&self) -> bool {
        let is_listed = |id| self.pages.iter().any(|page| page.lesson.id == id);
        ["prism", "cd", "shadows"].into_iter().all(is_listed)
    }

    pub fn names_fit_in_a_row(&self) -> bool {
        self.pages.len() <= LESSONS_IN_A_ROW
    }
}

pub fn title_of(page: &Page) -> Pair {
    Pair::from(&page.lesson.title)
}

pub fn words(es: &str, en: &str) -> Pair {
    Pair {
        es: es.into(),
        en: en.into(),
    }
}

fn say(Pair { es, en }: &Pair, lang: &str) -> String {
    match lang {
        "en" => en.clone(),
        "both" if es != en => format!("{es} / {en}"),
        _ => es.clone(),
    }
}

/// `/clases/` for `https://example.edu/clases/`.
fn path_of(base: &str) -> &str {
    match base.split_once("://") {
        Some((_, rest)) => rest.find('/').map_or("/", |slash| &rest[slash..]),
        None => base,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_base_gives_its_path() {
        for (base, path) in [
            ("https://example.edu/clases/luz/", "/clases/luz/"),
            ("http://localhost:8080/", "/"),
            ("/luz/", "/luz/"),
        ] {
            assert_eq!(super::path_of(base), path);
        }
    }
}
