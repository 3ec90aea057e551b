//! The players of a page, and the links that set their state.

use super::fields::Fields;
use crate::fault::{Checked, Place, Report};
use crate::markup::prose::Cue;
use crate::pair::Pair;
use crate::posters::{Poster, Posters};
use crate::{limits, spelling};
use luz::lesson::{Controls, Input, Lesson, Settings};
use luz::scenes;
use std::cell::RefCell;

/// The shape of a poster, and of a figure on a wide page.
pub const ASPECT: f32 = 16.0 / 9.0;

#[derive(Clone)]
pub struct Player {
    /// What the content calls it.
    name: String,
    /// Its `id` on the page, and the name of its poster.
    pub anchor: String,
    pub settings: Settings,
    pub controls: String,
    /// From the site's root; `None` where there is none yet.
    pub poster: Option<String>,
    /// Its marks are the whole picture.
    pub is_diagram: bool,
    /// Its `controls`, or else its block.
    pub place: Place,
}

pub struct Figure {
    pub player: Player,
    pub caption: Pair,
    /// Plain text.
    pub alt: Pair,
    pub on_worksheet: bool,
}

/// A state that a phrase, a step or a question gives to a player.
pub struct CuedState {
    pub anchor: String,
    pub settings: Settings,
    pub place: Place,
}

impl Player {
    /// Its opening state, as the element takes it.
    pub fn attributes(&self) -> Vec<(&'static str, String)> {
        self.settings.attributes()
    }
}

/// A lesson's players: the stage, then its figures, then those of its excerpts.
pub struct Players {
    pub all: Vec<Player>,
    /// Every state that `cue` has resolved.
    pub cued: RefCell<Vec<CuedState>>,
}

impl Players {
    pub fn read(
        lesson: &'static Lesson,
        blocks: &[&Fields],
        stage: Place,
        report: &Report,
    ) -> Players {
        let player = |name: &str, anchor: &str, place| Player {
            name: name.into(),
            anchor: anchor.into(),
            settings: Settings::new(lesson),
            controls: "full".into(),
            poster: None,
            is_diagram: false,
            place,
        };
        let mut all = vec![player("stage", "stage", stage)];
        let mut anchors = Vec::new();
        let of_kind = |kind| blocks.iter().filter(move |block| block.kind() == kind);
        for block in of_kind("figure").chain(of_kind("excerpt")) {
            let (name, anchor) = names(block);
            let place = &block.head().place;
            if anchors.len() == limits::FIGURES {
                let message = format!("a lesson may have {} figures and excerpts", limits::FIGURES);
                report.add(place.fault(message));
                break;
            }
            report.keep(check_name(block, &anchors));
            if has_player(block) {
                let place = block.get("controls").map_or(place, |field| &field.place);
                all.push(Player {
                    settings: report
                        .keep(settings(lesson, block))
                        .unwrap_or(Settings::new(lesson)),
                    controls: report
                        .keep(controls(lesson, block))
                        .unwrap_or("none".into()),
                    ..player(&name, &anchor, place.clone())
                });
            }
            anchors.push(anchor);
        }
        let cued = RefCell::default();
        Players { all, cued }
    }

    /// Gives each its poster, and asks its scene what it is. The lesson must be sound.
    pub fn illustrate(&mut self, posters: &Posters, report: &Report) -> Vec<Poster> {
        let illustrate = |player: &mut Player| {
            let poster = posters.find(&player.anchor, &player.settings, report);
            player.is_diagram = scenes::build(&player.settings, ASPECT).is_diagram();
            player.poster = posters.will_have(&poster).then(|| poster.path.clone());
            poster
        };
        self.all.iter_mut().map(illustrate).collect()
    }

    /// The player of a figure or an excerpt, if it has one.
    pub fn of(&self, block: &Fields) -> Option<Player> {
        let (_, anchor) = names(block);
        self.all
            .iter()
            .find(|player| player.anchor == anchor)
            .cloned()
    }

    /// Resolves a link such as `#snell?incidence=85`, written at `place`.
    pub fn cue(&self, link: &str, place: &Place) -> Result<Cue, String> {
        let link = link.trim_start_matches('#');
        let (name, query) = link.split_once('?').unwrap_or((link, ""));
        let Some(player) = self.all.iter().find(|player| player.name == name) else {
            let names = Vec::from_iter(self.all.iter().map(|player| &player.name));
            return Err(spelling::unknown("figure", name, &names));
        };
        let settings = with_query(player.settings.clone(), query)?;
        let (anchor, query) = (player.anchor.clone(), settings.query());
        self.cued.borrow_mut().push(CuedState {
            anchor: anchor.clone(),
            settings,
            place: place.clone(),
        });
        Ok(Cue { anchor, query })
    }
}

/// An excerpt has a figure only where it describes one.
pub fn has_player(block: &Fields) -> bool {
    block.kind() == "figure" || block.has_any(&["alt.es", "alt.en"])
}

/// A block's name and anchor. An excerpt is named after its marker, or else its file.
pub fn names(block: &Fields) -> (String, String) {
    let value = &block.head().value;
    let name = match value.rsplit_once('#') {
        Some((_, marker)) => marker.trim().to_string(),
        None if block.kind() == "excerpt" => {
            let file = value.rsplit(['/', '\\']).next().unwrap_or_default();
            file.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-")
        }
        None => value.clone(),
    };
    let anchor = format!("{}-{name}", block.kind());
    (name, anchor)
}

fn check_name(block: &Fields, taken: &[String]) -> Checked<()> {
    let (name, anchor) = names(block);
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let shown = spelling::echo(&name);
    let message = if name.is_empty() || !name.chars().all(is_plain) || shown != name {
        format!("the name `{shown}` must be up to 60 letters without accents, digits and hyphens")
    } else if taken
        .iter()
        .any(|other| other.eq_ignore_ascii_case(&anchor))
        || anchor == "figure-stage"
    {
        format!("the name `{name}` is taken")
    } else {
        return Ok(());
    };
    Err(block.head().place.fault(message))
}

fn settings(lesson: &'static Lesson, block: &Fields) -> Checked<Settings> {
    let opening = Settings::new(lesson);
    match block.get("state") {
        Some(field) => with_query(opening, &field.value).map_err(|why| field.place.fault(why)),
        None => Ok(opening),
    }
}

/// Stricter than a reader's link: an unknown name is a fault too.
pub fn with_query(mut settings: Settings, query: &str) -> Result<Settings, String> {
    let pairs = query.trim_start_matches('?').split('&').map(str::trim);
    let pairs = pairs.filter(|pair| !pair.is_empty());
    let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let entries = Vec::from_iter(pairs.map(|(name, value)| (name, Input::Text(value))));
    match settings.set(&entries) {
        Ok(()) => Ok(settings),
        Err(problem) => Err(problem.message.en().into()),
    }
}

fn controls(lesson: &'static Lesson, block: &Fields) -> Checked<String> {
    let field = block.get("controls");
    let Some(field) = field.filter(|field| !field.value.is_empty()) else {
        return Ok("none".into());
    };
    match Controls::parse(&field.value, lesson) {
        Ok(_) => Ok(Vec::from_iter(field.value.split_whitespace()).join(" ")),
        Err(problem) => Err(field.place.fault(problem.message.en())),
    }
}
