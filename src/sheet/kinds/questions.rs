//! `questions`: a teacher's own questions and nothing else. Any other kind may end with them.

use std::iter;

use crate::{
    canvas::{Drawing, Xy, centred, column, paragraph, plain, row, rows, space},
    figure::board::turn_marker,
    game::{Colour, Position},
    problem::Problems,
    sheet::{
        design::{Booklet, Design, Grid},
        elements::{BODY, SMALL, line_to_write_on, paragraphs},
        pages::{Heading, PORTRAIT},
        request::Question,
    },
    words::{Phrase, Words},
};

const INDENT: f32 = 28.0;
const GAP: f32 = 14.0;
const BOARD: f32 = 150.0;
/// For a key, and for a sheet that must fit its share of a page.
const SMALL_BOARD: f32 = 92.0;
/// The room for a line of a child's writing.
const LINE_HEIGHT: f32 = 26.0;

pub const QUESTIONS: Design = Design {
    title: |_, words| words.sheet_questions_title(),
    about: Words::sheet_questions_about,
    draw,
    check: |_, options| options.check_given("questions"),
    special_keys: &["per_page"],
    keys_without_effect: &["style", "players"],
    ..Design::DEFAULT
};

/// Draws the copies that `per_page` asks for. Otherwise [`add_questions`] does it all.
fn draw(booklet: &mut Booklet) -> Result<(), Problems> {
    if let Some(copies) = booklet.request.per_page {
        booklet.exercises = Some(0);
        let asked = column(ask_all(booklet, SMALL_BOARD).concat(), 0.0);
        booklet.pages.add_copies(&Heading::worksheet(Phrase::default()), asked, copies);
    }
    Ok(())
}

/// Adds each version's numbered exercises, and then the sheet's own questions. Short ones share the
/// last page, as another page for each pupil would double the printing.
pub fn add_exercises<T>(
    booklet: &mut Booklet,
    grid: Grid,
    versions: &[Vec<T>],
    task: Phrase,
    example: impl Fn(&Booklet, &[T]) -> Option<Drawing>,
    tile: impl Fn(&Booklet, usize, &T, Xy) -> Drawing,
) {
    booklet.exercises = versions.first().map(Vec::len);
    let asked = ask_all(booklet, BOARD);
    let blocks = iter::once(space(0.0, 8.0)).chain(asked.iter().flatten().cloned());
    let postscript = (!asked.is_empty()).then(|| column(blocks, 0.0));
    for (version, exercises) in booklet.request.version_numbers().zip(versions) {
        let preface = example(booklet, exercises);
        let heading = Heading { version, preface, ..Heading::worksheet(task.clone()) };
        let had_room = booklet.grid(heading, grid, exercises, postscript.as_ref(), &tile);
        if postscript.is_some() && !had_room {
            ask_on_new_page(booklet, version, &asked);
        }
    }
}

/// Adds the sheet's own questions to each of its versions, unless [`add_exercises`] has, and their
/// answers to its key.
pub fn add_questions(booklet: &mut Booklet) {
    let request = booklet.request;
    if request.questions.is_empty() {
        return;
    }
    booklet.pages.turn_to(PORTRAIT);
    if booklet.exercises.is_none() {
        let asked = ask_all(booklet, BOARD);
        for version in request.version_numbers() {
            ask_on_new_page(booklet, version, &asked);
        }
    }
    let answers = numbered(booklet).filter_map(|(number, it)| answer(booklet, number, it));
    let heading = Heading::answer_key(booklet.words.sheet_questions_key());
    booklet.pages.flow_groups(&heading, answers.collect());
}

fn numbered<'a>(booklet: &Booklet<'a>) -> impl Iterator<Item = (usize, &'a Question)> + use<'a> {
    (booklet.exercises.unwrap_or(0) + 1..).zip(&booklet.request.questions)
}

fn ask_all(booklet: &Booklet, board_width: f32) -> Vec<Vec<Drawing>> {
    let ask = |(number, question): (usize, &Question)| {
        let lines = |width| vec![line_to_write_on(width, LINE_HEIGHT); question.lines];
        set_out(booklet, number, question, board_width, lines)
    };
    numbered(booklet).map(ask).collect()
}

fn ask_on_new_page(booklet: &mut Booklet, version: Option<usize>, asked: &[Vec<Drawing>]) {
    let heading = Heading { version, ..Heading::worksheet(Phrase::default()) };
    booklet.pages.flow_groups(&heading, asked.to_vec());
}

fn answer(booklet: &Booklet, number: usize, question: &Question) -> Option<Vec<Drawing>> {
    let answer = question.answer.as_ref()?;
    let text = |width| paragraphs(plain(answer.phrase(booklet.words), BODY).bold(), width);
    Some(set_out(booklet, number, question, SMALL_BOARD, text))
}

/// A question, its boards and its `response`, in blocks between which a page may end.
fn set_out(
    booklet: &Booklet,
    number: usize,
    question: &Question,
    board_width: f32,
    response: impl Fn(f32) -> Vec<Drawing>,
) -> Vec<Drawing> {
    let width = booklet.pages.room.x - INDENT;
    let mut blocks = paragraphs(plain(question.ask.phrase(booklet.words), BODY), width);
    blocks.push(space(0.0, 6.0));
    let boards = boards(booklet, &question.positions, board_width);
    let left = width - boards.iter().map(|board| board.size.x + GAP).sum::<f32>();
    let has_room = !boards.is_empty() && left >= width * 0.4;
    let beside_board = has_room.then(|| column(response(left), 0.0));
    match beside_board.filter(|beside| beside.size.y <= boards[0].size.y) {
        Some(beside) => blocks.push(row(boards.into_iter().chain([beside]), GAP)),
        None => {
            let across = boards.first().map_or(1.0, |board| (width + GAP) / (board.size.x + GAP));
            blocks.extend(rows(boards, across as usize, GAP));
            blocks.extend(response(width));
        }
    }
    blocks.push(space(0.0, 10.0));

    let mut margin = Some(paragraph(plain(booklet.words.sheet_item(number), BODY).bold(), INDENT));
    let indent = |block| row([margin.take().unwrap_or_else(|| space(INDENT, 0.0)), block], 0.0);
    blocks.into_iter().map(indent).collect()
}

/// One board says whose turn it is. Several are for comparing, so they say it only if one of them
/// has White to move.
fn boards(booklet: &Booklet, positions: &[Position], least_width: f32) -> Vec<Drawing> {
    let shows_turn = positions.len() == 1 || positions.iter().any(|it| it.mover() == Colour::White);
    let board = |&position: &Position| {
        let width = least_width.max(7.0 * f32::from(position.size().points()));
        let board = booklet.board(&booklet.numbered_look(width), position.board(), width);
        // The caption never says that a player cannot move, as that may be the question.
        let caption = shows_turn.then(|| {
            let words = booklet.words.to_move(booklet.words.player(position.mover()));
            centred(turn_marker(position.mover(), words, SMALL, width), Xy::new(width, 0.0))
        });
        column([board].into_iter().chain(caption), 0.0)
    };
    positions.iter().map(board).collect()
}
