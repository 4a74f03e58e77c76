//! Reading words, keywords and numbers from typed text.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use strum::VariantArray;

use crate::problem::{Problem, Span};

/// The words of a list separated by spaces or commas, each with its place.
pub fn split(text: &str) -> impl Iterator<Item = (&str, Span)> {
    let words = text.split(|letter: char| letter.is_whitespace() || letter == ',');
    words.filter(|word| !word.is_empty()).filter_map(move |word| Some((word, span_of(word, text)?)))
}

/// Where `part` stands in `whole`, if it is a slice of it.
pub fn span_of(part: &str, whole: &str) -> Option<Span> {
    let start = part.as_ptr().addr().checked_sub(whole.as_ptr().addr())?;
    (start + part.len() <= whole.len()).then(|| start..start + part.len())
}

/// The text with some stretches replaced. The edits come in order.
pub fn spliced(text: &str, edits: impl IntoIterator<Item = (Span, String)>) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (span, replacement) in edits {
        result += &text[done..span.start.max(done)];
        result += &replacement;
        done = span.end.max(done);
    }
    result + &text[done..]
}

/// Whether two keywords match, ignoring letter case and how their parts are joined.
pub fn same_word(one: &str, other: &str) -> bool {
    let plain =
        |letter: u8| if b"_ ".contains(&letter) { b'-' } else { letter.to_ascii_lowercase() };
    one.trim().bytes().map(plain).eq(other.trim().bytes().map(plain))
}

/// An enum whose variants are written as words.
pub trait Keyword: VariantArray + Copy + Into<&'static str> {
    fn words() -> Vec<&'static str> {
        Self::VARIANTS.iter().map(|&variant| variant.into()).collect()
    }

    fn find(text: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&variant| same_word(variant.into(), text))
    }

    /// Reads one of the words. `noun` says in an error what kind of thing was wanted.
    fn read(noun: &str, text: &str) -> Result<Self, Problem> {
        Self::find(text).ok_or_else(|| Problem::unknown(noun, text, &Self::words()))
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Keyword for T {}

/// Reads a whole number that must lie in `range`.
pub fn number<T>(noun: &str, text: &str, range: RangeInclusive<T>) -> Result<T, Problem>
where
    T: FromStr + PartialOrd + Display,
{
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        Problem::new(format!("{noun} cannot be `{text}`"))
            .help(format!("choose a whole number from {least} up to the limit of {most}"))
    })
}
