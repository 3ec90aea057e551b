//! Between the player's types and JavaScript's values.

use crate::gl::ShaderFault;
use crate::lesson::{Settings, Value};
use crate::player::effect::Effect;
use crate::player::view::Change;
use crate::scenes::interface::{Datum, Reading};
use crate::text::{Lang, Text};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        Reflect::set(&object, &(*key).into(), value).ok();
    }
    object.into()
}

pub fn array(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    let array = Array::new();
    items.for_each(|item| _ = array.push(&item));
    array.into()
}

pub fn lang(code: &str) -> Lang {
    match code {
        "es" => Lang::Es,
        "both" => Lang::Both,
        _ => Lang::En,
    }
}

/// When it is thrown, the shell makes an `Error` of it.
pub fn error(kind: &str, message: &str) -> JsValue {
    object(&[("kind", kind.into()), ("message", message.into())])
}

pub fn state(settings: &Settings) -> JsValue {
    let field = |(name, value): (&'static str, Value)| match value {
        Value::Number(number) => (name, number.into()),
        _ => (name, value.to_string().into()),
    };
    object(&Vec::from_iter(settings.state().into_iter().map(field)))
}

pub fn chapters(settings: &Settings) -> JsValue {
    let model = settings.model();
    let both = |words: &Text| object(&[("es", words.es().into()), ("en", words.en().into())]);
    array(
        &mut model.chapters.iter().enumerate().map(|(index, chapter)| {
            let (start, end) = (chapter.start, model.chapter_end(index));
            // A caption counts as true only if it is so all through its chapter.
            let holds_at = |share: f64| {
                settings
                    .overrides_at(start + share * (end - start))
                    .is_empty()
            };
            let caption = match [0.0, 0.5, 0.99].into_iter().all(holds_at) {
                true => both(&chapter.caption),
                false => JsValue::NULL,
            };
            object(&[
                ("start", start.into()),
                ("end", end.into()),
                ("showsAt", chapter.shows_at.into()),
                ("title", both(&chapter.title)),
                ("caption", caption),
            ])
        }),
    )
}

pub fn readings(readings: &[Reading]) -> JsValue {
    let record = |fields: &Vec<(&str, f64)>| {
        let fields = fields.iter().map(|&(key, value)| (key, value.into()));
        object(&Vec::from_iter(fields))
    };
    let field = |reading: &Reading| {
        let value = match reading.value.as_ref()? {
            Datum::Null => JsValue::NULL,
            Datum::Number(number) => (*number).into(),
            Datum::Table(records) => array(&mut records.iter().map(record)),
        };
        Some((reading.key, value))
    };
    object(&Vec::from_iter(readings.iter().filter_map(field)))
}

pub fn fault(fault: &ShaderFault) -> JsValue {
    object(&[
        ("path", fault.path.as_str().into()),
        ("line", fault.line.into()),
        ("message", fault.message.as_str().into()),
    ])
}

/// See `Change` in `skin.js`.
pub fn change(change: Change) -> JsValue {
    let element = change.element.into();
    array(&mut [element, change.attribute.into(), change.value.into()].into_iter())
}

/// The name of one of the handlers in `effects.js`, and then its arguments.
pub fn effect(effect: Effect, lang: Lang) -> JsValue {
    let parts: Vec<JsValue> = match effect {
        Effect::Announce(event) => vec!["announce".into(), <&str>::from(event).into()],
        Effect::Complain(message) => vec!["complain".into(), message.say(lang).into()],
        Effect::SetLoop(loops) => vec!["setLoop".into(), loops.into()],
        Effect::TogglePresenting => vec!["togglePresenting".into()],
        Effect::ShowHelp(is_open) => vec!["showHelp".into(), is_open.into()],
        Effect::SaveCsv { name, rows } => vec!["saveCsv".into(), name.into(), rows.into()],
        Effect::StoreTrials { name, trials } => {
            vec!["storeTrials".into(), name.into(), trials.into()]
        }
        Effect::SavePicture {
            name,
            size,
            has_labels,
        } => {
            let (width, height) = (size.x.into(), size.y.into());
            let options = [
                ("width", width),
                ("height", height),
                ("labels", has_labels.into()),
            ];
            vec!["savePicture".into(), name.into(), object(&options)]
        }
    };
    array(&mut parts.into_iter())
}

pub fn strings(list: &Array) -> Vec<String> {
    let string = |index| list.get(index).as_string().unwrap_or_default();
    (0..list.length()).map(string).collect()
}
