//! All that a scene is made from: every parameter's value at one moment, and the lesson's words.

use super::key::{Key, Typed};
use super::param::Param;
use super::value::{Pin, Value};
use crate::text::Text;

/// A manifest's `[words]`, by name.
pub type Vocabulary = Vec<(String, Text)>;

#[derive(Clone)]
pub struct Values {
    /// Seconds along the timeline.
    pub time: f64,
    entries: Vec<Entry>,
    words: &'static Vocabulary,
}

#[derive(Clone)]
struct Entry {
    param: &'static Param,
    value: Value,
    is_pinned: bool,
}

impl Values {
    /// The pins, and the defaults of the rest.
    pub(super) fn new(
        time: f64,
        params: &'static [Param],
        pins: &[Pin],
        words: &'static Vocabulary,
    ) -> Values {
        let entry = |param: &'static Param| {
            let pin = pins.iter().find(|pin| pin.name == param.name);
            Entry {
                param,
                value: pin.map_or(&param.default, |pin| &pin.value).clone(),
                is_pinned: pin.is_some(),
            }
        };
        Values {
            time,
            entries: params.iter().map(entry).collect(),
            words,
        }
    }

    pub fn get<T: Typed>(&self, key: Key<T>) -> T {
        T::from_value(self.value(key.name)).expect("the generator checked this key's type")
    }

    pub fn value(&self, name: &str) -> &Value {
        &self.entry(name).value
    }

    pub fn param(&self, name: &str) -> &'static Param {
        self.entry(name).param
    }

    /// The lesson's parameters, in the manifest's order.
    pub fn params(&self) -> impl Iterator<Item = &'static Param> {
        self.entries.iter().map(|entry| entry.param)
    }

    pub fn is_pinned(&self, name: &str) -> bool {
        self.entry(name).is_pinned
    }

    /// The label of the choice or preset that is the current value, if one is.
    pub fn chosen_label(&self, name: &str) -> Option<Text> {
        let Entry { param, value, .. } = self.entry(name);
        Some(param.preset_for(value)?.label.clone())
    }

    /// The story's say, which a pin overrules. A later call replaces an earlier one.
    pub fn animate<T: Typed>(&mut self, key: Key<T>, value: T) {
        self.animate_named(key.name, value.into_value());
    }

    pub(super) fn animate_named(&mut self, name: &str, value: Value) {
        let mut entries = self.entries.iter_mut();
        if let Some(entry) = entries.find(|entry| entry.param.name == name && !entry.is_pinned) {
            entry.value = entry.param.nearest(value);
        }
    }

    /// One of the manifest's `[words]`, named by a variant of the scene's enum of words.
    pub fn word(&self, word: impl Into<&'static str>) -> Text {
        self.word_named(word.into())
    }

    fn word_named(&self, name: &str) -> Text {
        let found = self.words.iter().find(|(other, _)| other == name);
        found.expect("the generator checked this word").1.clone()
    }

    fn entry(&self, name: &str) -> &Entry {
        let found = self.entries.iter().find(|entry| entry.param.name == name);
        found.unwrap_or_else(|| panic!("the lesson has no parameter `{name}`"))
    }
}
