//! Fills pages. Each has a heading and a footer, and room between them for the rest.

use std::iter::{self, Peekable};

use itertools::Itertools;

use super::elements::{BODY, SMALLEST, blank_to_fill, dotted, ruled_line};
use crate::{
    canvas::{
        Align, Dash, Drawing, Ink, Style, Text, TextRole, Xy, column, label, level_row, paragraph,
        plain, space, spread,
    },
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
    let text = plain(title, 21.0).bold().with_role(TextRole::Title);
    let size = (text.size * width / text.width() * 1.8).clamp(BODY, text.size);
    paragraph(Text { size, ..text }, width)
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
    kind: PageKind,
    pub version: Option<usize>,
    pub instructions: Phrase,
    /// What follows the instructions on the first page, such as a worked example.
    preface: Option<Drawing>,
    /// Whether the page is to be cut up or put on a wall.
    pub needs_blank_back: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum PageKind {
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

    pub fn with_version(self, version: Option<usize>) -> Self {
        Self { version, ..self }
    }

    pub fn with_preface(self, preface: Option<Drawing>) -> Self {
        Self { preface, ..self }
    }

    pub fn with_blank_back(self) -> Self {
        Self { needs_blank_back: true, ..self }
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

pub fn page_number(number: usize, count: usize, page: Xy, words: &Words) -> Drawing {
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
