//! When to draw a player's picture, and how large: drafts in motion, full quality at rest, and then
//! nothing.

use super::canvas::{SharedCanvas, move_picture, spare_canvas};
use super::painting::Painting;
use super::renderer::{Renderer, now};
use crate::gl::GlError;
use crate::player::stage::pacing::{Pacing, Timing};
use crate::player::stage::speed::{Quality, Work};
use crate::player::stage::subject::Subject;
use glam::{UVec2, Vec2};
use std::ops::Range;
use web_sys::CanvasRenderingContext2d;

/// This long without a change counts as rest.
const REST_MS: f64 = 120.0;
/// A lone change skips its draft if the final picture is expected within this time.
const AT_ONCE_MS: f32 = 90.0;
/// A stage has the shared canvas to itself once nobody else has drawn for this many of its frames.
const FRAMES_ALONE: u32 = 3;
/// Code of unknown cost is tried before each moving frame, unless its fixed time is longer.
const QUICK_SURVEY_MS: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Motion {
    /// It plays, or the reader is dragging something.
    pub is_moving: bool,
    /// How many players of the page are playing.
    pub movers: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    /// The first picture's programs are still linking.
    Nothing,
    Moving,
    /// It is at rest, with work still to do.
    Refining,
    Final,
}

#[derive(Default)]
pub struct Stage {
    /// In CSS pixels; zero while hidden.
    size: Vec2,
    pixel_ratio: f32,
    has_drawn: bool,
    /// Whether all its lesson's programs are started, so that none will link in mid-play.
    is_prepared: bool,
    /// What the canvas shows, and whether at full quality.
    shown: Option<(Subject, bool)>,
    changed_at_ms: Option<f64>,
    pacing: Pacing,
    /// Bands gather on a spare canvas, so that the draft stays up until the picture is whole.
    refinement: Option<(Painting, Option<CanvasRenderingContext2d>)>,
    last_turn: u32,
    frames_alone: u32,
    borrowed: Option<SharedCanvas>,
}

impl Stage {
    pub fn resize(&mut self, size: Vec2, pixel_ratio: f32) {
        if (size, pixel_ratio) != (self.size, self.pixel_ratio) {
            (self.size, self.pixel_ratio) = (size, pixel_ratio);
            self.redraw();
        }
    }

    pub fn shows_draft(&self) -> bool {
        matches!(self.shown, Some((_, false)))
    }

    /// Forgets what it shows, as after the context is restored.
    pub fn redraw(&mut self) {
        (self.shown, self.refinement, self.is_prepared) = (None, None, false);
    }

    /// Out of sight, it lets go of the scene and of the shared canvas.
    pub fn sleep(&mut self) {
        self.redraw();
        self.end_loan();
    }

    /// Does one animation frame's work towards showing `subject` at full quality.
    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        onto: &CanvasRenderingContext2d,
        subject: &Subject,
        motion: Motion,
    ) -> Result<Shown, GlError> {
        let is_at_rest = (self.changed_at_ms).is_none_or(|then| now() - then > REST_MS);
        if self.shown.is_some() && !self.is_prepared {
            self.is_prepared = renderer.prepare(subject)?;
        }
        let shown = match &self.shown {
            Some((shown, _)) if shown == subject && !is_at_rest => {
                self.pacing.record_interval(0.0);
                Ok(Shown::Moving)
            }
            Some((shown, true)) if shown == subject => {
                self.end_loan();
                Ok(Shown::Final)
            }
            Some((shown, false)) if shown == subject => self.refine(renderer, onto, subject),
            _ => self.draw_change(renderer, onto, subject, motion, is_at_rest),
        }?;
        self.has_drawn |= shown != Shown::Nothing;
        Ok(match shown {
            Shown::Final if !self.is_prepared => Shown::Refining,
            _ => shown,
        })
    }

    /// Brings it to full quality however long that takes, as printing needs.
    pub fn settle(
        &mut self,
        renderer: &mut Renderer,
        onto: &CanvasRenderingContext2d,
        subject: &Subject,
    ) -> Result<(), GlError> {
        self.end_loan();
        if !matches!(&self.shown, Some((shown, true)) if shown == subject) {
            self.redraw();
            while self.refine(renderer, onto, subject)? != Shown::Final {}
            self.has_drawn = true;
        }
        Ok(())
    }

    fn full_size(&self, renderer: &Renderer) -> UVec2 {
        let largest_ratio = renderer.longest_side as f32 / self.size.max_element();
        let size = self.size * self.pixel_ratio.min(largest_ratio);
        size.round().as_uvec2().max(UVec2::ONE)
    }

    fn draw_change(
        &mut self,
        renderer: &mut Renderer,
        onto: &CanvasRenderingContext2d,
        subject: &Subject,
        motion: Motion,
        was_at_rest: bool,
    ) -> Result<Shown, GlError> {
        self.refinement = None;
        self.take_turn(renderer);
        let is_lone = was_at_rest && !motion.is_moving;
        if !renderer.canvas.is_lent_to(onto) {
            renderer.canvas.take_back();
        }
        let full = subject.work(self.full_size(renderer), Quality::Final);
        if !self.has_drawn && !renderer.start_programs(subject, full)? {
            return Ok(Shown::Nothing);
        }
        if !self.has_drawn && subject.has_unknown_cost() && renderer.speed(subject).is_unmeasured()
        {
            // The first survey also compiles, so it gets a frame to itself.
            renderer.survey(subject, full)?;
            return Ok(Shown::Nothing);
        }
        let work = self.choose(renderer, subject, full, motion, was_at_rest)?;
        match self.frames_alone >= FRAMES_ALONE {
            true => renderer.canvas.fit(work.size),
            false => renderer.canvas.make_room(work.size),
        }
        let timing = match (self.has_drawn, is_lone) {
            // A first picture also compiles, which the page need not wait for.
            (false, _) => Timing::None,
            (true, true) => Timing::Pixels,
            (true, false) => self.pacing.timing(renderer.speed(subject)),
        };
        renderer.draw_on_canvas(subject, work, timing)?;
        if self.frames_alone >= FRAMES_ALONE && motion.is_moving {
            renderer.canvas.lend(onto);
            self.borrowed = Some(renderer.canvas.clone());
        } else {
            self.end_loan();
            renderer.canvas.copy(work.size, 0..work.size.y, onto);
        }
        match self.changed_at_ms.replace(now()) {
            Some(then) if !is_lone => self.pacing.record_interval(now() - then),
            _ => self.pacing.rest(),
        }
        let is_final = work.quality == Quality::Final;
        self.shown = Some((subject.clone(), is_final));
        Ok(if is_final && is_lone {
            Shown::Final
        } else {
            Shown::Moving
        })
    }

    fn choose(
        &mut self,
        renderer: &mut Renderer,
        subject: &Subject,
        full: Work,
        motion: Motion,
        was_at_rest: bool,
    ) -> Result<Work, GlError> {
        if was_at_rest || renderer.speed(subject).fixed_ms() < QUICK_SURVEY_MS {
            renderer.survey(subject, full)?;
        }
        let speed = renderer.speed(subject);
        if was_at_rest && !motion.is_moving && speed.pixel_ms(full) < AT_ONCE_MS {
            return Ok(full);
        }
        let draft = subject.work(full.size, Quality::Draft);
        Ok(self.pacing.choose(speed, draft, full, motion.movers))
    }

    fn refine(
        &mut self,
        renderer: &mut Renderer,
        onto: &CanvasRenderingContext2d,
        subject: &Subject,
    ) -> Result<Shown, GlError> {
        let size = self.full_size(renderer);
        self.pacing.rest();
        self.take_turn(renderer);
        self.frames_alone = 0;
        self.end_loan();
        renderer.canvas.make_room(size);
        let (mut painting, spare) = match self.refinement.take() {
            Some(begun) => begun,
            None => {
                let work = subject.work(size, Quality::Final);
                renderer.survey(subject, work)?;
                let painting = Painting::new(renderer, subject, work, true, size.y);
                let spare = if painting.is_one_band() {
                    None
                } else {
                    spare_canvas()
                };
                (painting, spare)
            }
        };
        let screen = renderer.gpu.canvas(size);
        let copy = |renderer: &Renderer, rows: Range<u32>| {
            renderer.gpu.wait_for(&screen);
            renderer
                .canvas
                .copy(size, rows, spare.as_ref().unwrap_or(onto));
        };
        painting.draw_band(renderer, &screen, &copy)?;
        if !painting.is_finished() {
            self.refinement = Some((painting, spare));
            return Ok(Shown::Refining);
        }
        if let Some(spare) = spare {
            move_picture(&spare, onto);
        }
        self.shown = Some((subject.clone(), true));
        Ok(Shown::Final)
    }

    fn take_turn(&mut self, renderer: &mut Renderer) {
        if renderer.turn == self.last_turn {
            self.frames_alone += 1;
        } else {
            // Whoever drew since then took the canvas back.
            (self.frames_alone, self.borrowed) = (0, None);
        }
        renderer.turn += 1;
        self.last_turn = renderer.turn;
    }

    fn end_loan(&mut self) {
        if let Some(canvas) = self.borrowed.take() {
            canvas.take_back();
        }
    }
}
