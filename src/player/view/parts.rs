//! What every part of the view is made of: words, buttons and inputs.

use crate::player::intent::{Command, Slider};
use crate::player::slider::Track;
use crate::player::state::State;
use crate::player::widget::{Widget, Widgets};
use crate::scenes::interface::Scene;
use crate::text::{CsvDialect, Lang, Text, fixed, shortest};
use askama::Template;
use askama::filters::HtmlSafe;
use std::fmt::{Display, Write};

/// New contents for one of the shadow root's fixed elements, or for one of its attributes.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub element: &'static str,
    pub attribute: Option<&'static str>,
    /// `None` removes the attribute.
    pub value: Option<String>,
}

impl Change {
    pub fn markup(element: &'static str, markup: String) -> Change {
        Change {
            element,
            attribute: None,
            value: Some(markup),
        }
    }

    /// The element is left empty unless it `is_shown`.
    pub fn region(element: &'static str, is_shown: bool, markup: &dyn Fn() -> String) -> Change {
        Change::markup(element, is_shown.then(markup).unwrap_or_default())
    }

    pub fn attribute(element: &'static str, name: &'static str, value: String) -> Change {
        Change {
            attribute: Some(name),
            ..Change::markup(element, value)
        }
    }

    pub fn flag(element: &'static str, name: &'static str, is_on: bool) -> Change {
        Change {
            element,
            attribute: Some(name),
            value: is_on.then(String::new),
        }
    }

    pub fn target(&self) -> (&'static str, Option<&'static str>) {
        (self.element, self.attribute)
    }
}

/// The parts' markup, one after another.
pub fn joined<Part: Display>(parts: impl IntoIterator<Item = Part>) -> String {
    let mut markup = String::new();
    for part in parts {
        write!(markup, "{part}").ok();
    }
    markup
}

/// What the view is made from.
pub struct Ui<'a> {
    pub state: &'a State,
    pub scene: &'a dyn Scene,
    pub widgets: &'a Widgets,
}

impl Ui<'_> {
    pub fn lang(&self) -> Lang {
        self.state.surroundings.lang
    }

    /// A number is shown once, even in both languages, and then as the reader's browser writes it.
    pub fn lang_of_digits(&self) -> Lang {
        match (self.lang(), self.state.surroundings.dialect) {
            (Lang::Both, CsvDialect::DecimalComma) => Lang::Es,
            (Lang::Both, CsvDialect::DecimalPoint) => Lang::En,
            (lang, _) => lang,
        }
    }

    /// For attributes, and other places that take no markup.
    pub fn say(&self, words: &Text) -> String {
        words.say(self.lang())
    }

    pub fn words(&self, text: Text) -> Words {
        let lang = match text.is_symbol() {
            true => self.lang_of_digits(),
            false => self.lang(),
        };
        Words { text, lang }
    }

    pub fn paragraph(&self, class: &'static str, text: Text) -> Paragraph {
        let words = self.words(text);
        Paragraph { class, words }
    }

    pub fn button(&self, id: &str, command: Command, label: Text) -> Button {
        Button {
            id: id.into(),
            class: "",
            widget: self.widgets.number(Widget::Button(command)),
            name: None,
            aria: None,
            share: None,
            face: Face::Words(self.words(label)),
        }
    }

    pub fn icon_button(&self, id: &str, command: Command, icon: Icon, name: &Text) -> Button {
        Button {
            class: if icon == Icon::Reset {
                "icon reset"
            } else {
                "icon"
            },
            name: Some(self.say(name)),
            face: Face::Icon(icon),
            ..self.button(id, command, Text::default())
        }
    }

    pub fn slider(&self, slider: Slider, track: Track, position: f64) -> RangeInput {
        RangeInput {
            id: String::new(),
            widget: self.widgets.number(Widget::Slider(slider)),
            name: String::new(),
            spoken: String::new(),
            min: shortest(track.min),
            max: shortest(track.max),
            step: (slider != Slider::Timeline).then(|| shortest(track.step)),
            position: shortest(position),
            share: fixed(track.share_of(position), 4),
        }
    }

    pub fn menu(&self, id: &str, widget: Widget, name: &Text, chosen: &str) -> Menu {
        Menu {
            id: id.into(),
            widget: self.widgets.number(widget),
            name: self.say(name),
            chosen: chosen.into(),
            lang: self.lang(),
            options: Vec::new(),
        }
    }

    pub fn switch(&self, id: &str, widget: Widget, name: &Text, is_on: bool) -> Switch {
        Switch {
            id: id.into(),
            widget: self.widgets.number(widget),
            name: self.say(name),
            is_on,
        }
    }
}

/// In both languages it is two spans, each with its `lang`.
#[derive(Template)]
#[template(path = "words.html")]
pub struct Words {
    text: Text,
    lang: Lang,
}

#[derive(Template)]
#[template(source = r#"<p class="{{ class }}">{{ words }}</p>"#, ext = "html")]
pub struct Paragraph {
    class: &'static str,
    words: Words,
}

#[derive(Template)]
#[template(path = "button.html")]
pub struct Button {
    id: String,
    class: &'static str,
    widget: usize,
    name: Option<String>,
    aria: Option<(&'static str, bool)>,
    /// Its share of its row.
    share: Option<String>,
    face: Face,
}

enum Face {
    Words(Words),
    Icon(Icon),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Play,
    Pause,
    Back,
    Forth,
    Loop,
    Keys,
    Panel,
    Present,
    Leave,
    Reset,
    Close,
}

impl Button {
    pub fn class(self, class: &'static str) -> Button {
        Button { class, ..self }
    }

    /// Its name for screen readers, and its tooltip.
    pub fn named(self, name: String) -> Button {
        let name = Some(name);
        Button { name, ..self }
    }

    /// One of ARIA's states, such as `pressed`.
    pub fn aria(self, state: &'static str, is_on: bool) -> Button {
        let aria = Some((state, is_on));
        Button { aria, ..self }
    }

    pub fn share(self, share: f64) -> Button {
        let share = Some(fixed(share, 4));
        Button { share, ..self }
    }
}

#[derive(Template)]
#[template(path = "range.html")]
pub struct RangeInput {
    id: String,
    widget: usize,
    name: String,
    /// What a screen reader says of its position.
    spoken: String,
    min: String,
    max: String,
    step: Option<String>,
    position: String,
    share: String,
}

impl RangeInput {
    pub fn described(self, id: String, name: String, spoken: String) -> RangeInput {
        RangeInput {
            id,
            name,
            spoken,
            ..self
        }
    }
}

#[derive(Template)]
#[template(path = "menu.html")]
pub struct Menu {
    id: String,
    widget: usize,
    name: String,
    chosen: String,
    lang: Lang,
    options: Vec<(String, Text)>,
}

impl Menu {
    pub fn option(mut self, value: &str, label: Text) -> Menu {
        self.options.push((value.into(), label));
        self
    }
}

#[derive(Template)]
#[template(path = "switch.html")]
pub struct Switch {
    id: String,
    widget: usize,
    name: String,
    is_on: bool,
}

// Their templates have escaped every word, so other templates take them as they are.
impl HtmlSafe for Words {}
impl HtmlSafe for Paragraph {}
impl HtmlSafe for Button {}
impl HtmlSafe for RangeInput {}
impl HtmlSafe for Menu {}
impl HtmlSafe for Switch {}
