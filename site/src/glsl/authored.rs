//! Tells which of the three kinds an author's shader is, and refuses what Luz cannot run.

use super::declarations::{Declarations, Variable};
use super::strip;
use crate::fault::{Checked, Place, Report};
use crate::files::TextFile;
use luz::gl;
use luz::scenes::shader::Dialect;

/// The uniforms that Shadertoy declares for a shader, with their types.
const SHADERTOY_UNIFORMS: [(&str, &str); 5] = [
    ("iResolution", "vec3"),
    ("iTime", "float"),
    ("iTimeDelta", "float"),
    ("iFrame", "int"),
    ("iMouse", "vec4"),
];
/// Those that it has and Luz has not.
const SHADERTOY_OTHERS: [&str; 3] = ["iDate", "iFrameRate", "iSampleRate"];
/// The one variable that the vertex stage passes on, as glslCanvas's does.
const VARYING: &str = "v_texcoord";

pub struct AuthoredShader {
    pub dialect: Dialect,
    /// Those that need a value.
    pub uniforms: Vec<Variable>,
    /// The names of those among them that the files declare themselves.
    pub declared: Vec<String>,
    /// A declaration could not be read, so some uniforms may be missing.
    pub has_unread: bool,
}

impl AuthoredShader {
    /// `files` are joined in order. There is at least one.
    pub fn read(files: &[TextFile], report: &Report) -> AuthoredShader {
        let mut found = Declarations::read(files, report);
        let dialect = report.keep(dialect(&found, &files[files.len() - 1].start()));
        let dialect = dialect.unwrap_or(Dialect::GlslCanvas);
        refuse_includes(files, report);
        refuse_textures(&found, report);
        refuse_inputs(&found, report);
        report.keep(check_version(&found));
        let declared = Vec::from_iter(found.uniforms.iter().map(|uniform| uniform.name.clone()));
        if dialect == Dialect::Shadertoy {
            add_shadertoy_uniforms(&mut found, report);
        }
        // glslCanvas's template declares the pointer, whether or not the shader wants it.
        let is_idle =
            |name: &str| matches!(name, "u_mouse" | "iMouse") && !found.uses.contains_key(name);
        (found.uniforms).retain(|uniform| !is_sampler(uniform) && !is_idle(&uniform.name));
        AuthoredShader {
            dialect,
            uniforms: found.uniforms,
            declared,
            has_unread: found.has_unread,
        }
    }
}

fn dialect(found: &Declarations, start: &Place) -> Checked<Dialect> {
    let (has_main, has_main_image) = (found.defines("main"), found.defines("mainImage"));
    match &found.outputs[..] {
        _ if found.has_unread && !has_main_image => Ok(Dialect::GlslCanvas),
        _ if !has_main && has_main_image => Ok(Dialect::Shadertoy),
        _ if !has_main => {
            Err(start.fault("this shader has no `void main()`, nor Shadertoy's `mainImage`"))
        }
        [] if found.uses.contains_key("gl_FragColor") => Ok(Dialect::GlslCanvas),
        [] => {
            Err(start
                .fault("this shader writes no colour; it needs an `out vec4`, or `gl_FragColor`"))
        }
        [output] if output.type_name == "vec4" && output.length.is_none() => Ok(Dialect::Modern {
            output: output.name.clone(),
        }),
        [.., last] => Err(last
            .place
            .fault("a shader must have one `out`, and it must be a vec4")),
    }
}

fn check_version(found: &Declarations) -> Checked<()> {
    match &found.version {
        Some((number, place)) if number != "100" && number != "300" => Err(place.fault(format!(
            "browsers do not run `#version {number}`; accepted: `#version 300 es`, 100, or none"
        ))),
        _ => Ok(()),
    }
}

fn is_sampler(uniform: &Variable) -> bool {
    uniform.type_name.contains("sampler")
}

/// A sampler that is declared and never used does no harm.
fn refuse_textures(found: &Declarations, report: &Report) {
    for (name, place) in &found.uses {
        let is_channel = name.starts_with("iChannel") && !found.defines(name);
        if found.uniform(name).map_or(is_channel, is_sampler) {
            report.add(place.fault(format!(
                "this shader samples `{name}`, and Luz refuses shaders that sample textures or \
                 their last frame: a picture must follow from the time and the parameters alone"
            )));
        }
    }
}

fn refuse_inputs(found: &Declarations, report: &Report) {
    for Variable { name, place, .. } in &found.inputs {
        if name != VARYING && found.uses.contains_key(name) {
            report.add(place.fault(format!(
                "no vertex shader gives `{name}`; use gl_FragCoord, or the vec2 `{VARYING}`"
            )));
        }
    }
}

fn refuse_includes(files: &[TextFile], report: &Report) {
    for file in files {
        for (line, _) in gl::includes(&strip::without_comments(&file.text)) {
            let message =
                "GLSL has no `#include`; list the files in order, as `shader = [\"…\", \"…\"]`";
            report.add(file.start().at_line(line).fault(message));
        }
    }
}

fn add_shadertoy_uniforms(found: &mut Declarations, report: &Report) {
    for (name, type_name) in SHADERTOY_UNIFORMS {
        // A reader's edit may call on any of them, but only a shader that wants the pointer gets it.
        let used_at = found.uses.get(name).cloned();
        if found.uniform(name).is_none() && (name != "iMouse" || used_at.is_some()) {
            found.uniforms.push(Variable {
                name: name.into(),
                type_name: type_name.into(),
                length: None,
                place: used_at.unwrap_or_else(|| found.uses["mainImage"].clone()),
            });
        }
    }
    for name in SHADERTOY_OTHERS {
        if let Some(place) = found.uses.get(name)
            && found.uniform(name).is_none()
            && !found.defines(name)
        {
            let accepted = SHADERTOY_UNIFORMS.map(|(name, _)| name).join(", ");
            let message = format!("nothing sets the uniform `{name}`; Luz sets {accepted}");
            report.add(place.fault(message));
        }
    }
}
