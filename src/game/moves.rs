use std::fmt;

/// A place where a counter can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Point {
    /// A kēwai, numbered clockwise from 1.
    Rim(u8),
    /// The pūtahi.
    Centre,
}

/// One counter sliding to the empty point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the counter stands.
    pub from: Point,
    /// Where it goes.
    pub to: Point,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The side to move is stalemated.
    #[error("the game is already over")]
    GameOver,
    /// The move names a point beyond the last.
    #[error("this board has no such point")]
    NoSuchPoint,
    /// The move starts from the empty point.
    #[error("there is no counter on that point")]
    NoCounter,
    /// The move starts from an enemy counter.
    #[error("that counter belongs to the other side")]
    EnemyCounter,
    /// The move ends on a counter.
    #[error("a counter can move only to the empty point")]
    Occupied,
    /// The move would be a jump.
    #[error("that counter is not next to the empty point")]
    TooFar,
    /// The restriction on entering the centre forbids the move.
    #[error("a counter between two of its own may not enter the centre")]
    BetweenItsOwn,
    /// The contact rule forbids the move.
    #[error("a counter may move only if it is next to an enemy")]
    NoContact,
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rim(number) => number.fmt(f),
            Self::Centre => f.pad("c"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}-{}", self.from, self.to))
    }
}
