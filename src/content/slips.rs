//! Finds directives that are slightly wrong, which Markdown would publish as they were typed.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::{block::BlockKind, front_matter::looks_like_a_key};
use crate::{
    game::Rules,
    notation::parse_position,
    problem::{Problem, Span},
    scan::Keyword,
};

/// Checks an event that the parser did not take for a directive.
pub fn check(event: &Event, text: &str, span: Span) -> Result<(), Problem> {
    match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag))) => check_fence(tag, text, span),
        Event::Start(Tag::HtmlBlock) => check_html(text, span),
        Event::Text(_) if !text[..span.start].ends_with('\\') => check_prose(text, span.start),
        _ => Ok(()),
    }
}

/// A block that runs on into the prose fails as YAML, far from the real mistake.
pub fn unclosed_fence(text: &str, span: Span) -> Option<Problem> {
    let last_line = text[span.clone()].trim_end().lines().skip(1).last()?;
    let is_closed = last_line.ends_with("```") || last_line.ends_with("~~~");
    let problem = Problem::new("this block never ends").help("close it with a line like its first");
    (!is_closed).then(|| problem.at(span))
}

fn check_fence(tag: &str, text: &str, span: Span) -> Result<(), Problem> {
    let first_line = text[span.clone()].lines().nth(1).unwrap_or_default();
    let start = span.start + text[span].find(tag).unwrap_or(0);
    let place = start..start + tag.len();
    if let Some(kind) = tag.split([' ', ':']).next().filter(|word| BlockKind::find(word).is_some())
    {
        let problem = Problem::new(format!("nothing may follow `{kind}` on this line"));
        return Err(problem.help("put each `key: value` on a line inside the block").at(place));
    }
    let is_near = |word: &&str| strsim::osa_distance(word, &tag.to_lowercase()) == 1;
    match BlockKind::words().into_iter().find(is_near) {
        Some(word) if looks_like_a_key(first_line.trim_start_matches(['>', '-', ' '])) => {
            Err(Problem::unknown("directive", tag, &[word]).at(place))
        }
        _ => Ok(()),
    }
}

fn check_html(text: &str, span: Span) -> Result<(), Problem> {
    let html = &text[span.clone()];
    let is_verbatim =
        ["<!--", "<script", "<style", "<pre"].iter().any(|tag| html.trim_start().starts_with(tag));
    let mut starts = html.match_indices("[[").map(|(index, _)| span.start + index);
    match starts.find(|&start| !is_verbatim && opens_directive(&text[start..])) {
        Some(start) => Err(Problem::new("a directive cannot stand in a block of HTML")
            .help("leave a blank line between the HTML tag and this text")
            .at(start..start + 2)),
        None => Ok(()),
    }
}

fn check_prose(text: &str, start: usize) -> Result<(), Problem> {
    let (before, rest) = text.split_at(start);
    let problem = if opens_directive(rest) {
        Problem::new("this directive never ends").help(
            "close it with `]]`; in a table, write its bar as `\\|`; for plain brackets, write `\\[[`",
        )
    } else if rest.starts_with("](")
        && before.rsplit('[').next().is_some_and(|label| label.contains("]]"))
    {
        Problem::new("a link cannot hold a directive").help("move the directive out of the link")
    } else {
        return Ok(());
    };
    Err(problem.at(start..start + 2))
}

/// Other text may have double brackets too, so they count only before a position or a keyword.
fn opens_directive(text: &str) -> bool {
    let Some(inside) = text.strip_prefix("[[") else { return false };
    let word =
        inside.split(|letter: char| letter.is_whitespace() || "[]|\\".contains(letter)).next();
    word.is_some_and(|word| word.ends_with(':') || parse_position(word, Rules::default()).is_ok())
}
