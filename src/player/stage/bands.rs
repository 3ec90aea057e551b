//! Cuts a costly picture into bands of rows, so that the page can breathe between them.

use super::speed::{Speed, Work};
use std::ops::Range;

/// A picture whose pixels are expected within this time is drawn whole.
const WHOLE_MS: f32 = 130.0;
/// What a band should take. It is short because a picture's cost may lie in a few of its rows.
const BAND_MS: f32 = 40.0;
/// Each band pays the fixed time again, so its pixels take at least this many times that.
const BAND_OVER_FIXED_TIME: f32 = 4.0;
const LONGEST_BAND_MS: f32 = 100.0;
/// Pixels are shaded in blocks, and a band that cuts through one wastes the rest of it.
const BLOCK_ROWS: u32 = 8;

/// The bands still to be drawn, from the bottom up.
pub struct Bands {
    height: u32,
    next_row: u32,
    band_ms: f32,
    /// The rows that take `band_ms` at the picture's average speed.
    usual_rows: f32,
    rows: f32,
    pub drawn: u32,
    pub elapsed_ms: f32,
}

impl Bands {
    /// No band has more than `most_rows`. Unless it `is_costly`, that is the only limit.
    pub fn new(speed: &Speed, work: Work, is_costly: bool, most_rows: u32) -> Bands {
        let (height, pixel_ms) = (work.size.y, speed.pixel_ms(work));
        let band_ms = match is_costly && pixel_ms > WHOLE_MS {
            true => (BAND_OVER_FIXED_TIME * speed.fixed_ms()).clamp(BAND_MS, LONGEST_BAND_MS),
            false => f32::INFINITY,
        };
        let usual_rows = (height as f32 * band_ms / pixel_ms).min(most_rows as f32);
        Bands {
            height,
            next_row: 0,
            band_ms,
            usual_rows,
            rows: usual_rows,
            drawn: 0,
            elapsed_ms: 0.0,
        }
    }

    pub fn next_rows(&self) -> Range<u32> {
        let rows = (self.rows as u32).max(1);
        let in_blocks = rows - rows % BLOCK_ROWS.min(1 << rows.ilog2());
        match self.next_row + rows >= self.height {
            true => self.next_row..self.height,
            false => self.next_row..self.next_row + in_blocks,
        }
    }

    /// Moves on from the band just drawn. If it was slow, the next is thinner.
    pub fn advance(&mut self, elapsed_ms: f32, fixed_ms: f32) {
        let rows = self.next_rows();
        let affordable = rows.len() as f32 * self.band_ms / (elapsed_ms - fixed_ms).max(1.0);
        self.rows = (1.5 * affordable).min(self.usual_rows);
        self.next_row = rows.end;
        self.drawn += 1;
        self.elapsed_ms += elapsed_ms;
    }

    pub fn is_finished(&self) -> bool {
        self.next_row == self.height
    }
}
