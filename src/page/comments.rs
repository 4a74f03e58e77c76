//! The HTML that hides what follows it: comments, and elements such as `<script>`.
//!
//! A comment is never published. An opener that is never closed would swallow the rest of the page, so
//! it is published as text. Both are found before the Markdown is read, as they change how it reads.

use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag};

use super::{
    masking::{EXTENSIONS, is_escaped, mask},
    raw_html::SWALLOWING,
};
use crate::problem::{Edit, Problem, Problems, Span};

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
    let mut edits = Vec::new();
    let mut skip_to = 0;
    for Element { name, start, end } in elements_outside_code(markdown) {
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

/// The edit that makes text of the `<` at an offset.
pub fn escaped_opener(at: usize) -> Edit {
    (at..at + 1, "&lt;".to_owned())
}

/// Code may mention an opener or a closer without being one. But what is code depends on what is a
/// comment, so the page is first read with every mention taken at its word.
fn elements_outside_code(markdown: &str) -> Vec<Element> {
    let mentions = elements(markdown, |_| true, |_| true);
    if mentions.is_empty() {
        return mentions;
    }
    let unclosed = mentions.iter().filter(|element| element.end.is_none());
    let code_outside_comments = Code::find(markdown, unclosed);
    let code_anywhere = Code::find(markdown, mentions.iter());
    // A comment may hold an unfinished block of code, so a closer that ends its line always counts.
    let ends_line = |at: usize| {
        markdown[at..].split_once('>').is_none_or(|(_, rest)| {
            rest.trim_start_matches(' ').starts_with('\n') || rest.is_empty()
        })
    };
    let is_closer = |at| !code_anywhere.contains(at) || ends_line(at);
    elements(markdown, |at| !code_outside_comments.contains(at), is_closer)
}

/// The comments and swallowing elements, in order, whose openers and closers pass those tests.
fn elements(
    markdown: &str,
    is_opener: impl Fn(usize) -> bool,
    is_closer: impl Fn(usize) -> bool,
) -> Vec<Element> {
    let text = markdown.to_ascii_lowercase();
    let mut elements = Vec::new();
    for &name in SWALLOWING.iter().chain(&[COMMENT]) {
        let opener = format!("<{name}");
        if !text.contains(&opener) {
            continue;
        }
        // An end tag may have a space before its `>`.
        let closer = if name == COMMENT { closer_of(name) } else { format!("</{name}") };
        let is_in_name =
            |next: char| name != COMMENT && !next.is_whitespace() && !"/>".contains(next);
        let name_goes_on = |at: usize| text[at + opener.len()..].starts_with(is_in_name);
        let starts = text.match_indices(&opener).map(|(at, _)| at);
        let openers = starts.filter(|&at| !name_goes_on(at) && is_opener(at));
        let closers = text.match_indices(&closer).map(|(at, _)| at).filter(|&at| is_closer(at));
        elements.extend(paired(&text, name, openers, closers));
    }
    elements.sort_by_key(|element| element.start);
    elements
}

/// Each closer ends the nearest opener, so one that was left open cannot take a later one's closer.
fn paired(
    text: &str,
    name: &'static str,
    openers: impl Iterator<Item = usize>,
    closers: impl Iterator<Item = usize>,
) -> Vec<Element> {
    let mut elements = Vec::new();
    let mut open = Vec::new();
    for (at, opens) in openers.map(|at| (at, true)).merge(closers.map(|at| (at, false))) {
        // A script may well quote `<script>`, but not at the start of a line.
        let is_quoted = LITERAL.contains(&name) && !open.is_empty() && !text[..at].ends_with('\n');
        if opens && !is_quoted {
            open.push(at);
        } else if !opens && let Some(start) = open.pop() {
            elements.push(Element { name, start, end: Some(at + closer_of(name).len()) });
        }
    }
    elements.extend(open.into_iter().map(|start| Element { name, start, end: None }));
    elements
}

/// Where a page has code or an escaped character, in order.
struct Code(Vec<Span>);

impl Code {
    /// Reads the page as though some elements did not open.
    fn find<'a>(markdown: &str, ignored: impl Iterator<Item = &'a Element>) -> Self {
        let mut masked = markdown.to_owned();
        for element in ignored {
            mask(&mut masked, element.start..element.start + 1, '%');
        }
        let events = Parser::new_ext(&masked, EXTENSIONS).into_offset_iter();
        let spans = events.filter_map(|(event, span)| match event {
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => Some(span),
            Event::Text(_) if is_escaped(markdown, span.start) => Some(span.start..span.start + 1),
            _ => None,
        });
        Self(spans.collect())
    }

    fn contains(&self, at: usize) -> bool {
        let next = self.0.get(self.0.partition_point(|span| span.end <= at));
        next.is_some_and(|span| span.contains(&at))
    }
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
