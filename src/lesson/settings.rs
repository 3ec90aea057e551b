//! What the reader has chosen: a model, a time and some pins.

use super::manifest::{Chapter, Lesson, Model, SAMPLE};
use super::names::is_same_name;
use super::param::{Kind, Param, Preset, Range, Scale};
use super::problem::Problem;
use super::value::{Input, Pin, Value};
use super::values::Values;
use crate::text::text;

const MODEL: &str = "model";
const TIME: &str = "t";

/// With a size, all that decides a frame.
#[derive(Clone)]
pub struct Settings {
    pub lesson: &'static Lesson,
    model: usize,
    pub time: f64,
    /// In the order of the lesson's parameters, so that equal states give equal links.
    pins: Vec<Pin>,
    /// For each model, the time at which the reader left it.
    places: Vec<f64>,
    /// The pins that the model switch made, which the next switch takes back.
    carried: Vec<Pin>,
}

impl Settings {
    /// The lesson as it opens.
    pub fn new(lesson: &'static Lesson) -> Settings {
        Settings {
            lesson,
            model: 0,
            time: lesson.models[0].opens_at,
            pins: Vec::new(),
            places: lesson.models.iter().map(|model| model.opens_at).collect(),
            carried: Vec::new(),
        }
    }

    pub fn model(&self) -> &'static Model {
        &self.lesson.models[self.model]
    }

    pub fn model_index(&self) -> usize {
        self.model
    }

    pub fn chapter(&self) -> &'static Chapter {
        &self.model().chapters[self.model().chapter_at(self.time)]
    }

    pub fn values(&self) -> Values {
        self.lesson.values(self.model(), self.time, &self.pins)
    }

    pub fn pins(&self) -> &[Pin] {
        &self.pins
    }

    pub fn pinned(&self, name: &str) -> Option<&Value> {
        Some(&self.pins.iter().find(|pin| pin.name == name)?.value)
    }

    /// Pins the nearest value that the parameter takes.
    pub fn pin(&mut self, pin: Pin) {
        let pinned = |param: &'static Param| {
            let value = match param.name == pin.name {
                true => param.nearest(pin.value.clone()),
                false => self.pinned(&param.name)?.clone(),
            };
            let name = &param.name;
            Some(Pin { name, value })
        };
        self.pins = self.lesson.params.iter().filter_map(pinned).collect();
    }

    pub fn unpin(&mut self, name: &str) {
        self.pins.retain(|pin| pin.name != name);
    }

    pub fn unpin_all(&mut self) {
        self.pins.clear();
    }

    pub fn seek(&mut self, time: f64) {
        self.time = time.clamp(0.0, self.model().duration);
    }

    /// The reader's switch: it keeps what the two models are to be compared under.
    pub fn switch_model(&mut self, index: usize) {
        if index == self.model {
            return;
        }
        let before = self.values();
        let carried = std::mem::take(&mut self.carried);
        self.pins.retain(|pin| !carried.contains(pin));
        self.enter_model(index);
        let after = self.values();
        for param in self
            .lesson
            .params
            .iter()
            .filter(|param| param.survives_switch)
        {
            let (name, value) = (param.name.as_str(), before.value(&param.name).clone());
            if *after.value(name) != value {
                self.carried.push(Pin { name, value });
            }
        }
        for pin in self.carried.clone() {
            self.pin(pin);
        }
    }

    fn enter_model(&mut self, index: usize) {
        self.places[self.model] = self.time;
        (self.model, self.time) = (index, self.places[index]);
    }

    /// The pinned parameters that make the caption at `time` untrue.
    pub fn overrides_at(&self, time: f64) -> Vec<&'static Param> {
        let model = self.model();
        let told = self.lesson.values(model, time, &[]);
        let relies_on = &model.chapters[model.chapter_at(time)].relies_on;
        let overrides = |pin: &&Pin| {
            relies_on.iter().any(|name| name == pin.name) && *told.value(pin.name) != pin.value
        };
        let pins = self.pins.iter().filter(overrides);
        pins.map(|pin| told.param(pin.name)).collect()
    }

    /// Lets go of the pins that the current chapter relies on, so that it tells its story again.
    pub fn return_to_story(&mut self) {
        for name in &self.chapter().relies_on {
            self.unpin(name);
        }
    }

    /// Whether a lab's sample has taken this parameter's place.
    pub fn hides(&self, name: &str) -> bool {
        let has_sample = self
            .pinned(SAMPLE.name)
            .and_then(Value::as_number)
            .is_some();
        has_sample && self.lesson.lab_hides.iter().any(|hidden| hidden == name)
    }

    /// Whether only the time may differ.
    pub fn has_same_choices(&self, other: &Settings) -> bool {
        self.model == other.model && self.pins == other.pins
    }

    /// Every current value, by name.
    pub fn state(&self) -> Vec<(&'static str, Value)> {
        let values = self.values();
        let mut state = vec![
            (MODEL, Value::Word(self.model().name.clone())),
            (TIME, Value::Number(self.time)),
        ];
        for param in values.params().filter(|param| !self.hides(&param.name)) {
            state.push((&param.name, values.value(&param.name).clone()));
        }
        state
    }

    /// Applies every entry or, if one is bad, none.
    pub fn set(&mut self, entries: &[(&str, Input)]) -> Result<(), Problem> {
        let mut next = self.clone();
        for (name, input) in model_first(entries) {
            next.set_one(name, input)?;
        }
        *self = next;
        Ok(())
    }

    /// Applies what it can, for attributes and links. A bad value leaves its setting at the
    /// default. Names that are not ours pass, unless they look like ours or like one of `others`.
    pub fn set_leniently(
        &mut self,
        entries: &[(&str, Input)],
        others: &[&'static str],
    ) -> Vec<Problem> {
        let mut problems = Vec::new();
        let names = [&self.names(), others].concat();
        for (name, input) in model_first(entries) {
            match self.set_one(name, input) {
                Ok(()) => {}
                Err(problem) if self.set_one(name, Input::Unset).is_ok() => problems.push(problem),
                Err(_) => problems.extend(Problem::if_misspelt(name, &names)),
            }
        }
        problems
    }

    fn set_one(&mut self, name: &str, input: Input) -> Result<(), Problem> {
        if is_same_name(name, MODEL) {
            let chosen = self.model_param().parse(input)?;
            let is_chosen = |model: &Model| chosen == Some(Value::Word(model.name.clone()));
            self.enter_model(self.lesson.models.iter().position(is_chosen).unwrap_or(0));
        } else if is_same_name(name, TIME) {
            let time = self.time_param().parse(input)?;
            self.time = (time.and_then(|time| time.as_number())).unwrap_or(self.model().opens_at);
        } else {
            let unknown = || Problem::unknown_name(name, &self.names());
            let param = self.lesson.param(name).ok_or_else(unknown)?;
            let name = param.name.as_str();
            match param.parse(input)? {
                Some(value) => self.pin(Pin { name, value }),
                None => self.unpin(name),
            }
        }
        Ok(())
    }

    fn model_param(&self) -> Param {
        let models = self.lesson.models.iter();
        let options = models.map(|model| Preset::word(&model.name, model.label.clone()));
        Param::choice(MODEL, text("Modelo", "Model"), options.collect())
    }

    fn time_param(&self) -> Param {
        let range = Range {
            min: 0.0,
            max: self.model().duration,
            step: 1.0,
            unit: "s".into(),
            scale: Scale::Even,
        };
        let opens_at = Value::Number(self.model().opens_at);
        Param::new(TIME, text("Tiempo", "Time"), Kind::Number(range), opens_at)
    }

    /// Every name that `set` takes.
    pub fn names(&self) -> Vec<&'static str> {
        let params = self.lesson.params.iter().map(|param| param.name.as_str());
        [MODEL, TIME].into_iter().chain(params).collect()
    }
}

/// The model decides what `t` may be, and changing it seeks, so it goes before the rest.
fn model_first<'a>(entries: &[(&'a str, Input<'a>)]) -> Vec<(&'a str, Input<'a>)> {
    let is_model = |(name, _): &(&str, Input)| is_same_name(name, MODEL);
    let (mut models, rest): (Vec<_>, Vec<_>) = entries.iter().copied().partition(is_model);
    models.extend(rest);
    models
}
