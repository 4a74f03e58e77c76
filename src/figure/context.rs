//! What every figure is made from. Each game is solved once, however many figures need it.

use std::sync::Arc;

use super::network::{Network, View};
use crate::{
    analysis::{Solution, Value},
    cache::Cache,
    game::{Position, Rules, Size},
    problem::Problem,
    words::{Phrase, Words},
};

/// An edition's words, and the engine's answers.
pub struct Context<'a> {
    pub words: &'a Words,
    pub solutions: Solutions,
    /// Each whole view, by the start of its game. Every position page cuts a part from one.
    networks: Cache<(View, Position), Result<Network, Problem>>,
}

impl<'a> Context<'a> {
    pub fn new(words: &'a Words, solutions: Solutions) -> Self {
        Self { words, solutions, networks: Cache::default() }
    }

    /// "a draw" or "a win for White in 2 plies".
    pub fn verdict(&self, position: Position) -> Phrase {
        self.words.verdict(self.solutions.value(position), position.mover())
    }

    /// If the game's restriction lapses, says that values are for play after that, and what the
    /// start is worth before it.
    pub fn lapse_note(&self, game: Position) -> Option<Phrase> {
        let ply = game.rules().expires_after()?;
        let start = self.verdict(Position::start(game.size(), game.rules()));
        Some(self.words.network_values_after_lapse(ply, start))
    }

    /// The size and the rules of a game, as a sentence.
    pub fn whole_game_premises(&self, game: Position) -> Phrase {
        self.words.premises_game(game.size().points(), self.words.rules_name(game.rules()))
    }

    /// The same for some positions. It says whether the restriction holds, if they are at one ply.
    pub fn premises(&self, positions: &[Position]) -> Phrase {
        let Some(&first) = positions.first() else { return Phrase::default() };
        if positions.iter().any(|other| other.ply() != first.ply()) {
            return self.whole_game_premises(first);
        }
        self.words.premises_game(first.size().points(), self.words.rules_note(first))
    }

    /// A view of the whole game that a position is from.
    pub fn whole_network(&self, view: View, game: Position) -> Result<Network, Problem> {
        let solution = self.solutions.of(game);
        self.networks.get_or_insert_with((view, solution.start()), || Network::new(view, &solution))
    }
}

pub struct Solutions {
    solve: fn(Size, Rules) -> Solution,
    solved: Cache<(Size, Rules), Arc<Solution>>,
}

impl Default for Solutions {
    fn default() -> Self {
        Self::solved_by(Solution::new)
    }
}

impl Solutions {
    /// For a caller that shows progress while it solves.
    pub fn solved_by(solve: fn(Size, Rules) -> Solution) -> Self {
        Self { solve, solved: Cache::default() }
    }

    pub fn get(&self, size: Size, rules: Rules) -> Arc<Solution> {
        self.solved.get_or_insert_with((size, rules), || Arc::new((self.solve)(size, rules)))
    }

    /// The solution of the game that a position is from.
    pub fn of(&self, position: Position) -> Arc<Solution> {
        self.get(position.size(), position.rules())
    }

    pub fn value(&self, position: Position) -> Value {
        self.of(position).value(position)
    }
}
