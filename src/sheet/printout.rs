//! Puts pages in order and numbers them, to make something that can be printed.

use std::ops::RangeInclusive;

use super::{
    design::Copies,
    elements::SMALLEST,
    options::Part,
    pages::{SheetPage, page_number},
};
use crate::{
    canvas::{Align, Drawing, Ink, Paper, centred, paragraph, plain},
    export::pdf::Typeset,
    problem::Problem,
    words::{Phrase, Words},
};

/// The numbered pages of one PDF: a sheet, a pack, a key, a lesson's notes or a whole unit.
pub struct Printable {
    pub title: Phrase,
    pub pages: Vec<Drawing>,
    /// The paper that the pages suit. Those that suit A4 suit Letter too.
    pub paper: Paper,
}

impl Printable {
    /// `page_done` is called after each page.
    pub fn pdf(&self, words: &Words, page_done: impl Fn() + Sync) -> Result<Vec<u8>, Problem> {
        Ok(Typeset::with_progress(&self.title, &self.pages, words, page_done)?.on(self.paper))
    }
}

/// Every page of a sheet or a pack, from which any [`Part`] can be printed.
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

/// Page numbers, which count from 1.
pub type PageRange = RangeInclusive<usize>;

impl Printout {
    /// Every key comes after all the questions.
    pub fn print(&self, part: Part, words: &Words) -> Printable {
        let mut stack = PageStack::new(self.is_two_sided);
        if part != Part::Key {
            for section in &self.sections {
                stack.add(&section.questions);
            }
        }
        if part != Part::Questions {
            stack.start_new_leaf();
            for section in &self.sections {
                stack.add(&section.key);
            }
        }
        stack.print(&self.title, self.paper, words)
    }

    /// Each section, and the pages that its questions are printed on.
    pub fn contents(&self) -> impl Iterator<Item = (&Section, PageRange)> {
        let mut stack = PageStack::new(self.is_two_sided);
        self.sections.iter().filter_map(move |it| Some((it, stack.add(&it.questions)?)))
    }
}

/// Pages in the order of a file. A leaf is one piece of paper, which has two pages if it is
/// printed on both sides.
pub(super) struct PageStack<'a> {
    pages: Vec<Side<'a>>,
    is_two_sided: bool,
    is_leaf_finished: bool,
}

#[derive(Clone, Copy)]
enum Side<'a> {
    Page(&'a Drawing),
    BlankBackOf(&'a Drawing),
}

impl<'a> PageStack<'a> {
    pub fn new(is_two_sided: bool) -> Self {
        Self { pages: Vec::new(), is_two_sided, is_leaf_finished: false }
    }

    /// Keeps the next page off the back of the last.
    pub fn start_new_leaf(&mut self) {
        self.is_leaf_finished = true;
    }

    /// Adds pages, and says where they went if there are any.
    pub fn add(&mut self, pages: &'a [SheetPage]) -> Option<PageRange> {
        let mut first = None;
        let mut version = None;
        for page in pages {
            // Each version goes to a different pupil, so it shares its paper with nothing else.
            if page.version != version {
                self.start_new_leaf();
                version = page.version;
            }
            let is_back_next = self.is_two_sided && self.pages.len() % 2 == 1;
            if is_back_next
                && (self.is_leaf_finished || page.needs_blank_back)
                && let Some(&Side::Page(front)) = self.pages.last()
            {
                self.pages.push(Side::BlankBackOf(front));
            }
            self.pages.push(Side::Page(&page.drawing));
            self.is_leaf_finished = page.needs_blank_back;
            first.get_or_insert(self.pages.len());
        }
        if version.is_some() {
            self.start_new_leaf();
        }
        Some(first?..=self.pages.len())
    }

    pub fn print(self, title: &Phrase, paper: Paper, words: &Words) -> Printable {
        let count = self.pages.len();
        let numbered = (1..).zip(self.pages).map(|(number, side)| {
            let mut page = match side {
                Side::Page(page) => page.clone(),
                Side::BlankBackOf(front) => blank_back(front, words),
            };
            let page_number = page_number(number, count, page.size, words);
            let corner = page.size - page_number.size;
            page.place(page_number, corner, 1.0);
            paper.enlarge(page.with_font_of(words).in_reading_order())
        });
        Printable { title: title.clone(), pages: numbered.collect(), paper }
    }
}

/// It says why it is blank, and shares the bookmark of its front.
fn blank_back(front: &Drawing, words: &Words) -> Drawing {
    let note = plain(words.sheet_blank_back(), SMALLEST).inked(Ink::Muted);
    let back = centred(paragraph(note.aligned(Align::Middle), front.size.x), front.size);
    Drawing { description: front.description.clone(), ..back }
}
