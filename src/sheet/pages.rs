//! Fills pages, each with a heading, a footer and room between them. Then puts them in order and
//! numbers them, to make a [`Printable`].

use std::{
    iter::{self, Peekable},
    ops::RangeInclusive,
};

use itertools::Itertools;

use super::elements::{BODY, SMALLEST, blank_to_fill, dotted, ruled_line};
use crate::{
    canvas::{
        Align, Dash, Drawing, Ink, Paper, Style, Text, TextRole, Xy, centred, column, label,
        level_row, paragraph, plain, space, spread,
    },
    export::pdf::Typeset,
    problem::Problem,
    words::{Phrase, Words},
};

/// What A4 and Letter can both hold within margins of half an inch or more. One layout serves
/// every paper, so their pages have the same numbers.
pub const PORTRAIT: Xy = Xy::new(515.0, 720.0);
pub const LANDSCAPE: Xy = Xy::new(PORTRAIT.y, PORTRAIT.x);

const GAP: f32 = 8.0;

/// A page that has yet to be numbered.
pub struct SheetPage {
    pub drawing: Drawing,
    pub heading: Heading,
}

/// The pages of one sheet, or of a lesson's notes, as they are added.
pub struct Pages<'a> {
    words: &'a Words,
    title: Phrase,
    footer: Footer,
    /// The footer, drawn to suit `room`.
    foot: Drawing,
    /// What takes the place of the instructions on every page but the key's.
    pub own_instructions: Option<Phrase>,
    /// The room between blocks that flow down a page.
    pub gap: f32,
    /// The size of a page without its margins.
    pub room: Xy,
    pub finished: Vec<SheetPage>,
}

impl<'a> Pages<'a> {
    pub fn new(title: Phrase, footer: Footer, words: &'a Words) -> Result<Self, Problem> {
        let (room, finished) = (PORTRAIT, Vec::new());
        let foot = footer.draw(room, words);
        room_above(&foot, room, words)?;
        Ok(Self { words, title, footer, foot, own_instructions: None, gap: GAP, room, finished })
    }

    /// Makes the pages that follow [`PORTRAIT`] or [`LANDSCAPE`].
    pub fn turn_to(&mut self, room: Xy) {
        self.room = room;
        self.foot = self.footer.draw(room, self.words);
    }

    /// The room for the body of a page that has this heading.
    pub fn room_under(&self, heading: &Heading) -> Xy {
        let left = self.room.y - self.head(heading).size.y - self.foot.size.y - 2.0 * GAP;
        // Under a very long heading the body keeps some room, and `add` shrinks the two.
        Xy::new(self.room.x, left.max(self.room.y / 4.0))
    }

    pub fn add(&mut self, heading: &Heading, body: Drawing) {
        self.add_copies(heading, body, 1);
    }

    /// Adds a page with its heading and body several times over, and lines to cut them apart.
    pub fn add_copies(&mut self, heading: &Heading, body: Drawing, copies: usize) {
        let labels = [self.title.clone()].into_iter().chain(heading.badge(self.words));
        let mut drawing =
            Drawing { description: dotted(labels.collect()), ..Drawing::new(self.room) };
        let above = column([self.head(heading), body], GAP);
        let foot_top = self.room.y - self.foot.size.y;
        let height = (foot_top + GAP) / copies as f32;
        // Only too many copies, or words many times longer than the English, can overfill a page.
        let scale = above.scale_to_fit(Xy::new(self.room.x, height - 2.0 * GAP)).min(1.0);
        for (copy, above) in iter::repeat_n(above, copies).enumerate() {
            let top = height * copy as f32;
            if copy > 0 {
                let ends = [0.0, self.room.x].map(|across| Xy::new(across, top - GAP));
                drawing.line(ends, Style::line(Ink::Muted, 0.6).with_dash(Dash::Dashed));
            }
            drawing.place(above, Xy::new(0.0, top), scale);
        }
        drawing.place(self.foot.clone(), Xy::new(0.0, foot_top), 1.0);
        let needs_blank_back = heading.needs_blank_back || copies > 1;
        let heading = Heading { needs_blank_back, ..heading.clone() };
        self.finished.push(SheetPage { drawing, heading });
    }

    /// Sets blocks one under another, on as many pages as they take.
    pub fn flow(&mut self, heading: &Heading, blocks: impl IntoIterator<Item = Drawing>) {
        for body in columns_within(blocks, self.gap, self.room_under(heading).y) {
            self.add(heading, body);
        }
    }

    /// The same for groups of blocks. A page ends within a group only if no page could hold it.
    pub fn flow_groups(&mut self, heading: &Heading, groups: Vec<Vec<Drawing>>) {
        let height = self.room_under(heading).y;
        self.flow(heading, groups.into_iter().flat_map(|group| columns_within(group, 0.0, height)));
    }

    fn head(&self, heading: &Heading) -> Drawing {
        let words = self.words;
        let width = self.room.x;
        let badge = heading.badge(words).map(|badge| label(plain(badge, 13.0).bold(), width / 4.0));
        let badge = badge.unwrap_or_default();
        let title = title_block(&self.title, width - badge.size.x - 2.0 * GAP);
        let mut blocks = vec![column([spread(title, badge, width), ruled_line(width, 1.0)], 3.0)];
        if heading.kind == PageKind::Worksheet {
            let name = blank_to_fill(words.sheet_name(), width * 0.64);
            let date = blank_to_fill(words.sheet_date(), width * 0.33);
            blocks.push(column([space(0.0, 5.0), spread(name, date, width)], 0.0));
        }
        let own = self.own_instructions.as_ref().filter(|_| !heading.is_answer_key());
        let instructions = own.unwrap_or(&heading.instructions);
        if !instructions.is_empty() {
            blocks.push(paragraph(plain(instructions, BODY), width));
        }
        column(blocks.into_iter().chain(heading.preface.clone()), 5.0)
    }
}

/// A long title is set smaller, down to the size of the text, and then takes more lines.
fn title_block(title: &Phrase, width: f32) -> Drawing {
    let text = plain(title, 21.0).bold();
    let size = (text.size * width / text.width() * 1.8).clamp(BODY, text.size);
    paragraph(Text { size, role: TextRole::Title, ..text }, width)
}

/// Blocks one under another, cut into columns that each fit in a height.
fn columns_within(
    blocks: impl IntoIterator<Item = Drawing>,
    gap: f32,
    height: f32,
) -> Vec<Drawing> {
    let blocks = blocks.into_iter().peekable();
    blocks.batching(|rest| Some(column_within(rest.next()?, rest, gap, height))).collect()
}

/// One block, and under it as many of the rest as fit in a height.
pub fn column_within(
    first: Drawing,
    rest: &mut Peekable<impl Iterator<Item = Drawing>>,
    gap: f32,
    height: f32,
) -> Drawing {
    let mut down = first.size.y;
    let rest = rest.peeking_take_while(|block| {
        down += gap + block.size.y;
        down <= height
    });
    column([first].into_iter().chain(rest), gap)
}

/// What stands at the top of a page, besides the title.
#[derive(Clone, Default)]
pub struct Heading {
    pub kind: PageKind,
    pub version: Option<usize>,
    pub instructions: Phrase,
    /// What follows the instructions on the first page, such as a worked example.
    pub preface: Option<Drawing>,
    /// Whether the page is to be cut up or put on a wall.
    pub needs_blank_back: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum PageKind {
    #[default]
    Plain,
    /// Has lines for a name and the date.
    Worksheet,
    AnswerKey,
}

impl Heading {
    pub fn plain(instructions: Phrase) -> Self {
        Self { instructions, ..Self::default() }
    }

    pub fn worksheet(instructions: Phrase) -> Self {
        Self { kind: PageKind::Worksheet, ..Self::plain(instructions) }
    }

    pub fn answer_key(instructions: Phrase) -> Self {
        Self { kind: PageKind::AnswerKey, ..Self::plain(instructions) }
    }

    pub fn is_answer_key(&self) -> bool {
        self.kind == PageKind::AnswerKey
    }

    /// What stands opposite the title.
    fn badge(&self, words: &Words) -> Option<Phrase> {
        if self.is_answer_key() {
            return Some(words.sheet_answer_key());
        }
        self.version.map(|number| words.sheet_version(number))
    }
}

/// What stands at the foot of a page.
pub struct Footer {
    /// Labels that a child can read.
    pub for_pupils: Vec<Phrase>,
    /// Labels for a fainter line below those.
    pub for_teachers: Vec<Phrase>,
}

impl Footer {
    /// The page number will stand in the last fifth of the last line.
    fn draw(&self, page: Xy, words: &Words) -> Drawing {
        let line = |labels: &[Phrase]| plain(dotted(labels.to_vec()), SMALLEST);
        let number_height = page_number(999, 999, page, words).size.y;
        let beside_number =
            |text| level_row([paragraph(text, page.x * 0.8), space(0.0, number_height)], 0.0);
        if self.for_teachers.is_empty() {
            return beside_number(line(&self.for_pupils));
        }
        let above = paragraph(line(&self.for_pupils), page.x);
        column([above, beside_number(line(&self.for_teachers).inked(Ink::Muted))], 0.0)
    }
}

fn page_number(number: usize, count: usize, page: Xy, words: &Words) -> Drawing {
    paragraph(plain(words.sheet_page(number, count), SMALLEST).aligned(Align::End), page.x * 0.19)
}

/// The room that a block of words leaves above it. If that is too little to use, the error names the
/// edition's message that is too long.
pub fn room_above(block: &Drawing, room: Xy, words: &Words) -> Result<Xy, Problem> {
    const MOST_OF_THE_ROOM: f32 = 0.8;
    if block.size.y > room.y * MOST_OF_THE_ROOM {
        return Err(words.blame_length(&block.texts().map(|text| &*text.words).collect::<String>()));
    }
    Ok(room - Xy::new(0.0, block.size.y))
}

// Putting pages in order.

/// Page numbers, which count from 1.
pub type PageRange = RangeInclusive<usize>;

/// The numbered pages of one PDF: a sheet, a pack, a key, a lesson's notes or a whole unit.
pub struct Printable {
    pub title: Phrase,
    pub pages: Vec<Drawing>,
    /// The paper that the pages suit. Those that suit A4 suit Letter too.
    pub paper: Paper,
}

impl Printable {
    /// `page_done` is called after each page.
    pub fn pdf(&self, words: &Words, page_done: impl Fn()) -> Result<Vec<u8>, Problem> {
        Ok(Typeset::new(&self.title, &self.pages, words, page_done)?.on(self.paper))
    }
}

/// Pages in the order of a file. A leaf is one piece of paper, which has two pages if it is
/// printed on both sides.
pub struct PageStack<'a> {
    /// `None` is the blank back of the page before.
    pages: Vec<Option<&'a Drawing>>,
    is_two_sided: bool,
    /// Whether the next page must be kept off the back of the last.
    pub is_leaf_finished: bool,
}

impl<'a> PageStack<'a> {
    pub fn new(is_two_sided: bool) -> Self {
        Self { pages: Vec::new(), is_two_sided, is_leaf_finished: false }
    }

    /// Adds a blank page if the next would be the back of a leaf.
    pub fn leave_back_blank(&mut self) {
        if self.pages.len() % 2 == 1 {
            self.pages.push(None);
        }
    }

    /// Adds pages, and says where they went if there are any.
    pub fn add(&mut self, pages: &'a [SheetPage]) -> Option<PageRange> {
        let mut first = None;
        let mut version = None;
        for SheetPage { drawing, heading } in pages {
            // Each version goes to a different pupil, so it shares its paper with nothing else.
            self.is_leaf_finished |= heading.version != version;
            version = heading.version;
            if self.is_two_sided && (self.is_leaf_finished || heading.needs_blank_back) {
                self.leave_back_blank();
            }
            self.pages.push(Some(drawing));
            self.is_leaf_finished = heading.needs_blank_back;
            first.get_or_insert(self.pages.len());
        }
        self.is_leaf_finished |= version.is_some();
        Some(first?..=self.pages.len())
    }

    pub fn print(self, title: &Phrase, paper: Paper, words: &Words) -> Printable {
        let count = self.pages.len();
        let mut pages = Vec::new();
        for (number, side) in (1..).zip(&self.pages) {
            let front = || self.pages[number - 2].expect("a blank back follows a page");
            let mut page = side.cloned().unwrap_or_else(|| blank_back(front(), words));
            let page_number = page_number(number, count, page.size, words);
            let corner = page.size - page_number.size;
            page.place(page_number, corner, 1.0);
            pages.push(paper.enlarge(page.with_font_of(words).in_reading_order()));
        }
        Printable { title: title.clone(), pages, paper }
    }
}

/// It says why it is blank, and shares the bookmark of its front.
fn blank_back(front: &Drawing, words: &Words) -> Drawing {
    let note = plain(words.sheet_blank_back(), SMALLEST).inked(Ink::Muted);
    let back = centred(paragraph(note.aligned(Align::Middle), front.size.x), front.size);
    Drawing { description: front.description.clone(), ..back }
}
