//! Counts the classes, states and transitions of a solved game.

use rayon::prelude::*;
use serde::Serialize;

use super::{Solution, Value};
use crate::game::{Board, Colour, Rules, Size};

/// The game in numbers. `start` and `reachable` respect the opening restriction; the other counts
/// describe play after it has lapsed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// Points on the rim.
    pub points: u8,
    /// The rule set.
    pub rules: Rules,
    /// Boards up to turning and flipping.
    pub classes: usize,
    /// Classes up to swapping the colours.
    pub basic: usize,
    /// Classes with a side to move.
    pub states: usize,
    /// Pairs of states joined by a move.
    pub transitions: usize,
    /// States that play can meet.
    pub reachable: usize,
    /// States that the mover wins.
    pub wins: usize,
    /// States that the mover loses.
    pub losses: usize,
    /// States that are drawn.
    pub draws: usize,
    /// Plies in the longest forced win.
    pub longest_win: usize,
    /// The value of the opening position for Black.
    pub start: Value,
}

impl Solution {
    /// Counts the positions.
    pub fn census(&self) -> Census {
        let start = self.start();
        let nothing = Census {
            points: start.size().points(),
            rules: start.rules(),
            start: self.value(start),
            classes: 0,
            basic: 0,
            states: 0,
            transitions: 0,
            reachable: 0,
            wins: 0,
            losses: 0,
            draws: 0,
            longest_win: 0,
        };
        (self.classes.boards())
            .fold(|| nothing.clone(), |census, board| self.count(census, board))
            .reduce(|| nothing.clone(), Census::add)
    }

    /// Counts a class with Black to move, and with it the complement with White to move.
    #[inline]
    fn count(&self, mut census: Census, board: Board) -> Census {
        let slot = self.classes.slot_of_canonical(board);
        census.classes += 1;
        census.basic += usize::from(board <= board.complement().canonical());
        census.states += 2;
        census.transitions += 2 * distinct_successors(board, census.rules);
        let reach = self.reach();
        census.reachable += Colour::BOTH.iter().filter(|&&mover| reach.ever(slot, mover)).count();
        match self.values.get(slot) {
            Value::Win(plies) => {
                census.wins += 2;
                census.longest_win = census.longest_win.max(plies);
            }
            Value::Loss(_) => census.losses += 2,
            Value::Draw => census.draws += 2,
        }
        census
    }
}

#[inline]
fn distinct_successors(board: Board, rules: Rules) -> usize {
    let mut seen = [board; Size::LARGEST.counters() as usize];
    let mut count = 0;
    for next in board.after(Colour::Black, rules.lasting_restriction()) {
        // Only one move can empty the centre, and such a board is slow to make canonical.
        let next = if next.empty() == next.size().centre() { next } else { next.canonical() };
        if !seen[..count].contains(&next) {
            seen[count] = next;
            count += 1;
        }
    }
    count
}

impl Census {
    fn add(self, other: Self) -> Self {
        Self {
            classes: self.classes + other.classes,
            basic: self.basic + other.basic,
            states: self.states + other.states,
            transitions: self.transitions + other.transitions,
            reachable: self.reachable + other.reachable,
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
            longest_win: self.longest_win.max(other.longest_win),
            ..self
        }
    }
}
