//! The `laser` set-up: a beam on the disc throws its orders on a ruled screen.

use super::bench::{Beam, Bench, POINTER_LENGTH, RULER_HEIGHT, SCREEN_REACH};
use super::board::from_normal;
use super::labels::{disc_title, equals, offer, orders_reading, remark, signed};
use super::params::*;
use super::visible::{VISIBLE, main_wavelength};
use super::words::Word;
use super::{bench_diagram, lab, passes};
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, Values};
use crate::optics::{grating::orders, source::Source};
use crate::scenes::interface::{Datum, Ink, Lab, Mark, Offer, Reading, Scene};
use crate::text::{Text, number, quantity, rounded, symbol};
use glam::{DVec2, Vec2, dvec2};

/// In the bench's millimetres, half of a finger's 44 px on a phone.
const FINGER_RADIUS: f64 = 25.0;
/// The ruler is read to a tenth of a millimetre.
const RULER_DECIMALS: usize = 1;

pub struct Laser {
    values: Values,
    bench: Bench,
}

impl Laser {
    pub fn new(values: &Values, aspect: f32) -> Laser {
        Laser {
            values: values.clone(),
            bench: Bench::new(values, aspect),
        }
    }

    fn handle(&self) -> DVec2 {
        self.bench.pointer(0.6 * POINTER_LENGTH)
    }

    /// The place on the ruler that the reader points at, moved onto a spot if one is near.
    fn read_ruler(&self, picture: Vec2) -> Option<(f64, Option<&Beam>)> {
        let point = self.bench.board.to_drawing(picture);
        if (point.y - self.bench.screen_distance).abs() > FINGER_RADIUS + 5.0 {
            return None;
        }
        // Spots do not steal the probe from the white light's fans between them.
        let reach = match self.bench.source {
            Source::White => 8.0,
            _ => FINGER_RADIUS,
        };
        let miss = |x: f64| (x - point.x).abs();
        let spots = self
            .bench
            .beams
            .iter()
            .filter_map(|beam| Some((beam.x?, beam)));
        match spots.min_by(|a, b| miss(a.0).total_cmp(&miss(b.0))) {
            Some((x, beam)) if miss(x) <= reach => Some((x, Some(beam))),
            _ => (point.x.abs() <= SCREEN_REACH).then_some((point.x, None)),
        }
    }

    /// The orders of white light that land at `x`, and their wavelengths.
    fn white_orders(&self, x: f64) -> Vec<(i32, f64)> {
        let path = self.bench.path_to(x);
        let arrival = |m: i32| (if path < 0.0 { -m } else { m }, path.abs() / f64::from(m));
        let arrivals = (1..=(path.abs() / VISIBLE.start()) as i32).map(arrival);
        arrivals.filter(|it| VISIBLE.contains(&it.1)).collect()
    }

    /// What lands at a place. A sample's white light keeps its wavelengths to itself.
    fn name_light(&self, x: f64, beam: Option<&Beam>) -> Option<Text> {
        let named = |order, wavelength: Option<f64>| {
            let mut parts = vec![equals("m", signed(order))];
            parts.extend(wavelength.map(|nm| quantity(nm, 0, "nm")));
            Text::join(&parts, " · ")
        };
        if let Some(beam) = beam {
            return Some(named(
                beam.order,
                beam.wavelength.filter(|_| !self.bench.is_laser()),
            ));
        }
        if self.bench.source != Source::White || lab::has_sample(&self.values) {
            return None;
        }
        let orders = self.white_orders(x).into_iter().take(2);
        let names = Vec::from_iter(orders.map(|(order, nm)| named(order, Some(nm))));
        (!names.is_empty()).then(|| Text::join(&names, "; "))
    }

    fn ruler_marks(&self) -> Vec<Mark> {
        let (board, height) = (&self.bench.board, self.bench.screen_distance);
        let gauge = [(-106.0, 0.0), (-206.0, 0.0), (-206.0, height)].map(DVec2::from);
        let unit = dvec2(SCREEN_REACH - 5.0, height + RULER_HEIGHT + 3.0);
        let mut marks = vec![
            Mark::Dashes(board.path(&gauge), Ink::Accent),
            board.label(
                dvec2(-160.0, 11.0),
                equals("D", quantity(height, 0, "mm")),
                Ink::Accent,
            ),
            board.label(unit, symbol("mm"), Ink::Faint),
        ];
        for x in (-4..=4).map(|mark| SCREEN_REACH * f64::from(mark) / 4.0) {
            marks.push(board.label(dvec2(x, height + 13.0), number(x, 0), Ink::Plain));
        }
        marks
    }

    fn order_marks(&self) -> Vec<Mark> {
        let bench = &self.bench;
        let orders = orders(bench.pitch, main_wavelength(bench.source), bench.incidence);
        // Close orders leave room to name only the first.
        let highest = if orders.len() < 9 { 2 } else { 1 };
        let label = |&(order, angle): &(i32, f64)| {
            let beside = from_normal(angle + 0.13 * angle.signum());
            let reach = (0.72 * bench.screen_distance / beside.y.abs()).min(150.0);
            bench.board.label(beside * reach, signed(order), Ink::Plain)
        };
        let is_named = |(order, _): &&(i32, f64)| (1..=highest).contains(&order.abs());
        orders.iter().filter(is_named).map(label).collect()
    }

    /// All that an instrument would show of a sample: where the spots are.
    fn spots_reading(&self) -> Reading {
        let record = |beam: &Beam| {
            let x = rounded(beam.x?, RULER_DECIMALS);
            Some(vec![("order", beam.order.into()), ("x", x)])
        };
        let spots = self.bench.beams.iter().filter_map(record).collect();
        Reading::data("spots", Datum::Table(spots))
    }
}

impl Scene for Laser {
    fn description(&self) -> Text {
        self.values.word(Word::LaserPicture)
    }

    fn controls(&self) -> Offer {
        offer(&[
            (SETUP.name, true),
            (PITCH.name, true),
            (WAVELENGTH.name, self.bench.is_laser()),
            (SOURCE.name, !self.is_diagram()),
            (INCIDENCE.name, true),
            (SCREEN_DISTANCE.name, true),
            (DIAGRAM.name, true),
        ])
    }

    fn draw(&self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        match self.is_diagram() {
            true => passes::plane::draw_backdrop(frame),
            false => passes::laser::draw(gpu, frame, &self.bench),
        }
    }

    fn is_diagram(&self) -> bool {
        self.values.get(DIAGRAM)
    }

    fn readings(&self) -> Vec<Reading> {
        let bench = &self.bench;
        let distance = Some(bench.screen_distance);
        let mut readings = vec![
            Reading::number("screenDistance", symbol("D"), distance, 0, "mm"),
            self.spots_reading(),
        ];
        if lab::has_sample(&self.values) {
            return readings;
        }
        // A mixture's orders are listed at one wavelength, which the rows name.
        let wavelength = main_wavelength(bench.source);
        let orders = orders(bench.pitch, wavelength, bench.incidence);
        readings.push(Reading::number(
            "wavelength",
            symbol("λ"),
            Some(wavelength),
            0,
            "nm",
        ));
        readings.push(orders_reading(&self.values, &orders));
        for &(order, angle) in orders.iter().filter(|(order, _)| order.abs() <= 2) {
            let name = symbol("θ (m = {m})").with("m", signed(order));
            readings.push(Reading::words(
                "angles",
                name,
                quantity(angle.to_degrees(), 2, "°"),
            ));
        }
        readings
    }

    fn snap(&self, point: Vec2) -> Vec2 {
        match self.read_ruler(point) {
            Some((x, Some(_))) => self.bench.board.to_picture(self.bench.on_screen(x)),
            _ => point,
        }
    }

    /// Reads the ruler and, on a spot, works out the pitch from that reading alone.
    fn probe(&self, point: Vec2) -> Option<Vec<Reading>> {
        let Some((x, beam)) = self.read_ruler(point) else {
            return Some(vec![remark("advice", self.values.word(Word::PointAtRuler))]);
        };
        let is_sample = lab::has_sample(&self.values);
        let place = if is_sample {
            rounded(x, RULER_DECIMALS)
        } else {
            x
        };
        let mut readings = vec![Reading::number(
            "x",
            symbol("x"),
            Some(place),
            RULER_DECIMALS,
            "mm",
        )];
        readings.extend(beam.map(|beam| Reading::data("order", Datum::Number(beam.order.into()))));
        if is_sample {
            readings.extend(self.name_light(x, beam).map(|name| remark("light", name)));
            return Some(readings);
        }
        let angle = x.atan2(self.bench.screen_distance);
        let arctangent = symbol("θ = arctan(x/D)");
        readings.push(Reading::number(
            "angle",
            arctangent,
            Some(angle.to_degrees()),
            1,
            "°",
        ));
        match beam {
            Some(&Beam {
                order,
                wavelength: Some(wavelength),
                ..
            }) if order != 0 => {
                let pitch =
                    f64::from(order) * wavelength / (angle.sin() - self.bench.incidence.sin());
                let formula = self.values.word(Word::PitchFormula);
                readings.push(Reading::number("pitch", formula, Some(pitch), 0, "nm"));
            }
            _ => readings.extend(self.name_light(x, beam).map(|name| remark("light", name))),
        }
        Some(readings)
    }

    fn marks(&self, probe: Option<Vec2>) -> Vec<Mark> {
        let (bench, board) = (&self.bench, &self.bench.board);
        let mut marks = match self.is_diagram() {
            true => bench_diagram::marks(bench, self.values.get(WAVELENGTH)),
            false => Vec::new(),
        };
        marks.push(disc_title(&self.values));
        marks.extend(self.ruler_marks());
        marks.extend(self.order_marks());
        marks.push(Mark::Handle(board.to_picture(self.handle())));
        if let Some((x, beam)) = probe.and_then(|point| self.read_ruler(point)) {
            let triangle = [
                DVec2::ZERO,
                bench.on_screen(0.0),
                bench.on_screen(x),
                DVec2::ZERO,
            ];
            let mut words = vec![equals("x", quantity(x, RULER_DECIMALS, "mm"))];
            words.extend(self.name_light(x, beam));
            let above = bench.on_screen(x) + DVec2::Y * (RULER_HEIGHT + 16.0);
            marks.push(Mark::Dashes(board.path(&triangle), Ink::Warm));
            marks.push(board.label(above, Text::join(&words, " · "), Ink::Warm));
        }
        marks
    }

    /// Only the pointer drags, so that a finger can slide along the ruler to read it.
    fn drag(&self, from: Vec2, to: Vec2) -> Vec<Pin> {
        let board = &self.bench.board;
        if board.to_drawing(from).distance(self.handle()) > FINGER_RADIUS {
            return Vec::new();
        }
        let point = board.to_drawing(to);
        vec![INCIDENCE.pin(-point.x.atan2(point.y).to_degrees())]
    }

    fn lab(&self) -> Option<Lab> {
        let read = |order| {
            let beams = self.bench.beams.iter().filter(|_| self.bench.is_laser());
            let x = beams
                .filter(|beam| beam.order == order)
                .find_map(|beam| beam.x)?;
            Some(rounded(x, RULER_DECIMALS))
        };
        lab::lab(&self.values, &read)
    }
}
