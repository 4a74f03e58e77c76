//! The record of a game.

use super::names::name;
use crate::game::{Move, Position};

/// A legal sequence of moves. Its boards run on from each other, never turned or flipped.
#[derive(Clone, Debug)]
pub struct Record {
    pub start: Position,
    /// Each move with the position that it makes.
    pub steps: Vec<(Move, Position)>,
}

impl Record {
    pub fn new(start: Position) -> Self {
        Self { start, steps: Vec::new() }
    }

    /// Plays a move that leads to the state of `goal`, and to its very board if one does. Returns
    /// whether there is such a move.
    pub fn play_to(&mut self, goal: Position, reflex: bool) -> bool {
        let moves = self.end().moves_under(reflex);
        let to_its_state = moves.filter(|(_, next)| next.state() == goal.state());
        let step = to_its_state.min_by_key(|(_, next)| next.board() != goal.board());
        self.steps.extend(step);
        step.is_some()
    }

    pub fn end(&self) -> Position {
        self.steps.last().map_or(self.start, |&(_, position)| position)
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        [self.start].into_iter().chain(self.steps.iter().map(|&(_, position)| position))
    }

    pub fn names(&self) -> Vec<String> {
        self.positions().map(name).collect()
    }
}
