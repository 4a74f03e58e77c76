//! Everything that the script knows about the game on one size of board.
//! `templates/script/exported.d.ts` describes each field.

use std::{collections::HashMap, iter};

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    export::{render, svg, svg::HostPage},
    figure::{BoardLook, BoardPicture, Solutions},
    game::{Colour, IllegalMove, Move, Point, Position, Restriction, Rules, Size},
    notation::{class_name, name, slug, spelling},
    words::{Phrase, Words},
};

#[derive(Serialize)]
pub struct Tables {
    players: [Phrase; 2],
    opening: String,
    board: String,
    states: Vec<Value>,
    rules: IndexMap<Rules, Value>,
    legality: IndexSet<Vec<String>>,
    reasons: Vec<Value>,
}

/// A board has no links and no ids, so it is the same in every page.
struct AnyPage;

impl HostPage for AnyPage {
    fn url_of_position(&self, _: Position) -> Option<String> {
        None
    }

    fn id_in_page(&self, id: &str) -> String {
        id.into()
    }
}

impl Tables {
    pub fn new(size: Size, words: &Words, solutions: &Solutions) -> Self {
        let states = solutions.get(size, Rules::default()).states();
        let mut legality = Legality::default();
        let mut under = |rules| rule_set(&states, rules, &mut legality, words, solutions);
        let rules = Rules::ALL.iter().map(|&rules| (rules, under(rules))).collect();
        let opening = Position::start(size, Rules::default());
        let board = BoardPicture::new(opening, BoardLook::numbered(), words).draw(words);
        Self {
            players: Colour::BOTH.map(|side| words.player(side)),
            opening: spelling(opening),
            board: render(&svg::inline(&board, &AnyPage)),
            states: states.into_iter().map(names_of).collect(),
            rules,
            legality: legality.tables,
            reasons: legality.refusals.into_iter().map(|refusal| refusal.reason(words)).collect(),
        }
    }
}

fn names_of(state: Position) -> Value {
    let (name, node) = (name(state), class_name(state.board()));
    let mut names =
        json!({ "name": name, "node": node, "slug": slug(state), "spelling": spelling(state) });
    if state.board().is_self_complementary() {
        let ending = if state.mover() == Colour::White { "-star-w" } else { "-star" };
        names["aliases"] = json!([name + "*", node + ending]);
    }
    names
}

fn rule_set(
    states: &[Position],
    rules: Rules,
    legality: &mut Legality,
    words: &Words,
    solutions: &Solutions,
) -> Value {
    let solution = solutions.get(states[0].size(), rules);
    let last = rules.expires_after().unwrap_or(0);
    let phase = |ply: u8| {
        let positions =
            states.iter().map(|state| state.under(rules).at_ply(ply.into())).collect_vec();
        json!({
            "plain": legality.table(&positions, false),
            "reflex": legality.table(&positions, true),
            "lengths": positions.iter().map(|&it| mark(solution.value(it).plies())).join(""),
            "rule": rule_in_words(positions[0], words),
        })
    };
    let defaults = states.iter().map(|it| it.under(rules).at_default_ply().ply().unwrap_or(last));
    json!({ "phases": (0..=last).map(phase).collect_vec(), "defaults": defaults.collect_vec() })
}

/// A small number in base 36, or a dash for none.
fn mark(number: Option<usize>) -> char {
    number.map_or('-', |number| char::from_digit(number as u32, 36).expect("the boards are small"))
}

/// The restriction, and how much longer it holds unless there never was one.
fn rule_in_words(position: Position, words: &Words) -> Vec<Phrase> {
    let lasts = match (position.rules().expires_after(), position.ply()) {
        (Some(plies), Some(ply)) => Some(words.play_rule_ends(plies - ply)),
        (Some(_), None) => Some(words.play_rule_ended()),
        (None, _) => (position.restriction() != Restriction::None).then(|| words.play_rule_stays()),
    };
    iter::once(words.rule(position.restriction())).chain(lasts).collect()
}

/// Which moves are refused and why, with everything that repeats stored once.
#[derive(Default)]
struct Legality {
    refusals: IndexSet<Refusal>,
    tables: IndexSet<Vec<String>>,
    /// What is legal depends only on the restriction, and under reflex play on the next ply's too.
    known: HashMap<(Restriction, Option<Restriction>), usize>,
}

impl Legality {
    /// The index of the table that has a row for each of these positions.
    fn table(&mut self, positions: &[Position], reflex: bool) -> usize {
        let now = positions[0];
        let next = now.ply().map_or(now, |ply| now.at_ply(u32::from(ply) + 1));
        let question = (now.restriction(), reflex.then(|| next.restriction()));
        // A character for each point: a dash if a move can start there, or else the refusal's index.
        let row = |&position: &Position| {
            let refusals = now.size().all_points().map(|from| Refusal::of(position, from, reflex));
            refusals.map(|each| mark(each.map(|it| self.refusals.insert_full(it).0))).collect()
        };
        let add_table = || self.tables.insert_full(positions.iter().map(row).collect()).0;
        *self.known.entry(question).or_insert_with(add_table)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Refusal {
    Illegal(IllegalMove),
    Reflex,
}

impl Refusal {
    fn of(position: Position, from: Point, reflex: bool) -> Option<Self> {
        let step = Move { from, to: position.board().empty_point() };
        match position.play(step) {
            Err(reason) => Some(Self::Illegal(reason)),
            Ok(_) if position.moves_under(reflex).any(|(allowed, _)| allowed == step) => None,
            Ok(_) => Some(Self::Reflex),
        }
    }

    fn reason(self, words: &Words) -> Value {
        use IllegalMove::*;
        let (words, kind) = match self {
            Self::Reflex => (words.refusal_reflex(), "other"),
            Self::Illegal(GameOver) => (words.refusal_over(), "other"),
            Self::Illegal(NoSuchPoint | NoCounter) => (words.refusal_empty(), "other"),
            Self::Illegal(Occupied | TooFar) => (words.refusal_far(), "other"),
            Self::Illegal(EnemyCounter) => (words.refusal_enemy(), "turn"),
            Self::Illegal(BetweenItsOwn) => (words.rule(Restriction::IntoCentre), "restriction"),
            Self::Illegal(NoContact) => (words.rule(Restriction::EveryMove), "restriction"),
        };
        json!({ "words": words, "kind": kind })
    }
}
