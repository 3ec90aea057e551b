//! The built-in lessons, read from their manifests as a build reads them.

// Each test file uses its own share of these.
#![allow(dead_code)]

use luz::lesson::{Lesson, Link, Settings};
use site::Files;
use std::{collections::BTreeMap, path::PathBuf, sync::Mutex};

/// Calls `work` with this repository as the site.
pub fn with_repository<T>(work: impl FnOnce(Files) -> T) -> T {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    work(Files {
        site: &root,
        built_in: &root,
    })
}

/// The ids in `luz.toml`.
pub fn lesson_ids() -> Vec<String> {
    with_repository(site::authoring::built_in_lessons).unwrap_or_else(|faults| panic!("\n{faults}"))
}

pub fn all_lessons() -> Vec<&'static Lesson> {
    lesson_ids().iter().map(|id| lesson(id)).collect()
}

pub fn lesson(id: &str) -> &'static Lesson {
    static READ: Mutex<BTreeMap<String, &Lesson>> = Mutex::new(BTreeMap::new());
    let known = READ.lock().unwrap().get(id).copied();
    known.unwrap_or_else(|| {
        let read = with_repository(|files| site::load_lesson(files, id));
        let lesson = read.unwrap_or_else(|faults| panic!("\n{faults}"));
        *READ.lock().unwrap().entry(id.into()).or_insert(lesson)
    })
}

/// The state that a link's query gives, which must be sound.
pub fn settings(id: &str, query: &str) -> Settings {
    let link = Link::read(lesson(id), query);
    assert!(link.problems.is_empty(), "{query}: {:?}", link.problems);
    link.settings
}
