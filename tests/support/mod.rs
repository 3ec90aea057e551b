//! The built-in lessons, read from their manifests as a build reads them, and what tests of
//! their settings and scenes share.

// Each test file uses its own share of these.
#![allow(dead_code)]

use fastrand::Rng;
use glam::Vec2;
use luz::lesson::{Kind, Lesson, Link, Param, Settings, Value};
use luz::scenes::interface::Mark;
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

/// Often an end of its range.
pub fn random_value(param: &Param, random: &mut Rng) -> Value {
    match &param.kind {
        Kind::Number(range) if param.presets.is_empty() || random.bool() => {
            let share = [0.0, 1.0, random.f64(), random.f64()][random.usize(..4)];
            Value::Number(range.min + share * (range.max - range.min))
        }
        Kind::Switch => Value::Switch(random.bool()),
        Kind::Colour => Value::Colour([(); 3].map(|()| random.u8(..))),
        _ => random.choice(&param.presets).unwrap().value.clone(),
    }
}

pub fn points_of(mark: &Mark) -> Vec<Vec2> {
    match mark {
        Mark::Line(points, _) | Mark::Dashes(points, _) => points.clone(),
        Mark::Ray(points, _) | Mark::Area(points, _) => points.clone(),
        Mark::Backing(points) => points.clone(),
        Mark::Label(point, ..) | Mark::Dot(point, _) | Mark::Handle(point) => vec![*point],
    }
}
