//! Keeps text as text in the formats that askama does not know. `askama.toml` names these.

use std::fmt::{self, Write};

use askama::filters::Escaper;

/// For the inside of a quoted string.
#[derive(Clone, Copy)]
pub struct Dot;

#[derive(Clone, Copy)]
pub struct Markdown;

impl Escaper for Dot {
    fn write_escaped_str<W: Write>(&self, mut out: W, text: &str) -> fmt::Result {
        text.chars().try_for_each(|letter| match letter {
            '"' | '\\' => write!(out, "\\{letter}"),
            '\n' => out.write_str("\\n"),
            // Graphviz reads character entities in labels.
            '&' => out.write_str("&amp;"),
            _ => out.write_char(letter),
        })
    }
}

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
