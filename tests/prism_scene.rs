//! Any state of the prism gives a sound scene, whose controls, buttons and drags do what they say.

mod support;

use fastrand::Rng;
use glam::Vec2;
use luz::lesson::{Pin, Settings, Value};
use luz::scenes;
use luz::scenes::interface::{Datum, Mark, Scene};
use luz::scenes::prism::keys::{SETUP, Setup, View};
use luz::scenes::prism::physical::Experiment;
use luz::text::Text;
use support::{points_of, random_value};

const WIDE: f32 = 16.0 / 9.0;

fn experiment(settings: &Settings) -> Experiment {
    Experiment::new(&settings.values(), WIDE.into())
}

fn linked(query: &str) -> Experiment {
    experiment(&support::settings("prism", query))
}

fn pinned(settings: &Settings, pins: impl IntoIterator<Item = Pin>) -> Settings {
    let mut settings = settings.clone();
    pins.into_iter().for_each(|pin| settings.pin(pin));
    settings
}

/// States on top of `query`, in which each other parameter is as likely as not to be pinned.
fn random_states(query: &str, count: usize) -> Vec<(String, Settings, f32)> {
    let (start, mut random) = (support::settings("prism", query), Rng::with_seed(3));
    let mut state = || {
        let mut settings = start.clone();
        settings.seek(settings.model().duration * random.f64());
        for param in &start.lesson.params {
            if start.pinned(&param.name).is_none() && random.bool() {
                let value = random_value(param, &mut random);
                settings.pin(Pin {
                    name: &param.name,
                    value,
                });
            }
        }
        let aspect = *random.choice(&[WIDE, 4.0 / 3.0, 1.0, 9.0 / 16.0]).unwrap();
        (
            format!("{} at {aspect}", settings.query()),
            settings,
            aspect,
        )
    };
    (0..count).map(|_| state()).collect()
}

fn handle(scene: &dyn Scene) -> Option<Vec2> {
    let is_handle = |mark: &Mark| matches!(mark, Mark::Handle(_));
    Some(points_of(&scene.marks(None).into_iter().find(is_handle)?)[0])
}

/// All that a scene tells, apart from its pixels.
fn told(scene: &dyn Scene) -> String {
    format!(
        "{:?}",
        (
            scene.readings(),
            scene.marks(None),
            scene.plots(None),
            scene.description()
        )
    )
}

fn words_of(scene: &dyn Scene) -> Vec<Text> {
    let mut words = vec![scene.description()];
    words.extend(
        scene
            .readings()
            .into_iter()
            .filter_map(|row| row.row)
            .flat_map(<[Text; 2]>::from),
    );
    words.extend(scene.actions().into_iter().map(|action| action.label));
    words.extend(scene.lab().map(|lab| lab.task));
    for plot in scene.plots(None) {
        words.extend([plot.title, plot.x.label, plot.y.label]);
        words.extend(plot.series.into_iter().map(|series| series.label));
        words.extend(plot.markers.into_iter().map(|marker| marker.label));
    }
    words.extend(scene.marks(None).into_iter().filter_map(|mark| match mark {
        Mark::Label(_, words, _) => Some(words),
        _ => None,
    }));
    words
}

#[test]
fn every_state_gives_finite_numbers_and_whole_words() {
    for (case, settings, aspect) in
        [random_states("", 700), random_states("model=original", 50)].concat()
    {
        let scene = scenes::build(&settings, aspect);
        for reading in scene.readings() {
            let is_broken = matches!(reading.value, Some(Datum::Number(n)) if !n.is_finite());
            assert!(!is_broken, "{case}");
        }
        let points = Vec::from_iter(scene.marks(None).iter().flat_map(points_of));
        assert!(points.iter().all(|point| point.is_finite()), "{case}");
        for words in words_of(&*scene) {
            let both = format!("{} {}", words.es(), words.en());
            assert!(
                !both.contains(['{', '}']) && !both.contains("NaN"),
                "{both}: {case}"
            );
        }
    }
}

#[test]
fn every_point_of_a_plot_lies_on_its_axes_and_agrees_with_the_read_out() {
    for (case, settings, _) in random_states("sample=none", 400) {
        let scene = experiment(&settings);
        for plot in scene.plots(None) {
            // Only a prism that passes nothing at any incidence has no curve.
            let is_blank = plot.id == "deviation" && scene.actions().is_empty();
            for point in plot.series.iter().flat_map(|series| &series.points) {
                let is_within = (plot.x.min..=plot.x.max + 1e-9).contains(&point.x)
                    && (plot.y.min..=plot.y.max).contains(&point.y);
                assert!(
                    if is_blank {
                        point.y.is_nan()
                    } else {
                        is_within
                    },
                    "{point}: {case}"
                );
            }
            if plot.id == "deviation" && settings.values().get(SETUP) == Setup::Prism {
                let (marked, traced) = (plot.markers[0].y, scene.deviation());
                assert!(
                    traced.is_none_or(|traced| (marked.unwrap() - traced).abs() < 1e-6),
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn the_light_path_the_screens_and_the_handle_stay_in_view() {
    for (case, settings, aspect) in random_states("turn=0", 600) {
        let scene = Experiment::new(&settings.values(), aspect.into());
        if scene.conditions.setup == Setup::Sky {
            continue;
        }
        let turns = scene.path[1..].iter().map(|segment| segment.ray.origin);
        let screens = scene
            .layout
            .screens
            .iter()
            .filter(|_| scene.conditions.view == View::Photo);
        let ends = screens.flat_map(|screen| screen.ends());
        for point in turns
            .chain(ends)
            .map(|point| scene.on_picture(point))
            .chain(handle(&scene))
        {
            assert_eq!(point, point.clamp(Vec2::ZERO, Vec2::ONE), "{case}");
        }
    }
}

#[test]
fn a_twin_catches_every_colour_and_undoes_its_deviation() {
    let mut states = random_states("setup=two-prisms", 400);
    states.extend(random_states("setup=four-prisms", 200));
    for query in ["material=water&gap=0.11", "apex=20&gap=0.3"] {
        let settings = support::settings("prism", &format!("setup=two-prisms&{query}"));
        states.push((query.into(), settings, WIDE));
    }
    let mut caught = 0;
    for (case, settings, _) in states {
        let scene = experiment(&settings);
        let lines = scene.conditions.source.lines(12);
        for nm in lines
            .iter()
            .map(|line| line.wavelength_nm)
            .chain([scene.conditions.followed_nm])
        {
            let path = scene.path_of(nm);
            if let [first, _, _, .., last] | [first, _, last] = path[..] {
                assert_eq!(
                    path.len(),
                    1 + 2 * scene.layout.prisms().count(),
                    "{nm}: {case}"
                );
                assert!(
                    last.ray.direction.abs_diff_eq(first.ray.direction, 1e-6),
                    "{case}"
                );
                assert!(
                    scene.layout.screens[0].distance(last.ray).is_some(),
                    "{case}"
                );
                caught += 1;
            }
        }
    }
    assert!(caught > 3000);
}

#[test]
fn four_prisms_part_the_colours_and_join_them_again() {
    let scene = linked("setup=four-prisms");
    let [violet, red] = [400.0, 700.0].map(|nm| scene.path_of(nm));
    let apart = |segment: usize| {
        let (violet, red) = (violet[segment].ray, red[segment].ray);
        red.direction.perp_dot(violet.origin - red.origin).abs()
    };
    assert!(apart(4) > 8.0 * 2.0 * scene.conditions.half_beam());
    assert!(apart(8) < 1e-9);
}

#[test]
fn the_story_needs_no_excuse_but_its_own_total_reflection() {
    for tenth in 0..=460 {
        let settings = support::settings("prism", &format!("t={}", f64::from(tenth) / 10.0));
        let has_verdict = experiment(&settings)
            .readings()
            .iter()
            .any(|row| row.key == "verdict");
        assert!(
            !has_verdict || settings.chapter().title.en() == "Total reflection",
            "{tenth}"
        );
    }
}

#[test]
fn the_slit_and_the_second_prism_stay_and_say_why_they_are_dark() {
    for (query, reason) in [
        ("", None),
        ("source=sodium", None),
        ("material=diamond", Some("Total reflection at 550")),
        ("incidence=51.5", Some("Total reflection at 550")),
        ("apex=90&incidence=5", Some("meets the base")),
        ("wavelength=750", Some("holds no 750")),
    ] {
        let scene = linked(&format!("setup=crucial&{query}"));
        assert_eq!(scene.layout.prisms().count(), 2);
        assert!(scene.layout.screens[0].slit.is_some());
        let verdict = scene
            .readings()
            .into_iter()
            .find(|row| row.key == "verdict");
        let said = verdict.map(|row| row.row.unwrap().1.en().to_owned());
        assert_eq!(said.is_some(), reason.is_some(), "{query}");
        assert!(
            reason.is_none_or(|reason| said.unwrap().contains(reason)),
            "{query}"
        );
    }
}

/// `beams` changes only pixels, so the browser's tests try that one.
#[test]
fn every_control_on_offer_has_an_effect() {
    let setups = support::lesson("prism")
        .param("setup")
        .unwrap()
        .presets
        .iter();
    let mut queries = vec![
        "model=original".to_owned(),
        "model=original&layer=distance".into(),
    ];
    for setup in setups {
        for rest in [
            "",
            "source=laser",
            "source=sodium",
            "view=diagram",
            "sample=7",
            "sample=7&view=diagram",
        ] {
            queries.push(format!("setup={}&{rest}", setup.name));
        }
    }
    for query in queries {
        let settings = support::settings("prism", &query);
        let scene = scenes::build(&settings, WIDE);
        for name in scene.controls().all() {
            let (param, mut random) = (settings.lesson.param(name).unwrap(), Rng::with_seed(5));
            let changes = |_| {
                let pin = Pin {
                    name,
                    value: random_value(param, &mut random),
                };
                told(&*scenes::build(&pinned(&settings, [pin]), WIDE)) != told(&*scene)
            };
            let is_for_white = name == "beams" && !query.contains("source") && !scene.is_diagram();
            assert!(
                is_for_white || (0..12).any(changes),
                "{name} does nothing at {query}"
            );
        }
    }
}

#[test]
fn every_action_finds_a_deviation_that_no_neighbour_beats() {
    let mut pressed = 0;
    for (case, settings, _) in random_states("", 300) {
        for action in experiment(&settings).actions() {
            let best = action.pins[0].value.as_number().unwrap();
            let deviation = |incidence: f64| {
                let pin = Pin {
                    name: "incidence",
                    value: Value::Number(incidence),
                };
                let scene = experiment(&pinned(&settings, [pin]));
                // By the first prism alone, or by the whole drop.
                let last = if scene.conditions.setup == Setup::Raindrop {
                    3
                } else {
                    2
                };
                let out = scene.path.get(last).map(|out| out.ray.direction);
                out.map_or(f64::INFINITY, |out| {
                    out.angle_to(scene.path[0].ray.direction).abs()
                })
            };
            let neighbours = deviation(best - 0.5).min(deviation(best + 0.5));
            assert!(best > 88.5 || deviation(best) < neighbours, "{case}");
            pressed += 1;
        }
    }
    assert!(pressed > 100);
}

#[test]
fn a_handle_follows_the_pointer_and_any_other_drag_orbits() {
    for (query, wanted) in [
        ("setup=prism", 45.0),
        ("view=diagram", 80.0),
        ("setup=two-prisms", 70.0),
        ("setup=crucial", 70.0),
        ("setup=raindrop", 30.0),
        ("setup=raindrop&view=diagram", 20.0),
    ] {
        let (before, after) = (
            linked(query),
            linked(&format!("{query}&incidence={wanted}")),
        );
        let on_new_beam = before.on_picture(after.path[0].ray.at(0.3));
        let pins = before.drag(handle(&before).unwrap(), on_new_beam);
        assert_eq!(pins[0].name, "incidence");
        assert!(
            (pins[0].value.as_number().unwrap() - wanted).abs() < 0.01,
            "{query}"
        );

        let pins = before.drag(Vec2::new(0.8, 0.9), Vec2::new(0.9, 0.8));
        let orbit: &[&str] = if before.is_diagram() {
            &[]
        } else {
            &["orbit-azimuth", "orbit-elevation"]
        };
        assert_eq!(Vec::from_iter(pins.iter().map(|pin| pin.name)), orbit);
    }
}
