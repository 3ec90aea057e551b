//! What each key does, a presenter's clicker's too. The help that readers see is this same table.

use super::intent::Command::{self, *};
use super::state::State;
use crate::lesson::{FRAMES_PER_SECOND, Part};
use crate::text::{Text, symbol, text};
use glam::vec2;

pub struct Shortcut {
    pub keys: Text,
    pub does: Text,
    /// A key does nothing that the reader has no control for.
    is_offered: fn(&State) -> bool,
    /// By the names that a `KeyboardEvent` gives keys.
    pub commands: &'static [(&'static str, Command)],
}

/// Those that work now. Where two share a key, the first has it.
pub fn offered(state: &State) -> impl Iterator<Item = &'static Shortcut> {
    SHORTCUTS.iter().filter(|it| (it.is_offered)(state))
}

// A button and its key have one name.
pub const LOOP: Text = text("Repetir", "Loop");
pub const RESET: Text = text("Restablecer todo", "Reset all");
pub const PANEL: Text = text("Panel de ajustes", "Panel of controls");
pub const PRESENT: Text = text("Presentar en pantalla completa", "Present in full screen");
pub const LEAVE: Text = text("Salir de la pantalla completa", "Leave full screen");
pub const KEYS: Text = text("Teclas", "Keys");

const SECOND: i32 = FRAMES_PER_SECOND as i32;
/// With Shift, the probe moves this many steps at once.
const STRIDE: f32 = 8.0;

fn is_presenting(state: &State) -> bool {
    state.surroundings.is_presenting
}

fn moves_probe(state: &State) -> bool {
    !is_presenting(state) && state.has_probe()
}

static SHORTCUTS: &[Shortcut] = &[
    Shortcut {
        keys: text("Espacio, K", "Space, K"),
        does: text("Reproducir o pausar", "Play or pause"),
        is_offered: State::offers_track,
        commands: &[(" ", TogglePlay), ("k", TogglePlay)],
    },
    Shortcut {
        keys: text("Av Pág, →, ↓", "Page Down, →, ↓"),
        does: text(
            "Reproducir hasta el capítulo siguiente",
            "Play on to the next chapter",
        ),
        is_offered: is_presenting,
        commands: &[
            ("PageDown", NextChapter),
            ("ArrowRight", NextChapter),
            ("ArrowDown", NextChapter),
        ],
    },
    Shortcut {
        keys: text("Re Pág, ←, ↑", "Page Up, ←, ↑"),
        does: text("Volver un capítulo", "Back a chapter"),
        is_offered: is_presenting,
        commands: &[
            ("PageUp", PreviousChapter),
            ("ArrowLeft", PreviousChapter),
            ("ArrowUp", PreviousChapter),
        ],
    },
    Shortcut {
        keys: text("Mayús + ← →", "Shift + ← →"),
        does: text("Un cuadro", "One frame"),
        is_offered: is_presenting,
        commands: &[
            ("Shift+ArrowLeft", StepFrames(-1)),
            ("Shift+ArrowRight", StepFrames(1)),
        ],
    },
    Shortcut {
        keys: text("Re Pág, Av Pág", "Page Up, Page Down"),
        does: text("Capítulo anterior o siguiente", "Previous or next chapter"),
        is_offered: |state| !is_presenting(state) && state.offers(Part::Timeline),
        commands: &[("PageUp", PreviousChapter), ("PageDown", NextChapter)],
    },
    Shortcut {
        keys: symbol("← ↑ ↓ →"),
        does: text(
            "Con el foco en la imagen, mover la sonda",
            "With the focus on the picture, move the probe",
        ),
        is_offered: moves_probe,
        commands: &[
            ("ArrowLeft", NudgeProbe(vec2(-1.0, 0.0))),
            ("ArrowRight", NudgeProbe(vec2(1.0, 0.0))),
            ("ArrowUp", NudgeProbe(vec2(0.0, -1.0))),
            ("ArrowDown", NudgeProbe(vec2(0.0, 1.0))),
            ("Shift+ArrowLeft", NudgeProbe(vec2(-STRIDE, 0.0))),
            ("Shift+ArrowRight", NudgeProbe(vec2(STRIDE, 0.0))),
            ("Shift+ArrowUp", NudgeProbe(vec2(0.0, -STRIDE))),
            ("Shift+ArrowDown", NudgeProbe(vec2(0.0, STRIDE))),
        ],
    },
    Shortcut {
        keys: symbol("← →"),
        does: text(
            "Un cuadro; con Mayús, un segundo",
            "One frame; with Shift, one second",
        ),
        is_offered: |state| !is_presenting(state) && state.offers_track(),
        commands: &[
            ("ArrowLeft", StepFrames(-1)),
            ("ArrowRight", StepFrames(1)),
            (",", StepFrames(-1)),
            (".", StepFrames(1)),
            ("Shift+ArrowLeft", StepFrames(-SECOND)),
            ("Shift+ArrowRight", StepFrames(SECOND)),
        ],
    },
    Shortcut {
        keys: text("Inicio, Fin", "Home, End"),
        does: text("Principio o final", "Start or end"),
        is_offered: State::offers_track,
        commands: &[("Home", ToStart), ("End", ToEnd)],
    },
    Shortcut {
        keys: symbol("Esc"),
        does: text("Quitar la sonda", "Remove the probe"),
        is_offered: moves_probe,
        commands: &[("Escape", DropProbe)],
    },
    Shortcut {
        keys: symbol("M"),
        does: text("Cambiar de modelo", "Switch model"),
        is_offered: State::offers_switch,
        commands: &[("m", NextModel)],
    },
    Shortcut {
        keys: symbol("L"),
        does: LOOP,
        is_offered: |state| state.offers(Part::Timeline),
        commands: &[("l", ToggleLoop)],
    },
    Shortcut {
        keys: symbol("R"),
        does: RESET,
        is_offered: |_| true,
        commands: &[("r", Restore)],
    },
    Shortcut {
        keys: symbol("P"),
        does: PANEL,
        is_offered: is_presenting,
        commands: &[("p", TogglePanel)],
    },
    Shortcut {
        keys: symbol("F"),
        does: PRESENT,
        is_offered: |state| !is_presenting(state),
        commands: &[("f", TogglePresenting)],
    },
    Shortcut {
        keys: symbol("F, Esc"),
        does: LEAVE,
        is_offered: is_presenting,
        commands: &[("f", TogglePresenting), ("Escape", TogglePresenting)],
    },
    Shortcut {
        keys: symbol("?"),
        does: KEYS,
        is_offered: |_| true,
        commands: &[("?", ToggleHelp)],
    },
];
