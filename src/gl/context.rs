//! The glow context, shared by every object so that each can free itself.

use glow::HasContext;

pub(super) type Context = std::rc::Rc<glow::Context>;

/// The scissor test is always on, and a lost context answers every question with zero.
pub(super) fn is_lost(gl: &Context) -> bool {
    unsafe { !gl.is_enabled(glow::SCISSOR_TEST) }
}

pub(super) fn links_in_background(gl: &Context) -> bool {
    (gl.supported_extensions()).contains("KHR_parallel_shader_compile")
}
