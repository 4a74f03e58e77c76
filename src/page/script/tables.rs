//! Everything that the script knows about the game on one size of board.
//! `templates/script/exported.d.ts` describes each field.

use std::{collections::HashMap, iter};

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use crate::{
    export::{render, svg, svg::HostPage},
    figure::{BoardLook, Solutions},
    game::{Colour, IllegalMove, Move, Point, Position, Restriction, Rules, Size},
    notation::{class_name, name, slug, spelling},
    words::{Phrase, Words},
};

#[derive(Serialize)]
pub struct Tables {
    players: [Phrase; 2],
    opening: String,
    board: String,
    states: Vec<State>,
    rules: IndexMap<Rules, RuleSet>,
    legality: IndexSet<Vec<String>>,
    reasons: Vec<Reason>,
}

#[derive(Serialize)]
struct State {
    name: String,
    node: String,
    slug: String,
    spelling: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    aliases: Vec<String>,
}

#[derive(Serialize)]
struct RuleSet {
    phases: Vec<Phase>,
    defaults: Vec<usize>,
}

#[derive(Serialize)]
struct Phase {
    plain: usize,
    reflex: usize,
    lengths: String,
    rule: Vec<Phrase>,
}

#[derive(Serialize)]
struct Reason {
    words: Phrase,
    kind: &'static str,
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
        let mut rule_set = |rules| {
            let start = Position::start(size, rules);
            RuleSet::new(start, &states, &mut legality, words, solutions)
        };
        let rules = Rules::ALL.iter().map(|&rules| (rules, rule_set(rules))).collect();
        let opening = Position::start(size, Rules::default());
        let board = BoardLook::numbered().draw_position(opening, words);
        Self {
            players: Colour::BOTH.map(|side| words.player(side)),
            opening: spelling(opening),
            board: render(&svg::inline(&board, &AnyPage)),
            states: states.iter().map(|&state| State::new(state)).collect(),
            rules,
            legality: legality.tables,
            reasons: legality.refusals.into_iter().map(|refusal| refusal.reason(words)).collect(),
        }
    }
}

impl State {
    fn new(state: Position) -> Self {
        let node = class_name(state.board());
        let mut aliases = Vec::new();
        if state.board().is_self_complementary() {
            let ending = if state.mover() == Colour::White { "-star-w" } else { "-star" };
            aliases = vec![name(state) + "*", node.clone() + ending];
        }
        Self { name: name(state), node, slug: slug(state), spelling: spelling(state), aliases }
    }
}

impl RuleSet {
    fn new(
        start: Position,
        states: &[Position],
        legality: &mut Legality,
        words: &Words,
        solutions: &Solutions,
    ) -> Self {
        let rules = start.rules();
        let solution = solutions.of(start);
        let last = usize::from(rules.expires_after().unwrap_or(0));
        let phase = |ply: usize| {
            let at_ply = |position: &Position| position.under(rules).at_ply(ply as u32);
            let positions: Vec<_> = states.iter().map(at_ply).collect();
            Phase {
                plain: legality.table(&positions, false),
                reflex: legality.table(&positions, true),
                lengths: positions.iter().map(|&each| mark(solution.value(each).plies())).collect(),
                rule: rule_in_words(at_ply(&start), words),
            }
        };
        let default_phase =
            |state: &Position| state.under(rules).at_default_ply().ply().map_or(last, usize::from);
        Self {
            phases: (0..=last).map(phase).collect(),
            defaults: states.iter().map(default_phase).collect(),
        }
    }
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
        if !self.known.contains_key(&question) {
            let table = positions.iter().map(|&position| self.row(position, reflex)).collect();
            self.known.insert(question, self.tables.insert_full(table).0);
        }
        self.known[&question]
    }

    /// A character for each point: a dash if a move can start there, or else the refusal's index.
    fn row(&mut self, position: Position, reflex: bool) -> String {
        let refusals = position.size().all_points().map(|from| Refusal::of(position, from, reflex));
        refusals.map(|refusal| mark(refusal.map(|it| self.refusals.insert_full(it).0))).collect()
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

    fn reason(self, words: &Words) -> Reason {
        let plain = |words| Reason { words, kind: "other" };
        let restriction = |which| Reason { words: words.rule(which), kind: "restriction" };
        match self {
            Self::Reflex => plain(words.refusal_reflex()),
            Self::Illegal(reason) => match reason {
                IllegalMove::GameOver => plain(words.refusal_over()),
                IllegalMove::NoSuchPoint | IllegalMove::NoCounter => plain(words.refusal_empty()),
                IllegalMove::EnemyCounter => Reason { words: words.refusal_enemy(), kind: "turn" },
                IllegalMove::Occupied | IllegalMove::TooFar => plain(words.refusal_far()),
                IllegalMove::BetweenItsOwn => restriction(Restriction::IntoCentre),
                IllegalMove::NoContact => restriction(Restriction::EveryMove),
            },
        }
    }
}
