//! What every page of a sheet has: a heading, a footer, and room for the rest.

use std::{iter::Peekable, sync::Arc};

use itertools::Itertools;

use super::{
    footer::Footer,
    parts::{BODY, PADDING, SMALLEST, blank_to_fill, boxed, dotted, paragraphs, rule, subtitle},
    printout::{ROOM, SheetPage},
    sheet_options::SheetOptions,
};
use crate::{
    analysis::Solution,
    canvas::{
        Drawing, Text, TextRole, Xy, column, label, level_row, paragraph, plain, space, spread,
    },
    figure::{BoardLook, Solutions},
    game::Board,
    problem::Problem,
    words::{Phrase, Words},
};

const GAP: f32 = 8.0;
/// A teacher's instructions that are taller than this would crowd out the exercises.
const TALLEST_INSTRUCTIONS: f32 = 120.0;

const MOST_OF_A_PAGE: f32 = 0.8;

/// The pages of one sheet.
pub struct Booklet<'a> {
    pub sheet: &'a SheetOptions,
    pub words: &'a Words,
    solutions: &'a Solutions,
    pub title: Phrase,
    footer: Footer,
    /// What takes the place of the instructions on every page but the key's.
    own_instructions: Option<Phrase>,
    /// How many numbered exercises a version has, if any. The teacher's questions count on from it.
    pub exercises: Option<usize>,
    /// The room between blocks that flow down a page.
    pub gap: f32,
    /// The size of a page without its margins.
    pub room: Xy,
    pub pages: Vec<SheetPage>,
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

    /// Marks the page with its version, if the sheet has versions.
    pub fn version(self, number: usize, sheet: &SheetOptions) -> Self {
        Self { version: sheet.versions.map(|_| number), ..self }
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

impl<'a> Booklet<'a> {
    pub fn new(
        sheet: &'a SheetOptions,
        words: &'a Words,
        solutions: &'a Solutions,
        title: Phrase,
        footer: Footer,
    ) -> Self {
        Self {
            sheet,
            words,
            solutions,
            title,
            footer,
            own_instructions: None,
            exercises: None,
            gap: GAP,
            room: ROOM,
            pages: Vec::new(),
        }
    }

    /// Puts any instructions of the teacher's under every title or, if they are long, on pages of
    /// their own at the front of each version.
    pub fn use_own_instructions(&mut self) {
        let Some(instructions) = &self.sheet.instructions else { return };
        let instructions = instructions.phrase(self.words);
        let blocks = paragraphs(plain(&instructions, BODY), self.room.x);
        if blocks.iter().map(|block| block.size.y).sum::<f32>() <= TALLEST_INSTRUCTIONS {
            self.own_instructions = Some(instructions);
        } else {
            self.own_instructions = Some(Phrase::default());
            for version in 1..=self.sheet.versions.unwrap_or(1) {
                let heading = Heading::plain(Phrase::default()).version(version, self.sheet);
                self.flow_groups(&heading, vec![blocks.clone()]);
            }
        }
    }

    /// The game of the sheet's size and rules, which is solved only if this is called.
    pub fn solution(&self) -> Arc<Solution> {
        self.solutions.get(self.sheet.size, self.sheet.rules)
    }

    pub fn turn_to_landscape(&mut self) {
        self.room = Xy::new(ROOM.y, ROOM.x);
    }

    pub fn turn_to_portrait(&mut self) {
        self.room = ROOM;
    }

    /// Adds a page, whose body is drawn to suit the room that is left for it.
    pub fn page(&mut self, heading: &Heading, body: impl FnOnce(Xy) -> Drawing) {
        let draft = self.draft(heading);
        let body = body(draft.room);
        self.finish(draft, body);
    }

    /// Sets blocks one under another, on as many pages as they take.
    pub fn flow(&mut self, heading: &Heading, blocks: impl IntoIterator<Item = Drawing>) {
        let gap = self.gap;
        let mut blocks = blocks.into_iter().peekable();
        while let Some(first) = blocks.next() {
            self.page(heading, |room| column_within(first, &mut blocks, gap, room.y));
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
        self.pages.push(SheetPage { drawing, is_key, version, needs_blank_back });
    }

    /// Refuses a footer that has left the pages almost no room for anything else.
    pub fn check_footer(&self) -> Result<(), Problem> {
        let foot = self.footer.draw(self.room, self.words);
        if foot.size.y > self.room.y * MOST_OF_A_PAGE {
            let words: String = foot.texts().map(|text| &*text.words).collect();
            return Err(self.words.blame_length(&words));
        }
        Ok(())
    }

    /// A worked example: some pictures, and words beside them.
    pub fn example(&self, pictures: Drawing, explanation: Phrase) -> Drawing {
        let width = self.room.x - pictures.size.x - 2.0 * (PADDING + GAP);
        let heading = paragraph(subtitle(self.words.sheet_example()), width);
        let text = column([heading, paragraph(plain(explanation, BODY), width)], 0.0);
        boxed(level_row([text, pictures], 2.0 * GAP), 0.0)
    }

    /// How this sheet draws its boards.
    pub fn look(&self) -> BoardLook {
        BoardLook { style: self.sheet.style, ..BoardLook::default().for_photocopier() }
    }

    /// The same with numbered points, legible on a board of this width.
    pub fn numbered_look(&self, width: f32) -> BoardLook {
        // A board is some 200 units wide, and its numbers add 2.6 times their size.
        let printed = (width / 16.0).clamp(SMALLEST, 16.0);
        let number_size = Some(200.0 * printed / (width - 2.6 * printed));
        BoardLook { numbers: true, number_size, ..self.look() }
    }

    /// The widest board that fits some room, or else the narrowest that is legible.
    pub fn board_width(&self, room: Xy) -> f32 {
        room.x.min(room.y).max(32.0 + f32::from(self.sheet.size.points()))
    }

    /// The same for a board whose numbers must be legible too.
    pub fn numbered_board_width(&self, room: Xy) -> f32 {
        room.x.min(room.y).max(40.0 + 3.5 * f32::from(self.sheet.size.points()))
    }

    pub fn board(&self, look: &BoardLook, board: Board, width: f32) -> Drawing {
        look.draw(board, self.words).scaled_to_width(width)
    }

    /// A board with no counters.
    pub fn blank_board(&self, look: &BoardLook) -> Drawing {
        let description = self.words.sheet_blank_alt(self.sheet.size.points());
        Drawing { description, ..look.draw_blank(self.sheet.size) }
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
fn column_within(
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
