//! Where labels go: as near to their points as they can be, on the stage and clear of each other.

use glam::{Vec2, vec2};

/// A letter of the monospaced font and the space between lines, in font sizes.
pub const LETTER: Vec2 = vec2(0.6, 1.2);
/// Left free round each label, in font sizes.
const MARGIN: Vec2 = vec2(0.25, 0.05);
/// A label moves up or down by choice, since it often names what lies above or below it.
const SIDEWAYS_COST: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    pub centre: Vec2,
    pub half_size: Vec2,
}

impl Rectangle {
    fn overlaps(self, other: Rectangle) -> bool {
        let gap = (self.centre - other.centre).abs() - self.half_size - other.half_size;
        gap.max_element() < -0.01
    }
}

pub struct Layout {
    pub stage: Vec2,
    pub font_size: f32,
    pub taken: Vec<Rectangle>,
}

impl Layout {
    /// Breaks words into lines that fit across the stage.
    pub fn wrap(&self, words: &str) -> Vec<String> {
        let columns = ((self.stage.x / self.font_size - 4.0 * MARGIN.x) / LETTER.x) as usize;
        let mut lines: Vec<String> = Vec::new();
        for word in words.split(' ') {
            match lines.last_mut() {
                Some(line) if line.chars().count() + word.chars().count() < columns => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// Finds the centre for these lines, and keeps later labels off them.
    pub fn place(&mut self, lines: &[String], wanted: Vec2) -> Vec2 {
        let columns = lines.iter().map(|line| line.chars().count()).max();
        let letters = vec2(columns.unwrap_or(0) as f32, lines.len() as f32);
        let half_size = self.font_size * (letters * LETTER / 2.0 + MARGIN);
        let inset = (half_size + self.font_size * MARGIN.x).min(self.stage / 2.0);
        let on_stage = |centre: Vec2| centre.clamp(inset, self.stage - inset);
        let wanted = on_stage(wanted);
        let at = |centre| Rectangle { centre, half_size };
        let is_free = |centre| !self.taken.iter().any(|other| at(centre).overlaps(*other));

        let mut best = wanted;
        if !is_free(wanted) {
            // The nearest free place touches a neighbour, in each direction that it has moved.
            let mut stops = vec![wanted];
            for other in &self.taken {
                let reach = half_size + other.half_size;
                stops.extend([other.centre - reach, other.centre + reach].map(on_stage));
            }
            let mut least = f32::INFINITY;
            for across in &stops {
                for centre in stops.iter().map(|down| vec2(across.x, down.y)) {
                    let cost = ((centre - wanted) * vec2(SIDEWAYS_COST, 1.0)).length_squared();
                    if cost < least && is_free(centre) {
                        (best, least) = (centre, cost);
                    }
                }
            }
        }
        self.taken.push(at(best));
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(stage: Vec2) -> Layout {
        Layout {
            stage,
            font_size: 11.0,
            taken: Vec::new(),
        }
    }

    #[test]
    fn crowded_labels_stay_on_the_stage_and_off_each_other() {
        let mut random = fastrand::Rng::with_seed(15);
        for _ in 0..200 {
            let mut layout = layout(vec2(390.0, 292.0));
            for _ in 0..10 {
                let lines = layout.wrap(&"word ".repeat(random.usize(1..5)));
                let wanted = layout.stage * (1.2 * vec2(random.f32(), random.f32()) - 0.1);
                layout.place(&lines, wanted);
            }
            for (index, one) in layout.taken.iter().enumerate() {
                assert!((one.centre - one.half_size).min_element() >= 0.0);
                assert!((one.centre + one.half_size).cmple(layout.stage).all());
                assert!(
                    !layout.taken[..index]
                        .iter()
                        .any(|other| one.overlaps(*other))
                );
            }
        }
    }

    #[test]
    fn a_label_with_room_stays_put_and_one_without_steps_a_line_aside() {
        let mut layout = layout(vec2(800.0, 450.0));
        let lines = layout.wrap("59.3°");
        assert_eq!(layout.place(&lines, vec2(100.0, 100.0)), vec2(100.0, 100.0));
        let second = layout.place(&lines, vec2(105.0, 101.0));
        assert!(second.abs_diff_eq(vec2(105.0, 114.3), 0.01), "{second}");
    }

    #[test]
    fn long_words_wrap_to_a_narrow_stage() {
        let lines = layout(vec2(120.0, 200.0)).wrap("no light reaches the second prism");
        assert_eq!(lines, ["no light reaches", "the second prism"]);
    }
}
