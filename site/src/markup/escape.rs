//! Text as HTML.

use askama::filters::{Html, escape};

pub fn escaped(text: &str) -> String {
    let Ok(html) = escape(text, Html);
    html.to_string()
}
