//! The lamp and the screens, built of discs, tubes and boxes for `part.vert`.

use crate::gl::Geometry;
use crate::optics::body::Ray;
use crate::scenes::prism::physical::framing::{BENCH_Z, LAMP_LENGTH, SCREEN_TOP_Z};
use crate::scenes::prism::physical::screen::Screen;
use crate::scenes::prism::vertices::{SQUARE, Vertices};
use glam::{DVec2, DVec3};

/// Albedo and gloss.
type Finish = [f64; 2];
const ANODISED: Finish = [0.022, 0.3];
const STEEL: Finish = [0.16, 0.9];
const BASE_PLATE: Finish = [0.05, 0.0];
const CARD: Finish = [0.11, 0.0];

const HALF_SLIT_WIDTH: f64 = 0.022;
const HALF_CARD_THICKNESS: f64 = 0.007;
const FOOT_HEIGHT: f64 = 0.04;

/// One face: a rectangle, or the ellipse within it.
struct Face {
    centre: DVec3,
    half_sides: [DVec3; 2],
    is_disc: bool,
    normal: DVec3,
    /// The normal at its side, if it stands for a tube.
    sideways: DVec3,
}

/// Parts cover those added before them.
pub struct Prop {
    vertices: Vertices,
    eye: DVec3,
    /// Faces grow by this much, to make room for their smooth edges.
    margin: f64,
}

impl Prop {
    pub fn new(eye: DVec3, pixel_size: f64) -> Prop {
        Prop {
            vertices: Vertices::new(&[3, 3, 3, 3, 2]),
            eye,
            margin: 2.0 * pixel_size,
        }
    }

    /// A barrel on a post, whose front is where `beam` starts.
    pub fn lamp(mut self, beam: Ray, radius: f64) -> Geometry {
        let on_axis = |behind: f64| beam.at(-behind * LAMP_LENGTH).extend(0.0);
        let on_post = |z| beam.at(-LAMP_LENGTH / 2.0).extend(z);
        let foot = BENCH_Z - FOOT_HEIGHT;
        self.cylinder([on_post(BENCH_Z), on_post(foot)], 0.14, BASE_PLATE);
        self.cylinder([on_post(foot), on_post(0.0)], 0.03, STEEL);
        let mut sections = [
            ([0.0, 0.14], 0.8, STEEL),
            ([0.14, 0.3], 1.1, ANODISED),
            ([0.3, 0.92], 1.0, ANODISED),
            ([0.92, 1.0], 0.85, STEEL),
        ];
        if self.is_in_front_of(beam) {
            sections.reverse();
        }
        for (ends, girth, finish) in sections {
            self.cylinder(ends.map(on_axis), girth * radius, finish);
        }
        self.vertices.finish()
    }

    /// A card in a foot, in two halves if it has a slit.
    pub fn screen(mut self, screen: &Screen) -> Geometry {
        let (half, foot) = (screen.half_length, BENCH_Z - FOOT_HEIGHT);
        self.plank(
            screen,
            [-half - 0.02, half + 0.02],
            0.07,
            [foot, BENCH_Z],
            BASE_PLATE,
        );
        let cards = match screen.slit {
            Some(slit) => vec![
                [-half, slit - HALF_SLIT_WIDTH],
                [slit + HALF_SLIT_WIDTH, half],
            ],
            None => vec![[-half, half]],
        };
        for card in cards {
            self.plank(
                screen,
                card,
                HALF_CARD_THICKNESS,
                [SCREEN_TOP_Z, foot],
                CARD,
            );
        }
        self.vertices.finish()
    }

    /// Whether the eye sees the side that a ray leaves from.
    pub fn is_in_front_of(&self, ray: Ray) -> bool {
        ray.direction.dot(self.eye.truncate() - ray.origin) > 0.0
    }

    /// A box along a screen's line.
    fn plank(
        &mut self,
        screen: &Screen,
        ends: [f64; 2],
        half_thickness: f64,
        zs: [f64; 2],
        finish: Finish,
    ) {
        let middle = |[from, to]: [f64; 2]| from.midpoint(to);
        let half = |[from, to]: [f64; 2]| (to - from) / 2.0;
        let centre = screen.line.at(middle(ends)).extend(middle(zs));
        let flat = |vector: DVec2| vector.extend(0.0);
        let axes = [
            flat(half(ends) * screen.line.direction),
            flat(half_thickness * screen.normal()),
            half(zs) * DVec3::Z,
        ];
        for axis in 0..3 {
            let outward = axes[axis] * axes[axis].dot(self.eye - centre).signum();
            let face = Face {
                centre: centre + outward,
                half_sides: [axes[(axis + 1) % 3], axes[(axis + 2) % 3]],
                is_disc: false,
                normal: outward.normalize_or_zero(),
                sideways: DVec3::ZERO,
            };
            self.face(face, finish);
        }
    }

    /// Its far rim, a rectangle that faces the eye, and its near end.
    fn cylinder(&mut self, mut ends: [DVec3; 2], radius: f64, finish: Finish) {
        if ends[0].distance(self.eye) < ends[1].distance(self.eye) {
            ends.reverse();
        }
        let [far, near] = ends;
        let axis = (near - far).normalize();
        let sideways = (axis.cross(self.eye - near)).normalize_or(axis.any_orthonormal_vector());
        let normal = sideways.cross(axis);
        let rim = |centre| Face {
            centre,
            half_sides: [radius * sideways, radius * normal],
            is_disc: true,
            normal,
            sideways,
        };
        let tube = Face {
            half_sides: [radius * sideways, (near - far) / 2.0],
            is_disc: false,
            ..rim(far.midpoint(near))
        };
        let cap = Face {
            normal: axis,
            sideways: DVec3::ZERO,
            ..rim(near)
        };
        for face in [rim(far), tube, cap] {
            self.face(face, finish);
        }
    }

    fn face(&mut self, face: Face, finish: Finish) {
        let [u, v] = face.half_sides;
        let grown = [u, v].map(|side| 1.0 + self.margin / side.length().max(1e-4));
        self.vertices.polygon(SQUARE, |(x, y), vertex| {
            let (x, y) = (x * grown[0], y * grown[1]);
            (vertex.push((face.centre + x * u + y * v).as_vec3()))
                .push([x, y, f64::from(face.is_disc)])
                .push(face.normal.as_vec3())
                .push(face.sideways.as_vec3())
                .push(finish);
        });
    }
}
