//! Transparent materials, and how their refractive index depends on wavelength.
//!
//! The terms come from the refractiveindex.info database (CC0).

/// Sellmeier terms (B, C), with C in µm². Those that a material does not need are zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    terms: [(f64, f64); 4],
}

/// The Fraunhofer lines F, d and C, at which catalogues describe a glass.
pub const FRAUNHOFER_NM: [f64; 3] = [486.13, 587.56, 656.27];

impl Material {
    // [sellmeier]
    pub fn index(self, wavelength_nm: f64) -> f64 {
        let lambda_squared = (wavelength_nm / 1000.0).powi(2); // in µm²
        let mut n_squared = 1.0;

        // Each term is a resonance of the material, of strength B, at the
        // wavelength √C. The nearest lie in the ultraviolet, so the
        // divisor shrinks towards violet and the index grows.
        for (b, c) in self.terms {
            n_squared += b * lambda_squared / (lambda_squared - c);
        }
        n_squared.sqrt()
    }
    // [/sellmeier]

    /// A glass of one resonance, from its index at the d line and its Abbe number. The Abbe
    /// number comes out right to first order in the dispersion: within 1%.
    pub fn from_abbe(index: f64, abbe: f64) -> Material {
        let [blue, yellow, red] = FRAUNHOFER_NM.map(|nm| (1000.0 / nm).powi(2));
        // With one term, 1/(n² − 1) is a straight line in 1/λ²: it is 1/B − (C/B)/λ².
        let height = 1.0 / (index * index - 1.0);
        let spread = (index - 1.0) / abbe;
        let slope = 2.0 * index * spread * height * height / (blue - red);
        let b = 1.0 / (height + slope * yellow);
        sellmeier([(b, slope * b)])
    }
}

const fn sellmeier<const N: usize>(given: [(f64, f64); N]) -> Material {
    let mut terms = [(0.0, 0.0); 4];
    terms.split_at_mut(N).0.copy_from_slice(&given);
    Material { terms }
}

/// Dense flint, from SCHOTT's catalogue of 2017, as are the next two.
pub const N_SF11: Material = sellmeier([
    (1.73759695, 0.013188707),
    (0.313747346, 0.0623068142),
    (1.89878101, 155.23629),
]);
pub const F2: Material = sellmeier([
    (1.34533359, 0.00997743871),
    (0.209073176, 0.0470450767),
    (0.937357162, 111.886764),
]);
pub const N_BK7: Material = sellmeier([
    (1.03961212, 0.00600069867),
    (0.231792344, 0.0200179144),
    (1.01046945, 103.560653),
]);
/// Malitson, JOSA 55, 1205 (1965).
pub const FUSED_SILICA: Material = sellmeier([
    (0.6961663, 0.00467914825849),
    (0.4079426, 0.01351206307396),
    (0.8974794, 97.934002537921),
]);
/// Daimon and Masumura, Appl. Opt. 46, 3811 (2007).
pub const WATER: Material = sellmeier([
    (0.5684027565, 0.005101829712),
    (0.1726177391, 0.01821153936),
    (0.02086189578, 0.02620722293),
    (0.1130748688, 10.69792721),
]);
/// Peter, Z. Phys. 15, 358 (1923). Fitted up to 760 nm.
pub const DIAMOND: Material = sellmeier([(0.3306, 0.030625), (4.3356, 0.011236)]);
/// Sultanova, Kasarova and Nikolov, Acta Phys. Pol. A 116, 585 (2009), as is the next. Both are
/// fitted from 437 nm.
pub const POLYCARBONATE: Material = sellmeier([(1.4182, 0.021304)]);
pub const PMMA: Material = sellmeier([(1.1819, 0.011313)]);
