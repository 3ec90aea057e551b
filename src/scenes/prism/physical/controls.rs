//! The controls and the button that have an effect on an experiment.

use super::conditions::has_views;
use super::experiment::Experiment;
use crate::lesson::SAMPLE;
use crate::optics::{prism, rainbow, source::Source};
use crate::scenes::interface::{Action, Offer};
use crate::scenes::light::{SOURCE, WAVELENGTH};
use crate::scenes::prism::keys::*;
use crate::scenes::prism::words::Word;

pub fn controls(experiment: &Experiment) -> Offer {
    let conditions = &experiment.conditions;
    let (setup, is_photo) = (conditions.setup, !conditions.is_diagram());
    let is_rain = matches!(setup, Setup::Raindrop | Setup::Sky);
    let has_beam = setup != Setup::Sky;
    let has_bands = conditions.source == Source::White && setup != Setup::Crucial;
    let candidates = [
        (SETUP.name, true),
        (MATERIAL.name, !is_rain && !conditions.is_unknown),
        (SUN.name, !has_beam),
        (INCIDENCE.name, has_beam),
        (GAP.name, experiment.layout.gap.is_some()),
        (APEX.name, !is_rain),
        (SOURCE.name, true),
        (WAVELENGTH.name, true),
        (RAYS.name, setup == Setup::Raindrop),
        (BEAMS.name, has_beam && is_photo && has_bands),
        (VIEW.name, has_views(setup)),
        (OVERLAY.name, true),
        (WAVEFRONTS.name, !is_rain && !is_photo),
        (TURN.name, has_beam && is_photo),
        (AZIMUTH.name, has_beam && is_photo),
        (ELEVATION.name, has_beam && is_photo),
        (SAMPLE.name, !is_rain),
    ];
    let offered = candidates.into_iter().filter(|(_, has_effect)| *has_effect);
    let mut main = Vec::from_iter(offered.map(|(name, _)| name));
    let more = main.split_off(Offer::MAIN_SLOTS);
    Offer { main, more }
}

pub fn actions(experiment: &Experiment) -> Vec<Action> {
    let conditions = &experiment.conditions;
    let incidence = match conditions.setup {
        // Finding the minimum is the student's work.
        _ if conditions.is_unknown => None,
        Setup::Sky => None,
        Setup::Raindrop => Some(rainbow::bow_incidence(conditions.index(), 1)),
        _ => prism::symmetric_incidence(conditions.index(), conditions.apex),
    };
    let action = |incidence: f64| Action {
        label: experiment.word(Word::MinimumDeviation),
        pins: vec![INCIDENCE.pin(incidence.to_degrees())],
    };
    Vec::from_iter(incidence.map(action))
}
