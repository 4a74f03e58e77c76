//! Turns a document's pieces into the events that the Markdown library writes as HTML. They are
//! made one at a time, so that a page of many figures is never in memory twice.

use std::{
    fmt,
    iter::{Cycle, Peekable},
    slice,
};

use askama::Template;
use itertools::Itertools;
use pulldown_cmark::{Alignment, BlockQuoteKind, Event, Tag, TagEnd};

use super::context::HtmlPage;
use crate::{export::render, page::document::Piece, problem::Span, words::Phrase};

/// The text of a page, for a template to write.
pub struct Body<'a>(pub &'a HtmlPage<'a>);

struct Events<'a> {
    page: &'a HtmlPage<'a>,
    pieces: Peekable<slice::Iter<'a, (Piece, Span)>>,
    /// How many blocks of code and texts of images are open. They can hold no markup.
    plain_depth: usize,
    /// Each column of the open table in turn, and again for every row.
    alignments: Cycle<slice::Iter<'a, Alignment>>,
    is_in_table_head: bool,
    /// What is to follow the link that is open.
    chapter_reference: Option<Phrase>,
}

#[derive(Template)]
#[template(path = "html/alert.html", whitespace = "suppress")]
struct AlertStart<'a> {
    page: &'a HtmlPage<'a>,
    kind: BlockQuoteKind,
}

impl fmt::Display for Body<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let page = self.0;
        let pieces = page.document.pieces.iter().peekable();
        let events = Events {
            page,
            pieces,
            plain_depth: 0,
            alignments: [].iter().cycle(),
            is_in_table_head: false,
            chapter_reference: None,
        };
        pulldown_cmark::html::write_html_fmt(f, events)
    }
}

impl<'a> Iterator for Events<'a> {
    type Item = Event<'a>;

    fn next(&mut self) -> Option<Event<'a>> {
        let page = self.page;
        let (piece, span) = self.pieces.next()?;
        Some(match piece {
            Piece::Widgets(widgets) => Event::Html(render(&page.widgets(widgets).0).into()),
            Piece::Mark(mark) => page.mark(mark),
            Piece::Inline(text) if self.plain_depth > 0 => Event::Text(text.plain().into()),
            Piece::Inline(text) => Event::InlineHtml(render(&page.rich(text).0).into()),
            Piece::Markdown(event) => {
                match event {
                    Event::Start(Tag::CodeBlock(_) | Tag::Image { .. }) => self.plain_depth += 1,
                    Event::End(TagEnd::CodeBlock | TagEnd::Image) => self.plain_depth -= 1,
                    Event::Start(Tag::TableHead) => self.is_in_table_head = true,
                    Event::End(TagEnd::TableHead) => self.is_in_table_head = false,
                    _ => {}
                }
                let own_html =
                    if self.plain_depth == 0 { self.own_html(event, span) } else { None };
                own_html.map_or_else(
                    || page.relinked(event.clone()),
                    |html| Event::InlineHtml(html.into()),
                )
            }
        })
    }
}

impl<'a> Events<'a> {
    /// The HTML for an event that is not left to the library.
    fn own_html(&mut self, event: &'a Event, span: &Span) -> Option<String> {
        let page = self.page;
        match event {
            Event::Text(first) => {
                // A phrase of te reo may run on to the next line.
                let more = self.pieces.peeking_take_while(|(piece, _)| piece.prose().is_some());
                let mut prose = first.to_string();
                prose.extend(more.filter_map(|(piece, _)| piece.prose()));
                Some(render(&page.text(prose).0))
            }
            Event::InlineMath(tex) => Some(self.formula(span, format!("${tex}$"))),
            Event::DisplayMath(tex) => Some(self.formula(span, format!("$${tex}$$"))),
            Event::Start(Tag::Link { dest_url, title, .. }) => {
                self.chapter_reference = page.chapter_reference(dest_url);
                page.game_link(dest_url, title)
            }
            Event::End(TagEnd::Link) => {
                let reference = render(&page.text(self.chapter_reference.take()?).0);
                Some(format!("</a><span class=\"see\"> {reference}</span>"))
            }
            Event::Start(Tag::BlockQuote(Some(kind))) => {
                Some(render(&AlertStart { page, kind: *kind }))
            }
            Event::Start(Tag::Table(alignments)) => {
                self.alignments = alignments.iter().cycle();
                let rest = self.pieces.clone().map(|(piece, _)| piece);
                Some(if is_too_wide(alignments.len(), rest) {
                    r#"<div class="table-frame" tabindex="0"><table class="wide">"#.into()
                } else {
                    r#"<div class="table-frame"><table>"#.into()
                })
            }
            // The library's inline styles would be blocked by a strict Content-Security-Policy.
            Event::Start(Tag::TableCell) => {
                let cell = if self.is_in_table_head { "th" } else { "td" };
                Some(match self.alignments.next()? {
                    Alignment::Right => format!("<{cell} class=\"align-right\">"),
                    Alignment::Center => format!("<{cell} class=\"align-center\">"),
                    Alignment::Left => format!("<{cell} class=\"align-left\">"),
                    Alignment::None => format!("<{cell}>"),
                })
            }
            Event::End(TagEnd::Table) => Some("</tbody></table></div>\n".into()),
            _ => None,
        }
    }

    fn formula(&self, span: &Span, as_typed: String) -> String {
        match self.page.document.markup.mathml.get(&span.start) {
            // An equation's label is an id, and a reference to it is a link.
            Some(mathml) => self.page.relinked_html(mathml),
            None => render(&self.page.text(as_typed).0),
        }
    }
}

/// About how many letters fit across a printed page, and how many a column's margins are worth.
const LETTERS_ACROSS: usize = 95;
const LETTERS_OF_MARGIN: usize = 2;

/// Whether the longest words of a table's columns would not fit side by side on paper.
fn is_too_wide<'a>(columns: usize, pieces: impl Iterator<Item = &'a Piece>) -> bool {
    let mut longest_words = vec![0; columns];
    let mut cells = 0;
    for piece in pieces {
        match piece {
            Piece::Markdown(Event::End(TagEnd::Table)) => break,
            Piece::Markdown(Event::End(TagEnd::TableCell)) => cells += 1,
            Piece::Markdown(Event::Text(text) | Event::Code(text)) => {
                let longest = &mut longest_words[cells % columns];
                for word in text.split_whitespace() {
                    *longest = word.chars().count().max(*longest);
                }
            }
            _ => {}
        }
    }
    longest_words.iter().map(|letters| letters + LETTERS_OF_MARGIN).sum::<usize>() > LETTERS_ACROSS
}
