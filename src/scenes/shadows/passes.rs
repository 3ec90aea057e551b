//! The two passes: from the sun into the map, and from the camera into the picture.

use super::casters::{CELLS, UNKNOWN};
use super::disc::MOST_RINGS;
use super::meshes::{self, Meshes};
use super::moment::{Method, Moment};
use super::params::{Filter, Show, View};
use super::ray_tables::{self, MOST_FACES, MOST_SOLIDS, RAY_CELLS};
use super::{backdrop, mesh, shaders};
use crate::gl::{Blend, Cull, Format, Frame, GlError, Gpu, Layout, Mesh, Pass};
use crate::gl::{Sampling, Shader, State, Target};
use glam::{UVec2, Vec4, uvec2, vec2};
use std::rc::Rc;

const SOLID: State = State {
    blend: Blend::Replace,
    depth: true,
    cull: Cull::Back,
};
const DEPTH_ONLY: Layout = Layout::Texture(Format::Depth);
/// A small draft cannot show the steps that fewer taps leave in a penumbra.
const DRAFT_PIXELS_PER_RING: f32 = 200.0;
/// Texels along the side of the map that lends the inset its ground.
const INSET_GROUND_SIZE: u32 = 256;
/// A penumbra is wide if its radius is so many texels, at so many metres from its blocker.
const WIDE_PENUMBRA: f32 = 2.5;
const TYPICAL_GAP: f32 = 5.0;
/// The ground is seen at a slant, so its shadows change faster up the picture than across it.
const PIXELS_PER_MASK_TEXEL: UVec2 = uvec2(4, 2);
const SMALLEST_MASKED_PICTURE: u32 = 1000;
/// A picture narrower than this may see past the ends of the backdrop.
const NARROWEST_FULL_SKY: f32 = 0.5;
/// The error is the mean over about this many points of the picture, under a small sun. A larger
/// one puts more of them in penumbra, where points cost most, so it takes fewer.
const MEASURED_POINTS: f32 = 50_000.0;
const POINT_COST_PER_RADIAN: f32 = 40.0;

pub fn draw(gpu: &Gpu, moment: &Moment, frame: &Frame) -> Result<(), GlError> {
    let longest_side = frame.screen.size.max_element();
    let mut drawing = Drawing::new(gpu, moment)?;
    if frame.draft {
        drawing.most_rings =
            (longest_side as f32 / DRAFT_PIXELS_PER_RING).clamp(1.0, drawing.most_rings);
    }
    let target = match frame.antialias {
        true => gpu.screen_target("park", frame, Layout::Multisampled)?,
        false => gpu.screen_target("park draft", frame, Layout::WithDepth(Format::Rgba8))?,
    };
    match moment.show {
        // The sky will cover all that the park does not.
        Show::Picture if moment.aspect > NARROWEST_FULL_SKY => target.clear_depth(),
        Show::Error => target.clear(Vec4::W),
        _ => target.clear(Vec4::ONE),
    }
    drawing.second_pass(&target, frame.draft)?;
    if moment.show == Show::Picture {
        backdrop::draw_sky(gpu, moment, &target)?;
        if moment.view == View::Overview {
            drawing.draw_sun_box(&target)?;
        }
    }
    target.copy_to(&frame.screen);
    if frame.insets && moment.inset().is_some() {
        let ground = drawing.ground_for_inset()?;
        backdrop::draw_inset(gpu, moment, [&drawing.map, &ground], &frame.screen)?;
    }
    Ok(())
}

/// The mean of |mask − traced| over the picture.
pub fn measure_error(gpu: &Gpu, moment: &Moment) -> Result<f64, GlError> {
    let points = MEASURED_POINTS / (1.0 + POINT_COST_PER_RADIAN * moment.sun.radius);
    let size = (vec2(moment.aspect, 1.0) * (points / moment.aspect).sqrt()).as_uvec2() + 1;
    let drawing = Drawing::new(gpu, moment)?;
    let target = gpu.target("park error", size, Layout::WithDepth(Format::Rgba8))?;
    target.clear(Vec4::W);
    let mut pass = drawing.tracing_pass(&target)?;
    pass.set("showsError", true).set("isMeasuring", true);
    drawing.meshes.draw_all(&mut pass);
    let reds = target.read().into_iter().step_by(4).map(f64::from);
    Ok(reds.sum::<f64>() / 255.0 / f64::from(size.element_product()))
}

/// One moment on the GPU, after its first pass.
struct Drawing<'a> {
    gpu: &'a Gpu,
    moment: &'a Moment,
    meshes: Meshes,
    map: Rc<Target>,
    most_rings: f32,
}

/// Whether the map is drawn with the island in it. The original's tiny bias works only without it.
/// With the automatic bias it shades nothing, yet filling it in is most of a large map's cost, so
/// such a map leaves it out except where the map is under study.
fn maps_island(moment: &Moment) -> bool {
    let is_studied = moment.show != Show::Picture || moment.view == View::Overview;
    let is_small = moment.map_size <= INSET_GROUND_SIZE;
    moment.method == Method::Physical && (moment.constant_bias.is_some() || is_studied || is_small)
}

/// All that the map and the tables depend on, so that the bands of one frame share them.
fn cache_key(moment: &Moment) -> Vec<f32> {
    let mut key = moment.sun.map_from_world.to_cols_array().to_vec();
    key.extend([
        moment.values.time as f32,
        moment.sun.radius,
        moment.texel_size(),
    ]);
    key.extend([maps_island(moment), moment.constant_bias.is_some()].map(f32::from));
    key
}

/// The same, and the camera.
fn view_key(moment: &Moment) -> Vec<f32> {
    let mut key = cache_key(moment);
    key.extend(moment.camera.clip_from_world.to_cols_array());
    key
}

/// Acne is as fine as the texels, however wide the sun, so a constant bias does not count.
fn has_wide_penumbrae(moment: &Moment) -> bool {
    let texels = moment.sun.radius * TYPICAL_GAP / moment.sun.box_size.x / moment.texel_size();
    moment.filter == Filter::Soft && moment.constant_bias.is_none() && texels > WIDE_PENUMBRA
}

fn first_pass(gpu: &Gpu, moment: &Moment, casters: &Mesh, map: &Target) -> Result<(), GlError> {
    let cull = match moment.method {
        Method::Original => Cull::Front,
        Method::Physical => Cull::Back,
    };
    map.clear(Vec4::ONE);
    (gpu.pass(&shaders::DEPTH, map)?)
        .state(State { cull, ..SOLID })
        .set("mapFromWorld", moment.sun.map_from_world)
        .draw(casters);
    Ok(())
}

impl<'a> Drawing<'a> {
    fn new(gpu: &'a Gpu, moment: &'a Moment) -> Result<Drawing<'a>, GlError> {
        let draw = |map: &Target| {
            let solids = &moment.solids()[usize::from(!maps_island(moment))..];
            first_pass(gpu, moment, &*meshes::casters(gpu, moment, solids)?, map)
        };
        let size = UVec2::splat(moment.map_size);
        let map = gpu.cached_target("shadow map", &cache_key(moment), size, DEPTH_ONLY, draw)?;
        gpu.flush();
        Ok(Drawing {
            gpu,
            moment,
            map,
            meshes: Meshes::new(gpu, moment, view_key(moment))?,
            most_rings: MOST_RINGS.into(),
        })
    }

    /// The island alone in a small map, if the physical model's own left it out.
    fn ground_for_inset(&self) -> Result<Rc<Target>, GlError> {
        let (gpu, moment) = (self.gpu, self.moment);
        if maps_island(moment) || moment.method == Method::Original {
            return Ok(self.map.clone());
        }
        let draw = |map: &Target| {
            let island = meshes::casters(gpu, moment, &moment.solids()[..1])?;
            first_pass(gpu, moment, &island, map)
        };
        let size = UVec2::splat(INSET_GROUND_SIZE);
        gpu.cached_target("ground map", &cache_key(moment), size, DEPTH_ONLY, draw)
    }

    fn second_pass(&self, target: &Target, is_draft: bool) -> Result<(), GlError> {
        let moment = self.moment;
        let mut pass = match moment.show {
            _ if moment.method == Method::Original => self.lit_pass(&shaders::ORIGINAL, target)?,
            Show::Picture if !moment.shows_texels => return self.draw_picture(target, is_draft),
            Show::Traced | Show::Error => self.tracing_pass(target)?,
            _ => self.filtered_pass(shaders::INSPECT.with(moment.filter), target)?,
        };
        pass.set("showsDepth", moment.show == Show::Depth)
            .set("showsMask", moment.show == Show::Mask)
            .set("showsError", moment.show == Show::Error)
            .set("showsTexels", moment.shows_texels)
            .set("isMeasuring", false);
        self.meshes.draw_all(&mut pass);
        Ok(())
    }

    /// Each part takes the simplest shader that it can. The costly parts come last, so that the
    /// depth test spares what is hidden of them.
    fn draw_picture(&self, target: &Target, is_draft: bool) -> Result<(), GlError> {
        let (moment, meshes) = (self.moment, &self.meshes);
        if !moment.compares() {
            meshes.draw_all(&mut self.lit_pass(&shaders::UNSHADOWED, target)?);
            return Ok(());
        }
        let is_costly = is_draft || target.size.max_element() >= SMALLEST_MASKED_PICTURE;
        let is_masked = is_costly && has_wide_penumbrae(moment);
        let filtered = match is_masked {
            true => &shaders::WIDE_PICTURE,
            false => shaders::PICTURE.with(moment.filter),
        };
        let mask = is_masked
            .then(|| self.ground_mask(target.size))
            .transpose()?;

        self.lit_pass(&shaders::UNSHADOWED, target)?
            .draw(&meshes.settled);
        let mut pass = self.filtered_pass(filtered, target)?;
        pass.draw(&meshes.standing);
        pass.draw(&meshes.cliff);
        if let Some(mask) = &mask {
            pass = self.lit_pass(&shaders::MASKED_GROUND, target)?;
            pass.texture("groundMask", mask.texture(), Sampling::Linear);
        }
        pass.draw(&meshes.ground);
        Ok(())
    }

    /// A wide penumbra takes many taps but changes slowly, so a few pixels can share them.
    fn ground_mask(&self, picture_size: UVec2) -> Result<Rc<Target>, GlError> {
        let mut key = view_key(self.moment);
        key.push(self.most_rings);
        let size = (picture_size / PIXELS_PER_MASK_TEXEL).max(UVec2::ONE);
        let layout = Layout::Texture(Format::Rgba8);
        self.gpu
            .cached_target("ground mask", &key, size, layout, |mask| {
                let beyond_rim = meshes::wider_ground(self.gpu)?;
                mask.clear(Vec4::X);
                self.filtered_pass(&shaders::GROUND_MASK, mask)?
                    .draw(&beyond_rim);
                Ok(())
            })
    }

    fn draw_sun_box(&self, target: &Target) -> Result<(), GlError> {
        let edges = backdrop::box_edges(&self.moment.sun);
        let edges = mesh::of_solids(edges.iter().enumerate());
        let edges = self.gpu.stream("sun box", &edges)?;
        let shader = match self.moment.method {
            Method::Original => &shaders::ORIGINAL,
            Method::Physical => &shaders::UNSHADOWED,
        };
        let mut pass = self.lit_pass(shader, target)?;
        pass.set("lampLight", 1.0).draw(&edges);
        backdrop::draw_map_on_box(self.gpu, self.moment, &self.map, target)
    }

    /// A second pass with the camera, the light and the map.
    fn lit_pass(&self, shader: &'static Shader, target: &Target) -> Result<Pass<'a>, GlError> {
        let (moment, sun, light) = (self.moment, &self.moment.sun, &self.moment.daylight);
        // Only the soft filter knows that the sun has a size.
        let sun_radius = if moment.filter == Filter::Soft {
            sun.radius
        } else {
            0.0
        };
        let mut pass = self.gpu.pass(shader, target)?;
        pass.state(SOLID)
            .texture("depthMap", self.map.texture(), Sampling::Nearest)
            .texture("comparedMap", self.map.texture(), Sampling::Compare)
            .set("clipFromWorld", moment.camera.clip_from_world)
            .set("mapFromWorld", sun.map_from_world)
            .set("sunAxes", sun.axes)
            .set("boxSize", sun.box_size)
            .set("sunRadius", sun_radius)
            .set("coneRadius", sun.cone_radius())
            .set("texelSize", moment.texel_size())
            .set("reachInTexels", moment.reach_in_texels())
            .set("mostRings", self.most_rings)
            .set("isBiasAutomatic", moment.constant_bias.is_none())
            .set("constantBias", moment.constant_bias.unwrap_or_default())
            .set("strength", moment.strength)
            .set("sunLight", light.sun)
            .set("skyLight", light.sky)
            .set("lampLight", light.lamps);
        Ok(pass)
    }

    /// The same, with the grid that the wider filters read first.
    fn filtered_pass(&self, shader: &'static Shader, target: &Target) -> Result<Pass<'a>, GlError> {
        let moment = self.moment;
        if moment.filter == Filter::Hard {
            return self.lit_pass(shader, target);
        }
        let is_trusted = meshes::trusts_casters(self.gpu);
        let (mut key, size) = (cache_key(moment), UVec2::splat(CELLS));
        key.push(is_trusted.into());
        let cells = || match is_trusted {
            true => moment.casters().cells.clone(),
            false => vec![UNKNOWN; size.element_product() as usize],
        };
        let grid = self
            .gpu
            .table("caster grid", &key, size, Format::Rgba8, cells)?;
        let mut pass = self.lit_pass(shader, target)?;
        pass.texture("casterGrid", &grid, Sampling::Nearest);
        Ok(pass)
    }

    /// The same, with the solids for rays to meet.
    fn tracing_pass(&self, target: &Target) -> Result<Pass<'a>, GlError> {
        let (gpu, moment) = (self.gpu, self.moment);
        let (key, solids) = (cache_key(moment), moment.solids());
        let size = uvec2(MOST_FACES, MOST_SOLIDS);
        let planes = || ray_tables::planes(&solids, &moment.sun);
        let planes = gpu.table("planes", &key, size, Format::Rgba32F, planes)?;
        let size = uvec2(MOST_SOLIDS, RAY_CELLS * RAY_CELLS);
        let candidates = || ray_tables::candidates(&solids, &moment.sun);
        let candidates = gpu.table("candidates", &key, size, Format::R32F, candidates)?;

        let mut pass = self.filtered_pass(shaders::TRUTH.with(moment.filter), target)?;
        pass.texture("planes", &planes, Sampling::Nearest).texture(
            "candidates",
            &candidates,
            Sampling::Nearest,
        );
        Ok(pass)
    }
}
