//! A plot, as SVG that a screen reader can tell.

use super::parts::{Button, Ui, Words};
use crate::lesson::Value;
use crate::optics::colour;
use crate::player::intent::Command;
use crate::player::spreadsheet::heading;
use crate::player::stage::marks::{coordinate, path};
use crate::scenes::interface::{Axis, Ink, Marker, Plot, Series, Stroke};
use crate::text::{Text, decimals_of, number, quantity, symbol, text};
use askama::Template;
use askama::filters::HtmlSafe;
use glam::{DVec2, Vec2, dvec2, vec2};

/// The area for data, within the 320×190 view box of `plot.html`.
const TOP_LEFT: Vec2 = vec2(42.0, 22.0);
const BOTTOM_RIGHT: Vec2 = vec2(308.0, 152.0);
const LETTER: Vec2 = vec2(6.6, 13.0);
const MOST_TICKS: u32 = 7;

#[derive(Template)]
#[template(path = "plot.html")]
struct Figure {
    id: &'static str,
    title: Words,
    save: Button,
    summary: String,
    grid: String,
    curves: Vec<Line>,
    /// Where each hue of the spectrum starts along the axis, and its colour.
    spectrum: Vec<(String, Value)>,
    rules: Vec<Line>,
    dots: Vec<(Point, Pen)>,
    labels: Vec<Label>,
    legend: Vec<(Pen, String)>,
}

struct Line {
    path: String,
    pen: Pen,
}

struct Label {
    at: Point,
    pen: Pen,
    words: String,
}

/// The attributes that give a shape its look.
#[derive(Template)]
#[template(path = "pen.html")]
struct Pen {
    ink: Ink,
    /// A class of `panels.css`.
    manner: &'static str,
}

impl HtmlSafe for Pen {}

struct Point {
    x: String,
    y: String,
}

fn point(at: Vec2) -> Point {
    let (x, y) = (coordinate(at.x), coordinate(at.y));
    Point { x, y }
}

fn pen(ink: Ink, manner: &'static str) -> Pen {
    Pen { ink, manner }
}

#[inline(never)] // scripts/split/shares.js puts it among the extras.
pub fn figure(ui: &Ui, plot: &Plot) -> String {
    let save = ui.button(
        &format!("csv:{}", plot.id),
        Command::SavePlot(plot.id),
        symbol("CSV"),
    );
    let save_name = symbol("CSV: {title}").with("title", plot.title.clone());
    let legend = plot.series.iter().filter(|_| plot.series.len() > 1);
    let mut figure = Figure {
        id: plot.id,
        title: ui.words(plot.title.clone()),
        save: save.class("chip").named(ui.say(&save_name)),
        summary: ui.say(&summary(plot)),
        grid: String::new(),
        curves: plot.series.iter().map(|it| curve(plot, it)).collect(),
        spectrum: spectrum(plot),
        rules: Vec::new(),
        dots: Vec::new(),
        labels: Vec::new(),
        legend: legend.map(|it| (pen_of(it), ui.say(&it.label))).collect(),
    };
    add_axes(&mut figure, ui, plot);
    add_markers(&mut figure, ui, plot);
    figure.to_string()
}

fn place(plot: &Plot, point: DVec2) -> Vec2 {
    let (first, last) = (dvec2(plot.x.min, plot.y.max), dvec2(plot.x.max, plot.y.min));
    TOP_LEFT + ((point - first) / (last - first)).as_vec2() * (BOTTOM_RIGHT - TOP_LEFT)
}

fn pen_of(series: &Series) -> Pen {
    let is_dashed = series.stroke == Stroke::Dashes;
    pen(series.ink, if is_dashed { "dashed" } else { "" })
}

fn curve(plot: &Plot, series: &Series) -> Line {
    let mut points = Vec::new();
    for &point in &series.points {
        let at = place(plot, point);
        if series.stroke == Stroke::Stems {
            points.extend([Vec2::NAN, at.with_y(BOTTOM_RIGHT.y)]);
        }
        points.push(at);
    }
    let (path, pen) = (path(&points), pen_of(series));
    Line { path, pen }
}

/// A few round values, and the decimals that they need.
fn ticks(axis: &Axis) -> (Vec<f64>, usize) {
    let (mut step, mut factors) = (1e-6, [2.0, 2.5, 2.0].into_iter().cycle());
    while (axis.max - axis.min) / step > f64::from(MOST_TICKS) - 0.5 {
        step *= factors.next().unwrap_or(2.0);
    }
    let first = (axis.min / step - 1e-6).ceil();
    let all = (0..MOST_TICKS).map(|index| (first + f64::from(index)) * step);
    let shown = all.filter(|&tick| tick <= axis.max + step * 1e-6);
    (shown.collect(), decimals_of(step))
}

fn add_axes(figure: &mut Figure, ui: &Ui, plot: &Plot) {
    let mut label = |at: Vec2, manner, words| {
        let (at, pen) = (point(at), pen(Ink::Faint, manner));
        figure.labels.push(Label { at, pen, words });
    };
    let digits = |tick, decimals| number(tick, decimals).say(ui.lang_of_digits());
    let (across, decimals) = ticks(&plot.x);
    for tick in across {
        let foot = place(plot, dvec2(tick, plot.y.min));
        figure.grid += &path(&[foot, foot.with_y(TOP_LEFT.y)]);
        label(foot + vec2(0.0, 14.0), "", digits(tick, decimals));
    }
    let (up, decimals) = ticks(&plot.y);
    for tick in up {
        let side = place(plot, dvec2(plot.x.min, tick));
        figure.grid += &path(&[side, side.with_x(BOTTOM_RIGHT.x)]);
        label(side - vec2(5.0, 0.0), "end", digits(tick, decimals));
    }
    let [x, y] = [&plot.x, &plot.y].map(|axis| ui.say(&heading(&axis.label, axis.unit)));
    label(vec2(BOTTOM_RIGHT.x, 182.0), "end", x);
    label(vec2(4.0, 8.0), "start", y);
}

/// Each wavelength's own hue, under an axis of wavelengths.
fn spectrum(plot: &Plot) -> Vec<(String, Value)> {
    let stripe = |wavelength: u32| {
        let wavelength = f64::from(wavelength);
        let rgb = colour::into_gamut(colour::rgb(wavelength + 2.5));
        // A square root is near enough to the display's curve for a legend.
        let linear = (rgb / rgb.max_element().max(0.6)).to_array();
        let encoded = linear.map(|channel| (255.0 * channel.sqrt()).round() as u8);
        let x = place(plot, DVec2::splat(wavelength)).x;
        (coordinate(x), Value::Colour(encoded))
    };
    let is_spectral = plot.x.unit == "nm";
    let wavelengths = (380..780).step_by(5).filter(|_| is_spectral);
    wavelengths.map(stripe).collect()
}

/// A centre and a half size.
type Extent = (Vec2, Vec2);

fn add_markers(figure: &mut Figure, ui: &Ui, plot: &Plot) {
    // What a label should not cover: the curves, and then other labels.
    let points = plot.series.iter().flat_map(|series| &series.points);
    let points = points.filter(|point| point.is_finite());
    let mut taken = Vec::from_iter(points.map(|&point| (place(plot, point), Vec2::ZERO)));
    for marker in &plot.markers {
        let at = place(plot, dvec2(marker.x, marker.y.unwrap_or(plot.y.max)));
        if !(at.cmpge(TOP_LEFT - 0.5).all() && at.cmple(BOTTOM_RIGHT + 0.5).all()) {
            continue;
        }
        match marker.y {
            Some(_) => figure.dots.push((point(at), pen(marker.ink, ""))),
            None => figure.rules.push(Line {
                path: path(&[at, at.with_y(BOTTOM_RIGHT.y)]),
                pen: pen(marker.ink, "dashed"),
            }),
        }
        let words = ui.say(&marker.label);
        if !words.is_empty() {
            let half = LETTER * vec2(words.chars().count() as f32, 1.0) / 2.0;
            let centre = free_place(marker, at, half, &taken);
            taken.push((centre, half));
            let (at, pen) = (point(centre), pen(marker.ink, ""));
            figure.labels.push(Label { at, pen, words });
        }
    }
}

/// The first free place for a marker's label: over or under a dot, or beside a rule.
fn free_place(marker: &Marker, at: Vec2, half: Vec2, taken: &[Extent]) -> Vec2 {
    let offsets = match marker.y {
        Some(_) => [
            (0.0, -1.0),
            (0.0, 1.0),
            (1.0, -1.0),
            (-1.0, -1.0),
            (0.0, -2.0),
        ],
        None => [(-1.0, 0.0), (1.0, 0.0), (-1.0, 1.5), (1.0, 1.5), (1.0, 2.5)],
    };
    let places = offsets.map(|offset| {
        let wanted = at + Vec2::from(offset) * vec2(half.x + 5.0, LETTER.y);
        wanted.min(BOTTOM_RIGHT - half).max(TOP_LEFT + half)
    });
    let is_free = |&centre: &Vec2| {
        let is_clear = |&(other, size): &Extent| (centre - other).abs().cmpge(half + size - 0.1);
        taken.iter().all(|extent| is_clear(extent).any())
    };
    places.into_iter().find(is_free).unwrap_or(places[0])
}

/// The plot in words, for those who cannot see it.
fn summary(plot: &Plot) -> Text {
    let amount = |axis: &Axis, value| quantity(value, ticks(axis).1 + 1, axis.unit);
    let whole = text(
        "{title}. {y} en función de {x}.",
        "{title}. {y} against {x}.",
    )
    .with("title", plot.title.clone())
    .with("y", heading(&plot.y.label, plot.y.unit))
    .with("x", heading(&plot.x.label, plot.x.unit));
    let marked = plot.markers.iter().map(|marker| {
        symbol("{label}: {x} {y};")
            .with("label", marker.label.clone())
            .with("x", amount(&plot.x, marker.x))
            .with(
                "y",
                marker.y.map(|y| amount(&plot.y, y)).unwrap_or_default(),
            )
    });
    Text::join(&Vec::from_iter([whole].into_iter().chain(marked)), " ")
}
