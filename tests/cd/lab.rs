//! The lab: its unknowns, what it keeps back, and how it checks a result.

use crate::helpers::*;
use glam::vec2;
use luz::scenes::kind_named;

fn answer(sample: u32) -> f64 {
    let key = kind_named("cd").unwrap().answer_key.unwrap();
    key(&settings(&format!("sample={sample}")).values())[0]
        .value
        .unwrap()
}

#[test]
fn a_samples_number_means_the_same_in_every_release() {
    assert_eq!(
        [1, 2, 3, 40, 1234, 9999].map(answer),
        [2285.0, 1480.0, 2759.0, 2284.0, 2341.0, 2359.0]
    );
}

#[test]
fn a_class_gets_pitches_that_cannot_be_passed_around() {
    let pitches = Vec::from_iter((1..=40).map(answer));
    for pitch in &pitches {
        assert!((900.0..=2800.0).contains(pitch));
        let alike = pitches
            .iter()
            .filter(|other| (*other / pitch - 1.0).abs() <= 0.02);
        assert!(alike.count() <= 5, "{pitch}");
    }
}

#[test]
fn a_student_who_follows_the_steps_passes_with_any_sample() {
    for sample in (1..=9999).step_by(37) {
        let lab = scene(&format!("sample={sample}&wavelength=650"))
            .lab()
            .unwrap();
        let read = |key| {
            lab.trial
                .iter()
                .find(|it| it.key == key)
                .unwrap()
                .value
                .unwrap()
        };
        let pitch = read("wavelength") / (read("xPlus1") / read("screenDistance")).atan().sin();
        assert!((pitch / answer(sample) - 1.0).abs() < 0.003, "{sample}");
        assert!(lab.accepts(pitch));
    }
}

#[test]
fn a_result_passes_within_two_per_cent_in_every_set_up() {
    for setup in [
        "setup=laser",
        "setup=disc",
        "setup=waves",
        "setup=pits",
        "setup=tracks",
        "setup=cone",
        "model=original",
    ] {
        let lab = scene(&format!("sample=7&{setup}")).lab().unwrap();
        let passes = [0.979, 0.981, 1.019, 1.021].map(|share| lab.accepts(share * answer(7)));
        assert_eq!(passes, [false, true, true, false], "{setup}");
        assert!(scene(setup).lab().is_none());
    }
}

/// Two samples must read alike in all but the places on the ruler.
#[test]
fn nothing_but_the_ruler_depends_on_the_sample() {
    let told = |sample: u32, state: &str| {
        let settings = settings(&format!("sample={sample}&{state}"));
        assert!(settings.state().iter().all(|(name, _)| *name != "pitch"));
        let scene = build(&settings);
        let points = (0..100).map(|cell| vec2((cell % 10) as f32, (cell / 10) as f32) / 10.0);
        let probed = points.map(|at| {
            (
                scene.probe(at),
                scene.plots(Some(at)),
                labels(&*scene, Some(at)),
            )
        });
        let all = format!("{:?}", (scene.readings(), Vec::from_iter(probed)));
        let state = settings
            .state()
            .into_iter()
            .filter(|(name, _)| *name != "sample");
        (
            all.replace(&format!("Sample {sample}"), ""),
            Vec::from_iter(state),
        )
    };
    for state in [
        "setup=disc",
        "setup=waves",
        "setup=pits",
        "setup=tracks",
        "setup=cone",
        "model=original",
    ] {
        assert!(told(1, state) == told(2, state), "{state}");
    }
}

#[test]
fn the_bench_shows_a_sample_only_as_places_on_the_ruler() {
    for state in [
        "source=laser",
        "source=white",
        "source=mercury",
        "diagram=on",
    ] {
        let laser = scene(&format!("sample=3&{state}"));
        let mut readings = laser.readings();
        for x in (-200..=200).step_by(7) {
            readings.extend(laser.probe(on_ruler(x.into())).unwrap());
            let labels = labels(&*laser, Some(on_ruler(x.into()))).join(" ");
            assert!(!labels.contains('°') && !labels.contains("d ="), "{labels}");
            assert!(
                state == "source=mercury" || !labels.contains("nm"),
                "{labels}"
            );
        }
        let allowed = ["screenDistance", "spots", "x", "order", "light", "advice"];
        assert!(
            readings
                .iter()
                .all(|reading| allowed.contains(&reading.key)),
            "{state}"
        );
    }
}
