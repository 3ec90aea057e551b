//! Shader files as a lesson carries them, and a reader's edits to them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// From the site's root, such as `shaders/common/tone.glsl`.
    pub path: String,
    pub code: String,
}

/// A reader's code in place of lines `first..=last` of a file, counted from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub path: String,
    pub first: usize,
    pub last: usize,
    pub code: String,
}

/// The path from the site's root of a file that is named from `shaders/`.
pub fn full_path(name: &str) -> String {
    format!("shaders/{name}")
}

/// The files that this code includes directly: each one's line, from 1, and its full path.
pub fn includes(code: &str) -> impl Iterator<Item = (usize, String)> {
    let numbered = (1..).zip(code.lines());
    numbered.filter_map(|(number, line)| Some((number, included_path(line)?)))
}

/// The full path of the file that a line such as `#include "common/tone.glsl"` names.
pub(super) fn included_path(line: &str) -> Option<String> {
    let quoted = directive(line, "include")?.strip_prefix('"')?;
    Some(full_path(quoted.split_once('"')?.0))
}

/// What follows `#name` on a line that holds that preprocessor directive.
pub(super) fn directive<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let after_hash = line.trim_ascii_start().strip_prefix('#')?;
    let rest = after_hash.trim_ascii_start().strip_prefix(name)?;
    Some(rest.trim_ascii())
}

impl Source {
    /// Its lines, with the edit in place if the edit is to this file.
    pub(super) fn edited_lines<'a>(&'a self, edit: Option<&'a Edit>) -> Vec<&'a str> {
        let mut lines: Vec<&str> = self.code.lines().collect();
        if let Some(edit) = edit.filter(|edit| edit.path == self.path) {
            let end = edit.last.min(lines.len());
            let after = lines.split_off(end);
            lines.truncate(edit.first.saturating_sub(1));
            lines.extend(edit.code.split('\n').chain(after));
        }
        lines
    }
}

impl Edit {
    /// The line at which the reader's code ends, once it is in place.
    pub(super) fn end(&self) -> usize {
        self.first + self.code.matches('\n').count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn includes_are_found_however_they_are_spaced_and_not_in_comments() {
        let code = "#include \"a.glsl\"\r\n// #include \"b.glsl\"\n  # include\"c/d.glsl\" // why";
        let expected = [(1, "shaders/a.glsl".into()), (3, "shaders/c/d.glsl".into())];
        assert_eq!(includes(code).collect::<Vec<_>>(), expected);
    }
}
