//! A plot's points and a student's trials, as CSV.

use super::intent::Surroundings;
use super::notebook::Notebook;
use crate::scenes::interface::{Measurement, Plot};
use crate::text::{Cell, Csv, CsvDialect, Lang, Text, symbol, text};

const PLOT_DECIMALS: usize = 6;

/// What heads a column or an axis: "Wavelength (nm)".
pub fn heading(label: &Text, unit: &str) -> Text {
    let pattern = match unit {
        "" => symbol("{label}"),
        _ => symbol("{label} ({unit})"),
    };
    (pattern.with("unit", unit.into())).with("label", label.clone())
}

/// A row for each point: x, y and the series. A gap has an empty y.
#[inline(never)] // scripts/split/shares.js puts it among the extras.
pub fn of_plot(plot: &Plot, surroundings: &Surroundings) -> String {
    let words = |words: &Text| Cell::Words(words.say(surroundings.lang));
    let mut csv = blank(surroundings);
    csv.row(&[
        words(&heading(&plot.x.label, plot.x.unit)),
        words(&heading(&plot.y.label, plot.y.unit)),
        words(&text("serie", "series")),
    ]);
    for series in &plot.series {
        for point in &series.points {
            let [x, y] = [point.x, point.y].map(|value| Cell::Number(value, PLOT_DECIMALS));
            csv.row(&[x, y, words(&series.label)]);
        }
    }
    csv.finish()
}

#[inline(never)] // scripts/split/shares.js puts it among the extras.
pub fn of_trials(
    notebook: &Notebook,
    columns: &[Measurement],
    surroundings: &Surroundings,
) -> String {
    let mut csv = blank(surroundings);
    let headed = |column: &Measurement| {
        Cell::Words(heading(&column.label, column.unit).say(surroundings.lang))
    };
    csv.row(&Vec::from_iter(columns.iter().map(headed)));
    for row in notebook.rows(columns) {
        let cell = |(value, column): (Option<f64>, &Measurement)| {
            Cell::Number(value.unwrap_or(f64::NAN), column.decimals)
        };
        csv.row(&Vec::from_iter(row.into_iter().zip(columns).map(cell)));
    }
    csv.finish()
}

fn blank(surroundings: &Surroundings) -> Csv {
    Csv::new(match surroundings.lang {
        Lang::Es => CsvDialect::DecimalComma,
        Lang::En => CsvDialect::DecimalPoint,
        Lang::Both => surroundings.dialect,
    })
}
