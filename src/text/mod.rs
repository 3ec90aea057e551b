//! Words and numbers in Spanish and English.

mod csv;
mod digits;
mod number;
mod phrase;

pub use csv::{Cell, Csv, CsvDialect};
pub use digits::shortest;
pub use number::{decimals_of, fixed, number, quantity, read_number, rounded};
pub use phrase::{Lang, Text, symbol, text};
