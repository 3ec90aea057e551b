//! The addresses that an author may link to.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

pub const RULE: &str = "an address that starts with https:, http: or mailto:, or a path";

const UNSAFE_IN_PATHS: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`');

/// Whether following it leads somewhere, and runs nothing.
pub fn is_safe(address: &str) -> bool {
    let before_path = address.split(['/', '?', '#']).next().unwrap_or_default();
    before_path.split_once(':').is_none_or(|(scheme, _)| {
        ["https", "http", "mailto"].contains(&scheme.to_lowercase().as_str())
    })
}

pub fn is_on_the_web(address: &str) -> bool {
    address.split_once("://").is_some_and(|(scheme, rest)| {
        ["https", "http"].contains(&scheme.to_lowercase().as_str())
            && rest.starts_with(|letter: char| letter.is_alphanumeric() || letter == '[')
    })
}

/// With its spaces and accents as a browser sends them.
pub fn encoded(address: &str) -> String {
    utf8_percent_encode(address, UNSAFE_IN_PATHS).to_string()
}
