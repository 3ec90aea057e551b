//! The index against wavelength, and what becomes of a ray against its incidence.

use super::bounds::bounds;
use super::experiment::Experiment;
use crate::optics::{prism, rainbow};
use crate::scenes::interface::{Axis, Ink, Marker, Plot, Series, Stroke};
use crate::scenes::prism::{keys::Setup, words::Word};
use crate::text::{Text, number, quantity, symbol};
use glam::DVec2;
use std::ops::Range;

const STEPS: u32 = 100;
const VISIBLE_NM: Range<f64> = 380.0..780.0;
const INCIDENCES: Range<f64> = 0.0..90.0;

pub fn plots(experiment: &Experiment) -> Vec<Plot> {
    match experiment.conditions.setup {
        // Either curve would give the answer: the student plots their own.
        _ if experiment.conditions.is_unknown => Vec::new(),
        Setup::Raindrop | Setup::Sky => vec![index_plot(experiment), return_plot(experiment)],
        _ => vec![index_plot(experiment), deviation_plot(experiment)],
    }
}

fn index_plot(experiment: &Experiment) -> Plot {
    let conditions = &experiment.conditions;
    let index = |wavelength_nm| conditions.material.index(wavelength_nm);
    let series = vec![curve(symbol("n"), Ink::Plain, VISIBLE_NM, index)];
    let now = conditions.index();
    Plot {
        id: "index",
        title: experiment.word(Word::IndexPlot),
        x: axis(symbol("λ"), "nm", VISIBLE_NM),
        y: fitted_axis(symbol("n"), "", &series),
        series,
        markers: vec![marker(
            number(now, 4),
            conditions.followed_nm,
            Some(now),
            Ink::Accent,
        )],
    }
}

fn deviation_plot(experiment: &Experiment) -> Plot {
    let (index, apex) = (experiment.conditions.index(), experiment.conditions.apex);
    let deviation =
        |degrees: f64| prism::deviation(index, apex, degrees.to_radians()).map(f64::to_degrees);
    let or_gap = |degrees| deviation(degrees).unwrap_or(f64::NAN);
    let cut_off = prism::cut_off(index, apex).map_or(0.0, |angle| angle.to_degrees().max(0.0));
    let passing = cut_off + 1e-9..INCIDENCES.end;
    let series = vec![curve(symbol("δ"), Ink::Plain, passing, or_gap)];

    let incidence = experiment.conditions.incidence.to_degrees();
    let mut markers = vec![marker(
        symbol(""),
        incidence,
        deviation(incidence),
        Ink::Accent,
    )];
    if cut_off > 0.0 {
        markers.push(marker(
            experiment.word(Word::CutOff),
            cut_off,
            None,
            Ink::Faint,
        ));
    }
    if let Some(least) = prism::symmetric_incidence(index, apex).map(f64::to_degrees) {
        let label = (experiment.word(Word::Minimum)).with("angle", quantity(or_gap(least), 2, "°"));
        markers.push(marker(label, least, deviation(least), Ink::Warm));
    }
    Plot {
        id: "deviation",
        title: experiment.word(Word::DeviationPlot),
        x: axis(experiment.word(Word::Incidence), "°", INCIDENCES),
        y: fitted_axis(symbol("δ"), "°", &series),
        series,
        markers,
    }
}

fn return_plot(experiment: &Experiment) -> Plot {
    let index = experiment.conditions.index();
    let angle = |reflections, degrees: f64| {
        rainbow::return_angle(index, reflections, degrees.to_radians()).to_degrees()
    };
    let (mut series, mut markers) = (Vec::new(), Vec::new());
    // Twice-reflected rays that go in near the centre travel onwards, far from any bow.
    for (reflections, word, ink, from) in [
        (1, Word::OneReflection, Ink::Plain, 0.0),
        (2, Word::TwoReflections, Ink::Faint, 45.0),
    ] {
        let returned = |degrees| angle(reflections, degrees);
        series.push(curve(
            experiment.word(word),
            ink,
            from..INCIDENCES.end,
            returned,
        ));
        let incidence = rainbow::bow_incidence(index, reflections).to_degrees();
        let radius = returned(incidence);
        markers.push(marker(
            quantity(radius, 1, "°"),
            incidence,
            Some(radius),
            Ink::Warm,
        ));
    }
    if experiment.conditions.setup == Setup::Raindrop {
        let incidence = experiment.conditions.incidence.to_degrees();
        markers.push(marker(
            symbol(""),
            incidence,
            Some(angle(1, incidence)),
            Ink::Accent,
        ));
    }
    Plot {
        id: "return",
        title: experiment.word(Word::ReturnPlot),
        x: axis(experiment.word(Word::Incidence), "°", INCIDENCES),
        y: fitted_axis(experiment.word(Word::Return), "°", &series),
        series,
        markers,
    }
}

fn curve(label: Text, ink: Ink, span: Range<f64>, y: impl Fn(f64) -> f64) -> Series {
    let step = (span.end - span.start) / f64::from(STEPS);
    let xs = (0..=STEPS).map(|count| span.start + step * f64::from(count));
    Series {
        label,
        points: xs.map(|x| DVec2::new(x, y(x))).collect(),
        stroke: Stroke::Line,
        ink,
    }
}

fn marker(label: Text, x: f64, y: Option<f64>, ink: Ink) -> Marker {
    Marker { label, x, y, ink }
}

fn axis(label: Text, unit: &'static str, span: Range<f64>) -> Axis {
    Axis {
        label,
        unit,
        min: span.start,
        max: span.end,
    }
}

fn fitted_axis(label: Text, unit: &'static str, series: &[Series]) -> Axis {
    let points = series.iter().flat_map(|series| &series.points);
    let [min, max] = bounds(points.map(|point| point.y));
    let margin = 0.2 * (max - min);
    match min < max {
        true => axis(label, unit, (min - margin).max(0.0)..max + margin / 2.0),
        false => axis(label, unit, INCIDENCES),
    }
}
