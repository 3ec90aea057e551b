//! States written as links, and ways to look into what a scene returns.

use crate::support;
use glam::{DVec2, DVec3, Vec2};
use luz::lesson::{Link, Pin, Settings};
use luz::scenes::cd::rig::Rig;
use luz::scenes::interface::{Datum, Mark, Reading, Scene};
use std::f64::consts::TAU;

pub const ASPECT: f32 = 16.0 / 9.0;

pub fn settings(query: &str) -> Settings {
    let link = Link::read(support::lesson("cd"), query);
    assert!(link.problems.is_empty(), "{query}");
    link.settings
}

pub fn build(settings: &Settings) -> Box<dyn Scene> {
    luz::scenes::build(settings, ASPECT)
}

pub fn scene(query: &str) -> Box<dyn Scene> {
    build(&settings(query))
}

pub fn with_pins(settings: &Settings, pins: Vec<Pin>) -> Settings {
    let mut changed = settings.clone();
    pins.into_iter().for_each(|pin| changed.pin(pin));
    changed
}

fn datum<'a>(readings: &'a [Reading], key: &str) -> Option<&'a Datum> {
    let reading = readings.iter().find(|reading| reading.key == key)?;
    reading.value.as_ref()
}

pub fn number(readings: &[Reading], key: &str) -> Option<f64> {
    match datum(readings, key)? {
        Datum::Number(number) => Some(*number),
        _ => None,
    }
}

/// These columns of every record of a table.
pub fn records<const N: usize>(readings: &[Reading], key: &str, names: [&str; N]) -> Vec<[f64; N]> {
    let Some(Datum::Table(rows)) = datum(readings, key) else {
        panic!("{key} is not a table");
    };
    let cell = |row: &[(&str, f64)], name| row.iter().find(|cell| cell.0 == name).unwrap().1;
    (rows.iter().map(|row| names.map(|name| cell(row, name)))).collect()
}

/// The English of every row of a read-out.
pub fn said(readings: &[Reading]) -> String {
    let rows = readings.iter().filter_map(|reading| reading.row.as_ref());
    Vec::from_iter(rows.map(|(label, value)| format!("{} {}", label.en(), value.en()))).join("\n")
}

pub fn labels(scene: &dyn Scene, probe: Option<Vec2>) -> Vec<String> {
    let label = |mark| match mark {
        Mark::Label(_, words, _) => Some(words.en().replace(char::is_whitespace, " ")),
        _ => None,
    };
    scene.marks(probe).into_iter().filter_map(label).collect()
}

pub fn handle(scene: &dyn Scene) -> Option<Vec2> {
    scene.marks(None).into_iter().find_map(|mark| match mark {
        Mark::Handle(point) => Some(point),
        _ => None,
    })
}

/// Where a point of the disc is in the picture.
pub fn on_disc(query: &str, point: DVec2) -> Vec2 {
    Rig::new(&settings(query).values(), 1, ASPECT).to_picture(point)
}

/// Where a place on the laser's ruler is in the picture, which is 440 mm wide.
pub fn on_ruler(x: f64) -> Vec2 {
    Vec2::new(0.5 + x as f32 / 440.0, 0.5 - 36.0 * ASPECT / 440.0)
}

pub fn probe_disc(query: &str, point: DVec2) -> Vec<Reading> {
    scene(query).probe(on_disc(query, point)).unwrap()
}

pub fn one_lamp(pitch: f64, eye: DVec3, lamp: DVec3) -> String {
    let angle = |place: DVec3| place.angle_between(DVec3::Z).to_degrees();
    format!(
        "lamps=1&pitch={pitch}&tilt={}&distance={}&lamp-angle={}&lamp-azimuth={}&lamp-distance={}",
        angle(eye),
        eye.length(),
        angle(lamp),
        lamp.y.atan2(lamp.x).to_degrees().rem_euclid(360.0),
        lamp.length()
    )
}

pub fn circle(radius: f64) -> impl Iterator<Item = DVec2> {
    (0..72).map(move |step| DVec2::from_angle(TAU * f64::from(step) / 72.0) * radius)
}
