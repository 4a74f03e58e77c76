//! The pages of a sheet or pack, ready to be numbered and put on paper.

use std::ops::RangeInclusive;

use super::{parts::SMALLEST, sheet_options::Part};
use crate::{
    canvas::{Align, Drawing, Ink, Paper, Xy, centred, paragraph, plain},
    words::{Phrase, Words},
};

/// What A4 and Letter can both hold within margins of half an inch or more. One layout serves
/// every paper, so their pages have the same numbers.
pub const ROOM: Xy = Xy::new(515.0, 720.0);

pub struct SheetPage {
    pub drawing: Drawing,
    pub is_key: bool,
    pub version: Option<usize>,
    /// Whether its back must be blank, as it is to be cut up or put on a wall.
    pub needs_blank_back: bool,
}

pub struct Printout {
    pub title: Phrase,
    pub sections: Vec<Section>,
    pub(super) is_two_sided: bool,
    pub(super) paper: Paper,
}

/// The pages of one sheet.
pub struct Section {
    pub title: Phrase,
    pub versions: Option<usize>,
    pub(super) copies: Copies,
    pub(super) questions: Vec<SheetPage>,
    pub(super) key: Vec<SheetPage>,
}

/// How many copies of a sheet a class needs.
#[derive(Clone, Copy)]
pub enum Copies {
    EachPupil,
    EachPair,
    StripForEachPair,
}

/// The pages of one file, in order.
pub struct PrintedPages {
    pub pages: Vec<Drawing>,
    /// Where each section's questions are, if they are in this file.
    pub places: Vec<PageRange>,
}

/// Page numbers, which count from 1.
pub type PageRange = RangeInclusive<usize>;

impl Printout {
    /// Some of the pages, numbered. Every key comes after all the questions.
    pub fn print(&self, part: Part, words: &Words) -> PrintedPages {
        let mut stack = PageStack::new(self.is_two_sided, words);
        let mut places = Vec::new();
        if part != Part::Key {
            places.extend(self.sections.iter().filter_map(|section| stack.add(&section.questions)));
        }
        if part != Part::Questions {
            stack.start_new_leaf();
            for section in &self.sections {
                stack.add(&section.key);
            }
        }
        let pages = stack.numbered().into_iter().map(|page| self.paper.enlarge(page)).collect();
        PrintedPages { pages, places }
    }
}

/// Pages in the order of a file. A leaf is one piece of paper, which has two pages if it is
/// printed on both sides.
pub(super) struct PageStack<'a> {
    pages: Vec<Drawing>,
    is_two_sided: bool,
    is_leaf_finished: bool,
    words: &'a Words,
}

impl<'a> PageStack<'a> {
    pub fn new(is_two_sided: bool, words: &'a Words) -> Self {
        Self { pages: Vec::new(), is_two_sided, is_leaf_finished: false, words }
    }

    /// Keeps the next page off the back of the last.
    pub fn start_new_leaf(&mut self) {
        self.is_leaf_finished = true;
    }

    /// Adds pages, and says where they went if there are any.
    pub fn add(&mut self, pages: &[SheetPage]) -> Option<PageRange> {
        let mut first = None;
        let mut version = None;
        for page in pages {
            // Each version goes to a different pupil, so it shares its paper with nothing else.
            if page.version != version {
                self.start_new_leaf();
                version = page.version;
            }
            let is_back_next = self.is_two_sided && self.pages.len() % 2 == 1;
            if is_back_next && (self.is_leaf_finished || page.needs_blank_back) {
                self.add_blank_back();
            }
            self.pages.push(page.drawing.clone());
            self.is_leaf_finished = page.needs_blank_back;
            first.get_or_insert(self.pages.len());
        }
        if version.is_some() {
            self.start_new_leaf();
        }
        Some(first?..=self.pages.len())
    }

    /// Puts other pages in the place of the first few.
    pub fn replace_first(&mut self, pages: Vec<SheetPage>) {
        self.pages.splice(..pages.len(), pages.into_iter().map(|page| page.drawing));
    }

    pub fn numbered(mut self) -> Vec<Drawing> {
        let count = self.pages.len();
        for (number, page) in (1..).zip(&mut self.pages) {
            let page_number = page_number(number, count, page.size, self.words);
            let corner = page.size - page_number.size;
            page.place(page_number, corner, 1.0);
        }
        let words = self.words;
        self.pages.into_iter().map(|page| page.with_font_of(words).in_reading_order()).collect()
    }

    /// It says why it is blank, and shares the bookmark of its front.
    fn add_blank_back(&mut self) {
        let Some(front) = self.pages.last() else { return };
        let note = plain(self.words.sheet_blank_back(), SMALLEST).inked(Ink::Muted);
        let back = centred(paragraph(note.aligned(Align::Middle), front.size.x), front.size);
        self.pages.push(Drawing { description: front.description.clone(), ..back });
    }
}

/// The most that a page number can need.
pub(super) fn page_number_height(page: Xy, words: &Words) -> f32 {
    page_number(999, 999, page, words).size.y
}

fn page_number(number: usize, count: usize, page: Xy, words: &Words) -> Drawing {
    paragraph(plain(words.sheet_page(number, count), SMALLEST).aligned(Align::End), page.x * 0.19)
}
