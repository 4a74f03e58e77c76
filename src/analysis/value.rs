//! What a position or a move is worth.

use std::{cmp::Ordering, fmt};

use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{game::Colour, terminal_text};

/// The result of best play for one side, with the plies that it takes.
///
/// Values are ordered as a player prefers them: a quick win is best and a quick loss worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The other side is stalemated after so many plies.
    Win(usize),
    /// Neither side can force a win.
    Draw,
    /// This side is stalemated after so many plies.
    Loss(usize),
}

/// A value without its plies. It prints as programs read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Value {
    /// The plies to the end of the game, unless it has none.
    pub fn plies(self) -> Option<usize> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// The value of a move for its maker, given the value that it leaves the opponent.
    pub(crate) fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies + 1),
        }
    }

    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Self::Win(_) => Outcome::Win,
            Self::Draw => Outcome::Draw,
            Self::Loss(_) => Outcome::Loss,
        }
    }

    /// Who wins and in how many plies, if this is the value for `side`.
    pub(crate) fn winner(self, side: Colour) -> Option<(Colour, usize)> {
        match self {
            Self::Win(plies) => Some((side, plies)),
            Self::Draw => None,
            Self::Loss(plies) => Some((side.opponent(), plies)),
        }
    }

    fn merit(self) -> (i8, usize) {
        match self {
            Self::Win(plies) => (1, usize::MAX - plies),
            Self::Draw => (0, 0),
            Self::Loss(plies) => (-1, plies),
        }
    }
}

/// Prints as `win in 3 plies`, `draw` or `loss in 2 plies`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.plies() {
            Some(plies) => f.pad(&format!("{} in {}", self.outcome(), terminal_text::plies(plies))),
            None => self.outcome().fmt(f),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Value", 2)?;
        fields.serialize_field("value", &self.outcome())?;
        fields.serialize_field("plies", &self.plies())?;
        fields.end()
    }
}
