//! One program drawing into one target, with its state as a plain value.

use super::context::Context;
use super::error::GlError;
use super::mesh::{Geometry, Mesh};
use super::program::Program;
use super::target::Target;
use super::texture::{Sampler, Sampling, Texture};
use super::uniform::{self, UniformValue};
use glam::{IVec2, UVec2};
use glow::HasContext;
use std::rc::Rc;

#[derive(Clone, Copy, Default)]
pub struct State {
    pub blend: Blend,
    /// Tests and writes depth; a tie passes.
    pub depth: bool,
    pub cull: Cull,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Blend {
    #[default]
    Replace,
    Add,
    /// The colour is premultiplied by its alpha.
    Over,
}

/// The faces to skip. Front faces wind anticlockwise.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Cull {
    #[default]
    Neither,
    Back,
    Front,
}

/// The objects that every pass shares.
pub(super) struct Fixtures {
    gl: Context,
    nearest: Sampler,
    linear: Sampler,
    compare: Sampler,
    screen_triangle: Mesh,
}

impl Fixtures {
    pub fn new(gl: &Context) -> Result<Fixtures, GlError> {
        let screen_triangle = Mesh::new(gl)?;
        screen_triangle.upload(&Geometry {
            attributes: &[2],
            records: vec![0.0, 0.0, 2.0, 0.0, 0.0, 2.0],
            ..Geometry::default()
        });
        Ok(Fixtures {
            gl: gl.clone(),
            nearest: Sampler::new(gl, Sampling::Nearest)?,
            linear: Sampler::new(gl, Sampling::Linear)?,
            compare: Sampler::new(gl, Sampling::Compare)?,
            screen_triangle,
        })
    }

    fn sampler(&self, sampling: Sampling) -> &Sampler {
        match sampling {
            Sampling::Nearest => &self.nearest,
            Sampling::Linear => &self.linear,
            Sampling::Compare => &self.compare,
        }
    }
}

/// Valid until the next pass begins, or a target is made, cleared or copied.
pub struct Pass<'a> {
    fixtures: &'a Fixtures,
    /// `None` in a rehearsal, which draws nothing.
    program: Option<Rc<Program>>,
    origin: IVec2,
    next_unit: u32,
}

impl<'a> Pass<'a> {
    pub(super) fn begin(
        fixtures: &'a Fixtures,
        program: Option<Rc<Program>>,
        target: &Target,
    ) -> Pass<'a> {
        target.bind();
        unsafe { fixtures.gl.use_program(program.as_ref().map(|own| own.raw)) }
        let mut pass = Pass {
            fixtures,
            program,
            origin: target.origin(),
            next_unit: 0,
        };
        pass.state(State::default());
        pass
    }

    pub fn state(&mut self, state: State) -> &mut Self {
        let gl = &self.fixtures.gl;
        unsafe {
            for (feature, is_on) in [
                (glow::BLEND, state.blend != Blend::Replace),
                (glow::DEPTH_TEST, state.depth),
                (glow::CULL_FACE, state.cull != Cull::Neither),
            ] {
                match is_on {
                    true => gl.enable(feature),
                    false => gl.disable(feature),
                }
            }
            gl.depth_mask(true);
            match state.blend {
                Blend::Over => gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA),
                _ => gl.blend_func(glow::ONE, glow::ONE),
            }
            match state.cull {
                Cull::Front => gl.cull_face(glow::FRONT),
                _ => gl.cull_face(glow::BACK),
            }
        }
        self
    }

    /// Tests depth but leaves it as it is, until the next [`Pass::state`].
    pub fn keep_depth(&mut self) -> &mut Self {
        unsafe {
            self.fixtures.gl.enable(glow::DEPTH_TEST);
            self.fixtures.gl.depth_mask(false);
        }
        self
    }

    /// Draws into this rectangle alone, in pixels from the bottom left, as for an inset.
    pub fn viewport(&mut self, corner: UVec2, size: UVec2) -> &mut Self {
        let (corner, size) = (corner.as_ivec2() + self.origin, size.as_ivec2());
        unsafe {
            self.fixtures
                .gl
                .viewport(corner.x, corner.y, size.x, size.y)
        }
        self
    }

    /// Sets a uniform, as whichever type the shader declares: any number can set an `int`.
    pub fn set(&mut self, name: &str, value: impl UniformValue) -> &mut Self {
        let mut floats = Vec::new();
        value.append_to(&mut floats);
        self.set_floats(name, &floats)
    }

    pub fn set_floats(&mut self, name: &str, floats: &[f32]) -> &mut Self {
        if let Some(found) = self.program.as_ref().and_then(|own| own.uniform(name)) {
            uniform::upload(&self.fixtures.gl, found, floats);
        }
        self
    }

    pub fn texture(&mut self, name: &str, texture: &Texture, sampling: Sampling) -> &mut Self {
        let (gl, unit) = (&self.fixtures.gl, self.next_unit);
        unsafe {
            gl.active_texture(glow::TEXTURE0 + unit);
            gl.bind_texture(glow::TEXTURE_2D, Some(texture.raw));
            gl.bind_sampler(unit, Some(self.fixtures.sampler(sampling).raw));
        }
        self.next_unit += 1;
        self.set(name, unit)
    }

    pub fn draw(&mut self, mesh: &Mesh) {
        if self.program.is_some() {
            mesh.draw();
        }
    }

    /// Covers the target, with [`SCREEN_TRIANGLE`](super::SCREEN_TRIANGLE) as the vertex stage.
    pub fn fill(&mut self) {
        self.draw(&self.fixtures.screen_triangle);
    }

    /// Triangle strips with no attributes, placed by `gl_VertexID` and `gl_InstanceID`.
    pub fn strips(&mut self, vertices: i32, instances: i32) {
        let gl = &self.fixtures.gl;
        if self.program.is_some() {
            unsafe {
                gl.bind_vertex_array(None);
                gl.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, vertices, instances);
            }
        }
    }
}
