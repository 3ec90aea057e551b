//! From a TOML file's text to its tree.

use super::node::{Item, Node};
use crate::fault::{Place, Report};
use crate::files::TextFile;
use toml::de::{DeTable, DeValue};

/// `None` once the faults of its syntax are reported.
pub fn parse(file: &TextFile, report: &Report) -> Option<Node> {
    // Word processors leave no-break spaces between keys and values, where TOML refuses them.
    let plain = file.text.replace('\u{a0}', " ");
    let is_sound = DeTable::parse(&file.text).is_ok();
    let text = if is_sound { &file.text } else { &plain };
    let lines = Lines::new(file.start(), text);
    let (table, errors) = DeTable::parse_recoverable(text);
    let mut faulty_lines = Vec::new();
    for error in &errors {
        let place = lines.place(error.span().map_or(0, |span| span.start));
        if !faulty_lines.contains(&place.line) && faulty_lines.len() < MOST_SYNTAX_FAULTS {
            faulty_lines.push(place.line);
            let hint = hint(text.lines().nth(place.line - 1).unwrap_or_default());
            report.add(place.fault(format!("this is not TOML: {}{hint}", error.message())));
        }
    }
    let name = file.path.rsplit('/').next().unwrap_or_default();
    let root = DeValue::Table(table.into_inner());
    errors.is_empty().then(|| lines.node(name, 0, &root))
}

/// Past these, the file is something else altogether.
const MOST_SYNTAX_FAULTS: usize = 10;

/// The usual causes, which the parser's own message does not name.
fn hint(line: &str) -> &'static str {
    let is_decimal_comma = |letters: &[u8]| matches!(letters, [b'0'..=b'9', b',', b'0'..=b'9']);
    if line.contains(['“', '”', '‘', '’']) && !line.contains('"') {
        "; use straight quotes, \"like these\""
    } else if line.as_bytes().windows(3).any(is_decimal_comma) && !line.contains('"') {
        "; numbers take a decimal point, as in 0.5"
    } else if line.contains('\\') {
        "; write a path with `/`, and a backslash as `\\\\`"
    } else {
        ""
    }
}

struct Lines {
    file: Place,
    /// The offset of each line end.
    ends: Vec<usize>,
}

impl Lines {
    fn new(file: Place, text: &str) -> Lines {
        let ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Lines { file, ends }
    }

    fn place(&self, offset: usize) -> Place {
        let above = self.ends.partition_point(|&end| end < offset);
        self.file.at_line(above + 1)
    }

    fn node(&self, name: &str, offset: usize, value: &DeValue) -> Node {
        let item = match value {
            DeValue::String(text) => Item::Text(text.to_string()),
            DeValue::Datetime(date) => Item::Text(date.to_string()),
            DeValue::Boolean(is_on) => Item::Switch(*is_on),
            DeValue::Float(number) => Item::Number(number.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Integer(number) => {
                let whole = i64::from_str_radix(number.as_str(), number.radix());
                Item::Number(whole.map_or(f64::NAN, |whole| whole as f64))
            }
            DeValue::Array(items) => Item::List(Vec::from_iter(
                (items.iter()).map(|item| self.node(name, item.span().start, item.get_ref())),
            )),
            DeValue::Table(table) => {
                let mut entries = Vec::from_iter(table);
                entries.sort_by_key(|(key, _)| key.span().start);
                Item::Table(Vec::from_iter(entries.into_iter().map(|(key, value)| {
                    self.node(key.get_ref(), key.span().start, value.get_ref())
                })))
            }
        };
        Node {
            name: name.into(),
            place: self.place(offset),
            item,
        }
    }
}
