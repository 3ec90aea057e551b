//! A site's files in place of a built-in lesson's.

use crate::sample::*;
use luz::lesson::Lesson;
use site::authoring;

const OWN_MANIFEST: &str = "content/film/lesson.toml";

fn film() -> &'static Lesson {
    listing("film").lesson()
}

#[test]
fn a_manifest_changes_only_what_it_says() {
    let start = film().models[0].chapters[1].start;
    let manifest = format!(
        "title.es = \"Pompas\"\n\
         [parameters.setup]\nchoices = [{{ name = \"wedge\", en = \"Wedge\" }}]\n\
         [[chapters]]\nstart = {start}\ncaption.en = \"Mine.\""
    );
    let own = listing("film").with(OWN_MANIFEST, manifest).lesson();
    assert_eq!(
        (own.title.es(), own.title.en()),
        ("Pompas", film().title.en())
    );

    let wedge = |lesson: &'static Lesson| &lesson.param("setup").unwrap().presets[1].label;
    assert_eq!(
        (wedge(own).es(), wedge(own).en()),
        (wedge(film()).es(), "Wedge")
    );

    let [own, shipped] = [own, film()].map(|lesson| &lesson.models[0].chapters);
    assert_eq!(own.len(), shipped.len());
    assert_eq!(
        (own[1].caption.es(), own[1].caption.en()),
        (shipped[1].caption.es(), "Mine.")
    );
    assert_eq!(own[2].caption, shipped[2].caption);
}

#[test]
fn the_words_that_are_copied_for_rewording_change_nothing() {
    for id in listing("film")
        .as_files(authoring::built_in_lessons)
        .unwrap()
    {
        let files = listing(&id)
            .as_files(|files| authoring::lesson_text(files, &id))
            .unwrap();
        let site = files.iter().fold(listing(&id), |site, file| {
            site.with(&file.path, &file.bytes)
        });
        let words = site.text(&format!("content/{id}/lesson.toml"));
        let lesson = site.lesson();
        assert!(
            words.contains(lesson.models[0].chapters[1].title.es()) && !words.contains("\nrange")
        );
        assert!(lesson.to_pack() == listing(&id).lesson().to_pack(), "{id}");
    }
}

#[test]
fn faults_point_into_the_sites_own_file() {
    let faults = |id: &str, manifest: &str| {
        let site = listing(id).with(&format!("content/{id}/lesson.toml"), manifest);
        site.faults().join("\n")
    };
    let expected = format!("{OWN_MANIFEST}:2: `start` must name the built-in chapter");
    assert!(faults("film", "\n[[chapters]]\nstart = 0.123\ntitle = \"a\"").starts_with(&expected));
    let found = faults("film", "[parameters.thickness]\ndefault = -1");
    assert!(
        found.starts_with(&format!("{OWN_MANIFEST}:2: `default` must be")),
        "{found}"
    );

    let (word, _) = &listing("cd").lesson().words[0];
    let found = faults("cd", &format!("[words]\n{word}.en = \"{{nosuch}}\""));
    assert!(
        found.starts_with("content/cd/lesson.toml:2: unknown {hole} `nosuch`"),
        "{found}"
    );
}

#[test]
fn a_text_file_takes_the_place_of_its_namesake_alone() {
    let site = listing("film").with("content/film/method.md", "es: Lo mío.\nen: My own.");
    let (own, shipped) = (
        site.read().pages.remove(0),
        listing("film").read().pages.remove(0),
    );
    assert_eq!(
        (own.method.len(), own.science.len()),
        (1, shipped.science.len())
    );
    assert!(site.page("film/index.html").contains("My own."));
}

#[test]
fn a_lesson_with_its_own_shader_takes_nothing_from_its_namesake() {
    let site = listing("prism")
        .with(
            "content/prism/lesson.toml",
            "title = \"Mío\"\nshader = \"a.frag\"\nduration = 2",
        )
        .with("a.frag", "void main() { gl_FragColor = vec4(1.); }");
    let page = site.read().pages.remove(0);
    assert!(
        page.lesson.params.is_empty() && page.science.is_empty() && page.stage.poster.is_none()
    );
}

#[test]
fn a_built_in_poster_is_kept_only_while_it_shows_the_same() {
    let is_ready = |path: &str, text: &str| {
        let site = listing("shadows").with(&format!("content/shadows/{path}"), text);
        site.build().posters[0].ready
    };
    assert!(is_ready("lesson.toml", "title = \"Otro\""));
    assert!(is_ready("lab.md", "es: a\nen: a"));
    assert!(!is_ready("lesson.toml", "models.physical.opens-at = 0.123"));
}
