//! The kinds of block in a section, each checked and turned into HTML.

use super::excerpt::Excerpt;
use super::fields::{EQUATION, Fields};
use super::figure::Figure;
use super::reader::{FIGURE_FIELDS, Reader};
use crate::fault::Checked;
use crate::markup::{math, prose::Cue};
use crate::pair::Pair;
use luz::text::Lang;

const KINDS: [&str; 6] = ["es", "figure", "question", "step", "excerpt", EQUATION];

pub enum Block {
    Prose(Prose),
    Figure(Figure),
    /// A figure that stands beside the one before.
    Twin(Figure),
    Step(Step),
    Excerpt(Box<Excerpt>),
}

pub enum Prose {
    Heading(Pair),
    Text(Pair),
    /// The two differ at most in their decimal sign and the name of the sine.
    Equation(Pair),
    Question(Question),
}

pub struct Question {
    pub ask: Pair,
    pub answer: Pair,
    pub cue: Option<Cue>,
}

pub struct Step {
    pub text: Pair,
    pub cue: Option<Cue>,
}

impl Block {
    /// `previous` is the block before this one.
    pub fn read(fields: &Fields, previous: Option<&Fields>, reader: &Reader) -> Option<Block> {
        let report = reader.report;
        Some(match fields.kind() {
            "es" | "en" => {
                fields.allow(&[], report);
                let html = reader.prose(fields, "")?;
                Block::Prose(match fields.head().value.starts_with('#') {
                    true => Prose::Heading(html),
                    false => Prose::Text(html),
                })
            }
            EQUATION => Block::Prose(Prose::Equation(report.keep(equation(fields))?)),
            "question" => {
                fields.allow(&["show", "answer.es", "answer.en"], report);
                let (ask, answer) = (reader.prose(fields, ""), reader.prose(fields, "answer."));
                Block::Prose(Prose::Question(Question {
                    cue: reader.cue(fields),
                    ask: ask?,
                    answer: answer?,
                }))
            }
            "step" => {
                fields.allow(&["show"], report);
                Block::Step(Step {
                    cue: reader.cue(fields),
                    text: reader.prose(fields, "")?,
                })
            }
            "figure" => {
                fields.allow(&[&FIGURE_FIELDS[..], &["beside"]].concat(), report);
                match report.keep(is_twin(fields, previous)) {
                    Some(true) => Block::Twin(reader.figure(fields)?),
                    _ => Block::Figure(reader.figure(fields)?),
                }
            }
            "excerpt" => Block::Excerpt(Box::new(Excerpt::read(fields, reader)?)),
            _ => return report.keep(Err(fields.unknown_kind(&KINDS))),
        })
    }
}

fn equation(fields: &Fields) -> Checked<Pair> {
    let head = fields.head();
    let tex = head.value.trim_end().strip_suffix(EQUATION);
    let tex = tex.and_then(|tex| tex.strip_prefix(EQUATION));
    let tex = tex.filter(|_| !fields.has_any(&["es", "en"]));
    let tex = tex.ok_or_else(|| {
        head.place
            .fault("an equation ends with $$ and a blank line")
    })?;
    let html = |lang| math::display(tex, lang).map_err(|why| head.place.fault(why));
    Ok(Pair {
        es: html(Lang::Es)?,
        en: html(Lang::En)?,
    })
}

fn is_twin(fields: &Fields, previous: Option<&Fields>) -> Checked<bool> {
    let Some(beside) = fields.get("beside") else {
        return Ok(false);
    };
    let single = previous.filter(|previous| previous.get("beside").is_none());
    match single.and_then(|previous| previous.get("figure")) {
        Some(figure) if figure.value == beside.value => Ok(true),
        _ => Err(beside
            .place
            .fault("`beside` must name the single figure just before this one")),
    }
}
