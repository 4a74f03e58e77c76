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
}
