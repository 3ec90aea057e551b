//! A small sound site in memory, over this repository's built-in lessons.

use luz::lesson::Lesson;
use site::content::{Choices, Site};
use site::pages::Assets;
use site::{Build, Faults, Files, Report};
use std::{collections::BTreeMap, path::PathBuf};

pub const CONFIG: &str = "luz.toml";
pub const MANIFEST: &str = "content/ripples/lesson.toml";
pub const SHADER: &str = "shaders/ripples/water.frag";
pub const SCIENCE: &str = "content/ripples/science.md";
pub const CODE: &str = "content/ripples/code.md";

#[rustfmt::skip]
const FILES: [(&str, &str); 9] = [
    (CONFIG, include_str!("../site/luz.toml")),
    ("logo.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>"),
    ("extra.css", "h1 { color: red }"),
    (MANIFEST, include_str!("../site/lesson.toml")),
    (SHADER, include_str!("../site/water.frag")),
    ("content/ripples/about.md", include_str!("../site/about.txt")),
    (SCIENCE, include_str!("../site/science.txt")),
    ("content/ripples/method.md", include_str!("../site/method.txt")),
    (CODE, include_str!("../site/code.txt")),
];

#[derive(Clone, Default)]
pub struct Sample(pub BTreeMap<String, Vec<u8>>);

pub fn sample() -> Sample {
    let add = |sample: Sample, (path, text)| sample.with(path, text);
    FILES.into_iter().fold(Sample::default(), add)
}

/// A site that only lists this lesson.
pub fn listing(id: &str) -> Sample {
    Sample::default().with(CONFIG, format!("[[lessons]]\nid = \"{id}\"\n"))
}

impl Sample {
    pub fn with(mut self, path: &str, contents: impl AsRef<[u8]>) -> Sample {
        self.0.insert(path.into(), contents.as_ref().into());
        self
    }

    pub fn text(&self, path: &str) -> &str {
        str::from_utf8(&self.0[path]).unwrap()
    }

    /// With the first `old` in that file replaced.
    pub fn changed(self, path: &str, old: &str, new: &str) -> Sample {
        assert!(self.text(path).contains(old), "{path} has no {old:?}");
        let text = self.text(path).replacen(old, new, 1);
        self.with(path, text)
    }

    pub fn as_files<T>(&self, work: impl FnOnce(Files) -> T) -> T {
        let built_in = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..");
        work(Files {
            site: &self.0,
            built_in: &built_in,
        })
    }

    pub fn try_build(&self, choices: &Choices) -> Result<Build, Faults> {
        self.as_files(|files| site::build(files, choices, &Assets::default()))
    }

    pub fn build(&self) -> Build {
        let build = self.try_build(&Choices::default());
        build.unwrap_or_else(|faults| panic!("\n{faults}"))
    }

    pub fn read(&self) -> Site {
        let choices = Choices::default();
        let site =
            self.as_files(|files| Report::gather(|report| Site::read(files, &choices, report)));
        site.unwrap_or_else(|faults| panic!("\n{faults}"))
    }

    /// Its first lesson, as a player unpacks it.
    pub fn lesson(&self) -> &'static Lesson {
        let build = self.build();
        let pack = output(&build, &build.lessons[0].pack);
        luz::scenes::load(Lesson::from_pack(pack).unwrap())
    }

    pub fn page(&self, path: &str) -> String {
        String::from_utf8(output(&self.build(), path).into()).unwrap()
    }

    /// One to a line, as the command prints them.
    pub fn faults(&self) -> Vec<String> {
        let faults = self.try_build(&Choices::default()).err();
        Vec::from_iter(
            faults
                .iter()
                .flat_map(|all| &all.0)
                .map(ToString::to_string),
        )
    }
}

pub fn output<'a>(build: &'a Build, path: &str) -> &'a [u8] {
    let file = build.files.iter().find(|file| file.path == path);
    &file
        .unwrap_or_else(|| panic!("the build has no {path}"))
        .bytes
}

/// Each case replaces some text of the file, and must give exactly one fault, which holds the third.
pub fn assert_faults(path: &str, cases: &[(&str, &str, &str)]) {
    let mut wrong = String::new();
    for (old, new, expected) in cases {
        let found = sample().changed(path, old, new).faults();
        if !matches!(&found[..], [fault] if fault.contains(expected)) {
            wrong += &format!("\n{old:?} to {new:?}:\n  {}", found.join("\n  "));
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
