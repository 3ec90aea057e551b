//! The bows in a sky: the light of many drops, by its angle from the point opposite the sun.

use super::experiment::Experiment;
use crate::optics::source::Source;
use crate::optics::{colour, material::WATER, rainbow};
use crate::scenes::interface::{Ink, Mark};
use crate::scenes::prism::keys::{OVERLAY, SUN};
use crate::scenes::prism::words::Word;
use crate::text::{Text, quantity};
use glam::{DVec2, DVec3, Vec2, dvec2};
use std::f64::consts::FRAC_PI_2;

/// The table's span, and the angle that one of its entries covers.
pub const WIDEST_ANGLE: f64 = 100f64.to_radians();
pub const TABLE_SIZE: usize = 1000;
const BIN: f64 = WIDEST_ANGLE / TABLE_SIZE as f64;
const SUN_RADIUS: f64 = 0.27f64.to_radians();
const BANDS: usize = 30;
/// Each drop is cut into this many rings, by the angle at which the light goes in.
const RINGS: u32 = 240;
/// The brightest of the primary bow, in the tone map's units.
const PEAK: f64 = 0.62;
/// How much of the plane of projection holds both bows; a tall picture crops their feet. Then the
/// share of the picture that lies below the horizon.
const EXTENT: DVec2 = dvec2(1.16, 0.62);
const GROUND: f64 = 0.2;

/// A stereographic view of the horizon opposite the sun.
pub struct SkyView {
    /// The picture's bottom left, on the plane of projection.
    pub corner: DVec2,
    pub extent: DVec2,
    pub sun_elevation: f64,
}

impl SkyView {
    pub fn new(experiment: &Experiment) -> SkyView {
        let extent = dvec2(experiment.aspect, 1.0)
            * (EXTENT.x / experiment.aspect).clamp(EXTENT.y, EXTENT.x);
        SkyView {
            corner: -extent * dvec2(0.5, GROUND),
            extent,
            sun_elevation: experiment.values.get(SUN).to_radians(),
        }
    }

    pub fn antisolar_point(&self) -> DVec3 {
        DVec3::new(0.0, -self.sun_elevation.sin(), self.sun_elevation.cos())
    }

    /// Where the top of a circle of this radius about that point appears, if above the horizon.
    fn top_of(&self, radius: f64) -> Option<Vec2> {
        let height = ((radius - self.sun_elevation) / 2.0).tan();
        let from_bottom = (height - self.corner.y) / self.extent.y;
        (height > 0.0).then(|| dvec2(0.5, 1.0 - from_bottom).as_vec2())
    }
}

/// The name of each bow beside it, and of the dark band between them.
pub fn marks(experiment: &Experiment) -> Vec<Mark> {
    const CLEARANCE: f64 = 6f64.to_radians();
    let view = SkyView::new(experiment);
    let index = experiment.conditions.index();
    let [primary, secondary] = [1, 2].map(|reflections| rainbow::bow_radius(index, reflections));
    let named = |word, radius: f64| {
        Text::join(
            &[experiment.word(word), quantity(radius.to_degrees(), 0, "°")],
            " ",
        )
    };
    let labels = [
        (
            primary - CLEARANCE,
            named(Word::Primary, primary),
            Ink::Plain,
        ),
        (
            primary.midpoint(secondary),
            experiment.word(Word::DarkBand),
            Ink::Faint,
        ),
        (
            secondary + CLEARANCE,
            named(Word::Secondary, secondary),
            Ink::Plain,
        ),
    ];
    let placed = |(radius, words, ink)| Some(Mark::Label(view.top_of(radius)?, words, ink));
    let shown = labels
        .into_iter()
        .filter(|_| experiment.values.get(OVERLAY));
    shown.filter_map(placed).collect()
}

/// The rain's radiance by angle, in linear sRGB, from rays reflected once and twice.
pub fn bow_table(source: Source) -> Vec<DVec3> {
    let mut power = vec![DVec3::ZERO; TABLE_SIZE];
    for line in source.lines(BANDS) {
        let index = WATER.index(line.wavelength_nm);
        for reflections in [1, 2] {
            let incidence = |ring: f64| FRAC_PI_2 * ring / f64::from(RINGS);
            let bin = |ring| rainbow::return_angle(index, reflections, incidence(ring)) / BIN;
            for ring in (0..RINGS).map(f64::from) {
                // A ring catches sunlight in proportion to its radius and its width.
                let middle = incidence(ring + 0.5);
                let share = middle.sin()
                    * middle.cos()
                    * rainbow::transmittance(index, reflections, middle);
                spread(&mut power, [bin(ring), bin(ring + 1.0)], share * line.rgb);
            }
        }
    }
    // A wider circle of sky shares its light among more directions.
    for (bin, light) in power.iter_mut().enumerate() {
        *light /= ((bin as f64 + 0.5) * BIN).sin();
    }
    let radiance = blurred_by_the_sun(&power);
    let brightest = radiance.iter().map(|&light| colour::peak(light));
    let scale = PEAK / brightest.fold(0.0, f64::max);
    radiance.iter().map(|&light| scale * light).collect()
}

/// Shares `light` evenly over the bins between two fractional positions.
fn spread(bins: &mut [DVec3], [from, to]: [f64; 2], light: DVec3) {
    let (low, high) = (from.min(to), from.max(to) + 1e-9);
    for bin in low as usize..(high.ceil() as usize).min(bins.len()) {
        let overlap = high.min(bin as f64 + 1.0) - low.max(bin as f64);
        bins[bin] += light * overlap / (high - low);
    }
}

/// The sun is a disc, and each of its points makes a bow.
fn blurred_by_the_sun(bins: &[DVec3]) -> Vec<DVec3> {
    let reach = SUN_RADIUS / BIN;
    let blurred = |centre: usize| {
        let near = centre.saturating_sub(reach as usize)..=centre + reach as usize;
        let chord = |bin: usize| (1.0 - (bin.abs_diff(centre) as f64 / reach).powi(2)).sqrt();
        near.map(|bin| chord(bin) * bins[bin.min(bins.len() - 1)])
            .sum()
    };
    (0..bins.len()).map(blurred).collect()
}
