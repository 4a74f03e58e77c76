//! The Markdown parser would misread some comments and formulas, so it is given a copy of the page in
//! which they are masked. Every byte keeps its place, so the words can still be taken from the page.

use pulldown_cmark::Options;

use crate::problem::Span;

/// What the parser reads beyond CommonMark. `maths.rs` finds the formulas.
pub const EXTENSIONS: Options = Options::ENABLE_WIKILINKS
    .union(Options::ENABLE_TABLES)
    // GitHub's alerts.
    .union(Options::ENABLE_GFM)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_STRIKETHROUGH);

/// What the lists and quotations round a line put at its start.
pub const MARGIN: [char; 3] = ['>', ' ', '\t'];

/// Overwrites each byte of a span with an ASCII character.
pub fn mask(text: &mut String, span: Span, filler: char) {
    text.replace_range(span.clone(), &filler.to_string().repeat(span.len()));
}

/// Whether a backslash escapes the character at an offset.
pub fn is_escaped(text: &str, at: usize) -> bool {
    (at - text[..at].trim_end_matches('\\').len()) % 2 == 1
}

/// Whether only the margin of a list or quotation comes before an offset on its line.
pub fn starts_line(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end_matches(MARGIN);
    before.is_empty() || before.ends_with('\n')
}

/// Whether a row of a table has more cells than the table has columns. The parser drops the rest.
pub fn has_extra_cells(row: &str, columns: usize) -> bool {
    let row = row.trim();
    let inside = row.strip_prefix('|').unwrap_or(row);
    let inside = inside.strip_suffix('|').unwrap_or(inside);
    inside.match_indices('|').filter(|&(at, _)| !is_escaped(inside, at)).count() >= columns
}
