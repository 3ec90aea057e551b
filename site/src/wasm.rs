//! The generator as the `luz` command calls it. Every call returns `faults`, and the rest of its
//! result only if there are none.

use crate::authoring;
use crate::content::Choices;
use crate::fault::{Fault, Faults};
use crate::files::{Files, Folder, OutputFile};
use crate::pages::Assets;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** Each gives a file's bytes, or nothing where there is none. What it throws becomes a fault. */
export interface Readers {
  site(path: string): Uint8Array | undefined;
  builtIn(path: string): Uint8Array | undefined;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Readers")]
    pub type Readers;

    #[wasm_bindgen(method, catch)]
    fn site(this: &Readers, path: &str) -> Result<Option<Vec<u8>>, js_sys::Error>;

    #[wasm_bindgen(method, catch, js_name = builtIn)]
    fn built_in(this: &Readers, path: &str) -> Result<Option<Vec<u8>>, js_sys::Error>;
}

type Read = fn(&Readers, &str) -> Result<Option<Vec<u8>>, js_sys::Error>;

struct Callback<'a>(&'a Readers, Read);

impl Folder for Callback<'_> {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        self.1(self.0, path).map_err(|error| error.message().into())
    }
}

fn with_files<T>(readers: &Readers, work: impl FnOnce(Files) -> T) -> T {
    work(Files {
        site: &Callback(readers, Readers::site),
        built_in: &Callback(readers, Readers::built_in),
    })
}

#[derive(Serialize)]
struct Reply<T> {
    faults: Vec<Fault>,
    #[serde(flatten)]
    value: Option<T>,
}

fn reply(result: Result<impl Serialize, Faults>) -> Result<JsValue, JsError> {
    let (faults, value) = match result {
        Ok(value) => (Vec::new(), Some(value)),
        Err(Faults(faults)) => (faults, None),
    };
    let serializer = Serializer::new().serialize_maps_as_objects(true);
    Ok(Reply { faults, value }.serialize(&serializer)?)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// `options` holds the fields of [`Choices`], and `assets`.
#[wasm_bindgen]
pub fn build(readers: &Readers, options: JsValue) -> Result<JsValue, JsError> {
    #[derive(Deserialize)]
    struct Options {
        #[serde(default)]
        assets: Assets,
    }
    let choices: Choices = serde_wasm_bindgen::from_value(options.clone())?;
    let Options { assets } = serde_wasm_bindgen::from_value(options)?;
    reply(with_files(readers, |files| {
        crate::build::build(files, &choices, &assets)
    }))
}

#[wasm_bindgen(js_name = builtInLessons)]
pub fn built_in_lessons(readers: &Readers) -> Result<Vec<String>, JsError> {
    Ok(with_files(readers, authoring::built_in_lessons)?)
}

#[wasm_bindgen(js_name = draftLesson)]
pub fn draft_lesson(id: &str, path: &str, shader: &[u8]) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct Draft {
        manifest: String,
    }
    reply(authoring::draft_lesson(id, path, shader).map(|manifest| Draft { manifest }))
}

#[wasm_bindgen(js_name = listLesson)]
pub fn list_lesson(text: &str, id: &str) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct List {
        text: String,
    }
    reply(authoring::list_lesson(text, id).map(|text| List { text }))
}

#[wasm_bindgen(js_name = lessonText)]
pub fn lesson_text(readers: &Readers, id: &str) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct Texts {
        files: Vec<OutputFile>,
    }
    let texts = with_files(readers, |files| authoring::lesson_text(files, id));
    reply(texts.map(|files| Texts { files }))
}

#[wasm_bindgen(js_name = answerKey)]
pub fn answer_key(
    readers: &Readers,
    id: &str,
    samples: JsValue,
    query: &str,
) -> Result<JsValue, JsError> {
    let samples: Vec<u32> = serde_wasm_bindgen::from_value(samples)?;
    reply(with_files(readers, |files| {
        authoring::answer_key(files, id, &samples, query)
    }))
}
