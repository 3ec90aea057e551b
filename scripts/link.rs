//! Cargo's build script. It keeps the linker's record of what refers to what, for `split.js`.

fn main() {
    println!("cargo::rerun-if-changed=scripts/link.rs");
    let is = |name, value: &str| std::env::var(name).is_ok_and(|found| found == value);
    if is("CARGO_CFG_TARGET_ARCH", "wasm32") && is("PROFILE", "release") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
