//! The draw list on the GPU. Faces that a pass would cull are left out beforehand, which halves its
//! vertices: in a small picture, those are much of the work.

use super::ground::Patch;
use super::mesh;
use super::moment::{Method, Moment};
use super::park::PARK;
use super::shaders::{DEPTH, EDGE_ON_COSINE, UNSHADOWED};
use super::solid::{Face, Solid};
use crate::gl::{Geometry, GlError, Gpu, Mesh, Pass};
use glam::Vec3;
use std::{mem::take, rc::Rc};

/// What the camera sees, sorted by how much of the map each part needs.
pub struct Meshes {
    /// Faces turned from the sun, and ground that nothing shades: they need none.
    pub settled: Rc<Mesh>,
    /// The other faces of what stands on the island, and the other patches of its top.
    pub standing: Rc<Mesh>,
    pub ground: Rc<Mesh>,
    pub cliff: Rc<Mesh>,
}

fn faces_sun(moment: &Moment, face: &Face) -> bool {
    face.normal.dot(moment.sun.direction()) > EDGE_ON_COSINE
}

/// A reader's edit may move the casters or bring back acne, which the caster grid cannot foresee.
pub fn trusts_casters(gpu: &Gpu) -> bool {
    !gpu.is_edited(&DEPTH) && !gpu.is_edited(&UNSHADOWED)
}

/// The settled faces, the standing ones and the ground's.
fn sort_faces(moment: &Moment, uses_grid: bool) -> [Geometry; 3] {
    let [mut settled, mut standing, mut ground] = [(); 3].map(|()| mesh::empty());
    let camera = &moment.camera;
    let is_shown = |face: &&Face| camera.faces(face) && camera.may_see(&face.corners);
    for (number, solid) in moment.solids().into_iter().enumerate().skip(1) {
        for face in solid.faces.iter().filter(is_shown) {
            let is_settled = !faces_sun(moment, face);
            let mesh = if is_settled {
                &mut settled
            } else {
                &mut standing
            };
            mesh::add_polygon(mesh, &face.corners, face.normal, solid.paint, number);
        }
    }
    for Patch { corners, paint } in PARK.ground.iter().filter(|it| camera.may_see(&it.corners)) {
        let is_settled = uses_grid && moment.casters().is_clear(corners, &moment.sun);
        let mesh = if is_settled {
            &mut settled
        } else {
            &mut ground
        };
        mesh::add_polygon(mesh, corners, Vec3::Y, *paint, 0);
    }
    [settled, standing, ground]
}

impl Meshes {
    /// `key` holds the time, the sun, the map and the camera.
    pub fn new(gpu: &Gpu, moment: &Moment, mut key: Vec<f32>) -> Result<Meshes, GlError> {
        let uses_grid = moment.compares() && moment.constant_bias.is_none() && trusts_casters(gpu);
        key.push(uses_grid.into());
        let mut sorted = None;
        let mut part = |name, index: usize| {
            gpu.mesh(name, &key, || {
                take(&mut sorted.get_or_insert_with(|| sort_faces(moment, uses_grid))[index])
            })
        };
        Ok(Meshes {
            settled: part("settled faces", 0)?,
            standing: part("standing faces", 1)?,
            ground: part("ground", 2)?,
            cliff: gpu.mesh("cliff", &[], || mesh::of_cliff(&PARK.island))?,
        })
    }

    pub fn draw_all(&self, pass: &mut Pass) {
        for mesh in [&self.standing, &self.settled, &self.ground, &self.cliff] {
            pass.draw(mesh);
        }
    }
}

/// What the first pass draws of these solids: their front faces or, in the original, their back ones.
pub fn casters(gpu: &Gpu, moment: &Moment, solids: &[&Solid]) -> Result<Rc<Mesh>, GlError> {
    let (is_front, is_edited) = (moment.method == Method::Physical, gpu.is_edited(&DEPTH));
    // A reader's edit may turn a face round.
    let keeps = |face: &Face| is_edited || faces_sun(moment, face) == is_front;
    gpu.stream("casters", &mesh::of_casters(solids.iter().copied(), keeps))
}

pub fn wider_ground(gpu: &Gpu) -> Result<Rc<Mesh>, GlError> {
    gpu.mesh("wider ground", &[], mesh::of_wider_ground)
}
