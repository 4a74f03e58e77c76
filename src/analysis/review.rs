//! Going over a recorded game to find its mistakes.

use super::{Choice, Solution};
use crate::{
    game::{Colour, Position},
    notation::Record,
};

/// One move of a game, judged.
pub struct Ply {
    /// Counted from 1.
    pub number: usize,
    pub mover: Colour,
    pub played: Choice,
    /// If the move was a mistake, the moves that would not have been.
    pub better: Vec<Choice>,
}

impl Ply {
    pub fn is_mistake(&self) -> bool {
        !self.better.is_empty()
    }
}

pub fn review(solution: &Solution, record: &Record) -> Vec<Ply> {
    let judge = |(index, (before, &(step, next))): (usize, (Position, _))| {
        let played = Choice { step, next, value: solution.value(next).one_ply_earlier() };
        let (mut better, _) = solution.right_and_wrong(before);
        if better.iter().any(|choice| choice.step == step) {
            better.clear();
        }
        Ply { number: index + 1, mover: before.mover(), played, better }
    };
    record.positions().zip(&record.steps).enumerate().map(judge).collect()
}

pub fn winner(record: &Record) -> Option<Colour> {
    record.end().is_stalemate().then(|| record.end().mover().opponent())
}
