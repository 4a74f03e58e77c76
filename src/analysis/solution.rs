//! A solved game, the questions that it can answer, and its census.

use std::{
    fmt, iter,
    sync::{Arc, OnceLock},
};

use itertools::iproduct;
use rayon::prelude::*;
use serde::Serialize;

use super::{Classes, Value, burnside, reach::Reach, restriction::Countdown, retrograde::Values};
use crate::{
    game::{Board, Colour, Move, Position, Rules, Size},
    notation::tabulated,
};

/// A class is reached at most once with each side to move, and is settled at most once.
const STEPS_FOR_A_CLASS: usize = 3;
/// Settling a class takes about as long as valuing it in this many passes of the countdown.
const PASSES_IN_A_STEP: usize = 4;

/// The game solved for one board size and one rule set.
pub struct Solution {
    pub(super) classes: Arc<Classes>,
    /// For play after any restriction that expires has done so.
    pub(super) values: Arc<Values>,
    countdown: Arc<Countdown>,
    reach: OnceLock<Reach>,
    /// Found when they are first needed, as each sheet of a pack deals from them.
    pub(super) puzzles: OnceLock<Vec<Position>>,
    start: Position,
}

/// A legal move, with its value for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub step: Move,
    /// The position that it makes.
    pub next: Position,
    /// The result of best play for its maker. The plies include this one.
    pub value: Value,
}

impl Solution {
    /// Solves the game.
    pub fn new(size: Size, rules: Rules) -> Self {
        Self::with_progress(size, rules, |_| {})
    }

    /// At most how many steps solving takes, for a progress bar.
    pub(crate) fn steps(size: Size, rules: Rules) -> usize {
        let for_countdown = usize::from(Countdown::passes(rules)) / PASSES_IN_A_STEP;
        burnside::classes(size) * (STEPS_FOR_A_CLASS + for_countdown)
    }

    /// `progress` is told how many more of those steps have been done.
    pub(crate) fn with_progress(size: Size, rules: Rules, progress: impl Fn(usize) + Sync) -> Self {
        let classes = Classes::new(size);
        let start = Position::start(size, rules);
        let (reach, values) = rayon::join(
            || Reach::explore(&classes, start, &progress),
            || Values::solve(&classes, rules.lasting_restriction(), &progress),
        );
        let countdown =
            Countdown::solve(&classes, &values, rules, |done| progress(done / PASSES_IN_A_STEP));
        Self {
            classes: classes.into(),
            values: values.into(),
            countdown: countdown.into(),
            reach: reach.into(),
            puzzles: OnceLock::new(),
            start,
        }
    }

    /// The solution under a shorter `first-N` than this one's, which needs no more solving.
    pub(crate) fn shortened(&self, rules: Rules) -> Self {
        Self {
            classes: self.classes.clone(),
            values: self.values.clone(),
            countdown: self.countdown.clone(),
            reach: OnceLock::new(),
            puzzles: OnceLock::new(),
            start: Position::start(self.start.size(), rules),
        }
    }

    fn reach(&self) -> &Reach {
        self.reach.get_or_init(|| Reach::explore(&self.classes, self.start, |_| {}))
    }

    /// The value of a position for the side to move.
    ///
    /// # Panics
    /// If the position has another size or other rules than this solution.
    pub fn value(&self, position: Position) -> Value {
        let slot = self.slot(position);
        let from_table = match position.restricted_plies() {
            0 => Some(self.values.get(slot)),
            plies_left => self.countdown.get(slot, plies_left),
        };
        // Not every ply has a table, so search forward to the next that has.
        let search = || self.best(position).map_or(Value::Loss(0), |choice| choice.value);
        from_table.unwrap_or_else(search)
    }

    /// Whether play from the start can meet this position, in any orientation and at any ply.
    ///
    /// # Panics
    /// If the position has another size or other rules than this solution.
    pub fn is_reachable(&self, position: Position) -> bool {
        self.reach().ever(self.slot(position), position.mover())
    }

    /// Whether play can meet this position once any restriction that expires has done so.
    pub(crate) fn is_reachable_late(&self, position: Position) -> bool {
        self.reach().late(self.slot(position), position.mover())
    }

    pub(crate) fn start(&self) -> Position {
        self.start
    }

    /// Every legal move with its value, in the order of the points.
    ///
    /// # Panics
    /// If the position has another size or other rules than this solution.
    pub fn choices(&self, position: Position) -> impl Iterator<Item = Choice> {
        self.assert_same_game(position);
        let value = |next| self.value(next).one_ply_earlier();
        position.moves().map(move |(step, next)| Choice { step, next, value: value(next) })
    }

    /// The moves that keep the position's outcome, and the mistakes.
    pub(crate) fn right_and_wrong(&self, position: Position) -> (Vec<Choice>, Vec<Choice>) {
        let outcome = self.value(position).outcome();
        self.choices(position).partition(|choice| choice.value.outcome() == outcome)
    }

    /// The moves of both sides to the end of the game, when the winner hurries and the loser holds
    /// out. A drawn game has no end, so from a draw there are none.
    ///
    /// # Panics
    /// If the position has another size or other rules than this solution.
    pub fn best_play(&self, position: Position) -> Vec<Choice> {
        let decisive = |here| self.best(here).filter(|best| best.value != Value::Draw);
        iter::successors(decisive(position), |last| decisive(last.next)).collect()
    }

    /// The value of the start under `first-0`, `first-1` and so on, up to this game's own `first-N`.
    pub(crate) fn start_by_restriction(&self) -> Vec<Value> {
        let start = self.start();
        let lapse = start.restricted_plies();
        // To have N restricted plies left is the same as to begin a game under `first-N`.
        (0..=lapse).map(|plies| self.value(start.at_ply((lapse - plies).into()))).collect()
    }

    /// Every state, as it is drawn and in the order of the tables.
    pub(crate) fn states(&self) -> Vec<Position> {
        let rules = self.start.rules();
        let boards: Vec<_> = self.classes.boards().collect();
        let states = iproduct!(boards, Colour::BOTH);
        tabulated(states.map(|(board, mover)| Position::new(board, mover, rules)))
    }

    fn best(&self, position: Position) -> Option<Choice> {
        self.choices(position).min_by_key(|choice| std::cmp::Reverse(choice.value))
    }

    fn slot(&self, position: Position) -> usize {
        self.assert_same_game(position);
        self.classes.slot(position.as_black())
    }

    fn assert_same_game(&self, position: Position) {
        let game = |position: Position| (position.size(), position.rules());
        assert_eq!(game(position), game(self.start), "this position is from another game");
    }
}

/// The tables may hold millions of entries, so they are left out.
impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solution")
            .field("size", &self.start.size())
            .field("rules", &self.start.rules())
            .finish_non_exhaustive()
    }
}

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
