//! What every picture of the disc shares: the table, and the disc around its data area.

use super::plane::{Plane, ring};
use super::shaders::{POOL_RADIUS, TABLE};
use crate::gl::{Blend, GlError, Pass, Shader};
use crate::optics::grating::ROUGHNESS;
use crate::scenes::cd::rig::{DATA, MOST_LAMPS, RIM, Rig, THICKNESS};
use glam::Vec3;

pub fn set_rig(pass: &mut Pass, rig: &Rig) {
    let mut lamps = [Vec3::ZERO; MOST_LAMPS];
    for (slot, lamp) in lamps.iter_mut().zip(&rig.lamps) {
        *slot = lamp.as_vec3();
    }
    pass.set("eye", rig.eye.as_vec3())
        .set("lamps", lamps)
        .set("lampCount", rig.lamps.len() as u32);
}

/// Draws the data area with `data`, a pass that has just begun, and then all the rest.
pub fn draw(
    plane: &Plane,
    rig: &Rig,
    lamp_sigma: f64,
    mut data: Pass,
    body: &'static Shader,
) -> Result<(), GlError> {
    let (start, end) = (*DATA.start(), *DATA.end());
    // The rings overlap by a pixel, which a tilt stretches, so that their joints can be smooth.
    let slant = rig.eye.length() / rig.eye.z;
    let overlap = (0.1 + plane.pixel_size * slant).min(8.0);
    let edge = RIM + overlap + THICKNESS * slant;
    set_rig(&mut data, rig);
    ring(&mut data, start - overlap, end + overlap);

    ring(&mut plane.pass(&TABLE, Blend::Replace)?, edge, POOL_RADIUS);

    let mut body = plane.pass(body, Blend::Over)?;
    set_rig(&mut body, rig);
    body.set("lampVariance", lamp_sigma.powi(2) + ROUGHNESS.powi(2));
    ring(&mut body, 0.0, start + overlap);
    ring(&mut body, end - overlap, edge);
    Ok(())
}
