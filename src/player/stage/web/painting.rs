//! A picture at full quality on its way out, a band at a time.

use super::renderer::{Renderer, frame_of, now};
use crate::gl::{GlError, Target};
use crate::player::stage::bands::Bands;
use crate::player::stage::speed::Work;
use crate::player::stage::subject::Subject;
use glam::uvec2;
use std::ops::Range;

pub struct Painting {
    subject: Subject,
    work: Work,
    insets: bool,
    bands: Bands,
}

impl Painting {
    pub fn new(
        renderer: &mut Renderer,
        subject: &Subject,
        work: Work,
        insets: bool,
        most_rows: u32,
    ) -> Painting {
        // Bands repeat the passes before the last, so only costly scenes are drawn in them.
        let is_costly = work.cost > 1.0 || subject.has_unknown_cost();
        Painting {
            bands: Bands::new(renderer.speed(subject), work, is_costly, most_rows),
            subject: subject.clone(),
            work,
            insets,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.bands.is_finished()
    }

    pub fn is_one_band(&self) -> bool {
        self.bands.next_rows() == (0..self.work.size.y)
    }

    /// Draws the next band on `screen`. `collect` takes its rows away, and returns only once they
    /// are drawn.
    pub fn draw_band(
        &mut self,
        renderer: &mut Renderer,
        screen: &Target,
        collect: &dyn Fn(&Renderer, Range<u32>),
    ) -> Result<(), GlError> {
        let rows = self.bands.next_rows();
        let mut frame = frame_of(self.work, screen);
        frame.insets = self.insets;
        (frame.screen).clip(uvec2(0, rows.start), uvec2(self.work.size.x, rows.end));
        let started_ms = now();
        renderer.draw(&self.subject, &frame)?;
        collect(renderer, rows);
        let elapsed_ms = (now() - started_ms) as f32;
        renderer.gpu.check_context()?;

        let speed = renderer.speed(&self.subject);
        self.bands.advance(elapsed_ms, speed.fixed_ms());
        if self.is_finished() {
            speed.record(self.work, self.bands.drawn, self.bands.elapsed_ms);
        }
        Ok(())
    }
}
