//! Turns beams into geometry: ribbons that sum their colours in the atlas, and sheets that show it.

use super::beams::{Beam, Ending, SpectralRay, squareness};
use super::tile::Tile;
use crate::gl::Geometry;
use crate::scenes::prism::physical::bounds::bounds;
use crate::scenes::prism::vertices::Vertices;
use glam::{DVec2, DVec3, UVec2, dvec2, uvec2};

pub const ATLAS_SIZE: UVec2 = uvec2(1024, 48);
/// Texels across a ribbon's half width, and across a whole beam at most.
const TEXELS_PER_HALF_WIDTH: f64 = 3.0;
const WIDEST_TILE: f64 = 288.0;
/// Rays closer than this many half widths all along are drawn as one, so cost follows detail.
const MERGING: f64 = 0.6;
const FLAT_MERGING: f64 = 0.1;
/// How brightly a beam shows in the air, and how much more on a screen: as a slit or as a spot.
const EXPOSURE: f64 = 2.6;
const SLIT_GAIN: f64 = 1.8;
const SPOT_GAIN: f64 = 9.0;
const HALF_SLIT: f64 = 0.24;

#[derive(Clone, Copy)]
pub struct Style {
    /// Half the lamp's beam, out to 1/e of its brightness.
    pub half_width: f64,
    /// Whether the beam is wide, with a flat top.
    pub is_flat: bool,
    /// Whether it lands as a round spot, not as the image of a slit.
    pub is_round: bool,
    /// A band of white is widened to meet its neighbours, by no more than this angle.
    pub widest_band: f64,
}

pub struct Light {
    /// For `ribbon.vert`.
    pub ribbons: Geometry,
    /// For `beam.vert`.
    pub sheets: Geometry,
}

/// One ray, or a few that run together, where it crosses the two ends of its tile.
struct Ribbon {
    across: DVec2,
    rgb: DVec3,
    count: f64,
}

pub fn light(beams: &[Beam], style: Style) -> Light {
    let (mut ribbons, mut sheets) = (Vertices::new(&[3; 3]), Vertices::new(&[3; 3]));
    let mut fitted = Vec::from_iter(beams.iter().map(|beam| FittedBeam::new(beam, style)));
    // If the tiles do not fit, all of them are narrowed alike.
    let wanted: f64 = fitted.iter().map(FittedBeam::texels).sum();
    let mut left = 0.0;
    for beam in &mut fitted {
        let right = left + beam.texels() / wanted.max(f64::from(ATLAS_SIZE.x));
        beam.tile.columns = left..right;
        left = right;
        beam.add_ribbons(&mut ribbons, style);
        beam.add_sheets(&mut sheets, style);
    }
    Light {
        ribbons: ribbons.finish(),
        sheets: sheets.finish(),
    }
}

struct FittedBeam {
    tile: Tile,
    ribbons: Vec<Ribbon>,
    half_width: f64,
    /// How many half widths out its light still shows.
    reach: f64,
    /// The corners of its start and of its end, which lie along the surfaces there.
    edges: [[DVec2; 2]; 2],
    ending: Ending,
}

impl FittedBeam {
    fn new(beam: &Beam, style: Style) -> FittedBeam {
        let (first, last) = (&beam.rays[0], &beam.rays[beam.rays.len() - 1]);
        let mut tile = Tile {
            origin: first.start,
            axis: (first.direction + last.direction).normalize_or(first.direction),
            span: [0.0; 2],
            sides: [[0.0; 2]; 2],
            columns: 0.0..0.0,
        };
        // A thin beam stands for a ray, and looks best if it hardly widens.
        let (widening, reach) = match style.is_flat {
            true => (beam.widening, 1.5),
            false => (beam.widening.sqrt(), 3.1),
        };
        let half_width = style.half_width * widening;
        let band = (first.direction.distance(last.direction) / beam.rays.len() as f64) * 3.0;
        let band = band.min(style.widest_band) * first.length.max(last.length);
        let margins = [half_width, half_width.max(band)].map(|half| reach * half);

        let ends = |ray: &SpectralRay| [ray.start, ray.start + ray.length * ray.direction];
        let edges = [0, 1].map(|end| {
            let points = beam.rays.iter().map(|ray| ends(ray)[end]);
            let normal = match (end, beam.ending) {
                (1, Ending::Air) => tile.axis,
                _ => beam.normals[end],
            };
            edge(&tile, points, normal, margins[end])
        });
        tile.span = bounds(
            edges
                .as_flattened()
                .iter()
                .map(|&corner| tile.along(corner)),
        );
        tile.span[1] += 1e-6;

        let merging = if style.is_flat { FLAT_MERGING } else { MERGING };
        let ribbons = merged(beam, &tile, merging * style.half_width);
        tile.sides = [0, 1].map(|end| {
            let [low, high] = bounds(ribbons.iter().map(|ribbon| ribbon.across[end]));
            // A little more than the margin keeps the neighbouring tile out of the picture.
            [low - 1.3 * margins[end], high + 1.3 * margins[end]]
        });
        FittedBeam {
            tile,
            ribbons,
            half_width,
            reach,
            edges,
            ending: beam.ending,
        }
    }

    fn texels(&self) -> f64 {
        let [start, end] = self.tile.sides.map(|[low, high]| high - low);
        let detail = TEXELS_PER_HALF_WIDTH * if self.reach < 2.0 { 4.0 } else { 1.0 };
        (detail * start.max(end) / self.half_width).min(WIDEST_TILE)
    }

    fn add_ribbons(&self, vertices: &mut Vertices, style: Style) {
        let (tile, ribbons, last) = (&self.tile, &self.ribbons, self.ribbons.len() - 1);
        let fan = (ribbons[0].across - ribbons[last].across).abs();
        let spread = 1.0 + fan / (2.0 * self.half_width);
        let widest = style.widest_band * (tile.span[1] - tile.span[0]);
        for (position, ribbon) in ribbons.iter().enumerate() {
            let (before, after) = (position.saturating_sub(1), (position + 1).min(last));
            let apart = (ribbons[before].across.y - ribbons[after].across.y).abs();
            let band = (apart / (after - before).max(1) as f64).min(widest);
            let half_widths = dvec2(self.half_width, self.half_width.max(band));
            let rgb = ribbon.rgb * EXPOSURE * style.half_width;
            vertices.polygon(
                [(0, -1.0), (0, 1.0), (1, 1.0), (1, -1.0)],
                |(end, side), vertex| {
                    let [low, high] = tile.sides[end];
                    let across = (ribbon.across[end] + side * self.reach * half_widths[end])
                        .clamp(low, high);
                    let place = tile.atlas_point(tile.point(tile.span[end], across));
                    let shape = [across - ribbon.across[end], half_widths[end], spread[end]];
                    vertex.push(place.as_vec3()).push(shape).push(rgb.as_vec3());
                },
            );
        }
    }

    fn add_sheets(&self, vertices: &mut Vertices, style: Style) {
        let mut add = |corners: [(DVec2, f64, f64); 4], sharpness: f64, gain: f64| {
            vertices.polygon(corners, |(point, z, taper), vertex| {
                let place = self.tile.atlas_point(point);
                (vertex.push(point.extend(z).as_vec3()).push(place.as_vec3()))
                    .push([taper, sharpness, gain]);
            });
        };
        let [[a, b], [d, c]] = self.edges;
        let faded = f64::from(self.ending == Ending::Air);
        add(
            [
                (a, 0.0, 0.0),
                (b, 0.0, 0.0),
                (c, 0.0, faded),
                (d, 0.0, faded),
            ],
            0.0,
            1.0,
        );
        if self.ending == Ending::Screen {
            let (z, sharpness, gain) = match style.is_round {
                true => (self.reach * self.half_width * 1.6, 0.0, SPOT_GAIN),
                false => (HALF_SLIT, 1.0, SLIT_GAIN),
            };
            add(
                [(d, -z, -1.0), (c, -z, -1.0), (c, z, 1.0), (d, z, 1.0)],
                sharpness,
                gain,
            );
        }
    }
}

/// The two corners of a beam's end: its outermost rays, and a `margin` more along the surface.
fn edge(
    tile: &Tile,
    points: impl Iterator<Item = DVec2> + Clone,
    normal: DVec2,
    margin: f64,
) -> [DVec2; 2] {
    let by_side = |a: &DVec2, b: &DVec2| tile.across(*a).total_cmp(&tile.across(*b));
    let outermost = [points.clone().min_by(by_side), points.max_by(by_side)];
    let [low, high] = outermost.map(|point| point.unwrap_or(tile.origin));
    let tangent = normal.perp() * normal.dot(tile.axis).signum();
    let skew = tile.axis.dot(tangent) / squareness(tile.axis, normal);
    let outward = margin * (tile.axis.perp() + skew * tile.axis);
    [low - outward, high + outward]
}

fn merged(beam: &Beam, tile: &Tile, tolerance: f64) -> Vec<Ribbon> {
    let mut ribbons: Vec<Ribbon> = Vec::new();
    let mut anchor = DVec2::INFINITY;
    for ray in &beam.rays {
        let slope = tile.axis.perp_dot(ray.direction) / tile.axis.dot(ray.direction).max(0.1);
        let across =
            tile.across(ray.start) + slope * (DVec2::from(tile.span) - tile.along(ray.start));
        match ribbons.last_mut() {
            Some(ribbon) if across.abs_diff_eq(anchor, tolerance) => {
                ribbon.count += 1.0;
                ribbon.across = ribbon.across.lerp(across, 1.0 / ribbon.count);
                ribbon.rgb += ray.rgb;
            }
            _ => {
                anchor = across;
                ribbons.push(Ribbon {
                    across,
                    rgb: ray.rgb,
                    count: 1.0,
                });
            }
        }
    }
    ribbons
}
