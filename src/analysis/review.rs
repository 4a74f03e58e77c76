//! Mistakes: finding those of a recorded game, and the part of the game that is met without any.

use std::collections::{HashMap, HashSet, VecDeque};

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

/// Judges each move of a game.
pub fn review(solution: &Solution, record: &Record) -> Vec<Ply> {
    let mut plies = Vec::new();
    for (before, &(step, next)) in record.positions().zip(&record.steps) {
        let (right, _) = solution.right_and_wrong(before);
        let is_right = right.iter().any(|choice| choice.step == step);
        plies.push(Ply {
            number: plies.len() + 1,
            mover: before.mover(),
            played: Choice { step, next, value: solution.value(next).one_ply_earlier() },
            better: if is_right { Vec::new() } else { right },
        });
    }
    plies
}

pub fn winner(record: &Record) -> Option<Colour> {
    record.end().is_stalemate().then(|| record.end().mover().opponent())
}

/// What play meets from the start when neither side makes a mistake.
#[derive(Default)]
pub struct SafePlay {
    /// Each state, and the ply at which it is first met if the restriction then still holds.
    pub states: HashMap<Position, Option<u8>>,
    pub transitions: HashSet<[Position; 2]>,
}

impl SafePlay {
    pub fn of(solution: &Solution) -> Self {
        let mut safe = Self::default();
        // These keep their ply, as the right move may change when a restriction expires.
        let mut seen = HashSet::from([solution.start().canonical()]);
        let mut waiting = VecDeque::from([solution.start()]);
        while let Some(here) = waiting.pop_front() {
            safe.states.entry(here.state()).or_insert(here.ply());
            for choice in solution.right_and_wrong(here).0 {
                safe.transitions.insert([here.state(), choice.next.state()]);
                if seen.insert(choice.next.canonical()) {
                    waiting.push_back(choice.next);
                }
            }
        }
        safe
    }
}
