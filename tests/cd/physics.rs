//! The lesson's physics against outside tables and the laws that it obeys.

use crate::helpers::*;
use glam::{DVec2, DVec3, dvec2, dvec3};
use luz::optics::grating::{PROFILE_HEIGHT, PROFILE_WIDTH, efficiency, far_field, orders};
use std::{collections::HashMap, f64::consts::TAU};

type Row = HashMap<String, String>;

fn table(name: &str) -> Vec<Row> {
    let mut reader = csv::Reader::from_path(format!("tests/reference/cd/{name}")).unwrap();
    let names = reader.headers().unwrap().clone();
    let row = |record: csv::StringRecord| {
        let pairs = names.iter().zip(&record);
        pairs
            .map(|(name, cell)| (name.into(), cell.into()))
            .collect()
    };
    reader.records().map(Result::unwrap).map(row).collect()
}

fn cell(row: &Row, name: &str) -> f64 {
    row[name].parse().unwrap()
}

fn arrivals(query: &str, point: DVec2) -> Vec<[f64; 2]> {
    records(&probe_disc(query, point), "orders", ["order", "wavelength"])
}

#[test]
fn the_laser_lists_every_order_of_the_grating_table_and_no_evanescent_one() {
    let rows = table("grating.csv");
    assert_eq!(rows.len(), 81);
    for row in rows {
        let laser = scene(&format!(
            "setup=laser&pitch={}&incidence={}&wavelength={}",
            row["pitch_nm"], row["incidence_deg"], row["wavelength_nm"]
        ));
        let listed = records(&laser.readings(), "orders", ["order", "angle"]);
        match listed
            .iter()
            .find(|[order, _]| *order == cell(&row, "order"))
        {
            Some([_, angle]) => assert!(
                (angle - cell(&row, "diffraction_deg")).abs() < 0.01,
                "{row:?}"
            ),
            None => assert_eq!(row["outcome"], "evanescent", "{row:?}"),
        }
    }
}

#[test]
fn two_tracks_differ_by_whole_waves_in_each_direction_of_the_grating_table() {
    let is_drawn =
        |row: &Row| row["outcome"] != "evanescent" && cell(row, "diffraction_deg") >= 0.0;
    let rows = Vec::from_iter(table("grating.csv").into_iter().filter(is_drawn));
    assert!(rows.len() > 20);
    for row in rows {
        let tracks = scene(&format!(
            "setup=tracks&pitch={}&incidence={}&wavelength={}&direction={}",
            row["pitch_nm"], row["incidence_deg"], row["wavelength_nm"], row["diffraction_deg"]
        ));
        let path = number(&tracks.readings(), "pathDifference").unwrap();
        assert!((path - cell(&row, "order")).abs() < 1e-3, "{row:?}");
    }
}

#[test]
fn the_probe_finds_every_row_of_the_streak_table() {
    let rows = table("cd_streak.csv");
    assert_eq!(rows.len(), 41);
    for row in rows {
        let vector =
            |name| DVec3::from(["x", "y", "z"].map(|c| cell(&row, &format!("{name}_{c}"))));
        let rig = one_lamp(cell(&row, "pitch_nm"), vector("eye"), vector("lamp"));
        let found = arrivals(&rig, dvec2(cell(&row, "x_mm"), cell(&row, "y_mm")));
        let matches = |&[order, wavelength]: &[f64; 2]| {
            order == cell(&row, "order") && (wavelength - cell(&row, "wavelength_nm")).abs() < 0.5
        };
        assert!(found.iter().any(matches), "{row:?}: {found:?}");
    }
}

#[test]
fn no_order_arrives_from_across_the_streaks_or_from_off_the_tracks() {
    let rig = one_lamp(1600.0, dvec3(0.0, -40.0, 320.0), dvec3(400.0, 380.0, 700.0));
    let on_streak = dvec2(31.355, 21.468);
    assert_eq!(arrivals(&rig, on_streak).len(), 1);
    for point in [on_streak.perp(), on_streak * 0.6, on_streak * 1.6] {
        assert!(arrivals(&rig, point).is_empty(), "{point}");
    }
}

#[test]
fn on_the_axis_a_cd_sends_one_wavelength_from_a_whole_ring_and_a_blu_ray_none() {
    let axis = DVec3::Z * 240.0;
    for point in circle(42.0) {
        let found = arrivals(&one_lamp(1600.0, axis, axis), point);
        let expected = 1600.0 * 2.0 * 42.0 / f64::hypot(42.0, 240.0);
        assert!(
            found.len() == 1 && (found[0][1] - expected).abs() < 0.01,
            "{found:?}"
        );
        assert!(arrivals(&one_lamp(320.0, axis, axis), point).is_empty());
    }
}

#[test]
fn a_mercury_lamp_sends_only_its_own_lines() {
    let points = (25..58).flat_map(|radius| circle(radius.into()));
    let found = points.flat_map(|point| arrivals("lamps=1&source=mercury&lamp-size=1", point));
    let found = Vec::from_iter(found.map(|[_, wavelength]| wavelength));
    let lines = [404.7, 435.8, 546.1, 577.0, 579.1];
    assert!(found.iter().all(|wavelength| lines.contains(wavelength)));
    assert!(found.contains(&546.1));
}

#[test]
fn the_cone_gives_colour_only_to_an_eye_that_leans_as_the_beam_does() {
    let state = "setup=cone&incidence=10&direction=36&lamp-skew=35";
    let on = scene(&format!("{state}&eye-skew=35")).readings();
    assert!(number(&on, "along").unwrap().abs() < 1e-12);
    // 1600 nm × cos 35° × (sin 36° − sin 10°)
    assert!(said(&on).contains("543") && said(&on).contains("m = +1"));
    assert!(said(&scene(&format!("{state}&eye-skew=30")).readings()).contains("off the cone"));
}

#[test]
fn a_lamp_has_the_area_and_the_variance_of_a_gaussian() {
    let moment = |power| -> f64 {
        let places = (-4000..4000).map(|step| f64::from(step) / 1000.0);
        let profile = |x: f64| PROFILE_HEIGHT * (-(x / PROFILE_WIDTH).powi(4)).exp();
        places.map(|x| x.powi(power) * profile(x) / 1000.0).sum()
    };
    assert!((moment(0) - 1.0).abs() < 1e-3 && (moment(2) - 1.0).abs() < 1e-3);
}

#[test]
fn the_waves_open_on_the_first_order_where_paths_differ_by_one_wavelength() {
    let readings = scene("setup=waves&pitch=1600&wavelength=550").readings();
    for (key, expected) in [("direction", 20.1055), ("pathDifference", 1.0)] {
        assert!((number(&readings, key).unwrap() - expected).abs() < 1e-4);
    }
}

#[test]
fn the_far_field_is_the_sum_of_its_wavelets() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..200 {
        let (slits, pitch) = (random.u32(1..=32), 300.0 + 4700.0 * random.f64());
        let (wavelength, angle) = (380.0 + 400.0 * random.f64(), 3.0 * random.f64() - 1.5);
        let mut sum = DVec2::ZERO;
        for index in 0..slits * 200 {
            let x = pitch * (f64::from(index / 200) + f64::from(index % 200) / 800.0);
            sum += DVec2::from_angle(TAU * x * angle.sin() / wavelength);
        }
        let expected = (sum / f64::from(slits * 200)).length_squared();
        let found = far_field(slits.into(), pitch, wavelength, angle);
        assert!((found - expected).abs() < 1e-4, "{found} {expected}");
    }
}

#[test]
fn orders_reverse_and_carry_no_more_light_than_arrives() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..500 {
        let (pitch, wavelength) = (300.0 + 4700.0 * random.f64(), 380.0 + 400.0 * random.f64());
        let incidence = 2.9 * random.f64() - 1.45;
        let mut power = 0.0;
        for (order, angle) in orders(pitch, wavelength, incidence) {
            let back = orders(pitch, wavelength, -angle);
            assert!(
                back.iter()
                    .any(|it| it.0 == order && (it.1 + incidence).abs() < 1e-9)
            );
            power += efficiency(order, wavelength, incidence.cos(), angle.cos());
        }
        assert!((0.4..=1.0).contains(&power), "{power}");
    }
}
