//! A transition joins two states. Several moves may make the same one.

use itertools::Itertools;

use crate::{
    game::{Move, Position},
    notation::{as_illustrated, table_order},
};

impl Position {
    /// The states that one move can lead to, as they are drawn and in the order of their names.
    pub(crate) fn transitions(self) -> Vec<Self> {
        let next = self.moves().map(|(_, next)| as_illustrated(next));
        next.sorted_by_cached_key(table_order).dedup().collect()
    }

    /// The moves that make the transition to the state of `goal`.
    pub(crate) fn moves_to(self, goal: Self) -> impl Iterator<Item = Move> {
        let goal = goal.state();
        self.moves().filter(move |(_, next)| next.state() == goal).map(|(step, _)| step)
    }
}
