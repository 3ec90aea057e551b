//! The numbers of the read-out, measured on traced rays.

use super::experiment::Experiment;
use super::train::{BASE, EXIT_FACE, way_out};
use crate::optics::{rainbow, trace::RaySegment};
use crate::scenes::interface::{Datum, Reading};
use crate::scenes::prism::{keys::Setup, words::Word};
use crate::text::{Text, number, quantity, symbol};
use glam::DVec2;

pub fn readings(experiment: &Experiment) -> Vec<Reading> {
    let conditions = &experiment.conditions;
    let angle = |key, word, degrees| Reading::number(key, experiment.word(word), degrees, 2, "°");
    let deviation = angle("deviation", Word::Deviation, experiment.deviation());
    let bows = [
        (1, "primary", Word::PrimaryBow),
        (2, "secondary", Word::SecondaryBow),
    ]
    .map(|(reflections, key, word)| {
        let radius = rainbow::bow_radius(conditions.index(), reflections);
        angle(key, word, Some(radius.to_degrees()))
    });
    let mut readings = Vec::new();
    if conditions.is_unknown {
        // Only what a goniometer would show. Any angle inside the glass gives the index away.
        let incidence = Some(conditions.incidence.to_degrees());
        readings.extend([angle("incidence", Word::Incidence, incidence), deviation]);
    } else if conditions.setup == Setup::Sky {
        readings.push(index(experiment));
        readings.extend(bows);
    } else {
        readings.extend([index(experiment), speed(experiment)]);
        readings.extend(first_surface(experiment));
        if conditions.setup == Setup::Raindrop {
            let turned = experiment.deviation().map(f64::abs);
            readings.push(Reading::data("deviation", datum(turned)));
            readings.push(angle("return", Word::Return, turned.map(|by| 180.0 - by)));
            readings.extend(bows);
        } else {
            readings.extend(second_face(experiment));
            let critical = (1.0 / conditions.index()).asin().to_degrees();
            readings.extend([angle("critical", Word::Critical, Some(critical)), deviation]);
        }
        readings.push(angle("fan", Word::Fan, fan_width(experiment)));
        readings.push(transmittance(experiment));
    }
    readings.extend(verdict(experiment).map(|words| Reading::words("verdict", symbol(""), words)));
    readings
}

/// Why the light, or the glass, is not where the reader would expect it.
fn verdict(experiment: &Experiment) -> Option<Text> {
    let conditions = &experiment.conditions;
    match (obstacle(experiment), experiment.layout.gap) {
        (Some(reason), _) if conditions.setup == Setup::Crucial => {
            Some(experiment.word(Word::SlitIsDark).with("reason", reason))
        }
        (None, Some(gap)) if gap < conditions.gap => Some(
            experiment
                .word(Word::GapIsLimited)
                .with("gap", number(gap, 2)),
        ),
        (obstacle, _) => obstacle,
    }
}

/// Why the followed wavelength does not get through, if it does not.
pub fn obstacle(experiment: &Experiment) -> Option<Text> {
    let (conditions, path) = (&experiment.conditions, &experiment.path);
    let word = match (way_out(path), path[path.len() - 1].end) {
        (None, Some(hit)) if hit.face == BASE => Word::MeetsBase,
        (None, _) => Word::TotalReflection,
        _ if conditions.setup == Setup::Crucial && !experiment.is_slit_lit() => Word::BeyondWhite,
        _ => return None,
    };
    let wavelength = quantity(conditions.followed_nm, 0, "nm");
    Some(experiment.word(word).with("wavelength", wavelength))
}

fn index(experiment: &Experiment) -> Reading {
    let conditions = &experiment.conditions;
    let decimals = usize::from(conditions.followed_nm.fract() != 0.0);
    let wavelength = quantity(conditions.followed_nm, decimals, "nm");
    let label = experiment
        .word(Word::IndexAt)
        .with("wavelength", wavelength);
    Reading::number("index", label, Some(conditions.index()), 4, "")
}

/// As a share of the speed in a vacuum.
fn speed(experiment: &Experiment) -> Reading {
    let speed = 1.0 / experiment.conditions.index();
    Reading::number("speed", experiment.word(Word::Speed), Some(speed), 3, "c")
}

fn first_surface(experiment: &Experiment) -> [Reading; 3] {
    let path = &experiment.path;
    let angles = [&path[0], &path[1]].map(|side| Some(to_normal(side, path[1].start_normal)));
    let label = experiment.word(Word::GoingIn);
    angle_pair("going-in", label, ["incidence", "refraction"], angles)
}

fn second_face(experiment: &Experiment) -> [Reading; 3] {
    let path = &experiment.path;
    let reached = path[1].end.filter(|hit| hit.face == EXIT_FACE);
    let angles = [1, 2].map(|side| Some(to_normal(path.get(side)?, reached?.normal)));
    let label = experiment.word(Word::ComingOut);
    angle_pair("coming-out", label, ["internal", "emergence"], angles)
}

/// Two angles, which scripts get apart and readers get in one row.
fn angle_pair(
    row: &'static str,
    label: Text,
    keys: [&'static str; 2],
    degrees: [Option<f64>; 2],
) -> [Reading; 3] {
    let shown = degrees.map(|angle| angle.map_or(symbol("—"), |angle| quantity(angle, 2, "°")));
    [
        Reading::data(keys[0], datum(degrees[0])),
        Reading::data(keys[1], datum(degrees[1])),
        Reading::words(row, label, Text::join(&shown, " → ")),
    ]
}

fn transmittance(experiment: &Experiment) -> Reading {
    let power = way_out(&experiment.path).map_or(0.0, RaySegment::power);
    let label = experiment.word(Word::Transmittance);
    Reading::data("transmittance", Datum::Number(power))
        .shown_as(label, quantity(100.0 * power, 1, "%"))
}

/// Between the source's extreme colours; `None` unless both get out.
fn fan_width(experiment: &Experiment) -> Option<f64> {
    let extremes = experiment.conditions.source.extremes();
    let [violet, red] = extremes.map(|nm| Some(way_out(&experiment.path_of(nm))?.ray.direction));
    Some(degrees_between(red?, violet?))
}

fn to_normal(segment: &RaySegment, normal: DVec2) -> f64 {
    let angle = degrees_between(segment.ray.direction, normal);
    angle.min(180.0 - angle)
}

/// By the arctangent, which unlike the arccosine stays exact for small angles.
pub fn degrees_between(from: DVec2, to: DVec2) -> f64 {
    from.perp_dot(to).atan2(from.dot(to)).abs().to_degrees()
}

fn datum(value: Option<f64>) -> Datum {
    value.map_or(Datum::Null, Datum::Number)
}
