//! Directives, by which a page asks for the engine's answers: `inline.rs` has those within a sentence,
//! and `block.rs` the fenced blocks.

mod block;
mod count;
mod inline;
mod interactive;
mod panels;
mod sheets;

pub use block::{Block, BlockKind, Widget};
pub use inline::Inline;
pub use interactive::{RandomGames, Setting};
pub use panels::{Differences, Panel};
pub use sheets::{SeparateKey, SheetEntry};
