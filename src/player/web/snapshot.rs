//! A player's picture as it was when `frame()` was called, whatever happens before it is drawn.

use super::convert;
use crate::gl::Edit;
use crate::lesson::Settings;
use crate::player::stage::{Caption, Export, Renderer, Request, Subject};
use crate::scenes;
use crate::text::Lang;
use glam::Vec2;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Snapshot {
    pub(super) settings: Settings,
    pub(super) edit: Option<Edit>,
    pub(super) probe: Option<Vec2>,
    pub(super) lang: Lang,
}

#[wasm_bindgen]
impl Snapshot {
    pub fn export(
        &self,
        renderer: &Renderer,
        width: f64,
        height: f64,
        labels: bool,
        captions: bool,
        lang: Option<String>,
    ) -> Result<Export, JsValue> {
        let settings = &self.settings;
        let request = Request {
            width,
            height,
            lang: lang.map_or(self.lang, |code| convert::lang(&code)),
            labels,
            probe: self.probe,
            caption: captions.then(|| caption_of(settings)),
        };
        Export::new(renderer, request, |aspect| Subject {
            scene: scenes::build(settings, aspect).into(),
            lesson: settings.lesson,
            edit: self.edit.clone(),
        })
    }
}

/// Where a pin overrides the chapter, its title would be as untrue as its caption.
fn caption_of(settings: &Settings) -> Caption {
    let chapter = settings.chapter();
    match settings.overrides_at(settings.time).is_empty() {
        true => Caption {
            title: chapter.title.clone(),
            text: chapter.caption.clone(),
        },
        false => Caption::default(),
    }
}
