//! Diffraction by slits, and by the tracks of an optical disc. Lengths in nm, angles in radians.

use super::fresnel::{cos_refracted, reflectance};
use glam::DVec3;
use std::f64::consts::PI;

/// The index of a disc's polycarbonate cover.
pub const COVER_INDEX: f64 = 1.585;
pub const PIT_DEPTH: f64 = 110.0;
/// In pitches: 500 nm on a CD.
pub const PIT_WIDTH: f64 = 0.3125;
/// Of the aluminium behind the cover.
pub const METAL_REFLECTANCE: f64 = 0.87;
/// The angular spread that the disc's own flaws add to any lamp. An assumption.
pub const ROUGHNESS: f64 = 0.012;
/// In pitches, for [`far_field`].
pub const SLIT_WIDTH: f64 = 0.25;

/// Every order that exists and its angle, from sin θₘ = sin θᵢ + mλ/d. Both angles are positive
/// for a ray that travels toward +x.
pub fn orders(pitch: f64, wavelength: f64, incidence: f64) -> Vec<(i32, f64)> {
    let most = (2.0 * pitch / wavelength) as i32;
    let leaves = |order| {
        let sine = incidence.sin() + f64::from(order) * wavelength / pitch;
        (sine.abs() <= 1.0).then(|| (order, sine.asin()))
    };
    (-most..=most).filter_map(leaves).collect()
}

/// The intensity far behind a row of slits, relative to that straight ahead.
pub fn far_field(slits: f64, pitch: f64, wavelength: f64, angle: f64) -> f64 {
    let path = pitch * angle.sin() / wavelength;
    // sin Nφ / (N sin φ) repeats at every order; about the nearest one it is never 0/0.
    let offset = path - path.round();
    (sinc(SLIT_WIDTH * path) * sinc(slits * offset) / sinc(offset)).powi(2)
}

fn sinc(x: f64) -> f64 {
    match x == 0.0 {
        true => 1.0,
        false => (PI * x).sin() / (PI * x),
    }
}

/// The share of the light that a disc's pits send into an order, by scalar theory, given the
/// cosines of the two angles in air.
pub fn efficiency(order: i32, wavelength: f64, cos_in: f64, cos_out: f64) -> f64 {
    let inside = |cosine| cos_refracted(cosine, COVER_INDEX).unwrap_or_default();
    let phase = PI * COVER_INDEX * PIT_DEPTH * (inside(cos_in) + inside(cos_out)) / wavelength;
    let contrast = 4.0 * phase.sin().powi(2);
    // Pits take up half of a track's length.
    let fill = PIT_WIDTH / 2.0;
    match order {
        0 => 1.0 - contrast * fill * (1.0 - fill),
        _ => contrast * (fill * sinc(f64::from(order) * PIT_WIDTH)).powi(2),
    }
}

/// The share of the light that goes in through the cover, off the metal and out again.
pub fn throughput(cos_in: f64, cos_out: f64) -> f64 {
    let passes = |cosine| 1.0 - reflectance(cosine, COVER_INDEX);
    METAL_REFLECTANCE * passes(cos_in) * passes(cos_out)
}

/// A shaded lamp's brightness from side to side is exp(−(x/w)⁴). These are w, and the height, for
/// a profile whose area and variance are 1: √(Γ(1/4)/Γ(3/4)) and 1/(2w·Γ(5/4)).
pub const PROFILE_WIDTH: f64 = 1.720;
pub const PROFILE_HEIGHT: f64 = 0.3207;

/// How one point of a disc sends a lamp's light to the eye, in terms of h = L + V.
pub struct Streak {
    /// h along the radius, for the part of the lamp that meets the cone condition. Order m
    /// arrives with λ = d·`across`/m.
    pub across: f64,
    /// The standard deviation of `across` over that part of the lamp.
    pub spread: f64,
    /// h along the track, in standard deviations: 0 in the middle of the streak.
    pub off_cone: f64,
    /// That standard deviation.
    pub width: f64,
}

impl Streak {
    /// Both vectors are unit, with x along the radius and y along the track. The lamp's angular
    /// standard deviation is `sigma`.
    pub fn new(to_lamp: DVec3, to_eye: DVec3, sigma: f64) -> Streak {
        let variance = |cosine: f64| sigma * sigma * (1.0 - cosine * cosine) + ROUGHNESS.powi(2);
        let (radial, along) = (variance(to_lamp.x), variance(to_lamp.y));
        let covariance = -sigma * sigma * to_lamp.x * to_lamp.y;
        let h = to_lamp + to_eye;
        Streak {
            across: h.x - h.y * covariance / along,
            spread: (radial - covariance * covariance / along).sqrt(),
            off_cone: h.y / along.sqrt(),
            width: along.sqrt(),
        }
    }

    /// How much of the lamp meets the cone condition, from 0 to 1 in the middle of the streak.
    pub fn on_cone(&self) -> f64 {
        (-(self.off_cone / PROFILE_WIDTH).powi(4)).exp()
    }
}
