//! A plot, as data. The player draws it as SVG and offers it as CSV.

use super::mark::Ink;
use crate::text::Text;
use glam::DVec2;

#[derive(Clone, Debug)]
pub struct Plot {
    /// Names its CSV file.
    pub id: &'static str,
    pub title: Text,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    pub markers: Vec<Marker>,
}

/// Ticks are chosen for it. An x axis in `nm` gets a band of the spectrum's colours.
#[derive(Clone, Debug)]
pub struct Axis {
    pub label: Text,
    pub unit: &'static str,
    pub min: f64,
    pub max: f64,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub label: Text,
    /// A `y` that is not a number leaves a gap.
    pub points: Vec<DVec2>,
    pub stroke: Stroke,
    pub ink: Ink,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Line,
    Dashes,
    /// A vertical stem up to each point.
    Stems,
}

/// A labelled dot at (`x`, `y`) or, without a `y`, a vertical rule.
#[derive(Clone, Debug)]
pub struct Marker {
    pub label: Text,
    pub x: f64,
    pub y: Option<f64>,
    pub ink: Ink,
}
