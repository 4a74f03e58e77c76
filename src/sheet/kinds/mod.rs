//! The kinds of sheet. To add one, write its [`Design`] and list it here.

mod blank;
mod chance;
mod equipment;
mod map;
mod network;
mod positions;
mod puzzles;
mod questions;
mod symmetry;

pub use puzzles::{level_name, puzzles_as_json};
pub use questions::add_questions;
use strum::{IntoStaticStr, VariantArray};

use super::design::Design;

/// A site lists its sheets in this order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Board,
    Positions,
    Cards,
    Blank,
    Symmetry,
    Puzzles,
    Network,
    Counters,
    Record,
    Hunt,
    Chance,
    Map,
    Questions,
    Pack,
}

impl Kind {
    /// Every kind but a pack, which needs a sheet file to list its sheets.
    pub fn single_sheets() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&kind| kind != Self::Pack)
    }

    pub fn design(self) -> &'static Design {
        match self {
            Self::Board => &equipment::BOARD,
            Self::Positions => &positions::POSITIONS,
            Self::Cards => &positions::CARDS,
            Self::Blank => &blank::BLANK,
            Self::Symmetry => &symmetry::SYMMETRY,
            Self::Puzzles => &puzzles::PUZZLES,
            Self::Network => &network::NETWORK,
            Self::Counters => &equipment::COUNTERS,
            Self::Record => &equipment::RECORD,
            Self::Hunt => &blank::HUNT,
            Self::Chance => &chance::CHANCE,
            Self::Map => &map::MAP,
            Self::Questions => &questions::QUESTIONS,
            Self::Pack => &PACK,
        }
    }
}

/// Several sheets in one file. It has a title, but no pages of its own.
const PACK: Design = Design {
    title: |_, words| words.sheet_pack_title(),
    special_keys: &["sheets"],
    ..Design::DEFAULT
};
