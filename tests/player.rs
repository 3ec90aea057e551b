//! The player's state and view, driven by intents as the element drives them.

mod support;

use glam::{Vec2, vec2};
use luz::lesson::{Input, Kind, Lesson, Param, Value};
use luz::player::effect::{Effect, Event};
use luz::player::intent::{Command, Intent, Pointer, Press, Slider, Surroundings, Tab};
use luz::player::keys::{KeyPress, KeyUse, use_of};
use luz::player::notebook::Verdict;
use luz::player::slider::{Track, position_of, value_at};
use luz::player::{state::State, update::update, view::Picture, view::View, widget::Widget};
use luz::scenes::interface::Mark;
use luz::text::Lang;
use support::{all_lessons, lesson};

const MOVING: Picture = Picture {
    is_moving: true,
    is_draft: true,
};

/// A player with attributes such as `t=3 controls=timeline,apex`.
fn player(id: &str, attributes: &str) -> State {
    let pairs = attributes
        .split(' ')
        .filter_map(|pair| pair.split_once('='));
    let written = pairs.map(|(name, value)| (name.into(), value.into()));
    let mut state = State::new(lesson(id));
    update(&mut state, Intent::Attributes(written.collect(), &[]));
    assert_eq!(state.notices, []);
    state
}

fn obey(state: &mut State, command: Command) -> Vec<Effect> {
    update(state, Intent::Command(command))
}

fn surround(state: &mut State, change: impl Fn(&mut Surroundings)) {
    let mut surroundings = state.surroundings;
    change(&mut surroundings);
    update(state, Intent::Surroundings(surroundings));
}

fn markup(state: &State, element: &str) -> String {
    let mut changes = View::default()
        .changes(state, Picture::default(), 0.0)
        .into_iter();
    let found = changes.find(|change| change.target() == (element, None));
    found.unwrap().value.unwrap()
}

fn swipe(state: &mut State, slider: Option<Slider>, at: Vec2, pixels: Vec2) {
    let size = state.surroundings.size;
    let press = Press {
        slider,
        at,
        size,
        is_touch: true,
    };
    let moves = (1..=4).map(|step| Pointer::Move(at + pixels / size * step as f32 / 4.0));
    let pointers = [Pointer::Press(press)].into_iter().chain(moves);
    for pointer in pointers.chain([Pointer::Release]) {
        update(state, Intent::Pointer(pointer));
    }
}

#[test]
fn every_notch_of_every_slider_is_a_good_value_that_leads_back_to_it() {
    for param in all_lessons().iter().flat_map(|lesson| &lesson.params) {
        let Some(range) = param.range() else { continue };
        let track = Track::of(range);
        let notches = ((track.max - track.min) / track.step).round() as u32;
        for notch in 0..=notches {
            let position = track.position_at(f64::from(notch) / f64::from(notches));
            let value = value_at(range, position);
            assert!(range.holds(value), "{} {value}", param.name);
            let miss = (position_of(range, value) - position).abs();
            assert!(miss < 1e-6 * track.step.max(1.0), "{} {value}", param.name);
        }
    }
}

#[test]
fn a_chapter_that_is_overridden_says_so_and_choosing_it_shows_it() {
    for lesson in all_lessons() {
        for (index, chapter) in lesson.models[0].chapters.iter().enumerate() {
            for name in &chapter.relies_on {
                let mut state = player(&lesson.id, &format!("t={}", chapter.shows_at));
                let (param, told) = (lesson.param(name).unwrap(), state.settings.values());
                let ends = param.range().into_iter().flat_map(|it| [it.min, it.max]);
                let presets = param.presets.iter().map(|preset| preset.value.clone());
                let mut others = (ends.map(Value::Number).chain(presets))
                    .chain([true, false].map(Value::Switch));
                let other = others.find(|value| value != told.value(name)).unwrap();
                update(
                    &mut state,
                    Intent::Enter(name, Input::Text(&other.to_string())),
                );
                let notice = markup(&state, "caption");
                assert!(notice.contains("Back to the story"), "{name}: {notice}");

                update(&mut state, Intent::Seek(0.0));
                obey(&mut state, Command::ShowChapter(index));
                assert_eq!(state.settings.time, chapter.shows_at);
                assert_eq!(state.settings.pins(), [], "{} {name}", lesson.id);
            }
        }
    }
}

#[test]
fn a_figure_gets_a_reset_whenever_it_differs_and_returns_to_its_attributes() {
    let own = "t=20&material=F2";
    for cue in ["t=21&material=F2", "t=20", "model=original&material=F2"] {
        let mut state = player("prism", "t=20 material=F2 controls=none");
        assert_eq!((&*state.query(), &*markup(&state, "corner")), (own, ""));
        update(&mut state, Intent::Follow(cue));
        assert!(markup(&state, "corner").contains("Reset all"), "{cue}");
        obey(&mut state, Command::Restore);
        assert_eq!((&*state.query(), &*markup(&state, "corner")), (own, ""));
    }
}

#[test]
fn on_the_whole_lesson_reset_keeps_the_readers_place() {
    let mut state = player("prism", "material=F2");
    update(&mut state, Intent::Follow("model=original&t=4&apex=30"));
    obey(&mut state, Command::Restore);
    assert_eq!(state.query(), "model=original&t=4&material=F2");
}

#[test]
fn a_chapters_track_stays_in_its_chapter() {
    let chapters = &lesson("prism").models[0].chapters;
    let mut state = player(
        "prism",
        &format!("t={} controls=chapter", chapters[1].start),
    );
    obey(&mut state, Command::Play);
    for tick in 0..100 {
        update(&mut state, Intent::Tick(f64::from(tick) * 400.0));
    }
    assert!(!state.playback.is_playing);
    assert!((chapters[2].start - 0.05..chapters[2].start).contains(&state.settings.time));
    obey(&mut state, Command::Play);
    assert_eq!(state.settings.time, chapters[1].start);
}

#[test]
fn a_finger_drags_a_handle_any_way_and_elsewhere_leaves_upright_swipes_alone() {
    let mut state = player("prism", "");
    let handle = state
        .scene()
        .marks(None)
        .iter()
        .find_map(|mark| match mark {
            Mark::Handle(at) => Some(*at),
            _ => None,
        });
    let up = vec2(6.0, -60.0);
    for slider in [None, Some(Slider::Timeline), Some(Slider::Param("apex"))] {
        swipe(&mut state, slider, vec2(0.9, 0.5), up);
        assert_eq!(state.query(), "");
    }
    let beside = handle.unwrap() + vec2(21.0, 0.0) / state.surroundings.size;
    swipe(&mut state, None, beside, up);
    assert!(state.settings.pinned("incidence").is_some());
}

#[test]
fn a_clicker_steps_through_chapters_whatever_was_clicked_last() {
    let mut state = player("prism", "");
    surround(&mut state, |it| it.is_presenting = true);
    assert_eq!(state.settings.time, 0.0);
    let clicked = [
        Widget::Picture,
        Widget::Button(Command::Restore),
        Widget::Slider(Slider::Timeline),
        Widget::Slider(Slider::Param("apex")),
        Widget::Menu("material"),
    ];
    for focus in clicked.map(Some).into_iter().chain([None]) {
        for key in ["PageDown", "ArrowRight", "ArrowDown"] {
            let press = KeyPress {
                key,
                has_shift: false,
                focus,
                follows_click: true,
            };
            let next = KeyUse::Command(Command::NextChapter);
            assert_eq!(use_of(press, &state), next, "{focus:?} {key}");
        }
    }
}

#[test]
fn a_result_is_checked_as_people_type_it() {
    for id in ["prism", "cd"] {
        let scene = if id == "cd" { "setup=laser" } else { "" };
        let mut state = player(id, &format!("sample=17 controls=lab {scene}"));
        let lab = state.scene().lab().unwrap();
        let (answer, unit) = (lab.answer.value.unwrap(), lab.answer.unit);
        let near = format!("{:.4}", answer + 0.9 * lab.tolerance);
        for (typed, verdict) in [
            (near.clone(), Verdict::Right),
            (
                format!(" {} {unit}", near.replace('.', ",")),
                Verdict::Right,
            ),
            (format!("{}", answer - 1.1 * lab.tolerance), Verdict::Wrong),
            ("0".into(), Verdict::Wrong),
            ("<b>".into(), Verdict::NotANumber),
        ] {
            update(&mut state, Intent::Answer(&typed));
            obey(&mut state, Command::CheckAnswer);
            assert_eq!(state.notebook.verdict, Some(verdict), "{id}: {typed}");
            assert!(!markup(&state, "lab").contains("<b>"));
        }
    }
}

#[test]
fn numbers_have_the_decimal_sign_of_the_readers_language() {
    let mut state = player("prism", "material=N-BK7 apex=45.5 controls=readout,apex");
    for (lang, index, apex) in [(Lang::Es, "1,5185", "45,5"), (Lang::En, "1.5185", "45.5")] {
        surround(&mut state, |it| it.lang = lang);
        assert!(markup(&state, "readings").contains(index));
        assert!(markup(&state, "controls").contains(&format!(r#"value="{apex}" autocomplete"#)));
    }
}

#[test]
fn a_colour_gets_a_picker() {
    let mut film = Lesson::from_pack(&lesson("film").to_pack()).unwrap();
    let amber = Value::Colour([255, 170, 0]);
    (film.params).push(Param::new("tint", "Tint".into(), Kind::Colour, amber));
    let mut state = State::new(luz::scenes::load(film));
    update(&mut state, Intent::Follow("controls=tint"));
    assert!(markup(&state, "controls").contains(r#"type="color""#));
    update(
        &mut state,
        Widget::Picker("tint").given("#102030", false).unwrap(),
    );
    assert!(markup(&state, "controls").contains(r##"value="#102030""##));
    assert_eq!(state.query(), "tint=102030&controls=tint");
}

#[test]
fn in_motion_only_the_timeline_changes_on_every_frame() {
    let (mut state, mut view) = (player("prism", "t=16"), View::default());
    surround(&mut state, |it| it.has_side_panel = true);
    obey(&mut state, Command::Play);
    update(&mut state, Intent::Tick(0.0));
    view.changes(&state, MOVING, 0.0);
    assert_eq!(view.changes(&state, MOVING, 1.0), []);
    let mut changed_at = |now_ms| {
        update(&mut state, Intent::Tick(now_ms));
        let changes = view.changes(&state, MOVING, now_ms).into_iter();
        Vec::from_iter(changes.map(|change| change.element))
    };
    assert_eq!(changed_at(100.0), ["overlay", "track", "clock"]);
    assert!(changed_at(250.0).contains(&"readings"));
}

/// Presses and moves widgets at random, as a restless reader would.
#[test]
fn whatever_a_reader_does_the_view_is_whole_and_its_link_leads_back() {
    let mut random = fastrand::Rng::with_seed(12);
    for lesson in all_lessons() {
        let (mut state, mut view) = (player(&lesson.id, ""), View::default());
        let mut widgets = 1;
        for step in 0..400 {
            let before = state.settings.clone();
            let typed = random
                .choice(["0", "1", "17", "0,5", "on", "", "<i>"])
                .unwrap();
            let effects = match view.widgets.get(random.usize(..widgets)) {
                Some(Widget::Button(command)) => obey(&mut state, command),
                Some(widget) => match widget.given(typed, random.bool()) {
                    Some(intent) => update(&mut state, intent),
                    None => obey(&mut state, Command::ToggleTab(Tab::More)),
                },
                None => Vec::new(),
            };
            let announces = effects.contains(&Effect::Announce(Event::Change));
            assert_eq!(announces, !before.has_same_choices(&state.settings));

            let lang = [Lang::Es, Lang::En, Lang::Both][step / 20 % 3];
            surround(&mut state, |it| it.lang = lang);
            for change in view.changes(&state, Picture::default(), 0.0) {
                let shown = change.value.unwrap_or_default();
                for fault in ["{", "NaN", "<i>"] {
                    assert!(!shown.contains(fault), "{}: {shown}", state.query());
                }
            }
            widgets = (0..)
                .take_while(|&it| view.widgets.get(it).is_some())
                .count();

            let mut other = player(&lesson.id, "");
            update(&mut other, Intent::Follow(&state.query()));
            assert!(other.settings.has_same_choices(&state.settings));
        }
    }
}
