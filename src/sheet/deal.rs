//! Deals exercises from a seed, in as many versions as a sheet asks for. A key may be printed long
//! after its sheet, so what a seed deals must never change.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    hash::Hash,
    iter,
};

use fastrand::Rng;
use itertools::Itertools;

use super::request::SheetRequest;
use crate::{
    analysis::{
        Solution, Value,
        puzzles::{Level, Puzzle, disguises, distinct},
    },
    game::{Board, Position},
    limits,
    problem::{Cause, Problem},
    shuffle::shuffle,
    terminal_text::counted,
};

/// After this many deals in a row that repeat an earlier sheet, dealing gives up.
const MOST_REPEATED_DEALS: usize = 300;

/// Deals with the sheet's seed and then with others, passing over a deal that only reorders an
/// earlier one.
pub fn different_deals<T: Ord + Copy + Hash>(
    request: &SheetRequest,
    deal: impl Fn(u64) -> Vec<T>,
) -> Result<Vec<Vec<T>>, Problem> {
    let mut random = Rng::with_seed(request.seed);
    let mut seeds = iter::once(request.seed).chain(iter::repeat_with(|| random.u64(..)));
    let mut seen = HashSet::new();
    let another = || {
        let mut deals = seeds.by_ref().take(MOST_REPEATED_DEALS).map(&deal);
        deals.find(|deal| seen.insert(deal.iter().copied().collect::<BTreeSet<_>>()))
    };
    take_versions(request, iter::from_fn(another))
}

/// Takes as many deals as the sheet's `versions` asks for.
pub fn take_versions<T>(
    request: &SheetRequest,
    deals: impl Iterator<Item = T>,
) -> Result<Vec<T>, Problem> {
    let wanted = request.versions.unwrap_or(1);
    let versions = deals.take(wanted).collect_vec();
    if versions.len() < wanted {
        let found = counted(versions.len(), "different sheet");
        let problem =
            Problem::new(format!("`versions` is {wanted}, but only {found} can be dealt"))
                .because(Cause::TooFewVersions { found: versions.len() });
        return Err(request
            .places
            .blame("versions", problem.help("ask for fewer, or change `count`")));
    }
    Ok(versions)
}

/// How many items to keep, of those that there are. Refuses a `count` of more.
pub fn check_count(request: &SheetRequest, available: usize, noun: &str) -> Result<usize, Problem> {
    let count = request.count.unwrap_or(available);
    if count <= available {
        return Ok(count);
    }
    let message =
        format!("`count` is {count}, but this sheet has only {}", counted(available, noun));
    let problem = Problem::new(message).because(Cause::TooFewItems { found: available });
    Err(request.places.blame("count", problem))
}

/// Deals puzzles, of which there are few, so that versions share as few boards as they can.
pub struct Dealer<'a> {
    solution: &'a Solution,
    /// One position for each distinct puzzle, in the order of the next deal.
    pub pool: Vec<Position>,
    random: Rng,
    times_dealt: HashMap<Board, usize>,
    sheets: HashSet<BTreeSet<Board>>,
}

impl<'a> Dealer<'a> {
    /// Deals from all the puzzles of a game, or all those of one level.
    pub fn new(solution: &'a Solution, level: Option<Level>, seed: u64) -> Self {
        let mut dealer = Self::of(solution, distinct(solution), seed);
        shuffle(&mut dealer.pool, &mut dealer.random);
        if let Some(level) = level {
            let level_of = |position| Puzzle::at(solution, position).map(|puzzle| puzzle.level());
            let pool = dealer.pool.into_iter().filter(|&each| level_of(each) == Some(level));
            dealer.pool = pool.take(limits::EXERCISES).collect();
        }
        dealer.alternate_goals();
        dealer
    }

    /// Deals from these puzzles alone.
    pub fn of(solution: &'a Solution, pool: Vec<Position>, seed: u64) -> Self {
        let random = Rng::with_seed(seed);
        Self { solution, pool, random, times_dealt: HashMap::new(), sheets: HashSet::new() }
    }

    /// Up to `count` puzzles in rounds, each from easy to hard. A round uses each distinct puzzle
    /// once, on a board that is not yet on the sheet and is on the fewest others.
    pub fn deal(&mut self, count: usize) -> Vec<Puzzle> {
        let mut sheet = Vec::new();
        let mut used = HashSet::new();
        while sheet.len() < count {
            let round = self.round(count - sheet.len(), &mut used);
            if round.is_empty() {
                break;
            }
            sheet.extend(round);
        }
        sheet
    }

    fn round(&mut self, most: usize, used: &mut HashSet<Board>) -> Vec<Puzzle> {
        let mut round = Vec::new();
        for &position in &self.pool {
            if round.len() == most {
                break;
            }
            let mut disguises = disguises(position);
            shuffle(&mut disguises, &mut self.random);
            disguises.retain(|each| !used.contains(&each.board()));
            disguises.sort_by_cached_key(|each| self.times_dealt.get(&each.board()));
            let puzzle = disguises.into_iter().find_map(|each| Puzzle::at(self.solution, each));
            if let Some(puzzle) = puzzle {
                used.insert(puzzle.position.board());
                round.push(puzzle);
            }
        }
        round.sort_by_key(Puzzle::depth);
        round
    }

    /// `first`, and then other sheets of its length, until no new set of boards can be found.
    pub fn versions(&mut self, first: Vec<Puzzle>) -> impl Iterator<Item = Vec<Puzzle>> {
        let count = first.len();
        self.remember(&first);
        [first].into_iter().chain(iter::from_fn(move || self.another(count)))
    }

    fn another(&mut self, count: usize) -> Option<Vec<Puzzle>> {
        (0..MOST_REPEATED_DEALS).find_map(|attempt| {
            shuffle(&mut self.pool, &mut self.random);
            if attempt == 0 {
                self.alternate_goals();
            }
            let sheet = self.deal(count);
            (self.remember(&sheet) && sheet.len() == count).then_some(sheet)
        })
    }

    /// Remembers a sheet, and says whether it is new.
    fn remember(&mut self, sheet: &[Puzzle]) -> bool {
        let boards: BTreeSet<_> = sheet.iter().map(|puzzle| puzzle.position.board()).collect();
        for &board in boards.iter() {
            *self.times_dealt.entry(board).or_default() += 1;
        }
        self.sheets.insert(boards)
    }

    /// Puts wins and draws in turn, so that even a short sheet has some of each. A large board has
    /// millions of puzzles, so only as many are kept as could ever be dealt.
    fn alternate_goals(&mut self) {
        let solution = self.solution;
        let pool = &self.pool;
        let [wins, draws] = [true, false].map(|is_win| {
            let has_goal = move |&each: &Position| (solution.value(each) != Value::Draw) == is_win;
            pool.iter().copied().filter(has_goal).take(limits::EXERCISES)
        });
        self.pool = wins.interleave(draws).collect();
    }
}
