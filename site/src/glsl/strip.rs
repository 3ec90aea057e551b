//! Drops a shader's comments and spare spaces, which readers need not download twice. Every line
//! keeps its number, so compiler errors and live edits match the file.

use crate::code::{self, Token};

pub fn without_comments(source: &str) -> String {
    let mut kept = String::new();
    for (token, span) in code::tokens(source) {
        match token {
            Token::Comment => {
                kept.push(' ');
                kept.extend(source[span].matches('\n'));
            }
            _ => kept += &source[span],
        }
    }
    // Code that was copied from a web page is indented with no-break spaces.
    kept.replace('\u{a0}', " ")
}

pub fn stripped(source: &str) -> String {
    let mut packed = String::new();
    let mut is_continued = false;
    for line in without_comments(source).lines() {
        let is_directive = line.trim_start().starts_with('#');
        let continues = line.ends_with('\\');
        if is_continued || continues {
            packed += line;
        } else if is_directive {
            // `#define A (x)` and `#define A(x)` differ.
            packed += &Vec::from_iter(line.split_whitespace()).join(" ");
        } else {
            packed += &tightened(line);
        }
        packed.push('\n');
        is_continued = continues;
    }
    packed
}

fn tightened(line: &str) -> String {
    // Two signs that touched could read as `--`, `+=` or the like, so their space stays.
    let is_word = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    let is_sign = |letter: char| "+-*/%^<>=&|!".contains(letter);
    let mut packed = String::new();
    for piece in line.split_whitespace() {
        let would_join =
            |kind: &dyn Fn(char) -> bool| packed.ends_with(kind) && piece.starts_with(kind);
        if would_join(&is_word) || would_join(&is_sign) {
            packed.push(' ');
        }
        packed += piece;
    }
    packed
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_keep_their_numbers_and_their_meaning() {
        #[rustfmt::skip]
        let cases = [
            ("float x = a - -b; // é", "float x=a- -b;\n"),
            ("a /* one\n// two */ + b;\nint/**/c;", "a\n+b;\nint c;\n"),
            ("// a /* b\nc;", "\nc;\n"),
            ("  #  define HALF  (0.5) // x", "# define HALF (0.5)\n"),
            ("#define A \\\n  (1)\nx = A;", "#define A \\\n  (1)\nx=A;\n"),
            ("\u{a0}\u{a0}int\u{a0}a;", "int a;\n"),
        ];
        for (source, expected) in cases {
            assert_eq!(super::stripped(source), expected);
        }
    }
}
