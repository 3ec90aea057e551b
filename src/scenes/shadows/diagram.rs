//! The method from the side, as a flat diagram: a wall on level ground, one column of the map, and a
//! point to drag. Its texels and its bias are those of the park under the same settings.

use super::gauge::Comparison;
use super::lookup::Lookup;
use super::moment::{Method, Moment};
use super::params::{BIAS, DIAGRAM, Filter, MAP_SIZE, POINT, SUN_ELEVATION};
use super::sun::DEPTH_RANGE;
use super::words::Word;
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, Values};
use crate::scenes::interface::{Ink, Mark, Offer, Reading, Scene};
use crate::text::{Text, symbol};
use glam::{Vec2, Vec3, Vec4, vec2};
use std::ops::Range;

const BACKDROP: Vec4 = Vec4::new(0.008, 0.012, 0.024, 1.0);

// Metres, with x along the ground away from the sun, and y up.
const GROUND_LENGTH: f32 = 7.0;
const WALL: Range<f32> = 2.4..2.9;
const WALL_HEIGHT: f32 = 1.6;
/// Between the map and the nearest thing.
const CLEARANCE: f32 = 0.5;
const MAP_THICKNESS: f32 = 0.16;
const SOIL_DEPTH: f32 = 0.22;
/// From a label to what it names.
const LABEL_GAP: f32 = 0.42;
const MARGIN: f32 = 0.3;
/// The share of the picture's shorter side that is left for the gauge, where it is narrow.
const GAUGE_ROOM: f32 = 0.2;
const WIDE_ASPECT: f32 = 1.7;
/// More texels than this are too fine to draw one by one.
const MOST_BEAMS: u32 = 48;

pub struct Diagram {
    values: Values,
    /// The way that the light goes, and the way up the map.
    light: Vec2,
    up_map: Vec2,
    /// The map's lower end.
    origin: Vec2,
    texel: f32,
    texels: u32,
    bias: f32,
    point: Vec2,
    /// See [`Moment::square`].
    square: Vec2,
    /// From metres to the picture.
    scale: Vec2,
    shift: Vec2,
}

impl Diagram {
    pub fn new(values: &Values, aspect: f32) -> Diagram {
        let mut park = Moment::new(values, aspect, Method::Physical);
        park.filter = Filter::Hard;
        let light = Vec2::from_angle(-values.get(SUN_ELEVATION).to_radians() as f32);
        let up_map = light.perp();
        let texel = park.sun.box_size.y * park.texel_size();
        let nearest = light.dot(vec2(WALL.start, WALL_HEIGHT)).min(0.0);
        let ends = [vec2(GROUND_LENGTH, 0.0), vec2(WALL.end, WALL_HEIGHT)];
        let texels = (up_map.dot(ends[0]).max(up_map.dot(ends[1])) / texel).ceil();
        let origin = light * (nearest - CLEARANCE);

        let top = origin + up_map * texels * texel;
        let least = vec2(origin.x, -2.0 * LABEL_GAP) - MARGIN;
        let most = top.max(vec2(GROUND_LENGTH, WALL_HEIGHT)) + MARGIN;
        let headroom = if aspect < WIDE_ASPECT {
            GAUGE_ROOM * park.square().y
        } else {
            0.0
        };
        let per_metre = (vec2(aspect, 1.0 - headroom) / (most - least)).min_element();
        let scale = vec2(per_metre / aspect, -per_metre);
        Diagram {
            values: values.clone(),
            light,
            up_map,
            origin,
            texel,
            texels: texels as u32,
            bias: Lookup::on_ground(&park, Vec3::ZERO).bias * DEPTH_RANGE,
            point: on_surface(values.get(POINT) as f32),
            square: park.square(),
            scale,
            shift: vec2(0.5, 0.5 + headroom / 2.0) - scale * least.midpoint(most),
        }
    }

    fn in_picture(&self, point: Vec2) -> Vec2 {
        point * self.scale + self.shift
    }

    fn path(&self, points: impl IntoIterator<Item = Vec2>) -> Vec<Vec2> {
        points
            .into_iter()
            .map(|point| self.in_picture(point))
            .collect()
    }

    fn label(&self, point: Vec2, words: Text, ink: Ink) -> Mark {
        Mark::Label(self.in_picture(point), words, ink)
    }

    /// So many texels up the map, and so many metres along the light.
    fn place(&self, texels: f32, depth: f32) -> Vec2 {
        self.origin + self.up_map * texels * self.texel + self.light * depth
    }

    fn depth(&self, point: Vec2) -> f32 {
        (point - self.origin).dot(self.light)
    }

    fn texels_up(&self, point: Vec2) -> f32 {
        (point - self.origin).dot(self.up_map) / self.texel
    }

    /// How far the beam through a texel's centre gets.
    fn stored(&self, texel: f32) -> f32 {
        let start = self.place(texel + 0.5, 0.0);
        let to_height = |height: f32| (height - start.y) / self.light.y;
        let to_x = |x: f32| (x - start.x) / self.light.x.max(f32::EPSILON);
        let enters_wall = to_x(WALL.start).max(to_height(WALL_HEIGHT));
        match enters_wall < to_x(WALL.end) {
            true => enters_wall.min(to_height(0.0)),
            false => to_height(0.0),
        }
    }

    /// A low sun's beams may meet the ground beyond the picture.
    fn drawn_depth(&self, texel: f32) -> f32 {
        self.stored(texel).min(self.depth(vec2(GROUND_LENGTH, 0.0)))
    }

    fn comparison(&self) -> Comparison {
        let (depth, stored) = (
            self.depth(self.point),
            self.stored(self.texels_up(self.point).floor()),
        );
        let is_behind = depth - self.bias > stored;
        Comparison {
            depth: depth.into(),
            stored: stored.into(),
            is_behind,
            verdict: self.values.word(if is_behind {
                Word::InShadow
            } else {
                Word::Sunlit
            }),
        }
    }

    /// The stretches of ground that fail the comparison.
    fn shadows(&self) -> Vec<Range<f32>> {
        let mut shadows: Vec<Range<f32>> = Vec::new();
        let lands_at = |texels: f32| texels * self.texel / self.up_map.x;
        for texel in (0..self.texels).map(|texel| texel as f32) {
            let allowed = self.stored(texel) + self.bias - self.depth(Vec2::ZERO);
            let from = lands_at(texel).max(allowed / self.light.x.max(f32::EPSILON));
            let to = lands_at(texel + 1.0).min(GROUND_LENGTH);
            match shadows.last_mut() {
                _ if from >= to => {}
                Some(last) if last.end >= from => last.end = to,
                _ => shadows.push(from..to),
            }
        }
        let either_side = |shadow: Range<f32>| {
            [
                shadow.start..shadow.end.min(WALL.start),
                shadow.start.max(WALL.end)..shadow.end,
            ]
        };
        let parts = shadows.into_iter().flat_map(either_side);
        parts.filter(|part| !part.is_empty()).collect()
    }

    fn block(&self, xs: Range<f32>, height: f32) -> Vec<Vec2> {
        let (left, right) = (xs.start, xs.end);
        let corners = [
            (left, 0.0),
            (left, height),
            (right, height),
            (right, 0.0),
            (left, 0.0),
        ];
        self.path(corners.map(Vec2::from))
    }

    fn mark_scenery(&self, marks: &mut Vec<Mark>) {
        let wall = self.block(WALL, WALL_HEIGHT);
        marks.push(Mark::Area(wall.clone(), Ink::Plain));
        marks.push(Mark::Line(wall, Ink::Plain));
        marks.push(Mark::Line(
            self.path([Vec2::ZERO, Vec2::X * GROUND_LENGTH]),
            Ink::Plain,
        ));

        let shadows = self.shadows();
        for shadow in &shadows {
            let band = self.block(shadow.clone(), -SOIL_DEPTH);
            marks.extend([
                Mark::Area(band.clone(), Ink::Green),
                Mark::Line(band, Ink::Green),
            ]);
        }
        let length = |shadow: &&Range<f32>| shadow.end - shadow.start;
        if let Some(longest) = shadows
            .iter()
            .max_by(|a, b| length(a).total_cmp(&length(b)))
        {
            let under = vec2(longest.start.midpoint(longest.end), -SOIL_DEPTH - LABEL_GAP);
            marks.push(self.label(under, self.values.word(Word::ShadowByMap), Ink::Green));
        }
    }

    fn mark_map(&self, marks: &mut Vec<Mark>) {
        let top = self.texels as f32;
        let corners = [
            (0.0, 0.0),
            (top, 0.0),
            (top, -MAP_THICKNESS),
            (0.0, -MAP_THICKNESS),
            (0.0, 0.0),
        ];
        let strip = self.path(corners.map(|(texels, depth)| self.place(texels, depth)));
        marks.extend([
            Mark::Area(strip.clone(), Ink::Accent),
            Mark::Line(strip, Ink::Accent),
        ]);
        let beside = self.place(top / 2.0, -MAP_THICKNESS - 1.3 * LABEL_GAP);
        marks.push(self.label(beside, self.values.word(Word::Map), Ink::Accent));

        let line = |ends: [(f32, f32); 2], ink| {
            Mark::Line(
                self.path(ends.map(|(texels, depth)| self.place(texels, depth))),
                ink,
            )
        };
        let beam_spacing = self.texels.div_ceil(MOST_BEAMS);
        for index in 0..self.texels {
            let texel = index as f32;
            let (centre, depth) = (texel + 0.5, self.drawn_depth(texel));
            if index % beam_spacing == 0 {
                let beam = self.path([self.place(centre, 0.0), self.place(centre, depth)]);
                marks.push(Mark::Dashes(beam, Ink::Faint));
            }
            if beam_spacing == 1 {
                marks.push(line([(texel, 0.0), (texel, -MAP_THICKNESS)], Ink::Accent));
            }
            if depth == self.stored(texel) {
                marks.push(line([(texel, depth), (texel + 1.0, depth)], Ink::Warm));
            }
        }
    }

    fn mark_point(&self, marks: &mut Vec<Mark>) {
        let (across, depth) = (self.texels_up(self.point), self.depth(self.point));
        let (centre, stored) = (across.floor() + 0.5, self.drawn_depth(across.floor()));
        // Each name goes on the side away from the other arrow.
        let side = self.up_map * LABEL_GAP / 2.0 * (across - centre).signum();
        let halfway = stored.min(depth) / 2.0;
        marks.extend([
            Mark::Ray(self.path([self.place(across, 0.0), self.point]), Ink::Rose),
            Mark::Ray(
                self.path([0.0, stored].map(|depth| self.place(centre, depth))),
                Ink::Warm,
            ),
            Mark::Handle(self.in_picture(self.point)),
            self.label(self.place(across, halfway) + side, symbol("z"), Ink::Rose),
            self.label(self.place(centre, halfway) - side, symbol("z₀"), Ink::Warm),
            self.label(
                self.point + Vec2::splat(0.7 * LABEL_GAP),
                symbol("P"),
                Ink::Plain,
            ),
        ]);
    }
}

/// On the ground, or on top of the wall.
fn on_surface(x: f32) -> Vec2 {
    vec2(x, if WALL.contains(&x) { WALL_HEIGHT } else { 0.0 })
}

impl Scene for Diagram {
    fn description(&self) -> Text {
        self.values.word(Word::Diagram)
    }

    fn controls(&self) -> Offer {
        Offer {
            main: vec![DIAGRAM.name, SUN_ELEVATION.name, MAP_SIZE.name],
            more: vec![BIAS.name, POINT.name],
        }
    }

    fn draw(&self, _gpu: &Gpu, frame: &Frame) -> Result<(), GlError> {
        frame.screen.clear(BACKDROP);
        Ok(())
    }

    fn readings(&self) -> Vec<Reading> {
        let word = |word: Word| self.values.word(word);
        let comparison = self.comparison();
        vec![
            Reading::number(
                "distance",
                word(Word::Distance),
                Some(comparison.depth),
                2,
                "m",
            ),
            Reading::number(
                "stored",
                word(Word::Stored),
                Some(comparison.stored),
                2,
                "m",
            ),
            Reading::number("bias", word(Word::Bias), Some(self.bias.into()), 2, "m"),
            Reading::words("verdict", symbol(""), comparison.verdict),
        ]
    }

    fn marks(&self, _probe: Option<Vec2>) -> Vec<Mark> {
        let mut marks = Vec::new();
        self.mark_map(&mut marks);
        self.mark_scenery(&mut marks);
        self.mark_point(&mut marks);
        marks.extend(self.comparison().gauge(self.square));
        marks
    }

    fn is_diagram(&self) -> bool {
        true
    }

    fn drag(&self, _from: Vec2, to: Vec2) -> Vec<Pin> {
        let x = f64::from((to.x - self.shift.x) / self.scale.x);
        vec![POINT.pin(crate::text::rounded(x, 2))]
    }
}
