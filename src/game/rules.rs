//! The rule sets.

use std::{fmt, sync::LazyLock};

use serde::Serialize;
use strum::VariantArray;

/// A rule set. They differ only in how they stop Black from winning with the first move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "&str")]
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
    /// `first-N`, which [`Rules::first`] makes.
    #[non_exhaustive]
    First {
        /// For how many plies a counter between two of its own may not enter the centre.
        plies: u8,
    },
}

/// Which moves need the moving counter to adjoin an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Restriction {
    None,
    IntoCentre,
    EveryMove,
}

impl Rules {
    /// Every rule set that has a name of its own, which leaves out `first-N`.
    pub const ALL: &[Self] =
        &[Self::Jelliss, Self::Ascher, Self::OneEach, Self::FirstOnly, Self::Free, Self::Contact];

    /// The greatest N in `first-N`.
    pub(crate) const LONGEST_RESTRICTION: u8 = 200;

    /// The rules `first-N`, under which the restriction holds for the first N plies, if N is no more
    /// than 200.
    ///
    /// ```
    /// use mutorere::game::Rules;
    ///
    /// assert_eq!(Rules::first(10), "first-10".parse().ok());
    /// ```
    pub fn first(plies: u8) -> Option<Self> {
        (plies <= Self::LONGEST_RESTRICTION).then_some(Self::First { plies })
    }

    /// N, if these rules are `first-N`.
    pub(crate) fn numbered_plies(self) -> Option<u8> {
        if let Self::First { plies } = self { Some(plies) } else { None }
    }

    /// These rules, but with the N of `first-N` raised to a power of two, or to the greatest N.
    pub(crate) fn rounded_up(self) -> Self {
        let Self::First { plies } = self else { return self };
        let plies = plies.checked_next_power_of_two().unwrap_or(Self::LONGEST_RESTRICTION);
        Self::First { plies }
    }

    /// For how many plies the restriction holds, if there is one and it expires.
    pub(crate) fn expires_after(self) -> Option<u8> {
        match self {
            Self::Ascher => Some(4),
            Self::OneEach => Some(2),
            Self::FirstOnly => Some(1),
            Self::Jelliss | Self::Free | Self::Contact | Self::First { plies: 0 } => None,
            Self::First { plies } => Some(plies),
        }
    }

    /// The restriction on the first move.
    pub(crate) fn opening_restriction(self) -> Restriction {
        match self {
            Self::Free | Self::First { plies: 0 } => Restriction::None,
            Self::Contact => Restriction::EveryMove,
            Self::Jelliss | Self::Ascher | Self::OneEach | Self::FirstOnly | Self::First { .. } => {
                Restriction::IntoCentre
            }
        }
    }

    /// The restriction that is left once any that expires has done so.
    pub(crate) fn lasting_restriction(self) -> Restriction {
        match self.expires_after() {
            Some(_) => Restriction::None,
            None => self.opening_restriction(),
        }
    }
}

impl VariantArray for Rules {
    const VARIANTS: &[Self] = Self::ALL;
}

impl From<Rules> for &'static str {
    fn from(rules: Rules) -> Self {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            (0..=Rules::LONGEST_RESTRICTION).map(|plies| format!("first-{plies}")).collect()
        });
        match rules {
            Rules::Jelliss => "jelliss",
            Rules::Ascher => "ascher",
            Rules::OneEach => "one-each",
            Rules::FirstOnly => "first-only",
            Rules::Free => "free",
            Rules::Contact => "contact",
            Rules::First { plies } => &NAMES[usize::from(plies)],
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad((*self).into())
    }
}
