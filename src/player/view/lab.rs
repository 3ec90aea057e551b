//! The lab: a sample, a table of trials, and a check of the student's result.

use super::controls::{Control, control, shown_params};
use super::parts::{Button, Icon, Paragraph, Ui, Words};
use crate::lesson::SAMPLE;
use crate::player::intent::Command;
use crate::player::notebook::{MOST_TRIALS, Verdict};
use crate::player::spreadsheet::heading;
use crate::player::widget::Widget;
use crate::scenes::interface::{Lab, Measurement};
use crate::text::{Text, number, symbol, text};
use askama::Template;

#[derive(Template)]
#[template(path = "lab.html")]
struct Panel {
    sample: Option<Control>,
    task: Paragraph,
    bench: String,
}

#[derive(Template)]
#[template(path = "bench.html")]
struct Bench {
    table_name: String,
    /// Each column's label and unit.
    headings: Vec<(Words, &'static str)>,
    /// What the instruments show, which is what Record would add.
    now: (Words, Vec<String>),
    /// The newest first, each with its number.
    trials: Vec<(usize, Vec<String>, Button)>,
    record: Button,
    save: Button,
    question: Words,
    answer_widget: usize,
    answer: String,
    check: Button,
    is_right: bool,
    verdict: Words,
}

pub fn panel(ui: &Ui) -> String {
    let settings = &ui.state.settings;
    let (param, lab) = (settings.lesson.param(SAMPLE.name), ui.scene.lab());
    let task = match &lab {
        Some(lab) => lab.task.clone(),
        None if param.is_some() && ui.state.sample().is_none() => text(
            "Escribe el número de tu muestra, de 1 a 9999.",
            "Type your sample's number, from 1 to 9999.",
        ),
        None => text(
            "En esta escena no hay nada que medir.",
            "There is nothing to measure in this scene.",
        ),
    };
    let is_above = shown_params(ui).0.iter().any(|it| it.name == SAMPLE.name);
    let sample = |param| control(ui, param, settings.values().value(SAMPLE.name));
    Panel {
        sample: param.filter(|_| !is_above).map(sample),
        task: ui.paragraph("hint", task),
        bench: lab.map(|lab| bench(ui, &lab)).unwrap_or_default(),
    }
    .to_string()
}

#[inline(never)] // scripts/split/shares.js puts it among the extras.
fn bench(ui: &Ui, lab: &Lab) -> String {
    let (notebook, columns) = (&ui.state.notebook, &lab.trial);
    let headed = |column: &Measurement| (ui.words(column.label.clone()), column.unit);
    let cells = |values: Vec<Option<f64>>| {
        let cell = |(value, column): (Option<f64>, &Measurement)| {
            let digits = value.map_or(symbol("—"), |value| number(value, column.decimals));
            digits.say(ui.lang_of_digits())
        };
        Vec::from_iter(values.into_iter().zip(columns).map(cell))
    };
    let trial = |(index, values): (usize, Vec<Option<f64>>)| {
        let name = text("Borrar la medición {number}", "Delete trial {number}")
            .with("number", number(index as f64 + 1.0, 0));
        let (id, command) = (format!("forget:{index}"), Command::ForgetTrial(index));
        let forget = ui.icon_button(&id, command, Icon::Close, &name);
        (index + 1, cells(values), forget)
    };
    let trials = notebook.rows(columns).into_iter().enumerate().rev();
    let record = text("Anotar esta medición", "Record this trial");
    let record = ui.button("record", Command::RecordTrial, record);
    let save = ui.button("trials-csv", Command::SaveTrials, symbol("CSV"));
    let check = text("Comprobar", "Check");
    Bench {
        table_name: ui.say(&text("Tus mediciones", "Your trials")),
        headings: columns.iter().map(headed).collect(),
        now: (
            ui.words(text("Ahora", "Now")),
            cells(columns.iter().map(|column| column.value).collect()),
        ),
        trials: trials.map(trial).collect(),
        record: record.class("button").aria("disabled", notebook.is_full()),
        save: save.class("button"),
        question: ui.words(heading(&lab.answer.label, lab.answer.unit)),
        answer_widget: ui.widgets.number(Widget::Answer),
        answer: notebook.answer.clone(),
        check: (ui.button("check", Command::CheckAnswer, check)).class("button"),
        is_right: notebook.verdict == Some(Verdict::Right),
        verdict: ui.words(verdict(ui)),
    }
    .to_string()
}

fn verdict(ui: &Ui) -> Text {
    match ui.state.notebook.verdict {
        Some(Verdict::Right) => text(
            "Correcto: tu resultado coincide con la muestra.",
            "Right: your result matches the sample.",
        ),
        Some(Verdict::Wrong) => text(
            "Todavía no. Revisa tus mediciones y tu cálculo.",
            "Not yet. Go over your trials and your working.",
        ),
        Some(Verdict::NotANumber) => text(
            "Escribe tu resultado como un número.",
            "Type your result as a number.",
        ),
        None if ui.state.notebook.is_full() => text(
            "La tabla admite {most} mediciones. Borra alguna.",
            "The table holds {most} trials. Delete one.",
        )
        .with("most", number(MOST_TRIALS as f64, 0)),
        None => Text::default(),
    }
}
