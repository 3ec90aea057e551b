//! A picture for `frame()`, at any size. `static/shell/export.js` takes its pixels, and paints its
//! marks and its caption on them.

use super::failure::{failure, of_kind};
use super::painting::Painting;
use super::renderer::Renderer;
use crate::gl::{Format, GlError, Layout, tile_rows};
use crate::player::stage::marks;
use crate::player::stage::speed::Quality;
use crate::player::stage::subject::Subject;
use crate::scenes::interface::{Ink, Mark};
use crate::text::{Lang, Text, number, text};
use glam::{UVec2, Vec2, dvec2, uvec2};
use js_sys::{Array, Uint8ClampedArray};
use std::ops::Range;
use wasm_bindgen::prelude::*;

/// Words are laid out as on a stage with this shorter side, a phone's, and then enlarged.
const LAYOUT_SIDE: f32 = 390.0;

pub struct Request {
    pub width: f64,
    pub height: f64,
    pub lang: Lang,
    /// Whether marks and insets are drawn.
    pub labels: bool,
    pub probe: Option<Vec2>,
    pub caption: Option<Caption>,
}

#[derive(Default)]
pub struct Caption {
    pub title: Text,
    /// Empty if the chapter has none, or a pin has made it untrue.
    pub text: Text,
}

#[wasm_bindgen]
pub struct Export {
    request: Request,
    subject: Subject,
    /// Less than the request's, where a caption takes the foot of the image.
    picture_size: UVec2,
    painting: Option<Painting>,
}

impl Export {
    /// `subject` is given the picture's width over its height.
    pub fn new(
        renderer: &Renderer,
        request: Request,
        subject: impl FnOnce(f32) -> Subject,
    ) -> Result<Export, JsValue> {
        let (wanted, limit) = (dvec2(request.width, request.height), renderer.longest_side);
        let size = wanted.as_uvec2();
        if size.as_dvec2() != wanted || size.min_element() < 1 || size.max_element() > limit {
            let message = text(
                "width y height deben ser números enteros de 1 a {limit} píxeles.",
                "width and height must be whole numbers from 1 to {limit} pixels.",
            );
            let message = message.with("limit", number(limit.into(), 0));
            return Err(of_kind("size", &message.say(request.lang)));
        }
        // The caption covers nothing, and its band is the same all through a video.
        let caption_share = match (&request.caption, request.lang) {
            (None, _) => 0.0,
            (Some(_), Lang::Both) => 0.24,
            (Some(_), _) => 0.17,
        };
        let picture_size = uvec2(size.x, size.y - (request.height * caption_share) as u32);
        Ok(Export {
            subject: subject((request.width / f64::from(picture_size.y)) as f32),
            request,
            picture_size,
            painting: None,
        })
    }

    fn draw_band(
        &mut self,
        renderer: &mut Renderer,
        pixels: &Uint8ClampedArray,
    ) -> Result<bool, GlError> {
        let (size, subject) = (self.picture_size, &self.subject);
        let screen = (renderer.gpu).target("export", size, Layout::Texture(Format::Rgba8))?;
        let painting = match &mut self.painting {
            Some(painting) => painting,
            not_begun => {
                let work = subject.work(size, Quality::Final);
                renderer.survey(subject, work)?;
                let (insets, most_rows) = (self.request.labels, tile_rows(size.x));
                not_begun.insert(Painting::new(renderer, subject, work, insets, most_rows))
            }
        };
        // They never pass through wasm's memory, which could not shrink again.
        let read = |renderer: &Renderer, rows: Range<u32>| {
            let [start, end] = [rows.start, rows.end].map(|row| 4 * size.x * row);
            // New memory is slow to write the first time, so that is done while the GPU draws.
            renderer.gpu.flush();
            pixels.fill(0, start, end);
            screen.bind();
            let read = renderer
                .context
                .read_pixels_with_array_buffer_view_and_dst_offset(
                    0,
                    rows.start as i32,
                    size.x as i32,
                    rows.len() as i32,
                    glow::RGBA,
                    glow::UNSIGNED_BYTE,
                    pixels,
                    start,
                );
            read.ok();
        };
        painting.draw_band(renderer, &screen, &read)?;
        Ok(painting.is_finished())
    }
}

#[wasm_bindgen]
impl Export {
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.picture_size.x
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> f64 {
        self.request.height
    }

    #[wasm_bindgen(getter, js_name = pictureHeight)]
    pub fn picture_height(&self) -> u32 {
        self.picture_size.y
    }

    /// The image's pixels to each of those in which words are laid out.
    #[wasm_bindgen(getter)]
    pub fn scale(&self) -> f32 {
        (self.request.width.min(self.request.height) as f32 / LAYOUT_SIDE).max(1.0)
    }

    /// Draws the next band into `pixels`, whose rows run from the bottom up. Returns whether the
    /// picture is whole.
    pub fn read(
        &mut self,
        renderer: &mut Renderer,
        pixels: &Uint8ClampedArray,
    ) -> Result<bool, JsValue> {
        let drawn = self.draw_band(renderer, pixels);
        drawn.map_err(|error| failure(error, self.request.lang))
    }

    /// Its marks as SVG; empty if it has no labels.
    pub fn marks(&self) -> String {
        let Request {
            labels,
            probe,
            lang,
            ..
        } = self.request;
        if !labels {
            return String::new();
        }
        let mut marks = self.subject.scene.marks(probe);
        marks.extend(probe.map(|at| Mark::Dot(at, Ink::Plain)));
        // Nothing in an image can be dragged.
        marks.retain(|mark| !matches!(mark, Mark::Handle(_)));
        marks::svg(&marks, self.picture_size.as_vec2() / self.scale(), lang)
    }

    /// `[title, text]` for each of its languages, if it has a caption.
    pub fn captions(&self) -> Array {
        let captions = Array::new();
        for lang in [Lang::Es, Lang::En] {
            if let Some(Caption { title, text }) = &self.request.caption
                && [lang, Lang::Both].contains(&self.request.lang)
            {
                captions.push(&Array::of2(&title.say(lang).into(), &text.say(lang).into()));
            }
        }
        captions
    }
}
