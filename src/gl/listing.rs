//! One stage's whole text, and the way back from a driver's log to files and lines.

use super::error::ShaderFault;
use super::shader::{Authored, Constant, HEADER};
use super::source::{Edit, Source, directive, full_path, included_path};

#[derive(Default)]
pub(super) struct Listing {
    pub text: String,
    /// The files that went into it.
    pub paths: Vec<String>,
    /// For each line of the text: its file, as an index into `paths`, and its line there.
    origins: Vec<(usize, usize)>,
}

/// The files that a listing may draw on.
#[derive(Clone, Copy)]
pub(super) struct Files<'a> {
    pub sources: &'a [Source],
    pub edit: Option<&'a Edit>,
}

impl<'a> Files<'a> {
    fn lines(self, path: &str) -> Option<Vec<&'a str>> {
        let source = self.sources.iter().find(|source| source.path == path)?;
        Some(source.edited_lines(self.edit))
    }
}

impl Listing {
    /// A stage of a built-in scene, from files that are named from `shaders/`.
    pub fn of_stage(names: &[&str], constants: &[Constant], files: Files) -> Listing {
        let mut listing = Listing::default();
        listing.include(full_path(HEADER), (0, 0), files);
        for constant in constants {
            listing.push(&constant.declaration(), (0, 0));
        }
        for name in names {
            listing.include(full_path(name), (0, 0), files);
        }
        listing
    }

    pub fn of_authored(authored: &Authored, files: Files) -> Listing {
        let mut body = Vec::new();
        for (file, path) in authored.files.iter().enumerate() {
            let lines = files.lines(path).unwrap_or_default();
            body.extend(
                (1..)
                    .zip(lines)
                    .map(|(number, line)| (line, (file, number))),
            );
        }
        let mut listing = Listing {
            paths: authored.files.clone(),
            ..Listing::default()
        };
        let is_version = |line: &str| directive(line, "version").is_some();
        let is_extension = |line: &str| directive(line, "extension").is_some();

        // GLSL wants `#version` first, and `#extension` before any code.
        for line in authored.prologue.lines().filter(|line| is_version(line)) {
            listing.push(line, (0, 0));
        }
        for (line, origin) in body.iter().filter(|(line, _)| is_extension(line)) {
            // Those of WebGL 1 are part of the language now, and requiring one is an error.
            listing.push(&line.replace("require", "enable"), *origin);
        }
        for line in authored.prologue.lines().filter(|line| !is_version(line)) {
            listing.push(line, (0, 0));
        }
        for &(line, origin) in &body {
            let has_moved = is_version(line) || is_extension(line);
            listing.push(if has_moved { "" } else { line }, origin);
        }
        // A block that the author left open shows as a fault in the epilogue.
        let end = body.last().map_or((0, 0), |(_, origin)| *origin);
        for line in authored.epilogue.lines() {
            listing.push(line, end);
        }
        listing
    }

    pub fn of_text(path: &str, text: &str) -> Listing {
        let mut listing = Listing::default();
        listing.paths.push(path.into());
        for (number, line) in (1..).zip(text.lines()) {
            listing.push(line, (0, number));
        }
        listing
    }

    /// Adds a file, unless it is there already. `named_at` takes the blame if it does not exist.
    fn include(&mut self, path: String, named_at: (usize, usize), files: Files) {
        if self.paths.contains(&path) {
            return;
        }
        let Some(lines) = files.lines(&path) else {
            return self.push(&format!("#error no file {path}"), named_at);
        };
        let file = self.paths.len();
        self.paths.push(path);
        for (number, line) in (1..).zip(lines) {
            match included_path(line) {
                Some(included) => self.include(included, (file, number), files),
                None => self.push(line, (file, number)),
            }
        }
    }

    fn push(&mut self, line: &str, origin: (usize, usize)) {
        self.text += line;
        self.text.push('\n');
        self.origins.push(origin);
    }

    /// Reads a log whose lines are `ERROR: 0:12: message`, as WebGL writes them.
    pub fn faults(&self, log: &str) -> Vec<ShaderFault> {
        let fault = |line: &str| {
            let mut fields = line.strip_prefix("ERROR: ")?.splitn(3, ':').skip(1);
            let number: usize = fields.next()?.parse().ok()?;
            let origin = self.origins.get(number.checked_sub(1)?);
            let &(file, line) = origin.or(self.origins.last())?;
            Some(ShaderFault {
                path: self.paths.get(file).cloned().unwrap_or_default(),
                line,
                message: fields.next()?.trim_ascii().into(),
            })
        };
        log.lines().filter_map(fault).collect()
    }
}

/// A missing `}` or `;` is noticed only further on, in code that compiled before the edit. So if
/// no fault lies in the reader's lines, the first moves to the last of them.
pub(super) fn blame_edit(faults: &mut [ShaderFault], edit: &Edit) {
    let lines = edit.first..=edit.end();
    let is_inside = |fault: &ShaderFault| fault.path == edit.path && lines.contains(&fault.line);
    if !faults.iter().any(is_inside)
        && let Some(fault) = faults.first_mut()
    {
        if fault.line > 0 {
            fault.message += &format!(" ({}:{})", fault.path, fault.line);
        }
        (fault.path, fault.line) = (edit.path.clone(), edit.end());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources() -> Vec<Source> {
        let files = [
            ("common/header.glsl", "#version 300 es\n"),
            (
                "a.frag",
                "#include \"b.glsl\"\ntwo\nthree\nfour\n#include \"b.glsl\"",
            ),
            ("b.glsl", "#include \"a.frag\"\nshared\n"),
            (
                "own.frag",
                "#version 300 es\r\nown\r\n#extension X : require\r\nlast",
            ),
        ];
        let source = |(name, code): (&str, &str)| Source {
            path: full_path(name),
            code: code.into(),
        };
        files.map(source).into()
    }

    fn edit(code: &str) -> Edit {
        Edit {
            path: "shaders/a.frag".into(),
            first: 2,
            last: 3,
            code: code.into(),
        }
    }

    fn stage(edit: Option<&Edit>) -> Listing {
        let sources = &sources();
        Listing::of_stage(
            &["a.frag"],
            &[Constant::Int("N", 3)],
            Files { sources, edit },
        )
    }

    /// The faults of a driver that objects to the line with this text.
    fn objecting_to(listing: &Listing, text: &str) -> Vec<ShaderFault> {
        let number = listing.text.lines().position(|line| line == text).unwrap() + 1;
        listing.faults(&format!(
            "WARNING: 0:1: hm\nERROR: 0:{number}: 'x' : wrong\n\0"
        ))
    }

    fn place(faults: &[ShaderFault]) -> (&str, usize) {
        assert_eq!(faults.len(), 1);
        (&faults[0].path, faults[0].line)
    }

    #[test]
    fn each_file_is_included_once_and_faults_name_it() {
        let listing = stage(None);
        assert_eq!(
            listing.text,
            "#version 300 es\n#define N (3)\nshared\ntwo\nthree\nfour\n"
        );
        assert_eq!(
            place(&objecting_to(&listing, "shared")),
            ("shaders/b.glsl", 2)
        );
        assert_eq!(
            place(&objecting_to(&listing, "four")),
            ("shaders/a.frag", 4)
        );
    }

    #[test]
    fn an_edit_replaces_its_lines_and_faults_point_into_it() {
        let listing = stage(Some(&edit("a\n#include \"none\"\nc")));
        let missing = "#error no file shaders/none";
        assert!(
            listing
                .text
                .ends_with(&format!("shared\na\n{missing}\nc\nfour\n"))
        );
        assert_eq!(
            place(&objecting_to(&listing, missing)),
            ("shaders/a.frag", 3)
        );
        assert_eq!(place(&objecting_to(&listing, "c")), ("shaders/a.frag", 4));
    }

    #[test]
    fn a_fault_noticed_after_the_edit_marks_its_last_line() {
        let edit = edit("if (x) {\nb");
        let mut faults = objecting_to(&stage(Some(&edit)), "four");
        blame_edit(&mut faults, &edit);
        assert_eq!(place(&faults), ("shaders/a.frag", 3));
        assert_eq!(faults[0].message, "'x' : wrong (shaders/a.frag:4)");
    }

    #[test]
    fn an_authors_directives_move_to_where_they_are_legal_and_lines_keep_their_numbers() {
        let authored = Authored {
            prologue: "#version 300 es\nbefore".into(),
            files: vec!["shaders/own.frag".into()],
            epilogue: "after".into(),
        };
        let (sources, edit) = (&sources(), None);
        let listing = Listing::of_authored(&authored, Files { sources, edit });
        let expected = "#version 300 es\n#extension X : enable\nbefore\n\nown\n\nlast\nafter\n";
        assert_eq!(listing.text, expected);
        assert_eq!(
            place(&objecting_to(&listing, "own")),
            ("shaders/own.frag", 2)
        );
        assert_eq!(
            place(&objecting_to(&listing, "after")),
            ("shaders/own.frag", 4)
        );
    }
}
