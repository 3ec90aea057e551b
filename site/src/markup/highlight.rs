//! Highlights GLSL and Rust.

use super::escape::escaped;
use crate::code::{self, Language, Token};

const GLSL_KEYWORDS: &str = "attribute break case const continue default discard do else flat for \
    highp if in inout layout lowp mediump out precision return struct switch uniform varying while";
const GLSL_TYPES: &str = "void bool int uint float vec2 vec3 vec4 bvec2 bvec3 bvec4 ivec2 ivec3 \
    ivec4 uvec2 uvec3 uvec4 mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 \
    mat4x4 sampler2D sampler3D samplerCube sampler2DArray sampler2DShadow isampler2D usampler2D";
const RUST_KEYWORDS: &str = "as break const continue crate dyn else enum fn for if impl in let loop \
    match mod move mut pub ref return self static struct super trait type unsafe use where while";
const RUST_TYPES: &str = "bool char str f32 f64 i8 i16 i32 i64 isize u8 u16 u32 u64 usize";

/// The number and the HTML of each line, counting from `first`.
pub fn numbered(code: &str, language: Language, first: usize) -> Vec<(usize, String)> {
    let mut html = String::new();
    for (token, span) in code::tokens(code) {
        let follows_hash = code[..span.start].ends_with('#');
        let class = match (token, &code[span.clone()]) {
            (Token::Comment, _) => Some("comment"),
            (Token::Number, _) | (Token::Name, "true" | "false") => Some("number"),
            (Token::String, _) => Some("string"),
            (Token::Sign, "#") => Some("keyword"),
            (Token::Name, _) if follows_hash => Some("keyword"),
            (Token::Name, name) => class_of(name, language),
            (Token::Space | Token::Sign, _) => None,
        };
        // A comment may run over several lines, each of which is an element of its own.
        let lines = code[span].split('\n').map(|text| match class {
            Some(class) => format!(r#"<span class="{class}">{}</span>"#, escaped(text)),
            None => escaped(text),
        });
        html += &Vec::from_iter(lines).join("\n");
    }
    let lines = html.split('\n').map(|line| line.trim_end().to_string());
    (first..).zip(lines).collect()
}

fn class_of(name: &str, language: Language) -> Option<&'static str> {
    let is_in = |words: &str| words.split(' ').any(|word| word == name);
    let is_capitalised = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    match language {
        Language::Glsl if is_in(GLSL_KEYWORDS) => Some("keyword"),
        Language::Glsl if is_in(GLSL_TYPES) => Some("type"),
        Language::Rust if is_in(RUST_KEYWORDS) => Some("keyword"),
        Language::Rust if is_in(RUST_TYPES) || is_capitalised => Some("type"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line, with `<span class="type">vec2</span>` written as `type(vec2)`.
    fn marked(code: &str, language: Language) -> Vec<String> {
        let short = |html: String| {
            let html = html.replace("<span class=\"", "");
            html.replace("\">", "(").replace("</span>", ")")
        };
        let lines = numbered(code, language, 1).into_iter();
        lines.map(|(_, html)| short(html)).collect()
    }

    #[test]
    fn whole_words_are_coloured_and_the_rest_is_escaped() {
        assert_eq!(
            marked("vec2 inside2 = λ < 1e-3; // if θ", Language::Glsl),
            ["type(vec2) inside2 = λ &#60; number(1e-3); comment(// if θ)"]
        );
    }

    #[test]
    fn a_long_comment_is_closed_on_each_line() {
        let lines = marked("/* if\nint */ int", Language::Glsl);
        assert_eq!(lines, ["comment(/* if)", "comment(int */) type(int)"]);
    }

    #[test]
    fn rust_has_its_own_words() {
        assert_eq!(
            marked(r#"let vec2: Ray = of("//", 2.0f64);"#, Language::Rust),
            ["keyword(let) vec2: type(Ray) = of(string(&#34;//&#34;), number(2.0f64));"]
        );
    }
}
