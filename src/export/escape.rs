//! Keeps text as text in the formats that askama does not know. `askama.toml` names these.

use std::{fmt, fmt::Write};

use askama::filters::Escaper;

use crate::{canvas::font::printed, problem::Problem};

/// For running text in Markdown.
#[derive(Clone, Copy)]
pub struct Markdown;

impl Escaper for Markdown {
    fn write_escaped_str<W: Write>(&self, mut out: W, text: &str) -> fmt::Result {
        // A template may put the text at the start of a line.
        let mark = block_mark(text);
        let mut written = 0;
        for (at, byte) in text.bytes().enumerate() {
            // mdBook would turn two hyphens into a dash.
            let is_dash = byte == b'-' && text[at..].starts_with("--");
            if byte == b'\n' {
                write!(out, "{} ", &text[written..at])?;
                written = at + 1;
            } else if is_markup(byte) || is_dash || Some(at) == mark {
                write!(out, "{}\\", &text[written..at])?;
                written = at;
            }
        }
        out.write_str(&text[written..])
    }
}

fn is_markup(byte: u8) -> bool {
    byte.is_ascii_punctuation() && b"\\`*_[]<>&~|#!{}$".contains(&byte)
}

/// Where the mark is that would make Markdown take a line for a list, a rule or a definition.
pub fn block_mark(line: &str) -> Option<usize> {
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after = if rest.len() == line.len() {
        rest.strip_prefix(['-', '+', ':', '='])?.trim_start_matches('=')
    } else {
        rest.strip_prefix(['.', ')'])?
    };
    (after.is_empty() || after.starts_with(char::is_whitespace)).then_some(line.len() - rest.len())
}

/// Escapes the `delimiters` that would end a link's title or address.
pub fn escape_delimiters(text: &str, delimiters: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if delimiters.contains(letter) || "\\&".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// For the inside of a quoted string.
#[derive(Clone, Copy)]
pub struct Dot;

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

/// For LaTeX with no packages, whatever the font's encoding.
#[derive(Clone, Copy)]
pub struct Tex;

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
            // TeX's default fonts have no ʻokina, but their quotation marks look the same.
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
    let is_latin = letter <= 'ž' && !"ĦħĸĿŀŉŦŧ".contains(letter);
    is_latin || "–—‘’“”„…−€ʻʼ".contains(letter)
}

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
