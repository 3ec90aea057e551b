//! A first manifest for an author's shader, with a control for each uniform that Luz does not know.

use super::guess;
use crate::fault::{Faults, Place, Report};
use crate::files;
use crate::glsl::{authored::AuthoredShader, declarations::Variable};
use crate::{config, limits, manifest};
use luz::lesson::{AZIMUTH, DISTANCE, ELEVATION, POINTER_X, POINTER_Y};
use std::collections::BTreeMap;

const CAMERA: &str = "
[camera]
distance = 12
azimuth = 20
elevation = 10
target = [0, 0, 0]
fov = 40
";

/// The text of a `lesson.toml` that builds as it is. `path` is where the shader will lie.
pub fn draft_lesson(id: &str, path: &str, shader: &[u8]) -> Result<String, Faults> {
    let text = Report::gather(|report| {
        report.keep(config::check_id(id, &Place::start_of(config::PATH)))?;
        let file = report.keep(files::decode(path, shader, false))?;
        Some(written(
            id,
            path,
            &AuthoredShader::read(&[file], report).uniforms,
        ))
    })?;
    let site = BTreeMap::from([
        (manifest::path_of(id), text.clone().into_bytes()),
        (path.into(), shader.into()),
    ]);
    let built_in = BTreeMap::new();
    manifest::load(
        files::Files {
            site: &site,
            built_in: &built_in,
        },
        id,
    )?;
    Ok(text)
}

fn written(id: &str, path: &str, uniforms: &[Variable]) -> String {
    let is_of_camera =
        |uniform| guess::supply(uniform, false).is_some_and(|name| name.starts_with("camera"));
    let has_camera = uniforms.iter().any(is_of_camera);
    let mut draft = Draft::default();
    let mut bindings = String::new();
    for uniform in uniforms
        .iter()
        .filter(|uniform| !manifest::is_known_uniform(&uniform.name))
    {
        let value = match guess::supply(uniform, has_camera) {
            Some(supply) => quoted(supply),
            None => draft.value_for(uniform),
        };
        bindings += &format!("{} = {value}\n", uniform.name);
    }
    let title = label(id);
    let mut text = format!(
        "# The ranges, defaults and words here are guesses: make them yours.\n\
         title = {title}\nshader = {}\nduration = 20\n{}",
        quoted(path),
        draft.parameters
    );
    text += if has_camera { CAMERA } else { "" };
    if !bindings.is_empty() {
        text += &format!("\n# The shader's own names are on the left.\n[uniforms]\n{bindings}");
    }
    text + &format!("\n[[chapters]]\nstart = 0\ntitle = {title}\n")
}

#[derive(Default)]
struct Draft {
    /// Their tables.
    parameters: String,
    names: Vec<String>,
}

impl Draft {
    /// Adds the parameters that a uniform needs, and returns its value in `[uniforms]`.
    fn value_for(&mut self, uniform: &Variable) -> String {
        let name = guess::words(&uniform.name).join("-");
        // No shader can have more, and the check of the draft says so.
        let count = uniform.length.unwrap_or(1).min(4096);
        let mut elements = Vec::from_iter((1..=count).map(|number| match uniform.length {
            Some(_) => self.element(&format!("{name}-{number}"), uniform),
            None => self.element(&name, uniform),
        }));
        match uniform.length {
            Some(_) => format!("[{}]", elements.join(", ")),
            None => elements.remove(0),
        }
    }

    fn element(&mut self, name: &str, uniform: &Variable) -> String {
        let type_name = uniform.type_name.as_str();
        let sizes = Vec::from_iter(type_name.chars().filter_map(|digit| digit.to_digit(10)));
        let terms = match sizes[..] {
            [] => return self.scalar(name, type_name),
            _ if guess::is_colour(uniform) && self.has_room() => {
                return self.add(name, "default = \"#ffb454\"");
            }
            [columns, ..] if type_name.starts_with("mat") => {
                let rows = *sizes.last().unwrap_or(&columns);
                let identity = (0..columns * rows).map(|at| u8::from(at / rows == at % rows));
                Vec::from_iter(identity.map(|number| number.to_string()))
            }
            [size, ..] => {
                let axes = ["x", "y", "z", "w"].iter().take(size as usize);
                Vec::from_iter(axes.map(|axis| self.scalar(&format!("{name}-{axis}"), type_name)))
            }
        };
        format!("[{}]", terms.join(", "))
    }

    /// 1 is the default that spoils least, as a factor, a divisor or a strength.
    fn scalar(&mut self, name: &str, type_name: &str) -> String {
        match type_name.chars().next() {
            _ if !self.has_room() => "1".into(),
            Some('b') => self.add(name, "default = true"),
            Some('i' | 'u') => self.add(name, "range = [0, 16]\nscale = \"whole\"\ndefault = 4"),
            _ => self.add(name, "range = [0, 2]\ndefault = 1"),
        }
    }

    fn has_room(&self) -> bool {
        self.names.len() < limits::PARAMETERS
    }

    /// Returns the parameter's name, in quotes.
    fn add(&mut self, wanted: &str, keys: &str) -> String {
        let is_free = |name: &String| {
            let added = [DISTANCE, AZIMUTH, ELEVATION, POINTER_X, POINTER_Y].map(|key| key.name);
            name.starts_with(char::is_alphabetic)
                && !manifest::is_reserved(name)
                && !manifest::is_supply(name)
                && !added.contains(&name.as_str())
                && !self.names.contains(name)
        };
        let stem = String::from_iter(wanted.chars().take(40));
        let numbered = (2..).map(|number| format!("shader-{stem}-{number}"));
        let mut names = [stem.clone(), format!("shader-{stem}")]
            .into_iter()
            .chain(numbered);
        let name = names.find(is_free).expect("the numbers do not run out");
        self.parameters += &format!("\n[parameters.{name}]\nlabel = {}\n{keys}\n", label(&name));
        quoted(self.names.push_mut(name))
    }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// `lamp-size` as words to translate.
fn label(name: &str) -> String {
    let mut words = name.replace('-', " ");
    words[..1].make_ascii_uppercase();
    format!("{{ es = \"{words}\", en = \"{words}\" }}")
}
