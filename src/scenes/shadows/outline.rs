//! A solid as the sun sees it: a convex polygon on the map, and the cells of a grid that it covers.

use super::sun::Sun;
use glam::{Vec2, Vec3};
use std::ops::Range;

/// The sine of the flattest angle at which light from the sun's lower rim is taken to come down.
const FLATTEST_DESCENT: f32 = 0.001;

pub struct Outline {
    corners: Vec<Corner>,
    /// Outward normals of its sides, not of unit length.
    normals: Vec<Vec2>,
    cone_radius: Vec2,
    /// Its least and its greatest depth.
    pub near: f32,
    pub far: f32,
}

struct Corner {
    place: Vec2,
    /// The depth over which its penumbra widens, until the light meets the ground or leaves the box.
    throw: f32,
}

/// The points `p` for which `normal · p ≤ limit`.
struct HalfPlane {
    normal: Vec2,
    limit: f32,
}

/// Where on the map something may happen, as the overlap of half-planes.
pub struct Region {
    sides: Vec<HalfPlane>,
}

impl Outline {
    /// Of the convex hull of these points of the park.
    pub fn new(points: &[Vec3], sun: &Sun) -> Outline {
        let descent = (sun.direction().y - sun.radius).max(FLATTEST_DESCENT);
        let (mut near, mut far, mut corners) = (1.0f32, 0.0f32, Vec::new());
        for &corner in points {
            let coord @ Vec3 { z: depth, .. } = sun.shadow_coord(corner);
            (near, far) = (near.min(depth), far.max(depth));
            corners.push(Corner {
                place: coord.truncate(),
                throw: (corner.y.max(0.0) / descent / sun.box_size.z).min(1.0 - depth),
            });
        }
        // The sides of the bounding box cut short the spikes that sharp corners grow with a margin.
        let mut normals = vec![Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X];
        normals.extend(hull_normals(&corners));
        Outline {
            corners,
            normals,
            cone_radius: sun.cone_radius(),
            near,
            far,
        }
    }

    /// All that its shadow may touch, penumbra included, and a square `margin` round that.
    pub fn penumbra(&self, margin: f32) -> Region {
        self.grown(|corner| corner.throw, margin)
    }

    /// Where it hides the whole sun, even from `spare_depth` beyond the ground, less a `margin`.
    pub fn umbra(&self, spare_depth: f32, margin: f32) -> Region {
        let throws = self.corners.iter().map(|corner| corner.throw);
        let longest = throws.fold(0.0, f32::max) + spare_depth;
        self.grown(|_| -longest, -margin)
    }

    fn grown(&self, throw: impl Fn(&Corner) -> f32, margin: f32) -> Region {
        let side = |&normal: &Vec2| {
            let widening = (normal * self.cone_radius).length();
            let reach = |corner: &Corner| normal.dot(corner.place) + widening * throw(corner);
            let limit = self.corners.iter().map(reach).fold(f32::MIN, f32::max);
            HalfPlane {
                normal,
                limit: limit + margin * normal.abs().element_sum(),
            }
        };
        Region {
            sides: self.normals.iter().map(side).collect(),
        }
    }
}

/// The convex hull, by gift wrapping: from each corner, on to the one that has no other to its right.
fn hull_normals(corners: &[Corner]) -> Vec<Vec2> {
    let places = || corners.iter().map(|corner| corner.place);
    let leftmost = places().min_by(|a, b| a.x.total_cmp(&b.x));
    let (start, mut normals) = (leftmost.unwrap_or_default(), Vec::new());
    let mut from = start;
    for _ in corners {
        let more_clockwise = |best: Vec2, other: Vec2| {
            let is_better = best == from || (best - from).perp_dot(other - from) < 0.0;
            if is_better { other } else { best }
        };
        let to = places().fold(from, more_clockwise);
        normals.push((from - to).perp());
        from = to;
        if from == start {
            break;
        }
    }
    normals
}

impl Region {
    /// Row by row, the indices of the cells whose centres it holds, in a square grid over the map.
    pub fn cells(&self, per_side: u32) -> impl Iterator<Item = Range<usize>> {
        let centres_in = move |from: f32, to: f32| {
            let first_past = |edge: f32| ((edge * per_side as f32 + 0.5) as u32).min(per_side);
            first_past(from)..first_past(to).max(first_past(from))
        };
        let (bottom, top) = (-self.sides[0].limit, self.sides[1].limit);
        centres_in(bottom, top).map(move |row| {
            let y = (row as f32 + 0.5) / per_side as f32;
            let (mut left, mut right) = (0.0f32, 1.0f32);
            for HalfPlane { normal, limit } in &self.sides {
                let crossing = (limit - normal.y * y) / normal.x;
                if normal.x > 0.0 {
                    right = right.min(crossing);
                } else if normal.x < 0.0 {
                    left = left.max(crossing);
                }
            }
            let (start, columns) = (row * per_side, centres_in(left, right));
            (start + columns.start) as usize..(start + columns.end) as usize
        })
    }
}
