//! A sheet's puzzles and answers, for other programs.

use serde::Serialize;

use crate::{analysis::puzzles::Puzzle, content::sheet::Sheet, game::Rules, notation::spelling};

#[derive(Serialize)]
struct Report {
    rules: Rules,
    seed: u64,
    puzzles: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    position: String,
    goal: &'static str,
    answers: Vec<String>,
    depth: usize,
    version: usize,
}

pub fn json(sheet: &Sheet, versions: &[Vec<Puzzle>]) -> String {
    let entry = |puzzle: &Puzzle, version| Entry {
        position: spelling(puzzle.position),
        goal: if puzzle.is_win() { "win" } else { "survive" },
        answers: puzzle.right.iter().map(|choice| choice.step.to_string()).collect(),
        depth: puzzle.depth(),
        version,
    };
    let puzzles = (1..)
        .zip(versions)
        .flat_map(|(version, puzzles)| puzzles.iter().map(move |puzzle| entry(puzzle, version)));
    super::json(&Report { rules: sheet.rules, seed: sheet.seed, puzzles: puzzles.collect() })
}
