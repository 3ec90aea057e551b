//! Seeded damage to each kind of file: the result is a site that runs, or faults with their places.

use crate::sample::*;
use fastrand::Rng;
use luz::lesson::Settings;
use site::content::{Choices, Site};
use site::{Report, authoring};

#[rustfmt::skip]
const DEBRIS: [&str; 48] = [
    "", "\n", "\n\n", " ", "\u{a0}", "λ", "\\", "\\\n", "\"", "'", "[", "]", "{", "}", "(", ")", ",", ";", "=",
    "-", "0", "1e38", "99999999999999999999", "true", "[]", "{}", "es:", "en: ", "comments:", "=>", "$", "$$",
    "#", "](#", "|", "..", "//", "/*", "*/", "uniform ", "out ", "layout(", "\n#if ", "\n#else\n",
    "\n#endif\n", "\n#define uRes ", "[0]", "\n[[chapters]]\n",
];

fn damaged(text: &str, random: &mut Rng) -> String {
    let mut letters = Vec::from_iter(text.chars());
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=letters.len());
        let end = letters.len().min(start + random.usize(..8));
        letters.splice(start..end, DEBRIS[random.usize(..DEBRIS.len())].chars());
    }
    String::from_iter(letters)
}

/// Damage to letters seldom leaves TOML that parses, so whole values are swapped too.
fn with_other_value(text: &str, random: &mut Rng) -> String {
    #[rustfmt::skip]
    let values = [
        "0", "-1", "1e38", "1e-300", "inf", "true", "\"\"", "\"two\"", "\"#\"", "\"time\"", "[]", "{}", "[[]]",
        "[0, 0]", "[-3e38, 3e38]", "[[0, 0], [0, 1]]", "[{}]", "[{ name = 1 }]", "{ es = 1 }", "1979-05-27",
    ];
    let mut lines = Vec::from_iter(text.lines().map(String::from));
    for _ in 0..random.usize(1..3) {
        let line = random.usize(..lines.len());
        lines[line] = match lines[line].split_once(" = ") {
            Some((key, _)) if random.bool() => {
                format!("{key} = {}", values[random.usize(..values.len())])
            }
            _ => String::new(),
        };
    }
    lines.join("\n")
}

/// Returns whether the site is sound.
fn assert_runs_or_is_refused(site: &Sample) -> bool {
    let choices = Choices::default();
    match site.as_files(|files| Report::gather(|report| Site::read(files, &choices, report))) {
        Ok(read) => {
            for page in read.pages {
                let mut settings = Settings::new(page.lesson);
                for chapter in &settings.model().chapters {
                    settings.seek(chapter.start);
                    luz::scenes::build(&settings, 1.0).marks(None);
                }
            }
            true
        }
        Err(faults) => {
            assert!(!faults.0.is_empty());
            for fault in faults.0 {
                let lines = site.text(&fault.file).split('\n').count();
                assert!((1..=lines).contains(&fault.line), "{fault}");
            }
            false
        }
    }
}

/// `LUZ_FUZZ_ROUNDS` asks for a longer run.
fn rounds() -> u64 {
    std::env::var("LUZ_FUZZ_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap())
}

#[test]
fn no_damaged_file_panics() {
    let mut verdicts = Vec::new();
    for seed in 0..rounds() {
        let random = &mut Rng::with_seed(seed);
        for path in [CONFIG, MANIFEST, SHADER, SCIENCE, CODE] {
            let text = match path.ends_with(".toml") && seed % 3 != 0 {
                true => with_other_value(sample().text(path), random),
                false => damaged(sample().text(path), random),
            };
            println!("seed {seed}, {path}");
            verdicts.push(assert_runs_or_is_refused(&sample().with(path, text)));
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn a_damaged_shader_gets_a_draft_that_builds_or_a_fault_of_its_own() {
    for seed in 0..rounds() {
        let shader = damaged(sample().text(SHADER), &mut Rng::with_seed(seed));
        if let Err(faults) = authoring::draft_lesson("a", SHADER, shader.as_bytes()) {
            let is_the_shaders = faults.0.iter().all(|fault| fault.file == SHADER);
            assert!(is_the_shaders && !faults.0.is_empty(), "{shader}\n{faults}");
        }
    }
}

#[test]
fn deep_nesting_and_runaway_macros_end() {
    let doubling = (0..40).map(|n| format!("#define M{n} M{m} M{m}\n", m = n + 1));
    let cases = [
        (MANIFEST, format!("a = {}", "[".repeat(50_000))),
        (MANIFEST, format!("{}a = 1", "a.".repeat(50_000))),
        (SHADER, format!("#if {}\n#endif", "(".repeat(50_000))),
        (SHADER, String::from_iter(doubling) + &"M0\n".repeat(1000)),
        (SCIENCE, format!("$$ {} $$", "{".repeat(900))),
        (SCIENCE, format!("$$ {} x $$", r"\hat".repeat(240))),
        (SCIENCE, format!("es: {}\nen: a", ">".repeat(50_000))),
    ];
    for (path, text) in cases {
        assert!(!assert_runs_or_is_refused(&sample().with(path, text)));
    }
}
