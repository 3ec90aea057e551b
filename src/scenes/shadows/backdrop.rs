//! What is drawn round the park and casts no shadow: the sky, the sun's box and the map itself.

use super::moment::Moment;
use super::params::Show;
use super::props::SUNBEAM;
use super::shaders::{self, SKY_BANDS, SKY_SEGMENTS};
use super::solid::Solid;
use super::sun::Sun;
use crate::gl::{Blend, GlError, Gpu, Sampling, State, Target};
use glam::{Mat4, Vec3, vec2};

/// Metres across an edge of the sun's box.
const EDGE_WIDTH: f32 = 0.2;
/// Over the picture, the map's empty texels let a little of it through.
const EMPTY_OPACITY: f32 = 0.7;

/// It comes after the park, so that the depth test spares all that the park hides.
pub fn draw_sky(gpu: &Gpu, moment: &Moment, target: &Target) -> Result<(), GlError> {
    let light = &moment.daylight;
    (gpu.pass(&shaders::SKY, target)?)
        .state(State {
            depth: true,
            ..State::default()
        })
        .keep_depth()
        .set("clipFromDirection", moment.camera.clip_from_direction)
        .set("sunAxes", moment.sun.axes)
        .set("sunRadius", moment.sun.radius)
        .set("sunLight", light.sun)
        .set("zenith", light.zenith)
        .set("horizon", light.horizon)
        .set("valley", light.valley)
        .strips(2 * (SKY_SEGMENTS + 1), SKY_BANDS);
    Ok(())
}

/// The twelve edges of the sun's box, as glowing bars.
pub fn box_edges(sun: &Sun) -> Vec<Solid> {
    // A corner's three bits are its x, y and z, so the ends of an edge differ in one.
    let corner = |bits: u8| {
        let coord = [1, 2, 4].map(|bit| f32::from(bits & bit != 0));
        sun.world_point(Vec3::from(coord))
    };
    let pairs = (0..8).flat_map(|from| [1, 2, 4].map(|bit| (from, from | bit)));
    let edge = |(from, to)| Solid::beam(corner(from), corner(to), EDGE_WIDTH, EDGE_WIDTH, SUNBEAM);
    pairs.filter(|(from, to)| from != to).map(edge).collect()
}

/// Shows the map on the face of the sun's box that the light comes in by.
pub fn draw_map_on_box(
    gpu: &Gpu,
    moment: &Moment,
    map: &Target,
    target: &Target,
) -> Result<(), GlError> {
    let clip_from_map = moment.camera.clip_from_world * moment.sun.world_from_map;
    draw_map(gpu, moment, [map, map], target, clip_from_map, true)
}

/// Shows the nearer of two maps at each place, in a corner of the picture.
pub fn draw_inset(
    gpu: &Gpu,
    moment: &Moment,
    maps: [&Target; 2],
    screen: &Target,
) -> Result<(), GlError> {
    let Some((corner, size)) = moment.inset() else {
        return Ok(());
    };
    let to_clip = vec2(2.0, -2.0);
    let clip_from_map = Mat4::from_translation(((corner - 0.5) * to_clip).extend(0.0))
        * Mat4::from_scale((size * to_clip).extend(0.0));
    draw_map(gpu, moment, maps, screen, clip_from_map, false)
}

fn draw_map(
    gpu: &Gpu,
    moment: &Moment,
    [map, ground_map]: [&Target; 2],
    target: &Target,
    clip_from_map: Mat4,
    is_in_park: bool,
) -> Result<(), GlError> {
    let empty_opacity = match moment.show {
        Show::Picture => EMPTY_OPACITY,
        _ => 1.0,
    };
    (gpu.pass(&shaders::MAP, target)?)
        .state(State {
            blend: Blend::Over,
            depth: is_in_park,
            ..State::default()
        })
        .texture("depthMap", map.texture(), Sampling::Nearest)
        .texture("groundMap", ground_map.texture(), Sampling::Nearest)
        .set("clipFromMap", clip_from_map)
        .set("emptyOpacity", empty_opacity)
        .strips(4, 1);
    Ok(())
}
