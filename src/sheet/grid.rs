//! Shares pages equally among boards, cards or exercises.

use std::ops::Range;

use super::{
    design::{Booklet, Numbers},
    elements::{PADDING, boxed, column_width, ruled_line, subtitle},
    pages::{Heading, column_within},
};
use crate::canvas::{Drawing, Xy, centred, column, paragraph, rows};

const LISTS_ACROSS: usize = 3;
/// The height that a page of tiles will give up for a postscript: a short question and two lines.
const MOST_FOR_POSTSCRIPT: f32 = 110.0;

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
    pub fn grid<T>(
        &mut self,
        heading: Heading,
        grid: Grid,
        items: &[T],
        tile: impl Fn(&Self, usize, &T, Xy) -> Drawing,
    ) {
        self.grid_with_postscript(heading, grid, items, tile, None);
    }

    /// The same, with a block under the last tiles if their page has room. Says whether it had.
    pub fn grid_with_postscript<T>(
        &mut self,
        mut heading: Heading,
        grid: Grid,
        items: &[T],
        tile: impl Fn(&Self, usize, &T, Xy) -> Drawing,
        postscript: Option<&Drawing>,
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
            heading = heading.with_preface(None);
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
