//! Guesses from a uniform's name and type what a first manifest should set it to.

use crate::glsl::declarations::Variable;

/// The words of a name, in lower case and without the `u` or `i` that marks a uniform.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = '_';
    for letter in name.chars() {
        if letter == '_' || letter.is_ascii_uppercase() && !previous.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.extend((letter != '_').then(|| letter.to_ascii_lowercase()));
        previous = letter;
    }
    // In `uFov` the mark is a word of its own; in `UScale` or `uv` it is not.
    let mut words = Vec::from_iter(spaced.split_whitespace().map(String::from));
    if words.len() > 1 && matches!(words[0].as_str(), "u" | "i") {
        words.remove(0);
    }
    words
}

/// The value of `[uniforms]` that such a uniform usually wants, besides a parameter.
pub fn supply(variable: &Variable, has_camera: bool) -> Option<&'static str> {
    let name = words(&variable.name).concat().replace("camera", "cam");
    Some(match (name.as_str(), variable.type_name.as_str()) {
        _ if variable.length.is_some() => return None,
        ("res" | "resolution" | "viewport" | "screensize", "vec2" | "vec3") => "resolution",
        ("t" | "time" | "globaltime" | "seconds", "float") => "time",
        ("mouse" | "pointer", "vec2" | "vec4") => "pointer",
        ("frame", "int" | "float") => "frame",
        ("cam" | "campos" | "camposition" | "eye" | "eyepos", "vec3") => "camera.position",
        ("camrot" | "camrotation" | "camaxes" | "cambasis" | "cammat", "mat3") => "camera.axes",
        ("fov" | "camfov" | "camscale", "float") if has_camera => "camera.scale",
        _ => return None,
    })
}

pub fn is_colour(variable: &Variable) -> bool {
    let is_colour_word =
        |word: &String| ["color", "colour", "col", "tint", "albedo"].contains(&&**word);
    matches!(variable.type_name.as_str(), "vec3" | "vec4")
        && words(&variable.name).iter().any(is_colour_word)
}
