//! The context, from which a scene asks by name for all that it draws with.

use super::cache::{Cache, Contents};
use super::context::{Context, is_lost};
use super::error::GlError;
use super::mesh::{Geometry, Mesh};
use super::pass::{Fixtures, Pass};
use super::program::Program;
use super::programs::{Programs, Recipe};
use super::shader::{Authored, Shader};
use super::source::{Edit, Source};
use super::target::{Layout, Target};
use super::texture::{Format, Texture};
use glam::{UVec2, uvec2};
use glow::HasContext;
use std::{cell::RefCell, ops::Range, rc::Rc};

/// One picture to draw.
pub struct Frame {
    pub screen: Target,
    /// False for a plain `frame()`, which shows the scene alone.
    pub insets: bool,
    /// True in motion, when speed counts for more than sharpness. The subject must not change.
    pub draft: bool,
}

pub struct Gpu {
    gl: Context,
    fixtures: Fixtures,
    programs: RefCell<Programs>,
    cache: Cache,
}

impl Gpu {
    pub fn new(gl: glow::Context) -> Result<Gpu, GlError> {
        let gl = Context::new(gl);
        unsafe {
            gl.enable(glow::SCISSOR_TEST);
            gl.depth_func(glow::LEQUAL);
            gl.disable(glow::DITHER);
        }
        Ok(Gpu {
            fixtures: Fixtures::new(&gl)?,
            gl,
            programs: RefCell::default(),
            cache: Cache::default(),
        })
    }

    /// The longest side that a target may have.
    pub fn max_size(&self) -> u32 {
        let limit = |name| unsafe { self.gl.get_parameter_i32(name) as u32 };
        limit(glow::MAX_TEXTURE_SIZE).min(limit(glow::MAX_RENDERBUFFER_SIZE))
    }

    /// The canvas, of which only `rows`, counted from the bottom, will be written.
    pub fn screen(&self, size: UVec2, rows: Range<u32>) -> Target {
        let screen = Target::screen(&self.gl, size);
        screen.clip(uvec2(0, rows.start), uvec2(size.x, rows.end));
        screen
    }

    /// Ends a frame. If it `waits` until the screen is drawn, the time that took can be known.
    pub fn finish(&self, screen: &Target, waits: bool) -> Result<(), GlError> {
        screen.bind();
        if waits {
            let pixel = glow::PixelPackData::Slice(Some(&mut [0; 4]));
            unsafe { (self.gl).read_pixels(0, 0, 1, 1, glow::RGBA, glow::UNSIGNED_BYTE, pixel) }
        }
        match is_lost(&self.gl) {
            true => Err(GlError::Resource),
            false => Ok(()),
        }
    }

    /// Makes the passes that follow from this lesson's files, with a reader's edit to one of them.
    pub fn use_sources(&self, sources: &'static [Source], edit: Option<Edit>) {
        let mut programs = self.programs.borrow_mut();
        (programs.sources, programs.edit) = (sources, edit);
    }

    /// Starts to link a program that will be needed. Returns whether it is ready.
    pub fn prepare(&self, shader: &'static Shader) -> Result<bool, GlError> {
        Ok(self.program(Recipe::BuiltIn(shader))?.is_ready())
    }

    /// Links the shader if the reader's edit is to one of its files, to find any faults.
    pub fn check_edit(&self, shader: &'static Shader) -> Result<(), GlError> {
        let recipe = Recipe::BuiltIn(shader);
        let is_edited = self.programs.borrow().is_edited(recipe);
        match is_edited {
            true => self.program(recipe)?.wait(),
            false => Ok(()),
        }
    }

    pub fn pass(&self, shader: &'static Shader, target: &Target) -> Result<Pass<'_>, GlError> {
        Pass::begin(
            &self.fixtures,
            self.program(Recipe::BuiltIn(shader))?,
            target,
        )
    }

    /// A pass of an author's own shader, to end with [`Pass::fill`].
    pub fn authored_pass(
        &self,
        shader: &'static Authored,
        target: &Target,
    ) -> Result<Pass<'_>, GlError> {
        Pass::begin(
            &self.fixtures,
            self.program(Recipe::Authored(shader))?,
            target,
        )
    }

    fn program(&self, recipe: Recipe) -> Result<Rc<Program>, GlError> {
        self.programs.borrow_mut().get(&self.gl, recipe)
    }

    /// A scratch target. It holds whatever was last drawn into it, by any player.
    pub fn target(
        &self,
        name: &'static str,
        size: UVec2,
        layout: Layout,
    ) -> Result<Rc<Target>, GlError> {
        let make = || Target::new(&self.gl, size, layout);
        let target = self.cache.get(name, size, make)?;
        target.clip(UVec2::ZERO, size);
        Ok(target)
    }

    /// A scratch target that matches the screen pixel for pixel, and is drawn in the same bands.
    pub fn screen_target(
        &self,
        name: &'static str,
        frame: &Frame,
        layout: Layout,
    ) -> Result<Rc<Target>, GlError> {
        let target = self.target(name, frame.screen.size, layout)?;
        target.scissor.set(frame.screen.scissor.get());
        Ok(target)
    }

    /// A target that is drawn again only when its `key`, its size or the reader's edit changes.
    /// The key holds all else that `draw` depends on. Use its name for nothing else.
    pub fn cached_target(
        &self,
        name: &'static str,
        key: &[f32],
        size: UVec2,
        layout: Layout,
        draw: impl FnOnce(&Target) -> Result<(), GlError>,
    ) -> Result<Rc<Target>, GlError> {
        let target = self.target(name, size, layout)?;
        let (key, edit) = (key.into(), self.programs.borrow().edit.clone());
        let contents = Some(Contents { key, edit });
        // It holds nothing until it is drawn, which may fail.
        if self.cache.replace_contents(name, None) != contents {
            draw(&target)?;
        }
        self.cache.replace_contents(name, contents);
        Ok(target)
    }

    /// A float texture. `key` holds all that its `texels` depend on.
    pub fn table(
        &self,
        name: &'static str,
        key: &[f32],
        size: UVec2,
        format: Format,
        texels: impl FnOnce() -> Vec<f32>,
    ) -> Result<Rc<Texture>, GlError> {
        let texture = self
            .cache
            .get(name, size, || Texture::new(&self.gl, size, format))?;
        if self.cache.is_stale(name, key) {
            texture.upload(&texels());
        }
        Ok(texture)
    }

    /// A mesh. `key` holds all that its `geometry` depends on; it is empty for one that is fixed.
    pub fn mesh(
        &self,
        name: &'static str,
        key: &[f32],
        geometry: impl FnOnce() -> Geometry,
    ) -> Result<Rc<Mesh>, GlError> {
        let mesh = self.cache.get(name, UVec2::ZERO, || Mesh::new(&self.gl))?;
        if self.cache.is_stale(name, key) {
            mesh.upload(&geometry());
        }
        Ok(mesh)
    }

    /// A mesh that is sent anew for each frame.
    pub fn stream(&self, name: &'static str, geometry: &Geometry) -> Result<Rc<Mesh>, GlError> {
        let mesh = self.cache.get(name, UVec2::ZERO, || Mesh::new(&self.gl))?;
        mesh.upload(geometry);
        Ok(mesh)
    }
}
