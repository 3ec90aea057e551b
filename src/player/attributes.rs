//! The element's attributes: where a player starts, and what Reset returns to.

use crate::lesson::{Controls, ELEMENT_NAMES, Input, Lesson, Problem, Settings};

pub struct Attributes {
    written: Vec<(String, String)>,
    pub settings: Settings,
    pub controls: Controls,
}

impl Attributes {
    /// A bad value leaves its setting at the default, and is one of the problems.
    pub fn read(
        lesson: &'static Lesson,
        written: Vec<(String, String)>,
    ) -> (Attributes, Vec<Problem>) {
        let mut attributes = Attributes {
            written,
            settings: Settings::new(lesson),
            controls: Controls::full(),
        };
        let entries = Vec::from_iter(attributes.written.iter().map(as_entry));
        let mut problems = attributes.settings.set_leniently(&entries, ELEMENT_NAMES);
        match Controls::parse(attributes.get("controls").unwrap_or_default(), lesson) {
            Ok(controls) => attributes.controls = controls,
            Err(problem) => problems.push(problem),
        }
        (attributes, problems)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.written.iter().find(|(other, _)| other == name);
        found.map(|(_, value)| value.as_str())
    }

    /// React 18 writes a flag that is off as `"false"`.
    pub fn is_on(&self, flag: &str) -> bool {
        let is_on = |value: &str| !value.trim().eq_ignore_ascii_case("false");
        self.get(flag).is_some_and(is_on)
    }

    /// What was removed, changed or written again since `before`.
    pub fn changes<'a>(
        &'a self,
        before: &'a Attributes,
        touched: &[String],
    ) -> Vec<(&'a str, Input<'a>)> {
        let names_before = before.written.iter().map(|(name, _)| name.as_str());
        let removed = names_before.filter(|name| self.get(name).is_none());
        let is_new =
            |pair: &&(String, String)| !before.written.contains(pair) || touched.contains(&pair.0);
        let written = self.written.iter().filter(is_new).map(as_entry);
        let unset = removed.map(|name| (name, Input::Unset));
        unset.chain(written).collect()
    }
}

fn as_entry((name, value): &(String, String)) -> (&str, Input<'_>) {
    (name, Input::Text(value))
}
