use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};

/// A rule set. They differ only in how they stop Black from winning with the first move.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Display,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Rules {
    /// A counter between two of its own may never enter the centre.
    #[default]
    Jelliss,
    /// That restriction holds for each player's first two moves.
    Ascher,
    /// It holds for each player's first move.
    OneEach,
    /// It holds for the first move of the game.
    FirstOnly,
    /// It never holds.
    Free,
    /// Instead, any counter that moves must adjoin an enemy.
    Contact,
}

/// Which moves need the moving counter to adjoin an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Restriction {
    None,
    IntoCentre,
    EveryMove,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// For how many plies the restriction holds, if it expires.
    pub(crate) fn expires_after(self) -> Option<u8> {
        match self {
            Self::Ascher => Some(4),
            Self::OneEach => Some(2),
            Self::FirstOnly => Some(1),
            Self::Jelliss | Self::Free | Self::Contact => None,
        }
    }

    pub(crate) fn opening_restriction(self) -> Restriction {
        match self {
            Self::Free => Restriction::None,
            Self::Contact => Restriction::EveryMove,
            Self::Jelliss | Self::Ascher | Self::OneEach | Self::FirstOnly => {
                Restriction::IntoCentre
            }
        }
    }

    pub(crate) fn lasting_restriction(self) -> Restriction {
        match self.expires_after() {
            Some(_) => Restriction::None,
            None => self.opening_restriction(),
        }
    }
}
