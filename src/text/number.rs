//! Numbers as readers see and type them.

use super::digits;
use super::phrase::Text;

pub fn rounded(value: f64, decimals: usize) -> f64 {
    let scale = 10f64.powi(decimals as i32);
    // Adding zero turns −0 into 0.
    (value * scale).round() / scale + 0.0
}

/// `value` with that many decimals and a point, for files and markup.
pub fn fixed(value: f64, decimals: usize) -> String {
    digits::with_decimals(rounded(value, decimals), decimals)
}

/// `value` for readers: it has a true minus sign, and a decimal comma in Spanish.
pub fn number(value: f64, decimals: usize) -> Text {
    let english = fixed(value, decimals).replace("-", "−");
    Text::new(english.replace(".", ","), english)
}

/// A number and its unit, spaced as the SI asks: `60°`, `550 nm`.
pub fn quantity(value: f64, decimals: usize, unit: &str) -> Text {
    let space = if matches!(unit, "" | "°") {
        ""
    } else {
        "\u{a0}"
    };
    Text::join(&[number(value, decimals), unit.into()], space)
}

/// The fewest decimals, up to six, that write `value` in full.
pub fn decimals_of(value: f64) -> usize {
    let is_enough = |&decimals: &usize| (rounded(value, decimals) - value).abs() < 1e-9;
    (0..6).find(is_enough).unwrap_or(6)
}

/// A finite number, written with a decimal point or a decimal comma.
pub fn read_number(typed: &str) -> Option<f64> {
    let plain = typed.trim().replace(",", ".").replace("−", "-");
    let is_numeric = |letter: char| letter.is_ascii_digit() || ".-+eE".contains(letter);
    if plain.is_empty() || !plain.chars().all(is_numeric) {
        return None;
    }
    Some(digits::parse(&plain)).filter(|number| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_decimal_sign_and_zero_has_no_sign() {
        assert_eq!(quantity(-1.5, 1, "°"), Text::new("−1,5°", "−1.5°"));
        assert_eq!(quantity(550.0, 0, "nm").en(), "550\u{a0}nm");
        assert_eq!(fixed(-0.001, 2), "0.00");
    }
}
