//! A lesson's text: its blocks, its excerpts, and each way of spoiling them.

use crate::sample::*;
use site::content::excerpt::Excerpt;
use site::content::section::Part;

fn excerpts(site: &Sample) -> Vec<Excerpt> {
    let parts = site.read().pages.remove(0).code.into_iter();
    Vec::from_iter(parts.filter_map(|part| match part {
        Part::Excerpt(excerpt) => Some(*excerpt),
        Part::Passage(_) => None,
    }))
}

#[test]
fn each_fault_is_reported_with_its_file_and_line() {
    #[rustfmt::skip]
    assert_faults(SCIENCE, &[
        ("en: A pond.\n", "", "science.md:9: this block lacks the English text"),
        ("alt.es: Círculos.", "alt.es:", ":9: this block lacks the Spanish text"),
        ("en: ## Waves", "en: Waves", ":1: unpaired block"),
        ("$$ v = 1.5 $$", "A stray paragraph.", ":7: unpaired text"),
        ("Waves\n\n", "Waves\n", ":3: a second `es:`"),
        ("1.5 $$", r"\nosuch $$", ":7: in `v = \\nosuch`"),
        ("1.5 $$", "1.5", ":7: an equation ends with $$"),
        ("[here](#pond?t=2)", "here", ":4: the two languages link to different"),
        ("[here](#pond", "[here](#pnod", ":5: unknown figure `pnod`; did you mean `pond`?"),
        ("(ink:rose)", "(ink:red)", ":4: unknown ink `red`; accepted: plain, faint"),
        ("(ink:rose)", "(javascript:alert)", ":4: a link takes an address"),
        ("[cresta](ink:rose)", "![cresta](https://example.org/a.png)", ":4: a lesson's pictures are its figures"),
        ("t=1&", "t=soon&", ":10: “soon”"),
        ("state:", "stat:", ":10: unknown field `stat`; did you mean `state`?"),
        ("timeline", "timelin", ":11: “timelin”"),
        ("timeline wavelength", "readout:depth", ":11: this figure's scene offers no `readout:depth`"),
        ("worksheet: yes", "worksheet: maybe", ":12: `worksheet:` must be yes or no"),
        ("worksheet: yes", "beside: pond", ":12: `beside` must name"),
        ("question:", "qestion:", ":18: unknown block `qestion`; did you mean `question`?"),
        ("sources=two", "nosuch=1", ":19: There is no setting “nosuch”"),
    ]);
    #[rustfmt::skip]
    assert_faults(CODE, &[
        ("#height", "#heigth", ":12: shaders/ripples/water.frag has no such part: unknown marker or function `heigth`; did you mean `height`?"),
        ("shaders/ripples/water.frag#height", "../water.frag#height", ":12: the path `../water.frag` leaves the site"),
        ("shaders/ripples/water.frag#height", "luz.toml", ":12: an excerpt is cut from a shader or from Rust"),
        ("replace: h +", "replace: h *", "must occur once in the excerpt, not 0"),
        ("alt.es: Agua.\nalt.en: Water.\n", "", ":1: this excerpt's fields need a figure"),
        ("metres => metros\n", "", ":15: `comments:` lacks a line for \"metres\""),
        ("metres => metros\n", "metres => metros\nmiles => millas\n", ":19: no other comment here starts with \"miles\""),
        ("por segundo.", "*/ segundo.", ":19: a Spanish comment needs words, and takes no `*/`"),
    ]);
    #[rustfmt::skip]
    assert_faults(SHADER, &[
        ("// [/sum]", "", "code.md:1: shaders/ripples/water.frag has no marker `// [/sum]`"),
        ("float h =", "// [sum]\nfloat h =", "repeats `// [sum]` on line 26"),
    ]);
}

#[test]
fn a_figure_may_name_a_control_only_if_it_can_reach_it() {
    let coloured = sample().changed(SCIENCE, "timeline wavelength", "water-colour");
    assert_eq!(
        coloured.faults(),
        [""; 0],
        "the question chooses two sources"
    );
    let faults = coloured.changed(SCIENCE, "sources=two", "t=3").faults();
    assert!(faults[0].contains("offers no `water-colour`"), "{faults:?}");
}

#[test]
fn a_wrapped_sentence_may_start_a_line_with_a_colon_word() {
    let site = sample().changed(SCIENCE, "en: A pond.", "en: It is one\nthing: a pond.");
    assert!(
        site.page("ripples/index.html")
            .contains("one\nthing: a pond.")
    );
}

#[test]
fn a_phrase_builds_on_its_figure_and_words_take_an_ink() {
    let page = sample().page("ripples/index.html");
    assert!(page.contains(r##"href="#figure-pond" data-cue="t=2&#38;foam=on">here</a>"##));
    assert!(page.contains(r#"<span class="ink" data-ink="rose">crest</span>."#));
}

#[test]
fn steps_count_from_one_under_each_heading() {
    let method = sample().read().pages.remove(0).method;
    let groups = method.iter().map(|part| match part {
        Part::Passage(passage) => (passage.first_step, passage.steps.len()),
        Part::Excerpt(_) => panic!("an excerpt"),
    });
    assert_eq!(Vec::from_iter(groups), [(1, 2), (1, 1)]);
}

#[test]
fn an_excerpt_is_the_lines_between_its_markers() {
    let Excerpt {
        listing,
        suggestion,
        ..
    } = excerpts(&sample()).remove(0);
    assert_eq!(
        (listing.first, listing.last, listing.is_editable()),
        (26, 30, true)
    );
    let code = |sum: &str| {
        format!("float h = height(point);\nif (sources == 1) {{\n  h = {sum}(point - uCentre);\n}}")
    };
    assert_eq!(listing.code, code("h +\n    height"));
    assert_eq!(suggestion.unwrap().code, code("h - height"));
}

#[test]
fn a_function_is_cut_whole_and_its_comments_are_put_into_spanish_on_the_same_lines() {
    let Excerpt {
        listing, figure, ..
    } = excerpts(&sample()).remove(1);
    assert_eq!((listing.first, listing.last), (13, 20));
    assert!(figure.is_none() && !listing.is_editable());
    assert_eq!(
        listing.spanish_code.unwrap(),
        "// La altura de una onda, que
// se apaga al extenderse.
float height(vec2 point) {
  float r = length(point); // metros
  /* Pasa una
   * cresta por segundo. */
  return sin(6.283 * (r / uLambda - time)) / sqrt(1.0 + r);
}"
    );
}

#[test]
fn rust_is_cut_like_glsl_and_is_read_only() {
    let rust = "impl Wave {\n    /// Its speed.\n    fn speed<'a>(&'a self) -> [f64; 2] {\n        \
                match self.of(\"}\") { _ => [1.0; 2] }\n    }\n}\n";
    let block = "excerpt: src/wave.rs#speed\nes: a\nen: a\nalt.es: a\nalt.en: a\n";
    let site = sample().with("src/wave.rs", rust).with(CODE, block);
    let Excerpt {
        listing, figure, ..
    } = excerpts(&site).remove(0);
    assert_eq!((listing.first, listing.last), (2, 5));
    assert!(figure.is_some() && !listing.is_editable());
    let faults = site
        .with(CODE, format!("{block}replace: 1.0\nwith: 2.0"))
        .faults();
    assert!(
        faults[0].contains("an excerpt of Rust is read-only"),
        "{faults:?}"
    );
}

#[test]
fn an_excerpt_without_a_name_is_the_whole_file() {
    let site = sample().with(CODE, format!("excerpt: {SHADER}\nes: a\nen: a"));
    let Excerpt {
        listing, anchor, ..
    } = excerpts(&site).remove(0);
    assert_eq!(
        (listing.first, listing.last, &*anchor),
        (1, 33, "excerpt-water-frag")
    );
}

#[test]
fn an_authors_words_stay_text_in_every_page() {
    let markup = "<marquee>'></title></textarea>&amp;";
    let mut site = sample();
    #[rustfmt::skip]
    let places = [
        (CONFIG, "Clases de óptica"), (CONFIG, "Volver"), (CONFIG, "E.04"), (CONFIG, "/lectures"),
        (MANIFEST, "Ripples"), (SHADER, "every second"), (CODE, "metros"), (CODE, "A sum."),
        (SCIENCE, "Waves"), (SCIENCE, "Circles."), (SCIENCE, "Un estanque."),
        ("content/ripples/about.md", "Throw a stone."), ("content/ripples/about.md", "on water."),
    ];
    for (path, words) in places {
        site = site.changed(path, words, &format!("{words} {markup}"));
    }
    site = site.changed(
        SCIENCE,
        "v = 1.5",
        r"\text{<marquee>} \operatorname{<marquee>}",
    );
    site = site.changed(SCIENCE, "They add up.", "<div><marquee></div>");
    let build = site.build();
    let pages = build
        .files
        .iter()
        .filter(|file| file.path.ends_with(".html"));
    for page in pages {
        let html = str::from_utf8(&page.bytes).unwrap();
        assert!(html.contains("marquee"), "{} lost the words", page.path);
        assert!(
            !html.contains("<marquee") && !html.contains("'></title>"),
            "{}",
            page.path
        );
    }
}
