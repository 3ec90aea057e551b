//! One moment in the park, as plain data.

use super::camera::Camera;
use super::car;
use super::casters::CasterGrid;
use super::daylight::Daylight;
use super::params::*;
use super::park::PARK;
use super::solid::Solid;
use super::sun::{DEPTH_RANGE, Sun, fitted_box};
use crate::lesson::Values;
use glam::{Vec2, Vec3, vec2};
use std::cell::OnceCell;

/// The post's bias, and our size for its map.
const ORIGINAL_BIAS: f64 = 0.00004;
const ORIGINAL_MAP_SIZE: u32 = 512;
/// In degrees. The original draws it in the sky, and the probe traces rays to it.
const REAL_SUN_DIAMETER: f32 = 0.53;
/// The inset's width and its margin, as shares of the picture's shorter side.
const INSET_WIDTH: f32 = 0.26;
const INSET_MARGIN: f32 = 0.025;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// The source's: it heeds only the sun's place and the camera.
    Original,
    Physical,
}

pub struct Moment {
    pub values: Values,
    pub aspect: f32,
    pub method: Method,
    pub view: View,
    pub show: Show,
    pub filter: Filter,
    /// Texels along each side of the map.
    pub map_size: u32,
    /// A fraction of the depth range; `None` if it follows slope and texel size.
    pub constant_bias: Option<f32>,
    /// How dark the picture draws its shadows, from 0 to 1.
    pub strength: f32,
    pub shows_texels: bool,
    pub shows_sample_ray: bool,
    pub sun: Sun,
    pub daylight: Daylight,
    pub camera: Camera,
    pub car: Vec<Solid>,
    casters: OnceCell<CasterGrid>,
}

/// So that the player's `state` tells what the original uses.
pub fn state_the_original(values: &mut Values) {
    values.animate(FILTER, Filter::Hard);
    values.animate(MAP_SIZE, ORIGINAL_MAP_SIZE);
    values.animate(BIAS, Some(ORIGINAL_BIAS));
}

impl Moment {
    pub fn new(values: &Values, aspect: f32, method: Method) -> Moment {
        let [elevation, azimuth] = [SUN_ELEVATION, SUN_AZIMUTH].map(|key| values.get(key) as f32);
        let (diameter, box_size) = match method {
            Method::Original => (REAL_SUN_DIAMETER, Vec3::splat(DEPTH_RANGE)),
            Method::Physical => (values.get(SUN_SIZE) as f32, fitted_box(elevation)),
        };
        let sun = Sun::new(elevation, azimuth, diameter, box_size);
        let chosen = Moment {
            values: values.clone(),
            aspect,
            method,
            view: values.get(VIEW),
            show: values.get(SHOW),
            filter: values.get(FILTER),
            map_size: values.get(MAP_SIZE),
            constant_bias: values.get(BIAS).map(|bias| bias as f32),
            strength: values.get(STRENGTH) as f32,
            shows_texels: values.get(TEXELS),
            shows_sample_ray: values.get(RAY),
            daylight: Daylight::new(elevation, azimuth),
            camera: Camera::new(values, &sun, aspect),
            sun,
            car: car::solids(values.time),
            casters: OnceCell::new(),
        };
        match method {
            Method::Physical => chosen,
            // The physical model's pins are kept, without effect.
            Method::Original => Moment {
                show: Show::Picture,
                filter: Filter::Hard,
                map_size: ORIGINAL_MAP_SIZE,
                constant_bias: Some(ORIGINAL_BIAS as f32),
                strength: 1.0,
                shows_texels: false,
                shows_sample_ray: false,
                ..chosen
            },
        }
    }

    /// The draw list: the island, what stands on it, and the car.
    pub fn solids(&self) -> Vec<&Solid> {
        let mut solids = vec![&PARK.island];
        solids.extend(PARK.props.iter().chain(&self.car));
        solids
    }

    pub fn casters(&self) -> &CasterGrid {
        let (texel_size, may_have_acne) = (self.texel_size(), self.constant_bias.is_some());
        let grid = || CasterGrid::new(&self.solids(), &self.sun, texel_size, may_have_acne);
        self.casters.get_or_init(grid)
    }

    /// As a share of the map's side.
    pub fn texel_size(&self) -> f32 {
        (self.map_size as f32).recip()
    }

    /// How many texels from a point its filter compares, at its narrowest, and a little more for the
    /// rasteriser's rounding. The automatic bias covers that distance.
    pub fn reach_in_texels(&self) -> f32 {
        match self.filter {
            Filter::Hard => 0.6,
            Filter::Pcf => 1.6,
            Filter::Soft => 2.1,
        }
    }

    /// Whether the picture on show depends on the comparison with the map.
    pub fn compares(&self) -> bool {
        match self.show {
            Show::Picture => self.strength > 0.0,
            Show::Mask | Show::Error => true,
            Show::Depth | Show::Traced => false,
        }
    }

    /// The bottom left corner of the map's inset, and the way to its top right.
    pub fn inset(&self) -> Option<(Vec2, Vec2)> {
        let size = self.square() * INSET_WIDTH * self.sun.box_size.truncate() / self.sun.box_size.x;
        let corner = vec2(1.0 - size.x, 1.0) - self.square() * INSET_MARGIN;
        let is_shown = self.values.get(INSET) && self.view != View::Sun;
        is_shown.then_some((corner, size * vec2(1.0, -1.0)))
    }

    /// The largest square that the picture holds, as shares of its width and height.
    pub fn square(&self) -> Vec2 {
        vec2(1.0, self.aspect) / self.aspect.max(1.0)
    }
}
