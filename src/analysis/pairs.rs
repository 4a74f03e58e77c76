//! "Same or different?": two boards that may or may not be one board turned or flipped.

use std::collections::HashSet;

use fastrand::Rng;
use itertools::Itertools;

use crate::{
    game::{Board, Point, Size, Symmetry},
    shuffle::shuffle,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair {
    pub left: Board,
    pub right: Board,
}

impl Pair {
    /// The simplest symmetry that brings the left board nearest to the right one, and the points
    /// at which they then still differ.
    pub fn best_match(self) -> (Symmetry, Vec<Point>) {
        let size = self.left.size();
        let attempts = Symmetry::all(size).map(|symmetry| {
            let moved = symmetry.apply(self.left);
            let differing =
                size.all_points().filter(|&point| moved.at(point) != self.right.at(point));
            (symmetry, differing.collect_vec())
        });
        attempts.min_by_key(|(_, differing)| differing.len()).expect("there are symmetries")
    }
}

#[derive(Clone, Copy)]
enum Relation {
    Turned,
    Flipped,
    NearMiss,
}

/// Deals pairs of which half are near misses, a quarter turned and a quarter flipped.
pub fn deal(size: Size, count: usize, seed: u64) -> Vec<Pair> {
    use Relation::{Flipped, NearMiss, Turned};
    let mut random = Rng::with_seed(seed);
    let mut relations =
        [Turned, NearMiss, Flipped, NearMiss].into_iter().cycle().take(count).collect_vec();
    shuffle(&mut relations, &mut random);
    let mut used = HashSet::new();
    let mut fresh_pair = |relation| {
        // The smallest boards run out of pairs, and must then repeat some.
        let mut patience = 100;
        loop {
            let Some(pair) = attempt(size, relation, &mut random) else { continue };
            patience -= 1;
            if used.insert(pair) || patience == 0 {
                return pair;
            }
        }
    };
    relations.into_iter().map(&mut fresh_pair).collect()
}

fn attempt(size: Size, relation: Relation, random: &mut Rng) -> Option<Pair> {
    let mut points = size.all_points().collect_vec();
    shuffle(&mut points, random);
    let white = points[1..=size.counters().into()].iter().map(|&point| size.bit(point)).sum();
    let left = Board::from_masks(size, white, size.bit(points[0]));

    let number = random.u8(1..=size.points());
    let (flipped, altered) = match relation {
        Relation::Turned => (false, left),
        Relation::Flipped => (true, left),
        Relation::NearMiss => (
            random.bool(),
            left.swapping(Point::Rim(number), Point::Rim(number % size.points() + 1)),
        ),
    };
    let right = Symmetry { flipped, steps: random.u8(..size.points()) }.apply(altered);
    let pair = Pair { left, right };
    let (symmetry, differing) = pair.best_match();
    let fits = match relation {
        Relation::Turned => left != right,
        Relation::Flipped => symmetry.flipped,
        Relation::NearMiss => !differing.is_empty(),
    };
    fits.then_some(pair)
}
