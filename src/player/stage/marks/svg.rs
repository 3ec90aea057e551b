//! Each mark's shape, size and colour. `static/shell/annotations.js` reads the same attributes.

use super::labels::{LETTER, Layout, Rectangle};
use super::path::{coordinate, path};
use crate::scenes::interface::{Ink, Mark};
use crate::text::{Lang, Text};
use askama::Template;
use glam::Vec2;

/// 8 points on paper, and the least that reads on a phone.
const SMALLEST_FONT: f32 = 11.0;
const LARGEST_FONT: f32 = 32.0;
/// Lines of type to the side of a square stage, so that labels read from the back of a room.
const FONTS_PER_SIDE: f32 = 50.0;

// These are in font sizes.
const LINE_WIDTH: f32 = 0.1;
const RAY_WIDTH: f32 = 0.18;
const DASH_LENGTH: f32 = 0.35;
const ARROWHEAD: Vec2 = Vec2::new(0.8, 0.32);
const DOT_RADIUS: f32 = 0.3;
const HANDLE_RADIUS: f32 = 0.8;
const HALO_WIDTH: f32 = 0.28;

/// An ink's name, and its colour on the dark stage.
pub fn colour(ink: Ink) -> (&'static str, String) {
    let (name, rgb) = match ink {
        Ink::Plain => ("plain", 0xf4f5f8),
        Ink::Faint => ("faint", 0xb4b8c4),
        Ink::Accent => ("accent", 0x8aa8ff),
        Ink::Warm => ("warm", 0xffc46b),
        Ink::Green => ("green", 0x6fdc9b),
        Ink::Rose => ("rose", 0xff8095),
        Ink::Light([red, green, blue]) => ("light", u32::from_be_bytes([0, red, green, blue])),
    };
    (name, format!("#{rgb:06x}"))
}

/// Marks in the CSS pixels of a stage of this size. Labels come last, so that nothing crosses them.
pub fn svg(marks: &[Mark], stage: Vec2, lang: Lang) -> String {
    let font_size = stage.element_product().sqrt() / FONTS_PER_SIDE;
    let mut sheet = Sheet {
        shapes: Vec::new(),
        layout: Layout {
            stage,
            font_size: font_size.clamp(SMALLEST_FONT, LARGEST_FONT),
            taken: Vec::new(),
        },
    };
    marks.iter().for_each(|mark| sheet.draw(mark));
    for mark in marks {
        if let Mark::Label(at, words, ink) = mark {
            sheet.write(*at * stage, words, *ink, lang);
        }
    }
    sheet.render().unwrap_or_default()
}

#[derive(Template)]
#[template(
    ext = "html",
    whitespace = "preserve",
    source = r##"
{%- for (ink, shape) in shapes -%}
  {%- let (name, colour) = self::colour(**ink) -%}
  {%- match shape -%}
  {%- when Shape::Stroke { path, width, dash, opacity } -%}
    <path class="{{ name }} line" color="{{ colour }}" d="{{ path }}" fill="none" stroke="currentColor" stroke-width="{{ width }}" stroke-opacity="{{ opacity }}"
    {%- if let Some(dash) = dash %} stroke-dasharray="{{ dash }}"{% endif %}/>
  {%- when Shape::Fill { path, opacity } -%}
    <path class="{{ name }} area" color="{{ colour }}" d="{{ path }}z" fill="currentColor" fill-opacity="{{ opacity }}"/>
  {%- when Shape::Dot { x, y, radius } -%}
    <circle class="{{ name }} dot" color="{{ colour }}" cx="{{ x }}" cy="{{ y }}" r="{{ radius }}" fill="currentColor" stroke="#020306"/>
  {%- when Shape::Handle { x, y, radius } -%}
    <circle class="handle" color="{{ colour }}" cx="{{ x }}" cy="{{ y }}" r="{{ radius }}" fill="currentColor" fill-opacity="0.1" stroke="currentColor" stroke-width="1.5"/>
  {%- when Shape::Words { x, y, size, halo, words } -%}
    <text class="{{ name }}" color="{{ colour }}" x="{{ x }}" y="{{ y }}" font-size="{{ size }}" fill="currentColor" stroke="#020306" stroke-width="{{ halo }}" stroke-opacity="0.8">{{ words }}</text>
  {%- endmatch -%}
{%- endfor -%}"##
)]
struct Sheet {
    shapes: Vec<(Ink, Shape)>,
    layout: Layout,
}

/// Its numbers are already written out, in pixels.
enum Shape {
    Stroke {
        path: String,
        width: String,
        dash: Option<String>,
        opacity: &'static str,
    },
    Fill {
        path: String,
        opacity: &'static str,
    },
    Dot {
        x: String,
        y: String,
        radius: String,
    },
    Handle {
        x: String,
        y: String,
        radius: String,
    },
    Words {
        x: String,
        y: String,
        size: String,
        halo: String,
        words: String,
    },
}

impl Sheet {
    fn draw(&mut self, mark: &Mark) {
        let (stage, font_size) = (self.layout.stage, self.layout.font_size);
        let placed = |points: &[Vec2]| Vec::from_iter(points.iter().map(|point| point * stage));
        match *mark {
            Mark::Line(ref points, ink) => self.stroke(&placed(points), ink, LINE_WIDTH, None),
            Mark::Dashes(ref points, ink) => {
                self.stroke(&placed(points), ink, LINE_WIDTH, Some(DASH_LENGTH));
            }
            Mark::Ray(ref points, ink) => self.ray(placed(points), ink),
            Mark::Area(ref points, ink) => self.fill(&placed(points), ink, "0.16"),
            Mark::Backing(ref points) => self.fill(&placed(points), Ink::Light([0; 3]), "0.8"),
            Mark::Dot(at, ink) if at.is_finite() => {
                let [x, y] = (at * stage).to_array().map(coordinate);
                let radius = coordinate(DOT_RADIUS * font_size);
                self.shapes.push((ink, Shape::Dot { x, y, radius }));
            }
            Mark::Handle(at) if at.is_finite() => {
                let (centre, radius) = (at * stage, HANDLE_RADIUS * font_size);
                let half_size = Vec2::splat(radius);
                self.layout.taken.push(Rectangle { centre, half_size });
                let [x, y, radius] = [centre.x, centre.y, radius].map(coordinate);
                self.shapes
                    .push((Ink::Plain, Shape::Handle { x, y, radius }));
            }
            _ => {}
        }
    }

    fn stroke(&mut self, points: &[Vec2], ink: Ink, width: f32, dash: Option<f32>) {
        let font_size = self.layout.font_size;
        let shape = Shape::Stroke {
            path: path(points),
            width: coordinate(width * font_size),
            dash: dash.map(|length| coordinate(length * font_size)),
            opacity: match ink {
                Ink::Faint => "0.55",
                _ if width == RAY_WIDTH => "1",
                _ => "0.85",
            },
        };
        self.shapes.push((ink, shape));
    }

    fn fill(&mut self, points: &[Vec2], ink: Ink, opacity: &'static str) {
        let path = path(points);
        if !path.is_empty() {
            self.shapes.push((ink, Shape::Fill { path, opacity }));
        }
    }

    fn ray(&mut self, mut points: Vec<Vec2>, ink: Ink) {
        if let [.., before, tip] = &mut points[..]
            && let Some(forward) = (*tip - *before).try_normalize()
        {
            let head = ARROWHEAD * self.layout.font_size;
            let (base, side) = (*tip - forward * head.x, forward.perp() * head.y);
            self.fill(&[*tip, base + side, base - side], ink, "1");
            // The line stops inside the head, which keeps its point sharp.
            *tip -= forward * (head.x / 2.0).min(tip.distance(*before));
        }
        self.stroke(&points, ink, RAY_WIDTH, None);
    }

    fn write(&mut self, at: Vec2, words: &Text, ink: Ink, lang: Lang) {
        if !at.is_finite() || words.is_empty() {
            return;
        }
        let lines = match lang == Lang::Both && !words.is_symbol() {
            true => [self.layout.wrap(words.es()), self.layout.wrap(words.en())].concat(),
            false => self.layout.wrap(&words.say(lang)),
        };
        let (centre, font_size) = (self.layout.place(&lines, at), self.layout.font_size);
        let middle_line = (lines.len() as f32 - 1.0) / 2.0;
        for (line, words) in lines.into_iter().enumerate() {
            let y = centre.y + (line as f32 - middle_line) * LETTER.y * font_size;
            let [x, y, size, halo] =
                [centre.x, y, font_size, HALO_WIDTH * font_size].map(coordinate);
            self.shapes.push((
                ink,
                Shape::Words {
                    x,
                    y,
                    size,
                    halo,
                    words,
                },
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    const STAGE: Vec2 = vec2(200.0, 100.0);

    #[test]
    fn a_line_breaks_where_a_point_is_missing() {
        let points = vec![Vec2::ZERO, Vec2::X, Vec2::NAN, Vec2::ONE, Vec2::Y];
        let markup = svg(
            &[Mark::Line(points, Ink::Light([255, 0, 8]))],
            STAGE,
            Lang::En,
        );
        assert!(
            markup.contains(r#"d="M0.0 0.0L200.0 0.0M200.0 100.0L0.0 100.0""#),
            "{markup}"
        );
        assert!(markup.starts_with(r##"<path class="light line" color="#ff0008""##));
    }

    #[test]
    fn words_stay_text_and_take_a_line_for_each_language() {
        let label = Mark::Label(Vec2::splat(0.5), Text::new("<b>uno", "one"), Ink::Plain);
        let markup = svg(&[label], STAGE, Lang::Both);
        assert_eq!(markup.matches("<text").count(), 2);
        assert!(!markup.contains("<b>") && markup.contains("uno"));
    }
}
