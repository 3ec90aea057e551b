//! A program, which links in the background until it is first used, and its uniforms.

use super::context::{Context, is_lost, links_in_background};
use super::error::{GlError, ShaderFault};
use super::listing::{Listing, blame_edit};
use super::source::Edit;
use glow::HasContext;
use std::cell::OnceCell;

pub(super) struct Program {
    gl: Context,
    pub raw: glow::Program,
    stages: Vec<(glow::Shader, Listing)>,
    /// The reader's edit, if it is to one of this program's files.
    pub edit: Option<Edit>,
    /// Whether it may leave pixels unwritten.
    pub discards: bool,
    /// Follows the link, on a driver that cannot say whether that is done.
    fence: OnceCell<Option<glow::Fence>>,
    linked: OnceCell<Result<Vec<Uniform>, GlError>>,
}

pub(super) struct Uniform {
    name: String,
    pub kind: u32,
    pub location: glow::UniformLocation,
}

impl Program {
    /// Starts to compile and link. It asks for no result, since that would wait for the driver.
    pub fn start(
        gl: &Context,
        [vertex, fragment]: [Listing; 2],
        edit: Option<&Edit>,
    ) -> Result<Program, GlError> {
        let mut program = Program {
            gl: gl.clone(),
            raw: unsafe { gl.create_program()? },
            stages: Vec::new(),
            edit: None,
            discards: fragment.text.contains("discard"),
            fence: OnceCell::new(),
            linked: OnceCell::new(),
        };
        for (kind, listing) in [
            (glow::VERTEX_SHADER, vertex),
            (glow::FRAGMENT_SHADER, fragment),
        ] {
            unsafe {
                let stage = gl.create_shader(kind)?;
                gl.shader_source(stage, &listing.text);
                gl.compile_shader(stage);
                gl.attach_shader(program.raw, stage);
                program.stages.push((stage, listing));
            }
        }
        unsafe { gl.link_program(program.raw) }
        program.edit = edit.filter(|edit| program.uses(&edit.path)).cloned();
        Ok(program)
    }

    pub fn uses(&self, path: &str) -> bool {
        let mut paths = self.stages.iter().flat_map(|(_, listing)| &listing.paths);
        paths.any(|used| used == path)
    }

    /// Whether [`Program::wait`] would return at once.
    pub fn is_ready(&self) -> bool {
        let gl = &self.gl;
        if self.linked.get().is_some() {
            return true;
        }
        if links_in_background(gl) {
            return unsafe { gl.get_program_completion_status(self.raw) };
        }
        let fence = self.fence.get_or_init(|| unsafe {
            // To validate a program the driver must finish its link, but the page need not wait.
            gl.validate_program(self.raw);
            let fence = gl.fence_sync(glow::SYNC_GPU_COMMANDS_COMPLETE, 0).ok();
            gl.flush();
            fence
        });
        fence.is_none_or(|fence| unsafe { gl.get_sync_status(fence) == glow::SIGNALED })
    }

    /// Waits until it is linked.
    pub fn wait(&self) -> Result<(), GlError> {
        let linked = self.linked.get_or_init(|| {
            match unsafe { self.gl.get_program_link_status(self.raw) } {
                true => Ok(self.active_uniforms()),
                false if is_lost(&self.gl) => Err(GlError::Resource),
                false => Err(GlError::Shader(self.faults())),
            }
        });
        linked.as_ref().map(drop).map_err(GlError::clone)
    }

    /// `None` if the code does not use it, as may happen after an edit.
    pub fn uniform(&self, name: &str) -> Option<&Uniform> {
        let uniforms = self.linked.get()?.as_ref().ok()?;
        uniforms.iter().find(|uniform| uniform.name == name)
    }

    fn active_uniforms(&self) -> Vec<Uniform> {
        let gl = &self.gl;
        let describe = |index| unsafe {
            let found = gl.get_active_uniform(self.raw, index)?;
            Some(Uniform {
                location: gl.get_uniform_location(self.raw, &found.name)?,
                name: found.name.trim_end_matches("[0]").into(),
                kind: found.utype,
            })
        };
        let count = unsafe { gl.get_active_uniforms(self.raw) };
        (0..count).filter_map(describe).collect()
    }

    fn faults(&self) -> Vec<ShaderFault> {
        let mut faults = Vec::new();
        for (stage, listing) in &self.stages {
            for fault in listing.faults(&unsafe { self.gl.get_shader_info_log(*stage) }) {
                // Both stages may include the faulty file.
                if !faults.contains(&fault) {
                    faults.push(fault);
                }
            }
        }
        if faults.is_empty() {
            let (fragment, listing) = &self.stages[1];
            let logs = unsafe {
                self.gl.get_shader_info_log(*fragment) + &self.gl.get_program_info_log(self.raw)
            };
            faults.push(ShaderFault {
                path: listing.paths.last().cloned().unwrap_or_default(),
                line: 0,
                message: logs.replace('\0', "").trim_ascii().into(),
            });
        }
        if let Some(edit) = &self.edit {
            blame_edit(&mut faults, edit);
        }
        faults
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        unsafe {
            self.gl.delete_program(self.raw);
            if let Some(&Some(fence)) = self.fence.get() {
                self.gl.delete_sync(fence);
            }
            for (stage, _) in &self.stages {
                self.gl.delete_shader(*stage);
            }
        }
    }
}
