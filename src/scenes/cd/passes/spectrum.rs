//! The source's colour against wavelength and blur, as the table that `spectrum.glsl` reads.

use crate::gl::{Format, GlError, Gpu, Texture};
use crate::optics::source::{Source, total};
use crate::scenes::cd::visible::{BANDS, LEAST_BLUR, VISIBLE};
use glam::{DVec3, UVec2, uvec2};
use std::{f64::consts::TAU, rc::Rc};

const SIZE: UVec2 = uvec2(256, 40);
/// The logarithm of the ratio of the last row's blur to the first's. The last is the first order
/// of the broadest lamp.
pub const BLUR_SPAN: f64 = 5.7;

pub fn table(gpu: &Gpu, source: Source) -> Result<Rc<Texture>, GlError> {
    // White is the slow one to fill, so a figure with another source must not evict it.
    let name = match source {
        Source::White => "cd white",
        _ => "cd lines",
    };
    gpu.table(name, &key(source), SIZE, Format::Rgba16F, || texels(source))
}

/// Tells one source from another: its first line, and its colour.
pub fn key(source: Source) -> [f32; 2] {
    let lines = source.lines(1);
    [lines[0].wavelength_nm as f32, total(&lines).x as f32]
}

fn texels(source: Source) -> Vec<f32> {
    let (lines, mut texels) = (source.lines(BANDS), Vec::new());
    let middle = |index: u32, count: u32| (f64::from(index) + 0.5) / f64::from(count);
    let centre = VISIBLE.start().midpoint(*VISIBLE.end());
    for row in 0..SIZE.y {
        let blur = LEAST_BLUR * (BLUR_SPAN * middle(row, SIZE.y)).exp();
        let span = VISIBLE.end() - VISIBLE.start() + 8.0 * blur;
        for column in 0..SIZE.x {
            let wavelength = centre + span * (middle(column, SIZE.x) - 0.5);
            let mut colour = DVec3::ZERO;
            for line in &lines {
                let away = (line.wavelength_nm - wavelength) / blur;
                if away.abs() < 3.9 {
                    colour += line.rgb * (-0.5 * away * away).exp();
                }
            }
            // Per span rather than per nm, which would sink below what a half float can hold.
            let density = colour * span / (blur * TAU.sqrt());
            texels.extend(density.as_vec3().extend(1.0).to_array());
        }
    }
    texels
}
