//! The things in the park, each a table of parts.

use super::solid::{Paint, Shape, Shape::*, Solid};
use glam::{Affine3A, I16Vec3, Mat3};

/// A shape, the middle of its base and its size in centimetres, and its paint.
pub struct Part(Shape, [i16; 3], [i16; 3], Paint);

/// Stands for the paint that the whole model is given.
const OWN: Paint = 0;
pub const WHITE: Paint = 0xf6f0e4;
pub const CORAL: Paint = 0xe8604c;
pub const YELLOW: Paint = 0xf7c445;
pub const STONE: Paint = 0xb9b2ad;
pub const SUNBEAM: Paint = 0xff_ffc040;
const WOOD: Paint = 0xc98a52;
const BARK: Paint = 0x8a5c44;
const IRON: Paint = 0x3b4660;
const GLOW: Paint = 0xff_ffd98a;
const BOX: Shape = Frustum(4, 100);

pub const PINE: &[Part] = &[
    Part(Frustum(5, 80), [0, -20, 0], [36, 130, 36], BARK),
    Part(Frustum(7, 35), [0, 100, 0], [250, 150, 250], OWN),
    Part(Frustum(7, 28), [0, 230, 0], [190, 140, 190], OWN),
    Part(Frustum(7, 0), [0, 350, 0], [130, 170, 130], OWN),
];
pub const TREE: &[Part] = &[
    Part(Frustum(5, 60), [0, -20, 0], [40, 260, 40], BARK),
    Part(Ball, [0, 180, 0], [290, 280, 290], OWN),
    Part(Ball, [95, 165, 45], [170, 160, 170], OWN),
    Part(Ball, [-85, 200, 60], [150, 140, 150], OWN),
];
pub const POPLAR: &[Part] = &[
    Part(Frustum(5, 70), [0, -20, 0], [28, 170, 28], BARK),
    Part(Ball, [0, 90, 0], [170, 470, 170], OWN),
];
pub const BUSH: &[Part] = &[
    Part(Ball, [0, -30, 0], [130, 120, 130], OWN),
    Part(Ball, [62, -20, 20], [86, 80, 86], OWN),
];
pub const FLOWER: &[Part] = &[Part(Ball, [0, -5, 0], [28, 26, 28], OWN)];
pub const HILL: &[Part] = &[Part(Frustum(9, 42), [0, 0, 0], [860, 160, 520], OWN)];
pub const LAMP: &[Part] = &[
    Part(Frustum(6, 55), [0, 0, 0], [30, 55, 30], IRON),
    Part(Frustum(6, 100), [0, 55, 0], [12, 245, 12], IRON),
    Part(Frustum(4, 165), [0, 300, 0], [24, 42, 24], GLOW),
    Part(Frustum(4, 0), [0, 342, 0], [54, 26, 54], IRON),
];
pub const BENCH: &[Part] = &[
    Part(BOX, [0, 44, 0], [200, 8, 56], WOOD),
    Part(BOX, [0, 64, -28], [200, 15, 6], WOOD),
    Part(BOX, [0, 88, -28], [200, 15, 6], WOOD),
    Part(BOX, [-80, 0, -35], [9, 100, 8], IRON),
    Part(BOX, [80, 0, -35], [9, 100, 8], IRON),
    Part(BOX, [-80, 0, 20], [9, 44, 8], IRON),
    Part(BOX, [80, 0, 20], [9, 44, 8], IRON),
];
pub const PICKET: &[Part] = &[Part(BOX, [0, 0, 0], [18, 115, 9], WHITE)];
/// A surveyor's post, with a band to each metre, whose shadow can be measured.
pub const POST: &[Part] = &[
    Part(Frustum(8, 100), [0, 0, 0], [20, 100, 20], CORAL),
    Part(Frustum(8, 100), [0, 100, 0], [20, 100, 20], WHITE),
    Part(Frustum(8, 100), [0, 200, 0], [20, 100, 20], CORAL),
];
pub const BANDSTAND: &[Part] = &[
    Part(Frustum(6, 100), [0, 0, 0], [420, 16, 420], STONE),
    Part(Frustum(6, 100), [0, 16, 0], [360, 18, 360], WHITE),
    Part(Frustum(6, 100), [0, 270, 0], [350, 18, 350], WHITE),
    Part(Frustum(6, 30), [0, 288, 0], [430, 90, 430], OWN),
    Part(Frustum(6, 100), [0, 378, 0], [96, 34, 96], WHITE),
    Part(Frustum(6, 0), [0, 412, 0], [156, 80, 156], OWN),
];
pub const COLUMN: &[Part] = &[Part(BOX, [0, 34, 0], [15, 236, 15], WHITE)];
pub const BOAT: &[Part] = &[
    Part(Frustum(6, 140), [0, 0, 0], [80, 20, 36], CORAL),
    Part(Frustum(3, 0), [0, 26, 0], [56, 110, 5], WHITE),
];
/// It faces +x.
pub const CAR: &[Part] = &[
    Part(Frustum(4, 95), [0, 32, 0], [310, 46, 146], OWN),
    Part(Frustum(4, 88), [0, 78, 0], [294, 16, 138], OWN),
    Part(Frustum(4, 78), [-28, 94, 0], [186, 52, 118], 0x30_9fd4e8),
    Part(Frustum(4, 82), [-28, 94, 0], [14, 52, 122], WHITE),
    Part(Frustum(4, 88), [-28, 146, 0], [160, 12, 104], WHITE),
    Part(BOX, [-36, 158, 0], [76, 24, 62], 0x3fa7a0),
    Part(BOX, [0, 26, 0], [332, 13, 128], WHITE),
    Part(Ball, [148, 52, 46], [28, 30, 30], GLOW),
    Part(Ball, [148, 52, -46], [28, 30, 30], GLOW),
    Part(BOX, [-150, 56, 0], [8, 12, 112], 0xa0_ff9a4a),
];
/// Its axle is y, and its outer side is up.
pub const WHEEL: &[Part] = &[
    Part(Frustum(12, 100), [0, 0, 0], [72, 26, 72], 0x30323e),
    Part(Frustum(8, 85), [0, 26, 0], [44, 3, 44], WHITE),
    Part(BOX, [0, 29, 0], [42, 2, 10], OWN),
];

/// Adds a model's solids to the draw list.
pub fn add(solids: &mut Vec<Solid>, model: &[Part], place: &Affine3A, own: Paint) {
    let metres = |centimetres| I16Vec3::from_array(centimetres).as_vec3() / 100.0;
    for &Part(shape, base, size, paint) in model {
        let fit = Affine3A::from_mat3_translation(Mat3::from_diagonal(metres(size)), metres(base));
        let paint = if paint == OWN { own } else { paint };
        solids.push(Solid::new(shape, &(*place * fit), paint));
    }
}
