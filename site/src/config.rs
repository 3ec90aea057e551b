//! `luz.toml`: a site's name, look and address, and the list of its lessons.

use crate::document::{self, Item, Node, Table};
use crate::fault::{Checked, Place, Report};
use crate::files::{Files, OutputFile};
use crate::markup::address;
use crate::pair::Pair;
use crate::{fingerprint, limits, spelling};

pub const PATH: &str = "luz.toml";

#[rustfmt::skip]
const KEYS: [&str; 10] = [
    "name", "logo", "base", "repository", "back", "language", "theme", "accent", "styles", "lessons",
];
const PICTURE_TYPES: [&str; 7] = ["svg", "png", "webp", "jpg", "jpeg", "gif", "avif"];
/// A lesson's page is a folder beside these.
const TAKEN_IDS: [&str; 5] = ["assets", "examples", "offline", "packs", "posters"];

pub struct Config {
    pub name: Option<Pair>,
    /// Its path in the built site.
    pub logo: Option<String>,
    /// Its path in the built site.
    pub styles: Option<String>,
    /// The site's whole address, which ends in `/`.
    pub base: Option<String>,
    pub repository: Option<String>,
    pub back: Option<Back>,
    /// `es`, `en` or `both`.
    pub language: &'static str,
    /// `dark`, `light` or `system`.
    pub theme: &'static str,
    /// `#rrggbb`.
    pub accent: Option<String>,
    /// Tells this site from others on its origin.
    pub storage_name: String,
    pub lessons: Vec<Listed>,
    /// The logo and the styles.
    pub copies: Vec<OutputFile>,
}

/// The link back to the site that this one belongs to.
pub struct Back {
    pub href: String,
    pub label: Pair,
}

pub struct Listed {
    pub id: String,
    /// Such as `E.01`.
    pub number: String,
    pub place: Place,
}

impl Config {
    pub fn read(files: Files, report: &Report) -> Option<Config> {
        let absent = || Place::start_of(PATH).fault("there is no such file; `luz new` writes one");
        let file = files.find_text(PATH);
        let file = report.keep(file.and_then(|file| file.ok_or_else(absent)))?;
        let root = document::parse(&file, report)?;
        let table = root.table(&KEYS, report)?;
        let word = |key, words: [&'static str; 3]| {
            let chosen = table.read(key, |node| node.one_of(&words.map(|word| (word, word))));
            chosen.unwrap_or(words[0])
        };
        let name = table.get("name").and_then(|name| name.words(report));
        let logo = table.read("logo", |node| logo(node, files));
        let styles = table.read("styles", |node| {
            let sheet = files.text(node.text()?, &node.place)?;
            Ok(asset("site", "css", sheet.text.into_bytes()))
        });
        Some(Config {
            storage_name: name.as_ref().map_or("luz".into(), storage_name),
            name,
            logo: logo.as_ref().map(|file| file.path.clone()),
            styles: styles.as_ref().map(|file| file.path.clone()),
            base: table.read("base", |node| {
                base(node.text()?).ok_or_else(|| node.must_be(BASE_RULE))
            }),
            repository: table.read("repository", repository),
            back: table.get("back").and_then(|node| back(node, report)),
            language: word("language", ["both", "es", "en"]),
            theme: word("theme", ["system", "dark", "light"]),
            accent: table.read("accent", accent),
            lessons: lessons(&table),
            copies: logo.into_iter().chain(styles).collect(),
        })
    }
}

pub const BASE_RULE: &str =
    r#"the site's address, as in "https://example.edu/clases/" or "/clases/""#;

/// An address as the base of others.
pub fn base(typed: &str) -> Option<String> {
    let is_whole = address::is_on_the_web(typed) || typed.starts_with('/');
    let folder = address::encoded(typed.trim_end_matches('/'));
    (is_whole && !typed.contains(['?', '#'])).then(|| folder + "/")
}

fn repository(node: &Node) -> Checked<String> {
    let typed = node.text()?;
    let is_ssh = typed.starts_with("git@") || typed.starts_with("ssh://");
    // Readers paste it into a shell.
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_.:/@~%+".contains(letter);
    match (address::is_on_the_web(typed) || is_ssh) && typed.chars().all(is_plain) {
        true => Ok(typed.into()),
        false => {
            Err(node.must_be(r#"an address to clone, as in "https://example.edu/clases.git""#))
        }
    }
}

fn back(node: &Node, report: &Report) -> Option<Back> {
    let table = node.table(&["href", "es", "en"], report)?;
    let label = match table.get("es").or(table.get("en")) {
        Some(_) => table.translations(),
        None => Some(Pair {
            es: "Volver".into(),
            en: "Back".into(),
        }),
    };
    let href = table.require("href", r#""/lectures""#)?;
    let typed = report.keep(href.text())?;
    if typed.is_empty() || !address::is_safe(typed) {
        report.add(href.must_be(address::RULE));
    }
    Some(Back {
        href: typed.into(),
        label: label?,
    })
}

fn accent(node: &Node) -> Checked<String> {
    let digits = node.text()?.strip_prefix('#');
    let digits = digits.filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let whole = match digits.unwrap_or_default() {
        short if short.len() == 3 => short.chars().flat_map(|digit| [digit; 2]).collect(),
        long if long.len() == 6 => long.to_string(),
        _ => return Err(node.must_be(r##"a colour, as in "#ffb454""##)),
    };
    Ok(format!("#{}", whole.to_lowercase()))
}

fn logo(node: &Node, files: Files) -> Checked<OutputFile> {
    let path = node.text()?;
    let bytes = files.picture(path, &node.place)?;
    let extension = path.rsplit('.').next().unwrap_or_default().to_lowercase();
    match PICTURE_TYPES.contains(&extension.as_str()) {
        true => Ok(asset("logo", &extension, bytes)),
        false => Err(node.must_be(&format!("a picture ({})", PICTURE_TYPES.join(", ")))),
    }
}

fn asset(stem: &str, extension: &str, bytes: Vec<u8>) -> OutputFile {
    let path = format!("assets/{stem}-{}.{extension}", fingerprint::of(&[&bytes]));
    OutputFile { path, bytes }
}

fn storage_name(name: &Pair) -> String {
    let lower = name.es.to_lowercase();
    let words = lower.split(|letter: char| !letter.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}

fn lessons(table: &Table) -> Vec<Listed> {
    if table.get("lessons").is_none() {
        table.lacks(
            &["lessons"],
            "its lessons: list each under `[[lessons]]`, as `id = \"…\"`",
        );
    }
    let mut lessons: Vec<Listed> = Vec::new();
    for (position, node) in (1..).zip(table.list("lessons", limits::LESSONS)) {
        let Some(lesson) = listed(node, position, table.report) else {
            continue;
        };
        match lessons.iter().any(|other| other.id == lesson.id) {
            true => (table.report).add(
                lesson
                    .place
                    .fault(format!("`{}` is listed twice", lesson.id)),
            ),
            false => lessons.push(lesson),
        }
    }
    lessons
}

fn listed(node: &Node, position: usize, report: &Report) -> Option<Listed> {
    let table = node.table(&["id", "number"], report)?;
    let number = table.read("number", |node| match node.item {
        Item::Number(_) => node.number().map(|number| number.to_string()),
        _ => node.text().map(String::from),
    });
    let node = table.require("id", r#""ripples""#)?;
    let id = report.keep(node.text())?;
    report.keep(check_id(id, &node.place))?;
    Some(Listed {
        id: id.into(),
        number: number.unwrap_or_else(|| format!("E.{position:02}")),
        place: node.place.clone(),
    })
}

pub fn check_id(id: &str, place: &Place) -> Checked<()> {
    let why = if !spelling::is_slug(id) {
        format!("use {}", spelling::SLUG_RULE)
    } else if TAKEN_IDS.contains(&id) {
        format!("the site's own folders take {}", TAKEN_IDS.join(", "))
    } else {
        return Ok(());
    };
    let id = spelling::echo(id);
    Err(place.fault(format!("`{id}` cannot be a lesson's id: {why}")))
}
