//! What the reader is told on pointing, and what the picture is labelled with.

use crate::helpers::*;
use glam::{DVec2, dvec2, vec2};
use luz::scenes::interface::Mark;

#[test]
fn orders_come_brightest_first_and_the_label_names_the_one_that_is_seen() {
    let (state, mut overlaps) = ("source=mercury", 0);
    let disc = scene(state);
    for point in (26..58).flat_map(|radius| circle(radius.into())) {
        let at = on_disc(state, point);
        let orders = records(
            &disc.probe(at).unwrap(),
            "orders",
            ["wavelength", "strength"],
        );
        assert!(orders.is_sorted_by(|a, b| a[1] >= b[1]), "{orders:?}");
        assert!(
            orders
                .iter()
                .all(|[_, strength]| (0.0..1.0).contains(strength))
        );
        if orders
            .first()
            .is_some_and(|first| first[0] == 546.1 && first[1] > 0.2)
        {
            assert!(
                labels(&*disc, Some(at))
                    .last()
                    .unwrap()
                    .starts_with("546 nm (m = ")
            );
            overlaps += usize::from(orders.iter().any(|order| order[0] == 435.8));
        }
    }
    assert!(overlaps > 0, "no green point also lists the violet line");
}

#[test]
fn an_order_that_cannot_be_seen_says_so_and_why() {
    let (state, point) = ("tilt=45", dvec2(-2.0, 45.0));
    let verdict = said(&probe_disc(state, point));
    assert!(
        verdict.contains("too faint to see") && verdict.contains("m = "),
        "{verdict}"
    );
    let label = labels(&*scene(state), Some(on_disc(state, point)))
        .pop()
        .unwrap();
    assert!(
        label.ends_with("too faint") && !label.contains("nm"),
        "{label}"
    );
}

#[test]
fn the_lamps_own_reflection_is_order_zero() {
    // The lamp stands where a mirror at (40, 0) would show it to an eye on the axis.
    let rig = one_lamp(
        1600.0,
        glam::dvec3(0.0, 0.0, 300.0),
        glam::dvec3(80.0, 0.0, 300.0),
    );
    assert!(said(&probe_disc(&rig, DVec2::X * 40.0)).contains("m = 0"));
}

#[test]
fn every_place_near_a_spot_reads_that_spot_and_gives_back_the_pitch() {
    for (pitch, incidence) in [(1600.0, 0.0), (740.0, 0.0), (1600.0, 20.0)] {
        let laser = scene(&format!("setup=laser&pitch={pitch}&incidence={incidence}"));
        for order in [-1.0, 1.0] {
            let sine: f64 = f64::to_radians(incidence).sin() + order * 532.0 / pitch;
            let x = 100.0 * sine.asin().tan();
            for (along, above) in [(-15.0, 0.0), (-2.9, 0.05), (1.0, -0.05), (15.0, 0.0)] {
                let near = on_ruler(x + along) + vec2(0.0, above);
                let readings = laser.probe(near).unwrap();
                assert!((number(&readings, "x").unwrap() - x).abs() < 1e-6);
                assert!((number(&readings, "pitch").unwrap() - pitch).abs() < 1e-6);
                assert!(laser.snap(near).distance(on_ruler(x)) < 1e-5);
            }
        }
    }
}

#[test]
fn white_light_on_the_ruler_is_named_by_its_order_and_wavelength() {
    let readings = scene("setup=laser&source=white")
        .probe(on_ruler(44.46))
        .unwrap();
    assert!(
        said(&readings).contains("m = +1 · 650"),
        "{}",
        said(&readings)
    );
}

#[test]
fn a_finger_that_slides_along_the_ruler_does_not_tilt_the_laser() {
    let laser = scene("setup=laser");
    for x in (-200..=200).step_by(10) {
        assert!(laser.drag(on_ruler(x.into()), on_ruler(35.0)).is_empty());
    }
    assert!(
        !laser
            .drag(handle(&*laser).unwrap(), on_ruler(35.0))
            .is_empty()
    );
}

#[test]
fn the_whole_ruler_is_numbered() {
    let labels = labels(&*scene("setup=laser"), None);
    for number in ["−200", "−150", "−50", "0", "100", "200"] {
        assert!(labels.iter().any(|label| label == number), "{number}");
    }
}

#[test]
fn the_picture_names_the_format() {
    for setup in ["setup=disc", "setup=laser", "setup=pits", "model=original"] {
        for (pitch, title) in [
            ("1600", "CD · 1600 nm"),
            ("dvd", "DVD · 740 nm"),
            ("320", "Blu-ray · 320 nm"),
            ("999", "d = 999 nm"),
        ] {
            let labels = labels(&*scene(&format!("{setup}&pitch={pitch}")), None);
            assert!(
                labels.iter().any(|label| label == title),
                "{setup}: {labels:?}"
            );
        }
    }
}

#[test]
fn the_scale_bar_is_as_long_as_it_says() {
    for (zoom, words, millimetres) in [(0, "20 mm", 20.0), (2, "200 µm", 0.2), (4, "2 µm", 0.002)]
    {
        let pits = scene(&format!("setup=pits&zoom={zoom}"));
        assert!(labels(&*pits, None).iter().any(|label| label == words));
        let bar = pits.marks(None).into_iter().find_map(|mark| match mark {
            Mark::Line(points, _) => Some(points[2].x - points[1].x),
            _ => None,
        });
        let picture_width = 132.0 * ASPECT / 10f32.powi(zoom);
        assert!((bar.unwrap() * picture_width / millimetres - 1.0).abs() < 1e-4);
    }
}
