//! Where everything stands. Metres, with y up and the long shot looking from +z.

use super::ground::{self, POND, Patch, road};
use super::props::*;
use super::solid::{Paint, Ray, Solid, first_hit, level_direction, placed};
use glam::{Vec3, vec3};
use std::sync::LazyLock;

/// Nothing is taller.
pub const HEIGHT: f32 = 8.0;
/// The striped post, whose shadow the lesson measures.
pub const POST_FOOT: Vec3 = vec3(-5.4, 0.0, 5.2);
const BANDSTAND_CENTRE: Vec3 = vec3(-1.9, 0.0, -1.2);
const GOLDEN_ANGLE: f32 = 137.5;

const FIR: Paint = 0x3f9272;
const SPRUCE: Paint = 0x58a56c;
const LEAF: Paint = 0x7fb84e;
const AMBER: Paint = 0xf0a03c;
const BLOSSOM: Paint = 0xf5a3b5;

/// A model, its x and z in decimetres, its size in percent, its turn in degrees, and its paint.
type Planting = (&'static [Part], i16, i16, u8, i16, Paint);

/// The plan opens with so many hills, and the rest stand on them or on the lawn.
const HILLS: usize = 2;
const PLAN: &[Planting] = &[
    (HILL, -32, -109, 105, 16, 0x86b95a),
    (HILL, 48, -106, 85, -26, 0x9cc763),
    (PINE, -38, -110, 115, 0, FIR),
    (PINE, -16, -116, 88, 20, SPRUCE),
    (PINE, -72, -100, 100, 40, SPRUCE),
    (PINE, -98, -76, 75, 10, FIR),
    (PINE, 44, -110, 95, 30, FIR),
    (PINE, 130, -16, 80, 0, FIR),
    (PINE, 108, -66, 112, 15, SPRUCE),
    (POPLAR, 13, -124, 105, 0, YELLOW),
    (POPLAR, -129, -22, 85, 20, YELLOW),
    (POPLAR, 133, 30, 70, 50, LEAF),
    (TREE, 78, -88, 110, 10, AMBER),
    (TREE, 56, -16, 100, -20, BLOSSOM),
    (TREE, -113, -50, 72, 30, AMBER),
    (BUSH, -50, -22, 70, 40, LEAF),
    (BUSH, 72, 8, 70, 200, LEAF),
    (BUSH, 116, 78, 100, 100, SPRUCE),
    (BUSH, 120, -42, 90, 0, LEAF),
    (BUSH, -42, 132, 75, 0, SPRUCE),
    (BUSH, 76, 116, 65, 170, STONE),
    (BUSH, 54, 52, 55, 60, STONE),
    (BUSH, 8, -92, 80, 0, STONE),
    (BUSH, -135, 8, 70, 80, SPRUCE),
    (BENCH, -16, 39, 100, 30, 0),
];

/// All that stands still.
pub struct Park {
    pub island: Solid,
    /// The island's top.
    pub ground: Vec<Patch>,
    pub props: Vec<Solid>,
}

pub static PARK: LazyLock<Park> = LazyLock::new(|| {
    let mut props = Vec::new();
    for &(model, x, z, size, turn, paint) in PLAN {
        let foot = surface_at(&props, f32::from(x) / 10.0, f32::from(z) / 10.0);
        add(
            &mut props,
            model,
            &placed(foot, turn.into(), f32::from(size) / 100.0),
            paint,
        );
    }
    add(&mut props, POST, &placed(POST_FOOT, 0.0, 1.0), 0);
    add(&mut props, BOAT, &placed(POND, 25.0, 1.0), 0);
    for degrees in [52.0, 118.0, 180.0, 236.0, 318.0] {
        add(
            &mut props,
            LAMP,
            &placed(road(degrees, 1.85), degrees, 1.0),
            0,
        );
    }
    add_bandstand(&mut props);
    add_fence(&mut props);
    add_slide(&mut props);
    add_flowers(&mut props);
    let island = ground::island();
    Park {
        ground: ground::patches(&island),
        island,
        props,
    }
});

/// The top of the hills, which come first, or else the lawn.
fn surface_at(props: &[Solid], x: f32, z: f32) -> Vec3 {
    let ray = Ray {
        origin: vec3(x, HEIGHT, z),
        direction: Vec3::NEG_Y,
    };
    let hills = props.get(..HILLS).unwrap_or_default();
    ray.at(first_hit(hills, &ray).map_or(HEIGHT, |hit| hit.enter))
}

fn add_bandstand(props: &mut Vec<Solid>) {
    add(
        props,
        BANDSTAND,
        &placed(BANDSTAND_CENTRE, 12.0, 1.0),
        0x3fa7a0,
    );
    let corner =
        |index: u8| BANDSTAND_CENTRE + level_direction(42.0 + 60.0 * f32::from(index)) * 1.8;
    for index in 0..6 {
        add(props, COLUMN, &placed(corner(index), 12.0, 1.0), 0);
        if index < 5 {
            let [from, to] = [index, index + 1].map(|end| corner(end) + Vec3::Y * 1.1);
            props.push(Solid::beam(from, to, 0.08, 0.09, WHITE));
        }
    }
}

/// On the west side, where the evening sun shines through it.
fn add_fence(props: &mut Vec<Solid>) {
    let degrees = |picket: u8| 279.0 + 2.1 * f32::from(picket);
    let foot = |picket| level_direction(degrees(picket)) * 14.2;
    for picket in 0..25 {
        add(
            props,
            PICKET,
            &placed(foot(picket), degrees(picket), 1.0),
            0,
        );
        if picket % 4 == 1 {
            let [from, to] = [picket - 1, picket + 3].map(|end| foot(end) + Vec3::Y * 0.72);
            props.push(Solid::beam(from, to, 0.07, 0.12, WHITE));
        }
    }
}

fn add_slide(props: &mut Vec<Solid>) {
    let top = vec3(1.9, 1.7, -3.3);
    let (along, across) = (level_direction(20.0), level_direction(110.0) * 0.36);
    let foot = |distance: f32| top.with_y(0.0) + along * distance;
    props.push(Solid::beam(top, foot(2.8), 0.7, 0.1, YELLOW));
    for side in [across, -across] {
        props.push(Solid::beam(
            top + side,
            foot(-0.9) + side,
            0.09,
            0.09,
            CORAL,
        ));
    }
    for height in [0.25, 0.5, 0.75] {
        let rung = foot(-0.9).lerp(top, height);
        props.push(Solid::beam(rung - across, rung + across, 0.08, 0.08, WHITE));
    }
}

/// Each bed is a sunflower's spiral, which looks scattered and never crowds.
fn add_flowers(props: &mut Vec<Solid>) {
    for bed in [
        vec3(3.6, 0.0, 13.1),
        vec3(-6.7, 0.0, 1.2),
        vec3(10.0, 0.0, 9.7),
    ] {
        for (seed, paint) in (1u8..).zip([WHITE, BLOSSOM, YELLOW, WHITE, CORAL]) {
            let degrees = GOLDEN_ANGLE * f32::from(seed) + 40.0 * bed.x;
            let foot = bed + level_direction(degrees) * 0.33 * f32::from(seed).sqrt();
            add(props, FLOWER, &placed(foot, degrees, 1.0), paint);
        }
    }
}
