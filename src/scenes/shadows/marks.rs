//! What is drawn over the park: the probe's comparison, and the few labels that a view needs.

use super::gauge::{Comparison, panel};
use super::lookup::Lookup;
use super::moment::Moment;
use super::params::{Show, View};
use super::readout::{metres, probed, verdict};
use super::sun_dial::SunDial;
use super::words::Word;
use crate::scenes::interface::{Ink, Mark};
use crate::text::symbol;
use glam::{Vec2, vec2, vec3};

// As shares of the picture's shorter side: from a label to its point, and from the sunbeam to the
// edge of its backing.
const LABEL_GAP: f32 = 0.045;
const BEAM_BACKING: f32 = 0.0065;

pub fn marks(moment: &Moment, probe: Option<Vec2>) -> Vec<Mark> {
    let label = |at: Vec2, word: Word, ink: Ink| Mark::Label(at, moment.values.word(word), ink);
    let mut marks = SunDial::of(moment).map_or(Vec::new(), |dial| dial.marks());
    if moment.show == Show::Error {
        marks.push(label(vec2(0.1, 0.1), Word::TooLight, Ink::Warm));
        marks.push(label(vec2(0.1, 0.22), Word::TooDark, Ink::Accent));
    }
    if moment.view == View::Overview && moment.show == Show::Picture {
        let top_of_map = moment.sun.world_point(vec3(0.5, 0.96, 0.0));
        let place = moment.camera.project(top_of_map);
        marks.extend(place.map(|place| label(place, Word::Map, Ink::Warm)));
    }
    if let Some(found) = probed(moment, probe) {
        marks.extend(sunbeam(moment, &found).unwrap_or_default());
        marks.extend(cross_hairs(moment, &found).unwrap_or_default());
        marks.push(panel(moment.square()));
        marks.extend(comparison(moment, &found).gauge(moment.square()));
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
    let above = -Vec2::Y * LABEL_GAP * moment.square();
    let along = ((point - start) / moment.square()).normalize_or_zero();
    let aside = along.perp() * BEAM_BACKING * moment.square();
    let band = vec![start + aside, point + aside, point - aside, start - aside];
    let mut marks = vec![Mark::Backing(band)];
    marks.extend([
        Mark::Ray(vec![start, blocker], Ink::Warm),
        Mark::Label(blocker + above, symbol("z₀"), Ink::Warm),
        Mark::Label(point - above, symbol("z"), Ink::Rose),
    ]);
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

fn comparison(moment: &Moment, found: &Lookup) -> Comparison {
    Comparison {
        depth: metres(found.shadow_coord.z),
        stored: metres(found.stored(Vec2::ZERO)),
        is_behind: found.is_behind_texel(),
        verdict: verdict(moment, found, found.lit(), found.traced()),
    }
}
