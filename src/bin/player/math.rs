//! `f64::sin` and the like call functions with C's names. These take the place of Rust's own, with
//! the browser's, which saves 6 kB.

#![allow(unsafe_code, reason = "a name that the linker sees counts as unsafe")]

use js_sys::Math;

macro_rules! from_the_browser {
    ($($double:ident, $single:ident ($($argument:ident),+);)+) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $double($($argument: f64),+) -> f64 {
            Math::$double($($argument),+)
        }

        #[unsafe(no_mangle)]
        extern "C" fn $single($($argument: f32),+) -> f32 {
            Math::$double($($argument.into()),+) as f32
        }
    )+};
}

from_the_browser! {
    sin, sinf(angle);
    cos, cosf(angle);
    tan, tanf(angle);
    asin, asinf(sine);
    acos, acosf(cosine);
    atan, atanf(tangent);
    atan2, atan2f(y, x);
    exp, expf(power);
    log10, log10f(value);
    pow, powf(base, power);
}
