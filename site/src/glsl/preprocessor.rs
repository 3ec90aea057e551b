//! Follows `#define` and `#if` far enough to tell which of a shader's words the compiler sees.

use super::expression;
use crate::code::{self, Token};
use crate::fault::Place;
use std::collections::BTreeMap;

/// The most words that macros may add to a shader, and how deep they may call one another.
const MOST_EXPANSIONS: usize = 200_000;
const DEEPEST_MACRO: usize = 16;

/// A name, number or sign, and the line that it is used on.
#[derive(Clone)]
pub struct Word<'a> {
    pub text: &'a str,
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq)]
enum Branch {
    Taken,
    /// A later `#elif` or `#else` may still be taken.
    Waiting,
    Done,
}

pub struct Preprocessor<'a> {
    macros: BTreeMap<&'a str, Macro<'a>>,
    branches: Vec<Branch>,
    expansions: usize,
    pub words: Vec<Word<'a>>,
    /// The number after `#version`.
    pub version: Option<Word<'a>>,
}

struct Macro<'a> {
    body: Vec<&'a str>,
    /// Such a macro is not put in its caller's place. Its body only follows its name, which is
    /// enough to show what it uses.
    takes_arguments: bool,
}

impl<'a> Preprocessor<'a> {
    pub fn new() -> Preprocessor<'a> {
        let predefined = [
            ("GL_ES", "1"),
            ("GL_FRAGMENT_PRECISION_HIGH", "1"),
            ("__VERSION__", "300"),
        ];
        let constant = |value| Macro {
            body: vec![value],
            takes_arguments: false,
        };
        Preprocessor {
            macros: BTreeMap::from(predefined.map(|(name, value)| (name, constant(value)))),
            branches: Vec::new(),
            expansions: 0,
            words: Vec::new(),
            version: None,
        }
    }

    /// Reads one more file, whose comments are gone.
    pub fn read(&mut self, source: &'a str, start: &Place) {
        let mut lines = (1..).zip(source.lines());
        while let Some((number, line)) = lines.next() {
            let mut words = words_of(line);
            while words.pop_if(|last| *last == "\\").is_some() {
                words.extend(lines.next().map_or(Vec::new(), |(_, line)| words_of(line)));
            }
            let place = start.at_line(number);
            match words[..] {
                ["#", directive, ref rest @ ..] => self.direct(directive, rest, line, place),
                _ if self.is_active() => {
                    for text in self.expanded(&words, &mut Vec::new()) {
                        let place = place.clone();
                        self.words.push(Word { text, place });
                    }
                }
                _ => {}
            }
        }
    }

    fn is_active(&self) -> bool {
        self.branches
            .last()
            .is_none_or(|&last| last == Branch::Taken)
    }

    fn direct(&mut self, directive: &str, rest: &[&'a str], line: &str, place: Place) {
        let branch = |holds| {
            if holds {
                Branch::Taken
            } else {
                Branch::Waiting
            }
        };
        match (directive, rest) {
            ("if" | "ifdef" | "ifndef", _) if !self.is_active() => self.branches.push(Branch::Done),
            ("if", _) => {
                let holds = self.holds(rest);
                self.branches.push(branch(holds));
            }
            ("ifdef" | "ifndef", [name, ..]) => {
                let holds = self.macros.contains_key(name) == (directive == "ifdef");
                self.branches.push(branch(holds));
            }
            ("elif" | "else", _) => {
                let next = match self.branches.pop() {
                    Some(Branch::Waiting) => branch(directive == "else" || self.holds(rest)),
                    Some(_) => Branch::Done,
                    None => return,
                };
                self.branches.push(next);
            }
            ("endif", _) => drop(self.branches.pop()),
            _ if !self.is_active() => {}
            ("define", [name, body @ ..]) => {
                let signature = line.split_once("define").map_or("", |(_, rest)| rest);
                let takes_arguments = signature.trim_start().starts_with(&format!("{name}("));
                let body = body.to_vec();
                self.macros.insert(
                    name,
                    Macro {
                        body,
                        takes_arguments,
                    },
                );
            }
            ("undef", [name, ..]) => drop(self.macros.remove(name)),
            ("version", [text, ..]) => self.version = Some(Word { text, place }),
            _ => {}
        }
    }

    fn holds(&mut self, mut condition: &[&'a str]) -> bool {
        let mut resolved = Vec::new();
        loop {
            condition = match condition {
                ["defined", "(", name, ")", rest @ ..] | ["defined", name, rest @ ..] => {
                    resolved.push(if self.macros.contains_key(name) {
                        "1"
                    } else {
                        "0"
                    });
                    rest
                }
                [word, rest @ ..] => {
                    resolved.push(word);
                    rest
                }
                [] => break,
            };
        }
        let words = self.expanded(&resolved, &mut Vec::new());
        expression::evaluate(&words, &|_| Some(0)).is_some_and(|value| value != 0)
    }

    /// `open` holds the macros being expanded, none of which may expand again.
    fn expanded(&mut self, words: &[&'a str], open: &mut Vec<&'a str>) -> Vec<&'a str> {
        let mut result = Vec::new();
        for &word in words {
            let has_room = open.len() < DEEPEST_MACRO && self.expansions < MOST_EXPANSIONS;
            let Some(called) =
                (self.macros.get(word)).filter(|_| has_room && !open.contains(&word))
            else {
                result.push(word);
                continue;
            };
            let body = called.body.clone();
            result.extend(called.takes_arguments.then_some(word));
            self.expansions += body.len() + 1;
            open.push(word);
            result.extend(self.expanded(&body, open));
            open.pop();
        }
        result
    }
}

fn words_of(line: &str) -> Vec<&str> {
    let tokens = code::tokens(line).filter(|(token, _)| *token != Token::Space);
    tokens.map(|(_, span)| &line[span]).collect()
}
