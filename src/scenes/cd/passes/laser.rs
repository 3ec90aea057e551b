//! The laser bench: the disc, the pointer, the ruled screen and the light between them.

use super::plane::{Plane, bar, clear};
use super::shaders::{BEAM, FAN, ORDERS, POINTER, RULER};
use super::{disc, spectrum};
use crate::gl::{Blend, Format, Frame, GlError, Gpu, Layout, Sampling};
use crate::optics::{grating::efficiency, source::Source};
use crate::scenes::cd::bench::{Bench, POINTER_LENGTH, RULER_HEIGHT, SCREEN_REACH};
use crate::scenes::cd::{rig::Rig, visible::tint};
use glam::{DVec2, UVec2, dvec2, uvec2};

/// The beam lands this far from the disc's centre.
const SPOT_RADIUS: f64 = 42.0;
const GLOW_RADIUS: f64 = 9.0;
const POINTER_RADIUS: f64 = 6.0;
/// A beam that misses the screen is drawn this long: out of any picture.
const STRAY_LENGTH: f64 = 600.0;
/// The spread of the beam, in radians.
const DIVERGENCE: f64 = 0.002;
const FAN_MAP: UVec2 = uvec2(2048, 1);
/// Brings the first order of white light near the screen's full brightness, and a lamp's lines,
/// which are narrow, well past it.
const WHITE_EXPOSURE: f64 = 700.0;
const LINE_EXPOSURE: f64 = 120.0;

pub fn draw(gpu: &Gpu, frame: &Frame, bench: &Bench) -> Result<(), GlError> {
    clear(frame);
    // The disc lies flat, and is seen from a little above.
    let rig = Rig::unlit(64.0, 200.0, 1.0);
    let foreshortened = dvec2(1.0, rig.eye.normalize().z);
    let lying = |point: DVec2| (bench.board).clip(point * foreshortened - DVec2::X * SPOT_RADIUS);
    disc::draw_unlit(&Plane::new(gpu, frame, &lying), &rig)?;

    let plane = Plane::new(gpu, frame, &|point| bench.board.clip(point));
    let tint = tint(bench.source);
    let draw_beam = |from, to, power: f64| {
        let mut pass = plane.pass(&BEAM, Blend::Over)?;
        // The eye's response to power, roughly: faint orders must stay in view.
        pass.set("strength", power.powf(0.25)).set("tint", tint);
        bar(&mut pass, from, to, GLOW_RADIUS);
        Ok::<(), GlError>(())
    };
    draw_beam(bench.pointer(0.0), DVec2::ZERO, 1.0)?;

    let half_height = RULER_HEIGHT / 2.0;
    let end = dvec2(
        SCREEN_REACH + 2.0,
        bench.screen_distance + half_height / 2.0,
    );
    bar(
        &mut plane.pass(&RULER, Blend::Over)?,
        end.with_x(-end.x),
        end,
        half_height,
    );

    if !bench.is_laser() {
        draw_fans(gpu, &plane, bench)?;
    }
    // A mixture's other orders are in its fans.
    for beam in bench
        .beams
        .iter()
        .filter(|beam| bench.is_laser() || beam.order == 0)
    {
        let power = |nm| efficiency(beam.order, nm, bench.incidence.cos(), beam.angle.cos());
        let end = bench.end_of(beam, STRAY_LENGTH);
        draw_beam(DVec2::ZERO, end, beam.wavelength.map_or(0.5, power))?;
    }

    let mut pointer = plane.pass(&POINTER, Blend::Over)?;
    let (nose, tail) = (bench.pointer(0.0), bench.pointer(POINTER_LENGTH));
    bar(pointer.set("tint", tint), nose, tail, POINTER_RADIUS);
    Ok(())
}

fn draw_fans(gpu: &Gpu, plane: &Plane, bench: &Bench) -> Result<(), GlError> {
    let table = spectrum::table(gpu, bench.source)?;
    let map = gpu.target("cd orders", FAN_MAP, Layout::Texture(Format::Rgba8))?;
    let exposure = match bench.source {
        Source::White => WHITE_EXPOSURE,
        _ => LINE_EXPOSURE,
    };
    // A line thinner than a pixel would break into dots.
    let divergence = DIVERGENCE.max(0.8 * plane.pixel_size / bench.screen_distance);
    gpu.pass(&ORDERS, &map)?
        .set("mapSize", FAN_MAP)
        .set("pitch", bench.pitch)
        .set("incidence", bench.incidence)
        .set("exposure", exposure)
        .set("divergence", divergence)
        .texture("spectrum", &table, Sampling::Linear)
        .fill();

    let mut fans = plane.pass(&FAN, Blend::Over)?;
    fans.set("mapSize", FAN_MAP)
        .set("screenDistance", bench.screen_distance)
        .texture("map", map.texture(), Sampling::Linear);
    let half_height = (bench.screen_distance + RULER_HEIGHT / 2.0) / 2.0;
    let end = dvec2(SCREEN_REACH + 1.0 - half_height, half_height);
    bar(&mut fans, end.with_x(-end.x), end, half_height);
    Ok(())
}
