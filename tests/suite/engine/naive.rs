//! A solver that is short enough to trust by reading, and shares no code with the engine.
//!
//! A board is a string of `B`, `W` and `.`: the rim in order, and then the centre. It knows nothing
//! of symmetry, and it treats each ply before a restriction lapses as a position of its own.

use std::collections::HashMap;

/// Which moves need the counter to be next to an enemy.
#[derive(Clone, Copy)]
pub enum Rule {
    /// Moves into the centre, for so many plies.
    CentreFor(u32),
    CentreAlways,
    EveryMove,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub board: String,
    pub mover: char,
    /// It stops counting once the restriction has lapsed.
    pub ply: u32,
}

/// Every state with so many points on the rim, whether or not play can reach it.
pub fn states(points: usize, rule: Rule) -> Vec<State> {
    let mut boards = vec![String::new()];
    for _ in 0..=points {
        boards =
            boards.iter().flat_map(|it| ["B", "W", "."].map(|cell| it.clone() + cell)).collect();
    }
    boards.retain(|it| {
        it.matches('B').count() == points / 2 && it.matches('W').count() == points / 2
    });
    let mut states = Vec::new();
    for board in boards {
        for ply in 0..=last_ply(rule) {
            states.extend(['B', 'W'].map(|mover| State { board: board.clone(), mover, ply }));
        }
    }
    states
}

fn last_ply(rule: Rule) -> u32 {
    if let Rule::CentreFor(plies) = rule { plies } else { 0 }
}

/// The state after each legal move.
pub fn moves(state: &State, rule: Rule) -> Vec<State> {
    let cells: Vec<char> = state.board.chars().collect();
    let centre = cells.len() - 1;
    let empty = state.board.find('.').unwrap();
    let enemy = if state.mover == 'B' { 'W' } else { 'B' };
    let adjoins =
        |a, b| a == centre || b == centre || (a + 1) % centre == b || (b + 1) % centre == a;
    let needs_enemy = match rule {
        Rule::CentreFor(plies) => empty == centre && state.ply < plies,
        Rule::CentreAlways => empty == centre,
        Rule::EveryMove => true,
    };
    let mut moves = Vec::new();
    for from in 0..cells.len() {
        let has_enemy = (0..cells.len()).any(|other| cells[other] == enemy && adjoins(from, other));
        if cells[from] == state.mover && adjoins(from, empty) && (has_enemy || !needs_enemy) {
            let mut after = cells.clone();
            after.swap(from, empty);
            let ply = last_ply(rule).min(state.ply + 1);
            moves.push(State { board: String::from_iter(after), mover: enemy, ply });
        }
    }
    moves
}

/// How many plies best play lasts from each state that is not a draw. The mover wins if that is odd.
pub fn solve(states: &[State], rule: Rule) -> HashMap<State, usize> {
    let mut undecided: Vec<_> = states.iter().map(|state| (state, moves(state, rule))).collect();
    let mut lengths: HashMap<State, usize> = HashMap::new();
    // Round N finds the games of N plies. Each has a move to one of N - 1, so an empty round is the last.
    for round in 0.. {
        let is_lost = |state| lengths.get(state).is_some_and(|plies| plies % 2 == 0);
        let is_won = |state| lengths.get(state).is_some_and(|plies| plies % 2 == 1);
        let decided = undecided
            .iter()
            .filter(|(_, next)| next.iter().any(is_lost) || next.iter().all(is_won));
        let decided: Vec<_> = decided.map(|&(state, _)| (state.clone(), round)).collect();
        if decided.is_empty() {
            break;
        }
        lengths.extend(decided);
        undecided.retain(|(state, _)| !lengths.contains_key(state));
    }
    lengths
}
