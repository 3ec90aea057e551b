//! The rays of all wavelengths, gathered into beams by the route that they took.

use crate::optics::source::{Line, Source};
use crate::optics::trace::{RaySegment, trace};
use crate::scenes::prism::keys::{BEAMS, Setup};
use crate::scenes::prism::physical::{experiment::Experiment, train::Train};
use glam::{DVec2, DVec3};

/// Reflections with less of a ray's power than this are not drawn, or not among many prisms.
const FAINTEST: f64 = 0.004;
const FAINTEST_AMONG_TWINS: f64 = 0.05;
/// Slanted beams are drawn as if their cosine were at least this, or they would outgrow the face.
const LEAST_COSINE: f64 = 0.35;
/// The crucial experiment's slit takes any colour from a spectrum of this many bands.
const SMOOTH_BANDS: u32 = 48;
/// And it passes a lamp's lines within this of the followed one.
const SLIT_NM: f64 = 4.0;
/// The bows get a few per cent of the sunlight, and are drawn this much brighter.
const BOW_GAIN: f64 = 22.0;
const BOW_LENGTH: f64 = 7.0;
const SUNBEAM_LENGTH: f64 = 6.0;

pub struct SpectralRay {
    pub start: DVec2,
    pub direction: DVec2,
    pub length: f64,
    /// The light that it carries, in unclipped linear sRGB.
    pub rgb: DVec3,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// It meets this face of a body.
    Glass(usize),
    Screen,
    /// It meets nothing, and fades out.
    Air,
}

pub struct Beam {
    /// From violet to red.
    pub rays: Vec<SpectralRay>,
    pub ending: Ending,
    /// Of the surfaces at which it starts and ends.
    pub normals: [DVec2; 2],
    /// Its width over the lamp's: refraction widens a beam going in and narrows it coming out.
    pub widening: f64,
    route: u64,
}

/// How squarely a direction meets a surface.
pub fn squareness(direction: DVec2, normal: DVec2) -> f64 {
    direction.dot(normal).abs().max(LEAST_COSINE)
}

pub fn beams(experiment: &Experiment) -> Vec<Beam> {
    let (conditions, trains) = (&experiment.conditions, &experiment.layout.trains);
    if conditions.setup != Setup::Crucial {
        let lines = conditions
            .source
            .lines(experiment.values.get(BEAMS) as usize);
        let traced = trains.iter().map(|train| gather(experiment, train, &lines));
        return traced.flatten().collect();
    }
    let mut lines = conditions.source.lines(SMOOTH_BANDS as usize);
    let mut beams = gather(experiment, &trains[0], &lines);
    if experiment.is_slit_lit() {
        if conditions.source == Source::White {
            lines = Source::Laser(conditions.followed_nm).lines(1);
        }
        lines.retain(|line| (line.wavelength_nm - conditions.followed_nm).abs() < SLIT_NM);
        beams.extend(gather(experiment, &trains[1], &lines));
    }
    beams
}

fn gather(experiment: &Experiment, train: &Train, lines: &[Line]) -> Vec<Beam> {
    let faintest = if train.bodies.len() > 1 {
        FAINTEST_AMONG_TWINS
    } else {
        FAINTEST
    };
    let mut beams: Vec<Beam> = Vec::new();
    for line in lines {
        let index = experiment.conditions.material.index(line.wavelength_nm);
        let segments = trace(&train.bodies, index, train.ray, faintest);
        for segment in &segments {
            let Some((gain, reach)) = emphasis(segment, train, faintest) else {
                continue;
            };
            let (ending, length, end_normal) = ending(experiment, segment, reach);
            let is_same = |beam: &Beam| beam.route == segment.route && beam.ending == ending;
            let position = beams.iter().position(is_same).unwrap_or(beams.len());
            if position == beams.len() {
                beams.push(Beam {
                    rays: Vec::new(),
                    ending,
                    normals: [segment.start_normal, end_normal],
                    widening: 1.0,
                    route: segment.route,
                });
            }
            // The last ray sets the width: the reddest is the furthest from grazing.
            beams[position].widening = widening(&segments, segment);
            let is_sunbeam = train.reflections > 0 && segment.surfaces == 0;
            let behind = if is_sunbeam { SUNBEAM_LENGTH } else { 0.0 };
            beams[position].rays.push(SpectralRay {
                start: segment.ray.at(-behind),
                direction: segment.ray.direction,
                length: length + behind,
                rgb: line.rgb * segment.power() * gain,
            });
        }
    }
    beams
}

/// How much brighter a segment is drawn, and how far if it meets nothing; `None` to leave it out.
/// The light that a set-up is about is brought out, and stray light is held back.
fn emphasis(segment: &RaySegment, train: &Train, faintest: f64) -> Option<(f64, f64)> {
    let power = segment.power();
    let stray_length = 0.9 + 3.5 * power;
    if train.reflections == 0 {
        return match segment.reflections {
            0 => Some((1.0, stray_length)),
            _ => (power > faintest).then(|| ((3.0 * power * power).clamp(0.07, 1.0), stray_length)),
        };
    }
    let is_inside = segment.inside.is_some();
    match segment.reflections {
        reflections if reflections > train.reflections => None,
        0 if is_inside || segment.surfaces == 0 => Some((1.0, 0.0)),
        _ if is_inside => Some((BOW_GAIN / 5.0, 0.0)),
        _ if segment.surfaces == train.reflections + 2 => Some((BOW_GAIN, BOW_LENGTH)),
        _ => Some((0.05, 0.9)),
    }
}

/// What a segment meets, how far away, and the normal there.
fn ending(experiment: &Experiment, segment: &RaySegment, reach: f64) -> (Ending, f64, DVec2) {
    if let Some(hit) = segment.end {
        return (Ending::Glass(hit.face), hit.distance, hit.normal);
    }
    let mut screens = experiment.layout.screens.iter();
    let landing = screens.find_map(|screen| Some((screen.distance(segment.ray)?, screen.normal())));
    match landing.filter(|&(distance, _)| segment.reflections == 0 || distance < reach / 2.0) {
        Some((distance, normal)) => (Ending::Screen, distance, normal),
        None => (Ending::Air, reach, segment.ray.direction),
    }
}

fn widening(segments: &[RaySegment], segment: &RaySegment) -> f64 {
    if segment.surfaces == 0 {
        return 1.0;
    }
    let parent = &segments[segment.parent];
    let slant = |side: &RaySegment| squareness(side.ray.direction, segment.start_normal);
    (widening(segments, parent) * slant(segment) / slant(parent)).clamp(0.5, 2.5)
}
