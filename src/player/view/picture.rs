//! What lies over the picture, and the attributes that the styles read.

use super::parts::{Change, Icon, Ui};
use crate::player::intent::Command;
use crate::player::shortcuts::RESET;
use crate::player::stage::marks;
use crate::player::widget::Widget;
use crate::scenes::interface::{Ink, Mark};
use crate::text::fixed;
use glam::Vec2;

/// What the stage is showing.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Picture {
    pub is_moving: bool,
    pub is_draft: bool,
}

pub fn marks(ui: &Ui, picture: Picture) -> [Change; 4] {
    let (size, probe) = (ui.state.surroundings.size, ui.state.probe_point());
    let mut marks = ui.scene.marks(probe);
    let is_held = ui.state.probe.is_some_and(|probe| probe.is_held);
    let ink = if is_held { Ink::Warm } else { Ink::Plain };
    marks.extend(probe.map(|at| Mark::Dot(at, ink)));
    // At rest the marks stretch with the picture, as on paper. In motion their sheet is one pixel
    // that they overflow, which is quicker to paint than a clear sheet over the whole picture.
    let sheet = if picture.is_moving { Vec2::ONE } else { size };
    let [width, height] = sheet.to_array().map(|side| fixed(side.into(), 2));
    [
        Change::markup("overlay", marks::svg(&marks, size, ui.lang())),
        Change::attribute("overlay", "viewBox", format!("0 0 {width} {height}")),
        Change::flag("overlay", "data-moving", picture.is_moving),
        Change::flag("overlay", "data-draft", picture.is_draft),
    ]
}

pub fn frame(ui: &Ui) -> [Change; 10] {
    let (state, centre) = (ui.state, Vec2::splat(0.5));
    let drags = !ui.scene.drag(centre, centre + 0.1).is_empty();
    let widget = ui.widgets.number(Widget::Picture);
    let is_on_white = state.is_on_paper() && ui.scene.is_diagram();
    // A figure has no row of tabs for its Reset to stand in.
    let needs_reset = !state.is_full() && !state.is_at_home();
    let reset = || ui.icon_button("reset", Command::Restore, Icon::Reset, &RESET);
    [
        Change::attribute("player", "data-parts", state.controls().words().join(" ")),
        Change::flag("player", "data-panel", state.wants_panel),
        Change::flag("player", "data-paper", state.is_on_paper()),
        Change::flag("picture", "data-on-white", is_on_white),
        Change::attribute("picture", "role", "img".into()),
        Change::attribute("picture", "tabindex", "0".into()),
        Change::attribute("picture", "aria-label", ui.say(&ui.scene.description())),
        Change::attribute("picture", "data-widget", widget.to_string()),
        Change::flag("picture", "data-drags", drags),
        Change::region("corner", needs_reset, &|| reset().to_string()),
    ]
}
