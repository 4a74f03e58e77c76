//! The browser script, and the tables in which it looks up everything about the game.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use serde::Serialize;

use crate::{
    analysis::{Solutions, Value},
    game::{Colour, IllegalMove, Move, Point, Position, Rules, Size},
    notation::{Players, class_name, name, slug, spelling},
};

/// The files share one scope, so that the site needs no bundler and no modules, which a page opened
/// from disk cannot load.
pub const SCRIPT: &str = concat!(
    "(() => {\n\"use strict\";\n",
    include_str!("../../templates/script/page.js"),
    include_str!("../../templates/script/board.js"),
    include_str!("../../templates/script/game.js"),
    include_str!("../../templates/script/address.js"),
    include_str!("../../templates/script/commentary.js"),
    include_str!("../../templates/script/player.js"),
    include_str!("../../templates/script/stepper.js"),
    include_str!("../../templates/script/finder.js"),
    include_str!("../../templates/script/main.js"),
    "})();\n"
);

/// `templates/script/tables.d.ts` describes each field.
#[derive(Serialize)]
struct Tables<'a> {
    players: &'a [String; 2],
    opening: String,
    states: Vec<State>,
    positions: BTreeMap<String, [usize; 2]>,
    phases: Vec<Phase>,
    patterns: Vec<Vec<usize>>,
    legality: Vec<Vec<usize>>,
    reasons: Vec<String>,
    verdicts: Vec<Verdict>,
}

#[derive(Serialize)]
struct State {
    name: String,
    node: String,
    slug: String,
    spelling: String,
    aliases: Vec<String>,
}

#[derive(Serialize)]
struct Phase {
    rules: Rules,
    ply: Option<u8>,
    next: usize,
    plain: usize,
    reflex: usize,
    arrivals: Vec<usize>,
}

#[derive(Serialize)]
struct Verdict {
    outcome: &'static str,
    text: String,
}

/// Stores each distinct item once, and refers to it by number.
struct Pool<T>(Vec<T>);

impl<T: PartialEq> Pool<T> {
    fn add(&mut self, item: T) -> usize {
        self.0.iter().position(|known| *known == item).unwrap_or_else(|| {
            self.0.push(item);
            self.0.len() - 1
        })
    }
}

pub fn tables(players: &Players, solutions: &Solutions) -> String {
    let states = solutions.get(Size::EIGHT, Rules::Jelliss).states();
    let positions = (states.iter().enumerate())
        .flat_map(|(index, &state)| {
            state.board().orientations().unique().map(move |board| (state.with_board(board), index))
        })
        .collect_vec();

    // A phase is a rule set together with how long its restriction has left to run.
    let samples = Rules::ALL.iter().flat_map(|&rules| {
        (0..=rules.expires_after().unwrap_or(0))
            .map(move |ply| Position::start(Size::EIGHT, rules).at_ply(ply.into()))
    });
    let samples = samples.collect_vec();
    let in_phase = |position: Position, sample: Position| {
        position.under(sample.rules()).at_ply(sample.ply().map_or(u32::MAX, u32::from))
    };
    let arrival =
        |state, sample| solutions.of(sample).value(in_phase(state, sample)).one_ply_earlier();
    let verdicts: Vec<Value> = samples
        .iter()
        .flat_map(|&sample| states.iter().map(move |&state| arrival(state, sample)))
        .sorted()
        .dedup()
        .collect();

    let (mut reasons, mut patterns, mut legality) =
        (Pool(vec![None]), Pool(Vec::new()), Pool(Vec::new()));
    let mut known = HashMap::new();
    let mut table = |sample: Position, reflex: bool| {
        // Legality depends only on the restriction in force now and after the move.
        let later = sample.at_ply(sample.ply().map_or(u32::MAX, |ply| u32::from(ply) + 1));
        *known.entry((sample.restriction(), reflex.then(|| later.restriction()))).or_insert_with(
            || {
                let rows = positions.iter().map(|&(position, _)| {
                    let position = in_phase(position, sample);
                    patterns.add(
                        Size::EIGHT
                            .all_points()
                            .map(|from| reasons.add(refusal(position, from, reflex)))
                            .collect_vec(),
                    )
                });
                legality.add(rows.collect_vec())
            },
        )
    };
    let phases = samples.iter().enumerate().map(|(index, &sample)| Phase {
        rules: sample.rules(),
        ply: sample.ply(),
        next: index + usize::from(sample.ply().is_some()),
        plain: table(sample, false),
        reflex: table(sample, true),
        arrivals: states
            .iter()
            .map(|&state| verdicts.partition_point(|&worse| worse < arrival(state, sample)))
            .collect(),
    });
    let tables = Tables {
        players: &players.0,
        opening: spelling(samples[0]),
        phases: phases.collect(),
        states: states.iter().map(|&state| describe(state)).collect(),
        positions: positions
            .iter()
            .enumerate()
            .map(|(row, &(position, state))| (spelling(position), [state, row]))
            .collect(),
        patterns: patterns.0,
        legality: legality.0,
        reasons: reasons
            .0
            .into_iter()
            .map(|reason| reason.map_or_else(String::new, Refusal::words))
            .collect(),
        verdicts: verdicts
            .iter()
            .map(|value| Verdict { outcome: value.outcome(), text: value.brief() })
            .collect(),
    };
    let json = serde_json::to_string(&tables).expect("the tables are JSON");
    format!("const TABLES = {};\n", json.replace('<', "\\u003c"))
}

#[derive(Clone, Copy, PartialEq)]
enum Refusal {
    Illegal(IllegalMove),
    Reflex,
}

impl Refusal {
    fn words(self) -> String {
        match self {
            Self::Illegal(reason) => reason.to_string(),
            Self::Reflex => {
                "under reflex play, a side that can stalemate the other must do so".to_owned()
            }
        }
    }
}

fn refusal(position: Position, from: Point, reflex: bool) -> Option<Refusal> {
    let step = Move { from, to: position.board().empty_point() };
    match position.play(step) {
        Err(reason) => Some(Refusal::Illegal(reason)),
        Ok(_) => position
            .moves_under(reflex)
            .all(|(allowed, _)| allowed != step)
            .then_some(Refusal::Reflex),
    }
}

fn describe(state: Position) -> State {
    let mut aliases = vec![name(state).to_lowercase(), slug(state)];
    if state.board().is_self_complementary() {
        let mark = if state.mover() == Colour::White { "-star-w" } else { "-star" };
        aliases.extend([aliases[0].clone() + "*", class_name(state.board()).to_lowercase() + mark]);
    }
    aliases.dedup();
    State {
        name: name(state),
        node: class_name(state.board()),
        slug: slug(state),
        spelling: spelling(state),
        aliases,
    }
}
