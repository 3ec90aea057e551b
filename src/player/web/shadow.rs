//! A player's shadow root: the markup that goes to it, and the events that come back.
//!
//! A `widget` is the `data-widget` of the element concerned. Here its events become intents.

use super::convert;
use super::player::Player;
use super::screen::Screen;
use crate::player::intent::{Intent, Pointer, Press};
use crate::player::keys::{KeyPress, KeyUse, use_of};
use crate::player::view::{Extras, View};
use crate::player::widget::Widget;
use glam::{Vec2, vec2};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Shadow {
    view: View,
}

#[wasm_bindgen]
impl Shadow {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Shadow {
        Shadow::default()
    }

    /// See `hasExtras` in `extras.js`.
    pub fn set_extras(&mut self, has_arrived: Option<bool>) {
        self.view.extras = match has_arrived {
            None => Extras::Awaited,
            Some(false) => Extras::Failed,
            Some(true) => Extras::Ready,
        };
    }

    pub fn changes(&mut self, player: &Player, screen: &Screen, now_ms: f64) -> JsValue {
        let changes = self.view.changes(&player.state, screen.picture(), now_ms);
        convert::array(&mut changes.into_iter().map(convert::change))
    }

    pub fn click(&self, player: &mut Player, widget: usize) {
        if let Some(Widget::Button(command)) = self.view.widgets.get(widget) {
            player.obey(command);
        }
    }

    pub fn input(&self, player: &mut Player, widget: usize, value: &str, is_committed: bool) {
        let widget = self.view.widgets.get(widget);
        if let Some(intent) = widget.and_then(|widget| widget.given(value, is_committed)) {
            player.dispatch(intent);
        }
    }

    /// Returns whether the key did something, or nothing if the focused control is to have it.
    pub fn key(
        &self,
        player: &mut Player,
        widget: Option<usize>,
        key: &str,
        has_shift: bool,
        follows_click: bool,
    ) -> Option<bool> {
        let press = KeyPress {
            key,
            has_shift,
            focus: widget.and_then(|widget| self.view.widgets.get(widget)),
            follows_click,
        };
        match use_of(press, &player.state) {
            KeyUse::Command(command) => player.obey(command),
            KeyUse::Unused => return Some(false),
            KeyUse::Native => return None,
        }
        Some(true)
    }

    /// On the picture or a slider. `place` is the point, and then that element's size. Returns
    /// whether the press took hold of a handle.
    pub fn press(&self, player: &mut Player, widget: usize, place: &[f32], is_touch: bool) -> bool {
        let slider = match self.view.widgets.get(widget) {
            Some(Widget::Slider(slider)) => Some(slider),
            _ => None,
        };
        player.dispatch(Intent::Pointer(Pointer::Press(Press {
            slider,
            at: Vec2::from_slice(place),
            size: Vec2::from_slice(&place[2..]),
            is_touch,
        })));
        (player.state.gesture.as_ref()).is_some_and(|gesture| gesture.handle.is_some())
    }

    pub fn point(&self, player: &mut Player, x: f32, y: f32) {
        player.dispatch(Intent::Pointer(match player.state.gesture {
            Some(_) => Pointer::Move(vec2(x, y)),
            None => Pointer::Hover(vec2(x, y)),
        }));
    }

    pub fn release(&self, player: &mut Player, is_cancelled: bool) {
        player.dispatch(Intent::Pointer(match is_cancelled {
            true => Pointer::Cancel,
            false => Pointer::Release,
        }));
    }
}
