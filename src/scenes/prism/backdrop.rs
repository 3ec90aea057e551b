//! What is smooth is drawn small and then stretched, which is most of this lesson's speed.

use crate::gl::{Format, GlError, Gpu, Layout, SCREEN_TRIANGLE, Sampling, Shader, Target};
use glam::UVec2;
use std::rc::Rc;

/// A panorama's small targets stay within what every GPU allows.
const LONGEST_SIDE: u32 = 2048;

pub static ENLARGE: Shader = Shader {
    vertex: SCREEN_TRIANGLE,
    fragment: &["prism/enlarge.frag"],
    constants: &[],
};

/// A target of the screen's shape, with this many rows.
pub fn scaled_target(
    gpu: &Gpu,
    name: &'static str,
    screen: &Target,
    rows: u32,
    format: Format,
) -> Result<Rc<Target>, GlError> {
    let size = (screen.size * rows / screen.size.y).clamp(UVec2::ONE, UVec2::splat(LONGEST_SIDE));
    gpu.target(name, size, Layout::Texture(format))
}

pub fn enlarge(
    gpu: &Gpu,
    picture: &Target,
    screen: &Target,
    sampling: Sampling,
) -> Result<(), GlError> {
    let mut pass = gpu.pass(&ENLARGE, screen)?;
    pass.texture("picture", picture.texture(), sampling).fill();
    Ok(())
}
