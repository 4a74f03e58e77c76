//! The browser script, and the tables in which it looks up everything about the game.

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use serde::Serialize;

use super::{document::Document, widget::Widget};
use crate::{
    analysis::{Outcome, Solutions, Value},
    game::{Colour, IllegalMove, Move, Point, Position, Restriction, Rules, Size},
    notation::{class_name, name, slug, spelling},
    words::Words,
};

/// The files share one scope, so that the site needs no bundler and no modules, which a page opened
/// from disk cannot load.
const SCRIPT: &str = concat!(
    "(() => {\n\"use strict\";\n",
    include_str!("../../templates/script/page.js"),
    include_str!("../../templates/script/board.js"),
    include_str!("../../templates/script/game.js"),
    include_str!("../../templates/script/address.js"),
    include_str!("../../templates/script/commentary.js"),
    include_str!("../../templates/script/map.js"),
    include_str!("../../templates/script/player.js"),
    include_str!("../../templates/script/stepper.js"),
    include_str!("../../templates/script/finder.js"),
    include_str!("../../templates/script/main.js"),
    "})();\n"
);

/// `templates/script/tables.d.ts` describes each field.
#[derive(Serialize)]
struct Tables {
    players: [String; 2],
    opening: String,
    states: Vec<State>,
    positions: IndexMap<String, [usize; 2]>,
    phases: Vec<Phase>,
    patterns: IndexSet<Vec<usize>>,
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
    outcome: Outcome,
    text: String,
}

const SCRIPT_PATH: &str = "assets/site.js";
const TABLES_PATH: &str = "assets/tables.js";

/// Every script file of a site, with its path.
pub fn files(words: &Words, solutions: &Solutions) -> Vec<(String, Vec<u8>)> {
    vec![(SCRIPT_PATH.into(), SCRIPT.into()), (TABLES_PATH.into(), tables(words, solutions).into())]
}

/// The paths of the scripts that a page loads, in order.
pub fn needed_by(document: &Document) -> Vec<String> {
    let needs_tables =
        document.widgets().any(|widget| matches!(widget, Widget::Player(_) | Widget::Finder(_)));
    [needs_tables.then_some(TABLES_PATH), Some(SCRIPT_PATH)]
        .into_iter()
        .flatten()
        .map(String::from)
        .collect()
}

fn tables(words: &Words, solutions: &Solutions) -> String {
    let states = solutions.get(Size::EIGHT, Rules::Jelliss).states();
    let orientations = |(index, &state): (usize, &Position)| {
        state.board().orientations().unique().map(move |board| (state.with_board(board), index))
    };
    let positions = states.iter().enumerate().flat_map(orientations).collect_vec();
    // Each phase is represented by the opening board in that phase.
    let phases = Rules::ALL.iter().flat_map(|&rules| {
        let plies = 0..=rules.expires_after().unwrap_or(0);
        plies.map(move |ply| Position::start(Size::EIGHT, rules).at_ply(ply.into()))
    });
    let phases = phases.collect_vec();
    let arrivals = |&phase: &Position| {
        let solution = solutions.of(phase);
        states
            .iter()
            .map(|&state| solution.value(in_phase(state, phase)).one_ply_earlier())
            .collect_vec()
    };
    let arrivals = phases.iter().map(arrivals).collect_vec();
    let verdicts = arrivals.concat().into_iter().sorted().dedup().collect_vec();

    let mut legality = Legality::default();
    let describe_phase = |(index, (&phase, arrivals)): (usize, (&Position, &Vec<Value>))| Phase {
        rules: phase.rules(),
        ply: phase.ply(),
        next: index + usize::from(phase.ply().is_some()),
        plain: legality.table(&positions, phase, false),
        reflex: legality.table(&positions, phase, true),
        arrivals: arrivals
            .iter()
            .map(|value| verdicts.partition_point(|worse| worse < value))
            .collect(),
    };
    let tables = Tables {
        players: Colour::BOTH.map(|side| words.player(side).text),
        opening: spelling(phases[0]),
        phases: phases.iter().zip(&arrivals).enumerate().map(describe_phase).collect(),
        states: states.iter().map(|&state| describe(state)).collect(),
        positions: positions
            .iter()
            .enumerate()
            .map(|(row, &(position, state))| (spelling(position), [state, row]))
            .collect(),
        patterns: legality.patterns,
        legality: legality.tables.into_values().collect(),
        reasons: [String::new()]
            .into_iter()
            .chain(legality.reasons.into_iter().map(Refusal::words))
            .collect(),
        verdicts: verdicts
            .iter()
            .map(|value| Verdict { outcome: value.outcome(), text: words.value(*value).text })
            .collect(),
    };
    let json = serde_json::to_string(&tables).expect("the tables are JSON");
    format!("const TABLES = {};\n", json.replace('<', "\\u003c"))
}

fn in_phase(position: Position, phase: Position) -> Position {
    position.under(phase.rules()).at_ply(phase.ply().map_or(u32::MAX, u32::from))
}

/// Which moves are refused and why, with everything that repeats stored once.
#[derive(Default)]
struct Legality {
    reasons: IndexSet<Refusal>,
    patterns: IndexSet<Vec<usize>>,
    /// By the restriction in force and, for reflex play, the one in force after the move.
    tables: IndexMap<(Restriction, Option<Restriction>), Vec<usize>>,
}

impl Legality {
    fn table(&mut self, positions: &[(Position, usize)], phase: Position, reflex: bool) -> usize {
        let later = phase.at_ply(phase.ply().map_or(u32::MAX, |ply| u32::from(ply) + 1));
        let entry = self.tables.entry((phase.restriction(), reflex.then(|| later.restriction())));
        let index = entry.index();
        let row = |&(position, _): &(Position, usize)| {
            let refusals = Size::EIGHT
                .all_points()
                .map(|from| refusal(in_phase(position, phase), from, reflex));
            let pattern = refusals
                .map(|refusal| refusal.map_or(0, |why| 1 + self.reasons.insert_full(why).0));
            self.patterns.insert_full(pattern.collect()).0
        };
        entry.or_insert_with(|| positions.iter().map(row).collect());
        index
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
