//! The colours of a CD: slits, a laser and the disc itself, beside the classic shader.
//!
//! Each set-up has a scene of its own. They share plain data (`rig`, `lit_disc`, `bench` and
//! `slits`), which `passes` turns into pixels.

mod bench;
mod bench_diagram;
mod board;
mod cone;
mod dial;
mod disc;
mod lab;
mod labels;
mod laser;
mod lit_disc;
mod original;
pub mod params;
mod passes;
mod pits;
mod probe;
pub mod rig;
mod slits;
mod tracks;
mod visible;
mod waves;
mod words;

use super::interface::{Scene, SceneKind};
use super::light;
use crate::lesson::{SAMPLE, Values, through};
use crate::optics::grating::SLIT_WIDTH;
use params::*;
use strum::VariantNames;
use words::Word;

pub static KINDS: [SceneKind; 2] = [
    SceneKind {
        name: "cd",
        needs: NEEDS,
        words: Word::VARIANTS,
        shaders: passes::shaders::PHYSICAL,
        build,
        derive: Some(derive),
        answer_key: Some(lab::answer_key),
    },
    SceneKind {
        name: "cd-original",
        needs: NEEDS,
        words: Word::VARIANTS,
        shaders: passes::shaders::CLASSIC,
        build: |values, aspect| Box::new(original::Original::new(values, aspect)),
        derive: None,
        answer_key: Some(lab::answer_key),
    },
];

/// The order at which the chapter on two slits aims, by the second: none, half of one, then one.
const AIMED_ORDER: [(f64, f64); 4] = [(5.0, 0.0), (6.5, 0.5), (8.0, 0.5), (9.5, 1.0)];

fn build(values: &Values, aspect: f32) -> Box<dyn Scene> {
    match values.get(SETUP) {
        Setup::Disc => Box::new(disc::Disc::new(values, aspect)),
        Setup::Waves => Box::new(waves::Waves::new(values, aspect)),
        Setup::Laser => Box::new(laser::Laser::new(values, aspect)),
        Setup::Pits => Box::new(pits::Pits::new(values, aspect)),
        Setup::Tracks => Box::new(tracks::Tracks::new(values, aspect)),
        Setup::Cone => Box::new(cone::Cone::new(values, aspect)),
    }
}

fn derive(values: &mut Values) {
    if values.get(SAMPLE).is_some() {
        values.animate(SETUP, Setup::Laser);
    }
    match values.get(SETUP) {
        Setup::Waves => {
            values.animate(SLIT_SIZE, SLIT_WIDTH * values.get(PITCH));
            let wavelength = visible::main_wavelength(light::source(values));
            aim(values, through(values.time, &AIMED_ORDER) * wavelength, 0.0);
        }
        Setup::Tracks => aim(values, values.get(WAVELENGTH), values.get(INCIDENCE)),
        Setup::Laser => values.animate(SOURCE, Light::Laser),
        _ => {}
    }
}

/// Points `direction` where neighbouring paths differ by so much, if they can.
fn aim(values: &mut Values, path_nm: f64, incidence: f64) {
    let sine = incidence.to_radians().sin() + path_nm / values.get(PITCH);
    if sine < 1.0 {
        values.animate(DIRECTION, sine.asin().to_degrees());
    }
}
