//! The state as markup, for the empty elements of `static/shell/player.html`.

mod controls;
mod extras;
mod lab;
mod panels;
mod parts;
mod picture;
mod plot;
mod transport;

use super::state::{Revision, State};
use super::widget::Widgets;
use parts::Ui;

pub use extras::Extras;
pub use parts::Change;
pub use picture::Picture;

/// Nobody reads numbers faster, and laying them out takes as long as drawing a draft.
const PANELS_IN_MOTION_MS: f64 = 200.0;

#[derive(Default)]
pub struct View {
    pub widgets: Widgets,
    pub extras: Extras,
    /// What the elements hold now.
    shown: Vec<Change>,
    /// What the picture's marks and the timeline were last made from.
    frame_from: Option<Source>,
    /// The same for the panels, and when.
    panels_from: Option<(Source, f64)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Source {
    revision: Revision,
    is_measured: bool,
    picture: Picture,
    extras: Extras,
}

impl View {
    /// What must change in the shadow root. While the picture moves, the panels follow it
    /// only a few times a second.
    pub fn changes(&mut self, state: &State, picture: Picture, now_ms: f64) -> Vec<Change> {
        let moment = state.moment();
        let ui = Ui {
            state,
            scene: &*moment.scene,
            widgets: &self.widgets,
        };
        let source = Source {
            revision: state.revision,
            is_measured: moment.measured.get().is_some(),
            picture,
            extras: self.extras,
        };
        let mut wanted = Vec::new();
        if self.frame_from.replace(source) != Some(source) {
            wanted.extend(picture::marks(&ui, picture));
            wanted.extend(transport::position(&ui));
        }
        let are_panels_due = self.panels_from.is_none_or(|(before, shown_ms)| {
            let can_wait =
                picture.is_moving && before.revision.discrete == source.revision.discrete;
            before != source && !(can_wait && now_ms - shown_ms < PANELS_IN_MOTION_MS)
        });
        if are_panels_due {
            self.panels_from = Some((source, now_ms));
            wanted.extend(picture::frame(&ui));
            wanted.extend(transport::buttons(&ui));
            wanted.extend(controls::all(&ui));
            wanted.extend(panels::all(&ui));
            wanted.extend(extras::regions(&ui, self.extras));
        }
        wanted.retain(|change| !self.shown.contains(change));
        for change in &wanted {
            self.shown.retain(|old| old.target() != change.target());
            self.shown.push(change.clone());
        }
        wanted
    }
}
