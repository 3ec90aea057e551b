//! The laser bench in lines alone, with the triangle that gives an order's angle.

use super::bench::{Bench, SCREEN_REACH};
use super::board::{angle_arc, from_normal};
use super::visible::ink_of;
use crate::scenes::interface::{Ink, Mark};
use crate::text::symbol;
use glam::{DVec2, dvec2};

pub fn marks(bench: &Bench, wavelength: f64) -> Vec<Mark> {
    let (board, light) = (&bench.board, ink_of(wavelength));
    let line = |from, to, ink| Mark::Line(board.path(&[from, to]), ink);
    let disc = [
        (-100.0, 0.0),
        (18.0, 0.0),
        (18.0, -5.0),
        (-100.0, -5.0),
        (-100.0, 0.0),
    ];
    let disc = board.path(&disc.map(DVec2::from));
    let mut marks = vec![
        Mark::Area(disc.clone(), Ink::Plain),
        Mark::Line(disc, Ink::Plain),
        line(
            bench.on_screen(-SCREEN_REACH),
            bench.on_screen(SCREEN_REACH),
            Ink::Plain,
        ),
        Mark::Ray(
            board.path(&[bench.pointer(34.0), bench.pointer(0.0)]),
            light,
        ),
        line(bench.pointer(0.0), DVec2::ZERO, light),
    ];
    for centimetres in -20..=20 {
        let foot = bench.on_screen(10.0 * f64::from(centimetres));
        let height = if centimetres % 5 == 0 { 7.0 } else { 3.5 };
        marks.push(line(foot, foot + DVec2::Y * height, Ink::Plain));
    }
    for beam in &bench.beams {
        let end = bench.end_of(beam, 1.2 * bench.screen_distance);
        marks.push(line(DVec2::ZERO, end, light));
        marks.extend(beam.x.map(|_| Mark::Dot(board.to_picture(end), light)));
    }
    let first = bench.beams.iter().filter(|beam| beam.order.abs() == 1);
    if let Some((x, angle)) = first.rev().find_map(|beam| Some((beam.x?, beam.angle))) {
        let (foot, spot) = (bench.on_screen(0.0), bench.on_screen(x));
        let radius = 0.36 * bench.screen_distance;
        let below = dvec2(0.0, -9.0);
        marks.extend([
            Mark::Area(board.path(&[DVec2::ZERO, foot, spot]), Ink::Warm),
            Mark::Ray(board.path(&[foot, spot]), Ink::Warm),
            board.label((foot + spot) / 2.0 + below, symbol("x"), Ink::Warm),
            Mark::Line(
                board.path(&angle_arc(DVec2::ZERO, radius, angle)),
                Ink::Plain,
            ),
            board.label(
                from_normal(angle / 2.0) * (radius + 10.0),
                symbol("θ"),
                Ink::Plain,
            ),
        ]);
    }
    marks
}
