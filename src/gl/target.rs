//! Something to draw into: the screen, or a framebuffer with its storage.

use super::context::Context;
use super::error::GlError;
use super::texture::{Format, Texture};
use glam::{UVec2, Vec4};
use glow::{
    COLOR_ATTACHMENT0, DEPTH_ATTACHMENT, FRAMEBUFFER, HasContext, RENDERBUFFER, TEXTURE_2D,
};
use std::cell::Cell;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One texture, of colour or of depth.
    Texture(Format),
    /// A colour texture with a depth buffer.
    WithDepth(Format),
    /// Four samples a pixel, with a depth buffer. Show it with [`Target::copy_to`].
    Multisampled,
}

pub struct Target {
    gl: Context,
    pub size: UVec2,
    /// The corners of the rectangle that may be written.
    pub(super) scissor: Cell<(UVec2, UVec2)>,
    framebuffer: Option<glow::Framebuffer>,
    texture: Option<Texture>,
    buffers: Vec<glow::Renderbuffer>,
}

impl Target {
    pub(super) fn screen(gl: &Context, size: UVec2) -> Target {
        Target {
            gl: gl.clone(),
            size,
            scissor: Cell::new((UVec2::ZERO, size)),
            framebuffer: None,
            texture: None,
            buffers: Vec::new(),
        }
    }

    pub(super) fn new(gl: &Context, size: UVec2, layout: Layout) -> Result<Target, GlError> {
        let mut target = Target::screen(gl, size);
        match layout {
            Layout::Texture(format) => target.draw_into_texture(format)?,
            Layout::WithDepth(format) => {
                target.draw_into_texture(format)?;
                target.add_buffer(Format::Depth, 0)?;
            }
            Layout::Multisampled => {
                target.framebuffer = Some(unsafe { gl.create_framebuffer()? });
                target.bind();
                target.add_buffer(Format::Rgba8, 4)?;
                target.add_buffer(Format::Depth, 4)?;
            }
        }
        // It is incomplete if its storage did not fit in memory.
        match unsafe { gl.check_framebuffer_status(FRAMEBUFFER) } {
            glow::FRAMEBUFFER_COMPLETE => Ok(target),
            _ => Err(GlError::Resource),
        }
    }

    fn draw_into_texture(&mut self, format: Format) -> Result<(), GlError> {
        let (gl, size) = (&self.gl, self.size);
        unsafe {
            // [framebuffer]
            // A texture to hold the result: for a shadow map, one depth in each texel.
            let texture = Texture::new(gl, size, format)?;

            // While a framebuffer is bound, drawing goes to it and not to the screen.
            let framebuffer = gl.create_framebuffer()?;
            gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));

            // A depth texture takes the depth buffer's place, and needs no colour beside it.
            let slot = match format {
                Format::Depth => DEPTH_ATTACHMENT,
                _ => COLOR_ATTACHMENT0,
            };
            gl.framebuffer_texture_2d(FRAMEBUFFER, slot, TEXTURE_2D, Some(texture.raw), 0);
            // [/framebuffer]
            (self.framebuffer, self.texture) = (Some(framebuffer), Some(texture));
        }
        Ok(())
    }

    fn add_buffer(&mut self, format: Format, samples: i32) -> Result<(), GlError> {
        let (gl, (width, height)) = (&self.gl, self.size.as_ivec2().into());
        let internal = format.internal();
        let slot = if format == Format::Depth {
            DEPTH_ATTACHMENT
        } else {
            COLOR_ATTACHMENT0
        };
        unsafe {
            let buffer = gl.create_renderbuffer()?;
            gl.bind_renderbuffer(RENDERBUFFER, Some(buffer));
            gl.renderbuffer_storage_multisample(RENDERBUFFER, samples, internal, width, height);
            gl.framebuffer_renderbuffer(FRAMEBUFFER, slot, RENDERBUFFER, Some(buffer));
            self.buffers.push(buffer);
        }
        Ok(())
    }

    /// What was drawn. Panics for the screen and for a multisampled target, which have none.
    pub fn texture(&self) -> &Texture {
        self.texture.as_ref().expect("this target has no texture")
    }

    /// Confines later passes and clears to the pixels from `min` up to `max`, counted from the
    /// bottom left, until the target is next asked for.
    pub fn clip(&self, min: UVec2, max: UVec2) {
        self.scissor.set((min, max.max(min)));
    }

    pub(super) fn bind(&self) {
        let (width, height) = self.size.as_ivec2().into();
        let (min, max) = self.scissor.get();
        let (corner, extent) = (min.as_ivec2(), (max - min).as_ivec2());
        unsafe {
            self.gl.bind_framebuffer(FRAMEBUFFER, self.framebuffer);
            self.gl.viewport(0, 0, width, height);
            self.gl.scissor(corner.x, corner.y, extent.x, extent.y);
        }
    }

    /// Clears its colour, and its depth to the far plane.
    pub fn clear(&self, colour: Vec4) {
        self.bind();
        unsafe {
            self.gl.clear_color(colour.x, colour.y, colour.z, colour.w);
            self.gl.depth_mask(true);
            (self.gl).clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
    }

    /// Copies its colour to a target of the same size, averaging any samples.
    pub fn copy_to(&self, other: &Target) {
        let (gl, (x, y)) = (&self.gl, self.size.as_ivec2().into());
        other.bind();
        unsafe {
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, self.framebuffer);
            gl.blit_framebuffer(
                0,
                0,
                x,
                y,
                0,
                0,
                x,
                y,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
        }
        // Or the next read of pixels would be from the samples, which is an error.
        other.bind();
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

impl Drop for Target {
    fn drop(&mut self) {
        unsafe {
            if let Some(framebuffer) = self.framebuffer {
                self.gl.delete_framebuffer(framebuffer);
            }
            for &buffer in &self.buffers {
                self.gl.delete_renderbuffer(buffer);
            }
        }
    }
}
