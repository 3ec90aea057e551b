//! Fills the templates in `site/templates/` with a site's content.

mod accent;
mod frame;
mod recreate;

pub use frame::Assets;

use crate::content::block::Prose;
use crate::content::figure::Figure;
use crate::content::section::{Part, Passage};
use crate::content::{Page, Site, listing::Listing};
use crate::pair::Pair;
use askama::Template;
use frame::{Frame, title_of, words};
use luz::lesson::SAMPLE;

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    frame: Frame<'a>,
}

#[derive(Template)]
#[template(path = "lesson.html")]
struct LessonPage<'a> {
    frame: Frame<'a>,
    page: &'a Page,
    previous: Option<&'a Page>,
    next: Option<&'a Page>,
}

#[derive(Template)]
#[template(path = "file.html")]
struct FilePage<'a> {
    frame: Frame<'a>,
    page: &'a Page,
    file: &'a Listing,
}

impl LessonPage<'_> {
    /// Sections with no text are left out, and the numbers close up.
    fn number_of(&self, section: &str) -> String {
        let page = self.page;
        let sections = [
            ("science", &page.science),
            ("method", &page.method),
            ("code", &page.code),
        ];
        let earlier = sections.iter().take_while(|(name, _)| *name != section);
        let count = earlier.filter(|(_, parts)| !parts.is_empty()).count();
        format!("{:02}", count + 1)
    }

    fn has_questions(&self) -> bool {
        let mut prose = self.passages().flat_map(|passage| &passage.prose);
        prose.any(|block| matches!(block, Prose::Question(_)))
    }

    fn has_worksheet(&self) -> bool {
        let mut figures = self.passages().flat_map(|passage| &passage.figures);
        self.has_questions() || !self.page.lab.is_empty() || figures.any(|one| one.on_worksheet)
    }

    /// The command that lists the lab's answers. An index depends on the lab's wavelength.
    fn key_command(&self) -> Option<String> {
        let figures = self.passages().flat_map(|passage| &passage.figures);
        let mut states = figures.map(|figure| &figure.player.settings);
        let lab = states.find(|settings| settings.pinned(SAMPLE.name).is_some())?;
        let command = format!("luz key {} --samples 1-40", self.page.lesson.id);
        Some(match lab.pinned("wavelength") {
            Some(wavelength) => format!("{command} --wavelength {wavelength}"),
            None => command,
        })
    }

    fn passages(&self) -> impl Iterator<Item = &Passage> {
        let page = self.page;
        let parts = [&page.science, &page.lab, &page.method, &page.code];
        parts.into_iter().flatten().filter_map(|part| match part {
            Part::Passage(passage) => Some(passage),
            Part::Excerpt(_) => None,
        })
    }
}

/// What the index says of every site.
fn invitation() -> Pair {
    words(
        "Cada imagen se calcula en tu navegador mientras la miras. Recorre la línea de tiempo, \
         cambia un valor y observa qué pasa.",
        "Every picture is computed in your browser as you watch. Drag through time, change a value \
         and see what happens.",
    )
}

/// The name of the model that a figure shows.
fn model_of(figure: &Figure) -> Pair {
    Pair::from(&figure.player.settings.model().label)
}

fn compares_models(passage: &Passage) -> bool {
    matches!(&passage.figures[..], [one, other] if model_of(one) != model_of(other))
}

/// The path and the text of each page, and of the accent's style sheet.
pub fn render(site: &Site, assets: &Assets) -> askama::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    let frame = |path: &str| Frame::new(site, assets, path);

    let path = String::from("index.html");
    let index = Index {
        frame: frame(&path),
    };
    files.push((path, index.render()?));

    for (position, page) in site.pages.iter().enumerate() {
        let id = &page.lesson.id;
        let lesson = |frame| LessonPage {
            frame,
            page,
            previous: site.pages[..position].last(),
            next: site.pages.get(position + 1),
        };
        let path = format!("{id}/index.html");
        let html = lesson(frame(&path).within(page)).render()?;
        files.push((path, html));

        let path = format!("offline/{id}.html");
        let html = lesson(frame(&path).within(page).offline()).render()?;
        files.push((path, html));

        for file in page.files() {
            let path = format!("{id}/{}.html", file.path);
            let frame = frame(&path).within(page);
            files.push((path, FilePage { frame, page, file }.render()?));
        }
    }

    if let Some(colour) = &site.config.accent {
        files.push(("assets/accent.css".into(), accent::style_sheet(colour)));
    }
    Ok(files)
}
