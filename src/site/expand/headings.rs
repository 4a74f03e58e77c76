//! A page's title and anchors.

use std::collections::HashMap;

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use crate::{problem::Span, render::document::Piece, site::links::attributes};

#[derive(Default)]
pub struct Outline {
    /// The first heading of the top level, or else of any level.
    pub title: Option<String>,
    pub has_top_heading: bool,
    pub anchors: Vec<String>,
}

/// Gives each heading the anchor that mdBook and GitHub would, so links work in both editions.
pub fn outline(pieces: &mut [(Piece, Span)]) -> Outline {
    let mut outline = Outline::default();
    let mut uses = HashMap::<String, usize>::new();
    for index in 0..pieces.len() {
        let (before, after) = pieces.split_at_mut(index + 1);
        match &mut before[index].0 {
            Piece::Markdown(Event::Start(Tag::Heading { level, id, .. })) => {
                let text = heading_text(after);
                let anchor = id.as_deref().map_or_else(|| anchor_for(&text), String::from);
                let earlier =
                    *uses.entry(anchor.clone()).and_modify(|uses| *uses += 1).or_default();
                let anchor = if earlier == 0 { anchor } else { format!("{anchor}-{earlier}") };
                *id = (!anchor.is_empty()).then(|| anchor.clone().into());
                outline.anchors.push(anchor);
                let is_first_top = *level == HeadingLevel::H1 && !outline.has_top_heading;
                if !text.is_empty() && (is_first_top || outline.title.is_none()) {
                    outline.title = Some(text);
                    outline.has_top_heading = is_first_top;
                }
            }
            Piece::Markdown(Event::Html(html) | Event::InlineHtml(html)) => {
                outline.anchors.extend(
                    attributes(html, "id").chain(attributes(html, "name")).map(String::from),
                );
            }
            _ => {}
        }
    }
    outline
}

fn heading_text(pieces: &[(Piece, Span)]) -> String {
    let mut text = String::new();
    for (piece, _) in pieces {
        match piece {
            Piece::Markdown(Event::End(TagEnd::Heading(_))) => break,
            Piece::Markdown(Event::Text(words) | Event::Code(words)) => text += words,
            Piece::Markdown(Event::SoftBreak | Event::HardBreak) => text.push(' '),
            Piece::Inline(rich) => text += &rich.plain(),
            _ => {}
        }
    }
    text.trim().to_owned()
}

fn anchor_for(heading: &str) -> String {
    let kept = heading.chars().filter(|&letter| {
        letter.is_alphanumeric() || letter.is_whitespace() || "-_".contains(letter)
    });
    kept.map(|letter| if letter.is_whitespace() { '-' } else { letter })
        .flat_map(char::to_lowercase)
        .collect()
}
