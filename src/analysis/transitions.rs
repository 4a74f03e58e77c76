//! A transition joins two states. Several moves may make the same one.

use crate::{
    game::{Move, Position},
    notation::tabulated,
};

impl Position {
    /// The states that one move can lead to, as they are drawn and in the order of their names.
    pub(crate) fn transitions(self) -> Vec<Self> {
        tabulated(self.moves().map(|(_, next)| next))
    }

    /// The moves that make the transition to the state of `goal`.
    pub(crate) fn moves_to(self, goal: Self) -> impl Iterator<Item = Move> {
        let goal = goal.state();
        self.moves().filter(move |(_, next)| next.state() == goal).map(|(step, _)| step)
    }
}
