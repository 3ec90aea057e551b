//! The places where a manifest names a parameter, or gives it a value.

use crate::document::{Item, Node, Table};
use crate::fault::{Checked, Place};
use crate::spelling;
use luz::lesson::{Input, Kind, Param, Value, When};

pub fn param_named<'a>(name: &str, place: &Place, params: &'a [Param]) -> Checked<&'a Param> {
    let found = params.iter().find(|param| param.name == name);
    found.ok_or_else(|| {
        let names = Vec::from_iter(params.iter().map(|param| &param.name));
        place.fault(spelling::unknown("parameter", name, &names))
    })
}

pub fn value(node: &Node, param: &Param) -> Checked<Value> {
    let input = match (&node.item, &param.kind) {
        (Item::Switch(is_on), Kind::Switch) => return Ok(Value::Switch(*is_on)),
        (Item::Number(number), Kind::Number(_) | Kind::Choice) => Input::Number(*number),
        (Item::Text(typed), _) => Input::Text(typed),
        _ => Input::Unset,
    };
    let parsed = param.parse(input).ok().flatten();
    parsed.ok_or_else(|| match param.kind {
        Kind::Switch => node.must_be("true or false"),
        _ => node.must_be(
            &param
                .accepts()
                .en()
                .replace('\u{a0}', " ")
                .replace('−', "-"),
        ),
    })
}

/// Each entry of the table under `key`, with the parameter that it is named after.
pub fn by_param<'a>(
    table: &Table<'a>,
    key: &str,
    params: &'a [Param],
) -> Vec<(&'a Param, &'a Node)> {
    let with_param = |entry: &'a Node| {
        let param = param_named(&entry.name, &entry.place, params);
        Some((table.report.keep(param)?, entry))
    };
    table.entries(key).iter().filter_map(with_param).collect()
}

/// `set = { name = value }`.
pub fn set(table: &Table, params: &[Param]) -> Vec<(String, Value)> {
    let entries = by_param(table, "set", params).into_iter();
    let read = |(param, node): (&Param, _)| {
        Some((param.name.clone(), table.report.keep(value(node, param))?))
    };
    entries.filter_map(read).collect()
}

/// `when = { name = [values] }`.
pub fn when(table: &Table, params: &[Param]) -> When {
    let read = |(param, node): (&Param, &Node)| {
        let values = node.one_or_more().iter();
        let values = values.filter_map(|node| table.report.keep(value(node, param)));
        (param.name.clone(), values.collect())
    };
    let entries = by_param(table, "when", params);
    entries.into_iter().map(read).collect()
}

/// The list of parameters' names under `key`.
pub fn names(table: &Table, key: &str, params: &[Param]) -> Vec<String> {
    let read = |node: &Node| Ok(param_named(node.text()?, &node.place, params)?.name.clone());
    let items = table.get(key).map_or(&[][..], Node::one_or_more).iter();
    items
        .filter_map(|node| table.report.keep(read(node)))
        .collect()
}

/// A list of exactly `N` numbers.
pub fn numbers<const N: usize>(node: &Node, example: &str) -> Checked<[f64; N]> {
    let wrong = || node.must_be(&format!("{N} numbers with decimal points, as in {example}"));
    let items = node.list().map_err(|_| wrong())?;
    let numbers: Vec<f64> = items.iter().map(Node::number).collect::<Checked<_>>()?;
    numbers.try_into().map_err(|_| wrong())
}
