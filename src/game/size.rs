//! The points of a board, and sets of them as bit masks.

use std::fmt;

/// A place where a counter can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Point {
    /// A kēwai, numbered clockwise from 1.
    Rim(u8),
    /// The pūtahi.
    Centre,
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rim(number) => number.fmt(f),
            Self::Centre => f.pad("c"),
        }
    }
}

/// The number of rim points. Each side has half as many counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The traditional board.
    pub const EIGHT: Self = Self(8);
    /// The beginners' board.
    pub(crate) const SIX: Self = Self(6);
    pub(crate) const SMALLEST: Self = Self(4);
    /// Two more points cost the solver four times the time and memory.
    pub(crate) const LARGEST: Self = Self(28);

    /// A board of so many rim points, if that is an even number from 4 to 28.
    pub fn new(points: u8) -> Option<Self> {
        let allowed = (Self::SMALLEST..=Self::LARGEST).contains(&Self(points));
        (allowed && points.is_multiple_of(2)).then_some(Self(points))
    }

    /// How many points the rim has.
    pub fn points(self) -> u8 {
        self.0
    }

    /// Every size from the smallest up to this one.
    pub(crate) fn and_smaller(self) -> impl Iterator<Item = Self> {
        (0..=self.0).filter_map(Self::new)
    }

    pub(crate) const fn counters(self) -> u8 {
        self.0 / 2
    }

    pub(crate) fn rim_points(self) -> impl Iterator<Item = Point> + Clone {
        (1..=self.0).map(Point::Rim)
    }

    pub(crate) fn all_points(self) -> impl Iterator<Item = Point> + Clone {
        self.rim_points().chain([Point::Centre])
    }

    // A set of points is a bit mask. Point 1 is the rim's highest bit, so masks sort as spelt
    // boards do, and the centre is the bit above it.

    pub(crate) fn centre(self) -> u32 {
        1 << self.0
    }

    pub(crate) fn rim(self) -> u32 {
        self.centre() - 1
    }

    /// The mask of one point, or no bits if this board has no such point.
    pub(crate) fn bit(self, point: Point) -> u32 {
        match point {
            Point::Centre => self.centre(),
            Point::Rim(number) if (1..=self.0).contains(&number) => 1 << (self.0 - number),
            Point::Rim(_) => 0,
        }
    }

    pub(super) fn point(self, bit: u32) -> Point {
        match self.0 - bit.trailing_zeros() as u8 {
            0 => Point::Centre,
            number => Point::Rim(number),
        }
    }

    /// Turns a set of rim points clockwise, by no more than a full turn.
    pub(super) fn turn(self, rim: u32, steps: u8) -> u32 {
        (rim >> steps | rim << (self.0 - steps)) & self.rim()
    }

    /// Mirrors a set of rim points, so that the first point and the last change places.
    pub(super) fn flip(self, rim: u32) -> u32 {
        rim.reverse_bits() >> (32 - self.0)
    }

    /// Every point one move away from any of `points`.
    pub(super) fn adjoining(self, points: u32) -> u32 {
        let rim = points & self.rim();
        let along_rim = self.turn(rim, 1) | self.turn(rim, self.0 - 1);
        let inwards = if rim == 0 { 0 } else { self.centre() };
        let outwards = if rim == points { 0 } else { self.rim() };
        along_rim | inwards | outwards
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
