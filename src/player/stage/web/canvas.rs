//! How a picture gets from the page's one WebGL canvas to a player's own 2D canvas.
//!
//! It is usually copied. Without a GPU that takes a third of a moving frame, and in some browsers
//! it is a read-back. So a player that moves alone borrows the WebGL canvas, and shows it over its
//! own until it rests or another player draws.

use glam::UVec2;
use std::ops::Range;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// A canvas that is larger than any of this many pictures needed shrinks to fit them.
const PICTURES_PER_REVIEW: u32 = 32;

#[derive(Clone)]
pub struct SharedCanvas {
    element: HtmlCanvasElement,
    /// Since the last review: the number of pictures, and a size that holds each.
    pictures: u32,
    needed: UVec2,
}

impl SharedCanvas {
    pub fn new(element: HtmlCanvasElement) -> SharedCanvas {
        SharedCanvas {
            element,
            pictures: 0,
            needed: UVec2::ZERO,
        }
    }

    /// Makes room for a picture in its bottom left corner. It seldom shrinks, since players of
    /// different sizes would then resize it for every frame.
    pub fn make_room(&mut self, size: UVec2) {
        self.take_back();
        self.needed = self.needed.max(size);
        self.pictures = (self.pictures + 1) % PICTURES_PER_REVIEW;
        match self.pictures {
            0 => resize(&self.element, std::mem::take(&mut self.needed)),
            _ => resize(&self.element, size_of(&self.element).max(size)),
        }
    }

    /// Makes it exactly this size, for a player that has it to itself.
    pub fn fit(&self, size: UVec2) {
        if size_of(&self.element) != size {
            self.take_back();
            resize(&self.element, size);
        }
    }

    /// Copies these rows of a picture, counted from the bottom.
    pub fn copy(&self, size: UVec2, rows: Range<u32>, onto: &CanvasRenderingContext2d) {
        if let Some(canvas) = onto.canvas() {
            resize(&canvas, size);
        }
        let (width, height) = (f64::from(size.x), rows.len() as f64);
        let [from_y, to_y] = [self.element.height(), size.y].map(|side| f64::from(side - rows.end));
        onto.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.element,
            0.0,
            from_y,
            width,
            height,
            0.0,
            to_y,
            width,
            height,
        )
        .ok();
    }

    /// Shows its picture, which must fill it, over a player's own canvas.
    pub fn lend(&self, onto: &CanvasRenderingContext2d) {
        if !self.is_lent_to(onto) {
            let size = size_of(&self.element);
            // This copy shows again if the context is lost.
            self.copy(size, 0..size.y, onto);
            onto.canvas()
                .map(|own| own.after_with_node_1(&self.element));
        }
    }

    pub fn is_lent_to(&self, onto: &CanvasRenderingContext2d) -> bool {
        self.borrower().is_some_and(|borrower| borrower == *onto)
    }

    /// Ends any loan, and leaves the borrower a copy of what it was showing.
    pub fn take_back(&self) {
        if let Some(borrower) = self.borrower() {
            let size = size_of(&self.element);
            self.copy(size, 0..size.y, &borrower);
            self.element.remove();
        }
    }

    fn borrower(&self) -> Option<CanvasRenderingContext2d> {
        context_of(&self.element.previous_element_sibling()?.unchecked_into())
    }
}

/// A canvas that is never shown, on which bands gather.
pub fn spare_canvas() -> Option<CanvasRenderingContext2d> {
    let canvas = web_sys::window()?.document()?.create_element("canvas");
    context_of(&canvas.ok()?.unchecked_into())
}

/// Moves a picture off a spare canvas, and gives its memory back.
pub fn move_picture(from: &CanvasRenderingContext2d, onto: &CanvasRenderingContext2d) {
    if let (Some(from), Some(to)) = (from.canvas(), onto.canvas()) {
        resize(&to, size_of(&from));
        onto.draw_image_with_html_canvas_element(&from, 0.0, 0.0)
            .ok();
        resize(&from, UVec2::ONE);
    }
}

fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

fn size_of(canvas: &HtmlCanvasElement) -> UVec2 {
    UVec2::new(canvas.width(), canvas.height())
}

/// Setting a canvas's size empties it, even to the size that it has.
fn resize(canvas: &HtmlCanvasElement, size: UVec2) {
    if size_of(canvas) != size {
        canvas.set_width(size.x);
        canvas.set_height(size.y);
    }
}
