//! The keyboard, and a presenter's clicker. The help that readers see is this same list.

use super::intent::{Command, Slider};
use super::state::State;
use super::widget::Widget;
use crate::lesson::{FRAMES_PER_SECOND, Part};
use crate::text::{Text, symbol, text};
use glam::Vec2;

/// With Shift, the probe moves this many steps at once.
const PROBE_STRIDE: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct KeyPress<'a> {
    /// As a `KeyboardEvent` names it.
    pub key: &'a str,
    pub has_shift: bool,
    pub focus: Option<Widget>,
    /// The focus is where a click left it, and not where the reader tabbed to.
    pub follows_click: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyUse {
    Command(Command),
    /// The focused control acts on it by itself.
    Native,
    Unused,
}

pub struct Shortcut {
    pub keys: Text,
    pub does: Text,
    commands: Vec<(&'static str, Command)>,
}

pub fn use_of(press: KeyPress, state: &State) -> KeyUse {
    if press.focus == Some(Widget::Answer) && press.key == "Enter" {
        return KeyUse::Command(Command::CheckAnswer);
    }
    if is_native(press, state) {
        return KeyUse::Native;
    }
    let is_presenting = state.surroundings.is_presenting;
    let key = match (press.focus, press.key) {
        (Some(Widget::Slider(Slider::Timeline)), "ArrowUp") if !is_presenting => "ArrowRight",
        (Some(Widget::Slider(Slider::Timeline)), "ArrowDown") if !is_presenting => "ArrowLeft",
        (_, key) => key,
    };
    let shortcuts = shortcuts(state, press.focus == Some(Widget::Picture));
    let bound_to = |key: &str| {
        let mut commands = shortcuts.iter().flat_map(|shortcut| &shortcut.commands);
        let found = commands.find(|(bound, _)| bound.eq_ignore_ascii_case(key));
        found.map(|&(_, command)| command)
    };
    let shifted = press.has_shift.then(|| bound_to(&format!("Shift+{key}")));
    match shifted.flatten().or_else(|| bound_to(key)) {
        Some(Command::DropProbe) if state.probe.is_none() => KeyUse::Unused,
        Some(command) => KeyUse::Command(command),
        None => KeyUse::Unused,
    }
}

/// A presenter who has clicked on a control goes back to the clicker, whose keys must still work.
fn is_native(press: KeyPress, state: &State) -> bool {
    let KeyPress { key, .. } = press;
    let is_presenting = state.surroundings.is_presenting;
    match press.focus {
        _ if state.shows_help => key != "?",
        _ if is_presenting && matches!(key, "PageDown" | "PageUp" | "Escape") => false,
        None | Some(Widget::Picture | Widget::Slider(Slider::Timeline)) => false,
        Some(Widget::Field(_) | Widget::Answer) => !key.starts_with("Page"),
        Some(_) if press.follows_click && is_presenting => false,
        Some(Widget::Button(_)) => key == "Enter" || key == " " && !press.follows_click,
        Some(Widget::Picker(_) | Widget::Labels) => matches!(key, "Enter" | " "),
        Some(Widget::Slider(_)) => key.starts_with("Arrow") || matches!(key, "Home" | "End"),
        Some(Widget::Menu(_) | Widget::Speed | Widget::Resolution | Widget::Shape) => {
            !key.starts_with("Page") && !press.follows_click || key.starts_with("Arrow")
        }
    }
}

/// The keys that work now, the first match first. None does what the reader has no control for.
pub fn shortcuts(state: &State, is_on_picture: bool) -> Vec<Shortcut> {
    let is_presenting = state.surroundings.is_presenting;
    let mut shortcuts = Vec::new();
    if is_on_picture && !is_presenting && state.has_probe() {
        shortcuts.push(probe_arrows());
    }
    let mut add = |is_offered: bool, keys, does, commands: &[(&'static str, Command)]| {
        shortcuts.extend(is_offered.then(|| Shortcut {
            keys,
            does,
            commands: commands.to_vec(),
        }));
    };
    let (has_track, has_timeline) = (state.offers_track(), state.offers(Part::Timeline));
    let (next, previous) = (Command::NextChapter, Command::PreviousChapter);
    let (frames, second) = (Command::StepFrames, FRAMES_PER_SECOND as i32);
    let models = state.settings.lesson.models.len();
    let other_model = Command::SwitchModel((state.settings.model_index() + 1) % models);
    add(
        has_track,
        text("Espacio, K", "Space, K"),
        text("Reproducir o pausar", "Play or pause"),
        &[(" ", Command::TogglePlay), ("k", Command::TogglePlay)],
    );
    add(
        is_presenting,
        text("Av Pág, →, ↓", "Page Down, →, ↓"),
        text(
            "Reproducir hasta el capítulo siguiente",
            "Play on to the next chapter",
        ),
        &["PageDown", "ArrowRight", "ArrowDown"].map(|key| (key, next)),
    );
    add(
        is_presenting,
        text("Re Pág, ←, ↑", "Page Up, ←, ↑"),
        text("Volver un capítulo", "Back a chapter"),
        &["PageUp", "ArrowLeft", "ArrowUp"].map(|key| (key, previous)),
    );
    add(
        has_timeline && !is_presenting,
        text("Re Pág, Av Pág", "Page Up, Page Down"),
        text("Capítulo anterior o siguiente", "Previous or next chapter"),
        &[("PageUp", previous), ("PageDown", next)],
    );
    add(
        has_track && !is_presenting,
        symbol("← →"),
        text(
            "Un cuadro; con Mayús, un segundo",
            "One frame; with Shift, one second",
        ),
        &[
            ("ArrowLeft", frames(-1)),
            ("ArrowRight", frames(1)),
            (",", frames(-1)),
            (".", frames(1)),
            ("Shift+ArrowLeft", frames(-second)),
            ("Shift+ArrowRight", frames(second)),
        ],
    );
    add(
        is_presenting,
        text("Mayús + ← →", "Shift + ← →"),
        text("Un cuadro", "One frame"),
        &[
            ("Shift+ArrowLeft", frames(-1)),
            ("Shift+ArrowRight", frames(1)),
        ],
    );
    add(
        has_track,
        text("Inicio, Fin", "Home, End"),
        text("Principio o final", "Start or end"),
        &[("Home", Command::ToStart), ("End", Command::ToEnd)],
    );
    add(
        !is_presenting && state.has_probe(),
        symbol("Esc"),
        text("Quitar la sonda", "Remove the probe"),
        &[("Escape", Command::DropProbe)],
    );
    add(
        state.offers(Part::Model) && models > 1,
        symbol("M"),
        text("Cambiar de modelo", "Switch model"),
        &[("m", other_model)],
    );
    add(
        has_timeline,
        symbol("L"),
        LOOP,
        &[("l", Command::ToggleLoop)],
    );
    add(true, symbol("R"), RESET, &[("r", Command::Restore)]);
    let (panel, present) = (Command::TogglePanel, Command::TogglePresenting);
    add(is_presenting, symbol("P"), PANEL, &[("p", panel)]);
    add(!is_presenting, symbol("F"), PRESENT, &[("f", present)]);
    let leave = [("f", present), ("Escape", present)];
    add(is_presenting, symbol("F, Esc"), LEAVE, &leave);
    let help = Command::ShowHelp(!state.shows_help);
    add(true, symbol("?"), KEYS, &[("?", help)]);
    shortcuts
}

// A button and its key have one name.
pub const LOOP: Text = text("Repetir", "Loop");
pub const RESET: Text = text("Restablecer todo", "Reset all");
pub const PANEL: Text = text("Panel de ajustes", "Panel of controls");
pub const PRESENT: Text = text("Presentar en pantalla completa", "Present in full screen");
pub const LEAVE: Text = text("Salir de la pantalla completa", "Leave full screen");
pub const KEYS: Text = text("Teclas", "Keys");

fn probe_arrows() -> Shortcut {
    let arrows = [
        ("ArrowLeft", "Shift+ArrowLeft", Vec2::NEG_X),
        ("ArrowRight", "Shift+ArrowRight", Vec2::X),
        ("ArrowUp", "Shift+ArrowUp", Vec2::NEG_Y),
        ("ArrowDown", "Shift+ArrowDown", Vec2::Y),
    ];
    let mut commands = Vec::new();
    for (key, shifted, direction) in arrows {
        commands.push((key, Command::NudgeProbe(direction)));
        commands.push((shifted, Command::NudgeProbe(PROBE_STRIDE * direction)));
    }
    Shortcut {
        keys: symbol("← ↑ ↓ →"),
        does: text(
            "Con el foco en la imagen, mover la sonda",
            "With the focus on the picture, move the probe",
        ),
        commands,
    }
}
