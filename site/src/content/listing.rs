//! The code of an excerpt, cut from the file that runs.

use super::cut;
use super::fields::Field;
use crate::code::Language;
use crate::fault::Checked;
use crate::files::{self, Files};
use crate::markup::highlight;
use luz::lesson::Lesson;

pub struct Listing {
    /// From the site's root.
    pub path: String,
    pub language: Language,
    /// The file comes with Luz, so the site's repository does not have it.
    pub is_built_in: bool,
    /// The whole file.
    pub source: String,
    /// The excerpt's first and last lines, counted from 1.
    pub first: usize,
    pub last: usize,
    /// Those lines, less the indentation that they share.
    pub code: String,
    /// The same lines with Spanish comments.
    pub spanish_code: Option<String>,
    /// A player can run an edit of it.
    pub(super) runs: bool,
}

impl Listing {
    /// `field` holds `path#marker`, `path#function` or the path of a whole file.
    pub fn cut(field: &Field, lesson: &Lesson, files: Files) -> Checked<Listing> {
        let (path, name) = match field.value.rsplit_once('#') {
            Some((path, name)) => (path, Some(name.trim())),
            None => (field.value.as_str(), None),
        };
        let path = files::inside(path, &field.place)?;
        let language = Language::of(&path);
        let runs = lesson.shaders.iter().any(|shader| shader.path == path);
        if !runs && language != Language::Rust && !path.starts_with("shaders/") {
            let message =
                "an excerpt is cut from a shader or from Rust, as in shaders/<file>#<name>";
            return Err(field.place.fault(message));
        }
        let file = files.text(&path, &field.place)?;
        // A reader's edit goes to the compiler, which takes no no-break space.
        let source = file.text.replace('\u{a0}', " ");
        let lines = Vec::from_iter(source.trim_end().lines());
        let range = match name {
            Some(name) => cut::lines_named(name, source.trim_end(), language),
            None if lines.is_empty() => Err("is empty".into()),
            None => Ok(0..lines.len()),
        };
        let range = range.map_err(|why| field.place.fault(format!("{path} {why}")))?;
        Ok(Listing {
            path,
            language,
            is_built_in: file.is_built_in,
            first: range.start + 1,
            last: range.end,
            code: dedent(&lines[range]),
            spanish_code: None,
            runs,
            source,
        })
    }

    pub fn is_editable(&self) -> bool {
        self.runs
    }

    /// The code with a suggested edit made.
    pub fn edited(&self, replace: &Field, with: &Field) -> Checked<String> {
        // Indentation does not count, since the first line of a field loses its own.
        let flush = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
        let (flush_code, old) = (flush(&self.code), flush(&replace.value));
        let starts: Vec<usize> = flush_code.match_indices(&old).map(|(at, _)| at).collect();
        let [start] = starts[..] else {
            let count = starts.len();
            let message = format!("`{old}` must occur once in the excerpt, not {count} times");
            return Err(replace.place.fault(message));
        };
        if flush(&with.value) == old {
            return Err(with.place.fault("this edit changes nothing"));
        }
        let in_code = |offset: usize| {
            let before = &flush_code[..offset];
            let row = before.matches('\n').count();
            let column = before.rsplit('\n').next().map_or(0, str::len);
            let mut lines = self.code.split_inclusive('\n');
            let above: usize = lines.by_ref().take(row).map(str::len).sum();
            above + lines.next().map_or(0, indentation) + column
        };
        let mut code = self.code.clone();
        code.replace_range(in_code(start)..in_code(start + old.len()), &with.value);
        Ok(code)
    }

    /// Each line's number and HTML.
    pub fn lines(&self) -> Vec<(usize, String)> {
        highlight::numbered(&self.code, self.language, self.first)
    }

    pub fn spanish_lines(&self) -> Option<Vec<(usize, String)>> {
        let code = self.spanish_code.as_ref()?;
        Some(highlight::numbered(code, self.language, self.first))
    }

    pub fn file_lines(&self) -> Vec<(usize, String)> {
        highlight::numbered(self.source.trim_end(), self.language, 1)
    }
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn dedent(lines: &[&str]) -> String {
    let written = lines.iter().filter(|line| !line.trim().is_empty());
    let shared = written.map(|line| indentation(line)).min().unwrap_or(0);
    let lines = lines.iter().map(|line| line.get(shared..).unwrap_or(""));
    lines.collect::<Vec<_>>().join("\n")
}
