//! What lies flat on the bench: its pool of light, its holes, the shadows and the beams' glow.

use super::beams::{Beam, Ending};
use crate::gl::{Geometry, Pass};
use crate::scenes::prism::keys::Setup;
use crate::scenes::prism::physical::experiment::Experiment;
use crate::scenes::prism::physical::framing::{BENCH_Z, LAMP_LENGTH};
use crate::scenes::prism::vertices::{SQUARE, Vertices};
use glam::{DVec2, DVec3, DVec4, Vec2, dvec2};

pub const HOLE_SPACING: f64 = 0.4;
pub const HOLE_RADIUS: f64 = 0.034;
pub const GRID_ANGLE: f64 = 0.42;
/// A hole's square is this many radii across, which leaves room to smooth its rim.
const HOLE_SQUARE: f64 = 1.4;
/// How far a beam's glow reaches, and the share of its light that is in it: on the bench under
/// it, and in the mist round a drop.
const BENCH_GLOW: (f64, f64) = (0.62, 0.022);
const MIST_GLOW: (f64, f64) = (0.45, 0.006);

/// A fan glows in this many colours.
const GLOW_COLOURS: usize = 4;
const GLOW_PARTING: f64 = 1.5;

/// The ellipse that the room's lamp lights.
pub struct Pool {
    centre: DVec2,
    radii: DVec2,
}

impl Pool {
    pub fn over(subject: &[DVec3]) -> Pool {
        let points = || subject.iter().map(|point| point.truncate());
        let low = points().fold(DVec2::INFINITY, DVec2::min);
        let high = points().fold(DVec2::NEG_INFINITY, DVec2::max);
        Pool {
            centre: low.midpoint(high),
            radii: 0.62 * (high - low) + 1.9,
        }
    }

    pub fn bind(&self, pass: &mut Pass) {
        pass.set("poolCentre", self.centre.as_vec2())
            .set("poolRadii", self.radii.as_vec2());
    }
}

/// For `hole.vert`: the holes that are both lit and in view.
pub fn holes(experiment: &Experiment, pool: &Pool) -> Geometry {
    let (camera, grid) = (&experiment.camera, DVec2::from_angle(GRID_ANGLE));
    let furthest = ((pool.centre.length() + pool.radii.max_element()) / HOLE_SPACING) as i32;
    let mut vertices = Vertices::new(&[2, 2]);
    for row in -furthest..=furthest {
        for column in -furthest..=furthest {
            let centre = HOLE_SPACING * grid.rotate(dvec2(column.into(), row.into()));
            let is_lit = ((centre - pool.centre) / pool.radii).length() < 0.9;
            let is_in_view = || {
                let from_middle = camera.project(centre.extend(BENCH_Z)) - 0.5;
                from_middle.abs().cmplt(Vec2::splat(0.52)).all()
            };
            if is_lit && is_in_view() {
                vertices.polygon(SQUARE, |(x, y), vertex| {
                    vertex
                        .push(centre.as_vec2())
                        .push([x, y].map(|side| HOLE_SQUARE * side));
                });
            }
        }
    }
    vertices.finish()
}

/// For `glow.vert`: the shadows, and then the glow.
pub fn glows(experiment: &Experiment, beams: &[Beam]) -> Geometry {
    let is_on_bench = experiment.conditions.setup != Setup::Raindrop;
    let (z, (reach, share)) = if is_on_bench {
        (BENCH_Z, BENCH_GLOW)
    } else {
        (0.0, MIST_GLOW)
    };
    let mut vertices = Vertices::new(&[3, 3, 4]);
    let mut add = |[from, to]: [DVec2; 2], reach: f64, colour: DVec4| {
        let (along, length) = (
            (to - from).normalize_or(DVec2::X),
            from.distance(to) / reach,
        );
        vertices.polygon(SQUARE, |(x, y), vertex| {
            let offset = dvec2(if x < 0.0 { -1.0 } else { length + 1.0 }, y);
            let corner = (from + reach * along.rotate(offset)).extend(z);
            vertex
                .push(corner.as_vec3())
                .push([offset.x, offset.y, length])
                .push(colour.as_vec4());
        });
    };
    if is_on_bench {
        let (layout, shade) = (&experiment.layout, |depth| DVec4::new(0.0, 0.0, 0.0, depth));
        for [left, top, right] in layout.prisms() {
            for side in [[left, top], [top, right], [right, left]] {
                add(side, 0.4, shade(0.7));
            }
        }
        for screen in &layout.screens {
            add(screen.ends(), 0.45, shade(0.9));
        }
        let lamp = layout.trains[0].ray;
        add([lamp.at(-LAMP_LENGTH - 0.1), lamp.at(0.1)], 0.5, shade(1.0));
    }
    for beam in beams {
        let is_fan = beam.rays[0].direction != beam.rays[beam.rays.len() - 1].direction;
        let colours = if is_fan && beam.ending == Ending::Screen {
            GLOW_COLOURS
        } else {
            1
        };
        for rays in beam.rays.chunks(beam.rays.len().div_ceil(colours)) {
            let (ray, rgb) = (
                &rays[rays.len() / 2],
                rays.iter().map(|ray| ray.rgb).sum::<DVec3>(),
            );
            // Light that fades out glows only as far as it is bright.
            let length = ray.length * if beam.ending == Ending::Air { 0.4 } else { 1.0 };
            if rgb.max_element() > 0.05 {
                // Each colour glows most on its own side of a fan.
                let aside =
                    GLOW_PARTING * (ray.direction - beam.rays[beam.rays.len() / 2].direction);
                let ends = [ray.start, ray.start + length * (ray.direction + aside)];
                add(ends, reach, (share * rgb).extend(0.0));
            }
        }
    }
    vertices.finish()
}
