//! Names as people type them.

/// The element's own attributes, and those of HTML that are a slip away from a parameter.
pub const ELEMENT_NAMES: &[&str] = &[
    "lesson",
    "controls",
    "autoplay",
    "loop",
    "bilingual",
    "poster",
    "fill",
    "paper",
    "lang",
    "title",
    "slot",
    "style",
    "id",
    "class",
    "hidden",
    "dir",
    "part",
    "role",
    "tabindex",
    "translate",
    "inert",
    "popover",
];

/// The keys of a link that are not settings.
pub const LINK_NAMES: &[&str] = &["lang", "embed", "theme", "controls"];

/// No name is longer, so a longer text is not worth comparing.
const LONGEST_NAME: usize = 64;

/// Names ignore letter case and outer spaces.
pub(super) fn is_same_name(typed: &str, name: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(name)
}

/// The name that `typed` is a slip or two away from. A short name allows fewer slips, since it
/// would match too much.
pub fn nearest_name<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let typed = Some(typed.trim()).filter(|typed| typed.len() <= LONGEST_NAME)?;
    let typed = typed.to_ascii_lowercase();
    let slips_from = |name: &str| strsim::osa_distance(&typed, &name.to_ascii_lowercase());
    let near = names.iter().copied();
    let near = near.filter(|name| slips_from(name) <= (name.len() / 4).min(2));
    near.min_by_key(|name| slips_from(name))
}
