//! Tells a directive such as `[[H*]]` from other text with double brackets.

use crate::{
    game::Position,
    problem::{Span, nearest},
};

/// How far to look from a bracket, in bytes. With no bound, a page of them would be slow.
pub const LOOK_AROUND: usize = 300;

/// Whether the text starts with `[[` and then a position or a keyword.
fn opens_directive(text: &str) -> bool {
    let is_known = |word: &str| word.ends_with(':') || word.parse::<Position>().is_ok();
    first_word(text).is_some_and(is_known)
}

/// The same, allowing for a player's name and for spaces.
pub fn is_meant_as_directive(text: &str) -> bool {
    let Some(inside) = text.strip_prefix("[[") else { return false };
    let tidied = format!("[[{}", inside.trim_start());
    opens_directive(&tidied)
        || first_word(&tidied).is_some_and(|word| nearest(word, ["Black", "White"]).is_some())
}

/// Where the first `[[` is whose text passes a test.
pub fn find_directive(text: &str, is_directive: fn(&str) -> bool) -> Option<Span> {
    let mut starts = text.match_indices("[[").map(|(start, _)| start);
    let start = starts.find(|&start| is_directive(text_ahead(text, start)))?;
    Some(start..start + 2)
}

pub fn text_ahead(text: &str, start: usize) -> &str {
    &text[start..text.floor_char_boundary(start + LOOK_AROUND)]
}

fn first_word(directive: &str) -> Option<&str> {
    let is_end = |letter: char| letter.is_whitespace() || "[]|\\".contains(letter);
    directive.strip_prefix("[[")?.split(is_end).next()
}
