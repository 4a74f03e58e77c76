//! Puts the engine's answers in place of a page's directives.

mod facts;
mod figures;
mod headings;
mod player;
mod tables;

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::{
    analysis::Solutions,
    content::page::{Page, Part},
    problem::Problems,
    render::{
        document::{Document, Piece},
        rich::Rich,
    },
    words::Words,
};

pub struct Engine<'a> {
    pub words: &'a Words,
    pub solutions: Solutions,
}

impl Engine<'_> {
    pub fn document(&self, page: Page, is_chapter: bool) -> (Document, Problems) {
        let Page { path, source, front_matter, parts } = page;
        let mut problems = Problems::default();
        let mut pieces = Vec::with_capacity(parts.len());
        let mut in_link = false;
        for (part, span) in parts {
            let piece = match part {
                Part::Markdown(event) => {
                    in_link = matches!(event, Event::Start(Tag::Link { .. }))
                        || in_link && event != Event::End(TagEnd::Link);
                    Ok(Piece::Markdown(event))
                }
                // A link cannot hold another.
                Part::Inline(inline) if in_link => {
                    self.inline(inline).map(|rich| Piece::Inline(Rich::text(rich.plain())))
                }
                Part::Inline(inline) => self.inline(inline).map(Piece::Inline),
                Part::Block(block) => self.widgets(block).map(Piece::Widgets),
            };
            pieces.extend(
                problems
                    .note(piece.map_err(|problem| problem.at(span.clone())))
                    .map(|piece| (piece, span)),
            );
        }
        let outline = headings::outline(&mut pieces);
        let file_name = path.rsplit('/').next().unwrap_or_default().to_owned();
        let problems = source.place(problems);
        let document = Document {
            title: front_matter.title.unwrap_or_else(|| outline.title.unwrap_or(file_name).into()),
            summary: front_matter.summary,
            order: front_matter.order,
            start: front_matter.end,
            has_heading: outline.has_top_heading,
            anchors: outline.anchors,
            links: BTreeMap::new(),
            path,
            source,
            is_chapter,
            pieces,
        };
        (document, problems)
    }
}
