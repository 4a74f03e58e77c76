//! The totals that a `count` directive can ask for.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Total {
    Boards,
    Classes,
    Basic,
    States,
    Transitions,
    Wins,
    Losses,
    Draws,
    LongestWin,
    SafeStates,
    SafeTransitions,
}

impl Total {
    pub(super) fn depends_on_rules(self) -> bool {
        !matches!(self, Self::Boards | Self::Classes | Self::Basic)
    }

    /// Whether the options `reachable` and `boards` apply.
    pub(super) fn is_of_states(self) -> bool {
        matches!(self, Self::States | Self::Transitions | Self::Wins | Self::Losses | Self::Draws)
    }
}
