//! Keeps an author's Markdown as it was typed, replacing only directives and the ends of links.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::Context;
use crate::{problem::Span, render::document::Piece};

type Replacement = (Span, String);

pub fn body(page: &Context) -> String {
    let text = &page.document.source.text;
    let (mut body, mut done) = (String::new(), page.document.start);
    for (span, replacement) in replacements(page) {
        body += &text[done..span.start.max(done)];
        body += &replacement;
        done = span.end.max(done);
    }
    body + &text[done..]
}

fn replacements(page: &Context) -> Vec<Replacement> {
    let text = &page.document.source.text;
    let mut replacements = Vec::new();
    let mut open_links = Vec::new();
    let mut previous_end = 0;
    for (piece, span) in &page.document.pieces {
        let before = &text[..span.start];
        match piece {
            Piece::Inline(rich) => {
                // After an exclamation mark, a link would be read as an image.
                if before.ends_with('!') && !before.ends_with("\\!") {
                    replacements.push((span.start - 1..span.start, "\\!".to_owned()));
                }
                replacements.push((span.clone(), page.rich(rich).0));
            }
            Piece::Widgets(widgets) => {
                replacements.push(in_place_of_fence(text, span, &page.widgets(widgets)));
            }
            Piece::Markdown(Event::Start(link @ (Tag::Link { .. } | Tag::Image { .. }))) => {
                open_links.push(link);
                previous_end =
                    span.start + text[span.clone()].find('[').map_or(0, |bracket| bracket + 1);
                continue;
            }
            Piece::Markdown(Event::End(TagEnd::Link | TagEnd::Image)) => {
                let ending = previous_end..span.end;
                replacements
                    .extend(open_links.pop().and_then(|link| new_ending(page, link, ending)));
            }
            Piece::Markdown(_) => {}
        }
        previous_end = span.end;
    }
    replacements
}

/// What follows the text of a link, if the link must lead somewhere else in this edition.
fn new_ending(page: &Context, link: &Tag, mut ending: Span) -> Option<Replacement> {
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
    let title =
        if title.is_empty() { String::new() } else { format!(" ({})", escaped(title, "()")) };
    (url != dest_url.as_ref()).then(|| (ending, format!("]({url}{title})")))
}

/// Gives blocks the margin of any list or quotation that the fence was in, and the blank lines
/// that a table needs and a fence does not.
fn in_place_of_fence(text: &str, fence: &Span, blocks: &str) -> Replacement {
    let (before, after) = (&text[..fence.start], &text[fence.end..]);
    let margin = before
        .rsplit('\n')
        .next()
        .unwrap_or_default()
        .replace(|letter| !">\t".contains(letter), " ");
    let lead = if before.ends_with("\n\n") { "" } else { "\n" };
    let trail = if after.starts_with("\n\n") { "" } else { "\n" };
    let newline = if text[fence.clone()].ends_with('\n') { "\n" } else { "" };
    (
        fence.clone(),
        format!("{lead}{blocks}{trail}").replace('\n', &format!("\n{margin}")) + newline,
    )
}

/// Escapes the `delimiters` that would end a link's title or address.
pub fn escaped(text: &str, delimiters: &str) -> String {
    let needs_escape = |letter| delimiters.contains(letter) || "\\&".contains(letter);
    text.chars()
        .flat_map(|letter| needs_escape(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}
