//! "Win" and "don't lose" puzzles, and their key.

use itertools::Itertools;

use super::{
    booklet::{Area, Booklet, Grid, Heading, blank_to_fill},
    diagrams::take_count,
    wording,
};
use crate::{
    analysis::{
        Choice, Solution, Value,
        puzzles::{self, Puzzle},
    },
    content::sheet::Sheet,
    drawing::{
        Align, Drawing, Text,
        board::{Look, turn_line},
    },
    english,
    layout::Xy,
    problem::{Problem, Problems},
    words::Words,
};

const PUZZLES: Grid = Grid { usual_per_page: 6, shape: 0.95 };
const ANSWERS: Grid = Grid { usual_per_page: 6, shape: 4.0 };
/// How much of a long line of play the key spells out.
const PLIES_SHOWN: usize = 8;

/// The puzzles of a sheet, in their order.
pub fn deal(sheet: &Sheet, solution: &Solution) -> Result<Vec<Puzzle>, Problems> {
    let Some(positions) = &sheet.positions else {
        let dealt = puzzles::deal(solution, sheet.count, PUZZLES.usual_per_page, sheet.seed);
        return dealt.map_err(|problem| sheet.blame("count", problem).into());
    };
    let repeats = positions.iter().duplicates_by(|position| position.board()).map(|position| {
        Err(Problem::new(format!("the board `{}` is listed twice", position.board()))
            .help("a puzzle sheet never repeats a board; spell it out turned or flipped"))
    });
    let mut problems = Problems::default();
    let chosen =
        positions.iter().map(|&position| Puzzle::chosen(solution, position)).chain(repeats);
    let chosen = chosen
        .filter_map(|puzzle| {
            problems.note(puzzle.map_err(|problem| sheet.blame("positions", problem)))
        })
        .collect();
    let mut chosen = problems.or(chosen)?;
    take_count(sheet, &mut chosen, "puzzle")?;
    Ok(chosen)
}

pub fn draw(booklet: &mut Booklet, solution: &Solution) -> Result<(), Problems> {
    let (sheet, words) = (booklet.sheet, booklet.words);
    let puzzles = deal(sheet, solution)?;
    let instructions = format!(
        "Draw an arrow for the right move, and write it like 4-c, where c is the centre. A \
            player who cannot move loses. {}",
        wording::restriction_in_mid_game(sheet.rules)
    );
    booklet.grid(
        Heading::Worksheet(&instructions),
        PUZZLES,
        &puzzles,
        |page, cell, number, puzzle| {
            let inside = cell.framed(page);
            draw_puzzle(page, inside, number, puzzle, words);
        },
    );
    let key = "Arrows show every right move. In a line of play, the two sides move in turn.";
    booklet.grid(Heading::Key(key), ANSWERS, &puzzles, |page, cell, number, puzzle| {
        let look =
            Look::numbered().bare().with_arrows(puzzle.right.iter().map(|choice| choice.step));
        cell.part([0.0, 0.23], [0.0, 1.0]).fit(page, look.draw(puzzle.position.board(), words));
        let area = cell.part([0.25, 1.0], [0.08, 0.96]);
        let right = english::list(puzzle.right.iter().map(|choice| choice.step), "or");
        let heading =
            format!("{number}. {}. {} Answer: {right}", words.turn(puzzle.position), goal(puzzle));
        let down = page
            .paragraph(Text::new(heading, area.corner, 11.5).bold(), Xy::new(area.size.x, 32.0))
            + 2.0;
        let down = Xy::new(0.0, down);
        page.paragraph(
            Text::new(reasons(puzzle, solution, words), area.corner + down, 10.5),
            area.size - down,
        );
    });
    Ok(())
}

fn draw_puzzle(page: &mut Drawing, area: Area, number: usize, puzzle: &Puzzle, words: &Words) {
    let size = (area.size.y * 0.065).min(area.size.x * 0.07).min(16.0);
    let top = Xy::new(0.0, size * 0.85);
    page.text(Text::new(format!("{number}. {}", goal(puzzle)), area.corner + top, size).bold());
    let level = match puzzle.depth() {
        0..=1 => "easy",
        2..=3 => "medium",
        _ => "hard",
    };
    page.text(Text::new(level, area.at(1.0, 0.0) + top, size * 0.8).aligned(Align::End));
    area.part([0.0, 1.0], [0.06, 0.91])
        .fit(page, Look::numbered().bare().draw(puzzle.position.board(), words));
    turn_line(
        page,
        puzzle.position,
        words,
        area.at(0.24, 0.955),
        Xy::new(area.size.x * 0.46, size * 0.9),
    );
    blank_to_fill(
        page,
        "Move",
        area.at(0.56, 0.955) + Xy::new(0.0, size * 0.33),
        area.size.x * 0.44,
    );
}

fn goal(puzzle: &Puzzle) -> &'static str {
    if puzzle.is_win() { "Win!" } else { "Don’t lose!" }
}

/// Why each move is right or wrong.
fn reasons(puzzle: &Puzzle, solution: &Solution, words: &Words) -> String {
    let mover = puzzle.position.mover();
    let (own, other) = (words.player(mover), words.player(mover.opponent()));
    let reason = |choice: &Choice| {
        let sequel = solution.best_play(choice.next).steps;
        let cut = if sequel.len() > PLIES_SHOWN { " and so on" } else { "" };
        let line = sequel.iter().take(PLIES_SHOWN).map(|(step, _)| step).join(", ") + cut;
        let step = choice.step;
        match choice.value {
            Value::Win(1) => format!("{step} wins at once: {other} cannot move."),
            Value::Win(_) => format!(
                "{step} wins: {other}’s best try goes {line}, and then {other} cannot move."
            ),
            Value::Draw if puzzle.is_win() => format!("{step} lets {other} escape with a draw."),
            Value::Draw => format!("{step} is safe: after it, {other} cannot force a win."),
            Value::Loss(_) => {
                format!("{step} loses: play goes {line}, and then {own} cannot move.")
            }
        }
    };
    puzzle.right.iter().chain(&puzzle.wrong).map(reason).join("\n")
}
