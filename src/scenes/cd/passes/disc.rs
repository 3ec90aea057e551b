//! The disc: in the classic shader, under its lamps, in the dark, and under a microscope.

use super::plane::{Plane, Projection, clear};
use super::shaders::{BODY, DATA, GRATING, ORIGINAL, PITS, POLISHED_BODY, UNLIT};
use super::{body, spectrum};
use crate::gl::{Blend, Format, Frame, GlError, Gpu, Layout, Pass, Sampling, State, Target};
use crate::lesson::Values;
use crate::optics::grating::{self, efficiency};
use crate::optics::source::{Line, total};
use crate::scenes::cd::lab;
use crate::scenes::cd::lit_disc::LitDisc;
use crate::scenes::cd::params::{LAYER, Layer, REFLECTANCE, ROUGHNESS};
use crate::scenes::cd::rig::{MOST_LAMPS, Rig};
use glam::{DVec2, DVec3, UVec2, uvec2};
use std::f64::consts::TAU;

/// In radians. The original's lamp is a point, but its hub needs a highlight of some size.
const ORIGINAL_LAMP_SIGMA: f64 = 0.02;
/// The polar map has a texel for every two pixels round a circle this long, in millimetres.
const MAPPED_CIRCLE: f64 = 300.0;
/// Texels in a turn, times a streak's width in hₜ: two to a width, where hₜ changes by 1 a radian.
const TEXELS_PER_STREAK: f64 = 2.0 * TAU;

fn set_layer(pass: &mut Pass, layer: Layer) {
    pass.set("showsColour", layer.shows(Layer::Colour))
        .set("showsHighlight", layer.shows(Layer::Highlight))
        .set("showsMirror", layer.shows(Layer::Mirror));
}

pub fn draw_original(gpu: &Gpu, frame: &Frame, rig: &Rig, values: &Values) -> Result<(), GlError> {
    let plane = Plane::new(gpu, frame, &|point| rig.clip(point));
    clear(frame);
    let mut data = plane.pass(&ORIGINAL, Blend::Replace)?;
    set_layer(&mut data, values.get(LAYER));
    data.set("pitchUm", lab::pitch(values) / 1000.0)
        .set("roughness", values.get(ROUGHNESS))
        .set("reflectance", values.get(REFLECTANCE));
    body::draw(&plane, rig, ORIGINAL_LAMP_SIGMA, data, &BODY)
}

pub fn draw_lit(gpu: &Gpu, frame: &Frame, disc: &LitDisc, clip: Projection) -> Result<(), GlError> {
    let plane = Plane::new(gpu, frame, clip);
    let size = map_size(plane.pixel_size, disc.lamp_sigma);
    let (key, layout) = (map_key(disc), Layout::Texture(Format::Rgba8));
    let map = gpu.cached_target("cd grating", &key, size, layout, |map| {
        draw_map(gpu, map, disc)
    })?;

    clear(frame);
    let mut data = plane.pass(&DATA, Blend::Replace)?;
    data.set("mapSize", size)
        .set(
            "showsMirror",
            !matches!(disc.layer, Layer::Colour | Layer::Highlight),
        )
        .texture("map", map.texture(), Sampling::Linear);
    body::draw(&plane, &disc.rig, disc.lamp_sigma, data, &POLISHED_BODY)
}

/// The disc with no lamp on it, as the laser bench has it.
pub fn draw_unlit(plane: &Plane, rig: &Rig) -> Result<(), GlError> {
    body::draw(
        plane,
        rig,
        0.0,
        plane.pass(&UNLIT, Blend::Replace)?,
        &POLISHED_BODY,
    )
}

/// Covers the picture with tracks. `half_view` is in pitches.
pub fn draw_pits(gpu: &Gpu, frame: &Frame, half_view: DVec2, opacity: f64) -> Result<(), GlError> {
    let blend = if opacity < 1.0 {
        Blend::Over
    } else {
        Blend::Replace
    };
    gpu.pass(&PITS, &frame.screen)?
        .state(State {
            blend,
            ..State::default()
        })
        .set("halfView", half_view.as_vec2())
        .set(
            "pixelSize",
            2.0 * half_view.y / f64::from(frame.screen.size.y),
        )
        .set("opacity", opacity)
        .fill();
    Ok(())
}

/// The sizes go in steps, so that a few targets serve every picture.
fn map_size(pixel_size: f64, lamp_sigma: f64) -> UVec2 {
    let for_pixels = MAPPED_CIRCLE / (2.0 * pixel_size);
    // However small the picture, a streak must not fall between texels.
    let for_streaks = TEXELS_PER_STREAK / lamp_sigma.hypot(grating::ROUGHNESS);
    let around = (for_pixels.max(for_streaks) as u32).clamp(512, 2048);
    uvec2(around.next_multiple_of(256), 64)
}

/// All that the map depends on, so that a zoom or a still rig does not draw it again.
fn map_key(disc: &LitDisc) -> Vec<f32> {
    let mut key = vec![disc.pitch as f32, disc.lamp_sigma as f32];
    key.extend(spectrum::key(disc.source));
    key.extend([Layer::Colour, Layer::Highlight].map(|part| f32::from(disc.layer.shows(part))));
    key.extend(disc.rig.eye.as_vec3().to_array());
    for lamp in &disc.rig.lamps {
        key.extend(lamp.as_vec3().to_array());
    }
    key
}

fn draw_map(gpu: &Gpu, map: &Target, disc: &LitDisc) -> Result<(), GlError> {
    let table = spectrum::table(gpu, disc.source)?;
    let lines = disc.source.lines(12);
    let mut irradiance = [0.0; MOST_LAMPS];
    for (slot, &lamp) in irradiance.iter_mut().zip(&disc.rig.lamps) {
        *slot = disc.irradiance(lamp);
    }
    let mut pass = gpu.pass(&GRATING, map)?;
    body::set_rig(&mut pass, &disc.rig);
    set_layer(&mut pass, disc.layer);
    pass.set("mapSize", map.size)
        .set("pitch", disc.pitch)
        .set("lampSigma", disc.lamp_sigma)
        .set("irradiance", irradiance)
        .set("lampColour", total(&lines).as_vec3())
        .set("mirrorColour", mirror_colour(disc, &lines).as_vec3())
        .texture("spectrum", &table, Sampling::Linear)
        .fill();
    Ok(())
}

/// What is left of the source in order zero, as seen at the disc's centre.
fn mirror_colour(disc: &LitDisc, lines: &[Line]) -> DVec3 {
    let to_eye = disc.rig.eye.normalize();
    let longest_diffracted = disc.pitch * (1.0 + to_eye.truncate().length());
    // A wave too long for any other order to leave stays whole in the mirror image.
    let mirrored = |line: &Line| match line.wavelength_nm < longest_diffracted {
        true => line.rgb * efficiency(0, line.wavelength_nm, to_eye.z, to_eye.z),
        false => line.rgb,
    };
    lines.iter().map(mirrored).sum()
}
