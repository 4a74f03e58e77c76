//! Which words each kind of sheet takes.

use itertools::Itertools;

use crate::{
    analysis::puzzles::Level,
    content::sheet::{CardSet, Kind, Sheet},
    game::Size,
    words::{Phrase, Words},
};

pub fn title(sheet: &Sheet, words: &Words) -> Phrase {
    if let Some(title) = &sheet.title {
        return title.into();
    }
    match sheet.kind {
        Kind::Board if sheet.size == Size::EIGHT => words.sheet_board_title(),
        Kind::Board => words.sheet_board_title_sized(words.number_in_words(sheet.size.points())),
        Kind::Positions => words.sheet_positions_title(),
        Kind::Cards if sheet.set == CardSet::Network => words.sheet_network_cards_title(),
        Kind::Cards => words.sheet_cards_title(),
        Kind::Blank => words.sheet_blank_title(),
        Kind::Symmetry => words.sheet_symmetry_title(),
        Kind::Puzzles => match sheet.level {
            Some(chosen) => words.sheet_puzzles_title_level(level(chosen, words)),
            None => words.sheet_puzzles_title(),
        },
        Kind::Network => words.sheet_network_title(),
        Kind::Counters => words.sheet_counters_title(),
        Kind::Record => words.sheet_record_title(),
        Kind::Hunt => words.sheet_hunt_title(),
        Kind::Chance => words.sheet_chance_title(),
        Kind::Pack => words.sheet_pack_title(),
    }
}

/// What a kind of sheet holds. That of a pack depends on the pack.
pub fn about(kind: Kind, words: &Words) -> Option<Phrase> {
    Some(match kind {
        Kind::Board => words.sheet_board_about(),
        Kind::Positions => words.sheet_positions_about(),
        Kind::Cards => words.sheet_cards_about(),
        Kind::Blank => words.sheet_blank_about(),
        Kind::Symmetry => words.sheet_symmetry_about(),
        Kind::Puzzles => words.sheet_puzzles_about(),
        Kind::Network => words.sheet_network_about(),
        Kind::Counters => words.sheet_counters_about(),
        Kind::Record => words.sheet_record_about(),
        Kind::Hunt => words.sheet_hunt_about(),
        Kind::Chance => words.sheet_chance_about(),
        Kind::Pack => return None,
    })
}

pub fn level(level: Level, words: &Words) -> Phrase {
    match level {
        Level::Easy => words.sheet_level_easy(),
        Level::Medium => words.sheet_level_medium(),
        Level::Hard => words.sheet_level_hard(),
    }
}

/// What the footer says: whose game it is, and what it takes to make the sheet again.
pub fn notes(sheet: &Sheet, words: &Words) -> impl Iterator<Item = Phrase> {
    let is_dealt = sheet.kind.keys().contains(&"versions");
    let has_names = matches!(sheet.kind, Kind::Positions | Kind::Cards | Kind::Network);
    let notes = [
        Some(words.sheet_credit()),
        Some(words.sheet_points(sheet.size.points())),
        Some(words.rules_name(sheet.rules)),
        is_dealt.then(|| words.sheet_seed(sheet.seed)),
        (has_names && sheet.size == Size::EIGHT).then(|| words.sheet_notation()),
    ];
    notes.into_iter().flatten()
}

/// Separate labels on one line.
pub fn dotted(labels: impl IntoIterator<Item = Phrase>) -> Phrase {
    let labels = labels.into_iter().collect_vec();
    let is_untranslated = labels.iter().all(|label| label.is_untranslated);
    Phrase { text: labels.iter().join("\u{A0}· "), is_untranslated }
}
