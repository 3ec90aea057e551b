//! The prism lesson against outside values, set by a link and read from the scene that is drawn.

mod support;

use glam::DVec3;
use luz::optics::source::{Source, total};
use luz::optics::{colour, rainbow};
use luz::scenes::interface::{Datum, Scene};
use luz::scenes::prism::physical::{Experiment, sky};
use std::collections::HashMap;

struct Row(HashMap<String, String>);

impl Row {
    fn number(&self, column: &str) -> f64 {
        self.0[column].parse().unwrap()
    }

    #[track_caller]
    fn check(&self, column: &str, found: f64, tolerance: f64) {
        let error = (found - self.number(column)).abs();
        assert!(error <= tolerance, "{column} is {found} in {:?}", self.0);
    }

    /// A link that takes each parameter from a column.
    fn query(&self, columns: &[(&str, &str)]) -> String {
        let pair = |&(name, column): &(&str, &str)| format!("{name}={}", self.0[column]);
        Vec::from_iter(columns.iter().map(pair)).join("&")
    }

    fn rgb(&self) -> DVec3 {
        DVec3::from(["r_linear", "g_linear", "b_linear"].map(|column| self.number(column)))
    }
}

const LIGHT: (&str, &str) = ("wavelength", "wavelength_nm");
const MATERIAL: (&str, &str) = ("material", "material");

fn rows(name: &str, count: usize) -> Vec<Row> {
    let mut reader = csv::Reader::from_path(format!("tests/reference/prism/{name}.csv")).unwrap();
    let rows: Vec<Row> = reader.deserialize().map(|row| Row(row.unwrap())).collect();
    assert_eq!(rows.len(), count);
    rows
}

fn scene(query: &str) -> Experiment {
    Experiment::new(&support::settings("prism", query).values(), 16.0 / 9.0)
}

fn reading(scene: &Experiment, key: &str) -> Option<f64> {
    let found = scene.readings().into_iter().find(|row| row.key == key);
    match found.unwrap().value.unwrap() {
        Datum::Number(number) => Some(number),
        _ => None,
    }
}

#[track_caller]
fn assert_reads(query: &str, key: &str, wanted: f64, tolerance: f64) {
    let found = reading(&scene(query), key).unwrap();
    assert!(
        (found - wanted).abs() <= tolerance,
        "{query}: {key} is {found}"
    );
}

#[test]
fn rays_match_an_outside_tracer() {
    for row in rows("prism_rays", 137) {
        let columns = [
            MATERIAL,
            LIGHT,
            ("apex", "apex_deg"),
            ("incidence", "incidence_deg"),
        ];
        let scene = scene(&row.query(&columns));
        row.check("n", reading(&scene, "index").unwrap(), 1e-8);
        row.check(
            "T_unpolarised",
            reading(&scene, "transmittance").unwrap(),
            1e-4,
        );
        let deviation = reading(&scene, "deviation");
        assert_eq!(
            deviation.is_none(),
            row.0["outcome"] == "TIR",
            "{:?}",
            row.0
        );
        if let Some(deviation) = deviation {
            row.check("deviation_deg", deviation, 0.01);
            row.check("T_s", scene.path[2].powers.x, 1e-4);
            row.check("T_p", scene.path[2].powers.y, 1e-4);
        }
    }
}

#[test]
fn indices_match_the_catalogues() {
    for row in rows("indices", 56) {
        let index = reading(&scene(&row.query(&[MATERIAL, LIGHT])), "index").unwrap();
        row.check("n", index, 1e-7);
        if ["N-BK7", "F2", "N-SF11"].contains(&&*row.0["material"]) {
            row.check("n_reference", index, 1e-5);
        }
    }
}

#[test]
fn the_bows_are_where_descartes_put_them() {
    for row in rows("rainbow", 7) {
        let query = row.query(&[LIGHT, ("incidence", "primary_incidence_deg")]);
        let scene = scene(&format!("setup=raindrop&material=diamond&{query}"));
        let read = |key| reading(&scene, key).unwrap();
        row.check("n", read("index"), 1e-7);
        row.check("primary_deg", read("primary"), 0.01);
        row.check("primary_deg", read("return"), 0.01);
        row.check("secondary_deg", read("secondary"), 0.01);
        let secondary = rainbow::bow_incidence(read("index"), 2).to_degrees();
        row.check("secondary_incidence_deg", secondary, 0.01);
    }
}

#[test]
fn the_sky_is_brightest_at_the_bows_and_dark_between_them() {
    let step = sky::WIDEST_ANGLE.to_degrees() / sky::TABLE_SIZE as f64;
    for row in rows("rainbow", 7) {
        let table = sky::bow_table(Source::Laser(row.number("wavelength_nm")));
        let light = |bin: &usize| colour::peak(table[*bin]);
        let bins = |from: f64, to: f64| (from / step) as usize..(to / step) as usize;
        for (column, span) in [
            ("primary_deg", bins(5.0, 46.0)),
            ("secondary_deg", bins(46.0, 90.0)),
        ] {
            let brightest = span.max_by(|a, b| light(a).total_cmp(&light(b))).unwrap();
            // Within the sun's own radius.
            row.check(column, (brightest as f64 + 0.5) * step, 0.27);
        }
        let between = bins(
            row.number("primary_deg") + 0.5,
            row.number("secondary_deg") - 0.5,
        );
        assert!(between.into_iter().all(|bin| light(&bin) == 0.0));
    }
}

#[test]
fn colours_match_the_cie_tables() {
    for row in rows("colour", 81) {
        let rgb = colour::rgb(row.number("wavelength_nm"));
        // The table is kept to four figures, and the matrix to four decimals.
        assert!(
            rgb.abs_diff_eq(row.rgb(), 2e-3 * rgb.abs().max_element()),
            "{:?}",
            row.0
        );
    }
}

/// The bands are scaled to sum to white, which would hide any fault in them. So each one is held
/// against its own stretch of the CIE's daylight, which nothing scales.
#[test]
fn each_band_of_white_carries_its_stretch_of_daylight() {
    let table = rows("colour", 81);
    let daylight = Vec::from_iter(table.iter().map(|row| row.rgb() * row.number("d65")));
    let luminance: f64 = daylight.iter().map(|&rgb| colour::luminance(rgb)).sum();
    // By the trapezium rule, over rows 5 nm apart of which the fifth is at 400 nm.
    let steps = Vec::from_iter(
        daylight[4..=64]
            .windows(2)
            .map(|two| (two[0] + two[1]) / 2.0),
    );
    for bands in [1, 2, 3, 5, 12, 30, 60] {
        let lines = Source::White.lines(bands);
        for (line, stretch) in lines.iter().zip(steps.chunks(60 / bands)) {
            let wanted = stretch.iter().sum::<DVec3>() / luminance;
            let tolerance = 0.02 * wanted.abs().max_element();
            assert!(
                line.rgb.abs_diff_eq(wanted, tolerance),
                "{line:?}, not {wanted}"
            );
        }
        assert_eq!(lines.len(), bands);
        assert!(total(&lines).abs_diff_eq(DVec3::ONE, 1e-12));
    }
}

#[test]
fn the_button_finds_the_published_minimum_deviation() {
    for (name, incidence, deviation, fan) in [
        ("BK7", 49.40, 38.80, 39.89 - 38.32),
        ("F2", 54.27, 48.55, 51.44 - 47.48),
        ("N-SF11", 63.58, 67.17, 75.31 - 64.76),
    ] {
        let pin = &scene(&format!("material={name}")).actions()[0].pins[0];
        let pressed = format!(
            "material={name}&incidence={}",
            pin.value.as_number().unwrap()
        );
        for (key, wanted) in [
            ("incidence", incidence),
            ("emergence", incidence),
            ("deviation", deviation),
            ("fan", fan),
        ] {
            assert_reads(&pressed, key, wanted, 0.01);
        }
    }
}

#[test]
fn diamond_passes_nothing_above_an_apex_of_48_9_degrees() {
    let at = |apex| {
        scene(&format!(
            "material=diamond&apex={apex}&incidence=89&wavelength=587.6"
        ))
    };
    assert!(reading(&at(48.8), "deviation").is_some());
    assert!(reading(&at(48.9), "deviation").is_none());
    assert!(at(48.9).actions().is_empty());
}

#[test]
fn the_read_out_follows_a_line_of_the_lamp() {
    assert_reads("source=sodium", "deviation", 66.31, 0.005);
    assert!(reading(&scene("source=sodium&incidence=51.8"), "transmittance").unwrap() > 0.1);
    for (lamp, line) in [
        ("source=sodium", 589.3),
        ("source=sodium&wavelength=500", 589.0),
        ("source=hydrogen", 656.3),
        ("source=mercury&t=3", 546.1),
        ("source=mercury&wavelength=450", 435.8),
        ("source=hydrogen&wavelength=550&setup=crucial", 486.1),
    ] {
        let laser = reading(
            &scene(&format!("source=laser&wavelength={line}")),
            "deviation",
        );
        assert_reads(lamp, "deviation", laser.unwrap(), 1e-9);
    }
}

#[test]
fn the_numbers_in_the_lesson_hold() {
    let passes = |query: &str| reading(&scene(query), "deviation").is_some();
    assert!(passes("wavelength=400&incidence=57.55") && !passes("wavelength=400&incidence=57.45"));
    assert!(passes("wavelength=700&incidence=50.15") && !passes("wavelength=700&incidence=50"));
    assert!(!passes("wavelength=400&incidence=54") && !passes("wavelength=700&incidence=45"));
    assert!(scene("incidence=88").path[1].power() < 0.2);
    assert!((scene("incidence=0").path[1].power() - 0.92).abs() < 0.005);
    assert_reads("source=sodium", "fan", 0.01, 0.005);
    assert_reads("", "critical", 33.9, 0.05);
    assert_reads("material=diamond", "critical", 24.4, 0.05);
    assert_reads("wavelength=400", "index", 1.845, 0.0005);
    assert_reads("wavelength=700", "index", 1.772, 0.0005);
}
