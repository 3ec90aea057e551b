//! Draws the original: its beams into a small float target, and then the glass over them.

use super::moment::Moment;
use super::slice::Slice;
use crate::gl::{Constant, Format, Frame, Geometry, GlError, Gpu, Layout, Pass};
use crate::gl::{SCREEN_TRIANGLE, Sampling, Shader, Target};
use crate::scenes::prism::backdrop::{ENLARGE, enlarge, scaled_target};
use crate::scenes::prism::keys::Layer;
use crate::scenes::prism::solid::{SOLID, Solid, flat_polygons};
use glam::{DVec2, DVec3, UVec2, Vec2, uvec2};
use std::rc::Rc;

const FAN_ORIGIN: DVec3 = DVec3::new(0.35, 0.05, 0.0);
/// Rows that hold the soft beams well. A small picture takes twice its own: four samples a pixel.
const LIGHT_ROWS: u32 = 360;
/// Few enough that the `tone` layer shows its pixels.
const MAGNIFIED_ROWS: u32 = 96;
const FILM_TEXELS: u32 = 256;
/// How far either side of an edge the glass is not flat.
const EDGE_REACH: f64 = 0.016;

const fn shader(vertex: &'static [&str], fragment: &'static [&str]) -> Shader {
    const CONSTANTS: &[Constant] = &[
        Constant::Float("FAN_ORIGIN_X", FAN_ORIGIN.x as f32),
        Constant::Float("FAN_ORIGIN_Y", FAN_ORIGIN.y as f32),
        Constant::Float("LONGEST_PATH_NM", 2400.0),
    ];
    Shader {
        vertex,
        fragment,
        constants: CONSTANTS,
    }
}

static FAN: Shader = shader(SCREEN_TRIANGLE, &["prism/original/fan.frag"]);
static LIGHT: Shader = shader(SCREEN_TRIANGLE, &["prism/original/light.frag"]);
static AIR: Shader = shader(SCREEN_TRIANGLE, &["prism/original/air.frag"]);
static FILM: Shader = shader(SCREEN_TRIANGLE, &["prism/original/film.frag"]);
static FACE: Shader = shader(SOLID, &["prism/original/face.frag"]);
static EDGES: Shader = shader(SOLID, &["prism/original/edge.frag"]);
static MARCH_ALL: Shader = shader(SCREEN_TRIANGLE, &["prism/original/edge.frag"]);
static COMPARE: Shader = shader(SCREEN_TRIANGLE, &["prism/original/compare.frag"]);
static SLICE: Shader = shader(SCREEN_TRIANGLE, &["prism/original/slice.frag"]);

pub const SHADERS: [&Shader; 10] = [
    &FAN, &LIGHT, &AIR, &ENLARGE, &FILM, &FACE, &EDGES, &MARCH_ALL, &COMPARE, &SLICE,
];

pub fn draw(moment: &Moment, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
    let (screen, camera) = (&frame.screen, &moment.camera);
    let light = draw_light(moment, gpu, frame)?;
    let film = draw_film(gpu)?;
    let begin = |shader, target: &Target| -> Result<Pass, GlError> {
        let mut pass = gpu.pass(shader, target)?;
        camera.bind(&mut pass, target.size.as_vec2());
        // Texel for texel there is nothing to filter, and filtering floats is slow without a GPU.
        let sampling = if target.size == light.size {
            Sampling::Nearest
        } else {
            Sampling::Linear
        };
        pass.texture("lightMap", light.texture(), sampling).texture(
            "filmTable",
            film.texture(),
            Sampling::Linear,
        );
        Ok(pass)
    };
    let draw_small = |shader, rows: u32, sampling| {
        let rows = rows.min(screen.size.y);
        let picture = scaled_target(gpu, "prism picture", screen, rows, Format::Rgba8)?;
        begin(shader, &picture)?.fill();
        enlarge(gpu, &picture, screen, sampling)
    };
    match moment.layer {
        Layer::Glass => begin(&MARCH_ALL, screen)?.fill(),
        Layer::Tone => draw_small(&COMPARE, MAGNIFIED_ROWS, Sampling::Nearest)?,
        // Away from the glass nothing is sharp, so the tone curve runs at the light's size.
        _ => draw_small(&AIR, light.size.y, Sampling::Linear)?,
    }
    if moment.layer == Layer::All {
        let faces = gpu.stream("prism faces", &glass().faces(camera.eye))?;
        begin(&FACE, screen)?.draw(&faces);
        let margin = EDGE_REACH + 3.0 / f64::from(screen.size.y);
        let strips = gpu.stream("prism edge strips", &edge_strips(camera.eye, margin))?;
        begin(&EDGES, screen)?.draw(&strips);
    }
    Ok(())
}

pub fn draw_slice(slice: &Slice, gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
    gpu.pass(&SLICE, &frame.screen)?
        .set("corner", slice.corner)
        .set("extent", slice.extent)
        .set("pixelSize", slice.extent.y / frame.screen.size.y as f32)
        .set("rayOrigin", Slice::EYE)
        .set("rayDirection", slice.direction)
        .fill();
    Ok(())
}

fn draw_light(moment: &Moment, gpu: &Gpu, frame: &Frame) -> Result<Rc<Target>, GlError> {
    let (screen, size) = (&frame.screen, frame.screen.size.as_vec2());
    let rows = LIGHT_ROWS.min(if frame.draft {
        (2 * screen.size.y).div_ceil(3)
    } else {
        2 * screen.size.y
    });
    let light = scaled_target(gpu, "prism light", screen, rows, Format::Rgba16F)?;
    let layout = Layout::Texture(Format::Rgba16F);
    let fan = gpu.target("prism fan", fan_table_size(moment.fan, frame), layout)?;
    let origin = moment.camera.project(FAN_ORIGIN);
    let begin = |shader, target: &Target| -> Result<Pass, GlError> {
        let mut pass = gpu.pass(shader, target)?;
        moment.camera.bind(&mut pass, size);
        pass.set("fanPixel", Vec2::new(origin.x, 1.0 - origin.y) * size)
            .set("reach", moment.reach)
            .set("fan", moment.fan);
        Ok(pass)
    };
    begin(&FAN, &fan)?.fill();
    begin(&LIGHT, &light)?
        .set(
            "whiteShown",
            !matches!(moment.layer, Layer::Fan | Layer::Glass),
        )
        .texture("fanTable", fan.texture(), Sampling::Linear)
        .fill();
    Ok(light)
}

fn draw_film(gpu: &Gpu) -> Result<Rc<Target>, GlError> {
    let (size, layout) = (uvec2(FILM_TEXELS, 1), Layout::Texture(Format::Rgba16F));
    gpu.cached_target("prism film", &[], size, layout, |target| {
        gpu.pass(&FILM, target).map(|mut pass| pass.fill())
    })
}

/// Texels outwards from the fan's origin, and around it. While the beams grow, their ends are in
/// view and the fan is narrow, so the detail lies the other way. A panorama always shows them.
fn fan_table_size(fan: f64, frame: &Frame) -> UVec2 {
    let is_panorama = frame.screen.size.x > frame.screen.size.y * 12 / 5;
    let size = match fan {
        0.0 => uvec2(2, 2),
        _ if is_panorama => uvec2(384, 512),
        ..0.67 => uvec2(160, 160),
        _ => uvec2(48, 320),
    };
    size / if frame.draft { 2 } else { 1 }
}

/// The solid that `march.glsl` describes, halfway into the skin where the march stops.
fn glass() -> Solid {
    let (inradius, half_depth) = (0.3624, 0.5624);
    let half_base = inradius * 3f64.sqrt();
    Solid {
        corners: [
            DVec2::new(-half_base, -inradius),
            DVec2::new(0.0, 2.0 * inradius),
            DVec2::new(half_base, -inradius),
        ],
        ends: [-half_depth, half_depth],
    }
}

/// Strips that face the eye and cover the bright edges, with `margin` to spare.
fn edge_strips(eye: DVec3, margin: f64) -> Geometry {
    flat_polygons(glass().edges(eye, 0.1).into_iter().map(|[from, to]| {
        let sight = (from - eye).normalize();
        let side = (to - from).cross(sight).normalize() * margin;
        let past = sight.cross(side);
        let (from, to) = (from - past, to + past);
        (vec![from - side, from + side, to + side, to - side], -sight)
    }))
}
