//! The context, from which a scene asks by name for all that it draws with.

use super::cache::{Cache, Contents};
use super::context::{Context, is_lost, links_in_background};
use super::error::GlError;
use super::framebuffer::{Framebuffer, Layout};
use super::mesh::{Geometry, Mesh};
use super::pass::{Fixtures, Pass};
use super::program::Program;
use super::programs::{Programs, Recipe};
use super::shader::{Authored, Shader};
use super::source::{Edit, Source};
use super::target::Target;
use super::texture::{Format, Texture};
use glam::{UVec2, Vec4, uvec2};
use glow::HasContext;
use std::{cell::RefCell, rc::Rc};

/// Starting a program takes the page a millisecond or two, which must not add up to a stall.
const STARTED_AT_ONCE: usize = 4;
/// Samples and their depths take 32 bytes a pixel, so a larger picture is best drawn in tiles.
const TILE_PIXELS: u32 = 1 << 21;

/// The most rows that a band of a picture this wide can have, and still be drawn as a tile.
pub fn tile_rows(width: u32) -> u32 {
    TILE_PIXELS / width
}

/// One picture to draw.
pub struct Frame {
    pub screen: Target,
    /// False for a plain `frame()`, which shows the scene alone.
    pub insets: bool,
    /// True in motion, when speed counts for more than sharpness. The subject must not change.
    pub draft: bool,
    /// False for a draft on a device that cannot keep up.
    pub antialias: bool,
}

pub struct Gpu {
    gl: Context,
    fixtures: Fixtures,
    programs: RefCell<Programs>,
    cache: Cache,
    rehearsal: RefCell<Option<Rehearsal>>,
}

/// A run through a picture that draws nothing, and only gathers what it needs.
#[derive(Default)]
struct Rehearsal {
    programs: Vec<Rc<Program>>,
    framebuffers: Vec<(&'static str, Rc<Framebuffer>)>,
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
            rehearsal: RefCell::default(),
        })
    }

    /// The longest side that a target may have.
    pub fn max_size(&self) -> u32 {
        let limit = |name| unsafe { self.gl.get_parameter_i32(name) as u32 };
        limit(glow::MAX_TEXTURE_SIZE).min(limit(glow::MAX_RENDERBUFFER_SIZE))
    }

    /// The bottom left corner of the canvas.
    pub fn canvas(&self, size: UVec2) -> Target {
        Target::new(&self.gl, size, None)
    }

    /// Sets the GPU to work on what it has been given, while the processor does something else.
    pub fn flush(&self) {
        unsafe { self.gl.flush() }
    }

    /// Waits until a target is drawn, so that the time that took can be known.
    pub fn wait_for(&self, target: &Target) {
        target.corner(UVec2::ONE).read();
    }

    /// Calls on a lost context do nothing and say nothing, so ask after the last of them.
    pub fn check_context(&self) -> Result<(), GlError> {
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

    /// Whether the reader's edit is to one of this shader's files.
    pub fn is_edited(&self, shader: &'static Shader) -> bool {
        self.programs.borrow().is_edited(Recipe::BuiltIn(shader))
    }

    /// Starts to link a few more of these programs, if the driver can do that in the background.
    /// Returns whether none is left to start.
    pub fn prepare(&self, recipes: &[Recipe]) -> Result<bool, GlError> {
        let mut programs = self.programs.borrow_mut();
        let mut left = recipes.to_vec();
        left.retain(|&recipe| links_in_background(&self.gl) && !programs.has(recipe));
        for &recipe in left.iter().take(STARTED_AT_ONCE) {
            programs.get(&self.gl, recipe)?;
        }
        Ok(left.len() <= STARTED_AT_ONCE)
    }

    /// Links those of these programs that the reader's edit touches, to find its faults.
    pub fn check_edit(&self, recipes: &[Recipe]) -> Result<(), GlError> {
        let mut programs = self.programs.borrow_mut();
        let mut started = Vec::new();
        for &recipe in recipes {
            if programs.is_edited(recipe) {
                started.push(programs.get(&self.gl, recipe)?);
            }
        }
        started.iter().try_for_each(|program| program.wait())
    }

    /// Goes through `draw` without drawing, and starts the program of each of its passes, so that
    /// they link side by side. Returns whether all are ready.
    pub fn start_programs(
        &self,
        draw: impl FnOnce() -> Result<(), GlError>,
    ) -> Result<bool, GlError> {
        self.rehearsal.replace(Some(Rehearsal::default()));
        let drawn = draw();
        let needed = self.rehearsal.take().unwrap_or_default();
        drawn?;
        // Each is asked, since asking is what sets its fence.
        if needed.programs.iter().filter(|it| !it.is_ready()).count() > 0 {
            return Ok(false);
        }
        // Asked between two draws, a driver would first finish the earlier one.
        needed.programs.iter().try_for_each(|it| it.wait())?;
        for (name, framebuffer) in &needed.framebuffers {
            self.check(name, framebuffer)?;
        }
        Ok(true)
    }

    pub fn pass(&self, shader: &'static Shader, target: &Target) -> Result<Pass<'_>, GlError> {
        self.begin(Recipe::BuiltIn(shader), target)
    }

    /// A pass of an author's own shader, to end with [`Pass::fill`]. What it discards is black.
    pub fn authored_pass(
        &self,
        shader: &'static Authored,
        target: &Target,
    ) -> Result<Pass<'_>, GlError> {
        let recipe = Recipe::Authored(shader);
        if self.programs.borrow_mut().get(&self.gl, recipe)?.discards {
            target.clear(Vec4::W);
        }
        self.begin(recipe, target)
    }

    fn begin(&self, recipe: Recipe, target: &Target) -> Result<Pass<'_>, GlError> {
        let program = self.programs.borrow_mut().get(&self.gl, recipe)?;
        if let Some(rehearsal) = &mut *self.rehearsal.borrow_mut() {
            rehearsal.programs.push(program);
            return Ok(Pass::begin(&self.fixtures, None, target));
        }
        program.wait()?;
        Ok(Pass::begin(&self.fixtures, Some(program), target))
    }

    /// A scratch target. It holds whatever was last drawn into it, by any player.
    pub fn target(
        &self,
        name: &'static str,
        size: UVec2,
        layout: Layout,
    ) -> Result<Rc<Target>, GlError> {
        let framebuffer = self.framebuffer(name, size, layout)?;
        Ok(Rc::new(Target::new(&self.gl, size, Some(framebuffer))))
    }

    fn framebuffer(
        &self,
        name: &'static str,
        size: UVec2,
        layout: Layout,
    ) -> Result<Rc<Framebuffer>, GlError> {
        let make = || Framebuffer::new(&self.gl, size, layout);
        let framebuffer = self.cache.get(name, size, &make)?;
        match &mut *self.rehearsal.borrow_mut() {
            Some(rehearsal) => rehearsal.framebuffers.push((name, framebuffer.clone())),
            None => self.check(name, &framebuffer)?,
        }
        Ok(framebuffer)
    }

    /// One that did not fit in memory is dropped, so that a second try makes it anew.
    fn check(&self, name: &str, framebuffer: &Framebuffer) -> Result<(), GlError> {
        framebuffer.check().inspect_err(|_| self.cache.forget(name))
    }

    /// A scratch target that matches the screen pixel for pixel, and is drawn in the same bands.
    pub fn screen_target(
        &self,
        name: &'static str,
        frame: &Frame,
        layout: Layout,
    ) -> Result<Rc<Target>, GlError> {
        let (size, (min, max)) = (frame.screen.size, frame.screen.scissor.get());
        let rows = tile_rows(size.x);
        let is_tile = layout == Layout::Multisampled && size.y > rows && max.y - min.y <= rows;
        let stored = if is_tile { uvec2(size.x, rows) } else { size };
        let mut target = Target::new(
            &self.gl,
            size,
            Some(self.framebuffer(name, stored, layout)?),
        );
        target.first_row = if is_tile { min.y } else { 0 };
        target.clip(min, max);
        Ok(Rc::new(target))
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
        if !self.take_contents(name, key) {
            draw(&target)?;
        }
        self.note_contents(name, key);
        Ok(target)
    }

    /// Whether a target holds what `key` names. Until that is noted again it holds nothing, since
    /// drawing it may fail.
    fn take_contents(&self, name: &str, key: &[f32]) -> bool {
        self.cache.replace_contents(name, None) == Some(self.contents(key))
    }

    fn note_contents(&self, name: &str, key: &[f32]) {
        if self.rehearsal.borrow().is_none() {
            self.cache.replace_contents(name, Some(self.contents(key)));
        }
    }

    fn contents(&self, key: &[f32]) -> Contents {
        let (key, edit) = (key.into(), self.programs.borrow().edit.clone());
        Contents { key, edit }
    }

    /// A texture of floats, or of bytes for `Rgba8`. `key` holds all that its `texels` depend on.
    pub fn table<T: bytemuck::NoUninit>(
        &self,
        name: &'static str,
        key: &[f32],
        size: UVec2,
        format: Format,
        texels: impl FnOnce() -> Vec<T>,
    ) -> Result<Rc<Texture>, GlError> {
        let texture = self.texture(name, size, format)?;
        if self.cache.is_stale(name, key) {
            texture.upload(bytemuck::cast_slice(&texels()));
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
        let mesh = self.kept_mesh(name)?;
        if self.cache.is_stale(name, key) {
            mesh.upload(&geometry());
        }
        Ok(mesh)
    }

    /// A mesh that is sent anew for each frame.
    pub fn stream(&self, name: &'static str, geometry: &Geometry) -> Result<Rc<Mesh>, GlError> {
        let mesh = self.kept_mesh(name)?;
        mesh.upload(geometry);
        Ok(mesh)
    }

    fn texture(
        &self,
        name: &'static str,
        size: UVec2,
        format: Format,
    ) -> Result<Rc<Texture>, GlError> {
        let make = || Texture::new(&self.gl, size, format);
        self.cache.get(name, size, &make)
    }

    fn kept_mesh(&self, name: &'static str) -> Result<Rc<Mesh>, GlError> {
        self.cache.get(name, UVec2::ZERO, &|| Mesh::new(&self.gl))
    }
}
