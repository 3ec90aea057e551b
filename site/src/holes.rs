//! The holes in a lesson's words, such as `{angle}`, which a scene fills.

use crate::fault::{Checked, Place};
use crate::spelling;

pub fn names(words: &str) -> impl Iterator<Item = &str> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    let braced = words.split('{').skip(1);
    let names = braced.filter_map(|rest| Some(rest.split_once('}')?.0));
    names.filter(move |name| !name.is_empty() && name.chars().all(is_plain))
}

/// Refuses a hole that is not among those that are `filled`.
pub fn check(words: &str, filled: &[&str], place: &Place) -> Checked<()> {
    match names(words).find(|name| !filled.contains(name)) {
        Some(name) => Err(place.fault(spelling::unknown("{hole}", name, filled))),
        None => Ok(()),
    }
}
