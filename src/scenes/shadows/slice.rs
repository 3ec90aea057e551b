//! The plot: a few texels up and down the map from the probe. It sets the stairs that the map
//! stores against the ramp of the face, which is shadowed wherever, less the bias, it is above them.

use super::lookup::Lookup;
use super::moment::Moment;
use super::readout::{metres, probed};
use super::words::Word;
use crate::scenes::interface::{Axis, Ink, Marker, Plot, Series, Stroke};
use crate::text::symbol;
use glam::{Vec2, Vec3, dvec2, vec2, vec3};

/// To each side of the probe's own.
const TEXELS: i8 = 2;
/// Where it cuts while nothing is probed.
const OPEN_LAWN: Vec3 = vec3(-3.0, 0.0, 7.5);

pub fn plot(moment: &Moment, probe: Option<Vec2>) -> Plot {
    let word = |word: Word| moment.values.word(word);
    let found = probed(moment, probe).unwrap_or_else(|| Lookup::on_ground(moment, OPEN_LAWN));
    let (texel, depth) = (moment.texel_size(), found.shadow_coord.z);
    let centre = (found.texel_centre(Vec2::ZERO).y - found.shadow_coord.y) / texel;
    let point = |texels: f32, other: f32| dvec2(texels.into(), 100.0 * metres(other - depth));

    let stair = |step: f32| {
        let stored = found.stored(vec2(0.0, step * texel));
        [-0.5, 0.5].map(|side| point(centre + step + side, stored))
    };
    let stairs = (-TEXELS..=TEXELS).map(f32::from).flat_map(stair).collect();
    let ends = [-1.0, 1.0].map(|side| centre + side * (f32::from(TEXELS) + 0.5));
    let ramp = |bias: f32| {
        Vec::from(ends.map(|x| point(x, depth + found.depth_slope.y * x * texel - bias)))
    };
    let series = [
        (Word::Stored, stairs, Stroke::Line, Ink::Warm),
        (Word::Surface, ramp(0.0), Stroke::Line, Ink::Plain),
        (Word::LessBias, ramp(found.bias), Stroke::Dashes, Ink::Rose),
    ]
    .map(|(label, points, stroke, ink)| Series {
        label: word(label),
        points,
        stroke,
        ink,
    });

    let points = series.iter().flat_map(|series| &series.points);
    let (min, max) = points.fold((-1.0, 1.0), |(min, max), at| (at.y.min(min), at.y.max(max)));
    Plot {
        id: "map-slice",
        title: word(Word::Slice),
        x: Axis {
            label: word(Word::Texels),
            unit: "",
            min: ends[0].into(),
            max: ends[1].into(),
        },
        y: Axis {
            label: word(Word::FartherFromSun),
            unit: "cm",
            min,
            max,
        },
        series: series.into(),
        markers: vec![Marker {
            label: symbol("P"),
            x: 0.0,
            y: Some(0.0),
            ink: Ink::Plain,
        }],
    }
}
