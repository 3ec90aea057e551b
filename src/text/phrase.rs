//! One phrase in both languages.

use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Es,
    En,
    Both,
}

/// A phrase may have named holes, such as `{angle}`, for [`Text::with`] to fill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text {
    es: Cow<'static, str>,
    en: Cow<'static, str>,
}

pub const fn text(es: &'static str, en: &'static str) -> Text {
    Text {
        es: Cow::Borrowed(es),
        en: Cow::Borrowed(en),
    }
}

/// A symbol or a name that needs no translation.
pub const fn symbol(both: &'static str) -> Text {
    text(both, both)
}

impl Text {
    pub fn new(es: impl Into<String>, en: impl Into<String>) -> Text {
        Text {
            es: es.into().into(),
            en: en.into().into(),
        }
    }

    /// Fills the hole `{name}`. A hole that nothing fills stays in sight, so a test can find it.
    pub fn with(&self, name: &str, part: Text) -> Text {
        let hole = format!("{{{name}}}");
        Text::new(
            self.es.replace(&hole, &part.es),
            self.en.replace(&hole, &part.en),
        )
    }

    pub fn join(parts: &[Text], separator: &str) -> Text {
        let joined =
            |side: fn(&Text) -> &str| Vec::from_iter(parts.iter().map(side)).join(separator);
        Text::new(joined(Text::es), joined(Text::en))
    }

    /// The parts as a sentence lists them: "a, b and c".
    pub fn all_of(parts: &[Text]) -> Text {
        // Spanish turns "y" into "e" before the sound of an i.
        Text::listed(parts, |last| match last.starts_with(['i', 'I']) {
            true => text("{rest} e {last}", "{rest} and {last}"),
            false => text("{rest} y {last}", "{rest} and {last}"),
        })
    }

    /// The parts as alternatives: "a, b or c".
    pub fn one_of(parts: &[Text]) -> Text {
        // Spanish turns "o" into "u" before the sound of an o.
        Text::listed(parts, |last| match last.starts_with(['o', 'O']) {
            true => text("{rest} u {last}", "{rest} or {last}"),
            false => text("{rest} o {last}", "{rest} or {last}"),
        })
    }

    fn listed(parts: &[Text], pattern_before: fn(&str) -> Text) -> Text {
        match parts.split_last() {
            Some((last, rest)) if !rest.is_empty() => pattern_before(last.es())
                .with("rest", Text::join(rest, ", "))
                .with("last", last.clone()),
            _ => Text::join(parts, ", "),
        }
    }

    pub fn es(&self) -> &str {
        &self.es
    }

    pub fn en(&self) -> &str {
        &self.en
    }

    pub fn is_empty(&self) -> bool {
        self.en.is_empty()
    }

    /// Whether once is enough for both languages: they differ in their decimal sign at most.
    pub fn is_symbol(&self) -> bool {
        let with_points = |byte| if byte == b',' { b'.' } else { byte };
        (self.es.bytes().map(with_points)).eq(self.en.bytes().map(with_points))
    }

    /// On one line: both languages stand either side of a slash.
    pub fn say(&self, lang: Lang) -> String {
        match lang {
            Lang::Es => self.es().into(),
            Lang::Both if !self.is_symbol() => format!("{} / {}", self.es, self.en),
            _ => self.en().into(),
        }
    }
}

impl From<&str> for Text {
    fn from(both: &str) -> Text {
        Text::new(both, both)
    }
}

impl From<String> for Text {
    fn from(both: String) -> Text {
        both.as_str().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holes_are_filled_by_name_and_a_forgotten_one_shows() {
        let phrase = text("{b} tras {a}", "{a} before {b}").with("a", text("uno", "one"));
        assert_eq!(phrase.say(Lang::Both), "{b} tras uno / one before {b}");
    }

    #[test]
    fn spanish_conjunctions_follow_the_sound_after_them() {
        let [a, i, o] = ["a", "inset", "on"].map(symbol);
        assert_eq!(Text::all_of(&[a.clone(), i.clone()]).es(), "a e inset");
        assert_eq!(Text::one_of(&[a, i, o]).es(), "a, inset u on");
    }
}
