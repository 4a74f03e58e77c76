//! Which states can come up in play.

use itertools::Itertools;

use super::Classes;
use crate::game::{Board, Colour, Position};

/// Two bits for each slot: whether the class is met with Black to move, and whether its
/// complement is met with White to move.
struct States(Vec<u64>);

impl States {
    fn new(classes: &Classes) -> Self {
        Self(vec![0; classes.slots().div_ceil(32)])
    }

    fn place(slot: usize, mover: Colour) -> (usize, u64) {
        (slot / 32, 1 << (slot % 32 * 2 + mover as usize))
    }

    fn contains(&self, slot: usize, mover: Colour) -> bool {
        let (index, bit) = Self::place(slot, mover);
        self.0[index] & bit != 0
    }

    /// Returns whether the state is new.
    fn insert(&mut self, slot: usize, mover: Colour) -> bool {
        let (index, bit) = Self::place(slot, mover);
        let is_new = self.0[index] & bit == 0;
        self.0[index] |= bit;
        is_new
    }
}

pub struct Reach {
    /// Met while a restriction that expires still holds.
    early: States,
    late: States,
}

impl Reach {
    /// `progress` is told how many more states have been met.
    pub fn explore(classes: &Classes, start: Position, progress: impl Fn(usize)) -> Self {
        let mut early = States::new(classes);
        let mut late = States::new(classes);
        let opening = play_until_lapse(start, |position| {
            early.insert(classes.slot(position.as_black()), position.mover());
        });

        let mut mover = opening.first().unwrap_or(&start).mover();
        let rule = start.rules().lasting_restriction();
        let mut frontier: Vec<_> = opening.iter().map(|position| position.as_black()).collect();
        frontier.retain(|&board| late.insert(classes.slot(board), mover));
        while !frontier.is_empty() {
            progress(frontier.len());
            mover = mover.opponent();
            for board in std::mem::take(&mut frontier) {
                for next in board.after(Colour::Black, rule).map(Board::complement) {
                    if late.insert(classes.slot(next), mover) {
                        frontier.push(next);
                    }
                }
            }
        }
        Self { early, late }
    }

    pub fn ever(&self, slot: usize, mover: Colour) -> bool {
        self.late(slot, mover) || self.early.contains(slot, mover)
    }

    pub fn late(&self, slot: usize, mover: Colour) -> bool {
        self.late.contains(slot, mover)
    }
}

/// Calls `meet` with the positions that come before the lapse, and returns positions from which all
/// the later ones can be reached. Those all have the same side to move.
fn play_until_lapse(start: Position, mut meet: impl FnMut(Position)) -> Vec<Position> {
    let mut positions = vec![start];
    for _ in 0..start.restricted_plies() {
        positions.iter().copied().for_each(&mut meet);
        let next = positions.iter().flat_map(|here| here.moves()).map(|(_, next)| next.canonical());
        positions = next.unique().collect();
        // Play has come back to the opening, so it can repeat those moves until after the lapse. From
        // there it can meet everything, so the rest of a long restriction need not be followed.
        if positions.iter().any(|position| position.is_opening()) {
            return vec![start];
        }
    }
    positions
}
