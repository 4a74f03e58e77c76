//! Positions in which one move is right and another wrong.

use itertools::Itertools;
use rayon::prelude::*;
use strum::{Display, IntoStaticStr, VariantArray};

use super::{Choice, Solution, Value};
use crate::game::{Board, Colour, Position};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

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
        (has_mistake(solution, position.as_black()) && comes_up(solution, position)).then(|| {
            let (right, wrong) = solution.right_and_wrong(position);
            Self { position, right, wrong }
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

    pub fn level(&self) -> Level {
        match self.depth() {
            0..=2 => Level::Easy,
            3..=4 => Level::Medium,
            _ => Level::Hard,
        }
    }
}

/// One position for each distinct puzzle: with Black to move, unless only White ever meets it.
pub fn distinct(solution: &Solution) -> Vec<Position> {
    let met = |board| {
        let position = Position::new(board, Colour::Black, solution.start().rules());
        [position, position.complement()].into_iter().find(|&each| comes_up(solution, each))
    };
    let find_all = || {
        let boards = solution.classes.boards().filter(|&board| has_mistake(solution, board));
        boards.filter_map(met).collect()
    };
    solution.puzzles.get_or_init(find_all).clone()
}

/// The same puzzle turned, flipped and recoloured.
pub fn disguises(position: Position) -> Vec<Position> {
    let turned = position.board().orientations().map(|board| position.with_board(board));
    turned.flat_map(|each| [each, each.complement()]).collect()
}

/// Whether Black's moves differ in outcome. This may run on millions of boards, so it builds no list.
fn has_mistake(solution: &Solution, board: Board) -> bool {
    let outcome =
        |next: Board| solution.values.get(solution.classes.slot(next.complement())).outcome();
    let rule = solution.start().rules().lasting_restriction();
    !board.after(Colour::Black, rule).map(outcome).all_equal()
}

/// Whether play meets a position. The opening's class is left out, as it makes no puzzle.
fn comes_up(solution: &Solution, position: Position) -> bool {
    solution.is_reachable_late(position) && position.board().canonical() != solution.start().board()
}
