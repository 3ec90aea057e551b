//! The player's wasm, whose exports are the library's. It is a target of its own because cargo
//! skips link-time optimisation for a library that other crates link too.

#[cfg(target_arch = "wasm32")]
mod math;

use luz as _;

/// It is 2 kB lighter than Rust's own.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}
