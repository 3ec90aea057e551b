//! The `controls` list: what a player shows besides its picture.

use super::manifest::Lesson;
use super::names::is_same_name;
use super::param::Param;
use super::problem::Problem;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Full,
    None,
    Timeline,
    /// A timeline of one chapter.
    Chapter,
    Model,
    Readout,
    Plots,
    Actions,
    Lab,
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub parts: Vec<Part>,
    pub params: Vec<&'static Param>,
    /// The keys of `readout:<key>`, which show those rows alone. `parts` has `Readout` too.
    pub readings: Vec<String>,
    /// The ids of `plots:<id>`, likewise.
    pub plots: Vec<String>,
}

impl Controls {
    pub fn full() -> Controls {
        Controls {
            parts: vec![Part::Full],
            ..Controls::default()
        }
    }

    /// An empty list is `full`.
    pub fn parse(typed: &str, lesson: &'static Lesson) -> Result<Controls, Problem> {
        let mut controls = Controls::default();
        let words = typed.split(|letter: char| letter == ',' || letter.is_whitespace());
        for word in words.filter(|word| !word.is_empty()) {
            if controls.add(word, lesson).is_none() {
                let parts = Part::VARIANTS.iter().map(<&str>::from);
                let params = lesson.params.iter().map(|param| param.name.as_str());
                let accepted = Vec::from_iter(parts.chain(params));
                return Err(Problem::not_one_of("controls", word, &accepted));
            }
        }
        let is_empty = controls.parts.is_empty() && controls.params.is_empty();
        Ok(if is_empty { Controls::full() } else { controls })
    }

    fn add(&mut self, word: &str, lesson: &'static Lesson) -> Option<()> {
        if let Some(param) = lesson.param(word) {
            self.params.retain(|other| other.name != param.name);
            self.params.push(param);
            return Some(());
        }
        let (name, item) = word.split_once(':').unwrap_or((word, ""));
        let mut parts = Part::VARIANTS.iter().copied();
        let part = parts.find(|part| is_same_name(name, part.into()))?;
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        match part {
            _ if !item.chars().all(is_plain) => return None,
            _ if item.is_empty() => {}
            Part::Readout => self.readings.push(item.into()),
            Part::Plots => self.plots.push(item.into()),
            _ => return None,
        }
        if !self.lists(part) {
            self.parts.push(part);
        }
        Some(())
    }

    pub fn lists(&self, part: Part) -> bool {
        self.parts.contains(&part)
    }

    /// The words that `parse` reads back as these controls.
    pub fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        for part in &self.parts {
            let name: &str = part.into();
            let items = match part {
                Part::Readout => &self.readings[..],
                Part::Plots => &self.plots[..],
                _ => &[],
            };
            words.extend(items.is_empty().then(|| name.into()));
            words.extend(items.iter().map(|item| format!("{name}:{item}")));
        }
        words.extend(self.params.iter().map(|param| param.name.clone()));
        words
    }
}
