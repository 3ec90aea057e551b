//! An author's shader: its kind, its uniforms, and what is refused.

use crate::sample::*;
use luz::lesson::{Binding, Lesson, Program, Scale, SceneSource, Term};

fn program(lesson: &Lesson) -> &Program {
    match &lesson.models[0].scene {
        SceneSource::Shader(program) => program,
        SceneSource::Rust(name) => panic!("{name} is in Rust"),
    }
}

/// Each uniform as `name/components=source`.
fn bindings(site: &Sample) -> String {
    let term = |term: &Term| match term {
        Term::Number(number) => number.to_string(),
        Term::Param(name) => name.clone(),
    };
    let uniforms = program(site.lesson()).uniforms.iter().map(|uniform| {
        let source = match &uniform.binding {
            Binding::Terms(terms) => Vec::from_iter(terms.iter().map(term)).join("+"),
            Binding::Resolution => "RESOLUTION".into(),
            Binding::Time => "TIME".into(),
            Binding::TimeDelta => "DELTA".into(),
            Binding::Frame => "FRAME".into(),
            Binding::Pointer => "POINTER".into(),
            Binding::CameraPosition => "POSITION".into(),
            Binding::CameraAxes => "AXES".into(),
            Binding::CameraScale => "SCALE".into(),
        };
        format!("{}/{}={source}", uniform.name, uniform.components)
    });
    Vec::from_iter(uniforms).join(" ")
}

fn alone(shader: &str, more: &str) -> Sample {
    let manifest = format!("title = \"a\"\nshader = \"a.frag\"\nduration = 2\n{more}");
    listing("a")
        .with("content/a/lesson.toml", manifest)
        .with("a.frag", shader)
}

#[test]
fn uniforms_are_set_by_name_or_by_the_manifest() {
    assert_eq!(
        bindings(&sample()),
        "uRes/2=RESOLUTION uCentre/2=wavelength+0.25 uCamPos/3=POSITION waterColour/3=water-colour \
         uCamRot/9=AXES uLambda/1=wavelength uDepth/1=1.5 time/1=TIME sources/1=sources foam/1=foam"
    );
}

#[test]
fn each_kind_of_shader_gets_its_own_uniforms() {
    let toy = "void mainImage(out vec4 c, vec2 p) { c = vec4(iTime); }";
    let always = "iResolution/3=RESOLUTION iTime/1=TIME iTimeDelta/1=DELTA iFrame/1=FRAME";
    assert_eq!(bindings(&alone(toy, "")), always);
    assert!(alone(toy, "").lesson().params.is_empty());

    let pointing = alone(&toy.replace("iTime", "iMouse"), "");
    assert_eq!(bindings(&pointing), format!("{always} iMouse/4=POINTER"));
    assert!(pointing.lesson().param("pointer-y").is_some());

    let canvas = "uniform vec2 u_resolution, u_mouse;\nuniform float u_time;\n\
                  void main() { gl_FragColor = vec4(u_mouse / u_resolution, u_time, 1.); }";
    let expected = "u_resolution/2=RESOLUTION u_mouse/2=POINTER u_time/1=TIME";
    assert_eq!(bindings(&alone(canvas, "")), expected);
}

#[test]
fn what_a_shader_declares_and_never_uses_adds_no_control() {
    let shader = "uniform vec2 u_mouse;\nuniform sampler2D u_tex0;\nvarying vec3 normal;\n\
                  void main() { gl_FragColor = vec4(1.); }";
    assert!(alone(shader, "").lesson().params.is_empty());
}

#[test]
fn a_shadertoy_shader_may_declare_shadertoys_uniforms() {
    let shader = "uniform float iTime;\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(iTime); }";
    let prologue = &program(alone(shader, "").lesson()).code.prologue;
    assert!(
        prologue.contains("iTimeDelta;") && !prologue.contains("iTime;"),
        "{prologue}"
    );
}

#[test]
fn arrays_colours_and_counts_take_their_types() {
    let shader = "#define N 2\nuniform vec2 at[N];\nuniform vec4 tint;\nuniform vec3 sky;\nuniform int count;\n\
                  void main() { gl_FragColor = tint; }";
    let more = "[parameters.count]\nlabel = \"a\"\nrange = [1, 8]\ndefault = 2\n\
                [parameters.tint]\nlabel = \"a\"\ndefault = \"#fff\"\n\
                [uniforms]\nat = [[1, 2], [\"count\", 4]]\nsky = \"#f00\"";
    let site = alone(shader, more);
    assert_eq!(
        bindings(&site),
        "at/4=1+2+count+4 tint/4=tint sky/3=1+0+0 count/1=count"
    );
    let range = site.lesson().params[0].range().unwrap();
    assert_eq!((range.scale, range.step), (Scale::Whole, 1.0));
}

#[test]
fn a_choice_may_bring_its_own_shader_and_all_are_tried() {
    let more = "[parameters.view]\nlabel = \"a\"\n\
                choices = [{ name = \"x\", label = \"x\", shader = \"b.frag\" }, { name = \"y\", label = \"y\" }]";
    let other = "uniform float time;\nout vec4 o;\nvoid main() { o = vec4(time); }";
    let site = alone("void main() { gl_FragColor = vec4(1.); }", more).with("b.frag", other);
    assert_eq!(
        program(site.lesson()).alternatives[0].code.files,
        ["b.frag"]
    );
    assert_eq!(bindings(&site), "time/1=TIME");
    let queries = &site.build().lessons[0].shader_queries;
    assert!(
        queries.contains(&"model=physical&view=y".into()),
        "{queries:?}"
    );
}

#[test]
fn the_pack_has_the_code_on_its_own_lines_and_no_comment() {
    let packed = &sample().lesson().shaders[0].code;
    assert_eq!(
        packed.lines().count(),
        sample().text(SHADER).lines().count()
    );
    assert_eq!(packed.lines().nth(15), Some("float r=length(point);"));
    assert!(!packed.contains("crest"));
}

#[test]
fn other_slips_are_left_to_the_compiler_which_names_their_line() {
    for (old, new) in [
        ("highp float;", "highp float"),
        ("r);\n}", "r);"),
        ("1.0);\n}", "1.0);"),
    ] {
        let site = sample().with(CODE, "").changed(SHADER, old, new);
        assert_eq!(bindings(&site), bindings(&sample()), "{new}");
    }
}

#[test]
fn faults_in_a_shader_name_its_own_line() {
    #[rustfmt::skip]
    assert_faults(SHADER, &[
        ("uDepth, time", "uDepth,\n  time, uGain", "water.frag:7: nothing sets the uniform `uGain`"),
        ("bool foam", "vec2 foam", "water.frag:8: the uniform `foam` has the type vec2, but it is given 1 of the 2"),
        ("int sources", "bool sources", ":7: the uniform `sources` has the type bool, but the choice"),
        ("uniform float uLambda,", "uniform int uLambda; uniform float", "lesson.toml:41: the uniform `uLambda` has the type int"),
        ("mat3 uCamRot", "mat4 uCamRot", "lesson.toml:40: the uniform `uCamRot` has the type mat4, but `camera.axes` needs"),
        ("out vec4 o;", "out vec4 o; struct S { int a; }; uniform S s;", ":9: the uniform `s` has the type S"),
        ("out vec4 o;", "out vec4 o; uniform Block { int a; };", ":9: Luz cannot read this declaration"),
        ("uDepth, time;", "uDepth, time", "water.frag:6: Luz cannot read this declaration"),
        ("out vec4 o;", "out vec4 o", "water.frag:9: Luz cannot read this declaration"),
        ("out vec4 o;", "out vec3 o;", ":9: a shader must have one `out`, and it must be a vec4"),
        ("out vec4 o;", "vec4 o;", ":1: this shader writes no colour"),
        ("void main", "void mian", ":1: this shader has no `void main()`"),
        ("300 es", "330 core", ":1: browsers do not run `#version 330`"),
        ("out vec4 o;", "out vec4 o;\n#include \"noise.glsl\"", ":10: GLSL has no `#include`"),
        ("out vec4 o;", "out vec4 o; in vec2 vUv;\nvec2 f() { return vUv; }", ":9: no vertex shader gives `vUv`"),
        ("out vec4 o;", "out vec4 o; uniform sampler2D last;\nvec4 f() { return texture(last, uRes); }", ":10: this shader samples `last`, and Luz refuses shaders that sample textures or their last frame"),
        ("out vec4 o;", "out vec4 o;\n#define T(p) texture(iChannel0, p)\nvec4 f() { return T(uRes); }", ":11: this shader samples `iChannel0`"),
    ]);
    #[rustfmt::skip]
    assert_faults(MANIFEST, &[
        ("uDepth", "uDetph", ":42: unknown uniform `uDetph`; did you mean `uDepth`?"),
        ("uLambda = \"wavelength\"", "uLambda = \"wavelenght\"", ":41: unknown value `wavelenght`; did you mean `wavelength`?"),
        ("0.25]", "0.25, 1]", ":43: the uniform `uCentre` has the type vec2, but it is given 3 of the 2"),
    ]);
    let dated = alone("void mainImage(out vec4 c, vec2 p) {\n  c = iDate;\n}", "");
    assert!(dated.faults()[0].starts_with("a.frag:2: nothing sets the uniform `iDate`"));
    let eye = "uniform vec3 eye;\nvoid main() { gl_FragColor = eye.xyzz; }";
    let faults = alone(eye, "uniforms.eye = \"camera.position\"").faults();
    assert!(faults[0].ends_with(":4: `eye` needs a [camera] in this file"));
}
