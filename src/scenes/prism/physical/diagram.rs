//! The flat diagrams of the prism and the drop, made wholly of marks so that they print on white.

use super::layout::{DROP_RADIUS, sunbeam};
use super::sketch::{Angle, Sketch};
use super::train::{Train, way_out};
use crate::optics::source::Source;
use crate::optics::{body::Ray, colour, trace::RaySegment};
use crate::scenes::interface::{Ink, Mark};
use crate::scenes::prism::keys::{OVERLAY, RAYS, WAVEFRONTS};
use crate::scenes::prism::words::Word;
use crate::text::symbol;
use glam::DVec2;
use std::f64::consts::TAU;

/// How much of a ray is drawn before the prism and after it, and after the drop.
const APPROACH: f64 = 0.62;
const DEPARTURE: f64 = 0.72;
const RETURN_LENGTH: f64 = 1.8;
/// Sunlight is drawn from this far before the drop's centre.
const SUNLIGHT_START: f64 = 1.8;
/// White light is drawn as this many colours.
const COLOURS: usize = 7;
/// Wavefronts are drawn this far apart for each nanometre of wavelength.
const CREST_SPACING_PER_NM: f64 = 1.5e-4;
const HALF_WAVEFRONT: f64 = 0.13;
/// Each wavefront joins the crests of this many parallel rays.
const WAVEFRONT_RAYS: u32 = 16;

pub fn prism(sketch: &mut Sketch) {
    let experiment = sketch.experiment;
    for [left, top, right] in experiment.layout.prisms() {
        body(sketch, &[left, top, right, left]);
        if experiment.values.get(OVERLAY) {
            let apex = Angle {
                corner: top,
                arms: [left - top, right - top],
                radius: 0.09,
                ink: Ink::Plain,
            };
            sketch.angle(&apex);
            sketch.label(apex.at(0.5, 0.145), symbol("A"), Ink::Plain);
        }
    }
    if experiment.values.get(WAVEFRONTS) {
        wavefronts(sketch);
    }
    rays(sketch, APPROACH, DEPARTURE);
}

pub fn raindrop(sketch: &mut Sketch) {
    let circle = (0..=72).map(|step| DROP_RADIUS * DVec2::from_angle(TAU * f64::from(step) / 72.0));
    body(sketch, &Vec::from_iter(circle));
    parallel_rays(sketch);
    let entry = sketch.experiment.path[1].ray.origin;
    rays(sketch, SUNLIGHT_START + entry.x, RETURN_LENGTH);
    let words = sketch.experiment.word(Word::Sunlight);
    sketch.label(
        DVec2::new(-SUNLIGHT_START - 0.55, DROP_RADIUS / 2.0),
        words,
        Ink::Faint,
    );
}

/// Evenly spaced rays over the drop's upper half. Where they leave close together is the bow.
pub fn parallel_rays(sketch: &mut Sketch) {
    let experiment = sketch.experiment;
    let count = experiment.values.get(RAYS);
    let heading = experiment.path[0].ray.direction.to_angle();
    // In a photograph they run out of the picture, as its beams do.
    let scale = if experiment.conditions.is_diagram() {
        1.0
    } else {
        4.0
    };
    for ray in (0..count).filter(|_| count > 1) {
        let train = sunbeam(heading, (f64::from(ray) + 0.5) / f64::from(count), 1);
        let path = train.main_path(experiment.conditions.index());
        let mut points = corners(&path, 0.0, scale * RETURN_LENGTH);
        points[0] = train
            .ray
            .at(-scale * SUNLIGHT_START - train.ray.origin.dot(train.ray.direction));
        sketch.add(Mark::Line, &points, Ink::Faint);
    }
}

fn body(sketch: &mut Sketch, outline: &[DVec2]) {
    sketch.add(Mark::Area, outline, Ink::Accent);
    sketch.add(Mark::Line, outline, Ink::Plain);
}

/// The followed wavelength in bold, over the source's other colours.
fn rays(sketch: &mut Sketch, before: f64, after: f64) {
    let (experiment, conditions) = (sketch.experiment, &sketch.experiment.conditions);
    let followed = corners(&experiment.path, before, after);
    let mut incoming = light_ink(conditions.followed_nm);
    if !matches!(conditions.source, Source::Laser(_)) {
        incoming = Ink::Plain;
        for line in conditions.source.lines(COLOURS) {
            let points = corners(&experiment.path_of(line.wavelength_nm), before, after);
            sketch.add(Mark::Line, &points[1..], light_ink(line.wavelength_nm));
        }
    }
    sketch.add(Mark::Ray, &followed[1..], light_ink(conditions.followed_nm));
    sketch.add(Mark::Ray, &followed[..2], incoming);
}

/// Where a path turns, with so much of it `before` the glass and `after`. If it does not get out,
/// it ends with the start of its reflection.
fn corners(path: &[RaySegment], before: f64, after: f64) -> Vec<DVec2> {
    let mut points = vec![path[1].ray.origin - before * path[0].ray.direction];
    points.extend(path[1..].iter().map(|segment| segment.ray.origin));
    let last = &path[path.len() - 1];
    match (way_out(path), last.end) {
        (None, Some(hit)) => {
            let turn = last.ray.at(hit.distance);
            points.extend([turn, turn + 0.3 * last.ray.direction.reflect(hit.normal)]);
        }
        _ => points.push(last.ray.at(after)),
    }
    points
}

/// A wavefront joins the points that parallel rays reach at one time: at equal optical paths.
fn wavefronts(sketch: &mut Sketch) {
    let (experiment, conditions) = (sketch.experiment, &sketch.experiment.conditions);
    let (train, index) = (&experiment.layout.trains[0], conditions.index());
    // At a slant the beam is narrowed, so that all of it meets the face.
    let half_width = HALF_WAVEFRONT.min(0.4 * conditions.incidence.cos());
    let start = experiment.path[1].ray.origin - APPROACH * train.ray.direction;
    let paths = Vec::from_iter((0..=WAVEFRONT_RAYS).map(|ray| {
        let across = half_width * (2.0 * f64::from(ray) / f64::from(WAVEFRONT_RAYS) - 1.0);
        let ray = Ray {
            origin: start + across * train.ray.direction.perp(),
            ..train.ray
        };
        let shifted = Train {
            ray,
            ..train.clone()
        };
        shifted.main_path(index)
    }));
    let in_glass = experiment.path[1].end.map_or(0.0, |hit| hit.distance);
    let spacing = CREST_SPACING_PER_NM * conditions.followed_nm;
    let crests = (APPROACH + index * in_glass + DEPARTURE) / spacing;
    for crest in 1..crests as u32 {
        let reached = |path| point_along(path, index, f64::from(crest) * spacing);
        let points = Vec::from_iter(paths.iter().map(Vec::as_slice).filter_map(reached));
        if points.len() > 1 {
            sketch.add(Mark::Line, &points, Ink::Warm);
        }
    }
}

/// Where light is after this much optical path; `None` if the path has stopped before.
fn point_along(path: &[RaySegment], index: f64, mut optical_path: f64) -> Option<DVec2> {
    for segment in path {
        let slowness = if segment.inside.is_some() { index } else { 1.0 };
        let length = segment.end.map_or(f64::INFINITY, |hit| hit.distance);
        if optical_path <= slowness * length {
            return Some(segment.ray.at(optical_path / slowness));
        }
        optical_path -= slowness * length;
    }
    None
}

/// A wavelength's hue, at a brightness that shows on black and on white.
fn light_ink(wavelength_nm: f64) -> Ink {
    let rgb = colour::into_gamut(colour::rgb(wavelength_nm));
    let shown = (0.7 * rgb / rgb.max_element()).powf(1.0 / 2.2);
    Ink::Light((255.0 * shown).as_u8vec3().to_array())
}
