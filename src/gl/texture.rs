//! Textures, and the ways to sample them.

use super::context::Context;
use super::error::GlError;
use glam::UVec2;
use glow::HasContext;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Rgba8,
    /// Linear light, negative values included. It filters and blends.
    Rgba16F,
    /// Exact data, for [`Sampling::Nearest`] or `texelFetch` alone.
    Rgba32F,
    /// The same, with one number to a texel.
    R32F,
    Depth,
}

impl Format {
    pub(super) fn internal(self) -> u32 {
        match self {
            Format::Rgba8 => glow::RGBA8,
            Format::Rgba16F => glow::RGBA16F,
            Format::Rgba32F => glow::RGBA32F,
            Format::R32F => glow::R32F,
            Format::Depth => glow::DEPTH_COMPONENT32F,
        }
    }
}

pub struct Texture {
    gl: Context,
    pub(super) raw: glow::Texture,
    size: UVec2,
    format: Format,
}

impl Texture {
    pub(super) fn new(gl: &Context, size: UVec2, format: Format) -> Result<Texture, GlError> {
        let (width, height) = size.as_ivec2().into();
        unsafe {
            let raw = gl.create_texture()?;
            gl.bind_texture(glow::TEXTURE_2D, Some(raw));
            gl.tex_storage_2d(glow::TEXTURE_2D, 1, format.internal(), width, height);
            let gl = gl.clone();
            Ok(Texture {
                gl,
                raw,
                size,
                format,
            })
        }
    }

    /// Fills it from the bottom row up, with floats or, for `Rgba8`, with bytes.
    pub(super) fn upload(&self, texels: &[u8]) {
        let (width, height) = self.size.as_ivec2().into();
        let data = glow::PixelUnpackData::Slice(Some(texels));
        let (channels, kind) = match self.format {
            Format::Rgba8 => (glow::RGBA, glow::UNSIGNED_BYTE),
            Format::R32F => (glow::RED, glow::FLOAT),
            _ => (glow::RGBA, glow::FLOAT),
        };
        let (gl, target) = (&self.gl, glow::TEXTURE_2D);
        unsafe {
            gl.bind_texture(target, Some(self.raw));
            gl.tex_sub_image_2d(target, 0, 0, 0, width, height, channels, kind, data);
        }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        unsafe { self.gl.delete_texture(self.raw) }
    }
}

/// All three clamp to the edge.
#[derive(Clone, Copy, PartialEq)]
pub enum Sampling {
    Nearest,
    Linear,
    /// For a `sampler2DShadow`: the filtered share of four depth tests.
    Compare,
}

pub(super) struct Sampler {
    gl: Context,
    pub raw: glow::Sampler,
}

impl Sampler {
    pub fn new(gl: &Context, sampling: Sampling) -> Result<Sampler, GlError> {
        let (filter, compare) = match sampling {
            Sampling::Nearest => (glow::NEAREST, glow::NONE),
            Sampling::Linear => (glow::LINEAR, glow::NONE),
            Sampling::Compare => (glow::LINEAR, glow::COMPARE_REF_TO_TEXTURE),
        };
        let raw = unsafe { gl.create_sampler()? };
        for (name, value) in [
            (glow::TEXTURE_MIN_FILTER, filter),
            (glow::TEXTURE_MAG_FILTER, filter),
            (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
            (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
            (glow::TEXTURE_COMPARE_MODE, compare),
        ] {
            unsafe { gl.sampler_parameter_i32(raw, name, value as i32) }
        }
        let gl = gl.clone();
        Ok(Sampler { gl, raw })
    }
}

impl Drop for Sampler {
    fn drop(&mut self) {
        unsafe { self.gl.delete_sampler(self.raw) }
    }
}
