//! Puts an excerpt's comments into Spanish, over the same lines, so that line numbers still hold.

use super::cut;
use super::fields::Field;
use crate::code::{self, Token};
use crate::fault::{Place, Report};
use crate::spelling;
use std::ops::Range;

const ARROW: &str = "=>";
/// Where a Spanish comment asks for a new line.
const BREAK: &str = " // ";

/// An excerpt's `comments:` field.
pub struct Translations {
    entries: Vec<Entry>,
    place: Place,
}

struct Entry {
    /// The first words of the English comment.
    opening: String,
    spanish: String,
    place: Place,
}

/// A `/* */` comment, a `//` one after code, or a run of `//` lines.
struct Comment {
    /// Where its words lie in the code, line by line.
    lines: Vec<Range<usize>>,
}

impl Translations {
    pub fn read(field: &Field, report: &Report) -> Translations {
        let mut entries: Vec<Entry> = Vec::new();
        for (place, line) in field.lines() {
            match (line.split_once(ARROW), entries.last_mut()) {
                (Some((opening, spanish)), _) => entries.push(Entry {
                    opening: spaced(opening.trim_start().trim_start_matches('/')),
                    spanish: spanish.trim().into(),
                    place,
                }),
                (None, Some(wrapped)) => wrapped.spanish.extend([" ", line.trim()]),
                (None, None) => report.add(place.fault(
                    "write each comment as `its first English words => the whole Spanish comment`",
                )),
            }
        }
        let place = field.place.clone();
        Translations { entries, place }
    }

    /// Reports each comment that has no entry, and each entry that has no comment.
    pub fn check(&self, code: &str, report: &Report) {
        let matches = self.matches(code);
        for (comment, _) in matches.iter().filter(|(_, entry)| entry.is_none()) {
            let words = spelling::echo(&comment.words(code));
            report.add(
                self.place
                    .fault(format!("`comments:` lacks a line for \"{words}\"")),
            );
        }
        for (
            index,
            Entry {
                opening,
                spanish,
                place,
            },
        ) in self.entries.iter().enumerate()
        {
            if matches.iter().all(|(_, entry)| *entry != Some(index)) {
                let opening = spelling::echo(opening);
                report.add(place.fault(format!("no other comment here starts with \"{opening}\"")));
            } else if spanish.is_empty() || spanish.contains("*/") || spanish.contains('\\') {
                report.add(place.fault("a Spanish comment needs words, and takes no `*/` or `\\`"));
            }
        }
    }

    /// The code, with Spanish in each comment that has an entry.
    pub fn apply(&self, code: &str) -> String {
        let mut translated = code.to_string();
        for (comment, entry) in self.matches(code).into_iter().rev() {
            let spanish = entry.map(|index| &self.entries[index].spanish);
            // A formula is the same in both languages, and keeps its layout.
            if let Some(spanish) = spanish.filter(|spanish| spaced(spanish) != comment.words(code))
            {
                let lines = wrapped(&spelling::composed(spanish), comment.lines.len());
                for (range, line) in comment.lines.into_iter().zip(lines).rev() {
                    translated.replace_range(range, &line);
                }
            }
        }
        translated
    }

    /// Each comment, and the index of its entry. Comments that open alike take theirs in order.
    fn matches(&self, code: &str) -> Vec<(Comment, Option<usize>)> {
        let mut taken = vec![false; self.entries.len()];
        let with_entry = |comment: Comment| {
            let words = comment.words(code);
            let fitting = (self.entries.iter().enumerate().rev()).filter(|(_, entry)| {
                !entry.opening.is_empty() && words.starts_with(&entry.opening)
            });
            let best = fitting.max_by_key(|(index, entry)| (!taken[*index], entry.opening.len()));
            let index = best
                .map(|(index, _)| index)
                .inspect(|&index| taken[index] = true);
            (comment, index)
        };
        comments(code).into_iter().map(with_entry).collect()
    }
}

impl Comment {
    fn words(&self, code: &str) -> String {
        let lines = Vec::from_iter(self.lines.iter().map(|range| &code[range.clone()]));
        spaced(&lines.join(" "))
    }
}

fn spaced(words: &str) -> String {
    Vec::from_iter(words.split_whitespace()).join(" ")
}

/// Those that have words.
fn comments(code: &str) -> Vec<Comment> {
    let mut comments: Vec<Comment> = Vec::new();
    // Where the last `//` that had a line to itself ends.
    let mut run_end = None;
    for (_, span) in code::tokens(code).filter(|(token, _)| *token == Token::Comment) {
        let text = &code[span.clone()];
        if cut::marker(text).is_some() {
            continue;
        }
        let above = code[..span.start].trim_end_matches([' ', '\t']);
        let is_alone = text.starts_with("//") && (above.is_empty() || above.ends_with('\n'));
        let continues = is_alone && run_end.is_some_and(|end| end + 1 == above.len());
        if !continues {
            comments.push(Comment { lines: Vec::new() });
        }
        run_end = is_alone.then_some(span.end);
        let comment = comments.last_mut().expect("a run starts with a comment");
        comment.lines.extend(word_ranges(text, span.start));
    }
    comments.retain(|comment| !comment.lines.is_empty());
    comments
}

/// The part of each line that is not the comment's own signs.
fn word_ranges(comment: &str, mut offset: usize) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    for line in comment.strip_suffix("*/").unwrap_or(comment).split('\n') {
        let words = line
            .trim_start()
            .trim_start_matches(['/', '*', '!'])
            .trim_start();
        let start = offset + line.len() - words.len();
        if words.contains(char::is_alphanumeric) {
            ranges.push(start..start + words.trim_end().len());
        }
        offset += line.len() + 1;
    }
    ranges
}

/// Exactly `count` lines, whose longest is as short as it can be.
fn wrapped(text: &str, count: usize) -> Vec<String> {
    let asked = Vec::from_iter(text.split(BREAK).map(|line| line.trim().to_string()));
    if asked.len() == count {
        return asked;
    }
    let text = asked.join(" ");
    let fill = |width: usize| {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + word.chars().count() < width => {
                    line.extend([" ", word])
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    };
    let widths = Vec::from_iter(0..=text.len());
    let mut lines = fill(widths.partition_point(|&width| fill(width).len() > count));
    lines.resize(count, String::new());
    lines
}
