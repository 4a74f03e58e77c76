//! What a kind of sheet says about itself, in a [`Design`], and the [`Booklet`] that it draws in,
//! page by page or on a [`Grid`] of tiles.

use std::{ops::Range, sync::Arc};

use super::{
    elements::{BODY, PADDING, SMALLEST, boxed, column_width, paragraphs, ruled_line, subtitle},
    pages::{Heading, Pages, column_within},
    request::{Scope, SheetRequest, keys_of},
};
use crate::{
    analysis::Solution,
    canvas::{Drawing, Xy, centred, column, level_row, paragraph, plain, rows},
    figure::{BoardLook, Solutions},
    game::{Board, Size},
    options::Options,
    problem::Problems,
    words::{Phrase, Words},
};

/// A teacher's instructions that are taller than this would crowd out the exercises.
const TALLEST_INSTRUCTIONS: f32 = 120.0;
const LISTS_ACROSS: usize = 3;
/// The height that a page of tiles will give up for a postscript: a short question and two lines.
const MOST_FOR_POSTSCRIPT: f32 = 110.0;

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

impl Booklet<'_> {
    /// Puts any instructions of the teacher's under every title or, if they are long, on pages of
    /// their own at the front of each version.
    pub fn use_own_instructions(&mut self) {
        let Some(instructions) = &self.request.instructions else { return };
        let instructions = instructions.phrase(self.words);
        let blocks = paragraphs(plain(&instructions, BODY), self.pages.room.x);
        if blocks.iter().map(|block| block.size.y).sum::<f32>() <= TALLEST_INSTRUCTIONS {
            self.pages.own_instructions = Some(instructions);
        } else {
            self.pages.own_instructions = Some(Phrase::default());
            for version in self.request.version_numbers() {
                let heading = Heading { version, ..Heading::default() };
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
        BoardLook { style: self.request.style, for_photocopier: true, ..BoardLook::default() }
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

// Sharing pages equally among boards, cards or exercises.

#[derive(Clone, Copy)]
pub struct Grid {
    pub default_per_page: usize,
    /// The width of a tile over its height.
    pub shape: f32,
    pub edge: TileEdge,
}

#[derive(Clone, Copy)]
pub enum TileEdge {
    None,
    /// Lines to cut along.
    Cut,
    /// A box round each tile.
    Boxed,
}

impl Booklet<'_> {
    /// Gives each item a tile, on as many pages as it takes. `tile` gets the item's number and the
    /// room for it. If a tile comes out larger than that room, its page holds fewer tiles. If the
    /// sheet's `per_page` forbids that, the tiles shrink.
    /// A `postscript` goes under the last tiles if their page has room. Says whether it had.
    pub fn grid<T>(
        &mut self,
        mut heading: Heading,
        grid: Grid,
        items: &[T],
        postscript: Option<&Drawing>,
        tile: impl Fn(&Self, usize, &T, Xy) -> Drawing,
    ) -> bool {
        let asked = self.request.per_page.filter(|_| !heading.is_answer_key());
        let mut per_page = asked.unwrap_or(grid.default_per_page);
        let mut done = 0;
        let mut has_postscript = false;
        while done < items.len() {
            let room = self.pages.room_under(&heading);
            let fill = |room, per_page| {
                let shown = done..items.len().min(done + per_page);
                let draw_tile = |index: usize, room| tile(self, index + 1, &items[index], room);
                grid.fill(room, per_page, shown, draw_tile)
            };
            let mut zoom = 1.0;
            let tiles = loop {
                match fill(room * zoom, per_page) {
                    Some(tiles) => break tiles.scaled(1.0 / zoom),
                    None if asked.is_some() || per_page == 1 => zoom *= 1.1,
                    None => per_page -= per_page.div_ceil(6),
                }
            };
            let is_last_page = done + per_page >= items.len();
            let has_shrunk = zoom > 1.0;
            let with_postscript = postscript
                .filter(|_| is_last_page && !has_shrunk)
                .and_then(|block| tiles_above(block, &tiles, room, |room| fill(room, per_page)));
            has_postscript = with_postscript.is_some();
            self.pages.add(&heading, with_postscript.unwrap_or(tiles));
            done += per_page;
            heading.preface = None;
        }
        if !heading.is_answer_key() {
            let per_page = if asked.is_some() { grid.default_per_page } else { per_page };
            self.numbers = Numbers { count: items.len(), per_page };
        }
        has_postscript
    }
}

/// The tiles with a block under them, if the page can hold both. For a short block, the tiles are
/// drawn again smaller.
fn tiles_above(
    block: &Drawing,
    tiles: &Drawing,
    page: Xy,
    redraw: impl Fn(Xy) -> Option<Drawing>,
) -> Option<Drawing> {
    let left_for_tiles = Xy::new(page.x, page.y - block.size.y);
    let tiles = if tiles.size.y <= left_for_tiles.y {
        tiles.clone()
    } else if block.size.y <= MOST_FOR_POSTSCRIPT {
        redraw(left_for_tiles)?
    } else {
        return None;
    };
    Some(column([tiles, block.clone()], 0.0))
}

impl Grid {
    /// The tiles of one page, unless one of them overruns its cell.
    fn fill(
        self,
        page: Xy,
        per_page: usize,
        shown: Range<usize>,
        draw_tile: impl Fn(usize, Xy) -> Drawing,
    ) -> Option<Drawing> {
        let (columns, cell) = self.cells(page, per_page);
        let room = cell - Xy::new(2.0, 2.0) * self.edge.width();
        let mut tiles = Vec::new();
        for index in shown {
            let tile = draw_tile(index, room);
            if tile.size.x >= room.x + 0.1 || tile.size.y >= room.y + 0.1 {
                return None;
            }
            tiles.push(self.edge.around(centred(tile, room), cell));
        }
        Some(column(rows(tiles, columns, 0.0), 0.0))
    }

    /// The number of columns that makes the tiles largest, and the size of a cell.
    fn cells(self, room: Xy, count: usize) -> (usize, Xy) {
        let cell = |columns: usize| {
            Xy::new(room.x / columns as f32, room.y / count.div_ceil(columns) as f32)
        };
        let tile_width =
            |&columns: &usize| f32::min(cell(columns).x, cell(columns).y * self.shape) as u32;
        let columns = (1..=count).rev().max_by_key(tile_width).unwrap_or(1);
        (columns, cell(columns))
    }
}

impl TileEdge {
    /// How much of a cell it takes on each side.
    fn width(self) -> f32 {
        match self {
            Self::None => 3.0,
            Self::Cut => PADDING,
            Self::Boxed => PADDING + 3.0,
        }
    }

    fn around(self, tile: Drawing, cell: Xy) -> Drawing {
        match self {
            Self::None => centred(tile, cell),
            Self::Cut => boxed(tile, 0.0),
            Self::Boxed => centred(boxed(tile, 6.0), cell),
        }
    }
}

/// A picture between two blocks, drawn to suit the room that they leave.
pub fn tile(
    room: Xy,
    above: Drawing,
    picture: impl FnOnce(Xy) -> Drawing,
    below: Drawing,
) -> Drawing {
    let picture = picture(room - Xy::new(0.0, above.size.y + below.size.y));
    let across = |block| centred(block, Xy::new(room.x, 0.0));
    let spare = Xy::new(room.x, room.y - above.size.y - below.size.y);
    // Spare room goes round the picture, so that the lines of neighbouring tiles are level.
    let picture = if above.size.y > 0.0 { centred(picture, spare) } else { across(picture) };
    column([above, picture, across(below)], 0.0)
}

/// Whether a key to all these versions has room for its boards, on about one page.
pub fn has_room_for_boards<T>(versions: &[Vec<T>]) -> bool {
    versions.len() <= LISTS_ACROSS && versions.iter().all(|items| items.len() <= 8)
}

/// The key to several versions: each one's answers in a list. `answer` gets a number and a width.
pub fn lists_by_version<T>(
    booklet: &mut Booklet,
    heading: &Heading,
    versions: &[Vec<T>],
    answer: impl Fn(&Booklet, usize, &T, f32) -> Drawing,
) {
    const GAP: f32 = 12.0;
    let across = versions.len().clamp(2, LISTS_ACROSS);
    let width = column_width(booklet.pages.room.x, across, GAP);
    let height = booklet.pages.room_under(heading).y;
    let mut lists = Vec::new();
    for (version, items) in (1_usize..).zip(versions) {
        let title = paragraph(subtitle(booklet.words.sheet_version(version)), width);
        let mut answers =
            (1..).zip(items).map(|(number, item)| answer(booklet, number, item, width)).peekable();
        // A list that would pass the foot of a page carries on in the next column.
        while let Some(first) = answers.next() {
            let top = column([title.clone(), ruled_line(width, 0.6), first], 1.0);
            lists.push(column_within(top, &mut answers, 1.0, height));
        }
    }
    booklet.pages.flow(heading, rows(lists, across, GAP));
}
