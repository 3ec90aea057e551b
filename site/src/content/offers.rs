//! Checks that a figure's scene has the controls, readings and plots that the figure names.

use super::figure::{ASPECT, Player, Players};
use crate::fault::Report;
use glam::Vec2;
use luz::lesson::{Controls, Part, Pin, Settings};
use luz::scenes;
use std::collections::BTreeSet;

/// The words of `controls` that depend on the scene and its state, and that work in this one.
pub fn offered(settings: &Settings) -> BTreeSet<String> {
    let scene = scenes::build(settings, ASPECT);
    let probe = Vec2::splat(0.5);
    let params = scene.controls();
    let params = params.all().filter(|name| !settings.hides(name));
    let mut words = BTreeSet::from_iter(params.map(String::from));
    let rows = scene
        .readings()
        .into_iter()
        .filter(|reading| reading.row.is_some());
    words.extend(rows.map(|reading| format!("readout:{}", reading.key)));
    words.extend(scene.probe(probe).map(|_| "readout:probe".into()));
    words.extend(
        scene
            .plots(Some(probe))
            .iter()
            .map(|plot| format!("plots:{}", plot.id)),
    );
    words
}

/// Those words of a player's `controls`.
pub fn named(controls: &Controls) -> Vec<String> {
    let mut words = Vec::from_iter(controls.params.iter().map(|param| param.name.clone()));
    words.extend(controls.readings.iter().map(|key| format!("readout:{key}")));
    words.extend(controls.plots.iter().map(|id| format!("plots:{id}")));
    words
}

/// A word is at fault if it works in none of the states that the figure can reach.
pub fn check(players: &Players, report: &Report) {
    for player in &players.all {
        let Ok(controls) = Controls::parse(&player.controls, player.settings.lesson) else {
            continue;
        };
        let (mut lacking, mut accepted) = (named(&controls), BTreeSet::new());
        for settings in reachable(player, &controls, players) {
            if lacking.is_empty() {
                break;
            }
            accepted.extend(offered(&settings));
            lacking.retain(|word| !accepted.contains(word));
        }
        let accepted = Vec::from_iter(accepted).join(", ");
        for word in lacking {
            report.add(player.place.fault(format!(
                "this figure's scene offers no `{word}` in any state that it reaches; it offers: {accepted}"
            )));
        }
    }
}

/// Its own state, its cues', and those that are one press of its controls away.
fn reachable(player: &Player, controls: &Controls, players: &Players) -> Vec<Settings> {
    let own = &player.settings;
    let mut states = vec![own.clone()];
    let cued = players.cued.borrow();
    let cued = cued.iter().filter(|cue| cue.anchor == player.anchor);
    states.extend(cued.map(|cue| cue.settings.clone()));
    let mut add = |change: &dyn Fn(&mut Settings)| change(states.push_mut(own.clone()));
    for param in &controls.params {
        for preset in &param.presets {
            let (name, value) = (param.name.as_str(), &preset.value);
            add(&|settings| {
                settings.pin(Pin {
                    name,
                    value: value.clone(),
                })
            });
        }
    }
    for chapter in own
        .model()
        .chapters
        .iter()
        .filter(|_| controls.lists(Part::Timeline))
    {
        add(&|settings| settings.seek(chapter.shows_at));
    }
    for index in (0..own.lesson.models.len()).filter(|_| controls.lists(Part::Model)) {
        add(&|settings| settings.switch_model(index));
    }
    states
}
