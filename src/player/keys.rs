//! Who gets a key: the focused control, the player, or nobody.

use super::intent::{Command, Slider};
use super::shortcuts;
use super::state::State;
use super::widget::Widget;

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
    let bound_to = |key: &str| {
        for shortcut in shortcuts::offered(state) {
            for &(bound, command) in shortcut.commands {
                let needs_picture = matches!(command, Command::NudgeProbe(_));
                let has_focus = !needs_picture || press.focus == Some(Widget::Picture);
                if has_focus && bound.eq_ignore_ascii_case(key) {
                    return Some(command);
                }
            }
        }
        None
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
