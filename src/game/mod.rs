//! The game itself: boards, moves, rule sets and symmetry.

mod board;
mod colour;
mod moves;
mod position;
mod rules;
mod size;
mod symmetry;

pub use board::Board;
pub use colour::Colour;
pub use moves::{IllegalMove, Move, Point};
pub use position::Position;
pub(crate) use rules::Restriction;
pub use rules::Rules;
pub use size::Size;
pub(crate) use symmetry::{Symmetry, SymmetryKind};
