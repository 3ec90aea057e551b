//! How long a picture takes on this device: a fixed time, plus a time for each pixel.
//!
//! The fixed part is the scene's geometry, its shadow map and the trip to the GPU and back. A
//! smaller picture saves none of it.

use glam::UVec2;

/// Until a frame is timed, the device is taken to have no GPU.
const ASSUMED_MS_PER_MEGAPIXEL: f32 = 50.0;
/// A shorter time than this cannot be told from the clock's noise.
pub const NOISE_MS: f32 = 2.0;
/// How many timings in a row settle a fixed time that is new, or longer than before.
const FIXED_TIMINGS: u32 = 4;
/// One timing changes a rate by no more than these, since a frame may be slow for other reasons.
const MOST_SLOWING: f32 = 1.5;
const MOST_QUICKENING: f32 = 4.0;
/// A final picture is at worst this much slower than its scene's `cost` says.
const MOST_FINAL_SURPRISE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quality {
    /// A draft without antialiasing.
    Rough,
    Draft,
    Final,
}

/// One picture to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Work {
    pub size: UVec2,
    pub quality: Quality,
    /// What its scene says, in ordinary frames.
    pub cost: f32,
}

impl Work {
    fn megapixels(self) -> f32 {
        self.size.as_vec2().element_product() * self.cost / 1e6
    }

    /// The same picture with no more than about this many pixels.
    pub fn with_pixels(self, pixels: f32) -> Work {
        self.scaled((pixels / self.size.as_vec2().element_product()).min(1.0))
    }

    /// The same picture with this share of its pixels.
    pub fn scaled(self, share: f32) -> Work {
        let size = (self.size.as_vec2() * share.sqrt()).round().as_uvec2();
        Work {
            size: size.max(UVec2::ONE),
            ..self
        }
    }
}

/// The speed of one lesson, with one edit. Rates are in milliseconds a megapixel.
#[derive(Clone, Default)]
pub struct Speed {
    fixed_ms: Option<f32>,
    /// Timings in a row that were longer than `fixed_ms`: how many, and the shortest.
    doubted: Option<(u32, f32)>,
    draft_rate: Option<f32>,
    final_rate: Option<f32>,
}

impl Speed {
    pub fn fixed_ms(&self) -> f32 {
        self.fixed_ms.unwrap_or(0.0)
    }

    pub fn knows_fixed_cost(&self) -> bool {
        self.fixed_ms.is_some() && self.doubted.is_none()
    }

    /// The time that its pixels take, beyond the fixed time.
    pub fn pixel_ms(&self, work: Work) -> f32 {
        self.rate(work.quality) * work.megapixels()
    }

    fn rate(&self, quality: Quality) -> f32 {
        match (quality, self.draft_rate, self.final_rate) {
            (Quality::Final, Some(draft), Some(rate)) => rate.min(MOST_FINAL_SURPRISE * draft),
            (_, Some(rate), _) | (_, None, Some(rate)) => rate,
            (_, None, None) => ASSUMED_MS_PER_MEGAPIXEL,
        }
    }

    /// Learns from a picture of almost no pixels. It may have queued behind the browser's own
    /// drawing, so a longer time than before is believed only once it has repeated.
    pub fn record_fixed(&mut self, elapsed_ms: f32) {
        let (count, shortest_ms) = self.doubted.take().unwrap_or((0, elapsed_ms));
        let (count, shortest_ms) = (count + 1, shortest_ms.min(elapsed_ms));
        let is_usual = (self.fixed_ms).is_some_and(|old| shortest_ms < old + NOISE_MS);
        match is_usual || count == FIXED_TIMINGS {
            true => self.fixed_ms = Some(shortest_ms),
            false => self.doubted = Some((count, shortest_ms)),
        }
    }

    /// Learns from a picture that was drawn in `bands`, each of which pays the fixed time.
    pub fn record(&mut self, work: Work, bands: u32, elapsed_ms: f32) {
        let pixel_ms = (elapsed_ms - bands as f32 * self.fixed_ms()).max(0.05);
        let surprise = pixel_ms / self.pixel_ms(work);
        let change = surprise.sqrt().clamp(MOST_QUICKENING.recip(), MOST_SLOWING);
        let rate = Some(self.rate(work.quality) * change);
        match work.quality {
            Quality::Rough | Quality::Draft => self.draft_rate = rate,
            Quality::Final => self.final_rate = rate,
        }
    }

    /// Takes a rate for certain, as a survey finds it.
    pub fn record_sample(&mut self, sample: Work, pixel_ms: f32) {
        let rate = Some(pixel_ms / sample.megapixels());
        (self.draft_rate, self.final_rate) = (rate, rate);
    }

    pub fn is_unmeasured(&self) -> bool {
        self.fixed_ms.is_none()
    }
}
