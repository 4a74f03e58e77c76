//! Fills pages. Each has a heading and a footer, and room between them for the rest.

use std::iter::Peekable;

use itertools::Itertools;

use super::elements::{BODY, SMALLEST, blank_to_fill, dotted, rule};
use crate::{
    canvas::{
        Align, Drawing, Ink, Text, TextRole, Xy, column, label, level_row, paragraph, plain, space,
        spread,
    },
    problem::Problem,
    words::{Phrase, Words},
};

/// What A4 and Letter can both hold within margins of half an inch or more. One layout serves
/// every paper, so their pages have the same numbers.
pub const ROOM: Xy = Xy::new(515.0, 720.0);

const GAP: f32 = 8.0;

/// A page that has yet to be numbered.
pub struct SheetPage {
    pub drawing: Drawing,
    pub is_key: bool,
    pub version: Option<usize>,
    /// Whether its back must be blank, as it is to be cut up or put on a wall.
    pub needs_blank_back: bool,
}

/// The pages of one sheet, or of a lesson's notes, as they are added.
pub struct Pages<'a> {
    words: &'a Words,
    title: Phrase,
    footer: Footer,
    /// What takes the place of the instructions on every page but the key's.
    pub own_instructions: Option<Phrase>,
    /// The room between blocks that flow down a page.
    pub gap: f32,
    /// The size of a page without its margins.
    pub room: Xy,
    finished: Vec<SheetPage>,
}

/// A page whose body has yet to be drawn.
pub struct Draft {
    /// The room for the body.
    pub room: Xy,
    head: Drawing,
    foot: Drawing,
    label: Phrase,
    is_key: bool,
    version: Option<usize>,
    needs_blank_back: bool,
}

impl<'a> Pages<'a> {
    pub fn new(title: Phrase, footer: Footer, words: &'a Words) -> Result<Self, Overflow> {
        room_left(ROOM, &footer.draw(ROOM, words))?;
        let finished = Vec::new();
        Ok(Self { words, title, footer, own_instructions: None, gap: GAP, room: ROOM, finished })
    }

    pub fn into_finished(self) -> Vec<SheetPage> {
        self.finished
    }

    pub fn turn_to_landscape(&mut self) {
        self.room = Xy::new(ROOM.y, ROOM.x);
    }

    pub fn turn_to_portrait(&mut self) {
        self.room = ROOM;
    }

    /// Adds a page, whose body is drawn to suit the room that is left for it.
    pub fn add(&mut self, heading: &Heading, body: impl FnOnce(Xy) -> Drawing) {
        let draft = self.draft(heading);
        let body = body(draft.room);
        self.finish(draft, body);
    }

    /// Sets blocks one under another, on as many pages as they take.
    pub fn flow(&mut self, heading: &Heading, blocks: impl IntoIterator<Item = Drawing>) {
        let gap = self.gap;
        let mut blocks = blocks.into_iter().peekable();
        while let Some(first) = blocks.next() {
            self.add(heading, |room| column_within(first, &mut blocks, gap, room.y));
        }
    }

    /// The same for groups of blocks. A page ends within a group only if no page could hold it.
    pub fn flow_groups(&mut self, heading: &Heading, groups: Vec<Vec<Drawing>>) {
        let height = self.draft(heading).room.y;
        let mut pieces = Vec::new();
        for group in groups {
            let mut blocks = group.into_iter().peekable();
            while let Some(first) = blocks.next() {
                pieces.push(column_within(first, &mut blocks, 0.0, height));
            }
        }
        self.flow(heading, pieces);
    }

    /// Begins a page, for [`Self::finish`] to add once its body is drawn.
    pub fn draft(&self, heading: &Heading) -> Draft {
        let title = self.title.clone();
        let badge = if heading.is_key() {
            Some(self.words.sheet_answer_key())
        } else {
            heading.version.map(|number| self.words.sheet_version(number))
        };
        let head = self.head(heading, &title, badge.clone());
        let foot = self.footer.draw(self.room, self.words);
        let left = self.room.y - head.size.y - foot.size.y - 2.0 * GAP;
        let label = dotted([Some(title), badge].into_iter().flatten().collect());
        // Under a very long heading the body keeps some room, and `finish` shrinks the two.
        let room = Xy::new(self.room.x, left.max(self.room.y / 4.0));
        let &Heading { version, needs_blank_back, .. } = heading;
        Draft { room, head, foot, label, is_key: heading.is_key(), version, needs_blank_back }
    }

    pub fn finish(&mut self, draft: Draft, body: Drawing) {
        let Draft { head, foot, label, is_key, version, needs_blank_back, .. } = draft;
        let mut drawing = Drawing { description: label, ..Drawing::new(self.room) };
        let above = column([head, body], GAP);
        let foot_top = self.room.y - foot.size.y;
        // Only words many times longer than the English can overfill a page.
        let scale = above.scale_to_fit(Xy::new(self.room.x, foot_top - GAP)).min(1.0);
        drawing.place(above, Xy::default(), scale);
        drawing.place(foot, Xy::new(0.0, foot_top), 1.0);
        self.finished.push(SheetPage { drawing, is_key, version, needs_blank_back });
    }

    fn head(&self, heading: &Heading, title: &Phrase, badge: Option<Phrase>) -> Drawing {
        let words = self.words;
        let width = self.room.x;
        let badge = badge.map(|badge| label(plain(badge, 13.0).bold(), width / 4.0));
        let badge = badge.unwrap_or_default();
        let title = title_block(title, width - badge.size.x - 2.0 * GAP);
        let mut blocks = vec![column([spread(title, badge, width), rule(width, 1.0)], 3.0)];
        if heading.kind == PageKind::Worksheet {
            let name = blank_to_fill(words.sheet_name(), width * 0.64);
            let date = blank_to_fill(words.sheet_date(), width * 0.33);
            blocks.push(column([space(0.0, 5.0), spread(name, date, width)], 0.0));
        }
        let own = self.own_instructions.as_ref().filter(|_| !heading.is_key());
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
#[derive(Clone)]
pub struct Heading {
    kind: PageKind,
    version: Option<usize>,
    instructions: Phrase,
    /// What follows the instructions on the first page, such as a worked example.
    preface: Option<Drawing>,
    needs_blank_back: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PageKind {
    Plain,
    /// Has lines for a name and the date.
    Worksheet,
    Key,
}

impl Heading {
    pub fn plain(instructions: Phrase) -> Self {
        Self {
            kind: PageKind::Plain,
            version: None,
            instructions,
            preface: None,
            needs_blank_back: false,
        }
    }

    pub fn worksheet(instructions: Phrase) -> Self {
        Self { kind: PageKind::Worksheet, ..Self::plain(instructions) }
    }

    pub fn key(instructions: Phrase) -> Self {
        Self { kind: PageKind::Key, ..Self::plain(instructions) }
    }

    pub fn with_version(self, version: Option<usize>) -> Self {
        Self { version, ..self }
    }

    pub fn with_preface(self, preface: Option<Drawing>) -> Self {
        Self { preface, ..self }
    }

    /// For a page to cut up or to put on a wall.
    pub fn with_blank_back(self) -> Self {
        Self { needs_blank_back: true, ..self }
    }

    pub fn is_key(&self) -> bool {
        self.kind == PageKind::Key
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

/// Words that are so long that they leave no room for anything else on their page.
pub struct Overflow {
    text: String,
}

impl Overflow {
    /// Names the edition's message that these words are from.
    pub fn blame(self, words: &Words) -> Problem {
        words.blame_length(&self.text)
    }
}

/// The room that a block of words leaves above it, unless that is too little to use.
pub fn room_left(room: Xy, block: &Drawing) -> Result<Xy, Overflow> {
    const MOST_OF_THE_ROOM: f32 = 0.8;
    if block.size.y > room.y * MOST_OF_THE_ROOM {
        return Err(Overflow { text: block.texts().map(|text| &*text.words).collect() });
    }
    Ok(room - Xy::new(0.0, block.size.y))
}
