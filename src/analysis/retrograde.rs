//! The solver. It works backwards from the stalemates, since a forward search of a game with
//! cycles never ends. Whatever it does not reach is a draw.
//!
//! Swapping the colours after every move makes Black the mover everywhere, so one table serves
//! both sides.

use rayon::prelude::*;

use super::{Classes, Value};
use crate::game::{Board, Colour, Restriction};

/// For each class with Black to move: 0 for a draw, otherwise one more than the plies to the end.
/// The longest win on the largest board is far short of filling a byte.
pub struct Values(Vec<u8>);

impl Values {
    /// `progress` is told how many more classes have been settled.
    pub fn solve(classes: &Classes, rule: Restriction, progress: impl Fn(usize)) -> Self {
        let mut values = Self(vec![0; classes.slots()]);
        let successors = |board: Board| board.after(Colour::Black, rule).map(Board::complement);
        let mut settled: Vec<_> =
            classes.boards().filter(|&board| successors(board).next().is_none()).collect();
        for &stalemate in &settled {
            values.0[classes.slot(stalemate)] = 1;
        }
        let mut plies = 0;
        while !settled.is_empty() {
            progress(settled.len());
            plies += 1;
            let finding_wins = plies % 2 == 1;
            for later in std::mem::take(&mut settled) {
                for board in later.complement().before(Colour::Black, rule) {
                    let slot = classes.slot(board);
                    let is_won = |next| matches!(values.get(classes.slot(next)), Value::Win(_));
                    // One move to a lost position wins. Losing takes every move leading to a won
                    // one.
                    if values.0[slot] == 0 && (finding_wins || successors(board).all(is_won)) {
                        values.0[slot] = plies + 1;
                        settled.push(board);
                    }
                }
            }
        }
        values
    }

    #[inline]
    pub fn get(&self, slot: usize) -> Value {
        match usize::from(self.0[slot]).checked_sub(1) {
            None => Value::Draw,
            Some(plies) if plies % 2 == 1 => Value::Win(plies),
            Some(plies) => Value::Loss(plies),
        }
    }
}
