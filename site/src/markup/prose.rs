//! A block of Markdown as HTML.

use super::escape::escaped;
use super::{address, math, typography};
use crate::spelling;
use luz::text::Lang;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeStream, html};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_SMART_PUNCTUATION);

/// The colours of a figure's parts, which words may take.
const INKS: [&str; 6] = ["plain", "faint", "accent", "warm", "green", "rose"];

/// Where a phrase, step or question points, and the whole state that it sets there.
#[derive(Debug, PartialEq)]
pub struct Cue {
    pub anchor: String,
    pub query: String,
}

pub struct Rendered {
    pub html: String,
    /// The blocks, items and rows in it, which its translation must share.
    pub outline: Vec<&'static str>,
    pub cues: Vec<Cue>,
}

/// The words alone, unescaped, for attributes.
pub fn plain(markdown: &str) -> String {
    let markdown = spelling::composed(markdown);
    let words = Parser::new_ext(&markdown, OPTIONS).map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineMath(text) => text,
        Event::Html(text) | Event::InlineHtml(text) => text,
        Event::SoftBreak | Event::HardBreak => " ".into(),
        _ => "".into(),
    });
    words.map(|words| words.to_string()).collect()
}

/// `cue` resolves a link such as `#snell?incidence=85`.
pub fn render(
    markdown: &str,
    lang: Lang,
    cue: impl Fn(&str) -> Result<Cue, String>,
) -> Result<Rendered, String> {
    let (mut events, mut outline, mut cues) = (Vec::new(), Vec::new(), Vec::new());
    let markdown = spelling::composed(markdown);
    let mut parsed = TextMergeStream::new(Parser::new_ext(&markdown, OPTIONS)).peekable();
    let raw = |html: String| Event::InlineHtml(html.into());
    let mut is_inked = false;
    while let Some(event) = parsed.next() {
        outline.extend(outline_entry(&event));
        events.push(match event {
            // The page's title and sections take the first two levels.
            Event::Start(Tag::Heading { level, .. }) => raw(format!("<{}>", demoted(level))),
            Event::End(TagEnd::Heading(level)) => raw(format!("</{}>", demoted(level))),
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with('#') => {
                let cue = cue(&dest_url)?;
                let (anchor, query) = (&cue.anchor, escaped(&cue.query));
                let link = format!(r##"<a class="phrase" href="#{anchor}" data-cue="{query}">"##);
                cues.push(cue);
                raw(link)
            }
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with("ink:") => {
                is_inked = true;
                raw(ink(&dest_url["ink:".len()..])?)
            }
            Event::End(TagEnd::Link) if is_inked => {
                is_inked = false;
                raw("</span>".into())
            }
            Event::Start(Tag::Link { dest_url, .. }) if !address::is_safe(&dest_url) => {
                let typed = spelling::echo(&dest_url);
                return Err(format!("a link takes {}, not `{typed}`", address::RULE));
            }
            Event::Start(Tag::Image { .. }) => {
                return Err("a lesson's pictures are its figures: use a `figure:` block".into());
            }
            // An author's words stay text, even where they look like markup.
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::InlineMath(tex) => {
                let mut unbroken = math::inline(&tex, lang)?;
                if let Some(Event::Text(text)) = parsed.peek_mut() {
                    let (marks, rest) = typography::closing_marks(text);
                    unbroken += marks;
                    *text = rest.to_string().into();
                }
                raw(format!(r#"<span class="unbroken">{unbroken}</span>"#))
            }
            Event::DisplayMath(tex) => raw(math::display(&tex, lang)?),
            Event::Code(code) => raw(format!(r#"<code translate="no">{}</code>"#, escaped(&code))),
            Event::Text(text) => Event::Text(typography::bind_units(&text).into()),
            other => other,
        });
    }
    let mut html = String::new();
    html::push_html(&mut html, events.into_iter());
    // The writer aligns columns with inline styles, which a strict policy blocks.
    let html = html.replace(" style=\"text-align: ", " data-align=\"");
    Ok(Rendered {
        html: html.trim_end().into(),
        outline,
        cues,
    })
}

fn ink(name: &str) -> Result<String, String> {
    match INKS.contains(&name) {
        true => Ok(format!(r#"<span class="ink" data-ink="{name}">"#)),
        false => Err(spelling::unknown("ink", name, &INKS)),
    }
}

fn demoted(level: HeadingLevel) -> HeadingLevel {
    match level {
        HeadingLevel::H1 | HeadingLevel::H2 => HeadingLevel::H3,
        _ => HeadingLevel::H4,
    }
}

fn outline_entry(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Start(Tag::Paragraph | Tag::HtmlBlock) => "paragraph",
        Event::Start(Tag::Heading { .. }) => "heading",
        Event::Start(Tag::BlockQuote(_)) => "quotation",
        Event::Start(Tag::Item) => "item",
        Event::Start(Tag::TableHead | Tag::TableRow) => "row",
        Event::DisplayMath(_) => "equation",
        _ => return None,
    })
}
