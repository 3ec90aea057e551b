//! What one smooth surface does to light: Snell's law and the Fresnel equations.
//!
//! `eta` is the index beyond the surface over the index before it.

use glam::DVec2;

/// The direction beyond the surface, whose `normal` points the way that the light goes.
// [snell]
pub fn refract(direction: DVec2, normal: DVec2, eta: f64) -> Option<DVec2> {
    // The part of a unit direction that lies along the surface is sin θ.
    let along_surface = direction.reject_from_normalized(normal);

    // Snell's law: that part is divided by eta, the ratio of the indices.
    let sine = along_surface / eta;

    // No sine exceeds 1. If this one would, all the light is reflected.
    let cos_squared = 1.0 - sine.length_squared();
    (cos_squared > 0.0).then(|| sine + cos_squared.sqrt() * normal)
}
// [/snell]

/// The cosine of the refracted ray's angle, or `None` where the light is totally reflected.
pub fn cos_refracted(cos_incidence: f64, eta: f64) -> Option<f64> {
    let sin_squared = (1.0 - cos_incidence * cos_incidence) / (eta * eta);
    (sin_squared < 1.0).then(|| (1.0 - sin_squared).sqrt())
}

/// The shares of power reflected: `x` for s polarisation, `y` for p.
pub fn reflectances(cos_incidence: f64, eta: f64) -> DVec2 {
    let Some(cos_refracted) = cos_refracted(cos_incidence, eta) else {
        return DVec2::ONE;
    };
    let before = DVec2::new(1.0, eta) * cos_incidence;
    let beyond = DVec2::new(eta, 1.0) * cos_refracted;
    let amplitudes = (before - beyond) / (before + beyond);
    amplitudes * amplitudes
}

/// The share of unpolarised light that is reflected.
pub fn reflectance(cos_incidence: f64, eta: f64) -> f64 {
    reflectances(cos_incidence, eta).element_sum() / 2.0
}
