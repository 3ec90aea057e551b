//! The read-out, as data. Scripts see the same entries through `readings` and `probe()`.

use crate::text::{Text, quantity, symbol};

#[derive(Clone, Debug)]
pub struct Reading {
    /// Its name for scripts, and in `controls="readout:<key>"`.
    pub key: &'static str,
    /// `None` if it is only for readers.
    pub value: Option<Datum>,
    /// Its label and value in the read-out; `None` if it is only for scripts.
    pub row: Option<(Text, Text)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Null,
    Number(f64),
    /// A list of records, such as `[{order, angle}, …]`.
    Table(Vec<Vec<(&'static str, f64)>>),
}

impl Reading {
    /// A number for both scripts and readers. `None` is `null`, shown as a dash.
    pub fn number(
        key: &'static str,
        label: Text,
        value: Option<f64>,
        decimals: usize,
        unit: &'static str,
    ) -> Reading {
        let shown = value.map_or(symbol("—"), |value| quantity(value, decimals, unit));
        Reading::data(key, value.map_or(Datum::Null, Datum::Number)).shown_as(label, shown)
    }

    pub fn data(key: &'static str, value: Datum) -> Reading {
        Reading {
            key,
            value: Some(value),
            row: None,
        }
    }

    /// A row for readers alone. With an empty label, it spans the read-out: a verdict or a formula.
    pub fn words(key: &'static str, label: Text, words: Text) -> Reading {
        Reading {
            key,
            value: None,
            row: Some((label, words)),
        }
    }

    pub fn shown_as(self, label: Text, shown: Text) -> Reading {
        Reading {
            row: Some((label, shown)),
            ..self
        }
    }
}
