//! How large a moving picture can be on this device.

use super::speed::{Quality, Speed, Work};

/// What drawing may take of each frame, to leave the browser its share at 40 to 60 a second.
const BUDGET_MS: f32 = 14.0;
/// Shrinking saves only the pixels' time, so they may always take this share of the fixed time.
const SHARE_OF_FIXED_TIME: f32 = 0.25;
/// Below this longer side, edges look jagged and fine detail goes: the frame rate gives way first.
const SHARP_SIDE: f32 = 600.0;
/// It gives way until the pixels take this long. Then the picture shrinks, as far as it must.
const SLOWEST_MS: f32 = 60.0;
/// Sides step down by this much, so that few targets are ever made.
const SIDE_STEP: f32 = 0.85;
/// A size or a quality holds until its time is out by this factor, so that it does not flicker.
const HYSTERESIS: f32 = 1.3;
/// Timing a frame means waiting for it, which keeps the processor and the GPU from working side by
/// side. So while the size holds, only one frame in this many is timed.
const FRAMES_PER_TIMING: u32 = 12;
const FRAMES_PER_FIXED_TIMING: u32 = 8 * FRAMES_PER_TIMING;
/// Frames that are all timed after the size has changed.
const SETTLING_FRAMES: u32 = 4;

/// A frame that comes this long after the last is late. A display that saves power takes 33 ms.
const LATE_MS: f64 = 35.0;
/// Once the late frames lead by this many, the picture keeps to the sharp side. A stall may have
/// been to blame, so it may grow again after a second of prompt frames.
const MOST_LATE_FRAMES: u32 = 3;
const PROMPT_MS: f64 = 20.0;
const PROMPT_FRAMES_TO_RECOVER: u32 = 60;
/// If frames still take longer than this on average, antialiasing goes before any more pixels do.
const ROUGH_MS: f64 = 37.0;
/// It comes back once they are this quick. A busy GPU takes frames in bursts, so that is judged
/// over more of them, or the edges would flicker.
const SMOOTH_MS: f64 = 22.0;
const FRAMES_TO_ROUGHEN: f64 = 8.0;
const FRAMES_TO_SMOOTH: f64 = 30.0;
/// In the average, a stall counts for no more than this.
const STALL_MS: f64 = 120.0;

/// What to measure while a frame is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    None,
    Fixed,
    Pixels,
}

/// One stage's choice of size and quality.
#[derive(Default)]
pub struct Pacing {
    last: Option<Work>,
    frames_unchanged: u32,
    late_frames: u32,
    prompt_frames_owed: u32,
    mean_interval_ms: f64,
    is_rough: bool,
}

impl Pacing {
    /// A timing leaves out the browser's own work on a picture, so the frame rate counts too.
    /// `interval_ms` is zero for a tick in which nothing moved.
    pub fn record_interval(&mut self, interval_ms: f64) {
        self.late_frames = match interval_ms > LATE_MS {
            true => (self.late_frames + 1).min(MOST_LATE_FRAMES),
            false => self.late_frames.saturating_sub(1),
        };
        if self.late_frames == MOST_LATE_FRAMES {
            self.prompt_frames_owed = PROMPT_FRAMES_TO_RECOVER;
        } else if interval_ms < PROMPT_MS {
            self.prompt_frames_owed = self.prompt_frames_owed.saturating_sub(1);
        }
        let (frames, limit_ms) = match self.is_rough {
            true => (FRAMES_TO_SMOOTH, SMOOTH_MS),
            false => (FRAMES_TO_ROUGHEN, ROUGH_MS),
        };
        self.mean_interval_ms += (interval_ms.min(STALL_MS) - self.mean_interval_ms) / frames;
        self.is_rough = self.mean_interval_ms > limit_ms;
    }

    pub fn rest(&mut self) {
        (self.late_frames, self.prompt_frames_owed) = (0, 0);
        (self.mean_interval_ms, self.is_rough) = (0.0, false);
    }

    /// The next moving picture, given the full-size ones of each quality and the number of players
    /// that share the device.
    pub fn choose(&mut self, speed: &Speed, draft: Work, finished: Work, movers: f32) -> Work {
        let fixed_ms = speed.fixed_ms();
        let budget_ms = (BUDGET_MS / movers - fixed_ms).max(SHARE_OF_FIXED_TIME * fixed_ms);
        let is_final = |work: Work| work.quality == Quality::Final;
        let is_same =
            |one: Work, other: Work| (one.size, is_final(one)) == (other.size, is_final(other));
        let fits = |work: &Work| {
            let is_sharp = work.size.max_element() as f32 > SHARP_SIDE;
            let limit_ms = match work.quality {
                Quality::Draft if !is_sharp => SLOWEST_MS / movers,
                _ if self.prompt_frames_owed > 0 => 0.0,
                _ => budget_ms,
            };
            let is_current = self.last.is_some_and(|last| is_same(last, *work));
            let leeway = if is_current {
                HYSTERESIS
            } else {
                HYSTERESIS.recip()
            };
            speed.pixel_ms(*work) < limit_ms * leeway || work.size.max_element() <= 8
        };
        let mut choices = [finished].into_iter().chain(drafts(draft));
        let mut chosen = choices.find(fits).unwrap_or(draft);
        let has_shrunk_far =
            (chosen.size.max_element() as f32) < SHARP_SIDE && chosen.size != draft.size;
        if !is_final(chosen) && (self.is_rough || has_shrunk_far) {
            chosen.quality = Quality::Rough;
        }
        self.frames_unchanged = match self.last.replace(chosen) {
            Some(last) if is_same(last, chosen) => self.frames_unchanged + 1,
            _ => 0,
        };
        chosen
    }

    /// The fixed time is taken again after each change of size, which undoes a step down that it
    /// was to blame for.
    pub fn timing(&self, speed: &Speed) -> Timing {
        let frames = self.frames_unchanged;
        if !speed.knows_fixed_cost() || frames % FRAMES_PER_FIXED_TIMING == SETTLING_FRAMES {
            Timing::Fixed
        } else if frames < SETTLING_FRAMES || frames.is_multiple_of(FRAMES_PER_TIMING) {
            Timing::Pixels
        } else {
            Timing::None
        }
    }
}

/// Ever smaller pictures, one of which has exactly the sharp side.
fn drafts(full: Work) -> impl Iterator<Item = Work> {
    let full_side = full.size.max_element() as f32;
    let smaller = |&side: &f32| match side * SIDE_STEP {
        next if side > SHARP_SIDE && next < SHARP_SIDE / SIDE_STEP.sqrt() => Some(SHARP_SIDE),
        next => Some(next),
    };
    let sides = std::iter::successors(Some(full_side), smaller);
    sides.map(move |side| full.scaled((side / full_side).powi(2)))
}
