//! The prism's lab: each sample is a lasting, plausible glass, which only measuring reveals.

mod support;

use luz::optics::material::FRAUNHOFER_NM;
use luz::scenes::interface::{Lab, Mark, Scene};
use luz::scenes::{self, kind_named};

fn scene(query: &str) -> Box<dyn Scene> {
    scenes::build(&support::settings("prism", query), 16.0 / 9.0)
}

fn lab(query: &str) -> Lab {
    scene(query).lab().unwrap()
}

fn index(sample: u32, wavelength_nm: f64) -> f64 {
    let lab = lab(&format!("sample={sample}&wavelength={wavelength_nm}"));
    lab.answer.value.unwrap()
}

/// Lecturers keep answer keys from one release to the next. Never change these numbers.
#[test]
fn a_sample_is_the_same_glass_in_every_release() {
    for (sample, indices) in [
        (1, [1.682814, 1.668823, 1.661045]),
        (2, [1.560993, 1.552828, 1.548243]),
        (40, [1.716067, 1.700256, 1.691491]),
        (1234, [1.695276, 1.679920, 1.671407]),
        (9999, [1.715763, 1.700317, 1.691748]),
    ] {
        for (wavelength_nm, wanted) in [450.0, 550.0, 650.0].into_iter().zip(indices) {
            assert!(
                (index(sample, wavelength_nm) - wanted).abs() < 1e-6,
                "{sample}"
            );
        }
    }
}

#[test]
fn every_sample_is_a_glass_that_could_be_made_and_unlike_the_next() {
    for sample in (1..9999).step_by(23) {
        let [blue, yellow, red] = FRAUNHOFER_NM.map(|nm| index(sample, nm));
        let abbe = (yellow - 1.0) / (blue - red);
        assert!(
            (1.47..1.79).contains(&yellow) && (24.0..70.0).contains(&abbe),
            "{sample}"
        );
        assert!(
            (index(sample + 1, FRAUNHOFER_NM[1]) - yellow).abs() > 0.1,
            "{sample}"
        );
    }
}

#[test]
fn a_student_who_follows_the_steps_gets_the_answer_and_the_key_agrees() {
    for query in [
        "sample=1",
        "sample=40&wavelength=450",
        "sample=9999&source=sodium",
    ] {
        let deviation = |step: u32| {
            let trial = lab(&format!("{query}&incidence={}", 40 + 5 * step)).trial;
            trial
                .into_iter()
                .find(|column| column.key == "deviation")?
                .value
        };
        let least = (0..8).filter_map(deviation).fold(f64::INFINITY, f64::min);
        let result = ((60.0 + least) / 2.0).to_radians().sin() / 0.5;
        let lab = lab(query);
        assert!(lab.accepts(result), "{query}");

        let values = support::settings("prism", query).values();
        let key = kind_named("prism").unwrap().answer_key.unwrap()(&values);
        let column = |name| {
            key.iter()
                .find(|column| column.key == name)
                .unwrap()
                .value
                .unwrap()
        };
        assert!(
            (0.0..0.3).contains(&(least - column("minimum-deviation"))),
            "{query}"
        );
        for (error, is_right) in [
            (0.0049, true),
            (-0.0049, true),
            (0.0051, false),
            (-0.0051, false),
        ] {
            assert_eq!(lab.accepts(column("index") + error), is_right);
        }
    }
}

#[test]
fn nothing_gives_the_answer_or_a_step_towards_it() {
    for rest in [
        "",
        "t=3",
        "t=16",
        "view=diagram",
        "setup=crucial",
        "setup=two-prisms",
        "t=33",
    ] {
        let query = format!("sample=12&overlay=on&{rest}");
        let scene = scene(&query);
        for reading in scene.readings() {
            assert!(
                ["incidence", "deviation"].contains(&reading.key),
                "{}",
                reading.key
            );
        }
        assert!(scene.plots(None).is_empty() && scene.actions().is_empty());
        assert!(scene.controls().all().all(|name| name != "material"));
        let state = support::settings("prism", &query).state();
        assert!(state.iter().all(|(name, _)| *name != "material"));
        for mark in scene.marks(None) {
            if let Mark::Label(_, words, _) = mark {
                let has_number = words.en().contains(|letter: char| letter.is_ascii_digit());
                assert!(!has_number || words.en().starts_with('δ'), "{words:?}");
            }
        }
    }
}
