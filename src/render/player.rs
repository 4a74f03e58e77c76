//! What a page needs in order to show a playable board.

use crate::{content::Search, drawing::Drawing, game::Position};

pub struct Player {
    pub position: Position,
    pub board: Drawing,
    pub network: Drawing,
    /// For a puzzle, what to reach and in how few plies it can be done.
    pub puzzle: Option<(Search, usize)>,
    pub caption: Option<String>,
}

pub struct Finder {
    pub board: Drawing,
}
