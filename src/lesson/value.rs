//! A parameter's value: as it arrives, and once it has been checked.

use crate::text::shortest;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Number(f64),
    /// The name of a choice, or of a preset that stands for no number, such as `auto`.
    Word(String),
    Switch(bool),
    /// sRGB, as CSS writes it.
    Colour([u8; 3]),
}

impl Value {
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Value::Number(number) => Some(*number),
            _ => None,
        }
    }
}

/// As an attribute takes it.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Number(number) => out.write_str(&shortest(*number)),
            Value::Word(name) => out.write_str(name),
            Value::Switch(is_on) => out.write_str(if *is_on { "on" } else { "off" }),
            Value::Colour([red, green, blue]) => write!(out, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

/// A value that the reader has set, and that stays put until reset.
#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    pub name: &'static str,
    pub value: Value,
}

/// A value from an attribute, a link, a field or a script, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    /// `null`, or an attribute that was removed.
    Unset,
    Number(f64),
    Text(&'a str),
}

impl fmt::Display for Input<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Input::Unset => Ok(()),
            Input::Number(number) => out.write_str(&shortest(*number)),
            Input::Text(typed) => out.write_str(typed),
        }
    }
}
