//! One element's state. Each call from the shell reads it, or becomes an intent.

use super::convert;
use super::snapshot::Snapshot;
use crate::gl::{Edit, GlError};
use crate::lesson::{Input, Lesson};
use crate::player::effect::Effect;
use crate::player::intent::{Command, Intent, Surroundings, Tab};
use crate::player::notebook::{Verdict, judge};
use crate::player::stage::{Renderer, Subject, failure};
use crate::player::state::State;
use crate::player::update::update;
use crate::scenes;
use crate::text::{CsvDialect, Lang, text};
use glam::vec2;
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// A lesson that has been unpacked. It lives for good, so the shell makes one of each.
#[wasm_bindgen]
pub struct Pack(&'static Lesson);

#[wasm_bindgen]
impl Pack {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Pack, JsValue> {
        let lesson = Lesson::from_pack(bytes).ok_or_else(|| convert::error("download", "pack"))?;
        Ok(Pack(scenes::load(lesson)))
    }
}

#[wasm_bindgen]
pub struct Player {
    pub(super) state: State,
    edit: Option<Edit>,
    effects: Vec<Effect>,
}

/// The element's members.
#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &Pack) -> Player {
        Player {
            state: State::new(pack.0),
            edit: None,
            effects: Vec::new(),
        }
    }

    pub fn time(&self) -> f64 {
        self.state.settings.time
    }

    pub fn duration(&self) -> f64 {
        self.state.settings.model().duration
    }

    pub fn is_playing(&self) -> bool {
        self.state.playback.is_playing
    }

    pub fn seek(&mut self, time: f64) {
        self.dispatch(Intent::Seek(time));
    }

    pub fn set_playing(&mut self, plays: bool) {
        self.obey(if plays { Command::Play } else { Command::Pause });
    }

    pub fn unpin_all(&mut self) {
        self.obey(Command::UnpinAll);
    }

    pub fn restore(&mut self) {
        self.obey(Command::Restore);
    }

    /// Each value is a number, a string or `null`.
    pub fn set(&mut self, names: &Array, values: &Array) -> Result<(), JsValue> {
        let (names, texts) = (convert::strings(names), convert::strings(values));
        let input = |index: usize| match values.get(index as u32) {
            value if value.is_null() => Input::Unset,
            value => (value.as_f64()).map_or(Input::Text(&texts[index]), Input::Number),
        };
        let entries = names.iter().enumerate();
        let entries = Vec::from_iter(entries.map(|(index, name)| (name.as_str(), input(index))));
        let mut next = self.state.settings.clone();
        next.set(&entries)
            .map_err(|problem| convert::error("setting", &problem.message.say(self.lang())))?;
        self.dispatch(Intent::Set(next, &names));
        Ok(())
    }

    pub fn state(&self) -> JsValue {
        convert::state(&self.state.settings)
    }

    pub fn query(&self) -> String {
        self.state.query()
    }

    pub fn follow(&mut self, query: &str) {
        self.dispatch(Intent::Follow(query));
    }

    pub fn chapters(&self) -> JsValue {
        convert::chapters(&self.state.settings)
    }

    pub fn readings(&self) -> JsValue {
        convert::readings(&self.state.readings())
    }

    /// Takes the readings that need a drawing, unless they are current.
    pub fn measure(&self, renderer: &Renderer) -> Result<(), JsValue> {
        let moment = self.state.moment();
        if moment.measured.get().is_none() {
            let readings = self.explain(renderer.measure(&self.subject()))?;
            moment.measured.set(readings).ok();
        }
        Ok(())
    }

    pub fn probe(&self, x: f32, y: f32) -> JsValue {
        let scene = self.state.scene();
        let readings = scene.probe(scene.snap(vec2(x, y)));
        readings.map_or(JsValue::NULL, |readings| convert::readings(&readings))
    }

    /// `typed` is the result where it was not given as a `number`.
    pub fn check(&self, number: Option<f64>, typed: &str) -> Result<bool, JsValue> {
        let no_lab = text(
            "No hay nada que comprobar: elige una muestra con sample.",
            "There is nothing to check: choose a sample.",
        );
        let lab = self.state.scene().lab();
        let lab = lab.ok_or_else(|| convert::error("setting", &no_lab.say(self.lang())))?;
        Ok(judge(&lab, number.map_or(Input::Text(typed), Input::Number)) == Verdict::Right)
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            settings: self.state.settings.clone(),
            edit: self.edit.clone(),
            probe: self.state.probe_point(),
            lang: self.lang(),
        }
    }

    /// Keeps the edit if it compiles. Returns its faults.
    pub fn edit(
        &mut self,
        renderer: &Renderer,
        path: String,
        first: usize,
        last: usize,
        code: String,
    ) -> Result<JsValue, JsValue> {
        let mut subject = self.subject();
        subject.edit = Some(Edit {
            path,
            first,
            last,
            code,
        });
        let faults = self.explain(renderer.check_edit(&subject, self.lang()))?;
        if faults.is_empty() {
            self.edit = subject.edit;
        }
        Ok(convert::array(&mut faults.iter().map(convert::fault)))
    }

    /// Goes back to the shipped code, and says whether there was an edit.
    pub fn revert(&mut self) -> bool {
        self.edit.take().is_some()
    }
}

/// What happens to the element.
#[wasm_bindgen]
impl Player {
    pub fn set_attributes(&mut self, names: &Array, values: &Array, touched: &Array) {
        let [names, values, touched] = [names, values, touched].map(convert::strings);
        let written = names.into_iter().zip(values).collect();
        self.dispatch(Intent::Attributes(written, &touched));
    }

    pub fn set_language(&mut self, lang: &str, writes_decimal_comma: bool) {
        self.dispatch(Intent::Surroundings(Surroundings {
            lang: convert::lang(lang),
            dialect: match writes_decimal_comma {
                true => CsvDialect::DecimalComma,
                false => CsvDialect::DecimalPoint,
            },
            ..self.state.surroundings
        }));
    }

    pub fn set_mode(&mut self, is_presenting: bool, is_printing: bool) {
        self.dispatch(Intent::Surroundings(Surroundings {
            is_presenting,
            is_printing,
            ..self.state.surroundings
        }));
    }

    pub fn resize(&mut self, width: f32, height: f32, has_side_panel: bool) {
        self.dispatch(Intent::Surroundings(Surroundings {
            size: vec2(width, height),
            has_side_panel,
            ..self.state.surroundings
        }));
    }

    pub fn tick(&mut self, now_ms: f64) {
        if self.is_playing() {
            self.dispatch(Intent::Tick(now_ms));
        }
    }

    pub fn sleep(&mut self) {
        self.dispatch(Intent::Sleep);
    }

    pub fn close_help(&mut self) {
        self.obey(Command::CloseHelp);
    }

    pub fn saved(&mut self) {
        self.dispatch(Intent::Saved);
    }

    pub fn shows_extras(&self) -> bool {
        self.state.shows(Tab::Plots) || self.state.shows(Tab::Lab)
    }

    pub fn notebook_name(&self) -> Option<String> {
        self.state.notebook_name()
    }

    pub fn load_trials(&mut self, trials: &str) {
        if trials != self.state.notebook.trials {
            self.dispatch(Intent::StoredTrials(trials));
        }
    }

    pub fn take_effects(&mut self) -> JsValue {
        let lang = self.lang();
        convert::array(&mut self.effects.drain(..).map(|it| convert::effect(it, lang)))
    }
}

impl Player {
    pub(super) fn dispatch(&mut self, intent: Intent) {
        self.effects.extend(update(&mut self.state, intent));
    }

    pub(super) fn obey(&mut self, command: Command) {
        self.dispatch(Intent::Command(command));
    }

    fn lang(&self) -> Lang {
        self.state.surroundings.lang
    }

    pub(super) fn subject(&self) -> Subject {
        Subject {
            scene: self.state.scene(),
            lesson: self.state.settings.lesson,
            edit: self.edit.clone(),
        }
    }

    pub(super) fn explain<Done>(&self, result: Result<Done, GlError>) -> Result<Done, JsValue> {
        result.map_err(|error| failure(error, self.lang()))
    }
}
