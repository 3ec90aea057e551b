//! The lab's unknown glasses. Lecturers keep answer keys, so a number's glass must never change.

use crate::optics::material::Material;

/// From a light crown to a dense flint. A 60° prism of any of them has a minimum deviation.
const LOWEST_INDEX: f64 = 1.48;
const HIGHEST_INDEX: f64 = 1.78;
/// Real glasses lie near a line on the Abbe diagram: the higher the index, the more they disperse.
const CROWN_ABBE: f64 = 66.0;
const FLINT_ABBE: f64 = 28.0;
const ABBE_SCATTER: f64 = 6.0;

pub fn glass(sample: u32) -> Material {
    // Steps of 1/φ and √2 − 1 round a circle keep neighbouring numbers far apart.
    let [density, scatter] = [0x9E37_79B9, 0x6A09_E667]
        .map(|step: u32| f64::from(sample.wrapping_mul(step)) / f64::from(u32::MAX));
    let index = LOWEST_INDEX + (HIGHEST_INDEX - LOWEST_INDEX) * density;
    let abbe = CROWN_ABBE + (FLINT_ABBE - CROWN_ABBE) * density + ABBE_SCATTER * (scatter - 0.5);
    Material::from_abbe(index, abbe)
}
