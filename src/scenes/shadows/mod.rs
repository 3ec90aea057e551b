//! Shadow maps: a car in a park, drawn first from the sun and then from the camera.
//!
//! From the bottom up: `solid` is the geometry, of which `park` and `car` are built; `sun` and
//! `camera` look at them; `moment` holds all that for one frame; `passes` draws it, `lookup`
//! restates the second pass for the probe, and `scene` answers the player. `diagram` is a second,
//! flat scene.

mod backdrop;
pub mod camera;
pub mod car;
pub mod casters;
mod controls;
mod daylight;
mod diagram;
mod disc;
mod gauge;
pub mod ground;
pub mod lookup;
mod marks;
pub mod mesh;
mod meshes;
pub mod moment;
mod outline;
pub mod params;
pub mod park;
mod passes;
mod props;
pub mod ray_tables;
mod readout;
mod scene;
mod section;
pub mod shaders;
mod slice;
pub mod solid;
pub mod sun;
mod sun_dial;
mod words;

use super::interface::SceneKind;
use diagram::Diagram;
use moment::{Method, Moment};
use strum::VariantNames;
use words::Word;

pub static KINDS: [SceneKind; 2] = [
    SceneKind {
        name: "shadows",
        needs: params::NEEDS,
        words: Word::VARIANTS,
        shaders: shaders::OF_PHYSICAL,
        build: |values, aspect| match values.get(params::DIAGRAM) {
            true => Box::new(Diagram::new(values, aspect)),
            false => Box::new(Moment::new(values, aspect, Method::Physical)),
        },
        derive: None,
        answer_key: None,
    },
    SceneKind {
        name: "shadows-original",
        needs: params::NEEDS,
        words: Word::VARIANTS,
        shaders: shaders::OF_ORIGINAL,
        build: |values, aspect| Box::new(Moment::new(values, aspect, Method::Original)),
        derive: Some(moment::state_the_original),
        answer_key: None,
    },
];
