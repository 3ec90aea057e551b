//! GLSL and Rust as tokens, for whatever must tell code from comments.

use logos::Logos;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Glsl,
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Comment,
    Number,
    String,
    Name,
    Space,
    /// An operator, a bracket or anything else.
    Sign,
}

#[derive(Logos)]
enum Lexeme {
    #[regex("//[^\n]*", allow_greedy = true)]
    #[token("/*", rest_of_comment)]
    Comment,
    #[regex(r"[0-9][0-9_]*(\.[0-9_]*)?([eE][-+]?[0-9]+)?([uif][0-9]*|usize)?")]
    #[regex(r"\.[0-9]+([eE][-+]?[0-9]+)?f?|0[xX][0-9a-fA-F_]+u?")]
    Number,
    #[regex(r#""([^"\\\n]|\\[^\n])*"|'([^'\\\n]|\\[^\n])'"#)]
    String,
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    Name,
    #[regex("[ \t\n]+")]
    Space,
    #[regex(r"&&|\|\||[=!<>]=|<<|>>")]
    Sign,
}

fn rest_of_comment(lexer: &mut logos::Lexer<Lexeme>) {
    let rest = lexer.remainder();
    lexer.bump(rest.find("*/").map_or(rest.len(), |end| end + 2));
}

/// Every byte of `code` is in one token.
pub fn tokens(code: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    Lexeme::lexer(code).spanned().map(|(lexeme, span)| {
        let token = match lexeme {
            Ok(Lexeme::Comment) => Token::Comment,
            Ok(Lexeme::Number) => Token::Number,
            Ok(Lexeme::String) => Token::String,
            Ok(Lexeme::Name) => Token::Name,
            Ok(Lexeme::Space) => Token::Space,
            Ok(Lexeme::Sign) | Err(()) => Token::Sign,
        };
        (token, span)
    })
}

impl Language {
    pub fn of(path: &str) -> Language {
        match path.ends_with(".rs") {
            true => Language::Rust,
            false => Language::Glsl,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Language::Glsl => "GLSL",
            Language::Rust => "Rust",
        }
    }
}
