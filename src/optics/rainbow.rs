//! Descartes' rainbow: rays reflected once or twice inside a drop. Angles are in radians.

use super::fresnel;
use std::f64::consts::PI;

/// The angle between a ray that leaves the drop and the way back to the sun.
pub fn return_angle(index: f64, reflections: u32, incidence: f64) -> f64 {
    let refraction = (incidence.sin() / index).asin();
    let turn = 2.0 * (incidence - refraction) + f64::from(reflections) * (PI - 2.0 * refraction);
    (PI - turn).abs()
}

/// The incidence at which that angle stands still, so that rays pile up in a bow.
pub fn bow_incidence(index: f64, reflections: u32) -> f64 {
    let cos_squared = (index * index - 1.0) / f64::from(reflections * (reflections + 2));
    (1.0 - cos_squared).sqrt().asin()
}

pub fn bow_radius(index: f64, reflections: u32) -> f64 {
    return_angle(index, reflections, bow_incidence(index, reflections))
}

/// The share of an unpolarised ray that goes in, is reflected so many times and comes out.
pub fn transmittance(index: f64, reflections: u32, incidence: f64) -> f64 {
    // Every chord of a sphere meets it at the same angle, so each surface reflects the same share.
    let reflected = fresnel::reflectances(incidence.cos(), index).to_array();
    let shares = reflected.map(|share| (1.0 - share).powi(2) * share.powi(reflections as i32));
    (shares[0] + shares[1]) / 2.0
}
