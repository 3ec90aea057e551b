//! What must hold in every state: of controls, actions, drags, words and the model switch.

use crate::helpers::*;
use glam::{Vec2, vec2};
use luz::lesson::{Kind, Param, Pin, Settings, Value};
use luz::scenes::cd::params::*;

fn random_value(param: &Param, random: &mut fastrand::Rng) -> Value {
    match &param.kind {
        Kind::Number(range) => {
            let share = [0.0, 1.0, random.f64()][random.usize(0..3)];
            Value::Number(range.min + share * (range.max - range.min))
        }
        Kind::Switch => Value::Switch(random.bool()),
        _ => random.choice(&param.presets).unwrap().value.clone(),
    }
}

fn random_settings(random: &mut fastrand::Rng) -> Settings {
    let mut settings = settings(if random.u8(0..8) == 0 {
        "model=original"
    } else {
        ""
    });
    settings.seek(random.f64() * settings.model().duration);
    for param in &settings.lesson.params {
        let chance = if ["sample", "layer"].contains(&&*param.name) {
            0.2
        } else {
            0.8
        };
        if random.f64() < chance {
            let value = random_value(param, random);
            settings.pin(Pin {
                name: &param.name,
                value,
            });
        }
    }
    settings
}

#[test]
fn any_state_gives_finite_numbers_and_words_with_no_hole() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..600 {
        let settings = random_settings(&mut random);
        let scene = luz::scenes::build(&settings, 0.5 + 1.5 * random.f32());
        let point = vec2(random.f32(), random.f32());
        let actions = Vec::from_iter(scene.actions().into_iter().map(|it| (it.label, it.pins)));
        let from = handle(&*scene).unwrap_or(Vec2::splat(0.5));
        let all = format!(
            "{:?}",
            (
                (scene.description(), scene.readings(), actions),
                (
                    scene.probe(point),
                    scene.marks(Some(point)),
                    scene.plots(Some(point))
                ),
                (scene.snap(point), scene.drag(from, point)),
                scene.lab().map(|lab| (lab.task, lab.trial, lab.answer)),
            )
        );
        // Debug's own braces are followed by a space, or escape a no-break space.
        let has_hole = all.replace("{ ", "").replace("\\u{", "").contains('{');
        let is_finite = !all.contains("NaN") && !all.contains("inf");
        assert!(is_finite && !has_hole, "{}", settings.query());
        assert!(scene.controls().main.len() <= 3);
    }
}

#[test]
fn every_verdict_of_the_discs_probe_is_whole() {
    let mut verdicts = std::collections::BTreeSet::new();
    for state in [
        "tilt=45",
        "source=mercury",
        "lamp-size=6",
        "tilt=10&lamp-angle=10",
        "pitch=DVD",
    ] {
        let disc = scene(state);
        for point in (26..58).step_by(3).flat_map(|radius| circle(radius.into())) {
            let readings = disc.probe(on_disc(state, point)).unwrap();
            let words = &readings[0].row.as_ref().unwrap().1;
            assert!(
                !words.es().contains('{') && !words.en().contains('{'),
                "{words:?}"
            );
            verdicts.insert(
                words
                    .en()
                    .replace(|letter: char| !letter.is_alphabetic(), ""),
            );
        }
    }
    assert!(verdicts.len() >= 8, "{verdicts:#?}");
}

#[test]
fn every_action_does_what_it_says() {
    for (state, expected) in [
        (
            "setup=waves&direction=3",
            vec![("pathDifference", 0.5), ("pathDifference", 1.0)],
        ),
        ("setup=waves&slits=2&pitch=400", vec![("intensity", 0.0)]),
        ("setup=cone&eye-skew=5&lamp-skew=48", vec![("along", 0.0)]),
        ("setup=waves&slits=1", vec![]),
        ("setup=waves&source=white", vec![]),
        ("setup=disc", vec![]),
        ("setup=laser", vec![]),
        ("setup=pits", vec![]),
        ("setup=tracks", vec![]),
        ("model=original", vec![]),
    ] {
        let actions = scene(state).actions();
        assert_eq!(actions.len(), expected.len(), "{state}");
        for (action, (key, value)) in actions.into_iter().zip(expected) {
            let readings = build(&with_pins(&settings(state), action.pins)).readings();
            assert!(
                (number(&readings, key).unwrap() - value).abs() < 1e-9,
                "{state}"
            );
        }
    }
}

#[test]
fn every_handle_follows_a_drag() {
    for (state, target) in [
        ("setup=disc", "lamp-angle=25&lamp-azimuth=200"),
        ("model=original", "lamp-angle=70&lamp-azimuth=300"),
        ("setup=waves", "direction=55"),
        ("setup=laser", "incidence=-30"),
        ("setup=tracks", "direction=20"),
        ("setup=cone", "direction=50&eye-skew=12"),
    ] {
        let before = scene(state);
        let to = handle(&*scene(&format!("{state}&{target}"))).unwrap();
        let pins = before.drag(handle(&*before).unwrap(), to);
        let after = build(&with_pins(&settings(state), pins));
        assert!(handle(&*after).unwrap().distance(to) < 1e-5, "{state}");
    }
}

#[test]
fn the_model_switch_does_not_move_the_rig() {
    let rig = |settings: &Settings| {
        let keys = [
            PITCH,
            TILT,
            DISTANCE,
            LAMP_ANGLE,
            LAMP_AZIMUTH,
            LAMP_DISTANCE,
        ];
        keys.map(|key| settings.values().get(key))
    };
    for state in ["", "t=25", "t=35", "t=65", "model=original&t=11", "tilt=60"] {
        let before = settings(state);
        let mut after = before.clone();
        after.switch_model(1 - before.model_index());
        assert_eq!(rig(&after), rig(&before), "{state}");
        after.switch_model(before.model_index());
        assert_eq!(after.query(), before.query());
    }
}

#[test]
fn the_timeline_ends_on_colour() {
    let end = format!("t={}", settings("").model().duration);
    for point in circle(42.0) {
        let orders = records(&probe_disc(&end, point), "orders", ["strength"]);
        assert!(orders[0][0] > 0.5);
    }
}
