//! A parameter's control, which follows from its declaration, and a scene's buttons.

use super::parts::{Button, Change, Icon, Menu, RangeInput, Switch, Ui, Words, joined};
use crate::lesson::{Kind, Param, Part, Preset, Range, SAMPLE, Value};
use crate::player::intent::{Command, Slider, Tab};
use crate::player::slider::{Track, position_of};
use crate::player::widget::Widget;
use crate::scenes::interface::{Action, Offer};
use crate::text::{Text, decimals_of, number, text};
use askama::Template;
use askama::filters::HtmlSafe;

pub fn all(ui: &Ui) -> [Change; 4] {
    let state = ui.state;
    let (main, more) = shown_params(ui);
    let more = || match more.is_empty() {
        true => ui.paragraph("hint", NO_MORE).to_string(),
        false => controls(ui, &more),
    };
    // Under the picture they wait for a tab to open, so that the player keeps its height.
    let has_actions = state.controls().lists(Part::Actions) || state.open_tab().is_some();
    let has_few = state.settings.lesson.params.len() < Offer::MAIN_SLOTS;
    [
        Change::markup("controls", controls(ui, &main)),
        Change::flag("controls", "data-few", has_few),
        Change::region("more", state.shows(Tab::More), &more),
        Change::region("actions", has_actions, &|| actions(ui)),
    ]
}

const NO_MORE: Text = text(
    "Esta escena no tiene más ajustes.",
    "This scene has no more settings.",
);

/// Those that are always in view, and those under the Settings tab.
pub fn shown_params(ui: &Ui) -> (Vec<&'static Param>, Vec<&'static Param>) {
    let settings = &ui.state.settings;
    let params = |names: &[&str]| {
        let shown = names.iter().filter(|name| !settings.hides(name));
        Vec::from_iter(shown.filter_map(|name| settings.lesson.param(name)))
    };
    if ui.state.is_full() {
        let Offer { main, more } = ui.scene.controls();
        return (params(&main), params(&more));
    }
    let listed = ui.state.controls().params.iter();
    let names = Vec::from_iter(listed.map(|param| param.name.as_str()));
    (params(&names), Vec::new())
}

fn controls(ui: &Ui, params: &[&'static Param]) -> String {
    let (values, offer) = (ui.state.settings.values(), ui.scene.controls());
    joined(params.iter().map(|param| Control {
        is_idle: param.name != SAMPLE.name && offer.all().all(|name| name != param.name),
        ..control(ui, param, values.value(&param.name))
    }))
}

#[derive(Template)]
#[template(path = "control.html")]
pub struct Control {
    name: &'static str,
    label: Words,
    /// While it differs from the element's attribute.
    reset: Option<Button>,
    is_pinned: bool,
    /// `controls` lists it, but it has no effect on the present scene.
    is_idle: bool,
    input: Input,
}

impl HtmlSafe for Control {}

enum Input {
    Number(NumberInput),
    Choice(Menu),
    Switch(Switch),
    /// Its widget, its name and its value.
    Colour(usize, String, String),
}

struct NumberInput {
    widget: usize,
    name: String,
    typed: String,
    unit: &'static str,
    presets: Vec<Button>,
    slider: Option<RangeInput>,
}

pub fn control(ui: &Ui, param: &'static Param, value: &Value) -> Control {
    let (name, label) = (param.name.as_str(), &param.label);
    let id = format!("value:{name}");
    let input = match &param.kind {
        Kind::Number(range) => Input::Number(number_input(ui, param, range, value)),
        Kind::Choice => {
            let menu = ui.menu(&id, Widget::Menu(name), label, &value.to_string());
            let add = |menu: Menu, preset: &Preset| menu.option(&preset.name, preset.label.clone());
            Input::Choice(param.presets.iter().fold(menu, add))
        }
        Kind::Switch => {
            let is_on = *value == Value::Switch(true);
            Input::Switch(ui.switch(&id, Widget::Picker(name), label, is_on))
        }
        Kind::Colour => {
            let widget = ui.widgets.number(Widget::Picker(name));
            Input::Colour(widget, ui.say(label), value.to_string())
        }
    };
    let pinned = ui.state.settings.pinned(name);
    let reset = || {
        let words = text("Restablecer: {label}", "Reset: {label}").with("label", label.clone());
        let id = format!("unpin:{name}");
        ui.icon_button(&id, Command::RestoreParam(name), Icon::Reset, &words)
    };
    Control {
        name,
        label: ui.words(label.clone()),
        reset: (pinned != ui.state.attributes.settings.pinned(name)).then(reset),
        is_pinned: pinned.is_some(),
        is_idle: false,
        input,
    }
}

fn number_input(
    ui: &Ui,
    param: &'static Param,
    range: &'static Range,
    value: &Value,
) -> NumberInput {
    let (name, lang) = (param.name.as_str(), ui.lang_of_digits());
    let (typed, unit) = match (value.as_number(), param.preset_for(value)) {
        (Some(value), _) => (digits(range, value).say(lang), range.unit.as_str()),
        (None, preset) => (preset.map(|it| it.label.say(lang)).unwrap_or_default(), ""),
    };
    let preset = |preset: &'static Preset| {
        let id = format!("word:{name}:{}", preset.name);
        let command = Command::ChoosePreset(name, &preset.name);
        ui.button(&id, command, preset.label.clone())
            .class("chip")
            .aria("pressed", preset.value == *value)
    };
    let slider = || {
        let position = position_of(range, value.as_number().unwrap_or(range.min));
        let (id, spoken) = (format!("slide:{name}"), format!("{typed} {unit}"));
        ui.slider(Slider::Param(name), Track::of(range), position)
            .described(id, ui.say(&param.label), spoken)
    };
    // A sample's number is a name, which has no more or less.
    let is_name = name == SAMPLE.name;
    let presets = if is_name { &[] } else { &param.presets[..] };
    NumberInput {
        widget: ui.widgets.number(Widget::Field(name)),
        name: ui.say(&param.label),
        presets: presets.iter().map(preset).collect(),
        slider: (!is_name).then(slider),
        typed,
        unit,
    }
}

/// To the slider's step, or in full if it is short enough to have been typed.
fn digits(range: &Range, value: f64) -> Text {
    let (of_step, of_value) = (decimals_of(range.step), decimals_of(value));
    match of_value <= of_step + 2 {
        true => number(value, of_value.max(of_step)),
        false => number(value, of_step),
    }
}

fn actions(ui: &Ui) -> String {
    let button = |(index, action): (usize, Action)| {
        let id = format!("action:{index}");
        let button = ui.button(&id, Command::Act(index), action.label);
        button.class("button")
    };
    joined(ui.scene.actions().into_iter().enumerate().map(button))
}
