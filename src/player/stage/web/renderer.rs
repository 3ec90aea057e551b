//! The one WebGL2 context of a page, and what it has learnt of each lesson's speed.

use super::canvas::SharedCanvas;
use super::failure::failure;
use crate::gl::{Edit, Format, Frame, GlError, Gpu, Layout, ShaderFault, Target};
use crate::lesson::Lesson;
use crate::player::stage::pacing::Timing;
use crate::player::stage::speed::{Quality, Speed, Work};
use crate::player::stage::subject::Subject;
use crate::player::stage::survey::survey;
use crate::scenes::interface::Reading;
use crate::text::Lang;
use glam::UVec2;
use std::ptr;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext};

const LONGEST_SIDE: u32 = 4096;
/// Holds the largest sample of any picture but a sliver, whose samples are cut short.
const SURVEY_SIZE: UVec2 = UVec2::splat(LONGEST_SIDE / 8);
/// A picture of this many pixels takes almost nothing but the fixed time.
const FEW_PIXELS: f32 = 256.0;
const SPEEDS_KEPT: usize = 32;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub(super) fn now() -> f64;
}

#[wasm_bindgen]
pub struct Renderer {
    pub(super) gpu: Gpu,
    pub(super) context: WebGl2RenderingContext,
    pub(super) canvas: SharedCanvas,
    pub(super) longest_side: u32,
    /// Counts the pictures drawn on the canvas, by which a stage knows whether it draws alone.
    pub(super) turn: u32,
    speeds: Vec<(&'static Lesson, Option<Edit>, Speed)>,
}

#[wasm_bindgen]
impl Renderer {
    /// The context must not be lost.
    #[wasm_bindgen(constructor)]
    pub fn new(
        context: WebGl2RenderingContext,
        canvas: HtmlCanvasElement,
    ) -> Result<Renderer, JsValue> {
        let gpu = Gpu::new(glow::Context::from_webgl2_context(context.clone()));
        let gpu = gpu.map_err(|error| failure(error, Lang::Both))?;
        Ok(Renderer {
            longest_side: gpu.max_size().min(LONGEST_SIDE),
            gpu,
            context,
            canvas: SharedCanvas::new(canvas),
            turn: 0,
            speeds: Vec::new(),
        })
    }
}

impl Renderer {
    /// The readings that take a drawing of their own, which is of the lesson's own code.
    pub fn measure(&self, subject: &Subject) -> Result<Vec<Reading>, GlError> {
        self.gpu.use_sources(&subject.lesson.shaders, None);
        let readings = subject.scene.measure(&self.gpu)?;
        self.gpu.check_context().map(|()| readings)
    }

    /// The faults of the subject's edit, in every program of its lesson that the file goes into.
    pub fn check_edit(&self, subject: &Subject, lang: Lang) -> Result<Vec<ShaderFault>, GlError> {
        if let Some(fault) = subject.misplaced_edit(lang) {
            return Ok(vec![fault]);
        }
        self.use_sources(subject);
        let checked = self.gpu.check_edit(&subject.recipes());
        self.gpu.check_context()?;
        match checked {
            Err(GlError::Shader(faults)) => Ok(faults),
            _ => checked.map(|()| Vec::new()),
        }
    }

    fn use_sources(&self, subject: &Subject) {
        (self.gpu).use_sources(&subject.lesson.shaders, subject.edit.clone());
    }

    pub(super) fn speed(&mut self, subject: &Subject) -> &mut Speed {
        let found = (self.speeds.iter()).position(|(lesson, edit, _)| {
            ptr::eq(*lesson, subject.lesson) && *edit == subject.edit
        });
        let index = found.unwrap_or_else(|| {
            self.speeds.truncate(SPEEDS_KEPT - 1);
            let entry = (subject.lesson, subject.edit.clone(), Speed::default());
            self.speeds.insert(0, entry);
            0
        });
        &mut self.speeds[index].2
    }

    /// Returns whether all the programs that this picture needs have linked. It draws no pixel.
    pub(super) fn start_programs(&self, subject: &Subject, work: Work) -> Result<bool, GlError> {
        let frame = frame_of(work, &self.gpu.canvas(work.size));
        self.gpu.start_programs(|| self.draw(subject, &frame))
    }

    /// Starts a few more of its lesson's programs. Returns whether none is left.
    pub(super) fn prepare(&self, subject: &Subject) -> Result<bool, GlError> {
        self.use_sources(subject);
        self.gpu.prepare(&subject.recipes())
    }

    /// Draws a whole picture, and learns from it what `timing` asks.
    pub(super) fn draw_on_canvas(
        &mut self,
        subject: &Subject,
        work: Work,
        timing: Timing,
    ) -> Result<(), GlError> {
        let screen = self.gpu.canvas(work.size);
        let frame = frame_of(work, &screen);
        if timing != Timing::None {
            // Earlier frames may still be in the queue.
            self.gpu.wait_for(&screen);
        }
        match timing {
            Timing::None => self.draw(subject, &frame)?,
            Timing::Fixed => {
                let elapsed_ms =
                    self.time(subject, &frame_of(work.with_pixels(FEW_PIXELS), &screen))?;
                self.speed(subject).record_fixed(elapsed_ms);
                // What the scene keeps is now drawn, so this frame's own time would mislead.
                self.draw(subject, &frame)?;
            }
            Timing::Pixels => {
                let elapsed_ms = self.time(subject, &frame)?;
                self.speed(subject).record(work, 1, elapsed_ms);
            }
        }
        Ok(())
    }

    /// Sends a picture's passes to the GPU, and does not wait for them.
    pub(super) fn draw(&self, subject: &Subject, frame: &Frame) -> Result<(), GlError> {
        self.use_sources(subject);
        let drawn = subject.scene.draw(&self.gpu, frame);
        // Whatever else went wrong on a lost context is not to blame.
        self.gpu.check_context().and(drawn)
    }

    /// Draws and waits. Returns the milliseconds that took.
    fn time(&self, subject: &Subject, frame: &Frame) -> Result<f32, GlError> {
        let started_ms = now();
        self.draw(subject, frame)?;
        self.gpu.wait_for(&frame.screen);
        Ok((now() - started_ms) as f32)
    }

    /// If a subject's cost is unknown, tries small samples of `work` before that is drawn.
    pub(super) fn survey(&mut self, subject: &Subject, work: Work) -> Result<(), GlError> {
        if subject.has_unknown_cost() {
            let screen =
                &*(self.gpu).target("survey", SURVEY_SIZE, Layout::Texture(Format::Rgba8))?;
            let mut speed = self.speed(subject).clone();
            survey(&mut speed, work, &mut |sample| {
                self.time(subject, &frame_of(sample, screen))
            })?;
            *self.speed(subject) = speed;
        }
        Ok(())
    }
}

/// A frame in the bottom left corner of `screen`.
pub(super) fn frame_of(work: Work, screen: &Target) -> Frame {
    Frame {
        screen: screen.corner(work.size),
        insets: true,
        draft: work.quality != Quality::Final,
        antialias: work.quality != Quality::Rough,
    }
}
