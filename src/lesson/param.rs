//! A parameter, declared once. Controls, parsing, links and the reference follow from it.

use super::value::Value;
use crate::text::{Text, decimals_of, number, quantity, rounded, text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Param {
    pub name: String,
    pub label: Text,
    pub kind: Kind,
    pub default: Value,
    /// The options of a choice, or a number's presets.
    pub presets: Vec<Preset>,
    /// While a pin holds it away from the story, the chapter's own tracks are off.
    pub leads: bool,
    /// The model switch keeps its current value, so that the models can be compared.
    pub survives_switch: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Kind {
    Number(Range),
    Choice,
    Switch,
    Colour,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    pub step: f64,
    pub unit: String,
    pub scale: Scale,
}

/// How a range's slider moves. Only `Whole` and `PowersOfTwo` restrict the values.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scale {
    Even,
    /// Finer near the minimum, for ranges that span orders of magnitude.
    Cubic,
    Whole,
    PowersOfTwo,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    pub label: Text,
    /// Other spellings that people type.
    pub also: Vec<String>,
    /// A number, or `Value::Word` of its own name.
    pub value: Value,
    /// Other parameters' defaults while it is chosen.
    pub set: Vec<(String, Value)>,
}

impl Preset {
    pub fn word(name: &str, label: Text) -> Preset {
        Preset {
            name: name.into(),
            label,
            also: Vec::new(),
            value: Value::Word(name.into()),
            set: Vec::new(),
        }
    }
}

impl Param {
    pub fn new(name: &str, label: Text, kind: Kind, default: Value) -> Param {
        Param {
            name: name.into(),
            label,
            kind,
            default,
            presets: Vec::new(),
            leads: false,
            survives_switch: false,
        }
    }

    /// The first option is the default.
    pub fn choice(name: &str, label: Text, presets: Vec<Preset>) -> Param {
        let param = Param::new(name, label, Kind::Choice, presets[0].value.clone());
        Param { presets, ..param }
    }

    pub fn range(&self) -> Option<&Range> {
        match &self.kind {
            Kind::Number(range) => Some(range),
            _ => None,
        }
    }

    pub fn preset_for(&self, value: &Value) -> Option<&Preset> {
        self.presets.iter().find(|preset| preset.value == *value)
    }

    /// The value that it takes and that lies nearest to one from a track or a scene. A number
    /// has one word at most, such as `auto`, which any word stands for.
    pub fn nearest(&self, value: Value) -> Value {
        match (self.range(), &value) {
            (Some(range), Value::Number(number)) => Value::Number(range.nearest(*number)),
            (Some(_), Value::Word(_)) => {
                let mut presets = self.presets.iter().map(|preset| &preset.value);
                let word = presets.find(|preset| preset.as_number().is_none());
                word.unwrap_or(&self.default).clone()
            }
            _ => value,
        }
    }

    /// What it takes, in words.
    pub fn accepts(&self) -> Text {
        let names = Vec::from_iter(
            self.presets
                .iter()
                .map(|preset| preset.name.as_str().into()),
        );
        match &self.kind {
            Kind::Choice => Text::one_of(&names),
            Kind::Switch => text("off u on", "off or on"),
            Kind::Colour => text("un color como #ffaa00", "a colour such as #ffaa00"),
            Kind::Number(range) if names.is_empty() => range.accepts(),
            Kind::Number(range) => text("{numbers}, o bien {names}", "{numbers}, or {names}")
                .with("numbers", range.accepts())
                .with("names", Text::one_of(&names)),
        }
    }
}

impl Range {
    pub fn is_whole(&self) -> bool {
        matches!(self.scale, Scale::Whole | Scale::PowersOfTwo)
    }

    pub fn holds(&self, value: f64) -> bool {
        self.nearest(value) == value
    }

    /// The value that it holds and that lies nearest to `value`.
    pub fn nearest(&self, value: f64) -> f64 {
        let inside = value.clamp(self.min, self.max);
        match self.scale {
            Scale::Even | Scale::Cubic => inside,
            Scale::Whole => inside.round(),
            Scale::PowersOfTwo => {
                let above = f64::from((inside.ceil() as u32).next_power_of_two());
                if inside < 0.75 * above {
                    above / 2.0
                } else {
                    above
                }
            }
        }
    }

    /// The same, to so many decimals, which keeps links short.
    pub fn nearest_rounded(&self, value: f64, decimals: usize) -> f64 {
        self.nearest(rounded(value, decimals))
    }

    fn accepts(&self) -> Text {
        let kind = match self.scale {
            Scale::Whole => text("un número entero", "a whole number"),
            Scale::PowersOfTwo => text("una potencia de dos", "a power of two"),
            Scale::Even | Scale::Cubic => text("un número", "a number"),
        };
        text("{kind} de {min} a {max}", "{kind} from {min} to {max}")
            .with("kind", kind)
            .with("min", number(self.min, decimals_of(self.min)))
            .with("max", quantity(self.max, decimals_of(self.max), &self.unit))
    }
}
