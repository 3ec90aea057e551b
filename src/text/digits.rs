//! Floats to digits, and back. A browser can do both already, and Rust's own ways would add 20 kB
//! to the download.

#[cfg(target_arch = "wasm32")]
mod platform {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = Number)]
        pub fn parse(digits: &str) -> f64;

        /// The fewest digits that read back as `value`.
        #[wasm_bindgen(js_name = String)]
        pub fn shortest(value: f64) -> String;
    }

    pub fn with_decimals(value: f64, decimals: usize) -> String {
        let digits = js_sys::Number::from(value).to_fixed(decimals as u8);
        digits.map(String::from).unwrap_or_default()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    pub fn parse(digits: &str) -> f64 {
        digits.parse().unwrap_or(f64::NAN)
    }

    /// The fewest digits that read back as `value`.
    pub fn shortest(value: f64) -> String {
        value.to_string()
    }

    pub fn with_decimals(value: f64, decimals: usize) -> String {
        format!("{value:.decimals$}")
    }
}

pub use platform::{parse, shortest, with_decimals};
