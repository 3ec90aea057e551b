//! What the shadow lesson tells the player: buttons, probe, marks, drags and the diagram.

mod support;

use glam::{Vec2, vec2};
use luz::lesson::{Pin, Settings, Value};
use luz::scenes;
use luz::scenes::interface::{Datum, Ink, Mark, Reading, Scene};
use luz::scenes::shadows::params::*;
use luz::text::Text;

const ASPECT: f32 = 16.0 / 9.0;

fn settings(query: &str) -> Settings {
    support::settings("shadows", query)
}

fn scene(query: &str) -> Box<dyn Scene> {
    scenes::build(&settings(query), ASPECT)
}

fn reading<'a>(readings: &'a [Reading], key: &str) -> &'a Reading {
    let found = readings.iter().find(|reading| reading.key == key);
    found.unwrap_or_else(|| panic!("no reading `{key}`"))
}

fn number(readings: &[Reading], key: &str) -> f64 {
    match reading(readings, key).value {
        Some(Datum::Number(value)) => value,
        ref other => panic!("`{key}` is {other:?}"),
    }
}

fn verdict(readings: &[Reading]) -> &str {
    reading(readings, "verdict").row.as_ref().unwrap().1.en()
}

fn handle(scene: &dyn Scene) -> Vec2 {
    let centre = |mark| match mark {
        Mark::Handle(centre) => Some(centre),
        _ => None,
    };
    scene.marks(None).into_iter().find_map(centre).unwrap()
}

/// Where the sample ray ends, in the post's shadow.
fn sample_point(scene: &dyn Scene) -> Vec2 {
    let end = |mark| match mark {
        Mark::Dot(point, Ink::Rose) => Some(point),
        _ => None,
    };
    scene.marks(None).into_iter().find_map(end).unwrap()
}

fn labels(marks: Vec<Mark>) -> Vec<Text> {
    let words = |mark| match mark {
        Mark::Label(_, words, _) => Some(words),
        _ => None,
    };
    marks.into_iter().filter_map(words).collect()
}

#[test]
fn every_button_gives_its_own_case_from_any_chapter() {
    let cases = [
        ("Acne", Filter::Hard, 256, Some(0.0)),
        ("Loose", Filter::Hard, 2048, Some(0.035)),
        ("Blocky", Filter::Hard, 128, None),
        ("Clean", Filter::Soft, 2048, None),
    ];
    for time in [2, 6, 11, 15, 20, 26, 30, 41] {
        let before = settings(&format!("t={time}"));
        let actions = scenes::build(&before, ASPECT).actions();
        assert_eq!(actions.len(), cases.len());
        for (action, case) in actions.into_iter().zip(cases) {
            let mut after = before.clone();
            action.pins.into_iter().for_each(|pin| after.pin(pin));
            let values = after.values();
            let (filter, map_size, bias) =
                (values.get(FILTER), values.get(MAP_SIZE), values.get(BIAS));
            assert_eq!((action.label.en(), filter, map_size, bias), case);
            let look = (values.get(VIEW), values.get(SHOW), values.get(STRENGTH));
            assert_eq!(look, (View::Longshot, Show::Picture, 1.0), "at {time} s");
        }
    }
}

#[test]
fn the_probe_and_the_gauge_speak_of_the_picture_on_show() {
    let sun = "sun-elevation=35&sun-azimuth=215&ray=on";
    for (query, expected) in [
        ("t=2", "Shadows are off"),
        ("t=12", "Shadows are off"),
        ("strength=0.4", "Shadow at 40\u{a0}%"),
        ("t=15", "In shadow"),
        ("t=2&show=mask", "In shadow"),
        ("bias=0.1&sun-elevation=80", "False light"),
        ("bias=0.1&sun-elevation=80&show=traced", "In shadow"),
        ("sun-size=8", "In penumbra"),
    ] {
        let scene = scene(&format!("{sun}&{query}"));
        let point = sample_point(&*scene);
        assert_eq!(verdict(&scene.probe(point).unwrap()), expected, "{query}");
        assert!(
            labels(scene.marks(Some(point)))
                .iter()
                .any(|label| label.en() == expected)
        );
    }
}

#[test]
fn each_chapters_button_lands_where_its_subject_shows() {
    let mut settings = settings("");
    let landings = settings.model().chapters.iter().map(|chapter| {
        settings.seek(chapter.shows_at);
        settings.values()
    });
    let [none, sun, comparison, acne, loose, blocky, soft] = &Vec::from_iter(landings)[..] else {
        panic!("there are seven chapters");
    };
    assert_eq!(none.get(STRENGTH), 0.0);
    assert_eq!(sun.get(VIEW), View::Overview);
    assert!(comparison.get(RAY) && comparison.get(STRENGTH) == 1.0);
    assert_eq!(acne.get(BIAS), Some(0.0));
    assert!(loose.get(BIAS) > Some(0.03));
    assert!(blocky.get(TEXELS) && blocky.get(MAP_SIZE) <= 128);
    assert!(soft.get(FILTER) == Filter::Soft && soft.get(SUN_SIZE) > 3.0);
}

#[test]
fn the_suns_handle_follows_the_pointer() {
    for query in ["", "orbit=120", "view=overview&orbit=-45", "model=original"] {
        let mut settings = settings(query);
        let before = scenes::build(&settings, ASPECT);
        let (from, to) = (handle(&*before), vec2(0.075, 0.86));
        before
            .drag(from, to)
            .into_iter()
            .for_each(|pin| settings.pin(pin));
        assert!(settings.pinned(ORBIT.name).is_some() == query.contains("orbit"));
        assert!(
            handle(&*scenes::build(&settings, ASPECT)).distance(to) < 0.002,
            "{query}"
        );
    }
}

#[test]
fn the_diagrams_shadow_is_the_walls_height_over_the_tangent() {
    // The wall is 1.6 m tall, and its far side stands at 2.9 m.
    for elevation in [25.0f64, 35.0, 60.0] {
        let tip = 2.9 + 1.6 / elevation.to_radians().tan();
        for (x, expected) in [
            (1.0, "Sunlit"),
            (tip - 0.05, "In shadow"),
            (tip + 0.05, "Sunlit"),
        ] {
            let readings =
                scene(&format!("diagram=on&sun-elevation={elevation}&point={x}")).readings();
            assert_eq!(verdict(&readings), expected, "{x} m at {elevation}°");
            let [z, stored, bias] =
                ["distance", "stored", "bias"].map(|key| number(&readings, key));
            assert_eq!(z - bias > stored, expected == "In shadow");
        }
    }
}

#[test]
fn the_diagram_bands_the_ground_wherever_its_point_would_be_in_shadow() {
    for query in [
        "bias=0",
        "bias=auto",
        "bias=0.03",
        "bias=0&sun-elevation=70",
    ] {
        for step in (3..138).filter(|step| !(47..59).contains(step)) {
            let x = 0.013 + 0.05 * f64::from(step);
            let scene = scene(&format!(
                "diagram=on&map-size=64&sun-elevation=35&{query}&point={x}"
            ));
            let x = handle(&*scene).x;
            let is_over = |mark: &Mark| matches!(mark, Mark::Area(band, Ink::Green) if (band[0].x..band[2].x).contains(&x));
            let is_banded = scene.marks(None).iter().any(is_over);
            assert_eq!(
                is_banded,
                verdict(&scene.readings()) == "In shadow",
                "{query}, step {step}"
            );
        }
    }
}

#[test]
fn any_extreme_gives_finite_marks_and_whole_phrases() {
    let mut random = fastrand::Rng::with_seed(4);
    for round in 0..80 {
        let mut settings = settings(["", "", "model=original"][round % 3]);
        settings.seek(42.0 * random.f64());
        for param in &settings.lesson.params {
            let mut values =
                Vec::from_iter(param.presets.iter().map(|preset| preset.value.clone()));
            let ends = param
                .range()
                .into_iter()
                .flat_map(|range| [range.min, range.max]);
            values.extend(ends.map(Value::Number));
            let value = random
                .choice(values)
                .unwrap_or(Value::Switch(random.bool()));
            settings.pin(Pin {
                name: &param.name,
                value,
            });
        }
        let scene = scenes::build(&settings, 0.5 + 2.0 * random.f32());
        let point = vec2(random.f32(), random.f32());
        let mut phrases = labels(scene.marks(Some(point)));
        phrases.push(scene.description());
        for reading in scene
            .readings()
            .into_iter()
            .chain(scene.probe(point).into_iter().flatten())
        {
            assert!(!matches!(reading.value, Some(Datum::Number(value)) if !value.is_finite()));
            phrases.extend(reading.row.into_iter().flat_map(<[Text; 2]>::from));
        }
        for series in scene
            .plots(Some(point))
            .into_iter()
            .flat_map(|plot| plot.series)
        {
            assert!(
                !series.points.is_empty() && series.points.iter().all(|point| point.is_finite())
            );
            phrases.push(series.label);
        }
        for mark in scene.marks(Some(point)) {
            let points = support::points_of(&mark);
            assert!(
                points.iter().all(|point| point.is_finite()),
                "{}",
                settings.query()
            );
        }
        for phrase in phrases {
            assert!(
                !phrase.es().contains('{') && !phrase.en().contains('{'),
                "{phrase:?}"
            );
        }
    }
}
