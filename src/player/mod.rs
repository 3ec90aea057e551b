//! `<luz-player>`: typed intents in, one state, markup out. It knows no lesson by name, and only
//! `web` and the stage know the browser.

pub mod attributes;
pub mod effect;
pub mod intent;
pub mod keys;
pub mod notebook;
pub mod playback;
pub mod pointer;
pub mod shortcuts;
pub mod slider;
pub mod spreadsheet;
pub mod stage;
pub mod state;
pub mod update;
pub mod view;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
mod web;
pub mod widget;
