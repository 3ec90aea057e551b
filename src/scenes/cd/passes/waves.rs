//! The slits: the wave that arrives, the dome of light behind them, and the screen round it.

use super::plane::{Plane, bar, clear, half_ring};
use super::shaders::{BANDED_DOME, BANDS, BARRIER, DOME, ENLARGED_PAIR, FIELD, FRINGES};
use crate::gl::{Blend, Format, Frame, GlError, Gpu, Layout, Pass, Sampling, Target};
use crate::optics::grating::SLIT_WIDTH;
use crate::optics::source::{Line, Source};
use crate::scenes::cd::board::from_normal;
use crate::scenes::cd::slits::{BAND_SCREEN, GRAPH, PAIR, PAIR_GAP, Slits};
use crate::scenes::cd::visible::{self, tint};
use glam::{UVec2, Vec4, dvec2, uvec2};

const BAND_MAP: UVec2 = uvec2(2048, 1);
const MAP_LAYOUT: Layout = Layout::Texture(Format::Rgba8);

pub fn draw(gpu: &Gpu, frame: &Frame, slits: &Slits) -> Result<(), GlError> {
    let plane = Plane::new(gpu, frame, &|point| slits.board.clip(point));
    clear(frame);
    match slits.has_crests() {
        true => draw_crests(gpu, &plane, slits)?,
        false => draw_bands(gpu, &plane, slits)?,
    }
    let mut barrier = plane.pass(&BARRIER, Blend::Replace)?;
    set_slits(&mut barrier, &plane, slits);
    bar(&mut barrier, dvec2(-0.98, -0.1), dvec2(0.98, -0.1), 0.1);
    Ok(())
}

/// The shaders measure in wavelengths.
fn set_slits(pass: &mut Pass, plane: &Plane, slits: &Slits) {
    let radius = slits.dome_radius() / slits.wavelength;
    let pitch = slits.pitch / slits.wavelength;
    pass.set("slits", slits.count)
        .set("pitch", pitch)
        .set("slitWidth", SLIT_WIDTH * pitch)
        .set("domeRadius", radius)
        .set("cycles", slits.cycles)
        .set("crestContrast", slits.has_crests())
        .set("pixelSize", plane.pixel_size * radius)
        .set("tint", tint(slits.source));
}

/// Fringes grow finer with the row's length, and ripples with the dome's radius. The sizes go in
/// steps, so that a moving slider reuses its targets.
fn field_size(plane: &Plane, slits: &Slits) -> UVec2 {
    let (around, outward) = (14.0 * slits.count * slits.pitch, 4.0 * slits.dome_radius());
    let texels = |length: f64| ((length / slits.wavelength) as u32).next_multiple_of(64);
    // A small picture has no use for more texels than it has pixels.
    let most = (plane.pixel_size.recip() as u32)
        .next_multiple_of(64)
        .clamp(128, 512);
    uvec2(texels(around), texels(outward)).clamp(UVec2::splat(128), UVec2::splat(most))
}

fn draw_crests(gpu: &Gpu, plane: &Plane, slits: &Slits) -> Result<(), GlError> {
    let size = field_size(plane, slits);
    let add_wavelets = |map: &Target| {
        let mut pass = gpu.pass(&FIELD, map)?;
        set_slits(&mut pass, plane, slits);
        let pieces = (SLIT_WIDTH * slits.pitch / slits.wavelength).ceil();
        pass.set("mapSize", size).set("pieces", pieces).fill();
        Ok(())
    };
    // Time only turns the map's arrows, so a wave that runs on needs no new sum.
    let key = [slits.count, slits.pitch, slits.wavelength].map(|value| value as f32);
    let map = gpu.cached_target("cd field", &key, size, MAP_LAYOUT, add_wavelets)?;

    let mut dome = plane.pass(&DOME, Blend::Replace)?;
    set_slits(&mut dome, plane, slits);
    dome.set("mapSize", size)
        .texture("map", map.texture(), Sampling::Linear);
    half_ring(&mut dome, 0.0, 1.0);

    let mut fringes = plane.pass(&FRINGES, Blend::Replace)?;
    set_slits(fringes.set("graph", GRAPH.as_vec2()), plane, slits);
    half_ring(&mut fringes, 1.0, GRAPH.y + 0.015);

    if slits.count > 1.0 {
        let mut pair = plane.pass(&ENLARGED_PAIR, Blend::Over)?;
        set_slits(&mut pair, plane, slits);
        pair.set("pair", PAIR.extend(PAIR_GAP).as_vec3())
            .set("direction", from_normal(slits.direction).as_vec2());
        let middle = PAIR + dvec2(0.15, 0.2);
        bar(&mut pair, middle, middle + dvec2(0.35, 0.0), 0.26);
    }
    Ok(())
}

fn draw_bands(gpu: &Gpu, plane: &Plane, slits: &Slits) -> Result<(), GlError> {
    let record = |line: &Line| line.rgb.extend(line.wavelength_nm).as_vec4();
    let lines: Vec<Vec4> = slits
        .source
        .lines(visible::BANDS)
        .iter()
        .map(record)
        .collect();
    // Each colour's fringes narrow as slits are added, so that white's spectra would fade.
    let exposure = match slits.source {
        Source::White => 0.5 + 0.5 * slits.count,
        _ => 3.0,
    };
    let map = gpu.target("cd bands", BAND_MAP, MAP_LAYOUT)?;
    gpu.pass(&BANDS, &map)?
        .set("mapSize", BAND_MAP)
        .set("slits", slits.count)
        .set("pitchNm", slits.pitch)
        .set("exposure", exposure)
        .set("lines", lines.as_slice())
        .set("lineCount", lines.len() as u32)
        .fill();

    let mut dome = plane.pass(&BANDED_DOME, Blend::Replace)?;
    set_slits(&mut dome, plane, slits);
    dome.set("mapSize", BAND_MAP)
        .set("screen", BAND_SCREEN.as_vec2())
        .texture("map", map.texture(), Sampling::Linear);
    half_ring(&mut dome, 0.0, BAND_SCREEN.y + 0.015);
    Ok(())
}
