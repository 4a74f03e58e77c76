//! The structure that a screen reader follows: headings, paragraphs and figures, in drawing order.

use std::num::NonZeroU16;

use krilla::{
    surface::Surface,
    tagging::{Artifact, ContentTag, Identifier, SpanTag, Tag, TagGroup, TagKind},
};

use super::marks::Mark;
use crate::{
    drawing::{Purpose, Text},
    words::Phrase,
};

/// Draws a page, and returns its structure.
pub fn draw(surface: &mut Surface, marks: &[Mark]) -> TagGroup {
    let mut page = TagGroup::new(Tag::Section);
    let belong_together = |one: &Mark, next: &Mark| match (one, next) {
        (Mark::Path(..), Mark::Path(..)) => true,
        (Mark::Line(line), Mark::Line(_)) => line.text.runs_on,
        _ => false,
    };
    for run in marks.chunk_by(belong_together) {
        match &run[0] {
            // Outside a picture, a path is a rule or a box.
            Mark::Path(..) => _ = tagged(surface, ContentTag::Artifact(Artifact::default()), run),
            Mark::Line(line) => page.push(paragraph(surface, &line.text, run)),
            Mark::Picture(description, marks) => page.push(figure(surface, description, marks)),
        }
    }
    page
}

fn paragraph(surface: &mut Surface, first: &Text, lines: &[Mark]) -> TagGroup {
    let heading = |level| Tag::Hn(level, Some(first.words.clone())).into();
    let tag: TagKind = match first.purpose {
        Purpose::Body => Tag::P.into(),
        Purpose::Title => heading(NonZeroU16::MIN),
        Purpose::Subtitle => heading(NonZeroU16::MIN.saturating_add(1)),
    };
    let mut paragraph = TagGroup::new(tag.with_lang(language(first.is_untranslated)));
    paragraph.push(tagged(surface, ContentTag::Span(SpanTag::empty()), lines));
    paragraph
}

/// A network is a figure that holds a figure for each of its boards.
fn figure(surface: &mut Surface, description: &Phrase, marks: &[Mark]) -> TagGroup {
    let tag = Tag::Figure(Some(description.text.clone()));
    let mut whole = TagGroup::new(tag.with_lang(language(description.is_untranslated)));
    let is_picture = |mark: &Mark| matches!(mark, Mark::Picture(..));
    for run in marks.chunk_by(|one, next| !is_picture(one) && !is_picture(next)) {
        match run {
            [Mark::Picture(description, marks)] => whole.push(figure(surface, description, marks)),
            _ => whole.push(tagged(surface, ContentTag::Other, run)),
        }
    }
    whole
}

fn tagged(surface: &mut Surface, tag: ContentTag, marks: &[Mark]) -> Identifier {
    let identifier = surface.start_tagged(tag);
    marks.iter().for_each(|mark| mark.draw(surface));
    surface.end_tagged();
    identifier
}

/// The language of some words, if it is not the document's.
fn language(is_untranslated: bool) -> Option<String> {
    is_untranslated.then(|| "en".to_owned())
}
