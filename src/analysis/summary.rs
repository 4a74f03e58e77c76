use super::{Solution, Value};
use crate::game::Position;

/// What the plate of diagrams says about a position.
pub struct Summary {
    pub position: Position,
    pub value: Value,
    pub next: Vec<Position>,
    pub is_reachable: bool,
}

impl Summary {
    pub fn of(position: Position, solution: &Solution) -> Self {
        Self {
            position,
            value: solution.value(position),
            next: position.transitions(),
            is_reachable: solution.is_reachable(position),
        }
    }
}
