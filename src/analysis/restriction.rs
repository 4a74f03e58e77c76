//! A restriction that expires: the values while it still holds, and how long it must last.
//!
//! Each ply brings the lapse nearer, so this part of the game has no cycles. The values with one
//! restricted ply left follow from those after the lapse, the values with two left from those, and
//! so on. They do not depend on how long the restriction has lasted already, so one pass serves
//! every shorter restriction too.

use rayon::prelude::*;

use super::{Classes, Value, burnside, retrograde::Values};
use crate::game::{Board, Colour, Position, Restriction, Rules};

/// A table for every ply would take too much memory, so only one in this many is kept. From any
/// other ply, it is a short search to the next table.
const PLIES_BETWEEN_TABLES: u8 = 8;
/// Less work than this is not worth handing to another thread.
const CHUNK: usize = 10_000;

/// The least N that makes the start a draw, given its value under each `first-N` from 0 up.
pub fn least_for_a_draw(starts: &[Value]) -> Option<usize> {
    starts.iter().position(|&value| value == Value::Draw)
}

/// At most how many positions play can meet before the lapse, if each ply is counted separately.
pub fn positions_before_lapse(from: Position) -> usize {
    burnside::classes(from.size()) * usize::from(from.restricted_plies())
}

/// The value of every class while the plies count down to the lapse.
#[derive(Default)]
pub(super) struct Countdown {
    /// The row of each slot. Unlike slots, rows have no gaps.
    rows: Vec<u32>,
    /// For Black to move, with 8, 16, 24… restricted plies left.
    tables: Vec<Vec<Score>>,
}

impl Countdown {
    /// How many times every class must be valued: once for each ply up to the last table. A
    /// restriction of a few plies needs no table.
    pub fn passes(rules: Rules) -> u8 {
        let whole_tables = rules.expires_after().unwrap_or(0) / PLIES_BETWEEN_TABLES;
        whole_tables * PLIES_BETWEEN_TABLES
    }

    /// `progress` is told how many classes each pass has valued.
    pub fn solve(
        classes: &Classes,
        after_lapse: &Values,
        rules: Rules,
        progress: impl Fn(usize),
    ) -> Self {
        if Self::passes(rules) == 0 {
            return Self::default();
        }
        let boards: Vec<_> = classes.boards().collect();
        let mut rows = vec![0; classes.slots()];
        let mut scores = Vec::with_capacity(boards.len());
        for (row, &board) in (0..).zip(&boards) {
            let slot = classes.slot_of_canonical(board);
            rows[slot] = row;
            scores.push(Score::from(after_lapse.get(slot)));
        }
        let row_of = |board| rows[classes.slot(board)];
        let moves = MoveTable::new(boards, rules.opening_restriction(), row_of);

        let mut tables = Vec::new();
        for plies_left in 1..=Self::passes(rules) {
            scores = moves.one_ply_earlier(&scores);
            progress(scores.len());
            if plies_left.is_multiple_of(PLIES_BETWEEN_TABLES) {
                tables.push(scores.clone());
            }
        }
        Self { rows, tables }
    }

    /// The value of a class with Black to move, if there is a table for so many plies.
    pub fn get(&self, slot: usize, plies_left: u8) -> Option<Value> {
        if !plies_left.is_multiple_of(PLIES_BETWEEN_TABLES) {
            return None;
        }
        let table = usize::from(plies_left / PLIES_BETWEEN_TABLES).checked_sub(1)?;
        Some(self.tables.get(table)?[self.rows[slot] as usize].into())
    }
}

/// Where Black's moves lead from each row. Finding a board's class is the slow part of solving, and
/// this way it is done once for all the passes.
struct MoveTable {
    /// Where each row's moves begin in `targets`, and then where the last row's end.
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl MoveTable {
    fn new(boards: Vec<Board>, rule: Restriction, row_of: impl Fn(Board) -> u32) -> Self {
        let mut starts = vec![0];
        let mut targets = Vec::new();
        for board in boards {
            targets.extend(board.after(Colour::Black, rule).map(Board::complement).map(&row_of));
            starts.push(targets.len() as u32);
        }
        Self { starts, targets }
    }

    /// The score of each row's best move, given the scores that the opponent will then have.
    fn one_ply_earlier(&self, later: &[Score]) -> Vec<Score> {
        // Scattered look-ups are several times faster in a loop of their own, with no branches.
        let after_each_move: Vec<_> =
            self.targets.par_iter().with_min_len(CHUNK).map(|&row| later[row as usize]).collect();
        let best_move = |bounds: &[u32]| {
            let opponents = &after_each_move[bounds[0] as usize..bounds[1] as usize];
            opponents.iter().copied().min().map_or(Score::STALEMATE, Score::one_ply_earlier)
        };
        self.starts.par_windows(2).with_min_len(CHUNK).map(best_move).collect()
    }
}

/// A [`Value`] in two bytes, and in the same order. A draw is 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score(i16);

impl Score {
    const STALEMATE: Self = Self(-i16::MAX);

    /// The other side's score, and a little nearer to 0, as the end is one ply further off.
    fn one_ply_earlier(self) -> Self {
        let for_other_side = -self.0;
        Self(for_other_side - for_other_side.signum())
    }
}

impl From<Value> for Score {
    fn from(value: Value) -> Self {
        match value {
            Value::Win(plies) => Self(i16::MAX - plies as i16),
            Value::Draw => Self(0),
            Value::Loss(plies) => Self(plies as i16 - i16::MAX),
        }
    }
}

impl From<Score> for Value {
    fn from(Score(score): Score) -> Self {
        let plies = (i16::MAX - score.abs()) as usize;
        match score {
            1.. => Self::Win(plies),
            0 => Self::Draw,
            ..0 => Self::Loss(plies),
        }
    }
}
