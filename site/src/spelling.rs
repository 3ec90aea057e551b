//! Names and words as an author types them, and what is accepted in place of a wrong one.

use unicode_normalization::UnicodeNormalization;

/// How much of an author's text a message repeats.
const ECHOED_LETTERS: usize = 60;

/// Such as "unknown key `titel`; did you mean `title`? Accepted: title, shader".
pub fn unknown(what: &str, typed: &str, accepted: &[impl AsRef<str>]) -> String {
    let accepted = Vec::from_iter(accepted.iter().map(AsRef::as_ref));
    let (shown, list) = (echo(typed), accepted.join(", "));
    match nearest(typed, &accepted) {
        _ if accepted.is_empty() => format!("unknown {what} `{shown}`; there is none here"),
        Some(meant) => {
            format!("unknown {what} `{shown}`; did you mean `{meant}`? Accepted: {list}")
        }
        None => format!("unknown {what} `{shown}`; accepted: {list}"),
    }
}

/// The name that `typed` is a slip or two away from.
pub fn nearest<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let typed = echo(typed).to_lowercase();
    let slips = |name: &str| strsim::osa_distance(&typed, &name.to_lowercase());
    let names = names.iter().copied();
    let near = names.filter(|name| slips(name) <= name.len().div_ceil(4).min(3));
    near.min_by_key(|name| slips(name))
}

pub fn echo(typed: &str) -> String {
    let mut letters = typed.chars();
    let mut shown: String = letters.by_ref().take(ECHOED_LETTERS).collect();
    shown.extend(letters.next().map(|_| '…'));
    shown
}

/// With each accent joined to its letter, as the fonts have them. Text from a Mac or a PDF may not.
pub fn composed(words: &str) -> String {
    words.nfc().collect()
}

/// Whether a name can stand as it is in an address, an attribute and a file's name.
pub fn is_slug(name: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    name.len() <= ECHOED_LETTERS
        && name.starts_with(|letter: char| letter.is_ascii_alphanumeric())
        && name.bytes().all(is_plain)
}

pub const SLUG_RULE: &str = "up to 60 lower-case letters without accents, digits and hyphens";
