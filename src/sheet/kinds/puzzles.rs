//! `puzzles`: "win" and "don't lose" puzzles, and their key.

use std::iter;

use itertools::{Itertools, izip};
use serde::Serialize;

use super::questions::add_exercises;
use crate::{
    analysis::{
        Choice, Solution, Value,
        puzzles::{Level, Puzzle},
    },
    canvas::{Align, Drawing, Text, Xy, column, label, paragraph, plain, row, rows, space, spread},
    export::to_json,
    figure::{BoardLook, Solutions, board::turn_marker},
    game::{Colour, Move, Position, Rules, Size},
    limits,
    notation::{illustrated_boards, spelling},
    options::Options,
    problem::{Cause, Problem, Problems},
    sheet::{
        deal::{Dealer, check_count, take_versions},
        design::{Booklet, Design, Grid, TileEdge, has_room_for_boards, lists_by_version, tile},
        elements::{
            BODY, PADDING, SMALL, SMALLEST, blank_to_fill, column_width, line_to_write_on,
            ruled_line, subtitle,
        },
        pages::Heading,
        request::SheetRequest,
    },
    terminal_text::counted,
    words::{Conjunction, Phrase, Words},
};

const DEFAULT_PUZZLES: usize = 6;
const GRID: Grid = Grid { default_per_page: DEFAULT_PUZZLES, shape: 0.8, edge: TileEdge::Boxed };
const EXAMPLE_BOARD: f32 = 88.0;
const EXAMPLE_GAP: f32 = 7.0;
/// How much of a long line of play the key spells out.
const PLIES_SHOWN: usize = 8;

pub const PUZZLES: Design = Design {
    title: |request, words| match request.level {
        Some(level) => words.sheet_puzzles_title_level(level_name(level, words)),
        None => words.sheet_puzzles_title(),
    },
    about: Words::sheet_puzzles_about,
    draw,
    check,
    special_keys: &["count", "per_page", "versions", "positions", "level"],
    has_answer_key: true,
    ..Design::DEFAULT
};

fn check(request: &SheetRequest, options: &mut Options) {
    let start = Position::start(request.size, request.rules);
    if request.ply.is_some_and(|ply| start.at_ply(ply).ply().is_some()) {
        let problem = Problem::new("puzzles are set after the restriction has lapsed");
        options.refuse("ply", problem.help("leave out `ply`"));
    }
    if request.positions.is_none() && request.size.points() > limits::PUZZLE_POINTS {
        let problem = Problem::new(format!("choosing puzzles on {} points is slow", request.size));
        options.warn("points", problem.help("choose a smaller board, or list the `positions`"));
    }
}

fn draw(booklet: &mut Booklet) -> Result<(), Problems> {
    let request = booklet.request;
    let words = booklet.words;
    let versions = deal(request, &booklet.solution())?;
    let rule = words.rule(request.rules.lasting_restriction());
    let task = Phrase::sentences([words.sheet_puzzles_task(), rule]);
    add_exercises(booklet, GRID, &versions, task, example, question_tile);
    draw_key(booklet, &versions);
    Ok(())
}

// Choosing the puzzles.

/// The puzzles of each version, in their order.
fn deal(request: &SheetRequest, solution: &Solution) -> Result<Vec<Vec<Puzzle>>, Problems> {
    let (mut dealer, first) = match &request.positions {
        Some(listed) => {
            let first = listed_puzzles(request, listed, solution)?;
            let pool = first.iter().map(|puzzle| puzzle.position).collect();
            (Dealer::of(solution, pool, request.seed), first)
        }
        None => {
            let mut dealer = Dealer::new(solution, request.level, request.seed);
            let first = dealer.deal(request.count.unwrap_or(DEFAULT_PUZZLES));
            (dealer, first)
        }
    };
    if first.len() < request.count.unwrap_or(1) {
        let key = if first.is_empty() && request.level.is_some() { "level" } else { "count" };
        return Err(request.places.blame(key, too_few(request, first.len(), &dealer)).into());
    }
    take_versions(request, dealer.versions(first)).map_err(|problem| {
        let supply = how_many_there_are(request, dealer.deal(limits::EXERCISES).len());
        problem.help(format!("{supply}; ask for fewer versions, or change `count`")).into()
    })
}

fn listed_puzzles(
    request: &SheetRequest,
    listed: &[Position],
    solution: &Solution,
) -> Result<Vec<Puzzle>, Problems> {
    let blame = |problem| request.places.blame("positions", problem);
    let mut problems = Problems::default();
    let puzzles = listed.iter().map(|&position| listed_puzzle(position, request.level, solution));
    let puzzles = puzzles.filter_map(|puzzle| problems.record(puzzle.map_err(blame))).collect_vec();
    for board in listed.iter().map(|position| position.board()).duplicates() {
        let problem = Problem::new(format!("the board `{board}` is listed twice"))
            .help("a puzzle sheet never repeats a board; spell it out turned or flipped")
            .because(Cause::RepeatedBoard);
        problems.push(blame(problem));
    }
    let mut puzzles = problems.into_result(puzzles)?;
    puzzles.truncate(check_count(request, puzzles.len(), "puzzle")?);
    Ok(puzzles)
}

fn listed_puzzle(
    position: Position,
    level: Option<Level>,
    solution: &Solution,
) -> Result<Puzzle, Problem> {
    let Some(puzzle) = Puzzle::at(solution, position) else {
        let message = format!("`{position}` is not a puzzle under {} rules", position.rules());
        return Err(Problem::new(message).because(Cause::NotAPuzzle).help(
            "a puzzle comes up in play, is not the starting board, and has both a right and a \
                wrong move",
        ));
    };
    if let Some(level) = level.filter(|&level| level != puzzle.level()) {
        let message = format!("`{position}` is {}, not {level}", puzzle.level());
        let problem = Problem::new(message).because(Cause::NotAPuzzle);
        return Err(problem.help("remove it, or leave out `level`"));
    }
    Ok(puzzle)
}

fn too_few(request: &SheetRequest, boards: usize, dealer: &Dealer) -> Problem {
    let cause = if boards == 0 { Cause::NoPuzzles } else { Cause::TooFewItems { found: boards } };
    let problem = Problem::new(how_many_there_are(request, boards)).because(cause);
    match (dealer.pool.len(), request.level) {
        (0, Some(_)) => problem.help("try another level, other rules or more points"),
        (0, None) => problem.help(
            "no position there has both a right and a wrong move; try other rules or more points",
        ),
        (distinct, _) => {
            let distinct = counted(distinct, "distinct one");
            problem.help(format!("that counts {distinct}, turned, flipped and recoloured"))
        }
    }
}

fn how_many_there_are(request: &SheetRequest, boards: usize) -> String {
    let noun = request.level.map_or("puzzle".to_owned(), |level| format!("{level} puzzle"));
    let only = if boards == 0 { "" } else { "only " };
    let puzzles = counted(boards, &noun);
    if request.positions.is_some() {
        return format!("those positions make {only}{puzzles}");
    }
    let are = if boards == 1 { "is" } else { "are" };
    format!("there {are} {only}{puzzles} on {} points under {} rules", request.size, request.rules)
}

// The questions.

pub fn level_name(level: Level, words: &Words) -> Phrase {
    match level {
        Level::Easy => words.sheet_level_easy(),
        Level::Medium => words.sheet_level_medium(),
        Level::Hard => words.sheet_level_hard(),
    }
}

fn question_tile(booklet: &Booklet, number: usize, puzzle: &Puzzle, room: Xy) -> Drawing {
    let words = booklet.words;
    let size = (room.x.min(room.y) / 13.0).clamp(SMALLEST, BODY);
    let level = label(plain(level_name(puzzle.level(), words), size.min(SMALL)), room.x * 0.4);
    let goal = Text { size: size + 1.0, ..subtitle(goal(number, puzzle, words)) };
    let goal = label(goal, room.x - level.size.x - 4.0);
    let above = [spread(goal, level, room.x), whose_turn(puzzle, words, size, room.x)];
    let board = |room| numbered_board(booklet, puzzle.position, Vec::new(), room);
    let mut below = vec![
        blank_to_fill(words.sheet_puzzle_move(), room.x),
        space(0.0, 4.0),
        blank_to_fill(words.sheet_puzzle_why(), room.x),
    ];
    // The board has first call on the height, and a taller tile shares the rest with the reason.
    let more_lines = ((room.y - 140.0) / 35.0) as usize;
    below.extend(vec![line_to_write_on(room.x, 20.0); more_lines]);
    tile(room, column(above, 1.0), board, column(below, 0.0))
}

fn whose_turn(puzzle: &Puzzle, words: &Words, size: f32, width: f32) -> Drawing {
    turn_marker(puzzle.position.mover(), words.turn(puzzle.position), size, width)
}

fn goal(number: usize, puzzle: &Puzzle, words: &Words) -> Phrase {
    let goal = if puzzle.is_win() { Words::sheet_puzzle_win } else { Words::sheet_puzzle_survive };
    goal(words, number)
}

fn numbered_board(booklet: &Booklet, position: Position, arrows: Vec<Move>, room: Xy) -> Drawing {
    let width = booklet.numbered_board_width(room);
    booklet.board(&BoardLook { arrows, ..booklet.numbered_look(width) }, position.board(), width)
}

/// A win of the sheet's level that is none of its puzzles, even turned, flipped or recoloured. If
/// the puzzles use up every such win, it comes from the next larger board.
fn choose_example(booklet: &Booklet, puzzles: &[Puzzle]) -> Option<Position> {
    let SheetRequest { size, rules, level, .. } = *booklet.request;
    let class = |position: Position| position.as_black().canonical();
    let is_set = |each| puzzles.iter().any(|puzzle| class(puzzle.position) == class(each));
    let win = |size: Size, level: Level| {
        let solution = booklet.solutions.get(size, rules);
        // The levels' shortest wins take 1, 3 and 5 plies.
        let value = Value::Win(1 + 2 * level as usize);
        let boards = illustrated_boards(size).take(limits::BOARDS);
        let boards = boards.flat_map(|board| [board, board.complement()]);
        let mut positions = boards.map(|board| Position::new(board, Colour::Black, rules));
        positions.find(|&each| solution.value(each) == value && !is_set(each))
    };
    let level = level.unwrap_or(Level::Easy);
    let larger = Size::new(size.points() + 2).filter(|it| it.points() <= limits::BY_HAND_POINTS);
    win(size, level).or_else(|| win(larger?, level)).or_else(|| win(size, Level::Easy))
}

/// A win played out, with a board for each move and one for the end.
fn example(booklet: &Booklet, puzzles: &[Puzzle]) -> Option<Drawing> {
    let position = choose_example(booklet, puzzles)?;
    let words = booklet.words;
    let line = booklet.solutions.get(position.size(), position.rules()).best_play(position);
    let inside = booklet.pages.room.x - 2.0 * PADDING;
    let room = Xy::new(column_width(inside, line.len() + 1, EXAMPLE_GAP), EXAMPLE_BOARD);
    let width = booklet.numbered_board_width(room);
    let positions = iter::once(position).chain(line.iter().map(|choice| choice.next));
    let arrows = line.iter().map(|choice| vec![choice.step]).chain([Vec::new()]);
    let told = tell(position, &line, words);
    let pictures = izip!(positions, arrows, told).map(|(position, arrow, sentence)| {
        let caption = paragraph(plain(sentence, SMALL).aligned(Align::Middle), width);
        column([numbered_board(booklet, position, arrow, Xy::new(width, width)), caption], 0.0)
    });
    let across = (inside + EXAMPLE_GAP + 0.1) / (width + EXAMPLE_GAP);
    let pictures = column(rows(pictures, across as usize, EXAMPLE_GAP), 0.0);
    let (player, step) = (words.player(position.mover()), line[0].step);
    let explanation = words.sheet_puzzles_example(player, step.from, step.to, step);
    let note =
        (position.size() != booklet.request.size).then(|| words.sheet_puzzles_example_larger());
    Some(booklet.example(pictures, Phrase::sentences(iter::once(explanation).chain(note))))
}

/// A line of play to the end of the game, in a sentence for each move and one for the loser.
fn tell(start: Position, line: &[Choice], words: &Words) -> Vec<Phrase> {
    let mut here = start;
    let mut sentences = Vec::new();
    for &Choice { step, next, value } in line {
        let player = words.player(here.mover());
        let is_forced = matches!(value, Value::Loss(_)) && here.moves().count() == 1;
        let sentence = if is_forced { Words::sheet_line_forced } else { Words::sheet_line_plays };
        sentences.push(sentence(words, player, step));
        here = next;
    }
    sentences.push(words.sheet_line_end(words.player(here.mover())));
    sentences
}

// The key.

fn draw_key(booklet: &mut Booklet, versions: &[Vec<Puzzle>]) {
    let heading = Heading::answer_key(booklet.words.sheet_puzzles_key());
    let is_single = booklet.request.versions.is_none();
    if !is_single && !has_room_for_boards(versions) {
        return lists_by_version(booklet, &heading, versions, short_answer);
    }
    let across = if is_single && versions[0].len() <= 4 { 1 } else { 2 };
    let width = column_width(booklet.pages.room.x, across, 12.0);
    let version_key = |(version, puzzles): (usize, &Vec<Puzzle>)| {
        let title = paragraph(subtitle(booklet.words.sheet_version(version)), width);
        let title = column([title, ruled_line(booklet.pages.room.x, 0.6)], 0.0);
        let answers =
            (1..).zip(puzzles).map(|(number, puzzle)| full_answer(booklet, number, puzzle, width));
        (!is_single).then_some(title).into_iter().chain(rows(answers, across, 12.0)).collect()
    };
    let keys = (1..).zip(versions).map(version_key).collect();
    booklet.pages.flow_groups(&heading, keys);
}

/// The board with an arrow for each right move, and why each move is right or wrong.
fn full_answer(booklet: &Booklet, number: usize, puzzle: &Puzzle, width: f32) -> Drawing {
    let words = booklet.words;
    let arrows = puzzle.right.iter().map(|choice| choice.step).collect();
    let room = Xy::new(f32::max(80.0, width / 4.0), width);
    let board = numbered_board(booklet, puzzle.position, arrows, room);
    let width = width - board.size.x - 4.0;
    let answer = words.sheet_puzzle_answer(right_moves(puzzle, words));
    let moves = puzzle.right.iter().chain(&puzzle.wrong);
    let verdicts = moves.map(|choice| plain(verdict_on_move(booklet, choice, puzzle), SMALL));
    let lines = [
        paragraph(Text { size: 10.0, ..subtitle(goal(number, puzzle, words)) }, width),
        whose_turn(puzzle, words, SMALL, width),
        paragraph(plain(answer, 10.0).bold(), width),
        column(verdicts.map(|verdict| paragraph(verdict, width)), 0.0),
        space(0.0, 3.0),
        paragraph(plain(pupils_reason(booklet, puzzle), SMALL), width),
    ];
    column([space(0.0, 6.0), row([board, column(lines, 0.0)], 4.0)], 0.0)
}

/// The reason that a pupil might give: how the win goes or, if the goal is not to lose, the trap.
fn pupils_reason(booklet: &Booklet, puzzle: &Puzzle) -> Phrase {
    let words = booklet.words;
    let quickest = puzzle.right.iter().min_by_key(|choice| choice.value.plies());
    let first = *quickest.filter(|_| puzzle.is_win()).unwrap_or(&puzzle.wrong[0]);
    let line = iter::once(first).chain(booklet.solution().best_play(first.next)).collect_vec();
    let mut told = tell(puzzle.position, &line, words);
    if line.len() > PLIES_SHOWN {
        told.splice(PLIES_SHOWN.., [words.sheet_line_goes_on()]);
    }
    let trap = (!puzzle.is_win()).then(|| words.sheet_why_trap());
    Phrase::sentences(iter::once(words.sheet_puzzle_why()).chain(trap).chain(told))
}

/// The right moves, and then the winning line or, if the goal is not to lose, a losing one.
fn short_answer(booklet: &Booklet, number: usize, puzzle: &Puzzle, width: f32) -> Drawing {
    let words = booklet.words;
    let shown = if puzzle.is_win() { &puzzle.right[0] } else { &puzzle.wrong[0] };
    let number = label(plain(words.sheet_item(number), SMALLEST), width);
    let answer = paragraph(plain(right_moves(puzzle, words), SMALLEST).bold(), 40.0);
    let width = width - number.size.x - answer.size.x - 8.0;
    let verdict = paragraph(plain(verdict_on_move(booklet, shown, puzzle), SMALLEST), width);
    row([number, answer, verdict], 4.0)
}

fn right_moves(puzzle: &Puzzle, words: &Words) -> Phrase {
    words.list(puzzle.right.iter().map(|choice| choice.step), Conjunction::Or)
}

/// Why a move is right or wrong.
fn verdict_on_move(booklet: &Booklet, choice: &Choice, puzzle: &Puzzle) -> Phrase {
    let words = booklet.words;
    let line = || {
        let rest_of_game = booklet.solution().best_play(choice.next);
        let shown = rest_of_game.iter().take(PLIES_SHOWN).map(|later| later.step);
        let line = words.list(shown, Conjunction::Comma);
        if rest_of_game.len() > PLIES_SHOWN { words.sheet_line_cut(line) } else { line }
    };
    match choice.value {
        Value::Win(1) => words.sheet_move_wins_now(choice.step),
        Value::Win(_) => words.sheet_move_wins(choice.step, line()),
        Value::Draw if puzzle.is_win() => words.sheet_move_draws(choice.step),
        Value::Draw => words.sheet_move_safe(choice.step),
        Value::Loss(_) => words.sheet_move_loses(choice.step, line()),
    }
}

// The same for other programs.

#[derive(Serialize)]
struct JsonSheet {
    rules: Rules,
    seed: u64,
    puzzles: Vec<JsonPuzzle>,
}

#[derive(Serialize)]
struct JsonPuzzle {
    position: String,
    goal: &'static str,
    answers: Vec<String>,
    depth: usize,
    version: usize,
}

pub fn puzzles_as_json(request: &SheetRequest, solutions: &Solutions) -> Result<String, Problems> {
    let versions = deal(request, &solutions.get(request.size, request.rules))?;
    let mut puzzles = Vec::new();
    for (version, dealt) in (1..).zip(versions) {
        puzzles.extend(dealt.iter().map(|puzzle| JsonPuzzle {
            position: spelling(puzzle.position),
            goal: if puzzle.is_win() { "win" } else { "survive" },
            answers: puzzle.right.iter().map(|choice| choice.step.to_string()).collect(),
            depth: puzzle.depth(),
            version,
        }));
    }
    Ok(to_json(&JsonSheet { rules: request.rules, seed: request.seed, puzzles }))
}
