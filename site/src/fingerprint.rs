//! Short names that change whenever their contents do.

use std::hash::Hasher;

/// Ten hexadecimal digits, the same on every machine.
pub fn of(parts: &[&[u8]]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    parts.iter().for_each(|part| hasher.write(part));
    let hash = hasher.finish();
    format!("{:010x}", (hash ^ (hash >> 40)) & 0xff_ffff_ffff)
}
