//! Seeded property tests: the tracer keeps the laws of optics.

use fastrand::Rng;
use glam::DVec2;
use luz::optics::body::{Body, Ray};
use luz::optics::prism;
use luz::optics::trace::{RaySegment, trace};
use std::f64::consts::{FRAC_PI_2, TAU};

const FAINTEST: f64 = 0.001;
const CORNERS: [DVec2; 3] = [
    DVec2::new(-0.5, 0.0),
    DVec2::new(0.0, 1.0),
    DVec2::new(0.5, 0.0),
];
const BODIES: [Body; 2] = [Body::Prism(CORNERS), Body::Drop(0.8)];

fn ray_to(point: DVec2, angle: f64) -> Ray {
    let direction = DVec2::from_angle(angle);
    Ray {
        origin: point - 3.0 * direction,
        direction,
    }
}

fn random_traces() -> impl Iterator<Item = (Body, f64, Vec<RaySegment>)> {
    let mut random = Rng::with_seed(1);
    (0..2000).map(move |case| {
        let (body, index) = (BODIES[case % 2], 1.3 + 1.2 * random.f64());
        let aim = DVec2::new(0.4 * random.f64() - 0.2, 0.6 * random.f64());
        (
            body,
            index,
            trace(&[body], index, ray_to(aim, TAU * random.f64()), FAINTEST),
        )
    })
}

#[track_caller]
fn assert_sound(segments: &[RaySegment]) {
    for segment in segments {
        assert!(
            segment.ray.origin.is_finite() && segment.ray.direction.is_normalized(),
            "{segment:?}"
        );
        assert!(
            segment.powers.min_element() >= 0.0 && segment.powers.max_element() <= 1.0,
            "{segment:?}"
        );
    }
}

/// The shares of s and p power that cross a surface. The tracer takes them as what is not
/// reflected; these come from the transmitted amplitudes, by the angles of the traced rays.
fn transmittances([n1, n2]: [f64; 2], [cos1, cos2]: [f64; 2]) -> DVec2 {
    let amplitudes = 2.0 * n1 * cos1 / DVec2::new(n1 * cos1 + n2 * cos2, n2 * cos1 + n1 * cos2);
    amplitudes * amplitudes * n2 * cos2 / (n1 * cos1)
}

#[test]
fn every_surface_obeys_snell_and_keeps_the_energy_of_each_polarisation() {
    let (mut split, mut mirrored) = (0, 0);
    for (_, index, segments) in random_traces() {
        assert_sound(&segments);
        let index_of = |segment: &RaySegment| segment.inside.map_or(1.0, |_| index);
        let is_reflection = |s: &&RaySegment| s.reflections > segments[s.parent].reflections;
        for reflected in segments.iter().filter(is_reflection) {
            let (before, normal) = (&segments[reflected.parent], reflected.start_normal);
            let invariant = |s: &RaySegment| index_of(s) * normal.perp_dot(s.ray.direction);
            let is_twin =
                |s: &&RaySegment| s.parent == reflected.parent && s.inside != before.inside;
            let passed = match segments.iter().find(is_twin) {
                Some(after) => {
                    split += 1;
                    assert!((invariant(after) - invariant(before)).abs() < 1e-9);
                    let cosines = [before, after].map(|s| normal.dot(s.ray.direction).abs());
                    let passed =
                        before.powers * transmittances([before, after].map(index_of), cosines);
                    assert!(after.powers.abs_diff_eq(passed, 1e-7), "{after:?}");
                    passed
                }
                None => {
                    mirrored += 1;
                    assert!(invariant(before).abs() >= 1.0, "{before:?}");
                    DVec2::ZERO
                }
            };
            assert!((reflected.powers + passed).abs_diff_eq(before.powers, 1e-7));
        }
    }
    assert!(split > 1000 && mirrored > 1000);
}

#[test]
fn paths_reverse_and_carry_the_same_power() {
    for (body, index, segments) in random_traces() {
        let is_bright_exit =
            |segment: &&RaySegment| segment.end.is_none() && segment.power() > 0.01;
        for out in segments.iter().filter(is_bright_exit) {
            let back = Ray {
                origin: out.ray.at(1.0),
                direction: -out.ray.direction,
            };
            let is_reverse = |segment: &RaySegment| {
                segment
                    .ray
                    .direction
                    .abs_diff_eq(-segments[0].ray.direction, 1e-7)
                    && segment.ray.origin.abs_diff_eq(segments[1].ray.origin, 1e-7)
                    && segment.powers.abs_diff_eq(out.powers, 1e-7)
            };
            assert!(
                trace(&[body], index, back, FAINTEST).iter().any(is_reverse),
                "{out:?}"
            );
        }
    }
}

#[test]
fn vertex_grazing_and_critical_hits_stay_finite() {
    let mut random = Rng::with_seed(2);
    for _ in 0..500 {
        let index = 1.3 + 1.2 * random.f64();
        let nudge = *random.choice(&[0.0, 1e-16, -1e-16, 1e-9, -1e-9]).unwrap();
        let face = CORNERS[1] - CORNERS[0];
        let (middle, along) = (CORNERS[0] + face / 2.0, face.y.atan2(face.x));
        let cut_off = prism::cut_off(index, 2.0 * 0.5f64.atan()).unwrap_or(0.0);
        let corner = CORNERS[random.usize(..3)];
        for ray in [
            ray_to(corner, TAU * random.f64()),
            ray_to(middle, along + nudge),
            ray_to(middle, along - FRAC_PI_2 + cut_off + nudge),
            ray_to(CORNERS[1], FRAC_PI_2 + nudge),
            ray_to(DVec2::new(0.0, nudge), 0.0),
            ray_to(DVec2::new(0.0, 0.8 + nudge), 0.0),
        ] {
            BODIES
                .iter()
                .for_each(|&body| assert_sound(&trace(&[body], index, ray, FAINTEST)));
        }
    }
}
