//! What a pair needs to play: a `board`, `counters` to cut out, and a `record` of their games.

use itertools::Itertools;

use crate::{
    canvas::{Align, Drawing, Ink, Style, Text, Xy, centred, column, paragraph, row, rows, space},
    figure::{board::counter, counter_radius},
    game::{Board, Colour, Move, Point, Size},
    problem::Problems,
    sheet::{
        design::{Booklet, Design},
        elements::{blank_to_fill, column_width, numbered_list, outlined, subtitle, table},
        pages::Heading,
    },
    words::{Phrase, Words},
};

// A board to play on, with the rules and the starting position.

pub const BOARD: Design = Design {
    title: |request, words| match request.size {
        Size::EIGHT => words.sheet_board_title(),
        size => words.sheet_board_title_sized(words.number_in_words(size.points())),
    },
    about: Words::sheet_board_about,
    draw: draw_board,
    copies: Words::sheet_unit_each_pair,
    is_equipment: true,
    ..Design::DEFAULT
};

fn draw_board(booklet: &mut Booklet) -> Result<(), Problems> {
    let heading = Heading::plain(booklet.words.sheet_board_credit());
    let start = start(booklet);
    let below = row([rules(booklet, booklet.pages.room.x - start.size.x - 12.0), start], 12.0);
    let room = booklet.pages.room_under(&heading) - Xy::new(0.0, below.size.y);
    let board = playing_board(booklet, booklet.numbered_board_width(room));
    booklet.pages.add(&heading, column([centred(board, room), below], 0.0));
    Ok(())
}

/// A board with a cross on every point. The counters cover all but one, so that the empty point
/// looks as it does in a diagram.
fn playing_board(booklet: &Booklet, width: f32) -> Drawing {
    let size = booklet.request.size;
    let look = booklet.numbered_look(width);
    let mut board = booklet.blank_board(&look);
    // The crosses are small enough for a pebble to hide.
    let arms = [Xy::new(0.25, 0.25), Xy::new(0.25, -0.25)].map(|arm| arm * counter_radius(size));
    for (point, arm) in size.all_points().cartesian_product(arms) {
        let centre = look.place(size, point);
        board.line([centre - arm, centre + arm], Style::line(Ink::Black, 2.0));
    }
    let below_centre = look.place(size, Point::Centre) + Xy::new(0.0, 30.0);
    let type_size = look.number_size.unwrap_or_default();
    board.text(Text::centred(Point::Centre.to_string(), below_centre, type_size));
    board.scaled_to_width(width)
}

fn rules(booklet: &Booklet, width: f32) -> Drawing {
    let request = booklet.request;
    let words = booklet.words;
    let [black, white] = Colour::BOTH.map(|side| words.player(side));
    let each = request.size.counters();
    let rules = vec![
        words.sheet_board_setup(each, words.number_in_words(each), &black, white),
        words.sheet_board_turns(black),
        words.sheet_board_moving(),
        words.restriction(request.rules),
        words.sheet_board_ending(),
        how_to_write_moves(request.size, words),
    ];
    let heading = paragraph(subtitle(words.sheet_board_rules()), width);
    column([heading, numbered_list(rules, width, words)], 2.0)
}

fn start(booklet: &Booklet) -> Drawing {
    const WIDTH: f32 = 105.0;
    let heading = subtitle(booklet.words.sheet_board_start()).aligned(Align::Middle);
    let board = booklet.board(&booklet.look(), Board::opening(booklet.request.size), WIDTH);
    column([paragraph(heading, WIDTH), board], 4.0)
}

fn how_to_write_moves(size: Size, words: &Words) -> Phrase {
    let step = Move { from: Point::Rim(size.counters()), to: Point::Centre };
    words.sheet_write_moves(step, step.from)
}

// Counters, in a strip for each game.

const DEFAULT_STRIPS: usize = 8;
/// The side of the square that a counter is cut out on, which suits the printed board.
const SQUARE: f32 = 64.0;

pub const COUNTERS: Design = Design {
    title: |_, words| words.sheet_counters_title(),
    about: Words::sheet_counters_about,
    draw: draw_counters,
    special_keys: &["count"],
    keys_without_effect: &["style", "players"],
    copies: Words::sheet_unit_strip_each_pair,
    is_equipment: true,
    ..Design::DEFAULT
};

fn draw_counters(booklet: &mut Booklet) -> Result<(), Problems> {
    let words = booklet.words;
    let strip = strip(booklet);
    // A large board's strip takes several rows, so fewer fill the page.
    let default = DEFAULT_STRIPS.min(DEFAULT_STRIPS * SQUARE as usize / strip.size.y as usize);
    booklet.numbers.count = booklet.request.count.unwrap_or(default);
    let strips = vec![strip; booklet.numbers.count];
    let task = Phrase::sentences([words.sheet_counters_task(), words.sheet_counters_spots()]);
    booklet.pages.flow(&Heading { needs_blank_back: true, ..Heading::plain(task) }, strips);
    Ok(())
}

/// A black counter has only a spot of black, which saves most of the toner.
fn paper_counter(colour: Colour, radius: f32) -> Drawing {
    let mut disc = counter(Colour::White, radius);
    if colour == Colour::Black {
        disc.circle(disc.size * 0.5, radius * 0.52, Style::solid(Ink::Black));
    }
    disc
}

/// The counters for one game.
fn strip(booklet: &Booklet) -> Drawing {
    let size = booklet.request.size;
    let side = SQUARE.min(counter_radius(size) * 3.6);
    let square =
        |colour| outlined(centred(paper_counter(colour, side * 0.42), Xy::new(side, side)), 0.0);
    let squares = Colour::BOTH.map(|colour| vec![square(colour); size.counters().into()]).concat();
    let strip = column(rows(squares, (booklet.pages.room.x / side) as usize, 0.0), 0.0);
    Drawing { description: booklet.words.sheet_counters_alt(size.counters()), ..strip }
}

// Tables in which to write the moves of three games.

const ROW_HEIGHT: f32 = 22.0;
const NUMBERS_WIDTH: f32 = 22.0;
const GAP: f32 = 14.0;

pub const RECORD: Design = Design {
    title: |_, words| words.sheet_record_title(),
    about: Words::sheet_record_about,
    draw: draw_record,
    keys_without_effect: &["style"],
    copies: Words::sheet_unit_each_pair,
    ..Design::DEFAULT
};

fn draw_record(booklet: &mut Booklet) -> Result<(), Problems> {
    let words = booklet.words;
    let task = [words.sheet_record_task(), how_to_write_moves(booklet.request.size, words)];
    let heading = Heading::worksheet(Phrase::sentences(task));
    let room = booklet.pages.room_under(&heading);
    let width = column_width(room.x, 3, GAP);
    let room_for_rows = room.y - game(1, 0, width, words).size.y;
    let turns = (room_for_rows / ROW_HEIGHT) as usize;
    booklet.pages.add(&heading, row((1..=3).map(|number| game(number, turns, width, words)), GAP));
    Ok(())
}

fn game(number: usize, turns: usize, width: f32, words: &Words) -> Drawing {
    let each_player = (width - NUMBERS_WIDTH) / 2.0;
    let head = vec![Phrase::default(), words.player(Colour::Black), words.player(Colour::White)];
    let turns = (1..=turns).map(|turn| vec![words.number(turn)]);
    let blocks = [
        paragraph(subtitle(words.sheet_game(number)), width),
        table(&[NUMBERS_WIDTH, each_player, each_player], ROW_HEIGHT, head, turns),
        space(0.0, 6.0),
        blank_to_fill(words.sheet_winner(), width),
    ];
    column(blocks, 3.0)
}
