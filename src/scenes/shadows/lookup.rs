//! The second pass for one point, without a GPU: `surface.vert` and the filters restated for the
//! probe. A ray through a texel's centre finds what the first pass stores there.

use super::casters::Occlusion;
use super::disc::{MOST_RINGS, Spacing, Tap, taps};
use super::moment::{Method, Moment};
use super::params::Filter;
use super::shaders::{DEPTH_ROUNDING, EDGE_ON_COSINE, GRAZING_COSINE, STEEPEST_COSINE, TINY};
use super::shaders::{MOST_TILT, SEARCH_MARGIN, SKIN, TEXELS_PER_RING};
use super::solid::{Ray, Solid, first_hit};
use glam::{Vec2, Vec3};
use std::f32::consts::PI;

/// A point on a face. Depths run from 0 to 1.
pub struct Lookup<'a> {
    moment: &'a Moment,
    solids: Vec<&'a Solid>,
    /// The place in the draw list of the solid that it lies on.
    own_solid: usize,
    pub point: Vec3,
    normal: Vec3,
    /// The normal in the sun's axes.
    sun_normal: Vec3,
    pub shadow_coord: Vec3,
    /// How fast the face's depth changes across the map.
    pub depth_slope: Vec2,
    pub bias: f32,
}

impl<'a> Lookup<'a> {
    /// The first surface along a ray; `None` for the sky.
    pub fn along(moment: &'a Moment, ray: &Ray) -> Option<Lookup<'a>> {
        let solids = moment.solids().into_iter().enumerate();
        let hits = solids.filter_map(|(number, solid)| Some((number, solid.hit(ray)?)));
        let (number, hit) = hits.min_by(|(_, a), (_, b)| a.enter.total_cmp(&b.enter))?;
        Some(Lookup::new(moment, number, ray.at(hit.enter), hit.normal))
    }

    pub fn on_ground(moment: &'a Moment, point: Vec3) -> Lookup<'a> {
        Lookup::new(moment, 0, point, Vec3::Y)
    }

    fn new(moment: &'a Moment, own_solid: usize, point: Vec3, normal: Vec3) -> Lookup<'a> {
        let sun = &moment.sun;
        let sun_normal = sun.axes.transpose() * normal;
        let tilt = sun_normal.truncate() * sun.box_size.truncate() / sun.box_size.z;
        let reach = moment.reach_in_texels() * moment.texel_size();
        let depth_change = reach * tilt.abs().element_sum();
        let uncovered = (1.0 - sun_normal.z / STEEPEST_COSINE).max(0.0);
        let (bias, normal_offset) = match moment.constant_bias {
            Some(bias) => (bias, Vec2::ZERO),
            None => (
                depth_change / sun_normal.z.max(STEEPEST_COSINE) + DEPTH_ROUNDING,
                uncovered * depth_change * tilt / tilt.length_squared().max(TINY),
            ),
        };
        Lookup {
            moment,
            solids: moment.solids(),
            own_solid,
            point,
            normal,
            sun_normal,
            shadow_coord: sun.shadow_coord(point) + normal_offset.extend(0.0),
            depth_slope: tilt / sun_normal.z.max(GRAZING_COSINE),
            bias,
        }
    }

    pub fn faces_sun(&self) -> bool {
        self.sun_normal.z > EDGE_ON_COSINE
    }

    /// The centre of the texel that is `offset` away on the map.
    pub fn texel_centre(&self, offset: Vec2) -> Vec2 {
        let size = self.moment.texel_size();
        (((self.shadow_coord.truncate() + offset) / size).floor() + 0.5) * size
    }

    pub fn stored(&self, offset: Vec2) -> f32 {
        let sun = &self.moment.sun;
        let beam = sun.beam(self.texel_centre(offset));
        let depth = |(number, solid): (usize, &&Solid)| match self.moment.method {
            Method::Physical => Some(solid.hit(&beam)?.enter),
            // The original draws back faces, and leaves the island out.
            Method::Original => Some(solid.hit(&beam).filter(|_| number > 0)?.leave),
        };
        let metres = self.solids.iter().enumerate().filter_map(depth);
        metres.fold(sun.box_size.z, f32::min) / sun.box_size.z
    }

    /// The one comparison: is it farther from the sun than what its texel stores?
    pub fn is_behind_texel(&self) -> bool {
        self.shadow_coord.z - self.bias > self.stored(Vec2::ZERO)
    }

    /// The map's sunlit share.
    pub fn lit(&self) -> f32 {
        if !self.faces_sun() {
            return 0.0;
        }
        let occlusion = || {
            let grid = self.moment.casters();
            grid.occlusion(self.shadow_coord, self.bias, self.own_solid)
        };
        let texel = Vec2::splat(self.moment.texel_size());
        match self.moment.filter {
            Filter::Hard => f32::from(!self.is_behind_texel()),
            Filter::Pcf => match occlusion() {
                Occlusion::Clear => 1.0,
                Occlusion::Umbra => 0.0,
                Occlusion::Within(_) => self.percentage_closer(texel, 0.0),
            },
            Filter::Soft => self.horizon_visibility().min(match occlusion() {
                Occlusion::Clear => 1.0,
                Occlusion::Umbra => 0.0,
                Occlusion::Within(widest_gap) => self.soft_shadow(widest_gap),
            }),
        }
    }

    /// The share of rays to the sun's disc that get there.
    pub fn traced(&self) -> f32 {
        let sun = &self.moment.sun;
        let gets_there = |tap: &Tap| {
            let ray = Ray {
                origin: self.point + self.normal * SKIN,
                direction: (sun.axes * (tap.place * sun.radius).extend(1.0)).normalize(),
            };
            self.faces_sun() && first_hit(self.solids.iter().copied(), &ray).is_none()
        };
        let rings = f32::from(MOST_RINGS);
        taps(rings, Spacing::Even).filter(gets_there).count() as f32 / (4.0 * rings)
    }

    /// The share of the sun's disc that stands above the face's own horizon.
    fn horizon_visibility(&self) -> f32 {
        let radius = self.moment.sun.radius * self.sun_normal.truncate().length();
        let chord = self.sun_normal.z / radius.max(self.sun_normal.z);
        0.5 + (chord * (1.0 - chord * chord).sqrt() + chord.asin()) / PI
    }

    fn rings_for(&self, radius: Vec2) -> f32 {
        (radius.x / self.moment.texel_size() / TEXELS_PER_RING).clamp(1.0, MOST_RINGS.into())
    }

    /// How much nearer the sun the face itself is at the rim of a disc.
    fn tilt_across(&self, radius: Vec2) -> f32 {
        match self.moment.constant_bias {
            Some(_) => 0.0,
            None => (self.depth_slope * (radius - self.moment.texel_size())).length(),
        }
    }

    /// The share of the four texels around a place that store `depth` or more, blended.
    fn passes_at(&self, offset: Vec2, depth: f32) -> f32 {
        let (size, place) = (
            self.moment.texel_size(),
            self.shadow_coord.truncate() + offset,
        );
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| {
            let neighbour = offset + (corner - 0.5) * size;
            let away = (self.texel_centre(neighbour) - place) / size;
            (1.0 - away.abs()).element_product() * f32::from(depth <= self.stored(neighbour))
        });
        corners.iter().sum()
    }

    fn percentage_closer(&self, radius: Vec2, gap: f32) -> f32 {
        let (rings, tilt) = (self.rings_for(radius), self.tilt_across(radius));
        let passed = taps(rings, Spacing::Even).map(|Tap { place, weight }| {
            let depth =
                self.shadow_coord.z - self.bias - tilt.min(MOST_TILT * gap) * place.length();
            weight * self.passes_at(place * radius, depth)
        });
        (passed.sum::<f32>() / (4.0 * rings)).min(1.0)
    }

    fn soft_shadow(&self, widest_gap: f32) -> f32 {
        let (cone, texel) = (self.moment.sun.cone_radius(), self.moment.texel_size());
        let radius = widest_gap * cone + SEARCH_MARGIN * texel;
        let centre = Tap {
            place: Vec2::ZERO,
            weight: 1.0,
        };
        let search = taps(self.rings_for(radius / 2.0), Spacing::Central).chain([centre]);
        let (mut blocked, mut inverse_gaps, mut open) = (0.0, 0.0, 0.0);
        for Tap { place, weight } in search {
            let gap = self.shadow_coord.z - self.stored(place * radius);
            if gap >= self.bias + self.tilt_across(radius) * place.length() {
                blocked += weight;
                inverse_gaps += weight / gap.max(TINY);
            } else {
                open += weight;
            }
        }
        if blocked == 0.0 || open == 0.0 {
            return open / (open + blocked);
        }
        let gap = blocked / inverse_gaps;
        self.percentage_closer((gap * cone).max(Vec2::splat(texel)), gap)
    }
}
