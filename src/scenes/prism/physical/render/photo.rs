//! The photograph: a soft backdrop, the solids from far to near, and the beams over them.

use super::atlas::{self, ATLAS_SIZE, Style};
use super::beams::{Beam, beams};
use super::bench::{self, Pool};
use super::props::Prop;
use super::shaders::*;
use crate::gl::{Blend, Format, Geometry, GlError, Gpu, Layout, Pass, Sampling};
use crate::gl::{Shader, State, Target};
use crate::optics::body::face_normal;
use crate::optics::colour;
use crate::optics::source::Source;
use crate::scenes::prism::backdrop::{enlarge, scaled_target};
use crate::scenes::prism::keys::{BEAMS, Setup};
use crate::scenes::prism::physical::conditions::MIDDLE_NM;
use crate::scenes::prism::physical::framing::{BENCH_Z, GLASS_TOP_Z};
use crate::scenes::prism::physical::{experiment::Experiment, layout::DROP_RADIUS, screen::Screen};
use crate::scenes::prism::solid::{Solid, flat_polygons};
use crate::scenes::prism::vertices::Vertices;
use glam::{DVec2, DVec3, Vec4};
use std::f64::consts::TAU;

/// Along the picture's shorter side, at most: the glow is smoother than the bench's light.
const GLOW_TEXELS: u32 = 60;
const BACKDROP_TEXELS: u32 = 135;
/// A beam is never drawn with a half width under this many pixels.
const THINNEST_BEAM: f64 = 1.0;

enum Standing<'a> {
    Glass(Solid),
    Screen(&'a Screen),
    Lamp,
}

pub struct Photo<'a> {
    experiment: &'a Experiment,
    gpu: &'a Gpu,
    screen: &'a Target,
    beams: Vec<Beam>,
    pool: Pool,
    pixel_size: f64,
}

impl<'a> Photo<'a> {
    pub fn new(experiment: &'a Experiment, gpu: &'a Gpu, screen: &'a Target) -> Photo<'a> {
        Photo {
            experiment,
            gpu,
            screen,
            beams: beams(experiment),
            pool: Pool::over(&experiment.subject),
            pixel_size: experiment.camera.pixel_size(screen.size.y),
        }
    }

    pub fn draw_drop(&self) -> Result<(), GlError> {
        self.draw_backdrop(&RAIN)?;
        // A polygon that faces the eye and just covers the drop.
        let sight = self.experiment.camera.eye.normalize();
        let (right, up) = sight.any_orthonormal_pair();
        let corners = (0..16).map(|corner| {
            let at = 1.05 * DROP_RADIUS * DVec2::from_angle(TAU * f64::from(corner) / 16.0);
            at.x * right + at.y * up
        });
        let cover = flat_polygons([(corners.collect(), sight)]);
        self.draw_over(&DROP, "prism faces", &cover, |_| {})?;
        self.draw_beams()
    }

    pub fn draw_bench(&self) -> Result<(), GlError> {
        let (layout, camera) = (&self.experiment.layout, &self.experiment.camera);
        self.draw_backdrop(&BENCH)?;
        let holes = bench::holes(self.experiment, &self.pool);
        self.draw_over(&HOLES, "prism holes", &holes, |_| {})?;

        let lamp = layout.trains[0].ray;
        let is_lamp_open = self.prop().is_in_front_of(lamp);
        // From far to near.
        let mut standing: Vec<(f64, Standing)> = Vec::new();
        let mut add = |place: DVec2, thing| {
            let depth = camera.depth(place.extend(0.0));
            let position = standing.partition_point(|(other, _)| *other > depth);
            standing.insert(position, (depth, thing));
        };
        if is_lamp_open {
            add(lamp.origin, Standing::Lamp);
        }
        for corners in layout.prisms() {
            let ends = [GLASS_TOP_Z, BENCH_Z];
            let solid = Solid { corners, ends };
            add(solid.middle(), Standing::Glass(solid));
        }
        for screen in &layout.screens {
            add(screen.line.origin, Standing::Screen(screen));
        }
        for (_, thing) in &standing {
            self.draw_standing(thing)?;
        }
        self.draw_beams()?;
        // Seen from behind, the lamp hides the start of its beam.
        match is_lamp_open {
            true => Ok(()),
            false => self.draw_standing(&Standing::Lamp),
        }
    }

    fn draw_backdrop(&self, shader: &'static Shader) -> Result<(), GlError> {
        let (gpu, size) = (self.gpu, self.screen.size);
        let target = |name, texels: u32, format| {
            let rows = size.y * texels.min(size.min_element().div_ceil(3)) / size.min_element();
            scaled_target(gpu, name, self.screen, rows, format)
        };
        let glow = target("prism glow", GLOW_TEXELS, Format::Rgba16F)?;
        let picture = target("prism picture", BACKDROP_TEXELS, Format::Rgba8)?;
        let mesh = gpu.stream("prism glows", &bench::glows(self.experiment, &self.beams))?;
        glow.clear(Vec4::ZERO);
        self.begin(&GLOW, &glow, Blend::Over)?.draw(&mesh);
        let mut pass = self.begin(shader, &picture, Blend::Replace)?;
        pass.texture("glowMap", glow.texture(), Sampling::Linear)
            .fill();
        enlarge(gpu, &picture, self.screen, Sampling::Linear)
    }

    fn draw_standing(&self, thing: &Standing) -> Result<(), GlError> {
        let parts = match thing {
            Standing::Glass(solid) => return self.draw_glass(solid),
            Standing::Screen(screen) => self.prop().screen(screen),
            Standing::Lamp => {
                let radius = if self.style().is_round { 0.065 } else { 0.105 };
                self.prop()
                    .lamp(self.experiment.layout.trains[0].ray, radius)
            }
        };
        self.draw_over(&PARTS, "prism parts", &parts, |_| {})
    }

    fn draw_glass(&self, solid: &Solid) -> Result<(), GlError> {
        let eye = self.experiment.camera.eye;
        let sides = [0, 1, 2].map(|side| {
            let normal = face_normal(&solid.corners, side);
            normal.extend(normal.dot(solid.corners[side])).as_vec3()
        });
        let faces = self.gpu.stream("prism faces", &solid.faces(eye))?;
        (self.begin(&GLASS, self.screen, Blend::Replace)?)
            .set("sides", sides)
            .set("middle", solid.middle().as_vec2())
            .set("beamColour", self.light_in(solid).as_vec3())
            .draw(&faces);

        let mut lines = Vertices::new(&[3, 3, 2]);
        for [from, to] in solid.edges(eye, 0.0) {
            let corners = [
                (from, to, -1.0, 1.0),
                (from, to, 1.0, 1.0),
                (to, from, 1.0, -1.0),
                (to, from, -1.0, -1.0),
            ];
            lines.polygon(
                corners,
                |(end, other, side, facing): (DVec3, DVec3, f64, f64), vertex| {
                    vertex
                        .push(end.as_vec3())
                        .push(other.as_vec3())
                        .push([side, facing]);
                },
            );
        }
        self.draw_over(&EDGES, "prism edges", &lines.finish(), |_| {})
    }

    /// The colour of the brightest beam that runs through a prism.
    fn light_in(&self, solid: &Solid) -> DVec3 {
        let is_inside = |beam: &&Beam| {
            let ray = &beam.rays[0];
            let middle = ray.start + ray.direction * ray.length / 2.0;
            (0..3).all(|side| solid.height_over(side, middle.extend(0.0)) < 0.0)
        };
        let total = |beam: &Beam| colour::into_gamut(beam.rays.iter().map(|ray| ray.rgb).sum());
        self.beams
            .iter()
            .filter(is_inside)
            .map(total)
            .fold(DVec3::ZERO, DVec3::max)
    }

    fn draw_beams(&self) -> Result<(), GlError> {
        let style = self.style();
        let light = atlas::light(&self.beams, style);
        let atlas =
            (self.gpu).target("prism atlas", ATLAS_SIZE, Layout::Texture(Format::Rgba16F))?;
        let ribbons = self.gpu.stream("prism ribbons", &light.ribbons)?;
        atlas.clear(Vec4::ZERO);
        let mut pass = self.begin(&RIBBONS, &atlas, Blend::Add)?;
        pass.set("flatness", style.is_flat).draw(&ribbons);
        self.draw_over(&SHEETS, "prism sheets", &light.sheets, |pass| {
            pass.texture("atlas", atlas.texture(), Sampling::Linear);
        })
    }

    fn style(&self) -> Style {
        let conditions = &self.experiment.conditions;
        // A few bands stay apart, to be counted; many blend.
        let bands = match (conditions.source, conditions.setup) {
            (Source::White, Setup::Crucial) => 50,
            (Source::White, _) => self.experiment.values.get(BEAMS).min(50),
            _ => 0,
        };
        Style {
            half_width: conditions.half_beam().max(THINNEST_BEAM * self.pixel_size),
            is_flat: conditions.setup == Setup::TwoPrisms,
            is_round: matches!(conditions.source, Source::Laser(_)),
            widest_band: 1e-5 * f64::from(bands * bands),
        }
    }

    fn prop(&self) -> Prop {
        Prop::new(self.experiment.camera.eye, self.pixel_size)
    }

    /// Blends some geometry over the screen. `finish` sets any uniforms of its own.
    fn draw_over(
        &self,
        shader: &'static Shader,
        name: &'static str,
        geometry: &Geometry,
        finish: impl FnOnce(&mut Pass),
    ) -> Result<(), GlError> {
        let mesh = self.gpu.stream(name, geometry)?;
        let mut pass = self.begin(shader, self.screen, Blend::Over)?;
        finish(&mut pass);
        pass.draw(&mesh);
        Ok(())
    }

    /// A pass with the uniforms that the programs share.
    fn begin(
        &self,
        shader: &'static Shader,
        target: &Target,
        blend: Blend,
    ) -> Result<Pass<'a>, GlError> {
        let mut pass = self.gpu.pass(shader, target)?;
        self.experiment
            .camera
            .bind(&mut pass, target.size.as_vec2());
        self.pool.bind(&mut pass);
        pass.set(
            "index",
            self.experiment.conditions.material.index(MIDDLE_NM),
        )
        .set("pixelSize", self.pixel_size)
        .state(State {
            blend,
            ..State::default()
        });
        Ok(pass)
    }
}
