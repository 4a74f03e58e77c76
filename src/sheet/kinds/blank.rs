//! Empty boards to draw on: `blank` for any use, and `hunt` for finding every position that has
//! the centre empty.

use itertools::Itertools;

use crate::{
    analysis::burnside,
    canvas::{
        Align, Drawing, Xy, centred, column, label, level_row, paragraph, plain, rows, space,
    },
    figure::board::counter,
    game::{Board, Colour, Point},
    limits,
    notation::illustrated_boards,
    problem::Problems,
    sheet::{
        design::{Booklet, Design, Grid, TileEdge, tile},
        elements::{SMALL, SMALLEST, blank_to_fill, line_to_write_on},
        pages::Heading,
    },
    words::{Conjunction, Words},
};

const GRID: Grid = Grid { default_per_page: 25, shape: 0.95, edge: TileEdge::None };
const DEFAULT_PAGES: usize = 2;

pub const BLANK: Design = Design {
    title: |_, words| words.sheet_blank_title(),
    about: Words::sheet_blank_about,
    draw: draw_blank_boards,
    special_keys: &["count", "per_page"],
    keys_without_effect: &["players"],
    ..Design::DEFAULT
};

fn draw_blank_boards(booklet: &mut Booklet) -> Result<(), Problems> {
    let task = booklet.words.sheet_blank_task(burnside::classes(booklet.request.size));
    let count = booklet.request.count.unwrap_or(DEFAULT_PAGES * GRID.default_per_page);
    let boards = vec![booklet.blank_board(&booklet.look()); count];
    booklet.grid(Heading::worksheet(task), GRID, &boards, None, board_tile);
    Ok(())
}

/// A board with its number, and two counters with which to mark whose turn it is.
fn board_tile(booklet: &Booklet, number: usize, board: &Drawing, room: Xy) -> Drawing {
    let words = booklet.words;
    let number = label(plain(words.sheet_item(number), SMALL).bold(), room.x);
    let turn = label(plain(words.sheet_blank_turn(), SMALLEST), room.x - number.size.x - 34.0);
    let [black, white] = Colour::BOTH.map(|side| counter(side, 3.5));
    let below = level_row([number, turn, black, white], 6.0);
    let board = |room| board.clone().scaled_to_width(booklet.board_width(room));
    tile(room - Xy::new(0.0, 4.0), Drawing::default(), board, below)
}

pub const HUNT: Design = Design {
    title: |_, words| words.sheet_hunt_title(),
    about: Words::sheet_hunt_about,
    draw: draw_hunt,
    keys_without_effect: &["players"],
    most_points: Some(limits::BY_HAND_POINTS),
    has_answer_key: true,
    ..Design::DEFAULT
};

fn draw_hunt(booklet: &mut Booklet) -> Result<(), Problems> {
    let size = booklet.request.size;
    let words = booklet.words;
    let has_empty_centre = |board: &Board| board.empty_point() == Point::Centre;
    let answers = illustrated_boards(size).filter(has_empty_centre);
    let answers = answers.sorted_by_key(|&board| groups(board).len()).collect_vec();

    let task = words.sheet_hunt_task(size.counters(), words.number_in_words(size.counters()));
    let mut blocks = rows_of_blank_boards(booklet, answers.len());
    blocks.push(questions(words, booklet.pages.room.x));
    booklet.pages.flow(&Heading::worksheet(task), blocks);

    let width = booklet.pages.room.x / 4.0;
    let key = rows(answers.iter().map(|&board| answer(booklet, board, width)), 4, 0.0);
    booklet.pages.flow(&Heading::answer_key(words.sheet_hunt_key(answers.len())), key);
    Ok(())
}

fn rows_of_blank_boards(booklet: &Booklet, answers: usize) -> Vec<Drawing> {
    let look = booklet.look();
    let mut blank = booklet.blank_board(&look);
    look.cross(&mut blank, booklet.request.size, Point::Centre);
    let across = if answers < 12 { 4 } else { 5 };
    let blank = blank.scaled_to_width(booklet.pages.room.x / across as f32);
    // The spare boards keep the number of answers a secret.
    rows(vec![blank; (answers + 3).next_multiple_of(across)], across, 0.0)
}

fn questions(words: &Words, width: f32) -> Drawing {
    let question = |words| column([space(0.0, 10.0), blank_to_fill(words, width)], 0.0);
    let line = || line_to_write_on(width, 16.0);
    let blocks =
        [question(words.sheet_hunt_total()), question(words.sheet_hunt_reason()), line(), line()];
    column(blocks, 8.0)
}

/// The size and colour of each group of counters, clockwise from point 1.
fn groups(board: Board) -> Vec<(usize, Colour)> {
    // An illustrated rim starts and ends with different colours, so no group wraps round.
    board.size().rim_points().filter_map(|point| board.at(point)).dedup_with_count().collect()
}

/// A board with its groups in order, as their sizes alone do not tell every position apart.
fn answer(booklet: &Booklet, board: Board, width: f32) -> Drawing {
    let words = booklet.words;
    let groups = groups(board).into_iter().map(|(count, colour)| match colour {
        Colour::Black => words.sheet_hunt_black_group(count),
        Colour::White => words.sheet_hunt_white_group(count),
    });
    let caption = plain(words.list(groups, Conjunction::Comma), SMALL).aligned(Align::Middle);
    let board = centred(booklet.board(&booklet.look(), board, width * 0.8), Xy::new(width, 0.0));
    column([board, centred(paragraph(caption, width * 0.8), Xy::new(width, 0.0))], 0.0)
}
