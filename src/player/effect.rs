//! What a change of state asks of the browser. The shell carries these out once Rust has returned.

use crate::text::Text;
use glam::UVec2;
use strum::IntoStaticStr;

#[derive(Debug, PartialEq)]
pub enum Effect {
    Announce(Event),
    /// A setting was refused.
    Complain(Text),
    /// The `loop` attribute is the one home of that flag.
    SetLoop(bool),
    TogglePresenting,
    ShowHelp(bool),
    SavePicture {
        name: String,
        size: UVec2,
        has_labels: bool,
    },
    SaveCsv {
        name: String,
        rows: String,
    },
    StoreTrials {
        name: String,
        trials: String,
    },
}

/// The element's events.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Event {
    Change,
    TimeUpdate,
    Play,
    Pause,
}
