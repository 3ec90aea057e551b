//! The parameters that the scene reads. `content/shadows/lesson.toml` gives their ranges and labels.

use crate::lesson::{Choice, Key, Need};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    Longshot,
    Sun,
    Driver,
    Overview,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Show {
    Picture,
    Depth,
    Mask,
    Traced,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Filter {
    Hard,
    Pcf,
    Soft,
}

impl Choice for View {}
impl Choice for Show {}
impl Choice for Filter {}

pub const VIEW: Key<View> = Key::new("view");
pub const SHOW: Key<Show> = Key::new("show");
pub const FILTER: Key<Filter> = Key::new("filter");
pub const MAP_SIZE: Key<u32> = Key::new("map-size");
/// A fraction of the map's depth range; `None` if it follows slope and texel size.
pub const BIAS: Key<Option<f64>> = Key::new("bias");
pub const SUN_SIZE: Key<f64> = Key::new("sun-size");
pub const SUN_ELEVATION: Key<f64> = Key::new("sun-elevation");
pub const SUN_AZIMUTH: Key<f64> = Key::new("sun-azimuth");
pub const STRENGTH: Key<f64> = Key::new("strength");
pub const TEXELS: Key<bool> = Key::new("texels");
pub const RAY: Key<bool> = Key::new("ray");
pub const INSET: Key<bool> = Key::new("inset");
pub const ORBIT: Key<f64> = Key::new("orbit");
pub const TILT: Key<f64> = Key::new("tilt");
pub const ZOOM: Key<f64> = Key::new("zoom");
pub const DIAGRAM: Key<bool> = Key::new("diagram");
/// Metres along the diagram's ground.
pub const POINT: Key<f64> = Key::new("point");

pub const NEEDS: &[Need] = &[
    VIEW.need(),
    SHOW.need(),
    FILTER.need(),
    MAP_SIZE.need(),
    BIAS.need(),
    SUN_SIZE.need(),
    SUN_ELEVATION.need(),
    SUN_AZIMUTH.need(),
    STRENGTH.need(),
    TEXELS.need(),
    RAY.need(),
    INSET.need(),
    ORBIT.need(),
    TILT.need(),
    ZOOM.need(),
    DIAGRAM.need(),
    POINT.need(),
];
