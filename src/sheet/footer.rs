//! What a sheet's footer says: whose game it is, its rule, and what tells this set of exercises from
//! any other.

use std::hash::Hasher;

use fnv::FnvHasher;
use itertools::Itertools;

use super::{
    elements::dotted,
    kinds::{Kind, level_name},
    pages::Footer,
    request::{CardSet, Question, SheetRequest},
};
use crate::{
    game::{Position, Restriction, Rules, Size},
    notation::{name, parse_position, spelling},
    words::{Phrase, Words},
};

/// A longer list of positions would take more than a line, so its check number stands for it.
const LONGEST_LIST: usize = 100;

pub fn sheet_footer(
    kind: Kind,
    request: &SheetRequest,
    pack_title: Option<&Phrase>,
    words: &Words,
) -> Footer {
    let rules = if has_lapsed(kind, request) { Rules::Free } else { request.rules };
    let about_game = [words.sheet_credit(), rule_in_brief(rules, words)];
    let for_pupils = pack_title.cloned().into_iter().chain(about_game).collect();
    let mut for_teachers = vec![words.sheet_reprint(dotted(settings(kind, request, words)))];
    if kind.design().names_positions && request.size == Size::EIGHT {
        for_teachers.push(words.sheet_notation());
    }
    Footer { for_pupils, for_teachers }
}

/// Puzzles and the network's cards are set after any restriction has lapsed.
fn has_lapsed(kind: Kind, request: &SheetRequest) -> bool {
    let is_late = kind == Kind::Puzzles || (kind, request.set) == (Kind::Cards, CardSet::Network);
    is_late && request.rules.expires_after().is_some()
}

/// What a teacher knows a rule set by, as its own name would mean nothing.
pub fn rules_label(rules: Rules, words: &Words) -> Phrase {
    match (rules.opening_restriction(), rules.expires_after()) {
        (Restriction::None, _) => words.maker_rules_free(),
        (Restriction::EveryMove, _) => words.maker_rules_contact(),
        (Restriction::IntoCentre, None) => words.maker_rules_always(),
        (Restriction::IntoCentre, Some(plies)) => words.maker_rules_early(plies),
    }
}

/// The rule as a pupil must follow it.
fn rule_in_brief(rules: Rules, words: &Words) -> Phrase {
    match (rules.opening_restriction(), rules.expires_after()) {
        (Restriction::None, _) => words.sheet_rule_none(),
        (Restriction::EveryMove, _) => words.sheet_rule_contact(),
        (Restriction::IntoCentre, None) => words.sheet_rule_always(),
        (Restriction::IntoCentre, Some(plies)) => words.sheet_rule_at_first(plies),
    }
}

/// Every option that decides the exercises or their answers.
fn settings(kind: Kind, request: &SheetRequest, words: &Words) -> Vec<Phrase> {
    // There is no `..`, so a new option does not compile until it is printed or passed over here.
    let SheetRequest {
        level,
        set,
        count,
        versions,
        size,
        rules,
        ply,
        seed,
        positions,
        questions,
        title: _,
        instructions: _,
        players: _,
        style: _,
        per_page: _,
        paper: _,
        is_two_sided: _,
        part: _,
        places: _,
    } = request;
    let settings = [
        Some(words.sheet_kind(kind)),
        level.map(|level| level_name(level, words)),
        (*set == CardSet::Network).then(|| words.sheet_set_network()),
        count.map(|count| words.sheet_count(count)),
        versions.map(|versions| words.sheet_versions(versions)),
        Some(words.sheet_points(size.points())),
        // Otherwise the pupils' line says which rules these are.
        has_lapsed(kind, request).then(|| words.sheet_rule_over(rules_label(*rules, words))),
        ply.filter(|_| rules.expires_after().is_some()).map(|ply| words.sheet_ply(ply as usize)),
        kind.design().uses_seed().then(|| words.sheet_seed(seed)),
        (!questions.is_empty()).then(|| own_questions(questions, words)),
    ];
    let settings = settings.into_iter().flatten().map(unbroken);
    settings.chain(positions.as_ref().map(|listed| own_positions(listed, words))).collect()
}

/// Keeps a line from ending between a setting's name and its value.
fn unbroken(label: Phrase) -> Phrase {
    Phrase { text: label.replace(' ', "\u{A0}"), ..label }
}

fn own_positions(positions: &[Position], words: &Words) -> Phrase {
    let list = positions.iter().copied().map(exact_name).join(" ");
    let has_spelt_board = list.contains('/');
    if list.len() <= LONGEST_LIST && !has_spelt_board {
        return words.sheet_positions(list);
    }
    unbroken(words.sheet_own_positions(positions.len(), check_number(list.as_bytes())))
}

/// A position's name, unless that stands for the same board turned or flipped.
fn exact_name(position: Position) -> String {
    let named = parse_position(&name(position), position.rules());
    let is_as_named = named.is_ok_and(|named| named.board() == position.board());
    if is_as_named { name(position) } else { spelling(position) }
}

/// The answers are left out, so that a corrected key still matches sheets that have been printed.
fn own_questions(questions: &[Question], words: &Words) -> Phrase {
    let mut asked = Vec::new();
    for Question { ask, positions, .. } in questions {
        let boards = positions.iter().copied().map(spelling).join(" ");
        asked.extend([ask.as_bytes(), b"\0", boards.as_bytes(), b"\0"].concat());
    }
    words.sheet_own_questions(questions.len(), check_number(&asked))
}

/// Six digits that stand for something too long to print. A key may be printed long after its
/// sheet, so the way that they are worked out must never change.
fn check_number(bytes: &[u8]) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    format!("{:06}", hasher.finish() % 1_000_000)
}
