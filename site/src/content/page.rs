//! One lesson with its text: all that its page is made from.

use super::about::{self, About};
use super::block::Block;
use super::fields::{self, Fields};
use super::figure::{CuedState, Player, Players};
use super::listing::Listing;
use super::offers;
use super::reader::Reader;
use super::section::{self, Part};
use crate::config::Listed;
use crate::fault::Report;
use crate::files::Files;
use crate::fingerprint;
use crate::manifest::{self, Manifest};
use crate::posters::{Poster, Posters};
use luz::lesson::{FRAMES_PER_SECOND, Lesson, SceneSource};
use luz::scenes;

pub const TEXT_FILES: [&str; 5] = ["about.md", "science.md", "method.md", "code.md", "lab.md"];

pub struct Page {
    pub lesson: &'static Lesson,
    /// Such as `E.01`.
    pub label: String,
    /// Its pack's path from the site's root.
    pub pack: String,
    /// It comes with Luz, though the site may reword it.
    pub is_built_in: bool,
    /// A scene of it is in Rust.
    pub has_rust: bool,
    pub has_own_shaders: bool,
    pub about: About,
    pub stage: Player,
    /// A section that has no text is empty.
    pub science: Vec<Part>,
    pub method: Vec<Part>,
    pub code: Vec<Part>,
    pub lab: Vec<Part>,
    /// The stage, the figures and those of the excerpts.
    pub players: Vec<Player>,
    pub cued: Vec<CuedState>,
    /// One for each player.
    pub posters: Vec<Poster>,
}

impl Page {
    pub fn read(
        listed: &Listed,
        files: Files,
        draws_posters: bool,
        report: &Report,
    ) -> Option<Page> {
        let manifest = Manifest::read(listed, files, report)?;
        // A site's own lesson takes nothing from a built-in one that has the same id.
        let content = if manifest.is_built_in {
            files
        } else {
            files.site_only()
        };
        let [about, sections @ ..] = TEXT_FILES.map(|name| {
            let file = content.find_text(&format!("content/{}/{name}", listed.id));
            report
                .keep(file)
                .flatten()
                .map_or(Vec::new(), |file| fields::split(&file))
        });
        let lesson = scenes::load(described(manifest.lesson, &about, report));

        let blocks = Vec::from_iter(sections.iter().flatten());
        let mut players = Players::read(lesson, &blocks, listed.place.clone(), report);
        let mut posters = Vec::new();
        if manifest.is_sound {
            let is_changed =
                manifest.is_built_in && (manifest.has_own_shaders || is_reworded(listed, files));
            let finder = Posters {
                files: content,
                draws_the_rest: draws_posters,
                shipped: is_changed.then(|| shipped_posters(listed, files)),
            };
            posters = players.illustrate(&finder, report);
        }
        let reader = Reader {
            lesson,
            players: &players,
            files,
            report,
        };
        let about = About::read(&about, &reader);
        let [science, method, code, lab] = sections.map(|blocks| read_section(&blocks, &reader));
        if manifest.is_sound {
            offers::check(&players, report);
        }
        Some(Page {
            lesson,
            label: listed.number.clone(),
            pack: format!(
                "packs/{}-{}.bin",
                lesson.id,
                fingerprint::of(&[&lesson.to_pack()])
            ),
            is_built_in: manifest.is_built_in,
            has_rust: lesson
                .models
                .iter()
                .any(|model| scenes::kind_of(model).is_some()),
            has_own_shaders: manifest.has_own_shaders,
            about,
            stage: players.all[0].clone(),
            science,
            method,
            code,
            lab,
            players: players.all,
            cued: players.cued.into_inner(),
            posters,
        })
    }

    /// One listing for each file that an excerpt is cut from.
    pub fn files(&self) -> Vec<&Listing> {
        let mut files: Vec<&Listing> = Vec::new();
        for part in [&self.science, &self.method, &self.code, &self.lab]
            .into_iter()
            .flatten()
        {
            if let Part::Excerpt(excerpt) = part
                && files.iter().all(|file| file.path != excerpt.listing.path)
            {
                files.push(&excerpt.listing);
            }
        }
        files
    }

    /// The length of the default model's timeline.
    pub fn frames(&self) -> usize {
        (self.lesson.models[0].duration * FRAMES_PER_SECOND).round() as usize
    }
}

/// A shader cannot say what it shows, so its scene says what `about.md` does.
fn described(mut lesson: Lesson, about: &[Fields], report: &Report) -> Lesson {
    for model in &mut lesson.models {
        if let SceneSource::Shader(program) = &mut model.scene
            && let Some(picture) = about::picture(about, report)
        {
            program.description = picture.into();
        }
    }
    lesson
}

fn read_section(blocks: &[Fields], reader: &Reader) -> Vec<Part> {
    let previous = [None].into_iter().chain(blocks.iter().map(Some));
    let read = |(block, previous)| Block::read(block, previous, reader);
    section::group(blocks.iter().zip(previous).filter_map(read).collect())
}

fn is_reworded(Listed { id, .. }: &Listed, files: Files) -> bool {
    let texts = TEXT_FILES.iter().map(|name| format!("content/{id}/{name}"));
    texts.chain([manifest::path_of(id)]).any(|path| {
        let own = files.site.read(&path);
        own != Ok(None) && own != files.built_in.read(&path)
    })
}

fn shipped_posters(listed: &Listed, files: Files) -> Vec<Poster> {
    let page = Page::read(listed, files.built_in_only(), false, &Report::default());
    page.map_or(Vec::new(), |page| page.posters)
}
