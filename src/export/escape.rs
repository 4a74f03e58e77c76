//! Keeps text as text in the formats that askama does not know. `askama.toml` names these.

use std::{fmt, fmt::Write};

use askama::filters::Escaper;

use crate::{canvas::font::printed, problem::Problem};

/// For the inside of a quoted string.
#[derive(Clone, Copy)]
pub struct Dot;

/// For LaTeX with no packages, whatever the font's encoding.
#[derive(Clone, Copy)]
pub struct Tex;

/// For the inside of a BibTeX field.
#[derive(Clone, Copy)]
pub struct Bibtex;

impl Escaper for Bibtex {
    fn write_escaped_str<W: Write>(&self, mut out: W, text: &str) -> fmt::Result {
        text.char_indices().try_for_each(|(at, letter)| match letter {
            // BibTeX counts every brace, even after a backslash.
            '{' => out.write_str(r"\textbraceleft{}"),
            '}' => out.write_str(r"\textbraceright{}"),
            '~' => out.write_str(r"\textasciitilde{}"),
            // People read these files too, so a sign that makes no ligature is left plain.
            '-' | '\'' | '!' | '?' if !text[at + 1..].starts_with([letter, '`']) => {
                out.write_char(letter)
            }
            _ => Tex.write_escaped_str(&mut out, letter.encode_utf8(&mut [0; 4])),
        })
    }
}

impl Escaper for Tex {
    fn write_escaped_str<W: Write>(&self, mut out: W, text: &str) -> fmt::Result {
        printed(text).try_for_each(|letter| match letter {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => write!(out, "\\{letter}"),
            '\\' => out.write_str(r"\textbackslash{}"),
            '^' => out.write_str(r"\textasciicircum{}"),
            '<' => out.write_str(r"\textless{}"),
            '>' => out.write_str(r"\textgreater{}"),
            '|' => out.write_str(r"\textbar{}"),
            '"' => out.write_str(r"\texttt{\char34}"),
            // Many fonts' own tilde is an accent, too small and high to read as part of a name.
            '~' => out.write_str(r"\raisebox{.15ex}{$\scriptstyle\sim$}"),
            // TeX's usual fonts have no ʻokina, but their quotation marks look the same.
            'ʻ' => out.write_str(r"\textquoteleft{}"),
            'ʼ' => out.write_str(r"\textquoteright{}"),
            '−' => out.write_str("$-$"),
            '×' => out.write_str(r"$\times$"),
            // The group keeps these from making a ligature with what follows.
            '-' | '`' | '\'' | '!' | '?' => write!(out, "{letter}{{}}"),
            _ if letter.is_control() => out.write_char(' '),
            _ => out.write_char(letter),
        })
    }
}

/// Warns of the first letter for which pdflatex has no font.
pub fn check_for_pdflatex(text: &str) -> Option<Problem> {
    let letter = printed(text).find(|&letter| !is_known_to_latex(letter))?;
    let warning = Problem::warning(format!("pdflatex cannot set `{letter}` unaided"));
    Some(warning.help("load a font for it in your document, or write another format"))
}

fn is_known_to_latex(letter: char) -> bool {
    matches!(
        letter,
        '\0'..='ž'
            | '–'
            | '—'
            | '‘'
            | '’'
            | '“'
            | '”'
            | '„'
            | '…'
            | '−'
            | '€'
            | 'ʻ'
            | 'ʼ'
    ) && !"ĦħĸĿŀŉŦŧ".contains(letter)
}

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
