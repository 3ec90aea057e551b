//! The numbers beside the picture: the read-out and the probe.

use super::lookup::Lookup;
use super::moment::Moment;
use super::params::Show;
use super::park::POST_FOOT;
use super::sun::DEPTH_RANGE;
use super::words::Word;
use crate::scenes::interface::{Datum, Reading};
use crate::text::{Text, quantity, symbol};
use glam::{Vec2, Vec3, vec2};

/// The sample ray meets the post this many metres up, or lower if its shadow would leave the lawn.
const SAMPLE_HEIGHT: f32 = 2.7;
const LONGEST_SAMPLE_SHADOW: f32 = 12.0;

/// What the reader points at or, with no pointer, a place in the post's shadow.
pub fn probed(moment: &Moment, probe: Option<Vec2>) -> Option<Lookup<'_>> {
    match probe {
        Some(point) => Lookup::along(moment, &moment.camera.ray(point)),
        None => moment.shows_sample_ray.then(|| {
            let to_sun = moment.sun.direction();
            let distance = (SAMPLE_HEIGHT / to_sun.y).min(LONGEST_SAMPLE_SHADOW);
            Lookup::on_ground(moment, POST_FOOT - to_sun.with_y(0.0) * distance)
        }),
    }
}

pub fn metres(depth: f32) -> f64 {
    f64::from(depth * DEPTH_RANGE)
}

/// A value for scripts, which readers see a hundred times larger: in centimetres, or in percent.
pub fn hundredths(
    key: &'static str,
    label: Text,
    value: Option<f64>,
    decimals: usize,
    unit: &'static str,
) -> Reading {
    Reading {
        value: Some(value.map_or(Datum::Null, Datum::Number)),
        ..Reading::number(key, label, value.map(|value| 100.0 * value), decimals, unit)
    }
}

pub fn readings(moment: &Moment) -> Vec<Reading> {
    let word = |word: Word| moment.values.word(word);
    let to_sun = moment.sun.direction();
    let texel = moment.sun.box_size.truncate() * moment.texel_size() / vec2(1.0, to_sun.y);
    let [width, length] = texel.to_array().map(f64::from);
    let sides = [
        quantity(100.0 * width, 1, ""),
        quantity(100.0 * length, 1, "cm"),
    ];
    let bias = metres(Lookup::on_ground(moment, Vec3::ZERO).bias);
    let shadow = f64::from(to_sun.with_y(0.0).length() / to_sun.y);
    vec![
        Reading::data("texelWidth", Datum::Number(width))
            .shown_as(word(Word::TexelOnGround), Text::join(&sides, " × ")),
        Reading::data("texelLength", Datum::Number(length)),
        hundredths("bias", word(Word::BiasOnGround), Some(bias), 1, "cm"),
        Reading::number(
            "shadowLength",
            word(Word::ShadowOfMetre),
            Some(shadow),
            2,
            "m",
        ),
        // Its place is kept until a drawing has measured it.
        Reading::words("error", word(Word::MapError), symbol("…")),
    ]
}

pub fn probe(moment: &Moment, point: Vec2) -> Vec<Reading> {
    let word = |word: Word| moment.values.word(word);
    let found = probed(moment, Some(point));
    let depth = |of: fn(&Lookup) -> f32| found.as_ref().map(|found| metres(of(found)));
    let (distance, stored) = (
        depth(|at| at.shadow_coord.z),
        depth(|at| at.stored(Vec2::ZERO)),
    );
    let [lit, traced] = found
        .as_ref()
        .map_or([1.0; 2], |at| [at.lit(), at.traced()]);
    let verdict = found
        .as_ref()
        .map_or(word(Word::Sky), |at| verdict(moment, at, lit, traced));
    vec![
        Reading::number("distance", word(Word::Distance), distance, 3, "m"),
        Reading::number("stored", word(Word::Stored), stored, 3, "m"),
        hundredths("bias", word(Word::Bias), depth(|at| at.bias), 1, "cm"),
        hundredths("lit", word(Word::LitByMap), Some(lit.into()), 0, "%"),
        hundredths("traced", word(Word::LitByRays), Some(traced.into()), 0, "%"),
        Reading::words("verdict", symbol(""), verdict),
    ]
}

/// What the picture makes of a shadow that it draws faintly or not at all.
fn faded_shadow(moment: &Moment) -> Option<Text> {
    let strength = quantity((100.0 * moment.strength).into(), 0, "%");
    let words = match moment.strength {
        ..=0.0 => moment.values.word(Word::ShadowsOff),
        _ => moment
            .values
            .word(Word::ShadowFaded)
            .with("strength", strength),
    };
    (moment.show == Show::Picture && moment.strength < 1.0).then_some(words)
}

/// In words. It speaks of the picture on show.
pub fn verdict(moment: &Moment, found: &Lookup, lit: f32, traced: f32) -> Text {
    if !found.faces_sun() {
        return moment.values.word(Word::TurnedAway);
    }
    let shown = if moment.show == Show::Traced {
        traced
    } else {
        lit
    };
    let word = match shown {
        _ if shown < traced - 0.5 => Word::FalseShadow,
        _ if shown > traced + 0.5 => Word::FalseLight,
        0.99.. => Word::Sunlit,
        ..0.01 => Word::InShadow,
        _ => Word::InPenumbra,
    };
    let faded = faded_shadow(moment).filter(|_| !matches!(word, Word::Sunlit));
    faded.unwrap_or_else(|| moment.values.word(word))
}
