//! What an author's shader declares and uses: its uniforms, its outputs and its functions.

use super::preprocessor::{Preprocessor, Word};
use super::{expression, strip};
use crate::fault::{Place, Report};
use crate::files::TextFile;
use std::collections::BTreeMap;

const PRECISIONS: [&str; 3] = ["lowp", "mediump", "highp"];

#[derive(Debug)]
pub struct Variable {
    pub name: String,
    /// Such as `vec3`.
    pub type_name: String,
    /// `Some` for an array.
    pub length: Option<usize>,
    pub place: Place,
}

#[derive(Default)]
pub struct Declarations {
    /// The number after `#version`.
    pub version: Option<(String, Place)>,
    pub uniforms: Vec<Variable>,
    pub outputs: Vec<Variable>,
    /// Its `in` or `varying` variables.
    pub inputs: Vec<Variable>,
    /// The functions that return nothing, and the variables and constants outside any function.
    pub globals: Vec<String>,
    /// Where each name is first used, apart from the declarations above.
    pub uses: BTreeMap<String, Place>,
    /// A declaration could not be read, so these lists may lack something.
    pub has_unread: bool,
    constants: BTreeMap<String, i64>,
}

impl Declarations {
    /// Reads files that are joined in order.
    pub fn read(files: &[TextFile], report: &Report) -> Declarations {
        let sources = Vec::from_iter(files.iter().map(|file| strip::without_comments(&file.text)));
        let mut preprocessor = Preprocessor::new();
        for (file, source) in files.iter().zip(&sources) {
            preprocessor.read(source, &file.start());
        }
        let mut declarations = Declarations {
            version: (preprocessor.version).map(|word| (word.text.into(), word.place)),
            ..Declarations::default()
        };
        for statement in statements(&preprocessor.words) {
            declarations.note(statement, report);
        }
        declarations
    }

    pub fn defines(&self, name: &str) -> bool {
        self.globals.iter().any(|global| global == name)
    }

    pub fn uniform(&self, name: &str) -> Option<&Variable> {
        self.uniforms.iter().find(|uniform| uniform.name == name)
    }

    fn note(&mut self, statement: &[Word], report: &Report) {
        let words = statement
            .iter()
            .filter(|word| !PRECISIONS.contains(&word.text));
        let (texts, places): (Vec<&str>, Vec<&Place>) =
            words.map(|word| (word.text, &word.place)).unzip();
        // Whatever stands before `uniform` or `out`, such as a layout, is the compiler's business.
        let mut head = texts.iter().take_while(|&&text| !matches!(text, "{" | "="));
        let mut depth = 0;
        let start = head.position(|&text| {
            depth += i32::from(text == "(") - i32::from(text == ")");
            depth == 0 && matches!(text, "uniform" | "out")
        });
        let (rest, places) = (&texts[start.unwrap_or(0)..], &places[start.unwrap_or(0)..]);
        match rest {
            [storage @ ("uniform" | "out"), ..] => {
                let Some(variables) = self.variables(&rest[1..], &places[1..]) else {
                    self.has_unread = true;
                    return report.add(places[0].fault(format!(
                        "Luz cannot read this declaration; it takes plain ones that end in `;`, \
                         as in `{storage} vec4 a;`"
                    )));
                };
                match *storage {
                    "uniform" => self.uniforms.extend(variables),
                    _ => self.outputs.extend(variables),
                }
            }
            ["in" | "varying", ..] => {
                let variables = self.variables(&rest[1..], &places[1..]);
                self.inputs.extend(variables.unwrap_or_default());
            }
            _ => {
                self.note_definition(rest);
                for (text, &place) in rest.iter().zip(places) {
                    if !self.uses.contains_key(*text) {
                        self.uses.insert(text.to_string(), place.clone());
                    }
                }
            }
        }
    }

    fn note_definition(&mut self, texts: &[&str]) {
        if let ["const", "int" | "uint", list @ .., ";"] = texts {
            for constant in list.split(|&text| text == ",") {
                if let [name, "=", value @ ..] = constant {
                    let value = self.evaluate(value);
                    self.constants
                        .extend(value.map(|value| (name.to_string(), value)));
                }
            }
        }
        if let [_, name, "=" | ";", ..] | ["const", _, name, "=", ..] = texts {
            self.globals.push(name.to_string());
        }
        // After a missing `}` the rest of the file is one statement, and its functions still count.
        for window in texts.windows(3) {
            if let ["void", name, "("] = window {
                self.globals.push(name.to_string());
            }
        }
    }

    fn evaluate(&self, texts: &[&str]) -> Option<i64> {
        expression::evaluate(texts, &|name| self.constants.get(name).copied())
    }

    /// Reads `vec2 a, b[3];` or `vec2[3] a;`.
    fn variables(&self, texts: &[&str], places: &[&Place]) -> Option<Vec<Variable>> {
        let mut rest = texts;
        let type_name = *rest.split_off_first()?;
        let shared_length = self.length(&mut rest)?;
        let mut variables = Vec::new();
        loop {
            let place = *places.get(texts.len() - rest.len())?;
            let name = *rest.split_off_first()?;
            if !name.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_') {
                return None;
            }
            variables.push(Variable {
                name: name.into(),
                type_name: type_name.into(),
                length: self.length(&mut rest)?.or(shared_length),
                place: place.clone(),
            });
            match *rest.split_off_first()? {
                "," => {}
                ";" => return Some(variables),
                _ => return None,
            }
        }
    }

    /// Takes `[3]` off the front. The outer `None` is a length that cannot be worked out.
    fn length(&self, rest: &mut &[&str]) -> Option<Option<usize>> {
        if rest.first() != Some(&"[") {
            return Some(None);
        }
        let end = rest.iter().position(|&text| text == "]")?;
        let length = usize::try_from(self.evaluate(&rest[1..end])?).ok();
        *rest = &rest[end + 1..];
        length.filter(|&length| length > 0).map(Some)
    }
}

/// Each ends at a `;` or a `}` outside all braces.
fn statements<'a>(words: &'a [Word<'a>]) -> impl Iterator<Item = &'a [Word<'a>]> {
    let mut depth = 0_usize;
    words.split_inclusive(move |word| {
        match word.text {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && matches!(word.text, ";" | "}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::decode;

    fn uniforms(source: &str) -> String {
        let files = [decode("a.frag", source.as_bytes(), false).unwrap()];
        let read = Report::gather(|report| Some(Declarations::read(&files, report))).unwrap();
        let written = read.uniforms.iter().map(|uniform| {
            let length = uniform.length.map_or(String::new(), |n| format!("[{n}]"));
            let line = uniform.place.line;
            format!("{line} {} {}{length}", uniform.type_name, uniform.name)
        });
        Vec::from_iter(written).join(", ")
    }

    #[test]
    fn uniforms_are_those_that_the_compiler_sees() {
        #[rustfmt::skip]
        let cases = [
            ("uniform highp float a,\n b; uniform vec2 c;", "1 float a, 2 float b, 2 vec2 c"),
            ("// uniform float a;\n/* uniform float b;\n*/ uniform/**/int c;", "3 int c"),
            ("#define N 2\nconst int M = N + 1;\nuniform float a[N], b[2 * M];", "3 float a[2], 3 float b[6]"),
            ("uniform vec3[2] a, b;", "1 vec3 a[2], 1 vec3 b[2]"),
            ("#define REAL float\n#define U uniform\nU REAL a;", "3 float a"),
            ("#ifdef GL_ES\nuniform int a;\n#else\nuniform int b;\n#endif", "2 int a"),
            ("#if 0\n#if 1\nuniform int a;\n#else\nuniform int b;\n#endif\n#endif", ""),
            ("#define Q 2\n#if Q > 2\nuniform int a;\n#elif defined(Q) && !defined R\nuniform int b;\n#else\nuniform int c;\n#endif", "5 int b"),
            ("#define A\n#undef A\n#ifndef A\nuniform bool a;\n#endif", "4 bool a"),
            ("#define A A B\n#define B A\nvoid f() { A; }\nuniform mat3 m;", "4 mat3 m"),
            ("#define X \\\n uniform float no;\nfloat uniformly;", ""),
        ];
        for (source, expected) in cases {
            assert_eq!(uniforms(source), expected, "{source}");
        }
    }
}
