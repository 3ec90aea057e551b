//! All that a player knows, and what follows from it. Only `update` changes it.

use super::attributes::Attributes;
use super::intent::{Shape, Surroundings, Tab};
use super::notebook::Notebook;
use super::playback::{Playback, Span, step_frames};
use super::pointer::{Gesture, Phase, Probe};
use crate::lesson::{Controls, Lesson, Part, Problem, SAMPLE, SceneSource, Settings};
use crate::scenes::{self, interface::Reading, interface::Scene};
use crate::text::shortest;
use glam::Vec2;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub struct State {
    pub settings: Settings,
    pub attributes: Attributes,
    /// A link's `controls`, which take the place of the attribute's.
    pub linked_controls: Option<Controls>,
    pub surroundings: Surroundings,
    pub playback: Playback,
    pub probe: Option<Probe>,
    pub gesture: Option<Gesture>,
    pub tab: TabChoice,
    /// A presenter has asked for the panel.
    pub wants_panel: bool,
    pub shows_help: bool,
    pub notices: Vec<Problem>,
    pub export: Export,
    pub notebook: Notebook,
    pub revision: Revision,
    moment: RefCell<Option<Rc<Moment>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TabChoice {
    NotYet,
    Closed,
    Open(Tab),
}

/// How the Save tab is set.
pub struct Export {
    pub resolution: u32,
    pub shape: Shape,
    pub has_labels: bool,
    pub is_saving: bool,
}

/// Counts the intents so far, so that a view can tell whether it is behind.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Revision {
    pub all: u32,
    /// Leaves out those that come in streams, such as the clock's ticks.
    pub discrete: u32,
}

/// The scene of some settings, which is built when first needed and kept while they last.
pub struct Moment {
    settings: Settings,
    aspect: f32,
    pub scene: Rc<dyn Scene>,
    /// The readings that take a drawing of their own.
    pub measured: OnceCell<Vec<Reading>>,
}

impl State {
    pub fn new(lesson: &'static Lesson) -> State {
        State {
            settings: Settings::new(lesson),
            attributes: Attributes::read(lesson, Vec::new()).0,
            linked_controls: None,
            surroundings: Surroundings::default(),
            playback: Playback::default(),
            probe: None,
            gesture: None,
            tab: TabChoice::NotYet,
            wants_panel: false,
            shows_help: false,
            notices: Vec::new(),
            export: Export {
                resolution: 1080,
                shape: Shape::Wide,
                has_labels: true,
                is_saving: false,
            },
            notebook: Notebook::default(),
            revision: Revision::default(),
            moment: RefCell::default(),
        }
    }

    pub fn moment(&self) -> Rc<Moment> {
        let (settings, size) = (&self.settings, self.surroundings.size);
        let aspect = size.x / size.y;
        let mut kept = self.moment.borrow_mut();
        kept.take_if(|kept| kept.aspect != aspect || !is_same_frame(&kept.settings, settings));
        let build = || Moment {
            settings: settings.clone(),
            aspect,
            scene: scenes::build(settings, aspect).into(),
            measured: OnceCell::new(),
        };
        kept.get_or_insert_with(|| Rc::new(build())).clone()
    }

    pub fn scene(&self) -> Rc<dyn Scene> {
        self.moment().scene.clone()
    }

    pub fn drop_scene(&mut self) {
        self.moment.take();
    }

    pub fn readings(&self) -> Vec<Reading> {
        let moment = self.moment();
        let mut readings = moment.scene.readings();
        // A measured reading takes the place of the row that stood in for it.
        for measured in moment.measured.get().map_or(&[][..], Vec::as_slice) {
            match readings.iter_mut().find(|row| row.key == measured.key) {
                Some(row) => *row = measured.clone(),
                None => readings.push(measured.clone()),
            }
        }
        readings
    }

    pub fn has_probe(&self) -> bool {
        self.scene().probe(Vec2::splat(0.5)).is_some()
    }

    /// Where the probe is, once the scene has snapped it.
    pub fn probe_point(&self) -> Option<Vec2> {
        let scene = self.scene();
        let point = scene.snap(self.probe?.at);
        scene.probe(point).map(|_| point)
    }

    pub fn controls(&self) -> &Controls {
        let linked = self.linked_controls.as_ref();
        linked.unwrap_or(&self.attributes.controls)
    }

    pub fn is_full(&self) -> bool {
        self.controls().lists(Part::Full)
    }

    pub fn offers(&self, part: Part) -> bool {
        let is_presenters = part == Part::Timeline && self.surroundings.is_presenting;
        is_presenters || self.is_full() || self.controls().lists(part)
    }

    /// Whether it has a track to move along: the whole timeline, or one chapter's.
    pub fn offers_track(&self) -> bool {
        self.offers(Part::Timeline) || self.offers(Part::Chapter)
    }

    pub fn offers_switch(&self) -> bool {
        self.offers(Part::Model) && self.settings.lesson.models.len() > 1
    }

    pub fn span(&self) -> Span {
        let model = self.settings.model();
        let (start, end) = (0.0, model.duration);
        if self.offers(Part::Timeline) || !self.offers(Part::Chapter) {
            return Span { start, end };
        }
        let index = model.chapter_at(self.settings.time);
        let (start, next) = (model.chapters[index].start, model.chapter_end(index));
        // The next chapter's start would be its first frame.
        let end = if next < end {
            step_frames(next, -1)
        } else {
            end
        };
        let end = end.max(start);
        Span { start, end }
    }

    pub fn has_tab(&self, tab: Tab) -> bool {
        match tab {
            Tab::Readout | Tab::Plots => {
                matches!(self.settings.model().scene, SceneSource::Rust(_))
            }
            Tab::Lab => self.sample().is_some(),
            Tab::More | Tab::Save => true,
        }
    }

    /// Beside the picture one is always open. Under it none is at first, to keep the player short.
    pub fn open_tab(&self) -> Option<Tab> {
        let mut usual = [Tab::Lab, Tab::Readout, Tab::More].into_iter();
        match self.tab {
            _ if !self.is_full() => None,
            TabChoice::Open(tab) if self.has_tab(tab) => Some(tab),
            _ if self.surroundings.has_side_panel => usual.find(|&tab| self.has_tab(tab)),
            _ => None,
        }
    }

    /// Whether the panel that a tab opens is in view, by that tab or because `controls` lists it.
    pub fn shows(&self, tab: Tab) -> bool {
        let is_listed = match tab {
            Tab::Readout => {
                let is_printed = self.is_on_paper() && self.is_full() && self.has_tab(tab);
                is_printed || self.controls().lists(Part::Readout)
            }
            Tab::Plots => self.controls().lists(Part::Plots),
            Tab::Lab => self.controls().lists(Part::Lab),
            Tab::More | Tab::Save => false,
        };
        let is_put_away = self.surroundings.is_presenting && !self.wants_panel;
        (is_listed || self.open_tab() == Some(tab)) && !is_put_away
    }

    pub fn is_on_paper(&self) -> bool {
        self.surroundings.is_printing || self.attributes.is_on("paper")
    }

    pub fn is_moving(&self) -> bool {
        let is_active =
            |gesture: &Gesture| gesture.press.slider.is_some() || gesture.phase == Phase::Dragging;
        self.playback.is_playing || self.gesture.as_ref().is_some_and(is_active)
    }

    /// What Reset returns to: the attributes. A reader of the whole lesson keeps their place in
    /// it, unless the attributes name another.
    pub fn home(&self) -> Settings {
        let (attributes, given) = (&self.attributes, &self.attributes.settings);
        let names_other_model =
            attributes.get("model").is_some() && given.model_index() != self.settings.model_index();
        if !self.is_full() || attributes.get("t").is_some() || names_other_model {
            return given.clone();
        }
        let mut home = self.settings.clone();
        home.unpin_all();
        given.pins().iter().for_each(|pin| home.pin(pin.clone()));
        home
    }

    pub fn is_at_home(&self) -> bool {
        let home = self.home();
        let is_there = home.time == self.settings.time || self.playback.is_playing;
        is_there && home.has_same_choices(&self.settings)
    }

    pub fn sample(&self) -> Option<f64> {
        self.settings.pinned(SAMPLE.name)?.as_number()
    }

    /// Names the current sample's trials, in storage and as a file.
    pub fn notebook_name(&self) -> Option<String> {
        let sample = shortest(self.sample()?);
        Some(format!("{}-{sample}", self.settings.lesson.id))
    }

    /// The state as a link's query.
    pub fn query(&self) -> String {
        let linked = self.linked_controls.as_ref();
        let controls = linked.map(|controls| format!("controls={}", controls.words().join(",")));
        let settings = Some(self.settings.query()).filter(|query| !query.is_empty());
        Vec::from_iter(settings.into_iter().chain(controls)).join("&")
    }
}

fn is_same_frame(one: &Settings, other: &Settings) -> bool {
    one.time == other.time && one.has_same_choices(other)
}
