//! A framebuffer, with the textures and buffers that hold what is drawn into it.

use super::context::Context;
use super::error::GlError;
use super::texture::{Format, Texture};
use glam::UVec2;
use glow::{COLOR_ATTACHMENT0, DEPTH_ATTACHMENT, FRAMEBUFFER, RENDERBUFFER};
use glow::{HasContext, TEXTURE_2D};
use std::cell::OnceCell;

const SAMPLES_PER_PIXEL: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One texture, of colour or of depth.
    Texture(Format),
    /// A colour texture with a depth buffer.
    WithDepth(Format),
    /// Four samples a pixel, with a depth buffer. Show it with `Target::copy_to`.
    Multisampled,
}

pub(super) struct Framebuffer {
    gl: Context,
    pub raw: glow::Framebuffer,
    pub texture: Option<Texture>,
    /// Where samples are averaged, when they cannot go straight to their destination.
    pub resolved: Option<Box<Framebuffer>>,
    buffers: Vec<glow::Renderbuffer>,
    is_complete: OnceCell<bool>,
}

impl Framebuffer {
    pub fn new(gl: &Context, size: UVec2, layout: Layout) -> Result<Framebuffer, GlError> {
        let mut made;
        match layout {
            Layout::Texture(format) => made = Framebuffer::with_texture(gl, size, format)?,
            Layout::WithDepth(format) => {
                made = Framebuffer::with_texture(gl, size, format)?;
                made.add_buffer(DEPTH_ATTACHMENT, size, Format::Depth, 0)?;
            }
            Layout::Multisampled => {
                let resolved = Framebuffer::with_texture(gl, size, Format::Rgba8)?;
                made = Framebuffer::owning(gl, unsafe { gl.create_framebuffer()? }, None);
                made.resolved = Some(Box::new(resolved));
                made.add_buffer(COLOR_ATTACHMENT0, size, Format::Rgba8, SAMPLES_PER_PIXEL)?;
                made.add_buffer(DEPTH_ATTACHMENT, size, Format::Depth, SAMPLES_PER_PIXEL)?;
            }
        }
        Ok(made)
    }

    /// It is incomplete if its storage did not fit in memory. The first check waits for the driver.
    pub fn check(&self) -> Result<(), GlError> {
        let is_complete = self.is_complete.get_or_init(|| unsafe {
            self.gl.bind_framebuffer(FRAMEBUFFER, Some(self.raw));
            self.gl.check_framebuffer_status(FRAMEBUFFER) == glow::FRAMEBUFFER_COMPLETE
        });
        is_complete.then_some(()).ok_or(GlError::Resource)
    }

    fn with_texture(gl: &Context, size: UVec2, format: Format) -> Result<Framebuffer, GlError> {
        unsafe {
            // [framebuffer]
            // A texture to hold the result: for a shadow map, one depth in each texel.
            let texture = Texture::new(gl, size, format)?;

            // While a framebuffer is bound, drawing goes to it and not to the screen.
            let framebuffer = gl.create_framebuffer()?;
            gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));

            // A depth texture takes the depth buffer's place, and needs no colour
            // beside it.
            let slot = match format {
                Format::Depth => DEPTH_ATTACHMENT,
                _ => COLOR_ATTACHMENT0,
            };
            let image = Some(texture.raw);
            gl.framebuffer_texture_2d(FRAMEBUFFER, slot, TEXTURE_2D, image, 0);
            // [/framebuffer]
            Ok(Framebuffer::owning(gl, framebuffer, Some(texture)))
        }
    }

    fn owning(gl: &Context, raw: glow::Framebuffer, texture: Option<Texture>) -> Framebuffer {
        Framebuffer {
            gl: gl.clone(),
            raw,
            texture,
            resolved: None,
            buffers: Vec::new(),
            is_complete: OnceCell::new(),
        }
    }

    fn add_buffer(
        &mut self,
        slot: u32,
        size: UVec2,
        format: Format,
        samples: i32,
    ) -> Result<(), GlError> {
        let (gl, (width, height)) = (&self.gl, size.as_ivec2().into());
        let internal = format.internal();
        unsafe {
            let buffer = gl.create_renderbuffer()?;
            gl.bind_renderbuffer(RENDERBUFFER, Some(buffer));
            gl.renderbuffer_storage_multisample(RENDERBUFFER, samples, internal, width, height);
            gl.bind_framebuffer(FRAMEBUFFER, Some(self.raw));
            gl.framebuffer_renderbuffer(FRAMEBUFFER, slot, RENDERBUFFER, Some(buffer));
            self.buffers.push(buffer);
        }
        Ok(())
    }
}

impl Drop for Framebuffer {
    fn drop(&mut self) {
        unsafe {
            self.gl.delete_framebuffer(self.raw);
            for &buffer in &self.buffers {
                self.gl.delete_renderbuffer(buffer);
            }
        }
    }
}
