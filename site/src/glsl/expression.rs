//! Whole-number expressions, as `#if` and an array's length hold them.

/// From the loosest binding to the tightest.
const LEVELS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];
/// Bounds how deep the evaluation goes.
const MOST_TOKENS: usize = 100;

/// `value_of` gives the value of a name.
pub fn evaluate(tokens: &[&str], value_of: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
    let mut reader = Reader {
        rest: Some(tokens).filter(|tokens| tokens.len() <= MOST_TOKENS)?,
        value_of,
    };
    reader.binary(0).filter(|_| reader.rest.is_empty())
}

struct Reader<'a> {
    rest: &'a [&'a str],
    value_of: &'a dyn Fn(&str) -> Option<i64>,
}

impl Reader<'_> {
    fn binary(&mut self, level: usize) -> Option<i64> {
        let Some(signs) = LEVELS.get(level) else {
            return self.unary();
        };
        let mut left = self.binary(level + 1)?;
        while let Some(sign) = self.rest.first().filter(|sign| signs.contains(sign)) {
            self.rest = &self.rest[1..];
            left = apply(sign, left, self.binary(level + 1)?)?;
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<i64> {
        match *self.rest.split_off_first()? {
            "+" => self.unary(),
            "-" => self.unary()?.checked_neg(),
            "!" => Some((self.unary()? == 0).into()),
            "~" => Some(!self.unary()?),
            "(" => {
                let inner = self.binary(0)?;
                (*self.rest.split_off_first()? == ")").then_some(inner)
            }
            word => whole_number(word).or_else(|| (self.value_of)(word)),
        }
    }
}

fn whole_number(word: &str) -> Option<i64> {
    let digits = word.trim_end_matches('u');
    match digits.strip_prefix("0x") {
        Some(hexadecimal) => i64::from_str_radix(hexadecimal, 16).ok(),
        None => digits.parse().ok(),
    }
}

fn apply(sign: &str, left: i64, right: i64) -> Option<i64> {
    match sign {
        "||" => Some((left != 0 || right != 0).into()),
        "&&" => Some((left != 0 && right != 0).into()),
        "|" => Some(left | right),
        "^" => Some(left ^ right),
        "&" => Some(left & right),
        "==" => Some((left == right).into()),
        "!=" => Some((left != right).into()),
        "<" => Some((left < right).into()),
        ">" => Some((left > right).into()),
        "<=" => Some((left <= right).into()),
        ">=" => Some((left >= right).into()),
        "<<" => left.checked_shl(right.try_into().ok()?),
        ">>" => left.checked_shr(right.try_into().ok()?),
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        _ => left.checked_rem(right),
    }
}
