//! The least and the greatest of some numbers.

/// A value that is not a number is passed over.
pub fn bounds(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let widen = |[low, high]: [f64; 2], value: f64| [low.min(value), high.max(value)];
    values.fold([f64::INFINITY, f64::NEG_INFINITY], widen)
}
