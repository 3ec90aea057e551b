//! Tables for a spreadsheet.

use super::number::fixed;

/// A spreadsheet reads numbers only as its own language writes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CsvDialect {
    /// Commas between cells.
    DecimalPoint,
    /// Semicolons between cells, as in Spanish.
    DecimalComma,
}

pub enum Cell {
    /// A value and its decimals. One that is not finite leaves the cell empty.
    Number(f64, usize),
    Words(String),
}

pub struct Csv {
    dialect: CsvDialect,
    rows: String,
}

impl Csv {
    pub fn new(dialect: CsvDialect) -> Csv {
        Csv {
            dialect,
            rows: String::new(),
        }
    }

    pub fn row(&mut self, cells: &[Cell]) {
        let (decimal_sign, separator) = match self.dialect {
            CsvDialect::DecimalPoint => (".", ","),
            CsvDialect::DecimalComma => (",", ";"),
        };
        let written = cells.iter().map(|cell| match cell {
            Cell::Number(value, _) if !value.is_finite() => String::new(),
            Cell::Number(value, decimals) => fixed(*value, *decimals).replace(".", decimal_sign),
            Cell::Words(words) => quoted(words),
        });
        self.rows += &Vec::from_iter(written).join(separator);
        self.rows += "\r\n";
    }

    /// A file of it needs a byte-order mark in front, or spreadsheets misread its accents.
    pub fn finish(self) -> String {
        self.rows
    }
}

/// An apostrophe keeps a spreadsheet from running words as a formula.
fn quoted(words: &str) -> String {
    let looks_like_formula = words.trim_start().starts_with(['=', '+', '-', '@']);
    let guard = if looks_like_formula { "'" } else { "" };
    format!("\"{guard}{}\"", words.replace("\"", "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_stay_numbers_and_words_stay_words() {
        let mut csv = Csv::new(CsvDialect::DecimalComma);
        let words = Cell::Words("=\"a;b\"".into());
        csv.row(&[Cell::Number(-1.5, 2), Cell::Number(f64::NAN, 2), words]);
        assert_eq!(csv.finish(), "-1,50;;\"'=\"\"a;b\"\"\"\r\n");
    }
}
