//! How a scene names a parameter, and the type in which it reads it.

use super::param::{Kind, Param};
use super::value::{Pin, Value};
use std::marker::PhantomData;
use strum::VariantArray;

/// A parameter that a scene reads as a `T`: `const APEX: Key<f64> = Key::new("apex")`.
#[derive(Clone, Copy)]
pub struct Key<T> {
    pub name: &'static str,
    reads_as: PhantomData<T>,
}

/// What a scene needs of a manifest's parameter. The generator checks it.
#[derive(Clone, Copy)]
pub struct Need {
    pub name: &'static str,
    pub is_met_by: fn(&Param) -> bool,
}

impl<T: Typed> Key<T> {
    pub const fn new(name: &'static str) -> Key<T> {
        Key {
            name,
            reads_as: PhantomData,
        }
    }

    pub const fn need(self) -> Need {
        Need {
            name: self.name,
            is_met_by: can_read_all::<T>,
        }
    }

    pub fn pin(self, value: T) -> Pin {
        Pin {
            name: self.name,
            value: value.into_value(),
        }
    }
}

fn can_read_all<T: Typed>(param: &Param) -> bool {
    let presets = param.presets.iter().map(|preset| preset.value.clone());
    let numbers = match &param.kind {
        Kind::Number(range) => vec![Value::Number(range.min), Value::Number(range.max)],
        _ => Vec::new(),
    };
    let mut values = presets.chain(numbers).chain([param.default.clone()]);
    values.all(|value| T::from_value(&value).is_some())
}

/// A type in which a scene can read a value.
pub trait Typed: Sized {
    fn from_value(value: &Value) -> Option<Self>;
    fn into_value(self) -> Value;
}

impl Typed for f64 {
    fn from_value(value: &Value) -> Option<f64> {
        value.as_number()
    }

    fn into_value(self) -> Value {
        Value::Number(self)
    }
}

impl Typed for u32 {
    fn from_value(value: &Value) -> Option<u32> {
        Some(value.as_number().filter(|&number| number >= 0.0)? as u32)
    }

    fn into_value(self) -> Value {
        Value::Number(self.into())
    }
}

impl Typed for bool {
    fn from_value(value: &Value) -> Option<bool> {
        match value {
            Value::Switch(is_on) => Some(*is_on),
            _ => None,
        }
    }

    fn into_value(self) -> Value {
        Value::Switch(self)
    }
}

/// A number that has a word in its place, such as `auto`, reads as `None`.
impl<T: Typed> Typed for Option<T> {
    fn from_value(value: &Value) -> Option<Option<T>> {
        match value {
            Value::Word(_) => Some(None),
            _ => T::from_value(value).map(Some),
        }
    }

    /// The key does not know the word; [`Param::nearest`] supplies it.
    fn into_value(self) -> Value {
        self.map_or(Value::Word(String::new()), T::into_value)
    }
}

/// An enum whose variants are a parameter's choices. Derive strum's `VariantArray` and
/// `IntoStaticStr`, and write `impl Choice for Setup {}`.
pub trait Choice: VariantArray + Copy + Into<&'static str> {}

impl<T: Choice> Typed for T {
    fn from_value(value: &Value) -> Option<T> {
        let Value::Word(name) = value else {
            return None;
        };
        let mut variants = T::VARIANTS.iter().copied();
        variants.find(|&variant| variant.into() == name)
    }

    fn into_value(self) -> Value {
        Value::Word(self.into().into())
    }
}
