//! Keeps text as text in Markdown. `askama.toml` names this escaper.

use std::fmt::{self, Write};

use askama::filters::Escaper;

#[derive(Clone, Copy)]
pub struct Markdown;

impl Escaper for Markdown {
    fn write_escaped_str<W: Write>(&self, mut out: W, text: &str) -> fmt::Result {
        text.chars().try_for_each(|letter| match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '~' | '|' | '#' | '!' | '{'
            | '$' => {
                write!(out, "\\{letter}")
            }
            '\n' => out.write_char(' '),
            _ => out.write_char(letter),
        })
    }
}
