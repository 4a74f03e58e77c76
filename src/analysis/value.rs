use std::cmp::Ordering;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{
    game::Colour,
    notation::{Players, words},
};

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

    pub(crate) fn outcome(self) -> &'static str {
        match self {
            Self::Win(_) => "win",
            Self::Draw => "draw",
            Self::Loss(_) => "loss",
        }
    }

    /// "win in 3 plies", "draw" or "loss in 2 plies".
    pub(crate) fn brief(self) -> String {
        match self.plies() {
            Some(plies) => format!("{} in {}", self.outcome(), words::plies(plies)),
            None => self.outcome().to_owned(),
        }
    }

    /// "a draw" or "a win for White in 2 plies", if this is the value for `side`.
    pub(crate) fn verdict(self, side: Colour, players: &Players) -> String {
        let (winner, plies) = match self {
            Self::Draw => return "a draw".to_owned(),
            Self::Win(plies) => (players.name(side), plies),
            Self::Loss(plies) => (players.name(side.opponent()), plies),
        };
        match plies {
            0 => format!("a win for {winner}"),
            _ => format!("a win for {winner} in {}", words::plies(plies)),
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
        fields.serialize_field("value", self.outcome())?;
        fields.serialize_field("plies", &self.plies())?;
        fields.end()
    }
}
