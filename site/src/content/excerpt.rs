//! An excerpt: some code, its caption, and perhaps a figure and an edit to try.

use super::comments::Translations;
use super::fields::Fields;
use super::figure::{self, Figure};
use super::listing::Listing;
use super::reader::{FIGURE_FIELDS, Reader};
use crate::code::Language;
use crate::pair::Pair;

const SUGGESTION_FIELDS: [&str; 4] = ["try.es", "try.en", "replace", "with"];

pub struct Excerpt {
    /// Its `id` on the page, which its figure's player shares.
    pub anchor: String,
    pub listing: Listing,
    pub caption: Pair,
    pub figure: Option<Figure>,
    pub suggestion: Option<Suggestion>,
}

pub struct Suggestion {
    pub text: Pair,
    /// The excerpt with the edit made.
    pub code: String,
    /// The same with Spanish comments, where the excerpt has them.
    pub spanish_code: Option<String>,
}

impl Excerpt {
    pub fn read(fields: &Fields, reader: &Reader) -> Option<Excerpt> {
        let report = reader.report;
        fields.allow(
            &[&FIGURE_FIELDS[..], &SUGGESTION_FIELDS, &["comments"]].concat(),
            report,
        );
        let has_player = figure::has_player(fields);
        let caption = reader.prose(fields, "");
        let figure = has_player.then(|| reader.figure(fields)).flatten();
        if !has_player && (fields.has_any(&FIGURE_FIELDS) || fields.has_any(&SUGGESTION_FIELDS)) {
            let message =
                "this excerpt's fields need a figure, and a figure needs `alt.es:` and `alt.en:`";
            report.add(fields.head().place.fault(message));
        }

        let mut listing = report.keep(Listing::cut(fields.head(), reader.lesson, reader.files))?;
        let translations = (fields.get("comments")).map(|field| Translations::read(field, report));
        if let Some(translations) = &translations {
            // An upgrade may change Luz's own comments, which must not stop a site's build.
            if !listing.is_built_in {
                translations.check(&listing.code, report);
            }
            listing.spanish_code = Some(translations.apply(&listing.code));
        }
        let suggestion = (fields.has_any(&SUGGESTION_FIELDS))
            .then(|| suggestion(fields, &listing, translations.as_ref(), reader));
        listing.runs &= has_player;
        Some(Excerpt {
            anchor: figure::names(fields).1,
            listing,
            caption: caption?,
            figure,
            suggestion: suggestion.flatten(),
        })
    }
}

fn suggestion(
    fields: &Fields,
    listing: &Listing,
    translations: Option<&Translations>,
    reader: &Reader,
) -> Option<Suggestion> {
    let report = reader.report;
    // A lesson with no shader at all has that fault in its manifest.
    let has_shaders = !reader.lesson.shaders.is_empty();
    if !listing.runs && has_shaders {
        let why = match listing.language {
            Language::Rust => "an excerpt of Rust is read-only".into(),
            Language::Glsl => format!("this lesson does not run {}", listing.path),
        };
        let message = format!("{why}, so it takes no `try`, `replace` or `with`");
        return report.keep(Err(fields.head().place.fault(message)));
    }
    let text = reader.prose(fields, "try.");
    let [replace, with] = ["replace", "with"].map(|name| report.keep(fields.require(name)));
    let code = report.keep(listing.edited(replace?, with?))?;
    Some(Suggestion {
        text: text?,
        spanish_code: translations.map(|translations| translations.apply(&code)),
        code,
    })
}
