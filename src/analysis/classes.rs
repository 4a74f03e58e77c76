//! Lists the classes of one board size, and gives each a slot in a table.
//!
//! A canonical board has its empty point in the centre or at point 1. In the second case, think
//! of the centre counter as standing on point 1. Either way the board becomes a word of as many
//! bits as there are rim points, half of them set, and its slot is that word's rank among all such
//! words. So finding a class takes two small look-ups, with no search and no list of boards.

use rayon::prelude::*;

use crate::game::{Board, Colour, Size};

pub struct Classes {
    size: Size,
    /// The half-words with each number of bits set, in order.
    halves: Vec<Vec<u32>>,
    /// Each half-word's place in its list above.
    low_ranks: Vec<u32>,
    /// How many words start with a smaller half-word than each.
    high_ranks: Vec<u32>,
    words: usize,
}

impl Classes {
    pub fn new(size: Size) -> Self {
        let half = usize::from(size.counters());
        let mut halves = vec![Vec::new(); half + 1];
        let mut low_ranks = Vec::new();
        for low in 0..1u32 << half {
            let alike = &mut halves[low.count_ones() as usize];
            low_ranks.push(alike.len() as u32);
            alike.push(low);
        }
        let mut high_ranks = Vec::new();
        let mut words = 0;
        for high in 0..1u32 << half {
            high_ranks.push(words as u32);
            words += halves[half - high.count_ones() as usize].len();
        }
        Self { size, halves, low_ranks, high_ranks, words }
    }

    /// How long a table must be. About three slots in four belong to no class.
    pub fn slots(&self) -> usize {
        2 * self.words
    }

    #[inline(always)]
    pub fn slot(&self, board: Board) -> usize {
        self.slot_of_canonical(board.canonical())
    }

    #[inline(always)]
    pub fn slot_of_canonical(&self, board: Board) -> usize {
        let (centre, half) = (self.size.centre(), self.size.counters());
        let white = board.counters(Colour::White);
        let word = (white & self.size.rim() | (white & centre) >> 1) as usize;
        let rank = self.high_ranks[word >> half] + self.low_ranks[word & ((1 << half) - 1)];
        rank as usize + if board.empty() == centre { self.words } else { 0 }
    }

    /// The canonical board of every class, once each and always in the same order.
    pub fn boards(&self) -> impl ParallelIterator<Item = Board> {
        let (size, half) = (self.size, self.size.counters());
        let first = size.centre() >> 1;
        let highs = (0..1u32 << half).into_par_iter().with_min_len(64);
        highs.flat_map_iter(move |high| {
            let lows = &self.halves[usize::from(half) - high.count_ones() as usize];
            let words = lows.iter().map(|low| high << half | low);
            let mut boards = Vec::with_capacity(lows.len());
            let mut offer = |white, empty| {
                let board = Board::from_masks(size, white, empty);
                if board.is_canonical() {
                    boards.push(board);
                }
            };
            // With the centre empty, a canonical board has Black on point 1.
            if high << half & first == 0 {
                words.clone().for_each(|word| offer(word, size.centre()));
            }
            // Adding point 1's bit to itself carries it into the centre.
            words.for_each(|word| offer(word + (word & first), first));
            boards
        })
    }
}
