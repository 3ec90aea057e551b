//! A prism in closed form, for the angles that no single ray gives. Angles are in radians.

/// How far a ray is turned towards the base; `None` if the second face totally reflects it.
pub fn deviation(index: f64, apex: f64, incidence: f64) -> Option<f64> {
    Some(incidence + other_side(index, apex, incidence)? - apex)
}

/// The incidence of least deviation, at which the path is symmetric; `None` if no ray gets through.
pub fn symmetric_incidence(index: f64, apex: f64) -> Option<f64> {
    arcsine(index * (apex / 2.0).sin())
}

/// The incidence below which the second face totally reflects: the path of a grazing ray, reversed.
pub fn cut_off(index: f64, apex: f64) -> Option<f64> {
    other_side(index, apex, std::f64::consts::FRAC_PI_2)
}

fn other_side(index: f64, apex: f64, incidence: f64) -> Option<f64> {
    arcsine(index * (apex - arcsine(incidence.sin() / index)?).sin())
}

fn arcsine(sine: f64) -> Option<f64> {
    (sine.abs() < 1.0).then(|| sine.asin())
}
