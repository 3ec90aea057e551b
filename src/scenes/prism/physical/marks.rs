//! All that is drawn over the picture, and the drags that it invites.

use super::experiment::Experiment;
use super::layout::DROP_RADIUS;
use super::sketch::Sketch;
use super::{angles, diagram, readings};
use crate::lesson::Pin;
use crate::scenes::interface::{Ink, Mark};
use crate::scenes::prism::keys::{AZIMUTH, ELEVATION, INCIDENCE, OVERLAY, Setup, View};
use crate::scenes::prism::words::Word;
use glam::{DVec2, Vec2, vec2};

/// How near the beam a drag must start to take hold of it, in the picture's shorter side.
const GRIP: f64 = 0.09;
/// Degrees that the camera turns for a drag as long as the picture is high.
const ORBIT_RATE: f64 = 90.0;

pub fn marks(experiment: &Experiment) -> Vec<Mark> {
    let (conditions, trains) = (&experiment.conditions, &experiment.layout.trains);
    let is_drop = conditions.setup == Setup::Raindrop;
    let mut sketch = Sketch {
        experiment,
        marks: Vec::new(),
    };
    match (is_drop, conditions.is_diagram()) {
        (true, true) => diagram::raindrop(&mut sketch),
        (true, false) => diagram::parallel_rays(&mut sketch),
        (false, true) => diagram::prism(&mut sketch),
        (false, false) => {}
    }
    if experiment.values.get(OVERLAY) {
        let along = if conditions.view == View::CloseUp {
            [0.4, 0.5]
        } else {
            [1.2, 2.0]
        };
        if is_drop {
            angles::return_angle(&mut sketch, &trains[0], along[0]);
        } else {
            angles::prism_angles(&mut sketch);
        }
        if is_drop && !conditions.is_diagram() {
            angles::return_angle(&mut sketch, &trains[1], along[1]);
        }
    }
    let mut marks = sketch.marks;
    if conditions.setup == Setup::Crucial {
        marks.extend(slit_labels(experiment));
    }
    marks.push(Mark::Handle(experiment.on_picture(handle(experiment))));
    marks
}

fn slit_labels(experiment: &Experiment) -> Vec<Mark> {
    let above_slit = experiment.layout.trains[1].ray.origin.extend(-0.75);
    let at = experiment.camera.project(above_slit);
    let why_dark = readings::obstacle(experiment);
    let mut labels = vec![Mark::Label(at, experiment.word(Word::Slit), Ink::Plain)];
    labels.extend(why_dark.map(|words| Mark::Label(vec2(0.5, 0.92), words, Ink::Warm)));
    labels
}

/// The point of the incoming beam by which it is dragged.
fn handle(experiment: &Experiment) -> DVec2 {
    let from_glass = if experiment.conditions.view == View::Photo {
        0.8
    } else {
        0.48
    };
    experiment.path[1].ray.origin - from_glass * experiment.path[0].ray.direction
}

pub fn drag(experiment: &Experiment, from: Vec2, to: Vec2) -> Vec<Pin> {
    let values = &experiment.values;
    if is_on_beam(experiment, from) {
        let turned = aim(experiment, to) - aim(experiment, from);
        return vec![INCIDENCE.pin(values.get(INCIDENCE) + turned)];
    }
    if experiment.conditions.is_diagram() {
        return Vec::new();
    }
    let moved = (to - from).as_dvec2() * DVec2::new(-experiment.aspect, 1.0) * ORBIT_RATE;
    vec![
        AZIMUTH.pin(values.get(AZIMUTH) + moved.x),
        ELEVATION.pin(values.get(ELEVATION) + moved.y),
    ]
}

/// Whether a point of the picture is on the lamp or its beam, short of the glass.
fn is_on_beam(experiment: &Experiment, point: Vec2) -> bool {
    let (entry, direction) = (
        experiment.path[1].ray.origin,
        experiment.path[0].ray.direction,
    );
    let furthest = if experiment.conditions.setup == Setup::Raindrop {
        3.0
    } else {
        1.4
    };
    let scale = DVec2::new(experiment.aspect, 1.0) / experiment.aspect.min(1.0);
    let [from, to] = [furthest, 0.25]
        .map(|back| (experiment.on_picture(entry - back * direction) - point).as_dvec2() * scale);
    let share = from.dot(from - to) / from.distance_squared(to);
    from.lerp(to, share.clamp(0.0, 1.0)).length() < GRIP
}

/// The incidence of a beam through this point of the picture, in degrees, less a constant.
fn aim(experiment: &Experiment, point: Vec2) -> f64 {
    let point = experiment.camera.unproject(point);
    let (entry, direction) = (
        experiment.path[1].ray.origin,
        experiment.path[0].ray.direction,
    );
    let radians = match experiment.conditions.setup {
        Setup::Raindrop => (direction.perp_dot(point) / DROP_RADIUS)
            .clamp(-1.0, 1.0)
            .asin(),
        _ => direction.angle_to((entry - point).normalize_or(direction)),
    };
    radians.to_degrees()
}
