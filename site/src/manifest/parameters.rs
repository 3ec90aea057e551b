//! A manifest's `[parameters]`.

use super::{names, values};
use crate::document::{Item, Node, Table};
use crate::fault::{Checked, Report};
use crate::limits;
use luz::lesson::{Condition, Kind, Param, Preset, Range, Scale, Value};
use luz::text::Text;

const KEYS: [&str; 5] = ["label", "default", "when", "leads", "survives-switch"];
const NUMBER_KEYS: [&str; 5] = ["range", "step", "unit", "scale", "presets"];
const CHOICE_KEYS: [&str; 6] = ["name", "es", "en", "label", "also", "set"];
const SCALES: [(&str, Scale); 4] = [
    ("even", Scale::Even),
    ("cubic", Scale::Cubic),
    ("whole", Scale::Whole),
    ("powers-of-two", Scale::PowersOfTwo),
];

/// Parameters whose `set` and `when` wait until all the others are known.
pub struct Declared<'a> {
    pub params: Vec<Param>,
    sources: Vec<Source<'a>>,
}

/// The tables that one parameter and its presets were read from.
struct Source<'a> {
    table: Table<'a>,
    presets: Vec<Table<'a>>,
}

impl<'a> Declared<'a> {
    pub fn read(lesson: &Table<'a>) -> Declared<'a> {
        let (entries, limit) = (lesson.entries("parameters"), limits::PARAMETERS);
        if let Some(extra) = entries.get(limit) {
            let count = entries.len();
            let message = format!("a lesson may have {limit} parameters, not {count}");
            lesson.report.add(extra.place.fault(message));
        }
        let entries = entries.iter().take(limit);
        let (params, sources) = entries.filter_map(|node| read(node, lesson.report)).unzip();
        Declared { params, sources }
    }

    /// Reads what the parameters say of one another.
    pub fn resolve(mut self) -> (Vec<Param>, Vec<Condition>) {
        let mut conditions = Vec::new();
        for (index, source) in self.sources.iter().enumerate() {
            let sets = source
                .presets
                .iter()
                .map(|table| values::set(table, &self.params));
            let sets = Vec::from_iter(sets);
            for (preset, set) in self.params[index].presets.iter_mut().zip(sets) {
                preset.set = set;
            }
            let param = self.params[index].name.clone();
            let when = values::when(&source.table, &self.params);
            conditions.extend((!when.is_empty()).then_some(Condition { param, when }));
        }
        (self.params, conditions)
    }
}

/// A parameter with a fault still stands, so that whatever names it has no fault of its own.
fn read<'a>(node: &'a Node, report: &'a Report) -> Option<(Param, Source<'a>)> {
    report.keep(names::check_parameter(node));
    let is_choice = node.get("choices").is_some();
    let accepted = match (is_choice, node.get("range")) {
        (true, _) => [&KEYS[..], &["choices"]].concat(),
        (false, Some(_)) => [&KEYS[..], &NUMBER_KEYS].concat(),
        (false, None) => [&KEYS[..], &NUMBER_KEYS, &["choices"]].concat(),
    };
    let table = node.table(&accepted, report)?;
    let kind = if is_choice {
        Kind::Choice
    } else {
        kind(&table)
    };
    let label = table.words("label").unwrap_or_default().into();
    let mut param = Param::new(&node.name, label, kind, Value::Switch(false));
    param.leads = table.read("leads", Node::switch) == Some(true);
    param.survives_switch = table.read("survives-switch", Node::switch) == Some(true);
    let presets = read_presets(&table, &mut param);
    let default = table.read("default", |default| values::value(default, &param));
    param.default = default.unwrap_or(match &param.kind {
        Kind::Number(range) => Value::Number(range.min),
        Kind::Choice => param.presets.first()?.value.clone(),
        Kind::Switch => Value::Switch(false),
        Kind::Colour => Value::Colour([0; 3]),
    });
    Some((param, Source { table, presets }))
}

fn kind(table: &Table) -> Kind {
    let has_number_keys = NUMBER_KEYS.iter().any(|key| table.get(key).is_some());
    match table.get("default").map(|default| &default.item) {
        Some(Item::Switch(_)) if !has_number_keys => return Kind::Switch,
        Some(Item::Text(text)) if !has_number_keys && text.starts_with('#') => return Kind::Colour,
        _ if table.get("range").is_some() => drop(table.require("default", "0.2")),
        _ => table.lacks(
            &["range", "choices", "default"],
            "a `range = [least, most]`, `choices`, or a `default` of true, false or \"#ffaa00\"",
        ),
    }
    Kind::Number(range(table))
}

fn range(table: &Table) -> Range {
    let scale = table.read("scale", |scale| scale.one_of(&SCALES));
    let bounds = table.read("range", |range| bounds(range, scale.unwrap_or(Scale::Even)));
    // Without bounds it takes any number, which spares the author faults that follow from this one.
    let scale = bounds.and(scale).unwrap_or(Scale::Even);
    let [min, max] = bounds.unwrap_or([f32::MIN.into(), f32::MAX.into()]);
    let step = table.read("step", |step| match step.number()? {
        size if size > 0.0 && size <= max - min => Ok(size),
        _ => Err(step.must_be("a number above 0, and no wider than the range")),
    });
    Range {
        min,
        max,
        step: step.unwrap_or(match scale {
            Scale::Whole | Scale::PowersOfTwo => 1.0,
            Scale::Even | Scale::Cubic => round_step(max - min),
        }),
        unit: table.read("unit", Node::text).unwrap_or_default().into(),
        scale,
    }
}

/// The power of ten that gives a slider from a hundred to a thousand stops.
pub fn round_step(span: f64) -> f64 {
    let exponent = (span / 100.0).log10().floor();
    format!("1e{exponent}").parse().unwrap_or(span)
}

fn bounds(node: &Node, scale: Scale) -> Checked<[f64; 2]> {
    let [min, max] = values::numbers(node, "[0.05, 0.5]")?;
    let is_whole = |bound: f64| bound.fract() == 0.0;
    let is_power = |bound: f64| is_whole(bound) && bound < 2e9 && (bound as u32).is_power_of_two();
    let rule = match scale {
        _ if min >= max => "must run from the least value to the most",
        Scale::Whole if !is_whole(min) || !is_whole(max) => "must have whole numbers",
        Scale::PowersOfTwo if !is_power(min) || !is_power(max) => "must have powers of two",
        _ => return Ok([min, max]),
    };
    let message = format!("this `range` {rule}, not [{min}, {max}]");
    Err(node.place.fault(message))
}

/// Adds its choices or presets to `param`, and returns their tables in the same order.
fn read_presets<'a>(table: &Table<'a>, param: &mut Param) -> Vec<Table<'a>> {
    let (key, accepted) = match param.kind {
        Kind::Choice => ("choices", [&CHOICE_KEYS[..], &["shader"]].concat()),
        _ => ("presets", [&CHOICE_KEYS[..], &["value"]].concat()),
    };
    if let Some(choices) = table.get("choices")
        && choices.list().is_ok_and(<[Node]>::is_empty)
    {
        table.report.add(choices.must_be("a list of one or more"));
    }
    let mut tables = Vec::new();
    for node in table.list(key, limits::CHOICES) {
        let Some(table) = node.table(&accepted, table.report) else {
            continue;
        };
        if let Some(preset) = preset(&table, param) {
            param.presets.push(preset);
            tables.push(table);
        }
    }
    tables
}

fn preset(table: &Table, param: &Param) -> Option<Preset> {
    let node = table.require("name", r#""one""#)?;
    let name = table.report.keep(names::of_choice(node))?;
    if (param.presets.iter()).any(|other| other.name.eq_ignore_ascii_case(name)) {
        let message = format!("`{}` has two choices named `{name}`", param.name);
        table.report.add(node.place.fault(message));
    }
    let label = table
        .translations_or("label")
        .map_or(Text::default(), Text::from);
    let mut preset = Preset::word(name, label);
    for spelling in table.get("also").map_or(&[][..], Node::one_or_more) {
        (preset.also).extend(table.report.keep(spelling.text()).map(String::from));
    }
    if let Some(value) = table.read("value", |value| values::value(value, param)) {
        preset.value = value;
    }
    Some(preset)
}
