//! The same site as editors, word processors and Windows save it.

use crate::sample::*;

fn built(site: &Sample) -> Vec<(String, Vec<u8>)> {
    let files = site.build().files.into_iter();
    files.map(|file| (file.path, file.bytes)).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_site() {
    type Resave = fn(&str) -> String;
    let ways: [(&str, &str, Resave); 10] = [
        ("accents apart from their letters", "", |text| {
            text.replace('í', "i\u{301}").replace('ó', "o\u{301}")
        }),
        ("a byte-order mark", "", |text| format!("\u{feff}{text}")),
        ("Windows line ends", "", |text| text.replace('\n', "\r\n")),
        ("old Mac line ends", "", |text| text.replace('\n', "\r")),
        ("no last line end", "", |text| text.trim_end().into()),
        ("spaces on blank lines", ".md", |text| {
            text.replace("\n\n", "\n \u{a0}\t\n")
        }),
        ("no-break spaces after names", ".md", |text| {
            text.replace(": ", ":\u{a0}")
        }),
        ("capitals, no space", ".md", |text| {
            text.replace("\nen: ", "\nEN:")
        }),
        ("no-break spaces round =", ".toml", |text| {
            text.replace("\nrange = ", "\nrange\u{a0}=\u{a0}")
        }),
        ("no-break indentation", ".frag", |text| {
            text.replace("\n  ", "\n\u{a0}\u{a0}")
        }),
    ];
    for (way, extension, resave) in ways {
        let mut site = sample();
        for path in sample().0.keys() {
            if path.ends_with(extension) && path != "logo.svg" {
                site = site.with(path, resave(sample().text(path)));
            }
        }
        assert!(built(&site) == built(&sample()), "{way}");
    }
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let latin = Vec::from_iter(sample().text(SCIENCE).chars().map(|letter| letter as u8));
    let wide = Vec::from_iter(
        sample()
            .text(SCIENCE)
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    for (bytes, line) in [(latin, 4), (wide, 1)] {
        let expected = format!(
            "{SCIENCE}:{line}: this file is not UTF-8 text; save it with the encoding UTF-8"
        );
        assert_eq!(sample().with(SCIENCE, bytes).faults(), [expected]);
    }
}

#[test]
fn a_shaders_path_may_have_spaces_accents_and_backslashes() {
    let path = "mis ondas/agua fría.frag";
    let site = sample()
        .with(path, sample().text(SHADER))
        .changed(
            MANIFEST,
            "\"shaders/ripples/water.frag\"",
            r"'mis ondas\agua fría.frag'",
        )
        .with(CODE, sample().text(CODE).replace(SHADER, path));
    assert_eq!(site.lesson().shaders[0].path, path);
    assert!(
        site.page(&format!("ripples/{path}.html"))
            .contains("gl_FragCoord")
    );
}
