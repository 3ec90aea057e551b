//! One value, as people type it.

use super::param::{Kind, Param, Preset, Range};
use super::problem::Problem;
use super::value::{Input, Value};
use crate::text::read_number;

/// What people type for a unit that their keyboard lacks.
const UNIT_SPELLINGS: &[(&str, &[&str])] = &[
    ("°", &["degrees", "degree", "deg", "grados", "grado"]),
    ("×", &["x"]),
    ("µm", &["μm", "um"]),
    ("s", &["seconds", "segundos", "secs", "sec", "seg"]),
];

impl Param {
    /// The value that `input` stands for; `None` to unpin.
    pub fn parse(&self, input: Input) -> Result<Option<Value>, Problem> {
        if input == Input::Unset {
            return Ok(None);
        }
        let typed = plainly(&input.to_string());
        let value = match (self.preset_named(&typed), &self.kind) {
            (Some(preset), _) => Some(preset.value.clone()),
            (None, Kind::Choice) => None,
            (None, Kind::Switch) => switch(&typed).map(Value::Switch),
            (None, Kind::Colour) => colour(&typed).map(Value::Colour),
            (None, Kind::Number(range)) => match input {
                Input::Number(number) => within(range, number),
                _ => typed_number(range, &typed)
                    .map_err(|Ambiguous| Problem::ambiguous_number(self, input))?,
            },
        };
        value
            .map(Some)
            .ok_or_else(|| Problem::bad_value(self, input))
    }

    /// Its name counts first, since another preset may have that as its label.
    fn preset_named(&self, typed: &str) -> Option<&Preset> {
        let is_typed = |spelling: &str| bare(spelling) == bare(typed);
        let by_name = self.presets.iter().find(|preset| is_typed(&preset.name));
        by_name.or_else(|| {
            self.presets.iter().find(|Preset { label, also, .. }| {
                is_typed(label.es()) || is_typed(label.en()) || also.iter().any(|it| is_typed(it))
            })
        })
    }
}

/// In lower case, without accents or the look-alikes that keyboards and word processors put in.
fn plainly(typed: &str) -> String {
    let plain = |letter: char| match letter {
        'º' | '˚' => Some('°'),
        '‐'..='—' | '−' => Some('-'),
        '’' => Some('\''),
        '\u{a0}' | '\u{202f}' => Some(' '),
        '\u{200b}'..='\u{200f}' | '\u{feff}' | '\u{301}' => None,
        'á' | 'Á' => Some('a'),
        'é' | 'É' => Some('e'),
        'í' | 'Í' => Some('i'),
        'ó' | 'Ó' => Some('o'),
        'ú' | 'Ú' => Some('u'),
        _ => Some(letter.to_ascii_lowercase()),
    };
    let plain: String = typed.chars().filter_map(plain).collect();
    plain.trim().into()
}

/// Choices also ignore what joins their words: `Blu-ray`, `blu ray` and `bluray` are one.
fn bare(spelling: &str) -> String {
    let mut letters = plainly(spelling);
    letters.retain(|letter| !" -_".contains(letter));
    letters
}

fn switch(typed: &str) -> Option<bool> {
    match typed {
        "on" | "true" | "yes" | "si" | "1" => Some(true),
        "off" | "false" | "no" | "0" => Some(false),
        _ => None,
    }
}

/// `#fa0` or `#ffaa00`. A link leaves out the `#`, which would end its query.
fn colour(typed: &str) -> Option<[u8; 3]> {
    let digits = typed.strip_prefix('#').unwrap_or(typed).chars();
    let digits: Option<Vec<u8>> = digits
        .map(|digit| Some(digit.to_digit(16)? as u8))
        .collect();
    match digits?[..] {
        [red, green, blue] => Some([17 * red, 17 * green, 17 * blue]),
        [r1, r0, g1, g0, b1, b0] => Some([16 * r1 + r0, 16 * g1 + g0, 16 * b1 + b0]),
        _ => None,
    }
}

fn within(range: &Range, number: f64) -> Option<Value> {
    // Adding zero turns −0 into 0.
    range.holds(number).then_some(Value::Number(number + 0.0))
}

struct Ambiguous;

/// `1,600` is a decimal in Spanish and a whole number in English; the range decides if it can.
fn typed_number(range: &Range, typed: &str) -> Result<Option<Value>, Ambiguous> {
    let digits = without_unit(typed, &range.unit);
    let as_decimal = read_number(digits).and_then(|number| within(range, number));
    let Some(thousands) = read_thousands(digits) else {
        return Ok(as_decimal);
    };
    match (as_decimal, within(range, thousands)) {
        (None, as_thousands) => Ok(as_thousands),
        // Nobody gives a count three decimals.
        (Some(_), _) if range.is_whole() => Err(Ambiguous),
        // Our own links write a point, so there a point is always the decimal one.
        (Some(_), Some(_)) if digits.contains(',') => Err(Ambiguous),
        (as_decimal, _) => Ok(as_decimal),
    }
}

fn without_unit<'a>(typed: &'a str, unit: &str) -> &'a str {
    let others = UNIT_SPELLINGS.iter().find(|(symbol, _)| *symbol == unit);
    let unit = plainly(unit);
    let mut spellings = others.map_or(&[][..], |(_, others)| others).iter().copied();
    let digits = spellings.find_map(|spelling| typed.strip_suffix(spelling));
    digits.or(typed.strip_suffix(&unit)).unwrap_or(typed).trim()
}

/// Digits such as `1,600`, `1.600` or `1 600`, read as thousands.
fn read_thousands(digits: &str) -> Option<f64> {
    let (thousands, units) = digits.split_once([',', '.', ' '])?;
    let leading = thousands.trim_start_matches(['-', '+']);
    let is_grouped = (1..=3).contains(&leading.len()) && !leading.starts_with('0');
    let has_three_units = units.len() == 3 && units.bytes().all(|byte| byte.is_ascii_digit());
    read_number(&format!("{thousands}{units}")).filter(|_| is_grouped && has_three_units)
}
