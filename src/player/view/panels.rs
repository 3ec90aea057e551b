//! The tabs and what they open, the notices, and the help on keys.

use super::parts::{Button, Change, Icon, Menu, Switch, Ui, Words, joined};
use super::plot::figure;
use crate::player::intent::{Command, Shape, Tab};
use crate::player::shortcuts::{self, KEYS, RESET};
use crate::player::widget::Widget;
use crate::scenes::interface::Reading;
use crate::text::{Text, symbol, text};
use askama::Template;
use strum::VariantArray;

const MOST_NOTICES: usize = 4;
/// In `controls="readout:probe"`, the probe's answer.
const PROBE_KEY: &str = "probe";

pub fn all(ui: &Ui) -> [Change; 7] {
    let state = ui.state;
    let (shows_readout, named) = (state.shows(Tab::Readout), &state.controls().readings);
    let names_probe = named.iter().any(|key| key == PROBE_KEY);
    let shows_probe = shows_readout && (named.is_empty() || names_probe);
    [
        Change::region("tabs", state.is_full(), &|| tabs(ui)),
        Change::region("readings", shows_readout, &|| readings(ui)),
        Change::region("probed", shows_probe, &|| probed(ui)),
        Change::flag("probed", "data-named", names_probe),
        Change::region("save", state.shows(Tab::Save), &|| save(ui)),
        Change::region("notice", !state.notices.is_empty(), &|| notices(ui)),
        Change::region("help", state.shows_help, &|| help(ui)),
    ]
}

fn tabs(ui: &Ui) -> String {
    let state = ui.state;
    let button = |&tab: &Tab| {
        let label = match tab {
            Tab::Readout => text("Mediciones", "Read-out"),
            Tab::Plots => text("Gráficas", "Plots"),
            Tab::More => text("Ajustes", "Settings"),
            Tab::Lab => text("Práctica", "Lab"),
            Tab::Save => text("Guardar", "Save"),
        };
        let id = format!("tab:{}", <&str>::from(tab));
        ui.button(&id, Command::ToggleTab(tab), label)
            .aria("expanded", state.open_tab() == Some(tab))
    };
    let tabs = Tab::VARIANTS.iter().filter(|&&tab| state.has_tab(tab));
    let reset = ui.icon_button("reset", Command::Restore, Icon::Reset, &RESET);
    let reset = reset.aria("disabled", state.is_at_home());
    joined(tabs.map(button).chain([reset]))
}

/// Without a label it spans the read-out: a verdict or a formula.
#[derive(Template)]
#[template(path = "reading.html")]
struct Row {
    label: Option<Words>,
    value: Words,
}

/// A row or a plot that `controls` names keeps its room, even while the scene lacks it.
#[derive(Template)]
#[template(source = r#"<div class="named">{{ markup|safe }}</div>"#, ext = "html")]
struct Room {
    markup: String,
}

fn rows<'a>(ui: &Ui, readings: impl IntoIterator<Item = &'a Reading>) -> Vec<Row> {
    let row = |(label, value): (Text, Text)| Row {
        label: (!label.is_empty()).then(|| ui.words(label)),
        value: ui.words(value),
    };
    let shown = readings.into_iter().filter_map(|it| it.row.clone());
    shown.map(row).collect()
}

fn readings(ui: &Ui) -> String {
    let (readings, named) = (ui.state.readings(), &ui.state.controls().readings);
    if !named.is_empty() {
        let named_row = |key: &String| {
            let has_key = |reading: &&Reading| reading.key.eq_ignore_ascii_case(key);
            let markup = joined(rows(ui, readings.iter().filter(has_key)));
            Room { markup }
        };
        return joined(named.iter().filter(|&key| key != PROBE_KEY).map(named_row));
    }
    let rows = rows(ui, &readings);
    if rows.is_empty() && !ui.state.has_probe() {
        let none = text(
            "Este modelo no tiene mediciones.",
            "This model has no read-out.",
        );
        return ui.paragraph("hint", none).to_string();
    }
    joined(rows)
}

fn probed(ui: &Ui) -> String {
    let invitation = text(
        "Señala un punto de la imagen para examinarlo; un clic o un toque lo deja fijo.",
        "Point at the picture to probe it; a click or a tap holds the point.",
    );
    match ui.state.probe_point().and_then(|at| ui.scene.probe(at)) {
        Some(readings) => joined(rows(ui, &readings)),
        None if !ui.state.has_probe() || ui.state.is_on_paper() => String::new(),
        None => ui.paragraph("hint", invitation).to_string(),
    }
}

pub fn plots(ui: &Ui) -> String {
    let plots = ui.scene.plots(ui.state.probe_point());
    let named_plot = |id: &String| match plots.iter().find(|it| id.eq_ignore_ascii_case(it.id)) {
        Some(plot) => figure(ui, plot),
        None => {
            let lacking = text(
                "Esta escena no tiene esa gráfica.",
                "This scene lacks that plot.",
            );
            let markup = ui.paragraph("hint", lacking).to_string();
            Room { markup }.to_string()
        }
    };
    match &ui.state.controls().plots[..] {
        [] if plots.is_empty() => {
            let none = text("Esta escena no tiene gráficas.", "This scene has no plots.");
            ui.paragraph("hint", none).to_string()
        }
        [] => joined(plots.iter().map(|plot| figure(ui, plot))),
        named => joined(named.iter().map(named_plot)),
    }
}

#[derive(Template)]
#[template(path = "save.html")]
struct Save {
    menus: [(Words, Menu); 2],
    labels: (Words, Switch),
    button: Button,
}

fn save(ui: &Ui) -> String {
    const RESOLUTION: Text = text("Resolución", "Resolution");
    const SHAPE: Text = text("Formato", "Shape");
    const LABELS: Text = text("Con rótulos", "With labels");
    let export = &ui.state.export;
    let pixels = export.resolution.to_string();
    let resolutions = (ui.menu("save:size", Widget::Resolution, &RESOLUTION, &pixels))
        .option("1080", symbol("1080p"))
        .option("2160", symbol("4K"));
    let mut shapes = ui.menu("save:shape", Widget::Shape, &SHAPE, export.shape.into());
    for shape in Shape::VARIANTS {
        shapes = shapes.option(shape.into(), symbol(shape.into()));
    }
    let labels = ui.switch("save:labels", Widget::Labels, &LABELS, export.has_labels);
    let label = text("Guardar este cuadro como PNG", "Save this frame as PNG");
    let button = ui.button("png", Command::SavePicture, label);
    Save {
        menus: [
            (ui.words(RESOLUTION), resolutions),
            (ui.words(SHAPE), shapes),
        ],
        labels: (ui.words(LABELS), labels),
        button: button.class("button").aria("busy", export.is_saving),
    }
    .to_string()
}

#[derive(Template)]
#[template(path = "notices.html")]
struct Notices {
    messages: Vec<Words>,
    dismiss: Button,
}

fn notices(ui: &Ui) -> String {
    let newest = ui.state.notices.iter().rev().take(MOST_NOTICES).rev();
    let name = text("Cerrar el aviso", "Dismiss");
    Notices {
        messages: newest.map(|it| ui.words(it.message.clone())).collect(),
        dismiss: ui.icon_button("dismiss", Command::DismissNotices, Icon::Close, &name),
    }
    .to_string()
}

#[derive(Template)]
#[template(path = "help.html")]
struct Help {
    title: String,
    close: Button,
    shortcuts: Vec<(Words, Words)>,
    note: Words,
}

fn help(ui: &Ui) -> String {
    let mut shortcuts = Vec::new();
    for shortcut in shortcuts::offered(ui.state) {
        shortcuts.push((
            ui.words(shortcut.keys.clone()),
            ui.words(shortcut.does.clone()),
        ));
    }
    let close = text("Cerrar", "Close");
    let note = text(
        "Un control con el foco conserva sus propias teclas: las flechas mueven un deslizador, Espacio presiona un botón y en un campo se escribe.",
        "A focused control keeps its own keys: arrows move a slider, Space presses a button, and a field takes text.",
    );
    Help {
        title: ui.say(&KEYS),
        close: ui.icon_button("close", Command::CloseHelp, Icon::Close, &close),
        shortcuts,
        note: ui.words(note),
    }
    .to_string()
}
