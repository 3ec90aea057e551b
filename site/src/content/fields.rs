//! Splits a content file into blocks, and a block into `name: value` fields.

use crate::fault::{Checked, Fault, Place, Report};
use crate::files::TextFile;
use crate::spelling;

/// The name given to a block's text when it opens with `$$`.
pub const EQUATION: &str = "$$";
/// The name given to text that no field claims.
const STRAY: &str = "";
/// The fields that may follow prose or code, besides more prose.
#[rustfmt::skip]
const SETTINGS: [&str; 8] = [
    "state", "controls", "beside", "worksheet", "show", "replace", "with", "comments",
];

pub struct Field {
    pub name: String,
    pub value: String,
    pub place: Place,
    /// Its value starts on the line under its name.
    starts_below: bool,
}

/// The fields between two blank lines. There is always at least one.
pub struct Fields(Vec<Field>);

pub fn split(file: &TextFile) -> Vec<Fields> {
    let start = file.start();
    let mut blocks = vec![Vec::<Field>::new()];
    for (line, text) in (1..).zip(file.text.lines()) {
        let block = blocks.last_mut().expect("starts with one block");
        let field = |name: &str, value: &str| Field {
            name: name.into(),
            value: value.trim().into(),
            place: start.at_line(line),
            starts_below: value.trim().is_empty(),
        };
        match (opening(text, block), block.last_mut()) {
            _ if text.trim().is_empty() => blocks.push(Vec::new()),
            (Some((name, value)), _) => block.push(field(&name, value)),
            (None, Some(last)) if last.value.is_empty() => last.value = text.into(),
            (None, Some(last)) => last.value.extend(["\n", text]),
            (None, None) if text.trim().starts_with(EQUATION) => block.push(field(EQUATION, text)),
            (None, None) => block.push(field(STRAY, text)),
        }
    }
    blocks.retain(|block| !block.is_empty());
    blocks.into_iter().map(Fields).collect()
}

fn is_prose(name: &str) -> bool {
    matches!(name.rsplit('.').next(), Some("es" | "en"))
}

/// The name and the value, if this line opens a field after those of `block`.
fn opening<'a>(line: &'a str, block: &[Field]) -> Option<(String, &'a str)> {
    let (typed, value) = line.split_once(':')?;
    let typed = if block.is_empty() {
        typed.trim_start()
    } else {
        typed
    };
    let name = typed.trim_end().to_ascii_lowercase();
    if name.is_empty()
        || !name
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'.')
    {
        return None;
    }
    let is_exact = name == typed && value.chars().next().is_none_or(char::is_whitespace);
    let is_known = is_prose(&name) || SETTINGS.contains(&name.as_str());
    let opens = match block.last().map(|last| last.name.as_str()) {
        None => true,
        // A wrapped sentence, or a line of code, may well start with `word:`.
        Some(last) if is_prose(last) || matches!(last, "replace" | "with" | "comments") => {
            let is_awaited =
                || is_prose(&name) && block.iter().take(16).all(|field| field.name != name);
            is_exact && is_known || is_awaited()
        }
        Some(_) => is_exact || is_known,
    };
    opens.then_some((name, value))
}

impl Field {
    /// The lines of its value, each with its own place.
    pub fn lines(&self) -> impl Iterator<Item = (Place, &str)> {
        let numbers = self.place.line + usize::from(self.starts_below)..;
        (numbers.map(|line| self.place.at_line(line))).zip(self.value.lines())
    }
}

impl Fields {
    /// The first field, whose name says what kind of block this is.
    pub fn head(&self) -> &Field {
        &self.0[0]
    }

    pub fn kind(&self) -> &str {
        &self.head().name
    }

    pub fn get(&self, name: &str) -> Option<&Field> {
        self.0.iter().find(|field| field.name == name)
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name).is_some())
    }

    pub fn require(&self, name: &str) -> Checked<&Field> {
        let field = self.get(name).filter(|field| !field.value.is_empty());
        field.ok_or_else(|| {
            let what = match name.rsplit('.').next() {
                Some("es") => "the Spanish text",
                Some("en") => "the English text",
                _ => "the field",
            };
            let message = format!("this block lacks {what} `{name}:`");
            self.head().place.fault(message)
        })
    }

    /// The Spanish and English fields whose names start with `prefix`.
    pub fn both(&self, prefix: &str, report: &Report) -> Option<[&Field; 2]> {
        let [es, en] =
            ["es", "en"].map(|lang| report.keep(self.require(&format!("{prefix}{lang}"))));
        Some([es?, en?])
    }

    /// Reports a repeated field, and any but the head, `es`, `en` and `others`.
    pub fn allow(&self, others: &[&str], report: &Report) {
        let accepted = [&["es", "en"], others].concat();
        let mut seen = vec![self.kind()];
        for Field { name, place, .. } in &self.0[1..] {
            if seen.contains(&name.as_str()) {
                // What follows is the next block, whose other fields are no fault.
                let message = format!("a second `{name}:`; a blank line must separate blocks");
                return report.add(place.fault(message));
            }
            match accepted.contains(&name.as_str()) {
                true => seen.push(name),
                false => report.add(place.fault(spelling::unknown("field", name, &accepted))),
            }
        }
    }

    pub fn unknown_kind(&self, accepted: &[&str]) -> Fault {
        let Field { name, place, .. } = self.head();
        place.fault(match name.as_str() {
            STRAY => format!(
                "unpaired text; a block here opens with: {}",
                accepted.join(", ")
            ),
            _ => spelling::unknown("block", name, accepted),
        })
    }
}
