//! The timeline, its buttons, its chapters and the caption.

use super::parts::{Button, Change, Icon, Ui, joined};
use crate::lesson::{Chapter, Model, Part, frame_at};
use crate::player::intent::{Command, Slider};
use crate::player::shortcuts::{KEYS, LEAVE, LOOP, PANEL, PRESENT};
use crate::player::slider::Track;
use crate::player::widget::Widget;
use crate::text::{Lang, Text, number, shortest, symbol, text};
use askama::Template;

const SPEEDS: [(&str, &str); 4] = [("0.25", "¼×"), ("0.5", "½×"), ("1", "1×"), ("2", "2×")];

/// What must keep up with every frame.
pub fn position(ui: &Ui) -> [Change; 3] {
    let has_timeline = ui.state.offers(Part::Timeline);
    [
        Change::region("track", ui.state.offers_track(), &|| track(ui)),
        Change::region("clock", has_timeline, &|| clock(ui)),
        Change::region("caption", has_timeline, &|| caption(ui)),
    ]
}

pub fn buttons(ui: &Ui) -> [Change; 4] {
    let state = ui.state;
    let has_timeline = state.offers(Part::Timeline);
    [
        Change::region("playback", state.offers_track(), &|| playback(ui)),
        Change::region("chapters", has_timeline, &|| chapters(ui)),
        Change::region("models", state.offers_switch(), &|| models(ui)),
        Change::region("options", has_timeline, &|| options(ui)),
    ]
}

fn track(ui: &Ui) -> String {
    let settings = &ui.state.settings;
    let spoken = text(
        "{seconds} s, cuadro {frame}: {title}",
        "{seconds} s, frame {frame}: {title}",
    )
    .with("seconds", number(settings.time, 2))
    .with("frame", number(frame_at(settings.time).into(), 0))
    .with("title", settings.chapter().title.clone());
    let name = text("Línea de tiempo", "Timeline");
    let track = Track::along(ui.state.span());
    ui.slider(Slider::Timeline, track, settings.time)
        .described("timeline".into(), ui.say(&name), ui.say(&spoken))
        .to_string()
}

#[derive(Template)]
#[template(
    source = "<b>{{ seconds +}} s</b> <span>#{{ frame }}</span>",
    ext = "html"
)]
struct Clock {
    seconds: String,
    frame: u32,
}

fn clock(ui: &Ui) -> String {
    let time = ui.state.settings.time;
    let (seconds, frame) = (number(time, 2).say(ui.lang_of_digits()), frame_at(time));
    Clock { seconds, frame }.to_string()
}

#[derive(Template)]
#[template(path = "caption.html")]
struct Caption {
    /// For each language shown, its code, the title and the caption.
    paragraphs: Vec<(&'static str, String, String)>,
    /// While pins make the caption untrue.
    way_back: Option<Button>,
}

fn caption(ui: &Ui) -> String {
    let settings = &ui.state.settings;
    let Chapter { title, caption, .. } = settings.chapter();
    let overrides = settings.overrides_at(settings.time);
    let (words, way_back) = if overrides.is_empty() {
        (caption.clone(), None)
    } else {
        let labels = Vec::from_iter(overrides.iter().map(|param| param.label.clone()));
        let notice = text(
            "Un ajuste cambia este capítulo: {labels}.",
            "A setting overrides this chapter: {labels}.",
        );
        let label = text("Volver al capítulo", "Back to the story");
        let button = ui.button("way-back", Command::ReturnToStory, label);
        let notice = notice.with("labels", Text::join(&labels, ", "));
        (notice, Some(button.class("button")))
    };
    let langs = [("es", Lang::Es), ("en", Lang::En)].into_iter();
    let shown = langs.filter(|&(_, lang)| ui.lang() == lang || ui.lang() == Lang::Both);
    let paragraphs = shown.map(|(code, lang)| (code, title.say(lang), words.say(lang)));
    Caption {
        paragraphs: paragraphs.collect(),
        way_back,
    }
    .to_string()
}

fn playback(ui: &Ui) -> String {
    let (icon, name) = match ui.state.playback.is_playing {
        true => (Icon::Pause, text("Pausar", "Pause")),
        false => (Icon::Play, text("Reproducir", "Play")),
    };
    let mut buttons = vec![ui.icon_button("play", Command::TogglePlay, icon, &name)];
    if ui.state.offers(Part::Timeline) {
        let back = text("Cuadro anterior", "Previous frame");
        let forth = text("Cuadro siguiente", "Next frame");
        buttons.push(ui.icon_button("back", Command::StepFrames(-1), Icon::Back, &back));
        buttons.push(ui.icon_button("forth", Command::StepFrames(1), Icon::Forth, &forth));
    }
    joined(buttons)
}

#[derive(Template)]
#[template(path = "group.html")]
struct Group {
    name: String,
    buttons: Vec<Button>,
}

fn chapters(ui: &Ui) -> String {
    let (model, time) = (ui.state.settings.model(), ui.state.settings.time);
    let button = |(index, chapter): (usize, &Chapter)| {
        let id = format!("chapter:{index}");
        ui.button(&id, Command::ShowChapter(index), chapter.title.clone())
            .named(ui.say(&chapter.title))
            .aria("current", index == model.chapter_at(time))
            .share(model.chapter_end(index) - chapter.start)
    };
    Group {
        name: ui.say(&text("Capítulos", "Chapters")),
        buttons: model.chapters.iter().enumerate().map(button).collect(),
    }
    .to_string()
}

fn models(ui: &Ui) -> String {
    let settings = &ui.state.settings;
    let button = |(index, model): (usize, &Model)| {
        let id = format!("word:model:{}", model.name);
        ui.button(&id, Command::SwitchModel(index), model.label.clone())
            .aria("pressed", index == settings.model_index())
    };
    let models = settings.lesson.models.iter().enumerate();
    Group {
        name: ui.say(&text("Modelo", "Model")),
        buttons: models.map(button).collect(),
    }
    .to_string()
}

fn options(ui: &Ui) -> String {
    let state = ui.state;
    let (name, speed) = (text("Velocidad", "Speed"), state.playback.speed);
    let mut speeds = ui.menu("speed", Widget::Speed, &name, &shortest(speed));
    for (value, label) in SPEEDS {
        speeds = speeds.option(value, symbol(label));
    }
    let looping = ui.icon_button("loop", Command::ToggleLoop, Icon::Loop, &LOOP);
    let mut buttons = vec![
        looping.aria("pressed", state.attributes.is_on("loop")),
        ui.icon_button("keys", Command::ToggleHelp, Icon::Keys, &KEYS),
    ];
    let present = Command::TogglePresenting;
    if state.surroundings.is_presenting {
        let panel = ui.icon_button("panel", Command::TogglePanel, Icon::Panel, &PANEL);
        buttons.push(panel.aria("pressed", state.wants_panel));
        buttons.push(ui.icon_button("present", present, Icon::Leave, &LEAVE));
    } else {
        buttons.push(ui.icon_button("present", present, Icon::Present, &PRESENT));
    }
    speeds.to_string() + &joined(buttons)
}
