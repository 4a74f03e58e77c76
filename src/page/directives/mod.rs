//! Directives, by which a page asks for the engine's answers.
//!
//! `inline.rs` has those within a sentence. `block.rs` lists the fenced blocks: the kinds of figure,
//! and the few that only a page can show, each of which has a file here.

mod block;
mod controls;
mod count;
mod downloads;
mod finder;
mod inline;
mod inline_syntax;
mod play;
mod random_games;
mod sheets;

pub use block::{Block, BlockKind, Widget};
pub use controls::Setting;
pub use inline::Inline;
pub use random_games::RandomGames;
pub use sheets::{SeparateKey, SheetEntry};
