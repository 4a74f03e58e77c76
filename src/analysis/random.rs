//! The game as a Markov chain, in which each side picks evenly among its legal moves.

use indexmap::IndexSet;
use serde::Serialize;

use crate::game::{Colour, Position};

/// Play is followed until the chance that it is still going on is less than this from everywhere.
/// That bounds the error in a chance, and the relative error in a mean.
const UNFINISHED: f64 = 1e-12;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct RandomPlay {
    pub black_wins: f64,
    /// The mean length of a game.
    pub plies: f64,
}

impl RandomPlay {
    /// A side's chance of winning, to one decimal place.
    pub fn percent(self, side: Colour) -> f64 {
        let chance = if side == Colour::Black { self.black_wins } else { 1.0 - self.black_wins };
        to_tenths(100.0 * chance)
    }

    pub fn rounded_plies(self) -> f64 {
        to_tenths(self.plies)
    }
}

fn to_tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

/// What is known of play from one position, after following it for so many plies.
#[derive(Clone, Copy)]
struct Estimate {
    play: RandomPlay,
    unfinished: f64,
}

/// How random play from `start` turns out, unless it may never end.
pub fn random_play(start: Position) -> Option<RandomPlay> {
    let (positions, moves) = chain(start);
    if !always_ends(&moves) {
        return None;
    }
    let at_first = |position: &Position| {
        let is_over = position.is_stalemate();
        let black_wins = f64::from(is_over && position.mover() == Colour::White);
        Estimate { play: RandomPlay { black_wins, plies: 0.0 }, unfinished: f64::from(!is_over) }
    };
    let mut estimates: Vec<_> = positions.iter().map(at_first).collect();
    while estimates.iter().any(|estimate| estimate.unfinished > UNFINISHED) {
        for (here, targets) in moves.iter().enumerate().rev().filter(|(_, to)| !to.is_empty()) {
            let mean = |of: fn(Estimate) -> f64| {
                targets.iter().map(|&next| of(estimates[next])).sum::<f64>() / targets.len() as f64
            };
            let play = RandomPlay {
                black_wins: mean(|next| next.play.black_wins),
                plies: 1.0 + mean(|next| next.play.plies),
            };
            estimates[here] = Estimate { play, unfinished: mean(|next| next.unfinished) };
        }
    }
    Some(estimates[0].play)
}

/// The positions that play can meet, from `start` on, and for each the target of every move.
fn chain(start: Position) -> (IndexSet<Position>, Vec<Vec<usize>>) {
    let mut positions = IndexSet::from([start.canonical()]);
    let mut moves = Vec::new();
    while let Some(&here) = positions.get_index(moves.len()) {
        moves.push(here.moves().map(|(_, to)| positions.insert_full(to.canonical()).0).collect());
    }
    (positions, moves)
}

/// Whether a stalemate can be reached from everywhere.
fn always_ends(moves: &[Vec<usize>]) -> bool {
    let mut can_end: Vec<_> = moves.iter().map(Vec::is_empty).collect();
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for (here, targets) in moves.iter().enumerate().rev() {
            if !can_end[here] && targets.iter().any(|&next| can_end[next]) {
                can_end[here] = true;
                has_grown = true;
            }
        }
    }
    !can_end.contains(&false)
}

/// The chance that a game ends in each of so many spans of plies. The last takes all longer games.
pub fn share_of_lengths(start: Position, plies_in_span: usize, spans: usize) -> Vec<f64> {
    let (positions, moves) = chain(start);
    let mut shares = vec![0.0; spans - 1];
    // The chance of each position, among games that are still going on.
    let mut playing = vec![0.0; positions.len()];
    playing[0] = 1.0;
    for plies_made in 0..shares.len() * plies_in_span {
        let before = std::mem::replace(&mut playing, vec![0.0; positions.len()]);
        for (chance, targets) in before.into_iter().zip(&moves) {
            let each = chance / targets.len() as f64;
            for &next in targets {
                if moves[next].is_empty() {
                    shares[plies_made / plies_in_span] += each;
                } else {
                    playing[next] += each;
                }
            }
        }
    }
    shares.push(playing.iter().sum());
    shares
}

/// The likely range of wins in so many games: the 5th and 95th percentiles of their distribution.
pub fn likely_wins(games: usize, chance: f64) -> [usize; 2] {
    // The chance of each number of wins, built up one game at a time.
    let mut chances = vec![1.0];
    for _ in 0..games {
        let lost = chances.iter().chain(&[0.0]);
        let won = [0.0].iter().chain(&chances);
        chances = lost.zip(won).map(|(lost, won)| lost * (1.0 - chance) + won * chance).collect();
    }
    let at_most = |wins: usize| chances[..=wins].iter().sum::<f64>();
    [0.05, 0.95].map(|share| (0..games).find(|&wins| at_most(wins) > share).unwrap_or(games))
}
