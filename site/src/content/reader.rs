//! Reads what several kinds of block have: paired prose, a figure, a cue.

use super::fields::{Field, Fields};
use super::figure::{Figure, Players};
use crate::fault::{Checked, Report};
use crate::files::Files;
use crate::markup::prose::{self, Cue, Rendered};
use crate::pair::Pair;
use luz::lesson::Lesson;
use luz::text::Lang;

pub const FIGURE_FIELDS: [&str; 5] = ["state", "controls", "alt.es", "alt.en", "worksheet"];

/// Its methods report what is wrong, and then return nothing.
pub struct Reader<'a> {
    pub lesson: &'static Lesson,
    pub players: &'a Players,
    pub files: Files<'a>,
    pub report: &'a Report,
}

impl Reader<'_> {
    /// The fields `<prefix>es` and `<prefix>en` as HTML, checked against each other.
    pub fn prose(&self, block: &Fields, prefix: &str) -> Option<Pair> {
        let [es, en] = block.both(prefix, self.report)?;
        let render = |field: &Field, lang| {
            let cue = |link: &str| self.players.cue(link, &field.place);
            let rendered = prose::render(field.value.trim_start(), lang, cue);
            self.report
                .keep(rendered.map_err(|why| field.place.fault(why)))
        };
        let (spanish, english) = (render(es, Lang::Es), render(en, Lang::En));
        let paired = pair(spanish?, english?);
        self.report.keep(paired.map_err(|why| es.place.fault(why)))
    }

    pub fn cue(&self, block: &Fields) -> Option<Cue> {
        let Field { value, place, .. } = block.get("show")?;
        let cue = self.players.cue(value, place);
        self.report.keep(cue.map_err(|why| place.fault(why)))
    }

    pub fn figure(&self, block: &Fields) -> Option<Figure> {
        let (caption, alt) = (self.prose(block, ""), plain(block, "alt.", self.report));
        let on_worksheet = self
            .report
            .keep(block.get("worksheet").map_or(Ok(false), yes_or_no));
        Some(Figure {
            player: self.players.of(block)?,
            caption: caption?,
            alt: alt?,
            on_worksheet: on_worksheet?,
        })
    }
}

/// The words of `<prefix>es` and `<prefix>en` alone, unescaped, for attributes.
pub fn plain(block: &Fields, prefix: &str, report: &Report) -> Option<Pair> {
    let fields = block.both(prefix, report)?;
    let [es, en] = fields.map(|field| prose::plain(field.value.trim_start()));
    Some(Pair { es, en })
}

fn pair(spanish: Rendered, english: Rendered) -> Result<Pair, String> {
    if spanish.outline != english.outline {
        let [spanish, english] = [spanish, english].map(|side| side.outline.join(", "));
        return Err(format!(
            "unpaired block: Spanish has [{spanish}], English has [{english}]"
        ));
    }
    let covers = |a: &Rendered, b: &Rendered| b.cues.iter().all(|cue| a.cues.contains(cue));
    if !covers(&spanish, &english) || !covers(&english, &spanish) {
        return Err("the two languages link to different figures or states".into());
    }
    Ok(Pair {
        es: spanish.html,
        en: english.html,
    })
}

fn yes_or_no(field: &Field) -> Checked<bool> {
    match field.value.to_lowercase().as_str() {
        "yes" | "sí" | "si" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => Err(field
            .place
            .fault(format!("`{}:` must be yes or no", field.name))),
    }
}
