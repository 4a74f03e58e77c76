//! The game itself: boards, moves, rule sets and symmetry.

mod board;
mod position;
mod rules;
mod size;
mod symmetry;

pub use board::{Board, Colour};
pub use position::{IllegalMove, Move, Position};
pub(crate) use rules::Restriction;
pub use rules::Rules;
pub use size::{Point, Size};
pub(crate) use symmetry::{Symmetry, SymmetryKind};
