//! The shader files that go in a lesson's pack.

use crate::fault::{Place, Report};
use crate::files::{Files, TextFile};
use crate::glsl::strip;
use crate::limits;
use luz::gl::{self, Source};

pub struct ShaderFiles<'a> {
    files: Files<'a>,
    pub sources: Vec<Source>,
    /// Whether any is not as it came with Luz.
    pub has_own: bool,
}

impl<'a> ShaderFiles<'a> {
    pub fn new(files: Files<'a>) -> ShaderFiles<'a> {
        ShaderFiles {
            files,
            sources: Vec::new(),
            has_own: false,
        }
    }

    /// Adds the file that `asked` names, and returns it as it was written.
    pub fn add(&mut self, path: &str, asked: &Place, report: &Report) -> Option<TextFile> {
        let file = report.keep(self.files.text(path, asked))?;
        if self.holds(&file.path) {
            return Some(file);
        }
        if self.sources.len() == limits::SHADER_FILES {
            let message = format!("a lesson may have {} shader files", limits::SHADER_FILES);
            return report.keep(Err(asked.fault(message)));
        }
        let built_in = self.files.built_in_only().find_text(&file.path);
        self.has_own |= !matches!(built_in, Ok(Some(built_in)) if built_in.text == file.text);
        self.sources.push(Source {
            path: file.path.clone(),
            code: strip::stripped(&file.text),
        });
        Some(file)
    }

    /// Adds a file and, in turn, those that it includes.
    pub fn add_with_includes(&mut self, path: &str, asked: &Place, report: &Report) {
        let count = self.sources.len();
        if self.holds(path) {
            return;
        }
        let Some(file) = self.add(path, asked, report) else {
            return;
        };
        let added = self.sources.get(count).into_iter();
        for (line, path) in Vec::from_iter(added.flat_map(|source| gl::includes(&source.code))) {
            self.add_with_includes(&path, &file.start().at_line(line), report);
        }
    }

    fn holds(&self, path: &str) -> bool {
        self.sources.iter().any(|source| source.path == path)
    }
}
