//! A player's picture: hands its state to the stage, and knows when there is no more to draw.

use super::player::Player;
use crate::player::intent::Tab;
use crate::player::stage::{Motion, Renderer, Shown, Stage};
use crate::player::view::Picture;
use glam::vec2;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
pub struct Screen {
    stage: Stage,
    shown: Shown,
}

#[wasm_bindgen]
impl Screen {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Screen {
        Screen {
            stage: Stage::default(),
            shown: Shown::Nothing,
        }
    }

    pub fn resize(&mut self, width: f32, height: f32, pixel_ratio: f32) {
        self.stage.resize(vec2(width, height), pixel_ratio);
    }

    /// One animation frame's drawing, shared by `movers` players. Returns whether it needs another.
    pub fn draw(
        &mut self,
        player: &Player,
        renderer: &mut Renderer,
        canvas: &CanvasRenderingContext2d,
        movers: f32,
    ) -> Result<bool, JsValue> {
        let (state, was_final) = (&player.state, self.shown == Shown::Final);
        let is_moving = state.is_moving();
        let motion = Motion { is_moving, movers };
        let drawn = self.stage.draw(renderer, canvas, &player.subject(), motion);
        self.shown = player.explain(drawn)?;
        let is_at_rest = self.shown == Shown::Final && !player.is_playing();
        let needs_measure = state.shows(Tab::Readout) && state.moment().measured.get().is_none();
        // The picture gets a frame to itself first.
        if needs_measure && was_final && is_at_rest {
            player.measure(renderer)?;
        }
        Ok(!is_at_rest || needs_measure)
    }

    /// Brings the picture and its readings to their final state at once, for printing.
    pub fn settle(
        &mut self,
        player: &Player,
        renderer: &mut Renderer,
        canvas: &CanvasRenderingContext2d,
    ) -> Result<(), JsValue> {
        player.explain(self.stage.settle(renderer, canvas, &player.subject()))?;
        self.shown = Shown::Final;
        match player.state.shows(Tab::Readout) {
            true => player.measure(renderer),
            false => Ok(()),
        }
    }

    pub fn has_picture(&self) -> bool {
        self.shown != Shown::Nothing
    }

    pub fn sleep(&mut self) {
        self.stage.sleep();
    }

    pub fn redraw(&mut self) {
        self.stage.redraw();
    }
}

impl Screen {
    pub(super) fn picture(&self) -> Picture {
        Picture {
            is_moving: self.shown == Shown::Moving,
            is_draft: self.stage.shows_draft(),
        }
    }
}
