//! Something to draw into: the canvas, or a framebuffer.

use super::context::Context;
use super::framebuffer::Framebuffer;
use super::texture::Texture;
use glam::{IVec2, UVec2, Vec4, ivec2};
use glow::{COLOR_ATTACHMENT0, COLOR_BUFFER_BIT, DEPTH_ATTACHMENT, DEPTH_BUFFER_BIT};
use glow::{FRAMEBUFFER, HasContext, NEAREST, READ_FRAMEBUFFER};
use std::{cell::Cell, rc::Rc};

pub struct Target {
    gl: Context,
    pub size: UVec2,
    /// The corners of the rectangle that may be written.
    pub(super) scissor: Cell<(UVec2, UVec2)>,
    pub(super) first_row: u32,
    /// `None` for the canvas.
    framebuffer: Option<Rc<Framebuffer>>,
}

impl Target {
    pub(super) fn new(gl: &Context, size: UVec2, framebuffer: Option<Rc<Framebuffer>>) -> Target {
        Target {
            gl: gl.clone(),
            size,
            scissor: Cell::new((UVec2::ZERO, size)),
            first_row: 0,
            framebuffer,
        }
    }

    /// Its bottom left corner, as a target of its own.
    pub fn corner(&self, size: UVec2) -> Target {
        Target::new(&self.gl, size.min(self.size), self.framebuffer.clone())
    }

    /// What was drawn. Panics for the canvas and for a multisampled target, which have none.
    pub fn texture(&self) -> &Texture {
        let texture = self
            .framebuffer
            .as_ref()
            .and_then(|own| own.texture.as_ref());
        texture.expect("this target has no texture")
    }

    /// What to add to `gl_FragCoord.y`. It is 0, except for a tile of a large multisampled picture.
    pub fn first_row(&self) -> u32 {
        self.first_row
    }

    /// Confines later passes and clears to the pixels from `min` up to `max`, counted from the
    /// bottom left.
    pub fn clip(&self, min: UVec2, max: UVec2) {
        self.scissor.set((min, max.max(min)));
    }

    /// Where the picture's bottom left corner lies in the framebuffer.
    pub(super) fn origin(&self) -> IVec2 {
        ivec2(0, -(self.first_row as i32))
    }

    /// The corners of the scissor, in the framebuffer's own pixels.
    fn written(&self) -> [IVec2; 2] {
        let (min, max) = self.scissor.get();
        [min, max].map(|corner| corner.as_ivec2() + self.origin())
    }

    fn raw(&self) -> Option<glow::Framebuffer> {
        self.framebuffer.as_ref().map(|own| own.raw)
    }

    /// Makes it the one that is drawn into and read from.
    pub fn bind(&self) {
        let (origin, size, [min, max]) = (self.origin(), self.size.as_ivec2(), self.written());
        unsafe {
            self.gl.bind_framebuffer(FRAMEBUFFER, self.raw());
            self.gl.viewport(origin.x, origin.y, size.x, size.y);
            self.gl.scissor(min.x, min.y, max.x - min.x, max.y - min.y);
        }
    }

    /// Clears its colour, and its depth to the far plane.
    pub fn clear(&self, colour: Vec4) {
        unsafe { self.gl.clear_color(colour.x, colour.y, colour.z, colour.w) }
        self.clear_buffers(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
    }

    /// For a target whose every pixel is about to be drawn.
    pub fn clear_depth(&self) {
        self.clear_buffers(DEPTH_BUFFER_BIT);
    }

    fn clear_buffers(&self, buffers: u32) {
        self.bind();
        unsafe {
            self.gl.depth_mask(true);
            self.gl.clear(buffers);
        }
    }

    /// Copies its colour to a target of the same size. Any samples are averaged, and then gone.
    pub fn copy_to(&self, other: &Target) {
        let (gl, from) = (&self.gl, self.written());
        let to = from.map(|corner| corner - self.origin() + other.origin());
        let resolved = self
            .framebuffer
            .as_ref()
            .and_then(|own| own.resolved.as_ref());
        let mut source = self.raw();
        // Samples can be averaged only into the same place in the same format. The canvas's
        // format differs, having no alpha.
        if let Some(resolved) = resolved.filter(|_| from != to || other.framebuffer.is_none()) {
            self.bind();
            unsafe { gl.bind_framebuffer(FRAMEBUFFER, Some(resolved.raw)) }
            self.blit(source, from, from);
            source = Some(resolved.raw);
        }
        other.bind();
        self.blit(source, from, to);
        if resolved.is_some() {
            // A phone's GPU then never writes the samples out to memory.
            self.bind();
            unsafe {
                gl.invalidate_framebuffer(FRAMEBUFFER, &[COLOR_ATTACHMENT0, DEPTH_ATTACHMENT])
            }
        }
        other.bind();
    }

    fn blit(&self, source: Option<glow::Framebuffer>, [a, b]: [IVec2; 2], [c, d]: [IVec2; 2]) {
        let gl = &self.gl;
        unsafe {
            gl.bind_framebuffer(READ_FRAMEBUFFER, source);
            gl.blit_framebuffer(
                a.x,
                a.y,
                b.x,
                b.y,
                c.x,
                c.y,
                d.x,
                d.y,
                COLOR_BUFFER_BIT,
                NEAREST,
            );
        }
    }

    /// The pixels of an 8-bit target, from the bottom row up. It waits for the GPU.
    pub fn read(&self) -> Vec<u8> {
        let (width, height) = self.size.as_ivec2().into();
        let mut pixels = vec![0; 4 * self.size.element_product() as usize];
        let into = glow::PixelPackData::Slice(Some(&mut pixels));
        self.bind();
        unsafe { (self.gl).read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, into) }
        pixels
    }
}
