//! Failures, as the shell takes them.

use crate::gl::{GlError, ShaderFault};
use crate::text::{Lang, text};
use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

/// `{kind, message}`, to be thrown. Each fault of a shader has a line of the message.
pub fn failure(error: GlError, lang: Lang) -> JsValue {
    match error {
        GlError::Resource => {
            let message = text(
                "La tarjeta gráfica no pudo dibujar esta imagen.",
                "The graphics card could not draw this picture.",
            );
            of_kind("context", &message.say(lang))
        }
        GlError::Shader(faults) => {
            let mut lines = text("Un shader no compiló.", "A shader failed to compile.").say(lang);
            for ShaderFault {
                path,
                line,
                message,
            } in faults
            {
                lines += &format!("\n{path}:{line}: {message}");
            }
            of_kind("shader", &lines)
        }
    }
}

pub(super) fn of_kind(kind: &str, message: &str) -> JsValue {
    let object = Object::new();
    for (key, value) in [("kind", kind), ("message", message)] {
        Reflect::set(&object, &key.into(), &value.into()).ok();
    }
    object.into()
}
