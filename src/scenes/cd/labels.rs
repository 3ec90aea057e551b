//! Labels, readings and lists of controls that several set-ups share.

use super::params::PITCH;
use super::words::Word;
use crate::lesson::{SAMPLE, Values};
use crate::scenes::interface::{Axis, Datum, Ink, Mark, Offer, Reading};
use crate::text::{Text, number, quantity, symbol};
use glam::{Vec2, vec2};

const TITLE_PLACE: Vec2 = vec2(0.11, 0.07);

/// Names the disc in the picture: its format and pitch, or the sample's number.
pub fn disc_title(values: &Values) -> Mark {
    let title = match (values.get(SAMPLE), values.chosen_label(PITCH.name)) {
        (Some(sample), _) => (values.word(Word::Sample)).with("number", number(sample.into(), 0)),
        (None, Some(format)) => Text::join(&[format, pitch(values)], " · "),
        (None, None) => equals("d", pitch(values)),
    };
    Mark::Label(TITLE_PLACE, title, Ink::Plain)
}

/// For a set-up whose scale would give a sample's pitch away, and so shows an ordinary disc.
pub fn not_the_sample(values: &Values) -> Option<Mark> {
    let warning = |_| Mark::Label(TITLE_PLACE, values.word(Word::NotTheSample), Ink::Warm);
    values.get(SAMPLE).map(warning)
}

pub fn pitch(values: &Values) -> Text {
    quantity(values.get(PITCH), 0, "nm")
}

pub fn signed(order: i32) -> Text {
    symbol(if order > 0 { "+{m}" } else { "{m}" }).with("m", number(order.into(), 0))
}

pub fn equals(name: &'static str, value: Text) -> Text {
    Text::join(&[symbol(name), value], " = ")
}

/// A row of the read-out with no label.
pub fn remark(key: &'static str, words: Text) -> Reading {
    Reading::words(key, symbol(""), words)
}

pub fn orders_reading(values: &Values, orders: &[(i32, f64)]) -> Reading {
    let record =
        |&(order, angle): &(i32, f64)| vec![("order", order.into()), ("angle", angle.to_degrees())];
    Reading::data("orders", Datum::Table(orders.iter().map(record).collect()))
        .shown_as(values.word(Word::Orders), number(orders.len() as f64, 0))
}

pub fn intensity_axis(values: &Values, max: f64) -> Axis {
    Axis {
        label: values.word(Word::Intensity),
        unit: "",
        min: 0.0,
        max,
    }
}

/// Offers those of the parameters that have an effect, most useful first.
pub fn offer(parameters: &[(&'static str, bool)]) -> Offer {
    let mut names = parameters.iter().filter(|it| it.1).map(|it| it.0);
    Offer {
        main: names.by_ref().take(Offer::MAIN_SLOTS).collect(),
        more: names.collect(),
    }
}
