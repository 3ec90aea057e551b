//! Settings to and from a link's query. This is the one place where a damaged link is repaired.

use super::controls::Controls;
use super::manifest::Lesson;
use super::names::{LINK_NAMES, is_same_name};
use super::problem::Problem;
use super::settings::Settings;
use super::value::Input;
use crate::text::{rounded, shortest};
use percent_encoding::percent_decode_str;

/// The page acts on these keys before the wasm arrives; here they are only checked.
const PAGE_KEYS: [(&str, &[&str]); 3] = [
    ("lang", &["both", "es", "en"]),
    ("embed", &["player", "page"]),
    ("theme", &["dark", "light", "system"]),
];

/// What clings to a link that ends a sentence or stands in brackets.
const CLINGING: &[char] = &[
    '.', ',', ';', ':', '!', ')', ']', '>', '"', '\'', '»', '”', '’', '*', '_', '/', ' ',
];

/// A link escaped more often than this was not meant to work.
const MOST_ESCAPES: usize = 4;

/// What a link's query asks for.
pub struct Link {
    pub settings: Settings,
    /// `None` where the link does not say.
    pub controls: Option<Controls>,
    pub problems: Vec<Problem>,
}

impl Link {
    /// Takes the query as it came, with or without its `?`. A bad part spoils nothing else.
    pub fn read(lesson: &'static Lesson, query: &str) -> Link {
        let mut settings = Settings::new(lesson);
        let pairs = repaired_pairs(query, &[&settings.names(), LINK_NAMES].concat());
        let entries = Vec::from_iter(
            pairs
                .iter()
                .map(|(key, value)| (&**key, Input::Text(value))),
        );
        let mut problems = settings.set_leniently(&entries, LINK_NAMES);
        let mut controls = None;
        for (key, value) in &pairs {
            if is_same_name(key, "controls") {
                let parsed = Controls::parse(value, lesson);
                controls = parsed.map_err(|problem| problems.push(problem)).ok();
            }
            for (name, accepted) in PAGE_KEYS {
                let is_accepted = accepted.iter().any(|word| is_same_name(value, word));
                if is_same_name(key, name) && !is_accepted {
                    problems.push(Problem::not_one_of(name, value, accepted));
                }
            }
        }
        Link {
            settings,
            controls,
            problems,
        }
    }
}

impl Settings {
    /// Whatever differs from the lesson as it opens, as the element's attributes.
    pub fn attributes(&self) -> Vec<(&'static str, String)> {
        let mut attributes = Vec::new();
        if self.model_index() != 0 {
            attributes.push(("model", self.model().name.clone()));
        }
        if self.time != self.model().opens_at {
            attributes.push(("t", shortest(self.short_time())));
        }
        attributes.extend(
            self.pins()
                .iter()
                .map(|pin| (pin.name, pin.value.to_string())),
        );
        attributes
    }

    /// The same as a query. Nothing in it needs escaping, once a colour has lost its `#`.
    pub fn query(&self) -> String {
        let pair =
            |(name, value): &(_, String)| format!("{name}={}", value.trim_start_matches('#'));
        Vec::from_iter(self.attributes().iter().map(pair)).join("&")
    }

    /// The time in milliseconds, rounded up so that 23/30 s stays in frame 23.
    fn short_time(&self) -> f64 {
        rounded(self.time + 0.000_499, 3).min(self.model().duration)
    }
}

fn repaired_pairs(query: &str, our_names: &[&str]) -> Vec<(String, String)> {
    // WordPress writes `&` as `&#038;`.
    let query = query.replace("&#038;", "&").replace("&#38;", "&");
    let mut pairs = Vec::new();
    for pair in query.trim_start_matches('?').split('&') {
        // Escaped separators, or a second `?`, leave more pairs inside this one. Another's value
        // may hold a whole address, so only ours are opened.
        let is_escaped_whole = !pair.contains('=');
        let pair = unescaped(pair);
        let mut inner = pair.split(['&', '?']).map(key_and_value);
        let first = inner.next().unwrap_or_default();
        let is_ours = our_names.iter().any(|name| is_same_name(&first.0, name));
        pairs.push(first);
        if is_ours || is_escaped_whole {
            pairs.extend(inner);
        }
    }
    pairs
}

/// Mail programs escape what was already escaped.
fn unescaped(pair: &str) -> String {
    let decode = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    (0..MOST_ESCAPES).fold(pair.replace("+", " "), decode)
}

/// Undoes what mail and chat programs do: `&amp;`, and punctuation at the end.
fn key_and_value(pair: &str) -> (String, String) {
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    let key = key.trim_start_matches("amp;").trim_start_matches("#038;");
    (key.into(), value.trim_end_matches(CLINGING).into())
}
