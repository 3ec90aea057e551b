//! The comparison, drawn in the picture's top right corner: the two distances as arrows from one
//! line, the sun's plane, so that the longer is plain to see.

use crate::scenes::interface::{Ink, Mark};
use crate::text::{Text, quantity, symbol};
use glam::{Vec2, vec2};

// As shares of the picture's shorter side, from the panel's top left.
const MARGIN: f32 = 0.02;
const SIZE: Vec2 = vec2(0.6, 0.225);
const VALUES_X: f32 = 0.15;
const PLANE_X: f32 = 0.3;
const ARROW_LENGTH: f32 = 0.28;
const STORED_Y: f32 = 0.04;
const DEPTH_Y: f32 = 0.09;
const VERDICT: Vec2 = vec2(0.44, 0.17);
/// How far the sun's plane runs past the arrows.
const OVERHANG: f32 = 0.022;

/// Distances are from the sun's plane, in metres.
pub struct Comparison {
    pub depth: f64,
    pub stored: f64,
    /// Whether the depth, less the bias, is more than the stored one.
    pub is_behind: bool,
    pub verdict: Text,
}

/// `square` is the picture's shorter side, as shares of its width and height.
fn in_corner(point: Vec2, square: Vec2) -> Vec2 {
    Vec2::X + (point + vec2(-SIZE.x - MARGIN, MARGIN)) * square
}

pub fn panel(square: Vec2) -> Mark {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
    let outline = corners.map(|corner| in_corner(corner * SIZE, square));
    Mark::Backing(outline.into())
}

impl Comparison {
    pub fn gauge(&self, square: Vec2) -> Vec<Mark> {
        let at = |x: f32, y: f32| in_corner(vec2(x, y), square);
        let plane = vec![
            at(PLANE_X, STORED_Y - OVERHANG),
            at(PLANE_X, DEPTH_Y + OVERHANG),
        ];
        let mut marks = vec![Mark::Line(plane, Ink::Accent)];
        for (name, metres, y, ink) in [
            ("z₀", self.stored, STORED_Y, Ink::Warm),
            ("z", self.depth, DEPTH_Y, Ink::Rose),
        ] {
            let length = ARROW_LENGTH * (metres / self.depth.max(self.stored)) as f32;
            let value = Text::join(&[symbol(name), quantity(metres, 2, "m")], " = ");
            marks.push(Mark::Ray(
                vec![at(PLANE_X, y), at(PLANE_X + length, y)],
                ink,
            ));
            marks.push(Mark::Label(at(VALUES_X, y), value, ink));
        }
        let test = symbol(if self.is_behind {
            "z − b > z₀"
        } else {
            "z − b ≤ z₀"
        });
        marks.push(Mark::Label(at(VALUES_X, VERDICT.y), test, Ink::Plain));
        marks.push(Mark::Label(
            at(VERDICT.x, VERDICT.y),
            self.verdict.clone(),
            Ink::Plain,
        ));
        marks
    }
}
