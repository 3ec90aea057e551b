//! Where a parameter's values lie along its slider.

use super::playback::Span;
use crate::lesson::{Range, Scale};
use crate::text::decimals_of;

/// Notches of a slider whose scale is cubic.
const CUBIC_NOTCHES: u32 = 200;

/// The `min`, `max` and `step` of a range input.
#[derive(Clone, Copy)]
pub struct Track {
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

impl Track {
    pub fn of(range: &Range) -> Track {
        Track {
            min: position_of(range, range.min),
            max: position_of(range, range.max),
            step: match range.scale {
                Scale::Even => range.step,
                _ => 1.0,
            },
        }
    }

    /// The timeline's, in milliseconds' steps.
    pub fn along(span: Span) -> Track {
        Track {
            min: span.start,
            max: span.end,
            step: 0.001,
        }
    }

    /// How far along it `position` is, from 0 to 1.
    pub fn share_of(self, position: f64) -> f64 {
        (position - self.min) / (self.max - self.min)
    }

    /// The notch nearest to that share of its length.
    pub fn position_at(self, share: f64) -> f64 {
        let notches = (share.clamp(0.0, 1.0) * (self.max - self.min) / self.step).round();
        (self.min + notches * self.step).min(self.max)
    }
}

pub fn position_of(range: &Range, value: f64) -> f64 {
    match range.scale {
        Scale::PowersOfTwo => (value as u32).trailing_zeros().into(),
        Scale::Cubic => {
            let is_reached = |&notch: &u32| value_at(range, notch.into()) >= value;
            let notch = (0..CUBIC_NOTCHES).find(is_reached);
            notch.unwrap_or(CUBIC_NOTCHES).into()
        }
        Scale::Even | Scale::Whole => value,
    }
}

pub fn value_at(range: &Range, position: f64) -> f64 {
    let value = match range.scale {
        Scale::PowersOfTwo => (1u32 << position as u32).into(),
        Scale::Cubic => {
            let share = position / f64::from(CUBIC_NOTCHES);
            let value = range.min + (range.max - range.min) * share.powi(3);
            // Each notch moves by a step at least, or the keyboard would stick near the minimum.
            value.max(range.min + range.step * position)
        }
        Scale::Even | Scale::Whole => position,
    };
    range.nearest_rounded(value, decimals_of(range.step).max(decimals_of(range.min)))
}
