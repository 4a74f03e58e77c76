//! Parses a page once, into Markdown events and directives.

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::{
    Source,
    block::{Block, BlockKind},
    front_matter::FrontMatter,
    inline::Inline,
    slips,
};
use crate::{
    limits,
    problem::{Problems, Span, check_limit},
    scan::Keyword,
};

const OPTIONS: Options =
    Options::ENABLE_WIKILINKS.union(Options::ENABLE_TABLES).union(Options::ENABLE_FOOTNOTES);

pub struct Page {
    /// The page's address, without an extension.
    pub path: String,
    pub source: Source,
    pub front_matter: FrontMatter,
    pub parts: Vec<(Part, Span)>,
}

pub enum Part {
    Markdown(Event<'static>),
    Inline(Inline),
    Block(Block),
}

impl Page {
    /// Directives with errors are left out, so that the rest of the page can still be checked.
    pub fn parse(path: String, source: Source) -> (Self, Problems) {
        let mut problems = Problems::default();
        let front_matter = FrontMatter::read(&source.text, &mut problems);
        let parts = parts(&source.text, front_matter.end, &mut problems);
        let problems = source.place(problems);
        (Self { path, source, front_matter, parts }, problems)
    }
}

fn parts(text: &str, start: usize, problems: &mut Problems) -> Vec<(Part, Span)> {
    let events = Parser::new_ext(&text[start..], OPTIONS).into_offset_iter();
    let mut events = events.map(|(event, span)| (event, span.start + start..span.end + start));
    let mut parts = Vec::new();
    let (mut depth, mut in_code) = (0, false);
    while let Some((event, mut span)) = events.next() {
        let directive = match &event {
            Event::Start(
                Tag::Link { link_type: LinkType::WikiLink { .. }, .. }
                | Tag::Image { link_type: LinkType::WikiLink { .. }, .. },
            ) => {
                skip_element(&mut events);
                if text[span.clone()].starts_with('!') {
                    parts.push((
                        Part::Markdown(Event::Text("!".into())),
                        span.start..span.start + 1,
                    ));
                    span.start += 1;
                }
                problems.absorb(Inline::parse(text, span.clone())).map(Part::Inline)
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag)))
                if let Some(kind) = BlockKind::find(tag) =>
            {
                let (yaml, offset) = fenced_text(text, &skip_element(&mut events), span.start);
                let block = Block::parse(kind, &yaml, offset).map_err(|found| {
                    slips::unclosed_fence(text, span.clone()).map_or(found, Into::into)
                });
                problems.absorb(block).map(Part::Block)
            }
            _ => {
                if !in_code {
                    problems.note(slips::check(&event, text, span.clone()));
                }
                match event {
                    Event::Start(Tag::CodeBlock(_)) => in_code = true,
                    Event::End(TagEnd::CodeBlock) => in_code = false,
                    Event::Start(Tag::BlockQuote(_) | Tag::List(_)) => depth += 1,
                    Event::End(TagEnd::BlockQuote(_) | TagEnd::List(_)) => depth -= 1,
                    _ => {}
                }
                if let Err(problem) =
                    check_limit(depth, limits::NESTING, "nested lists and quotations")
                {
                    problems.push(problem.at(span));
                    return Vec::new();
                }
                if let Event::End(TagEnd::Heading(_)) = event {
                    take_heading_id(text, &mut parts);
                }
                if let (Event::Html(line), Some((Part::Markdown(Event::Html(html)), whole))) =
                    (&event, parts.last_mut())
                {
                    *html = (std::mem::replace(html, "".into()).into_string() + line).into();
                    whole.end = span.end;
                    continue;
                }
                Some(Part::Markdown(event.into_static()))
            }
        };
        parts.extend(directive.map(|part| (part, span)));
    }
    parts
}

/// Moves a `{#id}` from the end of the last heading's text into its tag. The parser's own option
/// for this would also swallow the braces of `The set {A, B}`.
fn take_heading_id(text: &str, parts: &mut Vec<(Part, Span)>) -> Option<()> {
    let is_text = |(part, _): &&(Part, Span)| matches!(part, Part::Markdown(Event::Text(_)));
    let first = parts.len() - parts.iter().rev().take_while(is_text).count();
    let span = parts.get(first)?.1.start..parts.last()?.1.end;
    let (_, name) = text[span.clone()].strip_suffix('}')?.rsplit_once("{#")?;
    let mark = span.end - name.len() - "{#}".len();
    let is_name = name.chars().all(|letter| letter.is_alphanumeric() || "-_.:".contains(letter));
    if name.is_empty() || !is_name || text[..mark].ends_with('\\') {
        return None;
    }
    let words: String = (parts.drain(first..))
        .filter_map(|(part, _)| match part {
            Part::Markdown(Event::Text(words)) => Some(words.into_string()),
            _ => None,
        })
        .collect();
    let words = words.rsplit_once("{#")?.0.trim_end().to_owned();
    let end = span.start + text[span.start..mark].trim_end().len();
    parts.push((Part::Markdown(Event::Text(words.into())), span.start..end));
    parts.iter_mut().rev().find_map(|(part, _)| match part {
        Part::Markdown(Event::Start(Tag::Heading { id, .. })) => {
            *id = Some(name.to_owned().into());
            Some(())
        }
        _ => None,
    })
}

/// Skips to the end of the element just opened, and returns the places of what was in it.
fn skip_element<'a>(events: &mut impl Iterator<Item = (Event<'a>, Span)>) -> Vec<Span> {
    let mut open = 1;
    let inside = events.take_while(|(event, _)| {
        open +=
            i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        open > 0
    });
    inside.map(|(_, span)| span).collect()
}

/// The text of a fenced block and its offset. The margins of a list or quotation around it become
/// spaces, so that every byte keeps its place.
fn fenced_text(text: &str, lines: &[Span], fence: usize) -> (String, usize) {
    let Some(first) = lines.first() else { return (String::new(), fence) };
    let offset = text[..first.start].rfind('\n').map_or(0, |newline| newline + 1);
    let mut yaml = String::new();
    for line in lines {
        yaml += &" ".repeat(line.start.saturating_sub(offset + yaml.len()));
        yaml += &text[line.clone()];
    }
    (yaml, offset)
}
