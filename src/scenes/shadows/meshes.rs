//! The draw list on the GPU. Faces that a pass would cull are left out beforehand, which halves its
//! vertices: in a small picture, those are much of the work.

use super::mesh;
use super::moment::{Method, Moment};
use super::park::PARK;
use super::shaders::{DEPTH, EDGE_ON_COSINE};
use super::solid::{Face, Solid};
use crate::gl::{GlError, Gpu, Mesh, Pass};
use std::rc::Rc;

/// What the camera sees.
pub struct Meshes {
    /// Of what stands on the island: the faces that the sun could light, and the rest.
    pub sunward: Rc<Mesh>,
    pub turned_away: Rc<Mesh>,
    /// The island itself.
    pub ground: Rc<Mesh>,
    pub cliff: Rc<Mesh>,
}

fn faces_sun(moment: &Moment, face: &Face) -> bool {
    face.normal.dot(moment.sun.direction()) > EDGE_ON_COSINE
}

impl Meshes {
    /// `key` holds the time, the sun and the camera.
    pub fn new(gpu: &Gpu, moment: &Moment, key: &[f32]) -> Result<Meshes, GlError> {
        let standing = |is_sunward: bool| {
            let keeps =
                |face: &Face| moment.camera.faces(face) && faces_sun(moment, face) == is_sunward;
            mesh::of_faces(moment.solids().into_iter().enumerate().skip(1), keeps)
        };
        Ok(Meshes {
            sunward: gpu.mesh("sunward faces", key, || standing(true))?,
            turned_away: gpu.mesh("faces turned away", key, || standing(false))?,
            ground: gpu.mesh("ground", &[], || mesh::of_ground(&PARK.island))?,
            cliff: gpu.mesh("cliff", &[], || mesh::of_cliff(&PARK.island))?,
        })
    }

    pub fn draw_all(&self, pass: &mut Pass) {
        for mesh in [&self.turned_away, &self.sunward, &self.ground, &self.cliff] {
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
