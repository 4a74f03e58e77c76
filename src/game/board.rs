//! The two sides, where their counters stand, and which of those may move.

use std::{fmt, iter};

use serde::Serialize;

use super::{Point, Restriction, Size};

/// One of the two sides. Black moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    /// The first player.
    Black,
    /// The second player.
    White,
}

impl Colour {
    pub(crate) const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The other side.
    pub fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// Where the counters stand. Each side has all its counters, so exactly one point is empty.
///
/// A board prints as it is spelt: the rim clockwise from point 1, then the centre.
///
/// ```
/// use mutorere::game::{Board, Size};
///
/// assert_eq!(Board::opening(Size::EIGHT).to_string(), "BBBBWWWW/.");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub(super) size: Size,
    pub(super) white: u32,
    pub(super) black: u32,
}

impl Board {
    /// The board on which play starts.
    pub fn opening(size: Size) -> Self {
        Self::from_masks(size, (1 << size.counters()) - 1, size.centre())
    }

    /// `white` must hold all of White's counters. Black stands on the points that are left.
    pub(crate) fn from_masks(size: Size, white: u32, empty: u32) -> Self {
        let black = (size.rim() | size.centre()) ^ white ^ empty;
        Self { size, white, black }
    }

    /// The size of the board.
    pub fn size(self) -> Size {
        self.size
    }

    /// The colour of the counter on a point, if there is one.
    pub fn at(self, point: Point) -> Option<Colour> {
        let mut colours = Colour::BOTH.into_iter();
        colours.find(|&colour| self.counters(colour) & self.size.bit(point) != 0)
    }

    /// The one point without a counter.
    pub fn empty_point(self) -> Point {
        self.size.point(self.empty())
    }

    /// The same board with the colours swapped.
    pub fn complement(self) -> Self {
        Self { white: self.black, black: self.white, ..self }
    }

    pub(crate) fn counters(self, colour: Colour) -> u32 {
        match colour {
            Colour::Black => self.black,
            Colour::White => self.white,
        }
    }

    pub(crate) fn empty(self) -> u32 {
        (self.size.rim() | self.size.centre()) ^ self.black ^ self.white
    }

    /// The counters that may slide to the empty point. This is the only statement of the rules.
    #[inline]
    pub(super) fn movable(self, colour: Colour, restriction: Restriction) -> u32 {
        let within_reach = self.counters(colour) & self.size.adjoining(self.empty());
        let needs_contact = match restriction {
            Restriction::None => false,
            Restriction::IntoCentre => self.empty() == self.size.centre(),
            Restriction::EveryMove => true,
        };
        if needs_contact {
            within_reach & self.size.adjoining(self.counters(colour.opponent()))
        } else {
            within_reach
        }
    }

    /// Exchanges whatever stands on two points.
    pub(crate) fn swapping(self, one: Point, other: Point) -> Self {
        let both = self.size.bit(one) | self.size.bit(other);
        let swap = |side: u32| if (side & both).count_ones() == 1 { side ^ both } else { side };
        Self { white: swap(self.white), black: swap(self.black), ..self }
    }

    #[inline]
    fn slide(self, colour: Colour, counter: u32) -> Self {
        let path = counter | self.empty();
        match colour {
            Colour::Black => Self { black: self.black ^ path, ..self },
            Colour::White => Self { white: self.white ^ path, ..self },
        }
    }

    /// The boards that one move by `colour` can make.
    #[inline]
    pub(crate) fn after(self, colour: Colour, rule: Restriction) -> impl Iterator<Item = Self> {
        bits(self.movable(colour, rule)).map(move |counter| self.slide(colour, counter))
    }

    /// The boards from which one move by `colour` makes this one.
    #[inline]
    pub(crate) fn before(self, colour: Colour, rule: Restriction) -> impl Iterator<Item = Self> {
        self.after(colour, Restriction::None)
            .filter(move |earlier| earlier.movable(colour, rule) & self.empty() != 0)
    }
}

/// Each set bit of a mask, as a mask of its own.
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |point| match self.at(point) {
            Some(Colour::Black) => 'B',
            Some(Colour::White) => 'W',
            None => '.',
        };
        let rim = self.size.rim_points().map(letter);
        f.pad(&rim.chain(['/', letter(Point::Centre)]).collect::<String>())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
