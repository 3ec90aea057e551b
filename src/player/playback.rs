//! The timeline's clock.

use crate::lesson::{FRAMES_PER_SECOND, frame_at};
use crate::text::rounded;

/// A longer gap between two frames is a stall, and is not played through.
const LONGEST_STEP_SECONDS: f64 = 0.5;

/// The stretch of the timeline that a player offers, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

pub struct Playback {
    pub is_playing: bool,
    pub speed: f64,
    /// A presenter's next chapter: playing stops there.
    pub stop_at: Option<f64>,
    last_tick_ms: Option<f64>,
}

impl Default for Playback {
    fn default() -> Playback {
        Playback {
            is_playing: false,
            speed: 1.0,
            stop_at: None,
            last_tick_ms: None,
        }
    }
}

impl Playback {
    pub fn set_playing(&mut self, is_playing: bool) {
        if self.is_playing != is_playing {
            self.suspend();
        }
        (self.is_playing, self.stop_at) = (is_playing, None);
    }

    /// Stops the clock without pausing, so that time out of sight does not count.
    pub fn suspend(&mut self) {
        self.last_tick_ms = None;
    }

    /// The time to show at `now_ms`. It pauses where playing ends.
    pub fn advance(&mut self, time: f64, span: Span, loops: bool, now_ms: f64) -> f64 {
        let last_ms = self.last_tick_ms.replace(now_ms).unwrap_or(now_ms);
        let step = ((now_ms - last_ms) / 1000.0).min(LONGEST_STEP_SECONDS);
        let next = to_milliseconds(time + step * self.speed);
        let end = match self.stop_at {
            Some(stop) if next >= stop => stop,
            _ if next < span.end => return next,
            _ if loops => return to_milliseconds(span.start + next - span.end).min(span.end),
            _ => span.end,
        };
        self.set_playing(false);
        end
    }
}

/// Keeps the times in links short.
pub fn to_milliseconds(seconds: f64) -> f64 {
    rounded(seconds, 3)
}

pub fn step_frames(time: f64, frames: i32) -> f64 {
    f64::from(frame_at(time) as i32 + frames) / FRAMES_PER_SECOND
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_survives_a_step_there_and_back() {
        for frame in 1..2000 {
            let time = f64::from(frame) / FRAMES_PER_SECOND;
            assert_eq!(frame_at(time), frame);
            assert_eq!(step_frames(step_frames(time, -1), 1), time);
        }
    }

    #[test]
    fn the_clock_ends_loops_and_ignores_time_out_of_sight() {
        let (start, end) = (2.0, 10.0);
        let span = Span { start, end };
        let mut playback = Playback::default();
        playback.set_playing(true);
        assert_eq!(playback.advance(9.0, span, false, 1000.0), 9.0);
        assert_eq!(playback.advance(9.0, span, false, 1250.0), 9.25);
        playback.suspend();
        assert_eq!(playback.advance(9.9, span, false, 60_000.0), 9.9);
        assert_eq!(playback.advance(9.9, span, true, 60_200.0), 2.1);
        assert!(playback.is_playing);
        assert_eq!(playback.advance(9.9, span, false, 60_400.0), 10.0);
        assert!(!playback.is_playing);
    }
}
