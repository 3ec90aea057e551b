//! Every state that a built-in page's text reaches: its figures, phrases, steps and questions.

mod support;

use glam::vec2;
use luz::lesson::{Controls, Settings};
use luz::scenes::{self, interface::Mark};
use luz::text::Text;
use site::content::{Choices, Page, Site, offers};
use site::{Report, holes, reference};
use std::collections::BTreeSet;

fn pages() -> Vec<Page> {
    let read = |files: site::Files| {
        Report::gather(|report| Site::read(files, &Choices::default(), report))
    };
    support::with_repository(read)
        .unwrap_or_else(|faults| panic!("\n{faults}"))
        .pages
}

/// All that a scene says to a reader.
fn words(settings: &Settings) -> Vec<Text> {
    let scene = scenes::build(settings, 16.0 / 9.0);
    let mut words = vec![scene.description()];
    words.extend(scene.actions().into_iter().map(|action| action.label));
    words.extend(scene.lab().map(|lab| lab.task));
    let mut readings = scene.readings();
    for probe in [
        None,
        Some(vec2(0.5, 0.5)),
        Some(vec2(0.3, 0.7)),
        Some(vec2(0.7, 0.3)),
    ] {
        readings.extend(
            probe
                .and_then(|point| scene.probe(point))
                .unwrap_or_default(),
        );
        words.extend(
            scene
                .marks(probe)
                .into_iter()
                .filter_map(|mark| match mark {
                    Mark::Label(_, words, _) => Some(words),
                    _ => None,
                }),
        );
    }
    for plot in scene.plots(Some(vec2(0.5, 0.5))) {
        words.extend([plot.title, plot.x.label, plot.y.label]);
        words.extend(plot.series.into_iter().map(|series| series.label));
        words.extend(plot.markers.into_iter().map(|marker| marker.label));
    }
    let rows = readings.into_iter().filter_map(|reading| reading.row);
    words.extend(rows.flat_map(|(label, shown)| [label, shown]));
    words
}

fn assert_none(found: BTreeSet<String>) {
    assert!(found.is_empty(), "\n{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn no_state_shows_an_unfilled_hole() {
    let mut found = BTreeSet::new();
    for page in pages() {
        let mut states = Vec::from_iter(page.players.into_iter().map(|player| player.settings));
        states.extend(page.cued.into_iter().map(|cue| cue.settings));
        for (index, model) in page.lesson.models.iter().enumerate() {
            for chapter in &model.chapters {
                let settings = states.push_mut(Settings::new(page.lesson));
                settings.switch_model(index);
                settings.seek(chapter.shows_at);
            }
        }
        for settings in states {
            for text in words(&settings) {
                if holes::names(text.es())
                    .chain(holes::names(text.en()))
                    .next()
                    .is_some()
                {
                    found.insert(format!("{}?{}: {text:?}", page.lesson.id, settings.query()));
                }
            }
        }
    }
    assert_none(found);
}

/// A build asks less: only that a figure can reach a state that offers each. A phrase may take away
/// a parameter's effect, and with it its control, but never a reading or a plot.
#[test]
fn each_figure_has_all_that_its_controls_name_wherever_the_text_takes_it() {
    let mut found = BTreeSet::new();
    for page in pages() {
        for player in &page.players {
            let named = offers::named(&Controls::parse(&player.controls, page.lesson).unwrap());
            let cued = page.cued.iter().filter(|cue| cue.anchor == player.anchor);
            for settings in cued.map(|cue| &cue.settings).chain([&player.settings]) {
                let offered = offers::offered(settings);
                let (id, anchor, query) = (&page.lesson.id, &player.anchor, settings.query());
                let is_opening = query == player.settings.query();
                let needed = named.iter().filter(|word| is_opening || word.contains(':'));
                let lacking = needed.filter(|word| !offered.contains(*word));
                found.extend(lacking.map(|word| format!("{id} {anchor}?{query}: {word}")));
            }
        }
    }
    assert_none(found);
}

#[test]
fn the_reference_of_parameters_is_current() {
    let path = format!("{}/{}", env!("CARGO_MANIFEST_DIR"), reference::PATH);
    let written = std::fs::read_to_string(path).unwrap();
    assert!(
        written
            .lines()
            .eq(support::with_repository(reference::markdown)
                .unwrap()
                .lines()),
        "{} is out of date: run `cargo run -p site -- reference`",
        reference::PATH
    );
}
