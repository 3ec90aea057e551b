//! Finds the lines of an excerpt: those between its markers, or a whole function.

use crate::code::{self, Language, Token};
use crate::spelling;
use std::ops::Range;

/// The lines that `name` stands for, counted from 0. A message completes "<file> …".
pub fn lines_named(name: &str, source: &str, language: Language) -> Result<Range<usize>, String> {
    let lines = Vec::from_iter(source.lines().map(str::trim));
    let markers = Vec::from_iter(lines.iter().filter_map(|line| marker(line)));
    if markers
        .iter()
        .any(|marker| marker.trim_start_matches('/') == name)
    {
        return between_markers(&lines, name);
    }
    let functions = functions(source, language);
    let Some((_, bytes)) = functions.iter().find(|(function, _)| *function == name) else {
        let mut names = Vec::from_iter(markers.into_iter().filter(|name| !name.starts_with('/')));
        names.extend(functions.iter().map(|(name, _)| name));
        return Err(format!(
            "has no such part: {}",
            spelling::unknown("marker or function", name, &names)
        ));
    };
    let line_of = |offset: usize| source[..offset].matches('\n').count();
    let (start, end) = (line_of(bytes.start), line_of(bytes.end) + 1);
    let is_preamble =
        |line: &&&str| (line.starts_with("//") || line.starts_with("#[")) && marker(line).is_none();
    Ok(start - lines[..start].iter().rev().take_while(is_preamble).count()..end)
}

/// The name in a line such as `// [name]` or `// [/name]`.
pub fn marker(line: &str) -> Option<&str> {
    let name = line
        .trim()
        .strip_prefix("//")?
        .trim_start()
        .strip_prefix('[')?
        .strip_suffix(']')?;
    let is_plain = |letter: char| letter.is_alphanumeric() || "/-_".contains(letter);
    name.chars().all(is_plain).then_some(name)
}

fn between_markers(lines: &[&str], name: &str) -> Result<Range<usize>, String> {
    let find = |name: &str| {
        let mut found = (0..lines.len()).filter(|&index| marker(lines[index]) == Some(name));
        match (found.next(), found.next()) {
            (Some(index), None) => Ok(index),
            (None, _) => Err(format!("has no marker `// [{name}]`")),
            (_, Some(again)) => Err(format!("repeats `// [{name}]` on line {}", again + 1)),
        }
    };
    let range = find(name)? + 1..find(&format!("/{name}"))?;
    if range.is_empty() {
        return Err(format!("has no code after its marker `// [{name}]`"));
    }
    Ok(range)
}

/// Each function that has a body, and its bytes from the word before its name to its last brace.
fn functions(source: &str, language: Language) -> Vec<(&str, Range<usize>)> {
    let tokens =
        code::tokens(source).filter(|(token, _)| !matches!(token, Token::Space | Token::Comment));
    let words = Vec::from_iter(tokens.map(|(token, span)| (token, &source[span.clone()], span)));
    let mut functions = Vec::new();
    // The function being read, and how many of its braces are open.
    let (mut open, mut depth) = (None, 0);
    for window in words.windows(3) {
        let [(before, keyword, start), (token, name, _), (_, after, span)] = window else {
            continue;
        };
        let is_signature = match language {
            Language::Rust => *keyword == "fn",
            Language::Glsl => *before == Token::Name && *keyword != "define" && *after == "(",
        };
        if depth == 0 && is_signature && *token == Token::Name {
            open = Some((*name, start.start));
        }
        match (*after, open) {
            (";", _) if depth == 0 && language == Language::Glsl => open = None,
            ("{", Some(_)) => depth += 1,
            ("}", Some((name, start))) if depth == 1 => {
                functions.push((name, start..span.end));
                (open, depth) = (None, 0);
            }
            ("}", Some(_)) if depth > 1 => depth -= 1,
            _ => {}
        }
    }
    functions
}
