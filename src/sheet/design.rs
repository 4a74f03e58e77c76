//! What a kind of sheet says about itself, in a [`Design`], and the [`Booklet`] that it draws in.

use std::sync::Arc;

use super::{
    elements::{BODY, PADDING, SMALLEST, boxed, paragraphs, subtitle},
    pages::{Heading, Pages},
    request::{Scope, SheetRequest, keys_of},
};
use crate::{
    analysis::Solution,
    canvas::{Drawing, Xy, column, level_row, paragraph, plain},
    figure::{BoardLook, Solutions},
    game::{Board, Size},
    options::Options,
    problem::Problems,
    words::{Phrase, Words},
};

/// A teacher's instructions that are taller than this would crowd out the exercises.
const TALLEST_INSTRUCTIONS: f32 = 120.0;

/// One kind of sheet. Each gives the fields in which it differs from [`Design::DEFAULT`].
pub struct Design {
    /// The heading on each page, unless the sheet has a `title` of its own.
    pub title: fn(&SheetRequest, &Words) -> Phrase,
    /// What it holds, for a site's list of sheets.
    pub about: fn(&Words) -> Phrase,
    /// Adds its pages, and those of any answer key.
    pub draw: fn(&mut Booklet) -> Result<(), Problems>,
    /// Refuses what it cannot do, before any long work starts.
    pub check: fn(&SheetRequest, &mut Options),
    /// The keys that it takes, among those that only [some kinds](Scope::SomeKinds) do.
    pub special_keys: &'static [&'static str],
    /// Which of `style`, `players` and `points` cannot change its own pages. The sheet maker does
    /// not offer them.
    pub keys_without_effect: &'static [&'static str],
    pub default_size: Size,
    /// The most points that its board may have, if it cannot take every size.
    pub most_points: Option<u8>,
    /// How many copies a class needs.
    pub copies: fn(&Words) -> Phrase,
    /// Whether a class keeps it from lesson to lesson, so that a unit prints it once.
    pub is_equipment: bool,
    pub has_answer_key: bool,
    /// Whether it prints the letters of positions, which its footer must then credit.
    pub names_positions: bool,
}

impl Design {
    pub const DEFAULT: Self = Self {
        title: |_, _| Phrase::default(),
        about: |_| Phrase::default(),
        draw: |_| Ok(()),
        check: |_, _| {},
        special_keys: &[],
        keys_without_effect: &[],
        default_size: Size::EIGHT,
        most_points: None,
        copies: Words::sheet_unit_each_pupil,
        is_equipment: false,
        has_answer_key: false,
        names_positions: false,
    };

    /// Whether a sheet file of this kind may have the key of this name.
    pub fn takes(&self, name: &str) -> bool {
        let is_special = keys_of(Scope::SomeKinds).any(|key| key == name);
        !is_special || self.special_keys.contains(&name)
    }

    /// Whether the seed picks its exercises, as it does for any kind that has `versions`.
    pub fn uses_seed(&self) -> bool {
        self.takes("versions")
    }
}

/// One sheet as it is drawn: what was asked for, and its pages so far.
pub struct Booklet<'a> {
    pub request: &'a SheetRequest,
    pub words: &'a Words,
    pub solutions: &'a Solutions,
    pub pages: Pages<'a>,
    /// How many numbered exercises a version has, if any. The teacher's questions count on from it.
    pub exercises: Option<usize>,
    pub numbers: Numbers,
}

/// The numbers that a sheet came out with, which the sheet maker shows in its empty boxes.
#[derive(Clone, Copy)]
pub struct Numbers {
    /// How many boards, exercises, gaps or strips a version has.
    pub count: usize,
    /// How many go on a page if the sheet does not say.
    pub per_page: usize,
}

impl<'a> Booklet<'a> {
    pub fn new(
        request: &'a SheetRequest,
        words: &'a Words,
        solutions: &'a Solutions,
        pages: Pages<'a>,
    ) -> Self {
        let numbers = Numbers { count: 1, per_page: 1 };
        let mut booklet = Self { request, words, solutions, pages, exercises: None, numbers };
        booklet.use_own_instructions();
        booklet
    }

    /// Puts any instructions of the teacher's under every title or, if they are long, on pages of
    /// their own at the front of each version.
    fn use_own_instructions(&mut self) {
        let Some(instructions) = &self.request.instructions else { return };
        let instructions = instructions.phrase(self.words);
        let blocks = paragraphs(plain(&instructions, BODY), self.pages.room.x);
        if blocks.iter().map(|block| block.size.y).sum::<f32>() <= TALLEST_INSTRUCTIONS {
            self.pages.own_instructions = Some(instructions);
        } else {
            self.pages.own_instructions = Some(Phrase::default());
            for version in self.request.version_numbers() {
                let heading = Heading::default().with_version(version);
                self.pages.flow_groups(&heading, vec![blocks.clone()]);
            }
        }
    }

    /// The game of the sheet's size and rules, which is solved only if this is called.
    pub fn solution(&self) -> Arc<Solution> {
        self.solutions.get(self.request.size, self.request.rules)
    }

    /// A worked example: some pictures, and words beside them or, if they are wide, above them.
    pub fn example(&self, pictures: Drawing, explanation: Phrase) -> Drawing {
        const GAP: f32 = 8.0;
        let inside = self.pages.room.x - 2.0 * PADDING;
        let is_beside = pictures.size.x < inside * 0.6;
        let width = if is_beside { inside - pictures.size.x - 2.0 * GAP } else { inside };
        let heading = paragraph(subtitle(self.words.sheet_example()), width);
        let text = column([heading, paragraph(plain(explanation, BODY), width)], 0.0);
        let both = [text, pictures];
        boxed(if is_beside { level_row(both, 2.0 * GAP) } else { column(both, 0.0) }, 0.0)
    }

    /// How this sheet draws its boards.
    pub fn look(&self) -> BoardLook {
        BoardLook { style: self.request.style, ..BoardLook::default().for_photocopier() }
    }

    /// The same with numbered points, legible on a board of this width.
    pub fn numbered_look(&self, width: f32) -> BoardLook {
        let look = BoardLook { numbers: true, ..self.look() };
        look.with_numbers_for(width, (width / 16.0).clamp(SMALLEST, 16.0))
    }

    /// The widest board that fits some room, or else the narrowest that is legible.
    pub fn board_width(&self, room: Xy) -> f32 {
        room.x.min(room.y).max(32.0 + f32::from(self.request.size.points()))
    }

    /// The same for a board whose numbers must be legible too.
    pub fn numbered_board_width(&self, room: Xy) -> f32 {
        room.x.min(room.y).max(40.0 + 3.5 * f32::from(self.request.size.points()))
    }

    pub fn board(&self, look: &BoardLook, board: Board, width: f32) -> Drawing {
        look.draw(board, self.words).scaled_to_width(width)
    }

    /// A board with no counters.
    pub fn blank_board(&self, look: &BoardLook) -> Drawing {
        let description = self.words.sheet_blank_alt(self.request.size.points());
        Drawing { description, ..look.draw_blank(self.request.size) }
    }
}
