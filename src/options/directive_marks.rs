//! Tells a directive such as `[[H*]]` from other text with double brackets.

use crate::{
    game::Position,
    problem::{Span, nearest},
};

/// How far to look from a bracket, in bytes. With no bound, a page full of brackets would be slow.
pub const LOOK_AROUND: usize = 300;

/// Whether the text starts with `[[` and then a keyword, a position or something like a player.
pub fn is_meant_as_directive(text: &str) -> bool {
    let Some(inside) = text.strip_prefix("[[") else { return false };
    let is_end = |letter: char| letter.is_whitespace() || "[]|\\".contains(letter);
    let word = inside.trim_start().split(is_end).next().unwrap_or_default();
    word.ends_with(':')
        || word.parse::<Position>().is_ok()
        || nearest(word, ["Black", "White"]).is_some()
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
