//! What `luz add` and `luz key` write.

use crate::sample::*;
use luz::lesson::{Kind, Link, Value};
use site::authoring::{self, Cell};

fn drafted(shader: &str) -> Sample {
    let path = "shaders/mine/my \"shader\".frag";
    let draft = authoring::draft_lesson("mine", path, shader.as_bytes());
    let manifest = draft.unwrap_or_else(|faults| panic!("{faults}"));
    listing("mine")
        .with("content/mine/lesson.toml", manifest)
        .with(path, shader)
}

fn names(site: &Sample) -> String {
    let params = site.lesson().params.iter();
    Vec::from_iter(params.map(|param| param.name.as_str())).join(" ")
}

#[test]
fn a_draft_has_a_control_for_each_uniform_that_luz_does_not_know() {
    let site = drafted(
        "#version 300 es\nuniform vec2 uRes, u_offset; uniform vec3 uCamPos, uSkyColor; uniform mat3 uCamRot;\n\
         uniform float uTime, uFov, uBeamWidth, gain[2]; uniform int STEPS; uniform bool showRays;\n\
         uniform mat2 turn; out vec4 o; void main() { o = vec4(1); }",
    );
    assert_eq!(
        names(&site),
        "offset-x offset-y sky-color beam-width gain-1 gain-2 steps show-rays distance azimuth elevation"
    );
    let param = |name| site.lesson().param(name).unwrap();
    assert!(matches!(param("sky-color").kind, Kind::Colour));
    assert_eq!(param("show-rays").default, Value::Switch(true));
    assert!(param("steps").range().unwrap().is_whole());
}

#[test]
fn a_draft_builds_whatever_the_uniforms_are_called() {
    let site = drafted(
        "uniform float loop, uLoop, u_loop, _, u_2, a__b, uDistance, uResolution;\n\
         uniform vec2 resolution; uniform vec4 many[40];\nvoid main() { gl_FragColor = vec4(1.); }",
    );
    assert!(
        names(&site).starts_with("shader-loop shader-loop-2 shader-loop-3 "),
        "{}",
        names(&site)
    );
    assert_eq!(site.lesson().params.len(), 64);
}

#[test]
fn a_shader_that_cannot_run_gets_no_draft() {
    let shader = b"void mainImage(out vec4 c, vec2 p) {\n  c = texture(iChannel0, p);\n}";
    let faults = authoring::draft_lesson("a", "a.frag", shader).unwrap_err();
    assert!(
        faults
            .to_string()
            .starts_with("a.frag:2: this shader samples `iChannel0`")
    );
}

#[test]
fn a_lesson_is_listed_once_in_the_files_own_style() {
    let before = "# Mío\r\n[[lessons]]\r\nid = \"a\"";
    let after = authoring::list_lesson(before, "b").unwrap();
    assert_eq!(
        after,
        format!("{before}\r\n\r\n[[lessons]]\r\nid = \"b\"\r\n")
    );
    assert_eq!(authoring::list_lesson(&after, "b").unwrap(), after);
    assert!(authoring::list_lesson(before, "b\"\nname = \"c").is_err());
    assert!(authoring::list_lesson("lessons = [{ id = \"a\" }]", "b").is_err());
}

#[test]
fn the_key_has_answers_that_the_lab_accepts() {
    for (id, opening) in [("prism", ""), ("cd", "setup=laser")] {
        let site = listing(id);
        let key = site
            .as_files(|files| authoring::answer_key(files, id, &[1, 40], ""))
            .unwrap();
        assert_eq!(key.rows.len(), 2);
        for (sample, row) in [1, 40].into_iter().zip(&key.rows) {
            let settings =
                Link::read(site.lesson(), &format!("sample={sample}&{opening}")).settings;
            let lab = luz::scenes::build(&settings, 1.0).lab().unwrap();
            let column = key
                .columns
                .iter()
                .position(|&column| column == lab.answer.key)
                .unwrap();
            assert!(
                matches!(row[column], Cell::Number(answer) if lab.accepts(answer)),
                "{id}: {row:?}"
            );
        }
        assert!(
            site.as_files(|files| authoring::answer_key(files, id, &[10_000], ""))
                .is_err()
        );
    }
}
