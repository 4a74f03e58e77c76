//! `puzzles`: "win" and "don't lose" puzzles, and their key.

use itertools::Itertools;
use serde::Serialize;

use super::questions::add_exercises;
use crate::{
    analysis::{
        Choice, Solution, Value,
        puzzles::{Level, Puzzle, disguises},
    },
    canvas::{
        Drawing, Ink, Style, Text, Xy, centred, column, label, level_row, paragraph, plain, row,
        rows, space, spread,
    },
    export::to_json,
    figure::{Solutions, board::turn_marker},
    game::{Colour, Move, Point, Position, Rules},
    limits,
    notation::{illustrated_boards, spelling},
    options::Options,
    problem::{Cause, Problem, Problems},
    sheet::{
        deal::{Dealer, take_count, take_versions},
        design::{Booklet, Design},
        elements::{
            BODY, SMALL, SMALLEST, blank_to_fill, column_width, line_to_write_on, ruled_line,
            subtitle,
        },
        grid::{Grid, TileEdge, has_room_for_boards, lists_by_version, tile},
        pages::Heading,
        request::SheetRequest,
    },
    terminal_text::counted,
    words::{Conjunction, Phrase, Words},
};

const DEFAULT_PUZZLES: usize = 6;
const GRID: Grid = Grid { default_per_page: DEFAULT_PUZZLES, shape: 0.8, edge: TileEdge::Boxed };
const EXAMPLE_BOARD: Xy = Xy::new(88.0, 88.0);
const LEAST_HEIGHT_FOR_SECOND_LINE: f32 = 175.0;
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
    json: Some(json),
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
    let solution = booklet.solution();
    let versions = deal(request, &solution)?;
    let rule = words.rule(request.rules.lasting_restriction());
    let task = Phrase::sentences([words.sheet_puzzles_task(), rule]);
    let simplest = wins_at_once(&solution);
    let heading = |booklet: &Booklet, puzzles: &[Puzzle]| {
        let example = least_revealing(&simplest, puzzles).and_then(|each| example(booklet, each));
        Heading::worksheet(task.clone()).with_preface(example)
    };
    add_exercises(booklet, GRID, &versions, heading, question_tile);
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
        return Err(request.blame(key, too_few(request, first.len(), &dealer)).into());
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
    let mut problems = Problems::default();
    let mut puzzles = Vec::new();
    for &position in listed {
        match listed_puzzle(position, request.level, solution) {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(problem) => problems.push(request.blame("positions", problem)),
        }
    }
    for board in listed.iter().map(|position| position.board()).duplicates() {
        let problem = Problem::new(format!("the board `{board}` is listed twice"))
            .help("a puzzle sheet never repeats a board; spell it out turned or flipped")
            .because(Cause::RepeatedBoard);
        problems.push(request.blame("positions", problem));
    }
    Ok(take_count(request, problems.into_result(puzzles)?, "puzzle")?)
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
    match (dealer.distinct_puzzles(), request.level) {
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
    let goal = label(
        Text { size: size + 1.0, ..subtitle(goal(number, puzzle, words)) },
        room.x - level.size.x - 4.0,
    );
    let above = [spread(goal, level, room.x), whose_turn(puzzle, words, size, room.x)];
    let board = |room| numbered_board(booklet, puzzle.position, [], room);
    let mut below = vec![
        blank_to_fill(words.sheet_puzzle_move(), room.x),
        space(0.0, 4.0),
        blank_to_fill(words.sheet_puzzle_why(), room.x),
    ];
    // In a low tile the board has more need of the room.
    if room.y >= LEAST_HEIGHT_FOR_SECOND_LINE {
        below.push(line_to_write_on(room.x, 17.0));
    }
    tile(room, column(above, 1.0), board, column(below, 0.0))
}

fn whose_turn(puzzle: &Puzzle, words: &Words, size: f32, width: f32) -> Drawing {
    turn_marker(puzzle.position.mover(), words.turn(puzzle.position), size, width)
}

fn goal(number: usize, puzzle: &Puzzle, words: &Words) -> Phrase {
    if puzzle.is_win() {
        words.sheet_puzzle_win(number)
    } else {
        words.sheet_puzzle_survive(number)
    }
}

fn numbered_board(
    booklet: &Booklet,
    position: Position,
    arrows: impl IntoIterator<Item = Move>,
    room: Xy,
) -> Drawing {
    let width = booklet.numbered_board_width(room);
    booklet.board(&booklet.numbered_look(width).with_arrows(arrows), position.board(), width)
}

/// A few puzzles that one move wins, each turned, flipped and recoloured in every way.
fn wins_at_once(solution: &Solution) -> Vec<Position> {
    let start = solution.start();
    let boards = illustrated_boards(start.size()).take(limits::BOARDS);
    let positions = boards.map(|board| Position::new(board, Colour::Black, start.rules()));
    let is_simple = |&position: &Position| {
        Puzzle::at(solution, position).is_some_and(|puzzle| puzzle.depth() == 1)
    };
    positions.filter(is_simple).take(8).flat_map(disguises).collect()
}

/// The example that gives away least. If it can, it differs from every puzzle on the sheet by more
/// than a turn, a flip or a swap of colours.
fn least_revealing(candidates: &[Position], puzzles: &[Puzzle]) -> Option<Position> {
    let class = |position: Position| position.as_black().canonical();
    let classes = puzzles.iter().map(|puzzle| class(puzzle.position)).collect_vec();
    let is_set =
        |each: Position| puzzles.iter().any(|puzzle| puzzle.position.board() == each.board());
    candidates.iter().copied().min_by_key(|&each| (is_set(each), classes.contains(&class(each))))
}

/// The board before and after the winning move.
fn example(booklet: &Booklet, position: Position) -> Option<Drawing> {
    let words = booklet.words;
    let (step, end) = position.moves().find(|(_, next)| next.is_stalemate())?;
    let mut then = space(18.0, 0.0);
    then.arrow([Xy::default(), then.size], 7.0, Style::line(Ink::Muted, 1.5));
    let before = board_with_large_arrow(booklet, position, step);
    let pictures = level_row([before, then, numbered_board(booklet, end, [], EXAMPLE_BOARD)], 5.0);
    let player = words.player(position.mover());
    Some(booklet.example(pictures, words.sheet_puzzles_example(player, step.from, step.to, step)))
}

/// Neighbours on the rim leave no room between them for an arrow, so it curves round the outside.
fn board_with_large_arrow(booklet: &Booklet, position: Position, step: Move) -> Drawing {
    const MARGIN: f32 = 9.0;
    let with_small_arrow = numbered_board(booklet, position, [step], EXAMPLE_BOARD);
    let (Point::Rim(from), Point::Rim(to)) = (step.from, step.to) else { return with_small_arrow };
    let mut board = numbered_board(booklet, position, [], EXAMPLE_BOARD);
    board.description = with_small_arrow.description;
    let radius = board.size.x / 2.0 + MARGIN / 2.0;
    let room = board.size + Xy::new(MARGIN, MARGIN) * 2.0;

    let points = position.size().points();
    let way = if to == from % points + 1 { 1.0 } else { -1.0 };
    let on_arc = |share: f32| {
        let turns = (f32::from(from) - 0.5 + way * share) / f32::from(points);
        room * 0.5 + Xy::on_dial(turns) * radius
    };
    let mut picture = centred(board, room);
    let arc = [0.0, 0.15, 0.3, 0.45, 0.6, 0.72, 1.0].map(on_arc);
    picture.arrow(arc, 12.0, Style::line(Ink::Black, 3.0));
    picture
}

// The key.

fn draw_key(booklet: &mut Booklet, versions: &[Vec<Puzzle>]) {
    let heading = Heading::answer_key(booklet.words.sheet_puzzles_key());
    let is_single = booklet.request.versions.is_none();
    if !is_single && !has_room_for_boards(versions) {
        return lists_by_version(booklet, &heading, versions, short_answer);
    }
    let width = column_width(booklet.pages.room.x, 2, 12.0);
    let version_key = |(version, puzzles): (usize, &Vec<Puzzle>)| {
        let title = paragraph(subtitle(booklet.words.sheet_version(version)), width);
        let title = column([title, ruled_line(booklet.pages.room.x, 0.6)], 0.0);
        let answers =
            (1..).zip(puzzles).map(|(number, puzzle)| full_answer(booklet, number, puzzle, width));
        (!is_single).then_some(title).into_iter().chain(rows(answers, 2, 12.0)).collect()
    };
    let keys = (1..).zip(versions).map(version_key).collect();
    booklet.pages.flow_groups(&heading, keys);
}

/// The board with an arrow for each right move, and why each move is right or wrong.
fn full_answer(booklet: &Booklet, number: usize, puzzle: &Puzzle, width: f32) -> Drawing {
    let words = booklet.words;
    let arrows = puzzle.right.iter().map(|choice| choice.step);
    let board = numbered_board(booklet, puzzle.position, arrows, Xy::new(80.0, width));
    let width = width - board.size.x - 4.0;
    let answer = words.sheet_puzzle_answer(right_moves(puzzle, words));
    let verdicts = puzzle
        .right
        .iter()
        .chain(&puzzle.wrong)
        .map(|choice| verdict_on_move(booklet, choice, puzzle));
    let lines = [
        paragraph(Text { size: 10.0, ..subtitle(goal(number, puzzle, words)) }, width),
        whose_turn(puzzle, words, SMALL, width),
        paragraph(plain(answer, 10.0).bold(), width),
        paragraph(plain(Phrase::sentences(verdicts), SMALL), width),
        paragraph(plain(pupils_reason(booklet, puzzle), SMALL), width),
    ];
    column([space(0.0, 6.0), row([board, column(lines, 0.0)], 4.0)], 0.0)
}

/// The reason that a pupil might give: what the other player can do next.
fn pupils_reason(booklet: &Booklet, puzzle: &Puzzle) -> Phrase {
    let words = booklet.words;
    let solution = booklet.solution();
    let other = words.player(puzzle.position.mover().opponent());
    let met_by = |step: Move, next: Position| {
        let best = solution.best_play(next).first().map(|choice| choice.step);
        best.map(|answer| words.sheet_why_met_by(step, answer))
    };
    if !puzzle.is_win() {
        let traps = puzzle.wrong.iter().filter_map(|choice| met_by(choice.step, choice.next));
        return words.sheet_why_safe(other, words.list(traps, Conjunction::And));
    }
    let quickest = puzzle.right.iter().min_by_key(|choice| choice.value.plies());
    let Choice { step, next, .. } = *quickest.unwrap_or(&puzzle.right[0]);
    if next.is_stalemate() {
        return words.sheet_why_blocked(step, other);
    }
    let replies = next.moves().filter_map(|(reply, after)| met_by(reply, after));
    words.sheet_why_forced(step, other, words.list(replies, Conjunction::And))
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

fn json(request: &SheetRequest, solutions: &Solutions) -> Result<String, Problems> {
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
