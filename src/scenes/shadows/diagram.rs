//! The method from the side, as a flat diagram: a wall on level ground, one column of the map, and a
//! point to drag. Its texels and its bias are those of the park under the same settings.

use super::gauge::Comparison;
use super::moment::{Method, Moment};
use super::params::{BIAS, DIAGRAM, MAP_SIZE, POINT, SUN_ELEVATION};
use super::section::{GROUND_LENGTH, Section, WALL, WALL_HEIGHT, on_surface};
use super::words::Word;
use crate::gl::{Frame, GlError, Gpu};
use crate::lesson::{Pin, Values};
use crate::scenes::interface::{Ink, Mark, Offer, Reading, Scene};
use crate::text::{Text, rounded, symbol};
use glam::{Vec2, Vec4, vec2};
use std::ops::Range;

const BACKDROP: Vec4 = Vec4::new(0.008, 0.012, 0.024, 1.0);

// In metres.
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
    section: Section,
    point: Vec2,
    /// See [`Moment::square`].
    square: Vec2,
    /// From metres to the picture.
    scale: Vec2,
    shift: Vec2,
}

impl Diagram {
    pub fn new(values: &Values, aspect: f32) -> Diagram {
        let park = Moment::new(values, aspect, Method::Physical);
        let square = park.square();
        let section = Section::under(park);
        let top = section.place(section.texels as f32, 0.0);
        let least = vec2(section.origin.x, -2.0 * LABEL_GAP) - MARGIN;
        let most = top.max(vec2(GROUND_LENGTH, WALL_HEIGHT)) + MARGIN;
        let headroom = if aspect < WIDE_ASPECT {
            GAUGE_ROOM * square.y
        } else {
            0.0
        };
        let per_metre = (vec2(aspect, 1.0 - headroom) / (most - least)).min_element();
        let scale = vec2(per_metre / aspect, -per_metre);
        Diagram {
            values: values.clone(),
            section,
            point: on_surface(values.get(POINT) as f32),
            square,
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

    fn comparison(&self) -> Comparison {
        let (depth, stored) = (
            self.section.depth(self.point),
            self.section
                .stored(self.section.texels_up(self.point).floor()),
        );
        let is_behind = depth - self.section.bias > stored;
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

        let shadows = self.section.shadows();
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
        let top = self.section.texels as f32;
        let corners = [
            (0.0, 0.0),
            (top, 0.0),
            (top, -MAP_THICKNESS),
            (0.0, -MAP_THICKNESS),
            (0.0, 0.0),
        ];
        let strip = self.path(corners.map(|(texels, depth)| self.section.place(texels, depth)));
        marks.extend([
            Mark::Area(strip.clone(), Ink::Accent),
            Mark::Line(strip, Ink::Accent),
        ]);
        let beside = self
            .section
            .place(top / 2.0, -MAP_THICKNESS - 1.3 * LABEL_GAP);
        marks.push(self.label(beside, self.values.word(Word::Map), Ink::Accent));

        let line = |ends: [(f32, f32); 2], ink| {
            Mark::Line(
                self.path(ends.map(|(texels, depth)| self.section.place(texels, depth))),
                ink,
            )
        };
        let beam_spacing = self.section.texels.div_ceil(MOST_BEAMS);
        for index in 0..self.section.texels {
            let texel = index as f32;
            let (centre, depth) = (texel + 0.5, self.section.drawn_depth(texel));
            if index % beam_spacing == 0 {
                let beam = self.path([
                    self.section.place(centre, 0.0),
                    self.section.place(centre, depth),
                ]);
                marks.push(Mark::Dashes(beam, Ink::Faint));
            }
            if beam_spacing == 1 {
                marks.push(line([(texel, 0.0), (texel, -MAP_THICKNESS)], Ink::Accent));
            }
            if depth == self.section.stored(texel) {
                marks.push(line([(texel, depth), (texel + 1.0, depth)], Ink::Warm));
            }
        }
    }

    fn mark_point(&self, marks: &mut Vec<Mark>) {
        let (across, depth) = (
            self.section.texels_up(self.point),
            self.section.depth(self.point),
        );
        let (centre, stored) = (
            across.floor() + 0.5,
            self.section.drawn_depth(across.floor()),
        );
        // Each name goes on the side away from the other arrow.
        let side = self.section.up_map * LABEL_GAP / 2.0 * (across - centre).signum();
        let halfway = stored.min(depth) / 2.0;
        marks.extend([
            Mark::Ray(
                self.path([self.section.place(across, 0.0), self.point]),
                Ink::Rose,
            ),
            Mark::Ray(
                self.path([0.0, stored].map(|depth| self.section.place(centre, depth))),
                Ink::Warm,
            ),
            Mark::Handle(self.in_picture(self.point)),
            self.label(
                self.section.place(across, halfway) + side,
                symbol("z"),
                Ink::Rose,
            ),
            self.label(
                self.section.place(centre, halfway) - side,
                symbol("z₀"),
                Ink::Warm,
            ),
            self.label(
                self.point + Vec2::splat(0.7 * LABEL_GAP),
                symbol("P"),
                Ink::Plain,
            ),
        ]);
    }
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
            Reading::number(
                "bias",
                word(Word::Bias),
                Some(self.section.bias.into()),
                2,
                "m",
            ),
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
        vec![POINT.pin(rounded(x, 2))]
    }
}
