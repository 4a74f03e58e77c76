//! A transition joins two states. Several moves may make the same one.

use itertools::Itertools;

use crate::{
    game::Position,
    notation::{as_illustrated, table_order},
};

impl Position {
    /// The states that one move can lead to, as they are drawn and in the order of their names.
    pub(crate) fn transitions(self) -> Vec<Self> {
        let next = self.moves().map(|(_, next)| as_illustrated(next));
        next.sorted_by_cached_key(table_order).dedup().collect()
    }
}
