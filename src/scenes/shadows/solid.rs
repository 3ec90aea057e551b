//! Convex solids. The same faces are drawn and are tested against rays.

use glam::{Affine3A, Mat3, Vec3, Vec4, vec3};

/// Each stands on the origin and is about one unit wide, tall and deep.
#[derive(Clone, Copy)]
pub enum Shape {
    /// So many sides, and the top's size in percent of the base's: a box, a column or a cone.
    Frustum(u8, u8),
    /// An icosahedron.
    Ball,
}

/// `0xGGRRGGBB`: how much it glows, then its colour.
pub type Paint = u32;

pub struct Face {
    /// Anticlockwise from outside.
    pub corners: Vec<Vec3>,
    /// Of the same corners, among its solid's.
    pub indices: Vec<usize>,
    pub normal: Vec3,
}

pub struct Solid {
    /// A frustum's top comes first.
    pub faces: Vec<Face>,
    pub corners: Vec<Vec3>,
    pub paint: Paint,
    centre: Vec3,
    radius: f32,
}

#[derive(Clone, Copy)]
pub struct Ray {
    pub origin: Vec3,
    /// Of length 1.
    pub direction: Vec3,
}

/// Where a ray goes into a solid and where it comes out, in metres along it.
#[derive(Clone, Copy)]
pub struct Hit {
    pub enter: f32,
    pub leave: f32,
    pub normal: Vec3,
}

/// The level direction so many degrees from +z towards +x.
pub fn level_direction(degrees: f32) -> Vec3 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    vec3(sin, 0.0, cos)
}

/// Turns by `degrees` about the vertical, scales, and moves to `at`.
pub fn placed(at: Vec3, degrees: f32, scale: f32) -> Affine3A {
    let axes = Mat3::from_rotation_y(degrees.to_radians());
    Affine3A::from_mat3_translation(axes * scale, at)
}

impl Ray {
    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }
}

impl Face {
    /// Its product with a point is the point's height above the face.
    pub fn plane(&self) -> Vec4 {
        self.normal.extend(-self.normal.dot(self.corners[0]))
    }
}

impl Shape {
    fn faces(self) -> Vec<Vec<Vec3>> {
        let mut faces = Vec::new();
        match self {
            Shape::Frustum(sides, top) => {
                let (step, top) = (360.0 / f32::from(sides), f32::from(top) / 100.0);
                let radius = 0.5 / (step / 2.0).to_radians().cos();
                let foot =
                    |side: u8| level_direction((f32::from(side % sides) + 0.5) * step) * radius;
                let head = |side| foot(side) * top + Vec3::Y;
                if top > 0.0 {
                    faces.push((0..sides).map(head).collect());
                }
                faces.push((0..sides).map(foot).collect());
                for side in 0..sides {
                    let mut face = vec![foot(side), foot(side + 1), head(side + 1), head(side)];
                    face.dedup();
                    faces.push(face);
                }
            }
            Shape::Ball => {
                let side = |corner: u8| f32::from(corner % 2) - 0.5;
                let belt = |corner: u8| {
                    level_direction(f32::from(corner % 10) * 36.0) / 2.0
                        + Vec3::Y * (0.5 + side(corner) / 2.0)
                };
                for corner in 0..10 {
                    for apex in [belt(corner + 1), Vec3::Y * (0.5 + side(corner))] {
                        faces.push(vec![belt(corner), apex, belt(corner + 2)]);
                    }
                }
            }
        }
        faces
    }
}

impl Solid {
    pub fn new(shape: Shape, transform: &Affine3A, paint: Paint) -> Solid {
        let mut solid = Solid {
            faces: Vec::new(),
            corners: Vec::new(),
            paint,
            centre: transform.transform_point3(Vec3::Y / 2.0),
            radius: 0.0,
        };
        for mut corners in shape.faces() {
            for corner in &mut corners {
                *corner = transform.transform_point3(*corner);
                solid.radius = solid.radius.max(corner.distance(solid.centre));
            }
            let mut normal = (corners[1] - corners[0])
                .cross(corners[2] - corners[0])
                .normalize();
            if normal.dot(corners[0] - solid.centre) < 0.0 {
                corners.reverse();
                normal = -normal;
            }
            let indices = corners
                .iter()
                .map(|&corner| solid.index_of(corner))
                .collect();
            solid.faces.push(Face {
                corners,
                indices,
                normal,
            });
        }
        solid
    }

    /// Adds the corner if it is new.
    fn index_of(&mut self, corner: Vec3) -> usize {
        let known = self.corners.iter().position(|&other| other == corner);
        known.unwrap_or_else(|| {
            self.corners.push(corner);
            self.corners.len() - 1
        })
    }

    /// A bar from one point to another. Its width is level.
    pub fn beam(from: Vec3, to: Vec3, width: f32, thickness: f32, paint: Paint) -> Solid {
        let along = to - from;
        let across = along.cross(Vec3::Y).normalize_or(Vec3::X);
        let axes = Mat3::from_cols(
            across * width,
            along,
            across.cross(along).normalize() * thickness,
        );
        Solid::new(
            Shape::Frustum(4, 100),
            &Affine3A::from_mat3_translation(axes, from),
            paint,
        )
    }

    /// A ray hits if it is in through every face before it is out through any.
    pub fn hit(&self, ray: &Ray) -> Option<Hit> {
        if (self.centre - ray.origin).cross(ray.direction).length() > self.radius {
            return None;
        }
        let mut hit = Hit {
            enter: 0.0,
            leave: f32::MAX,
            normal: -ray.direction,
        };
        for face in &self.faces {
            let approach = face.normal.dot(ray.direction);
            let crossing = face.normal.dot(face.corners[0] - ray.origin) / approach;
            if approach.is_sign_positive() {
                hit.leave = hit.leave.min(crossing);
            } else if crossing > hit.enter {
                (hit.enter, hit.normal) = (crossing, face.normal);
            }
        }
        (hit.enter < hit.leave).then_some(hit)
    }
}

/// The first of these solids that the ray meets.
pub fn first_hit<'a>(solids: impl IntoIterator<Item = &'a Solid>, ray: &Ray) -> Option<Hit> {
    let hits = solids.into_iter().filter_map(|solid| solid.hit(ray));
    hits.min_by(|a, b| a.enter.total_cmp(&b.enter))
}
