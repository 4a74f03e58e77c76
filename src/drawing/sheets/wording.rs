//! The words that several sheets share.

use crate::{
    content::sheet::{Kind, Sheet},
    english::number_word,
    game::{Rules, Size},
    words::Words,
};

pub fn title(sheet: &Sheet) -> String {
    let usual = match sheet.kind {
        Kind::Board if sheet.size == Size::EIGHT => "Play Mū Tōrere",
        Kind::Board => {
            &format!("Play Mū Tōrere on {} points", number_word(sheet.size.points().into()))
        }
        Kind::Positions => "The positions",
        Kind::Cards => "Position cards",
        Kind::Blank => "Blank boards",
        Kind::Symmetry => "Same or different?",
        Kind::Puzzles => "Find the right move",
        Kind::Network => "The network of moves",
    };
    sheet.title.clone().unwrap_or_else(|| usual.to_owned())
}

/// What a kind of sheet holds.
pub fn purpose(kind: Kind) -> &'static str {
    match kind {
        Kind::Board => "A board for real counters, with the rules.",
        Kind::Positions => "Diagrams with their names, for reference.",
        Kind::Cards => "Positions to cut out, sort and lay out.",
        Kind::Blank => "Empty boards, to record a game or hunt for positions.",
        Kind::Symmetry => "Pairs to compare, with an answer key.",
        Kind::Puzzles => "Win or don’t lose, with an answer key.",
        Kind::Network => "A poster, a copy with gaps and its key.",
    }
}

/// The restriction as it stands in the middle of a game.
pub fn restriction_in_mid_game(rules: Rules) -> String {
    match rules.expires_after() {
        Some(_) => {
            "The opening restriction has lapsed, so any counter may go into an empty centre.".into()
        }
        None => Words::english().restriction(rules).text,
    }
}
