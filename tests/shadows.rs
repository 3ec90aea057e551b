//! The shadow lesson's geometry, against paper and against a ray test that shares no code with it.

mod support;

use glam::{DVec3, Vec2, Vec3, vec2};
use luz::lesson::Pin;
use luz::scenes::shadows::car;
use luz::scenes::shadows::casters::Occlusion;
use luz::scenes::shadows::lookup::Lookup;
use luz::scenes::shadows::mesh::{self, FLOATS_PER_CORNER};
use luz::scenes::shadows::moment::{Method, Moment};
use luz::scenes::shadows::params::*;
use luz::scenes::shadows::park::{PARK, POST_FOOT};
use luz::scenes::shadows::ray_tables::{self, MOST_FACES, MOST_SOLIDS, RAY_CELLS};
use luz::scenes::shadows::solid::Ray;

const POST_HEIGHT: f32 = 3.0;
const POST_RADIUS: f32 = 0.1;

fn scene_at(time: f64, pins: &[Pin]) -> Moment {
    let mut settings = support::settings("shadows", "");
    settings.seek(time);
    pins.iter().cloned().for_each(|pin| settings.pin(pin));
    Moment::new(&settings.values(), 16.0 / 9.0, Method::Physical)
}

fn under_sun(elevation: f64, azimuth: f64, more: &[Pin]) -> Moment {
    let sun = [SUN_ELEVATION.pin(elevation), SUN_AZIMUTH.pin(azimuth)];
    scene_at(41.0, &[&sun, more].concat())
}

fn random_scene(random: &mut fastrand::Rng, more: &[Pin]) -> Moment {
    under_sun(5.0 + 85.0 * random.f64(), 360.0 * random.f64(), more)
}

fn random_surface<'a>(scene: &'a Moment, random: &mut fastrand::Rng) -> Option<Lookup<'a>> {
    Lookup::along(scene, &scene.camera.ray(vec2(random.f32(), random.f32())))
}

/// Where `share` first passes `level` as `x` goes from `from` to `to`.
fn crossing(from: f32, to: f32, level: f32, share: impl Fn(f32) -> f32) -> f32 {
    let (mut dark, mut lit) = (from, to);
    assert!(
        share(dark) <= level && share(lit) > level,
        "no edge between {from} and {to}"
    );
    for _ in 0..14 {
        let middle = (dark + lit) / 2.0;
        *(if share(middle) > level {
            &mut lit
        } else {
            &mut dark
        }) = middle;
    }
    lit
}

/// The triangles that the GPU is given.
fn triangles(scene: &Moment) -> Vec<[DVec3; 3]> {
    let meshes = [
        mesh::of_solids(scene.solids().into_iter().enumerate().skip(1)),
        mesh::of_ground(&PARK.ground),
        mesh::of_cliff(&PARK.island),
    ];
    let mut triangles = Vec::new();
    for mesh in meshes {
        let corner = |index: u16| {
            Vec3::from_slice(&mesh.records[FLOATS_PER_CORNER * usize::from(index)..]).as_dvec3()
        };
        triangles.extend(
            mesh.indices
                .chunks(3)
                .map(|of| [0, 1, 2].map(|at| corner(of[at]))),
        );
    }
    triangles
}

/// The nearest front face along a ray, by Cramer's rule on each triangle.
fn nearest_triangle(triangles: &[[DVec3; 3]], ray: &Ray) -> Option<f64> {
    let (origin, back) = (ray.origin.as_dvec3(), -ray.direction.as_dvec3());
    let distances = triangles.iter().filter_map(|&[a, b, c]| {
        let (ab, ac, way) = (b - a, c - a, origin - a);
        let volume = ab.cross(ac).dot(back);
        let [u, v, t] = [
            way.cross(ac).dot(back),
            ab.cross(way).dot(back),
            ab.cross(ac).dot(way),
        ]
        .map(|part| part / volume);
        (volume > 0.0 && u >= 0.0 && v >= 0.0 && u + v <= 1.0 && t > 0.0).then_some(t)
    });
    distances.reduce(f64::min)
}

#[test]
fn the_posts_shadow_is_its_height_over_the_tangent_of_the_elevation() {
    for (elevation, azimuth) in [(20.0, 210.0), (30.0, 215.0), (45.0, 200.0), (70.0, 90.0)] {
        let scene = under_sun(elevation, azimuth, &[]);
        let away = -scene.sun.axes.z_axis.with_y(0.0).normalize();
        let at = |metres: f32| Lookup::on_ground(&scene, POST_FOOT + away * (POST_RADIUS + metres));
        let expected = POST_HEIGHT / (elevation as f32).to_radians().tan();
        let (from, to) = (expected - 0.3, expected + 0.3);
        let by_rays = crossing(from, to, 0.5, |metres| at(metres).traced());
        let by_map = crossing(from, to, 0.5, |metres| at(metres).lit());
        assert!(
            (by_rays - expected).abs() < 0.03,
            "{elevation}°: rays {by_rays}, not {expected}"
        );
        assert!(
            (by_map - expected).abs() < 0.06,
            "{elevation}°: map {by_map}, not {expected}"
        );
    }
}

#[test]
fn a_penumbra_is_as_wide_as_the_distance_times_the_suns_angle() {
    // A straight edge hides 10% and 90% of a disc at 0.687 of its radius to either side.
    const MIDDLE_80_PERCENT: f32 = 0.687;
    for (degrees, distance) in [(2.0, 3.0), (3.0, 2.0), (3.0, 3.5), (5.0, 2.0)] {
        let scene = under_sun(30.0, 215.0, &[SUN_SIZE.pin(degrees), MAP_SIZE.pin(4096)]);
        let axes = scene.sun.axes;
        let behind = POST_FOOT - axes.z_axis.with_y(0.0) * distance;
        let at = |aside: f32| Lookup::on_ground(&scene, behind + axes.x_axis * aside);
        let expected = distance * (degrees as f32).to_radians();
        let shares: [&dyn Fn(f32) -> f32; 2] = [&|x| at(x).traced(), &|x| at(x).lit()];
        for (share, tolerance) in shares.into_iter().zip([0.1, 0.2]) {
            let width = (crossing(0.0, 0.4, 0.9, share) - crossing(0.0, 0.4, 0.1, share))
                / MIDDLE_80_PERCENT;
            assert!(
                (width / expected - 1.0).abs() < tolerance,
                "{degrees}° at {distance} m: {width}, not {expected}"
            );
        }
    }
}

#[test]
fn rays_meet_the_triangles_that_are_drawn() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut shaded, mut sunlit) = (0, 0);
    for _ in 0..6 {
        let scene = random_scene(&mut random, &[SUN_SIZE.pin(0.0)]);
        let triangles = triangles(&scene);
        for _ in 0..120 {
            let sight = scene.camera.ray(vec2(random.f32(), random.f32()));
            let (found, expected) = (
                Lookup::along(&scene, &sight),
                nearest_triangle(&triangles, &sight),
            );
            assert_eq!(found.is_some(), expected.is_some());
            let (Some(found), Some(expected)) = (found, expected) else {
                continue;
            };
            assert!(found.point.distance(sight.at(expected as f32)) < 0.002);

            // Coming from the sun, the light either reaches this point or stops short of it.
            let to_sun = scene.sun.axes.z_axis;
            let beam = Ray {
                origin: found.point + 40.0 * to_sun,
                direction: -to_sun,
            };
            let is_lit = nearest_triangle(&triangles, &beam).is_none_or(|way| way > 39.99);
            assert_eq!(found.traced(), f32::from(is_lit), "at {}", found.point);
            *(if is_lit { &mut sunlit } else { &mut shaded }) += 1;
        }
    }
    assert!(shaded > 40 && sunlit > 40);
}

#[test]
fn the_suns_box_holds_the_whole_park_and_the_tables_hold_every_solid() {
    let mut random = fastrand::Rng::with_seed(2);
    for elevation in [1.0, 10.0, 25.0, 45.0, 70.0, 90.0].repeat(8) {
        let pins = [
            SUN_ELEVATION.pin(elevation),
            SUN_AZIMUTH.pin(360.0 * random.f64()),
        ];
        let scene = scene_at(42.0 * random.f64(), &pins);
        assert!(scene.solids().len() < MOST_SOLIDS as usize);
        for solid in scene.solids() {
            assert!(solid.faces.len() < MOST_FACES as usize);
            for &corner in &solid.corners {
                let coord = scene.sun.shadow_coord(corner);
                assert!(
                    coord.min_element() > 0.0 && coord.max_element() < 1.0,
                    "{corner} at {elevation}°"
                );
            }
        }
    }
}

#[test]
fn the_grid_lists_every_solid_that_a_ray_to_the_sun_can_hit() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..10 {
        let scene = random_scene(&mut random, &[SUN_SIZE.pin(10.0)]);
        let (table, solids) = (
            ray_tables::candidates(&scene.solids(), &scene.sun),
            scene.solids(),
        );
        for _ in 0..150 {
            let Some(found) = random_surface(&scene, &mut random) else {
                continue;
            };
            let cell =
                (scene.sun.shadow_coord(found.point).truncate() * RAY_CELLS as f32).as_uvec2();
            let row = table
                .chunks(MOST_SOLIDS as usize)
                .nth((cell.y * RAY_CELLS + cell.x) as usize);
            let rim = Vec2::from_angle(6.3 * random.f32()) * scene.sun.radius;
            let ray = Ray {
                origin: found.point,
                direction: (scene.sun.axes * rim.extend(1.0)).normalize(),
            };
            for (index, solid) in solids.iter().enumerate() {
                assert!(solid.hit(&ray).is_none() || row.unwrap().contains(&(index as f32)));
            }
        }
    }
}

#[test]
fn the_lawn_needs_the_bias_that_the_lesson_says() {
    // Half a texel times tan θ: 8.0 cm of the 32 m with the sun at 30°, and 16.5 cm at 10°.
    for (elevation, needed) in [(30.0, 0.0802 / 32.0), (10.0, 0.1647 / 32.0)] {
        let has_acne = |bias: Option<f64>| {
            let scene = under_sun(
                elevation,
                110.0,
                &[FILTER.pin(Filter::Hard), MAP_SIZE.pin(256), BIAS.pin(bias)],
            );
            let lawn = |step: u8| Vec3::Z * (13.0 + 0.004 * f32::from(step));
            (0..100).any(|step| Lookup::on_ground(&scene, lawn(step)).lit() == 0.0)
        };
        assert!(has_acne(Some(0.95 * needed)) && !has_acne(Some(1.02 * needed)) && !has_acne(None));
    }
}

#[test]
fn the_wheels_roll_without_slipping() {
    for time in [0.0, 5.0, 17.0, 40.0] {
        let [before, after] = [time, time + 0.02].map(car::solids);
        let tyre = before
            .iter()
            .position(|solid| solid.faces.len() == 14)
            .unwrap();
        let corners = before[tyre].corners.iter().zip(&after[tyre].corners);
        let (lowest, moved) = corners.min_by(|a, b| a.0.y.total_cmp(&b.0.y)).unwrap();
        let forwards = car::pose(time + 0.02).translation - car::pose(time).translation;
        let slip = (*moved - *lowest).dot(forwards.normalize().into()) / forwards.length();
        assert!(slip.abs() < 0.15, "slip of {slip} at {time} s");
    }
}

#[test]
fn the_caster_grid_settles_a_point_only_as_the_rays_would() {
    let mut random = fastrand::Rng::with_seed(5);
    let (mut clear, mut dark) = (0, 0);
    for sun_size in [0.0, 0.53, 3.0, 10.0].repeat(3) {
        let scene = random_scene(&mut random, &[SUN_SIZE.pin(sun_size)]);
        for _ in 0..150 {
            let place = Vec2::from_angle(6.3 * random.f32()) * 14.0 * random.f32().sqrt();
            let point = Vec3::new(place.x, 0.0, place.y);
            let found = Lookup::on_ground(&scene, point);
            let (count, share) = match scene.casters().occlusion(found.shadow_coord, found.bias, 0)
            {
                Occlusion::Clear => (&mut clear, 1.0),
                Occlusion::Umbra => (&mut dark, 0.0),
                Occlusion::Within(_) => continue,
            };
            *count += 1;
            assert_eq!(found.traced(), share, "at {point} under a {sun_size}° sun");
        }
    }
    assert!(clear > 500 && dark > 30, "{clear} clear, {dark} dark");
}

#[test]
fn a_patch_of_ground_skips_the_map_only_if_the_sun_reaches_all_of_it() {
    let mut random = fastrand::Rng::with_seed(6);
    let scene = under_sun(20.0, 230.0, &[SUN_SIZE.pin(3.0)]);
    let mut skipped = 0;
    for patch in &PARK.ground {
        if scene.casters().is_clear(&patch.corners, &scene.sun) {
            let ([a, b, c, d], along) = (patch.corners, random.f32());
            let point = a.lerp(b, along).lerp(d.lerp(c, along), random.f32());
            assert_eq!(Lookup::on_ground(&scene, point).traced(), 1.0, "at {point}");
            skipped += 1;
        }
    }
    assert!(skipped > 100, "{skipped}");
}
