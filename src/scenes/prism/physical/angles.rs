//! Normals and angles: the four of Snell's law, the deviation, and a drop's angles of return.

use super::readings::degrees_between;
use super::sketch::{Angle, Sketch};
use super::train::{EXIT_FACE, Train, way_out};
use crate::optics::{rainbow, trace::RaySegment};
use crate::scenes::interface::{Ink, Mark};
use crate::scenes::prism::{keys::Setup, words::Word};
use crate::text::{Text, quantity, symbol};

const IN_AIR: Ink = Ink::Warm;
const IN_GLASS: Ink = Ink::Rose;
/// A ray belongs to a bow if it returns within this many degrees of the bow's radius.
const BOW_WIDTH: f64 = 1.0;

/// Lengths that read well at each view's scale.
struct Scale {
    normal: f64,
    air_arc: f64,
    glass_arc: f64,
    deviation_arc: f64,
    /// From an arc to the middle of a symbol beside it.
    clearance: f64,
}

const DIAGRAM: Scale = Scale {
    normal: 0.36,
    air_arc: 0.17,
    glass_arc: 0.125,
    deviation_arc: 0.63,
    clearance: 0.06,
};
const PHOTO: Scale = Scale {
    normal: 0.5,
    air_arc: 0.26,
    glass_arc: 0.17,
    deviation_arc: 0.88,
    clearance: 0.14,
};

pub fn prism_angles(sketch: &mut Sketch) {
    let (path, conditions) = (&sketch.experiment.path, &sketch.experiment.conditions);
    surface(sketch, &path[0], Some(&path[1]), ["θ₁", "θ₂"]);
    if path[1].end.is_some_and(|hit| hit.face == EXIT_FACE) {
        surface(sketch, &path[1], path.get(2), ["θ₃", "θ₄"]);
    }
    if matches!(conditions.setup, Setup::Prism | Setup::Crucial) {
        deviation(sketch);
    }
}

/// The normal where `before` ends, and the angles on either side of the surface.
fn surface(
    sketch: &mut Sketch,
    before: &RaySegment,
    after: Option<&RaySegment>,
    names: [&'static str; 2],
) {
    let Some(hit) = before.end else { return };
    let is_diagram = sketch.experiment.conditions.is_diagram();
    let scale = if is_diagram { DIAGRAM } else { PHOTO };
    let corner = before.ray.at(hit.distance);
    let normal = [-0.26, scale.normal].map(|along| corner + along * hit.normal);
    sketch.add(Mark::Dashes, &normal, Ink::Faint);

    let arms = [
        Some(-before.ray.direction),
        after.map(|after| after.ray.direction),
    ];
    for (arm, name) in arms.into_iter().flatten().zip(names) {
        let is_in_air = arm.dot(hit.normal) > 0.0;
        let (normal, radius, ink) = match is_in_air {
            true => (hit.normal, scale.air_arc, IN_AIR),
            false => (-hit.normal, scale.glass_arc, IN_GLASS),
        };
        let arms = [normal, arm];
        let angle = Angle {
            corner,
            arms,
            radius,
            ink,
        };
        sketch.angle(&angle);
        // A photograph's prism is too small to write in.
        if is_in_air || is_diagram {
            sketch.label(angle.at(0.5, radius + scale.clearance), symbol(name), ink);
        }
    }
}

/// The incoming ray carried on and the outgoing ray carried back, and the angle where they cross.
fn deviation(sketch: &mut Sketch) {
    let experiment = sketch.experiment;
    let (Some(out), Some(degrees)) = (way_out(&experiment.path), experiment.deviation()) else {
        return;
    };
    let (incoming, entry) = (experiment.path[0].ray, experiment.path[1].ray.origin);
    let Some(corner) = incoming.crossing(out.ray).map(|along| incoming.at(along)) else {
        return;
    };
    let scale = if experiment.conditions.is_diagram() {
        DIAGRAM
    } else {
        PHOTO
    };
    let angle = Angle {
        corner,
        arms: [incoming.direction, out.ray.direction],
        radius: scale.deviation_arc,
        ink: Ink::Accent,
    };
    let onward = angle.at(0.0, angle.radius + scale.clearance);
    sketch.add(Mark::Dashes, &[entry, onward], Ink::Accent);
    sketch.add(Mark::Dashes, &[corner, out.ray.origin], Ink::Accent);
    sketch.angle(&angle);
    let words = Text::join(&[symbol("δ"), quantity(degrees, 1, "°")], "\u{a0}");
    sketch.label(
        angle.at(0.5, angle.radius + 2.8 * scale.clearance),
        words,
        Ink::Accent,
    );
}

/// The angle between a ray that leaves the drop and the way back to the sun, with its name.
pub fn return_angle(sketch: &mut Sketch, train: &Train, along: f64) {
    let (experiment, index) = (sketch.experiment, sketch.experiment.conditions.index());
    let path = train.main_path(index);
    let Some(out) = way_out(&path) else { return };
    let angle = Angle {
        corner: out.ray.at(along),
        arms: [-train.ray.direction, out.ray.direction],
        radius: 0.42,
        ink: Ink::Accent,
    };
    sketch.add(
        Mark::Dashes,
        &[angle.corner, angle.at(0.0, 0.6)],
        Ink::Accent,
    );
    sketch.angle(&angle);

    let degrees = degrees_between(angle.arms[0], angle.arms[1]);
    let bow = rainbow::bow_radius(index, train.reflections).to_degrees();
    let name = match (train.reflections, (degrees - bow).abs() < BOW_WIDTH) {
        (1, true) => Word::Primary,
        (1, false) => Word::OneReflection,
        (_, true) => Word::Secondary,
        (_, false) => Word::TwoReflections,
    };
    // The names go on the outer sides of the two rays, where no other light returns.
    let name_at = match train.reflections {
        1 => out.ray.at(along - 0.35) + 0.4 * out.ray.direction.perp(),
        _ => angle.at(0.0, 0.4) + 0.25 * train.ray.direction.perp(),
    };
    let words = Text::join(&[experiment.word(name), quantity(degrees, 1, "°")], " ");
    sketch.label(name_at, words, Ink::Accent);
}
