//! A page with its directives worked out, ready to become HTML or Markdown.

use std::collections::BTreeMap;

use pulldown_cmark::Event;

use super::{address::Target, rich::Rich, sheet_list::SheetEntry, widget::Widget};
use crate::{
    content::{Settings, Source},
    problem::Span,
    words::Phrase,
};

/// The page that holds the whole text.
pub const BOOK_PATH: &str = "print.html";
/// The page that a host sends in place of one that is missing.
pub const NOT_FOUND_PATH: &str = "404.html";

pub struct Document {
    /// The address without an extension.
    pub path: String,
    pub source: Source,
    /// Where the Markdown begins in the source.
    pub start: usize,
    pub title: Phrase,
    pub summary: Option<Phrase>,
    pub order: Option<f64>,
    /// Whether the page is in the menu, as the position pages are not.
    pub is_chapter: bool,
    pub has_heading: bool,
    pub anchors: Vec<String>,
    pub pieces: Vec<(Piece, Span)>,
    /// The file that each link or image means, by the URL that its author wrote.
    pub links: BTreeMap<String, Target>,
}

pub enum Piece {
    Markdown(Event<'static>),
    Inline(Rich),
    Widgets(Vec<Widget>),
}

/// What the pages of a site have in common.
pub struct Surroundings<'a> {
    pub settings: &'a Settings,
    /// In reading order.
    pub chapters: Vec<&'a Document>,
    /// The page that lists every chapter, if the menu cannot.
    pub full_list: Option<&'a Document>,
    pub sheets: &'a [SheetEntry],
    pub stylesheets: &'a [String],
    /// Whether the whole text is at [`BOOK_PATH`], as it is unless an author has taken that name.
    pub has_book: bool,
}

impl Document {
    pub fn html_path(&self) -> String {
        format!("{}.html", self.path)
    }

    /// The content file behind this page, unless it is generated.
    pub fn origin(&self) -> Option<&str> {
        Some(self.source.file.as_str()).filter(|file| !file.is_empty())
    }

    pub fn widgets(&self) -> impl Iterator<Item = &Widget> {
        self.pieces.iter().flat_map(|(piece, _)| match piece {
            Piece::Widgets(widgets) => widgets.as_slice(),
            _ => &[],
        })
    }
}
