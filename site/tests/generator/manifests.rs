//! `lesson.toml`: what it means, and each way of spoiling it.

use crate::sample::*;
use luz::lesson::{Link, Value};

fn value(sample: &Sample, query: &str, name: &str) -> Value {
    let link = Link::read(sample.lesson(), query);
    assert!(link.problems.is_empty(), "{:?}", link.problems);
    link.settings.values().value(name).clone()
}

#[test]
fn the_timeline_and_the_chapters_set_the_parameters() {
    let word = |name: &str| Value::Word(name.into());
    let cases = [
        ("t=5", "wavelength", Value::Number(0.25)),
        ("t=9", "sources", word("one")),
        ("t=10", "sources", word("two")),
        ("t=10&sources=una", "sources", word("one")),
        ("", "foam", Value::Switch(false)),
        ("", "water-colour", Value::Colour([0, 0x66, 0xff])),
        ("", "distance", Value::Number(12.0)),
        ("", "elevation", Value::Number(10.0)),
        ("t=20", "azimuth", Value::Number(380.0)),
    ];
    for (query, name, expected) in cases {
        assert_eq!(value(&sample(), query, name), expected, "{query}");
    }
}

#[test]
fn the_cameras_sliders_have_round_ends_and_reach_wherever_it_goes() {
    let lesson = sample()
        .changed(MANIFEST, "distance = 12", "distance = 4.6")
        .changed(
            MANIFEST,
            "start = 10",
            "start = 10\ntimeline.distance = [[10, 5], [20, 50]]",
        )
        .lesson();
    let range = lesson.param("distance").unwrap().range().unwrap();
    assert_eq!((range.min, range.max), (0.46, 50.0));
}

#[test]
fn a_lesson_needs_only_a_manifest_and_gets_a_chapter() {
    let manifest = "title = \"Gris\"\nshader = \"grey.frag\"\nduration = 2";
    let site = listing("grey")
        .with("content/grey/lesson.toml", manifest)
        .with("grey.frag", "void main() { gl_FragColor = vec4(0.5); }");
    let [chapter] = &site.lesson().models[0].chapters[..] else {
        panic!("not one chapter");
    };
    assert_eq!((chapter.start, chapter.title.en()), (0.0, "Gris"));
    assert!(!site.page("grey/index.html").contains("id=\"science\""));
    assert!(
        sample()
            .page("ripples/index.html")
            .contains("id=\"science\"")
    );
}

#[test]
fn each_fault_has_its_line_and_says_what_is_accepted() {
    #[rustfmt::skip]
    assert_faults(MANIFEST, &[
        ("duration", "durtion", "lesson.toml:3: unknown key `durtion`; did you mean `duration`?"),
        ("opens-at", "opens_at", ":4: unknown key `opens_at`; did you mean `opens-at`?"),
        ("duration = 20\n", "", ":1: `lesson.toml` lacks `duration`"),
        ("duration = 20", "duration = \"20\"", ":3: `duration` must be a number, without quotes"),
        ("duration = 20", "duration = nan", ":3: `duration` must be a number between"),
        ("duration = 20", "duration = 1e9", ":3: `duration` must be a number from 0.1 to 3600"),
        ("opens-at = 8", "opens-at = 21", ":4: `opens-at` must be a number from 0 to 20, not 21"),
        ("\"aces\"", "\"acse\"", ":5: unknown tone `acse`; did you mean `aces`? Accepted: aces, hue-keeping"),
        (", en = \"Ripples\"", "", ":1: `title` lacks its English translation"),
        ("es = \"Fuentes\"", "es = \" \"", ":14: `es` must be some words"),
        ("es = \"Dos\", ", "", ":15: `choices` lacks its Spanish translation"),
        ("name = \"one\"", "name = \"one&t=3\"", ":15: `name` must be up to 60 letters"),
        ("name = \"one\"", "name = \"Two\"", ":15: `sources` has two choices named"),
        ("default = 0.2", "default = 0.7", ":10: `default` must be a number from 0.05 to 0.5 m, not 0.7"),
        ("default = 0.2", "default = 0,2", ":10: this is not TOML"),
        ("default = 0.2", "default = 0,2", "numbers take a decimal point"),
        ("unit = \"m\"", "unit = “m”", "use straight quotes"),
        ("default = 0.2\n", "", ":7: `wavelength` lacks `default`"),
        ("range =", "rnage =", ":9: unknown key `rnage`; did you mean `range`?"),
        ("[0.05, 0.5]", "[0.5, 0.05]", ":9: this `range` must run from the least"),
        ("[0.05, 0.5]", "[0,5, 1,5]", ":9: `range` must be 2 numbers with decimal points"),
        ("unit = \"m\"", "step = 0", ":11: `step` must be a number above 0"),
        ("unit = \"m\"", "scale = \"whole\"", ":9: this `range` must have whole numbers"),
        ("#0066ff", "#0066f", ":23: `default` must be a colour such as #ffaa00"),
        ("sources = \"two\" }", "source = \"two\" }", ":24: unknown parameter `source`; did you mean `sources`?"),
        ("elevation = 10", "elevation = 100", ":29: `elevation` must be a number from -90 to 90°"),
        ("fov = 40", "fov = 180", ":31: `fov` must be a number from 1 to 179"),
        ("[10, 0.4]", "[10, 4]", ":34: `wavelength` must be a number from 0.05 to 0.5 m, not 4"),
        ("[10, 0.4]", "[30, 0.4]", ":34: the keys of `wavelength` go in order and within the duration"),
        ("[0, 0.1]", "[11, 0.1]", ":34: the keys of `wavelength` go in order"),
        ("[10, 0.4]", "0.4", ":34: each key of `wavelength` must be [seconds, value]"),
        ("start = 0", "start = 1", ":46: `start` must be 0 in the first chapter"),
        ("start = 10", "start = 20", ":51: `start` must be after the chapter before"),
        ("set = { sources = \"two\"", "set = { sources = \"three\"", ":54: `sources` must be one or two"),
        ("[\"sources\"]", "[\"sauces\"]", ":53: unknown parameter `sauces`"),
        ("{wavelength}", "{lambda}", ":56: unknown {hole} `lambda`"),
        ("[camera]", "[parameters.loop]\nlabel = \"a\"\ndefault = true\n[camera]", ":26: `loop` cannot be a parameter's name: the element takes"),
        ("[camera]", "[parameters.t]\nlabel = \"a\"\ndefault = true\n[camera]", ":26: `t` cannot be"),
        ("[camera]", "[parameters.waveLength]\nlabel = \"a\"\ndefault = true\n[camera]", ":26: `waveLength` cannot be"),
        ("[camera]", "[parameters.distance]\nlabel = \"a\"\ndefault = true\n[camera]", ":29: `distance` is set by dragging"),
    ]);
}

#[test]
fn no_path_leaves_the_site() {
    let paths = [
        "../water.frag",
        "shaders/../../a",
        "/a.frag",
        "C:/a.frag",
        "https://example.org/a",
    ];
    for path in paths {
        let site = sample().with(CODE, "").changed(MANIFEST, SHADER, path);
        let expected = format!("{MANIFEST}:2: the path `{path}` leaves the site");
        assert!(
            site.faults()[0].starts_with(&expected),
            "{:?}",
            site.faults()
        );
    }
    let roundabout = sample().changed(MANIFEST, "shaders/", "./content/../shaders//");
    assert_eq!(roundabout.lesson().shaders[0].path, SHADER);
}

#[test]
fn the_faults_of_every_file_come_at_once() {
    let site = sample()
        .changed(CONFIG, "theme", "thene")
        .changed(MANIFEST, "default = 0.2", "default = 2")
        .changed(MANIFEST, "en = \"Foam\"", "in = \"Foam\"")
        .changed(SHADER, "bool foam", "bool foam, spray")
        .changed(SCIENCE, "en: A pond.\n", "")
        .changed(SCIENCE, "t=1&", "t=99&")
        .changed(CODE, "#height", "#heigth");
    let faults = site.faults();
    let places = Vec::from_iter(faults.iter().map(|fault| fault.split(": ").next().unwrap()));
    let expected = [
        "content/ripples/code.md:12",
        "content/ripples/lesson.toml:10",
        "content/ripples/lesson.toml:18",
        "content/ripples/science.md:9",
        "content/ripples/science.md:10",
        "luz.toml:7",
        "shaders/ripples/water.frag:8",
    ];
    assert_eq!(places, expected, "{faults:#?}");
}

#[test]
fn a_file_of_another_kind_gets_a_short_list() {
    let faults = sample()
        .with(SCIENCE, "A paragraph.\n\n".repeat(1000))
        .faults();
    assert_eq!(faults.len(), 101);
    assert_eq!(
        faults[100],
        format!("{SCIENCE}:201: and 900 more in this file, from here on")
    );
}

#[test]
fn limits_hold_at_their_edge() {
    let with_more = |count: usize| {
        let tables = (0..count)
            .map(|index| format!("[parameters.p{index}]\nlabel = \"a\"\ndefault = true\n"));
        sample().changed(
            MANIFEST,
            "[camera]",
            &(String::from_iter(tables) + "[camera]"),
        )
    };
    assert_eq!(with_more(60).faults(), [""; 0]);
    assert!(with_more(61).faults()[0].ends_with("a lesson may have 64 parameters, not 65"));

    let padded = |bytes: usize| {
        let shader = sample().text(SHADER).to_string();
        sample().with(SHADER, shader.clone() + &" ".repeat(bytes - shader.len()))
    };
    assert_eq!(padded(500_000).faults(), [""; 0]);
    assert!(padded(500_001).faults()[0].ends_with("water.frag has 501 kB; the limit is 500 kB"));
}

#[test]
fn a_manifest_must_have_all_that_its_rust_scene_reads() {
    let manifest = "title = \"a\"\nscene = \"shadows\"\nduration = 5\n\
                    [parameters.filter]\nlabel = \"a\"\ndefault = true\n[words]\nnosuch = \"a\"";
    let site = listing("mine").with("content/mine/lesson.toml", manifest);
    let faults = site.faults().join("\n");
    for expected in [
        ":2: the scene `shadows` needs [parameters.bias]",
        "` in [words]",
        ":4: the scene `shadows` cannot read every value of `filter`",
        ":8: unknown word `nosuch`",
    ] {
        assert!(faults.contains(expected), "{expected}\n{faults}");
    }
}
