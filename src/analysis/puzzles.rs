//! Positions in which one move is right and another wrong.

use std::collections::HashSet;

use fastrand::Rng;
use itertools::Itertools;
use rayon::prelude::*;

use super::{Choice, Solution, Value};
use crate::{
    english,
    game::{Colour, Position},
    notation::name,
    problem::Problem,
    shuffle::shuffle,
};

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub position: Position,
    pub right: Vec<Choice>,
    pub wrong: Vec<Choice>,
}

impl Puzzle {
    /// The puzzle that a position poses, after any restriction that expires has done so.
    pub fn at(solution: &Solution, position: Position) -> Option<Self> {
        let position = position.under(position.rules());
        let is_opening = position.board().canonical() == solution.start().board();
        if is_opening || !solution.is_reachable_late(position) {
            return None;
        }
        let (right, wrong) = solution.right_and_wrong(position);
        (!wrong.is_empty()).then_some(Self { position, right, wrong })
    }

    /// As [`Self::at`], for a position that someone has asked for by name.
    pub fn chosen(solution: &Solution, position: Position) -> Result<Self, Problem> {
        Self::at(solution, position).ok_or_else(|| {
            Problem::new(format!(
                "`{}` is not a puzzle under {} rules",
                name(position),
                position.rules()
            ))
            .help(
                "a puzzle comes up in play, is not the starting board, and has both a \
                    right and a wrong move",
            )
        })
    }

    /// Whether the task is to win, rather than to keep a draw.
    pub fn is_win(&self) -> bool {
        self.right[0].value != Value::Draw
    }

    /// How many plies ahead a solver must look.
    pub fn depth(&self) -> usize {
        let plies = |choice: &Choice| choice.value.plies();
        let quickest_win = self.right.iter().filter_map(plies).min();
        quickest_win.or(self.wrong.iter().filter_map(plies).max()).unwrap_or(0)
    }
}

/// One position for each distinct puzzle: with Black to move, unless only White ever meets it.
pub fn distinct(solution: &Solution) -> Vec<Position> {
    let puzzle_in = |board| {
        let position = Position::new(board, Colour::Black, solution.start().rules());
        [position, position.complement()]
            .into_iter()
            .find(|&each| Puzzle::at(solution, each).is_some())
    };
    solution.classes.boards().filter_map(puzzle_in).collect()
}

/// Deals puzzles in rounds, each from easy to hard. A round uses each distinct puzzle once, in an
/// orientation and colouring not yet seen. Without a `count`, deals `usual` or as many as exist.
pub fn deal(
    solution: &Solution,
    count: Option<usize>,
    usual: usize,
    seed: u64,
) -> Result<Vec<Puzzle>, Problem> {
    let mut random = Rng::with_seed(seed);
    let mut pool = distinct(solution);
    let distinct_count = pool.len();
    shuffle(&mut pool, &mut random);
    // Alternating the goals gives even a short sheet some of each.
    let (wins, draws): (Vec<_>, Vec<_>) =
        pool.into_iter().partition(|&position| solution.value(position) != Value::Draw);
    let pool = wins.into_iter().interleave(draws).collect_vec();

    let wanted = count.unwrap_or(usual);
    let mut dealt = Vec::new();
    let mut used = HashSet::new();
    while dealt.len() < wanted {
        let fresh = pool.iter().filter_map(|&position| {
            let mut disguises = disguises(position);
            shuffle(&mut disguises, &mut random);
            let mut puzzles = disguises.into_iter().filter_map(|each| Puzzle::at(solution, each));
            puzzles.find(|puzzle| used.insert(puzzle.position.board()))
        });
        let round = fresh.take(wanted - dealt.len()).sorted_by_key(Puzzle::depth).collect_vec();
        if round.is_empty() {
            break;
        }
        dealt.extend(round);
    }
    if dealt.is_empty() || count.is_some_and(|count| dealt.len() < count) {
        return Err(shortage(solution.start(), dealt.len(), distinct_count));
    }
    Ok(dealt)
}

fn disguises(position: Position) -> Vec<Position> {
    let turned = position.board().orientations().map(|board| position.with_board(board));
    turned.flat_map(|each| [each, each.complement()]).collect()
}

fn shortage(start: Position, boards: usize, distinct: usize) -> Problem {
    let game = format!("on {} points under {} rules", start.size().points(), start.rules());
    match boards {
        0 => Problem::new(format!("there are 0 puzzles {game}")).help(
            "no position there has both a right and a wrong move; try other rules or more points",
        ),
        _ => Problem::new(format!("there are only {} {game}", english::counted(boards, "puzzle")))
            .help(format!("that counts {distinct} distinct ones, turned, flipped and recoloured")),
    }
}
