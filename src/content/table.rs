//! The tables that a `table` block can ask for.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TableKind {
    BlackMoves,
    WhiteMoves,
    Burnside,
    Values,
    RuleSets,
    Sizes,
    Mistakes,
    Random,
    Verdicts,
}

impl TableKind {
    /// Whether the table is about its position, rather than just that position's size and rules.
    pub fn uses_position(self) -> bool {
        matches!(self, Self::Verdicts)
    }

    /// Why the rules make no difference to the table, if they do not.
    pub fn why_rules_are_idle(self) -> Option<&'static str> {
        match self {
            Self::RuleSets | Self::Verdicts | Self::Random => {
                Some("this table shows every rule set")
            }
            Self::Burnside => Some("this table counts boards, not moves"),
            Self::BlackMoves | Self::WhiteMoves | Self::Values | Self::Sizes | Self::Mistakes => {
                None
            }
        }
    }
}
