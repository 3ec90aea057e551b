//! What the reader sees at one point of the disc, in words, numbers and a spectrum.

use super::board::curve;
use super::labels::{equals, intensity_axis, remark, signed};
use super::lit_disc::{Arrival, Band, LitDisc};
use super::visible::{FAINTEST_SEEN, VISIBLE};
use super::words::Word;
use crate::lesson::Values;
use crate::optics::{colour, source::Source};
use crate::scenes::interface::{Axis, Datum, Ink, Marker, Plot, Reading, Series, Stroke};
use crate::text::{Text, number, quantity, symbol};
use glam::{DVec2, dvec2};

/// A second colour is named if it has this share of the brightest one's radiance.
const NOTICEABLE_SHARE: f64 = 0.4;
/// In nm: lines closer than this look the same.
const SAME_COLOUR: f64 = 10.0;
/// The pits send less than this into an order that they starve.
const STARVED_EFFICIENCY: f64 = 0.005;
/// Outside these wavelengths, in nm, the eye responds only weakly.
const EASILY_SEEN: std::ops::RangeInclusive<f64> = 415.0..=675.0;

pub struct Probe<'a> {
    values: &'a Values,
    disc: &'a LitDisc,
    point: DVec2,
    arrivals: Vec<Arrival>,
}

impl<'a> Probe<'a> {
    pub fn new(values: &'a Values, disc: &'a LitDisc, point: DVec2) -> Probe<'a> {
        Probe {
            values,
            disc,
            point,
            arrivals: disc.arrivals(point),
        }
    }

    fn listed(&self) -> impl Iterator<Item = &Arrival> {
        (self.arrivals.iter()).filter(|arrival| VISIBLE.contains(&arrival.wavelength))
    }

    /// The brightest order, if it can be seen, and any other that changes its colour.
    fn seen(&self) -> Vec<&Arrival> {
        let is_bright = |arrival: &&Arrival| arrival.radiance >= FAINTEST_SEEN;
        let Some(first) = self.arrivals.first().filter(is_bright) else {
            return Vec::new();
        };
        let tinges = |other: &&Arrival| {
            other.radiance >= NOTICEABLE_SHARE * first.radiance
                && (other.wavelength - first.wavelength).abs() > SAME_COLOUR
        };
        [first]
            .into_iter()
            .chain(self.listed().find(tinges))
            .collect()
    }

    /// A few words to stand beside the pointer.
    pub fn label(&self) -> Option<Text> {
        let seen = self.seen();
        let name = |arrival: &&Arrival| describe(symbol("{wavelength} (m = {m})"), arrival);
        if self.disc.mirrors_a_lamp(self.point) {
            Some(symbol("m = 0"))
        } else if seen.is_empty() {
            let faint = self.listed().next()?;
            Some(describe(self.values.word(Word::FaintLabel), faint))
        } else {
            Some(Text::join(&Vec::from_iter(seen.iter().map(name)), " + "))
        }
    }

    fn verdict(&self) -> Text {
        let word = |word| self.values.word(word);
        if self.disc.mirrors_a_lamp(self.point) {
            return word(Word::LampImage);
        }
        match (self.seen().first(), self.listed().next()) {
            (Some(seen), _) if VISIBLE.contains(&seen.wavelength) => {
                describe(word(Word::Seen), seen)
            }
            (Some(seen), _) => describe(word(Word::SeenEdge), seen),
            (None, Some(faint)) => describe(word(why_faint(faint)), faint),
            (None, None) if self.disc.bands(self.point).is_empty() => word(Word::OffStreak),
            (None, None) => word(Word::NoOrder),
        }
    }

    /// The grating equation, λ = d·hᵣ/m, with its numbers.
    fn equation(&self, arrival: &Arrival) -> Text {
        let across = f64::from(arrival.band.order) * arrival.wavelength / self.disc.pitch;
        describe(
            symbol("λ = {pitch} × {across} / {order} = {wavelength}"),
            arrival,
        )
        .with("pitch", quantity(self.disc.pitch, 0, "nm"))
        .with("across", number(across, 3))
        .with("order", number(arrival.band.order.into(), 0))
    }

    pub fn readings(&self) -> Vec<Reading> {
        let record = |arrival: &Arrival| {
            // As the picture's tone curve has it: 1 is the screen's full brightness.
            let strength = arrival.radiance / arrival.radiance.hypot(1.0);
            vec![
                ("order", arrival.band.order.into()),
                ("wavelength", arrival.wavelength),
                ("strength", strength),
            ]
        };
        let orders = Datum::Table(self.listed().map(record).collect());
        let verdict = Reading::data("orders", orders).shown_as(symbol(""), self.verdict());
        let equation = |arrival| remark("equation", self.equation(arrival));
        let equations = self.seen().into_iter().map(equation);
        [verdict].into_iter().chain(equations).collect()
    }

    pub fn spectrum(&self) -> Plot {
        let bands = self.disc.bands(self.point);
        let arriving = |wavelength: f64, power: f64| {
            let response: f64 = bands.iter().map(|band| band.response(wavelength)).sum();
            dvec2(wavelength, power * response)
        };
        let (mut points, stroke) = match self.disc.source {
            Source::White => {
                let at = |nm| arriving(nm, colour::daylight(nm) / colour::daylight(560.0));
                let span = VISIBLE.end() - VISIBLE.start();
                (
                    curve(200, &|x| at(VISIBLE.start() + span * x)),
                    Stroke::Line,
                )
            }
            source => {
                let lines = source.lines(1).into_iter().map(|line| {
                    let power = line.rgb.length() / colour::rgb(line.wavelength_nm).length();
                    arriving(line.wavelength_nm, power)
                });
                (lines.collect(), Stroke::Stems)
            }
        };
        // The floor keeps an order that cannot be seen from filling the plot.
        let floor = 5.0 * FAINTEST_SEEN;
        let tallest = points.iter().fold(floor, |most, point| point.y.max(most));
        points.iter_mut().for_each(|point| point.y /= tallest);
        let is_visible = |band: &&Band| VISIBLE.contains(&band.centre);
        let marker = |band: &Band| Marker {
            label: equals("m", signed(band.order)),
            x: band.centre,
            y: None,
            ink: Ink::Faint,
        };
        Plot {
            id: "spectrum",
            title: match self.seen().first() {
                Some(arrival) => self.equation(arrival),
                None => self.values.word(Word::NothingSeen),
            },
            x: Axis {
                label: symbol("λ"),
                unit: "nm",
                min: *VISIBLE.start(),
                max: *VISIBLE.end(),
            },
            // Room above the tallest peak for its label.
            y: intensity_axis(self.values, 1.25),
            series: vec![Series {
                label: self.values.word(Word::DiffractedLight),
                points,
                stroke,
                ink: Ink::Plain,
            }],
            markers: bands
                .iter()
                .filter(is_visible)
                .take(4)
                .map(marker)
                .collect(),
        }
    }
}

fn why_faint(arrival: &Arrival) -> Word {
    let band = &arrival.band;
    if band.efficiency < STARVED_EFFICIENCY {
        Word::FaintByPits
    } else if band.on_cone < 0.3 || (arrival.wavelength - band.centre).abs() > 1.5 * band.blur {
        Word::FaintAtEdge
    } else if !EASILY_SEEN.contains(&arrival.wavelength) {
        Word::FaintToEye
    } else {
        Word::FaintLight
    }
}

fn describe(pattern: Text, arrival: &Arrival) -> Text {
    pattern
        .with("m", signed(arrival.band.order))
        .with("wavelength", quantity(arrival.wavelength, 0, "nm"))
        .with("share", number(100.0 * arrival.band.efficiency, 2))
}
