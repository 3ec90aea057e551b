//! Settings as people type them, for every lesson.

mod support;

use fastrand::Rng;
use luz::lesson::{Controls, Input, Lesson, Link, Pin, Settings};
use support::{all_lessons, lesson, random_value};

fn prism() -> Settings {
    Settings::new(lesson("prism"))
}

/// Follows a link, and gives the messages that it raises.
fn follow(settings: &mut Settings, query: &str) -> Vec<String> {
    let link = Link::read(settings.lesson, query);
    *settings = link.settings;
    let messages = link.problems.iter().map(|problem| problem.message.en());
    messages.map(String::from).collect()
}

fn any_settings(lesson: &'static Lesson, random: &mut Rng) -> Settings {
    let mut settings = Settings::new(lesson);
    if random.usize(..4) == 0 {
        settings.switch_model(lesson.models.len() - 1);
    }
    settings.time = (random.f64() * settings.model().duration * 1000.0).floor() / 1000.0;
    for param in &lesson.params {
        if random.bool() {
            let (name, value) = (param.name.as_str(), random_value(param, random));
            settings.pin(Pin { name, value });
        }
    }
    settings
}

fn assert_state_can_be_set(settings: &Settings, context: &str) {
    for (name, value) in settings.state() {
        let outcome = (settings.clone()).set(&[(name, Input::Text(&value.to_string()))]);
        assert_eq!(outcome, Ok(()), "{context:?}");
    }
}

#[test]
fn links_work_as_people_type_and_forward_them() {
    for typed in [
        "material=F2&apex=45.5",
        "APEX = 45,5 &Material= f2",
        "apex=45.5°&amp;material=F2",
        "material=F2&amp;amp;apex=45.5).",
        "material=F2&apex=45.5?utm_source=chat",
        "material=F2?apex=45.5º\u{200b}",
        "?material%3DF2%26apex%3D45.5",
        "material=F2%26apex%3D45%2C5",
        "material%253DF2%2526apex%253D45%252C5",
        "material=F2&#038;apex=45.5+deg",
        "material=F2&apex=45.5&next=/cd/?t=3",
        "fbclid=x&utm_source=a&material=F2&apex=4.55e1&lang=ES&ref=1&si=2",
    ] {
        let mut settings = prism();
        assert_eq!(follow(&mut settings, typed), [""; 0], "{typed}");
        assert_eq!(settings.query(), "material=F2&apex=45.5", "{typed}");
    }
    let mut settings = prism();
    assert_eq!(
        follow(&mut settings, "material=N–BK7&wavelength=532NM"),
        [""; 0]
    );
    assert_eq!(settings.query(), "material=N-BK7&wavelength=532");
}

#[test]
fn a_bad_part_is_named_with_what_it_accepts_and_spoils_nothing_else() {
    for (typed, words) in [
        ("apex=100", ["apex", "20 to 90°"]),
        ("apex=", ["apex", "20 to 90°"]),
        ("apex=0x20", ["apex", "0x20"]),
        ("apex=1,045.5", ["apex", "1,045.5"]),
        ("apex=NaN", ["apex", "NaN"]),
        ("beams=2.5", ["beams", "whole number"]),
        ("beams=1,000", ["“Beams”", "thousands separator"]),
        ("beams=1.000", ["“Beams”", "thousands separator"]),
        ("theme=pink", ["theme", "dark, light or system"]),
        ("controls=apx", ["controls", "timeline"]),
        ("source=sun", ["source", "mercury"]),
        ("t=999", ["t", "from 0 to"]),
        ("lang=fr", ["lang", "both, es or en"]),
        ("apxe=50", ["apxe", "Did you mean apex?"]),
        (
            "orbit_azimuth=5",
            ["orbit_azimuth", "Did you mean orbit-azimuth?"],
        ),
        ("embd=page", ["embd", "Did you mean embed?"]),
    ] {
        let mut settings = prism();
        let messages = follow(&mut settings, &format!("{typed}&material=F2"));
        assert_eq!(messages.len(), 1, "{typed}: {messages:?}");
        assert!(
            words.iter().all(|word| messages[0].contains(word)),
            "{messages:?}"
        );
        assert_eq!(settings.query(), "material=F2");
    }
}

#[test]
fn set_changes_nothing_if_one_entry_is_bad() {
    let mut settings = prism();
    let entries = [
        ("apex", Input::Number(30.0)),
        ("colour", Input::Text("red")),
    ];
    assert!(settings.set(&entries).is_err());
    assert_eq!(settings.query(), "");
}

#[test]
fn a_new_model_opens_on_its_best_frame_unless_a_time_comes_with_it() {
    let original = ("model", Input::Text("original"));
    let mut settings = prism();
    settings.set(&[original]).unwrap();
    assert_eq!(settings.time, 9.0);
    let mut settings = prism();
    settings
        .set(&[("t", Input::Number(2.0)), original])
        .unwrap();
    settings.set(&[original]).unwrap();
    assert_eq!(settings.time, 2.0);
}

#[test]
fn values_are_taken_as_people_write_them() {
    for (id, typed, clean) in [
        ("prism", "material=BK7", "material=N-BK7"),
        ("prism", "material=Agua", "material=water"),
        ("prism", "material=silice fundida", "material=fused-silica"),
        ("prism", "source=LÁSER", "source=laser"),
        ("prism", "apex=45 grados", "apex=45"),
        ("prism", "apex=45,125", "apex=45.125"),
        ("prism", "overlay=sí", "overlay=on"),
        ("prism", "t=3 s", "t=3"),
        ("cd", "pitch=1,600 nm", "pitch=1600"),
        ("cd", "pitch=blu ray", "pitch=320"),
        ("shadows", "zoom=2x", "zoom=2"),
        ("shadows", "map-size=1.024", "map-size=1024"),
        ("shadows", "bias=AUTO", "bias=auto"),
    ] {
        let mut settings = Settings::new(lesson(id));
        assert_eq!(follow(&mut settings, typed), [""; 0], "{typed}");
        assert_eq!(settings.query(), clean);
    }
}

#[test]
fn a_link_keeps_its_frame_in_three_decimals() {
    let mut settings = prism();
    for frame in 1..1200 {
        settings.time = f64::from(frame) / 30.0;
        let query = settings.query();
        assert!(query.len() <= "t=39.967".len(), "{query}");
        let time = Link::read(settings.lesson, &query).settings.time;
        assert_eq!(luz::lesson::frame_at(time), frame);
    }
}

#[test]
fn switching_model_and_back_keeps_the_place_and_leaves_no_pin() {
    for lesson in all_lessons()
        .iter()
        .filter(|lesson| lesson.models.len() > 1)
    {
        let mut settings = Settings::new(lesson);
        settings.seek(25.0);
        let before = settings.values();
        settings.switch_model(1);
        for param in lesson.params.iter().filter(|param| param.survives_switch) {
            assert_eq!(
                settings.values().value(&param.name),
                before.value(&param.name)
            );
        }
        settings.switch_model(0);
        assert_eq!(settings.query(), "t=25");
    }
}

#[test]
fn a_pin_that_spoils_a_caption_is_named_and_can_be_let_go() {
    let mut settings = prism();
    follow(&mut settings, "t=3&source=sodium&orbit-azimuth=5");
    let overrides = settings.overrides_at(settings.time);
    assert_eq!(
        Vec::from_iter(overrides.iter().map(|param| &param.name)),
        ["source"]
    );
    settings.return_to_story();
    assert_eq!(settings.query(), "t=3&orbit-azimuth=5");
}

#[test]
fn every_state_survives_the_trip_through_a_link() {
    let mut random = Rng::with_seed(2);
    for lesson in all_lessons() {
        for _ in 0..300 {
            let sent = any_settings(lesson, &mut random);
            let mut received = any_settings(lesson, &mut random);
            assert_eq!(follow(&mut received, &sent.query()), [""; 0]);
            assert_eq!(received.state(), sent.state());
            assert!(received.has_same_choices(&sent));
        }
    }
}

#[test]
fn no_input_panics_or_leaves_a_value_that_set_would_refuse() {
    let scraps = [
        "=", "=", "&", "&", "amp;", "t", "model", "original", "-", "−", ",", ".", "e", "9", "0",
        "1e999", "°", "nm", " ", "{", "}", "?", "ñ", "🌈", "\0", "<b>", "auto", "%", "%25", "%C3",
        ":", "readout", "000",
    ];
    let mut random = Rng::with_seed(3);
    for lesson in all_lessons() {
        let names = lesson.params.iter().map(|param| param.name.as_str());
        let scraps: Vec<&str> = scraps.into_iter().chain(names).collect();
        for _ in 0..1000 {
            let typed: String = (0..random.usize(..9))
                .map(|_| scraps[random.usize(..scraps.len())])
                .collect();
            let mut settings = Settings::new(lesson);
            follow(&mut settings, &typed);
            assert_state_can_be_set(&settings, &typed);
            if let Ok(controls) = Controls::parse(&typed, lesson) {
                let again = Controls::parse(&controls.words().join(" "), lesson).unwrap();
                assert_eq!(again.words(), controls.words());
            }
        }
    }
}

#[test]
fn any_state_has_finite_readings_and_whole_phrases() {
    let mut random = Rng::with_seed(4);
    for lesson in all_lessons() {
        for _ in 0..60 {
            let settings = any_settings(lesson, &mut random);
            let query = format!("{}?{}", lesson.id, settings.query());
            assert_state_can_be_set(&settings, &query);

            let point = glam::vec2(random.f32(), random.f32());
            let scene = luz::scenes::build(&settings, 0.3 + 2.0 * random.f32());
            let mut readings = scene.readings();
            readings.extend(scene.probe(point).into_iter().flatten());
            let numbers = format!("{readings:?}");
            assert!(
                !numbers.contains("NaN") && !numbers.contains("(inf"),
                "{query}: {numbers}"
            );

            // `Debug` puts a space after each of its own braces, so any other but an escape's opens a hole.
            let (marks, plots) = (scene.marks(Some(point)), scene.plots(Some(point)));
            let words = format!("{numbers} {marks:?} {plots:?} {:?}", scene.description());
            let words = words.replace("\\u{", "");
            let hole = words.split('{').skip(1).find(|rest| !rest.starts_with(' '));
            assert_eq!(hole, None, "{query}");
        }
    }
}
