//! The generator's native command, for work on this repository.

use site::content::Choices;
use site::pages::Assets;
use site::{Files, reference};
use std::{env, error::Error, fs, path::PathBuf, process::ExitCode};

const USAGE: &str = "Usage: cargo run -p site -- <command>
  check [LESSON...]  Report the faults in luz.toml, content/ and the shaders' files
  reference          Rewrite docs/parameters.md from the lessons' manifests";

fn main() -> ExitCode {
    match run(&Vec::from_iter(env::args().skip(1))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let site = PathBuf::from(".");
    let repository = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..");
    let files = Files {
        site: &site,
        built_in: &repository,
    };
    match arguments {
        [command, lessons @ ..] if command == "check" => {
            let choices = Choices {
                only: Some(lessons.to_vec()),
                ..Choices::default()
            };
            let build = site::build(files, &choices, &Assets::default())?;
            let ids = Vec::from_iter(build.lessons.into_iter().map(|lesson| lesson.id));
            println!("No faults in {}.", ids.join(", "));
        }
        [command] if command == "reference" => {
            fs::write(
                repository.join(reference::PATH),
                reference::markdown(files)?,
            )?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
