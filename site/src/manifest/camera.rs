//! The parameters that a shader gets without declaring them: the camera's and the pointer's.

use super::{parameters, values};
use crate::document::{Node, Table};
use crate::fault::Place;
use luz::lesson::{AZIMUTH, DISTANCE, ELEVATION, POINTER_X, POINTER_Y};
use luz::lesson::{Camera, Key, Kind, Param, Range, Scale, Value};
use luz::text::{Text, text};

pub const KEYS: [&str; 6] = ["distance", "azimuth", "elevation", "target", "fov", "when"];
pub const PARAMS: [Key<f64>; 3] = [DISTANCE, AZIMUTH, ELEVATION];

const DEFAULT_DISTANCE: f64 = 5.0;
const DEFAULT_FOV: f64 = 40.0;

/// Reads `[camera]`, and adds those of its parameters that the manifest does not declare itself.
pub fn read(camera: &Table, model: &Table, params: &mut Vec<Param>) -> Camera {
    let given = |key: Key<f64>| camera.read(key.name, Node::number);
    let distance = camera.read(DISTANCE.name, |node| node.number_within(1e-6, 1e12));
    let distance = distance.unwrap_or(DEFAULT_DISTANCE);
    // The sliders reach wherever the timeline goes.
    let reach = |key: Key<f64>, [min, max]: [f64; 2]| {
        let chapters = model.get("chapters").map_or(&[][..], Node::one_or_more);
        let tables = chapters.iter().chain([model.node]);
        let tracks = tables.filter_map(|table| table.get("timeline")?.get(key.name));
        let keys = tracks.flat_map(Node::one_or_more);
        let values = keys.filter_map(|key| key.one_or_more().get(1)?.number().ok());
        let values = values.chain(given(key));
        let values = values.filter(|&value| key.name != DISTANCE.name || value > 0.0);
        values.fold([min, max], |[min, max], at| [min.min(at), max.max(at)])
    };
    let distances = reach(
        DISTANCE,
        [distance / 10.0, distance * 4.0].map(to_three_digits),
    );
    let azimuths = reach(AZIMUTH, [-180.0, 180.0]);
    let added = [
        number(DISTANCE, text("Distancia", "Distance"), distances, ""),
        number(AZIMUTH, text("Acimut", "Azimuth"), azimuths, "°"),
        number(
            ELEVATION,
            text("Elevación", "Elevation"),
            [-90.0, 90.0],
            "°",
        ),
    ];
    for mut param in added {
        if param.name == DISTANCE.name {
            param.default = Value::Number(distance);
        }
        let param = add(param, params, &camera.node.place, camera);
        if let Some(value) = camera.read(&param.name, |node| values::value(node, param)) {
            param.default = value;
        }
    }
    let target = camera.read("target", |node| values::numbers(node, "[0, 0, 0]"));
    let fov = camera.read("fov", |node| node.number_within(1.0, 179.0));
    Camera {
        target: target.unwrap_or([0.0; 3]).map(|number| number as f32),
        fov: fov.unwrap_or(DEFAULT_FOV) as f32,
    }
}

/// A tenth of 4.6 is 0.45999… in binary, which readers would see.
fn to_three_digits(number: f64) -> f64 {
    format!("{number:.2e}").parse().unwrap_or(number)
}

pub fn add_pointer(model: &Table, params: &mut Vec<Param>) {
    let labels = [
        text("Puntero x", "Pointer x"),
        text("Puntero y", "Pointer y"),
    ];
    for (key, label) in [POINTER_X, POINTER_Y].into_iter().zip(labels) {
        let param = number(key, label, [0.0, 1.0], "");
        add(param, params, &model.node.place, model);
    }
}

fn number(key: Key<f64>, label: Text, [min, max]: [f64; 2], unit: &str) -> Param {
    let range = Range {
        min,
        max,
        step: parameters::round_step((max - min) / 2.0),
        unit: unit.into(),
        scale: Scale::Even,
    };
    Param::new(key.name, label, Kind::Number(range), Value::Number(0.0))
}

/// The manifest's own parameter of that name, or else `param` once it is added.
fn add<'a>(
    param: Param,
    params: &'a mut Vec<Param>,
    place: &Place,
    table: &Table,
) -> &'a mut Param {
    let Some(index) = params.iter().position(|own| own.name == param.name) else {
        return params.push_mut(param);
    };
    if !(DISTANCE.need().is_met_by)(&params[index]) {
        let name = &param.name;
        let message = format!("`{name}` is set by dragging, so its parameter must have a `range`");
        table.report.add(place.fault(message));
        params[index] = param;
    }
    &mut params[index]
}
