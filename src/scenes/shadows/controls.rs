//! What the reader can do to the park: the controls that have an effect, the buttons, and drags.

use super::moment::{Method, Moment};
use super::params::*;
use super::sun_dial::SunDial;
use super::words::Word;
use crate::lesson::{Key, Pin};
use crate::scenes::interface::{Action, Offer};
use glam::Vec2;

/// Unzoomed, the texels of a finer map than this are too small to draw.
const FINEST_VISIBLE_GRID: f64 = 256.0;
/// Near enough to see one texel.
const CLOSE_ZOOM: f64 = 2.2;
/// Degrees that a drag across the picture turns, and one down it tilts.
const TURN_PER_WIDTH: f64 = 180.0;
const TILT_PER_HEIGHT: f64 = 90.0;

pub fn offer(moment: &Moment) -> Offer {
    let (view, show) = (moment.view, moment.show);
    let is_physical = moment.method == Method::Physical;
    let orbits = matches!(view, View::Longshot | View::Overview);
    let compares = is_physical && moment.compares();
    // The sun sees no shadow, unless too little bias makes one.
    let sees_shadows = view != View::Sun;
    let is_traced = matches!(show, Show::Traced | Show::Error);
    let is_soft = compares && moment.filter == Filter::Soft;
    let fades = is_physical && sees_shadows && show == Show::Picture;
    let shows_map = show == Show::Depth
        || moment.inset().is_some()
        || (view == View::Overview && show == Show::Picture);
    let finest_grid = match view {
        View::Longshot => FINEST_VISIBLE_GRID * moment.values.get(ZOOM),
        View::Overview => FINEST_VISIBLE_GRID * moment.values.get(ZOOM) / 4.0,
        View::Sun => FINEST_VISIBLE_GRID / 2.0,
        View::Driver => f64::MAX,
    };
    let has_grid =
        matches!(show, Show::Picture | Show::Depth) && f64::from(moment.map_size) <= finest_grid;
    let uses_map = (compares && sees_shadows) || shows_map || (has_grid && moment.shows_texels);

    let candidates = [
        (SUN_ELEVATION.name, true),
        (FILTER.name, compares && sees_shadows),
        (STRENGTH.name, fades && !compares),
        (SHOW.name, is_physical),
        (SUN_AZIMUTH.name, !is_physical),
        (VIEW.name, true),
        (MAP_SIZE.name, is_physical && uses_map),
        (BIAS.name, compares),
        (SUN_SIZE.name, sees_shadows && (is_soft || is_traced)),
        (SUN_AZIMUTH.name, is_physical),
        (TEXELS.name, is_physical && has_grid),
        (STRENGTH.name, fades && compares),
        (RAY.name, is_physical),
        (INSET.name, view != View::Sun),
        (DIAGRAM.name, is_physical),
        (ZOOM.name, orbits),
        (ORBIT.name, orbits),
        (TILT.name, orbits),
    ];
    let offered = candidates.into_iter().filter(|(_, has_effect)| *has_effect);
    let mut main = Vec::from_iter(offered.map(|(name, _)| name));
    let more = main.split_off(Offer::MAIN_SLOTS.min(main.len()));
    Offer { main, more }
}

/// The three faults of a shadow map, and their cure.
pub fn actions(moment: &Moment) -> Vec<Action> {
    if moment.method == Method::Original {
        return Vec::new();
    }
    // Each keeps the reader's way of looking, if shadows can be seen that way.
    let view = match moment.view {
        View::Driver => View::Driver,
        _ => View::Longshot,
    };
    let show = match moment.show {
        Show::Depth | Show::Traced => Show::Picture,
        show => show,
    };
    let cases = [
        (Word::Acne, Filter::Hard, 256, Some(0.0)),
        (Word::Detached, Filter::Hard, 2048, Some(0.035)),
        (Word::Blocky, Filter::Hard, 128, None),
        (Word::Clean, Filter::Soft, 2048, None),
    ];
    Vec::from(cases.map(|(label, filter, map_size, bias)| Action {
        label: moment.values.word(label),
        pins: vec![
            VIEW.pin(view),
            SHOW.pin(show),
            FILTER.pin(filter),
            MAP_SIZE.pin(map_size),
            BIAS.pin(bias),
            STRENGTH.pin(1.0),
            ZOOM.pin(CLOSE_ZOOM),
        ],
    }))
}

pub fn drag(moment: &Moment, from: Vec2, to: Vec2) -> Vec<Pin> {
    if let Some(pins) = SunDial::of(moment).and_then(|dial| dial.drag(from, to)) {
        return pins;
    }
    let moved = (to - from).as_dvec2();
    let turned = |key: Key<f64>, degrees: f64, least: f64| {
        key.pin((moment.values.get(key) + degrees - least).rem_euclid(360.0) + least)
    };
    let raised = |key: Key<f64>| key.pin(moment.values.get(key) + TILT_PER_HEIGHT * moved.y);
    let turn = TURN_PER_WIDTH * moved.x;
    match moment.view {
        View::Sun | View::Driver => vec![turned(SUN_AZIMUTH, turn, 0.0), raised(SUN_ELEVATION)],
        _ => vec![turned(ORBIT, -turn, -180.0), raised(TILT)],
    }
}
