//! Finds a page's HTML comments, which are never published, and any comment or element that is never
//! closed. That would swallow the rest of the page, so its opener is published as text.

use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag};

use super::{
    masking::{EXTENSIONS, is_escaped, mask},
    raw_html::SWALLOWING,
};
use crate::problem::{Edit, Problem, Problems, Span, span_of};

/// A comment is taken as an element with this name.
const COMMENT: &str = "!--";
/// Inside these, `<!--` is only text.
const LITERAL: [&str; 3] = ["script", "style", "textarea"];

struct Element {
    name: &'static str,
    start: usize,
    /// `None` if it is never closed.
    end: Option<usize>,
}

/// Masks the Markdown, so that the parser reads each comment whole and each stray opener as text.
/// Returns the edits that take the comments out of what is published, and escape those openers.
pub fn mask_comments(markdown: &mut String, problems: &mut Problems) -> Vec<Edit> {
    let candidates = elements(markdown, |_| true);
    if candidates.is_empty() {
        return Vec::new();
    }
    let code = code_spans(markdown, &candidates);
    let is_markup = |at: usize| {
        let next_code = code.get(code.partition_point(|span| span.end <= at));
        !next_code.is_some_and(|span| span.contains(&at)) && !is_escaped(markdown, at)
    };
    let mut edits = Vec::new();
    let mut skip_to = 0;
    for Element { name, start, end } in elements(markdown, is_markup) {
        match end {
            _ if start < skip_to => {}
            None => {
                problems.push(never_closed(name).at(start..start + 1 + name.len()));
                mask(markdown, start..start + 1, '%');
                edits.push(escaped_opener(start));
            }
            Some(end) if name == COMMENT => {
                let inside = start + "<!--".len()..end - "-->".len();
                // An empty one hides nothing, and may be there to keep two lists apart.
                if markdown.get(inside.clone()).is_some_and(|words| !words.trim().is_empty()) {
                    mask(markdown, inside, ' ');
                    edits.push((start..end, String::new()));
                }
                skip_to = end;
            }
            Some(end) if LITERAL.contains(&name) => skip_to = end,
            Some(_) => {}
        }
    }
    edits
}

/// The edits that take out each comment that is disguised as a link's definition: `[//]: # (words)`.
/// The parser gives no event for a definition, so these are the lines that no event covers.
pub fn without_disguised_comments(markdown: &str) -> Vec<Edit> {
    let is_comment = |line: &&str| {
        let address = line.strip_prefix('[').and_then(|rest| rest.split_once("]:"));
        address.is_some_and(|(_, rest)| {
            ["# ", "<> "].iter().any(|none| rest.trim_start().starts_with(none))
        })
    };
    let mut lines: Vec<_> =
        markdown.lines().filter(is_comment).flat_map(|line| span_of(line, markdown)).collect();
    if !lines.is_empty() {
        let events = Parser::new_ext(markdown, EXTENSIONS).into_offset_iter();
        let shown: Vec<_> = events.map(|(_, span)| span).collect();
        lines.retain(|line| !shown.iter().any(|span| span.contains(&line.start)));
    }
    lines.into_iter().map(|line| (line, String::new())).collect()
}

/// The edit that makes text of the `<` at an offset.
pub fn escaped_opener(at: usize) -> Edit {
    (at..at + 1, "&lt;".to_owned())
}

/// The comments and swallowing elements whose openers are markup, in order. Each closer ends the
/// nearest opener, so one that was left open cannot take the closer of a later one.
fn elements(markdown: &str, is_markup: impl Fn(usize) -> bool) -> Vec<Element> {
    let text = markdown.to_ascii_lowercase();
    let ends_name = |at: usize| {
        !text[at..].starts_with(|next: char| !next.is_whitespace() && !"/>".contains(next))
    };
    let mut elements = Vec::new();
    for &name in SWALLOWING.iter().chain(&[COMMENT]) {
        let opener = format!("<{name}");
        let openers = text.match_indices(&opener).map(|(at, _)| at);
        let openers = openers
            .filter(|&at| (name == COMMENT || ends_name(at + opener.len())) && is_markup(at));
        let closer = closer_of(name);
        // An end tag may have a space before its `>`.
        let closers = text.match_indices(if name == COMMENT {
            &*closer
        } else {
            closer.trim_end_matches('>')
        });
        let mut open = Vec::new();
        for (at, opens) in openers.map(|at| (at, true)).merge(closers.map(|(at, _)| (at, false))) {
            // A script may well quote `<script>`, but not at the start of a line.
            let is_quoted =
                LITERAL.contains(&name) && !open.is_empty() && !text[..at].ends_with('\n');
            if opens && !is_quoted {
                open.push(at);
            } else if !opens && let Some(start) = open.pop() {
                elements.push(Element { name, start, end: Some(at + closer.len()) });
            }
        }
        elements.extend(open.into_iter().map(|start| Element { name, start, end: None }));
    }
    elements.sort_by_key(|element| element.start);
    elements
}

/// Where the page has code, as it reads when nothing swallows it.
fn code_spans(markdown: &str, elements: &[Element]) -> Vec<Span> {
    let mut masked = markdown.to_owned();
    for unclosed in elements.iter().filter(|element| element.end.is_none()) {
        mask(&mut masked, unclosed.start..unclosed.start + 1, '%');
    }
    let events = Parser::new_ext(&masked, EXTENSIONS).into_offset_iter();
    let code = events
        .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))));
    code.map(|(_, span)| span).collect()
}

fn closer_of(name: &str) -> String {
    if name == COMMENT { "-->".to_owned() } else { format!("</{name}>") }
}

fn never_closed(name: &str) -> Problem {
    let closer = closer_of(name);
    let (what, caution) = match name {
        COMMENT => ("comment".to_owned(), ""),
        _ => (format!("`<{name}>`"), ", as in HTML `/>` closes nothing"),
    };
    Problem::warning(format!("this {what} is never closed, so it is published as text"))
        .help(format!("end it with `{closer}`{caution}; for a plain bracket, write `\\<`"))
}
