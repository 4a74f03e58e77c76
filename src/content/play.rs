//! The options of the `play` and `puzzle` blocks.

use super::{Fields, Search};
use crate::{
    game::{Position, Size},
    problem::Problem,
};

#[derive(Clone, Debug)]
pub struct Play {
    pub position: Position,
    /// For a puzzle, what to reach.
    pub goal: Option<Search>,
}

impl Play {
    pub(super) fn read_game(fields: &mut Fields) -> Self {
        let conditions = fields.conditions();
        let position = fields.position_or_start("position", conditions);
        check_playable(fields, "position", position);
        Self { position, goal: None }
    }

    pub(super) fn read_puzzle(fields: &mut Fields) -> Option<Self> {
        let conditions = fields.conditions();
        let search = fields.search(conditions)?;
        check_playable(fields, "from", search.from);
        Some(Self { position: search.from, goal: Some(search) })
    }
}

fn check_playable(fields: &mut Fields, key: &str, position: Position) {
    if position.size() != Size::EIGHT {
        fields.refuse(key, Problem::new("only the eight-point board can be played on a page"));
    }
}
