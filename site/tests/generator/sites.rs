//! `luz.toml`, and a build as a whole.

use crate::sample::*;
use site::content::Choices;
use site::{Files, Folder};
use std::cell::Cell;

#[test]
fn each_fault_has_its_line_and_says_what_is_accepted() {
    #[rustfmt::skip]
    assert_faults(CONFIG, &[
        ("accent", "acent", "luz.toml:8: unknown key `acent`; did you mean `accent`?"),
        ("\"dark\"", "\"sepia\"", ":7: unknown theme `sepia`; accepted: system, dark, light"),
        ("\"both\"", "\"fr\"", ":6: unknown language `fr`; accepted: both, es, en"),
        ("#ffb454", "red; } a {", ":8: `accent` must be a colour"),
        ("\"Clases de óptica\"", "{ es = \"Clases\" }", ":1: `name` lacks its English translation"),
        ("logo.svg", "../logo.svg", ":2: the path `../logo.svg` leaves the site"),
        ("logo.svg", "logo.png", ":2: there is no file logo.png"),
        ("logo.svg", "extra.css", ":2: `logo` must be a picture"),
        ("https://example.edu/clases/", "example.edu/clases", ":3: `base` must be the site's address"),
        ("clases.git", "clases.git; ls", ":4: `repository` must be an address to clone"),
        ("/lectures", "javascript:history.back()", ":5: `href` must be an address"),
        ("[[lessons]]", "[lessons]", ":11: `lessons` must be a list, whose tables are headed in [[two brackets]]"),
        ("[[lessons]]", "[[lesson]]", ":11: unknown key `lesson`; did you mean `lessons`?"),
        ("\"ripples\"", "\"ondas/../a\"", ":12: `ondas/../a` cannot be a lesson's id"),
        ("\"ripples\"", "\"assets\"", ":12: `assets` cannot be a lesson's id"),
        ("\"ripples\"", "\"prims\"", ":12: there is no content/prims/lesson.toml, and no built-in lesson of that id: prism, cd"),
        ("number = \"E.04\"", "[[lessons]]\nid = \"ripples\"", ":14: `ripples` is listed twice"),
    ]);
}

#[test]
fn a_site_has_its_own_files_address_and_numbers() {
    let site = sample().changed(CONFIG, "clases/\"", "óptica 1\"").changed(
        CONFIG,
        "\"E.04\"",
        "\"E.04\"\n[[lessons]]\nid = \"film\"",
    );
    let read = site.read();
    assert_eq!(
        read.config.base.unwrap(),
        "https://example.edu/%C3%B3ptica%201/"
    );
    assert_eq!(
        [&read.pages[0].label, &read.pages[1].label],
        ["E.04", "E.02"]
    );
    assert_eq!(
        output(&site.build(), &read.config.styles.unwrap()),
        site.0["extra.css"]
    );
    assert_eq!(
        output(&site.build(), &read.config.logo.unwrap()),
        site.0["logo.svg"]
    );
}

#[test]
fn a_pack_changes_its_name_with_its_contents() {
    let pack = |site: Sample| site.build().lessons.remove(0).pack;
    assert_eq!(
        pack(sample()),
        pack(sample().changed(SCIENCE, "A pond", "A lake"))
    );
    assert_ne!(
        pack(sample()),
        pack(sample().changed(SHADER, "6.283", "6.284"))
    );
}

#[test]
fn some_lessons_can_be_built_while_another_is_broken() {
    let site = sample().changed(
        CONFIG,
        "[[lessons]]",
        "[[lessons]]\nid = \"unwritten\"\n[[lessons]]",
    );
    let choices = Choices {
        only: Some(vec!["ripples".into()]),
        ..Choices::default()
    };
    assert_eq!(site.faults().len(), 1);
    assert_eq!(site.try_build(&choices).unwrap().lessons.len(), 1);
}

#[test]
fn pages_point_only_to_posters_that_will_be_there() {
    let points_to_poster = |draws_posters| {
        let choices = Choices {
            draws_posters,
            ..Choices::default()
        };
        let build = sample().try_build(&choices).unwrap();
        let paths = Vec::from_iter(build.posters.iter().map(|poster| poster.path.as_str()));
        let figures = [
            "posters/ripples/figure-pond.webp",
            "posters/ripples/excerpt-sum.webp",
        ];
        assert_eq!(paths, [&["posters/ripples.webp"], &figures[..]].concat());
        str::from_utf8(output(&build, "ripples/index.html"))
            .unwrap()
            .contains(figures[0])
    };
    assert!(points_to_poster(true) && !points_to_poster(false));
}

/// Counts the bytes that are read from it.
struct Metered(Sample, Cell<usize>);

impl Folder for Metered {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        let bytes = self.0.0.read(path)?;
        self.1
            .update(|total| total + bytes.as_ref().map_or(1, Vec::len));
        Ok(bytes)
    }
}

#[test]
fn fifty_lessons_read_ten_times_what_five_do() {
    let bytes_read = |count: usize| {
        let (mut site, mut list) = (sample(), String::new());
        for number in 0..count {
            list += &format!("[[lessons]]\nid = \"l{number}\"\n");
            for (path, bytes) in sample().0 {
                site = site.with(
                    &path.replace("content/ripples", &format!("content/l{number}")),
                    bytes,
                );
            }
        }
        let site = Metered(site.with(CONFIG, list), Cell::new(0));
        let files = Files {
            site: &site,
            built_in: &Sample::default().0,
        };
        let build = site::build(files, &Choices::default(), &Default::default()).unwrap();
        assert_eq!(build.lessons.len(), count);
        site.1.get() as f64
    };
    assert!((9.9..10.1).contains(&(bytes_read(50) / bytes_read(5))));
}
