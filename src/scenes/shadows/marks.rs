//! What is drawn over the park: the probe's comparison, and the few labels that a view needs.

use super::lookup::Lookup;
use super::moment::Moment;
use super::params::{Show, View};
use super::readout::{faded_shadow, metres, probed};
use super::sun_dial::SunDial;
use super::words::Word;
use crate::scenes::interface::{Ink, Mark};
use crate::text::quantity;
use glam::{Vec2, vec2, vec3};

pub fn marks(moment: &Moment, probe: Option<Vec2>) -> Vec<Mark> {
    let label = |at: Vec2, word: Word, ink: Ink| Mark::Label(at, moment.values.word(word), ink);
    let mut marks = SunDial::of(moment).map_or(Vec::new(), |dial| dial.marks());
    if moment.show == Show::Error {
        marks.push(label(vec2(0.88, 0.1), Word::TooLight, Ink::Warm));
        marks.push(label(vec2(0.88, 0.24), Word::TooDark, Ink::Accent));
    }
    if moment.view == View::Overview && moment.show == Show::Picture {
        let top_of_map = moment.sun.world_point(vec3(0.5, 0.96, 0.0));
        let place = moment.camera.project(top_of_map);
        marks.extend(place.map(|place| label(place, Word::Map, Ink::Warm)));
    }
    if let Some(found) = probed(moment, probe) {
        marks.extend(sunbeam(moment, &found).unwrap_or_default());
        marks.extend(cross_hairs(moment, &found).unwrap_or_default());
        marks.extend(gauge(moment, &found));
    }
    marks
}

/// The light comes from the sun's plane as far as the stored depth, and z goes on to the point.
fn sunbeam(moment: &Moment, found: &Lookup) -> Option<Vec<Mark>> {
    let at = |depth: f32| {
        let point = moment.sun.world_point(found.shadow_coord.with_z(depth));
        moment.camera.project(point)
    };
    let depth = found.shadow_coord.z;
    let stop = found.stored(Vec2::ZERO).min(depth);
    // In the driver's view the sun's plane may lie behind the eye.
    let start = [0.0, 0.5, 0.9]
        .into_iter()
        .find_map(|share| at(share * stop))?;
    let (blocker, point) = (at(stop)?, at(depth)?);
    let mut marks = vec![Mark::Ray(vec![start, blocker], Ink::Warm)];
    if found.is_behind_texel() {
        marks.push(Mark::Ray(vec![blocker, point], Ink::Rose));
    }
    marks.push(Mark::Dot(point, Ink::Rose));
    Some(marks)
}

/// A texel is seldom as large as a pixel of the inset, so cross hairs point it out.
fn cross_hairs(moment: &Moment, found: &Lookup) -> Option<Vec<Mark>> {
    let (corner, size) = moment.inset()?;
    let (place, far) = (
        corner + size * found.texel_centre(Vec2::ZERO),
        corner + size,
    );
    Some(vec![
        Mark::Line(
            vec![place.with_x(corner.x), place.with_x(far.x)],
            Ink::Accent,
        ),
        Mark::Line(
            vec![place.with_y(corner.y), place.with_y(far.y)],
            Ink::Accent,
        ),
        Mark::Dot(place, Ink::Warm),
    ])
}

/// The two distances as arrows from one line, the sun's plane, so that the longer is plain to see.
fn gauge(moment: &Moment, found: &Lookup) -> Vec<Mark> {
    let word = |word: Word| moment.values.word(word);
    let (depth, stored) = (found.shadow_coord.z, found.stored(Vec2::ZERO));
    let verdict = match found.is_behind_texel() {
        _ if !found.faces_sun() => word(Word::TurnedAway),
        true => faded_shadow(moment).unwrap_or(word(Word::Farther)),
        false => word(Word::NoFarther),
    };
    let mut marks = Vec::new();
    for (y, name, distance, ink) in [
        (0.1, Word::StoredDepth, stored, Ink::Warm),
        (0.2, Word::PointDepth, depth, Ink::Rose),
    ] {
        let label = word(name).with("depth", quantity(metres(distance), 1, "m"));
        marks.push(Mark::Ray(
            vec![vec2(0.03, y), vec2(0.03 + 0.3 * distance, y)],
            ink,
        ));
        marks.push(Mark::Label(vec2(0.18, y - 0.04), label, ink));
    }
    marks.push(Mark::Label(vec2(0.18, 0.28), verdict, Ink::Plain));
    marks
}
