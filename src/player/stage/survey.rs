//! Finds out how slow code of unknown cost is, from small samples, before it draws a whole picture.
//!
//! It runs before every picture, since one parameter can make a shader a hundred times slower.

use super::speed::{NOISE_MS, Speed, Work};

/// The usual sample's share of the picture. What noise hides in it is then brief in the whole.
const USUAL_SHARE: f32 = 1.0 / 64.0;
/// The first sample of all, and the largest: a 64th of a 1080p frame.
const FEWEST_PIXELS: f32 = 16.0;
const MOST_PIXELS: f32 = 32_400.0;
/// A sample is made no larger than is expected to take this long.
const SAMPLE_MS: f32 = 40.0;
/// A time that is out by less than this factor agrees with what was expected.
const AGREEMENT: f32 = 1.5;

/// Draws a picture, waits for it, and returns the milliseconds that took.
pub type Timer<'a, Error> = &'a mut dyn FnMut(Work) -> Result<f32, Error>;

pub fn survey<Error>(speed: &mut Speed, work: Work, time: Timer<Error>) -> Result<(), Error> {
    if speed.is_unmeasured() {
        let first = work.with_pixels(FEWEST_PIXELS);
        // The first drawing also compiles, but the shortest time is the one that counts.
        while speed.is_unmeasured() {
            speed.record_fixed(time(first)?);
        }
        speed.record_sample(first, speed.fixed_ms().max(NOISE_MS));
    }
    let largest_share = (MOST_PIXELS / work.size.as_vec2().element_product()).min(1.0);
    let usual_share = USUAL_SHARE.min(largest_share);
    let mut share = usual_share.min(SAMPLE_MS / speed.pixel_ms(work));
    loop {
        let sample = work.scaled(share);
        let expected_ms = speed.pixel_ms(sample);
        let slow_ms = AGREEMENT * expected_ms + NOISE_MS;
        let pixel_ms = best_time(sample, speed.fixed_ms(), slow_ms, time)?.max(NOISE_MS);
        let (is_slow, is_quick) = (pixel_ms > slow_ms, pixel_ms < expected_ms / AGREEMENT);
        let affordable_share = share * SAMPLE_MS / pixel_ms;

        // A slow shader takes longer still on a larger sample, and a busy machine does not.
        if is_slow && pixel_ms < SAMPLE_MS / 2.0 && share < largest_share {
            share = affordable_share.min(largest_share);
            continue;
        }
        if is_slow || is_quick {
            speed.record_sample(sample, pixel_ms);
        }
        if !is_quick || share >= usual_share {
            return Ok(());
        }
        share = affordable_share.min(usual_share);
    }
}

/// A slow sample may have compiled, or queued behind other drawing, so it is tried again.
fn best_time<Error>(
    sample: Work,
    fixed_ms: f32,
    slow_ms: f32,
    time: Timer<Error>,
) -> Result<f32, Error> {
    let mut pixel_ms = f32::INFINITY;
    for attempt in 0..3 {
        pixel_ms = pixel_ms.min(time(sample)? - fixed_ms);
        if pixel_ms < slow_ms || attempt > 0 && pixel_ms > 1.25 * SAMPLE_MS {
            break;
        }
    }
    Ok(pixel_ms)
}
