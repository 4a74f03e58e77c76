//! Turning and flipping a board, and the one orientation that stands for all the others.

use super::{Board, Size, board::bits};

/// A way to lay the board down again: flip it left to right or not, then turn it clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    pub flipped: bool,
    pub steps: u8,
}

/// Symmetries of one kind leave equally many boards unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SymmetryKind {
    Identity,
    /// By so many steps, in either direction.
    Turn {
        steps: u8,
    },
    FlipThroughPoints,
    FlipBetweenPoints,
}

impl Symmetry {
    /// The turns, starting with no turn at all, and then the flips.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let turns = move |flipped| (0..size.points()).map(move |steps| Self { flipped, steps });
        turns(false).chain(turns(true))
    }

    pub fn kind(self, size: Size) -> SymmetryKind {
        match (self.flipped, self.steps) {
            (false, 0) => SymmetryKind::Identity,
            (false, steps) => SymmetryKind::Turn { steps: steps.min(size.points() - steps) },
            (true, steps) if steps % 2 == 1 => SymmetryKind::FlipThroughPoints,
            (true, _) => SymmetryKind::FlipBetweenPoints,
        }
    }

    pub fn apply(self, board: Board) -> Board {
        let size = board.size;
        let moved = |side: u32| {
            let rim = side & size.rim();
            let rim = if self.flipped { size.flip(rim) } else { rim };
            size.turn(rim, self.steps) | side & size.centre()
        };
        Board { size, white: moved(board.white), black: moved(board.black) }
    }
}

impl Board {
    /// This board turned and flipped in every way. A symmetrical board appears more than once.
    pub fn orientations(self) -> impl Iterator<Item = Self> {
        Symmetry::all(self.size).map(move |symmetry| symmetry.apply(self))
    }

    /// The orientation whose spelling sorts first, which stands for the board's whole class.
    #[inline(always)]
    pub fn canonical(self) -> Self {
        let size = self.size;
        if self.empty() == size.centre() {
            return Self::from_masks(size, self.least_white(), size.centre());
        }
        // An empty point sorts first, so it goes to point 1, which leaves only two candidates.
        let steps = self.empty().trailing_zeros() as u8 + 1;
        let turned = size.turn(self.white & size.rim(), steps);
        let white = turned.min(size.flip(turned) >> 1) | self.white & size.centre();
        Self::from_masks(size, white, size.centre() >> 1)
    }

    /// This is much cheaper than finding the canonical board, because it can give up early.
    #[inline(always)]
    pub(crate) fn is_canonical(self) -> bool {
        if self.empty() == self.size.centre() {
            // Black's longest run starts at point 1, so the last point is White's.
            self.white & 1 == 1 && self.white == self.least_white()
        } else {
            let rim = self.white & self.size.rim();
            self.empty() == self.size.centre() >> 1 && rim <= self.size.flip(rim) >> 1
        }
    }

    /// Whether swapping the colours gives the same board, up to turning and flipping.
    pub(crate) fn is_self_complementary(self) -> bool {
        self.complement().canonical() == self.canonical()
    }

    /// The least that White's mask can be, with the centre empty. It begins with a longest run of
    /// black counters, read clockwise or else the other way.
    #[inline]
    fn least_white(self) -> u32 {
        let size = self.size;
        let mut ends = self.black;
        let mut length = 1;
        while let longer @ 1.. = ends & size.turn(ends, 1) {
            ends = longer;
            length += 1;
        }
        bits(ends).fold(u32::MAX, |least, end| {
            // This puts the run on the last points of the rim.
            let turned = size.turn(self.white, end.trailing_zeros() as u8);
            least.min(size.flip(turned)).min(size.turn(turned, length))
        })
    }
}
