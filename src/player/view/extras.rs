//! Plots and labs, whose code a release downloads only when one is to be shown.

use super::parts::{Change, Ui};
use super::{lab, panels};
use crate::player::intent::Tab;
use crate::text::text;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Extras {
    Awaited,
    Failed,
    #[default]
    Ready,
}

/// A region that is awaited keeps the room that the shell made for it.
pub fn regions(ui: &Ui, extras: Extras) -> impl Iterator<Item = Change> {
    let failure = text(
        "No se pudo descargar esta parte. Revisa la conexión y vuelve a abrirla.",
        "This part could not be downloaded. Check the connection, and open it again.",
    );
    let region = |element, tab, contents: fn(&Ui) -> String| {
        let markup = match extras {
            _ if !ui.state.shows(tab) => String::new(),
            Extras::Awaited => return None,
            Extras::Failed => ui.paragraph("hint", failure.clone()).to_string(),
            Extras::Ready => contents(ui),
        };
        Some(Change::markup(element, markup))
    };
    let plots = region("plots", Tab::Plots, panels::plots);
    plots.into_iter().chain(region("lab", Tab::Lab, lab::panel))
}
