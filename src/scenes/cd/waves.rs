//! The `waves` set-up: a plane wave meets a row of slits.

use super::board::{curve, from_normal};
use super::labels::{equals, intensity_axis, not_the_sample, offer, orders_reading, signed};
use super::params::*;
use super::slits::{BAND_SCREEN, GRAPH, PAIR, PAIR_GAP, Slits};
use super::visible::{ink_of, spectral_lines};
use super::words::Word;
use super::{lab, passes};
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, Values};
use crate::optics::grating::{SLIT_WIDTH, far_field, orders};
use crate::optics::source::Source;
use crate::scenes::interface::{Action, Axis, Ink, Lab, Mark, Marker, Offer};
use crate::scenes::interface::{Plot, Reading, Scene, Series, Stroke};
use crate::text::{Text, number, quantity, symbol};
use glam::{DVec2, Vec2, dvec2};

/// The plot follows white light by its blue, its green and its red.
const PLOTTED_WHITE: [f64; 3] = [450.0, 550.0, 650.0];

pub struct Waves {
    values: Values,
    slits: Slits,
}

impl Waves {
    pub fn new(values: &Values, aspect: f32) -> Waves {
        Waves {
            values: values.clone(),
            slits: Slits::new(values, aspect),
        }
    }

    fn is_row(&self) -> bool {
        self.slits.count > 1.0
    }

    fn path_in_waves(&self) -> f64 {
        self.slits.path_difference() / self.slits.wavelength
    }

    fn intensity(&self) -> f64 {
        (self.slits).intensity(self.slits.wavelength, self.slits.direction)
    }

    fn path_labels(&self) -> Vec<Mark> {
        let (board, direction) = (&self.slits.board, from_normal(self.slits.direction));
        let place = PAIR + dvec2(0.15, -0.11);
        if !self.slits.has_crests() {
            let path = equals("Δ", quantity(self.slits.path_difference(), 0, "nm"));
            return vec![board.label(place + dvec2(0.05, 0.3), path, Ink::Warm)];
        }
        let beside = direction.perp() * (0.15 * direction.y + 0.16);
        let sum = PAIR + DVec2::X * PAIR_GAP + direction * 0.31 + beside;
        vec![
            board.label(
                place,
                equals("Δ", quantity(self.path_in_waves(), 2, "λ")),
                Ink::Warm,
            ),
            board.label(sum, self.values.word(Word::Sum), Ink::Faint),
        ]
    }

    fn order_labels(&self) -> Vec<Mark> {
        let slits = &self.slits;
        let has_room = |&(order, _): &(i32, f64)| {
            order == 0 || (order.abs() <= 2 && slits.pitch < 5.0 * slits.wavelength)
        };
        let label = |(order, angle): (i32, f64)| {
            let peak = GRAPH.x + (GRAPH.y - GRAPH.x) * slits.intensity(slits.wavelength, angle);
            let place = match slits.has_crests() {
                // Beside the peak, since the tallest reach the top of the picture.
                true => from_normal(angle + 0.11 * angle.signum()) * peak.max(1.15),
                false => from_normal(angle) * (BAND_SCREEN.y + 0.08),
            };
            slits.board.label(place, signed(order), Ink::Faint)
        };
        let orders = orders(slits.pitch, slits.wavelength, 0.0).into_iter();
        orders.filter(has_room).map(label).collect()
    }
}

impl Scene for Waves {
    fn description(&self) -> Text {
        self.values.word(match self.slits.has_crests() {
            true => Word::WavesPicture,
            false => Word::BandsPicture,
        })
    }

    fn controls(&self) -> Offer {
        let is_sized = self.values.is_pinned(SLIT_SIZE.name);
        offer(&[
            (SETUP.name, true),
            (SLITS.name, true),
            (SLIT_SIZE.name, !self.is_row()),
            (PITCH.name, self.is_row()),
            (SOURCE.name, true),
            (WAVELENGTH.name, self.slits.has_crests()),
            (DIRECTION.name, true),
            // A lone slit is a quarter of the pitch, until its own width is set.
            (PITCH.name, !self.is_row() && !is_sized),
        ])
    }

    fn draw(&self, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        passes::waves::draw(gpu, frame, &self.slits)
    }

    fn readings(&self) -> Vec<Reading> {
        let slits = &self.slits;
        let word = |word| self.values.word(word);
        let row = |key, label, value, decimals, unit| {
            Reading::number(key, label, Some(value), decimals, unit)
        };
        let width = self.values.param(SLIT_SIZE.name).label.clone();
        let mut readings = vec![
            row("slitWidth", width, SLIT_WIDTH * slits.pitch, 0, "nm"),
            row(
                "direction",
                symbol("θ"),
                slits.direction.to_degrees(),
                1,
                "°",
            ),
        ];
        if !slits.has_crests() {
            readings.push(row(
                "wavelength",
                word(Word::ReadAt),
                slits.wavelength,
                0,
                "nm",
            ));
        }
        readings.push(row(
            "intensity",
            word(Word::Intensity),
            self.intensity(),
            2,
            "",
        ));
        if self.is_row() {
            let path = self.path_in_waves();
            readings.push(row("pathDifference", word(Word::PathFormula), path, 2, "λ"));
            let orders = orders(slits.pitch, slits.wavelength, 0.0);
            readings.push(orders_reading(&self.values, &orders));
        }
        readings
    }

    fn plots(&self, _probe: Option<Vec2>) -> Vec<Plot> {
        let slits = &self.slits;
        let series = |label, intensity: &dyn Fn(f64) -> f64, stroke, ink| Series {
            label,
            points: curve(1800, &|along| {
                let degrees = 180.0 * along - 90.0;
                dvec2(degrees, intensity(degrees.to_radians()))
            }),
            stroke,
            ink,
        };
        let of_slits = |count: f64, stroke, ink| {
            let intensity = |angle| far_field(count, slits.pitch, slits.wavelength, angle);
            series(equals("N", number(count, 0)), &intensity, stroke, ink)
        };
        let of_colour = |&nm: &f64| {
            let intensity = |angle| slits.intensity(nm, angle);
            series(quantity(nm, 0, "nm"), &intensity, Stroke::Line, ink_of(nm))
        };
        let series = match slits.source {
            Source::Laser(_) => {
                let envelope = self
                    .is_row()
                    .then(|| of_slits(1.0, Stroke::Dashes, Ink::Faint));
                let fringes = of_slits(slits.count, Stroke::Line, Ink::Accent);
                [fringes].into_iter().chain(envelope).collect()
            }
            Source::White => PLOTTED_WHITE.iter().map(of_colour).collect(),
            lamp => spectral_lines(lamp).iter().map(of_colour).collect(),
        };
        vec![Plot {
            id: "far-field",
            title: self.values.word(Word::FarField),
            x: Axis {
                label: symbol("θ"),
                unit: "°",
                min: -90.0,
                max: 90.0,
            },
            y: intensity_axis(&self.values, 1.0),
            series,
            markers: vec![Marker {
                label: symbol("θ"),
                x: slits.direction.to_degrees(),
                y: Some(self.intensity()),
                ink: Ink::Warm,
            }],
        }]
    }

    fn marks(&self, _probe: Option<Vec2>) -> Vec<Mark> {
        let (board, direction) = (&self.slits.board, from_normal(self.slits.direction));
        let mut marks = vec![
            Mark::Line(board.path(&[DVec2::ZERO, direction]), Ink::Warm),
            Mark::Handle(board.to_picture(direction * 1.03)),
        ];
        if self.is_row() {
            marks.extend(self.path_labels());
            marks.extend(self.order_labels());
        }
        marks.extend(not_the_sample(&self.values));
        marks
    }

    fn actions(&self) -> Vec<Action> {
        let aim = |(word, waves): (Word, f64)| {
            let sine = waves * self.slits.wavelength / self.slits.pitch;
            (self.is_row() && self.slits.has_crests() && sine <= 1.0).then(|| Action {
                label: self.values.word(word),
                pins: vec![DIRECTION.pin(sine.asin().to_degrees())],
            })
        };
        let aims = [(Word::HalfAWave, 0.5), (Word::AWholeWave, 1.0)];
        aims.into_iter().filter_map(aim).collect()
    }

    fn drag(&self, _from: Vec2, to: Vec2) -> Vec<Pin> {
        let point = self.slits.board.to_drawing(to);
        vec![DIRECTION.pin(point.x.abs().atan2(point.y).to_degrees())]
    }

    fn lab(&self) -> Option<Lab> {
        lab::without_ruler(&self.values)
    }
}
