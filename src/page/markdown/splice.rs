//! Keeps an author's Markdown as it was typed, changing only what would mean something else.

use std::{borrow::Cow, collections::HashSet};

use askama::Template;
use itertools::Itertools;
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::MarkdownPage;
use crate::{
    export::{
        escape::{block_mark, escape_delimiters},
        render,
    },
    page::{
        document::{Document, Mark, Piece, inside_heading, plain_text},
        headings::mdbook_id,
        masking::{MARGIN, is_escaped},
        raw_html::Reference,
    },
    problem::{Edit, Span, replace_spans, span_of},
};

#[derive(Template)]
#[template(path = "markdown/page.md")]
struct PageView<'a> {
    document: &'a Document,
    body: &'a str,
    /// Whether mdBook would give the title an id that the page has a use for.
    is_id_taken: bool,
}

pub fn markdown_page(page: &MarkdownPage) -> String {
    let document = page.document;
    let mut edits = vec![(0..document.front_matter.end, String::new())];
    edits.extend(escapes(document));
    edits.extend(directives_and_links(page));
    edits.extend(document.markup.html_edits.iter().cloned());
    edits.extend(unused_definitions(document));
    edits.extend(raw_links(page));
    edits.extend(heading_ids(document));
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let body = escape_whole_lines(&replace_spans(&document.source.text, edits));
    let is_id_taken = document.anchors.contains_key(&mdbook_id(&document.title));
    render(&PageView { document, body: body.trim_matches('\n'), is_id_taken }) + "\n"
}

/// Takes out the definitions that no link uses. The site never shows them, so authors write comments
/// that way: `[//]: # (words)`. The parser gives them no event, so they are in the gaps between pieces.
fn unused_definitions(document: &Document) -> Vec<Edit> {
    let text = &document.source.text;
    let mut used = HashSet::new();
    let mut covered = vec![0..document.front_matter.end, text.len()..text.len()];
    for (piece, span) in &document.pieces {
        match piece {
            Piece::Markdown(Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. })) => {
                used.insert(id.to_lowercase());
                covered.push(span.clone());
            }
            Piece::Markdown(
                Event::Start(Tag::BlockQuote(_) | Tag::List(_) | Tag::Item) | Event::End(_),
            ) => {}
            _ => covered.push(span.clone()),
        }
    }
    let mut edits = Vec::new();
    let mut read_to = 0;
    for span in covered.into_iter().sorted_by_key(|span| span.start) {
        let gap = text.get(read_to..span.start).unwrap_or_default();
        // The start of the next piece's line is only the markers of its lists and quotations.
        let gap = if span.start == text.len() { gap } else { &gap[..gap.rfind('\n').unwrap_or(0)] };
        let mut is_unused = false;
        for line in gap.lines().map(|line| line.trim_start_matches(MARGIN)) {
            let definition =
                line.find('[').map(|start| &line[start..]).filter(|rest| rest.contains("]:"));
            if let Some((label, _)) = definition.and_then(|it| it[1..].split_once("]:")) {
                is_unused = !label.starts_with('^')
                    && !used.contains(&label.split_whitespace().join(" ").to_lowercase());
            }
            let unused = span_of(definition.unwrap_or(line), text).filter(|_| is_unused);
            edits.extend(unused.map(|span| (span, String::new())));
        }
        read_to = read_to.max(span.end);
    }
    edits
}

fn raw_links(page: &MarkdownPage) -> impl Iterator<Item = Edit> {
    page.document.markup.tags.iter().flat_map(|tag| {
        tag.edits(|kind, written| {
            let target = page.document.links.get(written).filter(|_| kind == Reference::Url)?;
            // mdBook turns `.md` into `.html` in a link, but not in a frame.
            Some(page.address(target, if tag.name == "a" { "md" } else { "html" }))
        })
    })
}

/// States the id of each heading for which mdBook might work out another.
fn heading_ids(document: &Document) -> Vec<Edit> {
    let text = &document.source.text;
    let mut edits = Vec::new();
    for (index, (piece, _)) in document.pieces.iter().enumerate() {
        let Piece::Markdown(Event::Start(Tag::Heading { id: Some(id), .. })) = piece else {
            continue;
        };
        let inside = inside_heading(&document.pieces[index + 1..]);
        let Some((_, last)) = inside.last() else { continue };
        // The parser leaves the empty brackets of `[text][]` out of the link's span.
        let end = if text[last.end..].starts_with("[]") { last.end + 2 } else { last.end };
        let rest_of_line = text[end..].lines().next().unwrap_or_default();
        if rest_of_line.contains('{') || !mdbook_would_choose(id, inside) {
            edits.push((end..end + rest_of_line.len(), format!(" {{#{id}}}")));
        }
    }
    edits
}

/// Whether mdBook is sure to give this id to a heading made of these pieces.
fn mdbook_would_choose(id: &str, heading: &[(Piece, Span)]) -> bool {
    let is_plain = |(piece, _): &(Piece, Span)| match piece {
        Piece::Mark(_) => false,
        Piece::Markdown(Event::Start(Tag::Image { .. }) | Event::InlineHtml(_)) => false,
        Piece::Markdown(Event::SoftBreak | Event::HardBreak) => false,
        Piece::Markdown(Event::InlineMath(_) | Event::DisplayMath(_)) => false,
        Piece::Markdown(_) | Piece::Inline(_) | Piece::Widgets(_) => true,
    };
    let words = plain_text(heading);
    id == mdbook_id(&words)
        && heading.iter().all(is_plain)
        && words.chars().all(|letter| letter.to_lowercase().len() == 1)
}

fn directives_and_links(page: &MarkdownPage) -> Vec<Edit> {
    let text = &page.document.source.text;
    let mut edits = Vec::new();
    let mut open_links = Vec::new();
    let mut previous_end = 0;
    for (piece, span) in &page.document.pieces {
        let before = &text[..span.start];
        match piece {
            Piece::Inline(rich) => {
                // After an exclamation mark, a link would be read as an image.
                if before.ends_with('!') && !before.ends_with("\\!") {
                    edits.push((span.start - 1..span.start, "\\!".to_owned()));
                }
                edits.push((span.clone(), render(&page.rich(rich).0)));
            }
            Piece::Widgets(widgets) => {
                edits.push(in_place_of_fence(text, span, &page.widgets(widgets)));
            }
            Piece::Markdown(Event::Start(link @ (Tag::Link { .. } | Tag::Image { .. }))) => {
                open_links.push(link);
                previous_end =
                    span.start + text[span.clone()].find('[').map_or(0, |bracket| bracket + 1);
                continue;
            }
            Piece::Markdown(Event::End(TagEnd::Link | TagEnd::Image)) => {
                let ending = previous_end..span.end;
                edits.extend(open_links.pop().and_then(|link| new_ending(page, link, ending)));
            }
            // mdBook finds a note only under its own spelling.
            Piece::Mark(Mark::FootnoteReference { label, .. }) => {
                edits.push((span.clone(), format!("[^{label}]")))
            }
            Piece::Markdown(_) | Piece::Mark(_) => {}
        }
        previous_end = span.end;
    }
    edits
}

/// What follows the text of a link, if the link must lead somewhere else in this edition.
fn new_ending(page: &MarkdownPage, link: &Tag, mut ending: Span) -> Option<Edit> {
    let (Tag::Link { link_type, dest_url, title, .. }
    | Tag::Image { link_type, dest_url, title, .. }) = link
    else {
        return None;
    };
    let url = page.url(page.document.links.get(dest_url.as_ref())?).0;
    // The parser leaves the empty brackets of `[text][]` out of the link's span.
    if *link_type == LinkType::Collapsed
        && page.document.source.text[ending.end..].starts_with("[]")
    {
        ending.end += 2;
    }
    let title = if title.is_empty() {
        String::new()
    } else {
        format!(" ({})", escape_delimiters(title, "()"))
    };
    (url != dest_url.as_ref()).then(|| (ending, format!("]({url}{title})")))
}

/// Gives blocks the margin of any list or quotation that the fence was in, and the blank lines
/// that a table needs and a fence does not.
fn in_place_of_fence(text: &str, fence: &Span, blocks: &str) -> Edit {
    let before = &text[..fence.start];
    let after = &text[fence.end..];
    let line_so_far = before.rsplit('\n').next().unwrap_or_default();
    let margin = line_so_far.replace(|letter| !">\t".contains(letter), " ");
    let lead = if before.ends_with("\n\n") { "" } else { "\n" };
    let trail = if after.starts_with("\n\n") { "" } else { "\n" };
    let newline = if text[fence.clone()].ends_with('\n') { "\n" } else { "" };
    let indented = format!("{lead}{blocks}{trail}").replace('\n', &format!("\n{margin}"));
    (fence.clone(), indented + newline)
}

// mdBook reads more as markup than we do, so some of an author's plain text must be escaped.

/// Marks where each line of prose starts, until `escape_whole_lines` has seen it. No source holds one.
const LINE_START: char = '\0';
/// What mdBook acts on after `{{#`, even in code.
const HELPERS: [&str; 5] = ["include", "rustdoc_include", "playground", "playpen", "title"];

fn escapes(document: &Document) -> Vec<Edit> {
    let text = &document.source.text;
    let backslash = |at| (!is_escaped(text, at)).then(|| (at..at, "\\".to_owned()));
    let mut edits = Vec::new();
    let mut starts_line = false;
    let mut in_heading = false;
    let mut in_table = false;
    // In code, in HTML, or in a link that has no text of its own, such as `<https://…>` or `[label]`.
    let mut is_verbatim = false;
    for (piece, span) in &document.pieces {
        let is_prose = matches!(piece, Piece::Markdown(Event::Text(_))) && !is_verbatim;
        let is_words = is_prose || matches!(piece, Piece::Inline(_));
        if starts_line && is_words && !is_escaped(text, span.start) {
            edits.push((span.start..span.start, LINE_START.into()));
        }
        starts_line = matches!(piece, Piece::Widgets(_));
        let Piece::Markdown(event) = piece else { continue };
        match event {
            Event::Text(_) if is_prose => {
                let marks = span.clone().filter(|&at| is_markup(text, at, in_heading));
                edits.extend(marks.filter_map(backslash));
            }
            Event::InlineMath(_) | Event::DisplayMath(_) if in_table => {
                let bars = span.clone().filter(|&at| text.as_bytes()[at] == b'|');
                edits.extend(bars.filter_map(backslash));
            }
            Event::Start(Tag::Paragraph | Tag::Item) | Event::SoftBreak | Event::HardBreak => {
                starts_line = true;
            }
            Event::Start(Tag::Heading { .. }) => {
                starts_line = true;
                in_heading = true;
            }
            Event::End(TagEnd::Heading(_)) => in_heading = false,
            Event::Start(Tag::Table(_)) => in_table = true,
            Event::End(TagEnd::Table) => in_table = false,
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => is_verbatim = true,
            Event::Start(Tag::Link { link_type, .. } | Tag::Image { link_type, .. }) => {
                is_verbatim = !matches!(link_type, LinkType::Inline | LinkType::Reference);
            }
            Event::End(TagEnd::CodeBlock | TagEnd::HtmlBlock | TagEnd::Link | TagEnd::Image) => {
                is_verbatim = false;
            }
            _ => {}
        }
    }
    edits
}

/// To mdBook, `~H~` is struck out, `--` is a dash, `{{` calls a helper, and the braces that end a
/// heading hold its attributes.
fn is_markup(text: &str, at: usize, in_heading: bool) -> bool {
    match &text.as_bytes()[..=at] {
        [.., b'~'] | [.., b'-', b'-'] | [.., b'{', b'{'] => true,
        [.., b'}'] => in_heading,
        _ => false,
    }
}

/// Escapes what can be seen only in a whole line, such as a count that has come to start a list.
fn escape_whole_lines(body: &str) -> String {
    let mut stretches = body.split(LINE_START);
    let mut finished = stretches.next().unwrap_or_default().to_owned();
    for stretch in stretches {
        match block_mark(stretch) {
            Some(at) => finished.extend([&stretch[..at], "\\", &stretch[at..]]),
            None => finished += stretch,
        }
    }
    let is_helper = |rest: &str| HELPERS.iter().any(|helper| rest.starts_with(helper));
    let without_helpers = finished.split_inclusive('\n').map(|line| {
        let calls_helper = line.contains('{') && line.split("{{#").skip(1).any(is_helper);
        if calls_helper { line.replacen("{{#", "\\{{#", 1).into() } else { Cow::from(line) }
    });
    without_helpers.collect()
}
