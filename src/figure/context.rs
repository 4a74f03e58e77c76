//! What every figure is made from. Each game is solved once, however many figures need it.

use std::sync::Arc;

use super::network::{Network, View};
use crate::{
    analysis::{Solution, Value},
    cache::Cache,
    game::{Position, Rules, Size},
    limits,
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

    /// The size and the rules of a position's game, as a sentence. Unless the game is just starting,
    /// it says whether the restriction still holds.
    pub fn premises(&self, position: Position) -> Phrase {
        let rules = if position.is_opening() && position.ply() == Some(0) {
            self.words.rules_name(position.rules())
        } else {
            self.words.rules_note(position)
        };
        self.words.premises_game(position.size().points(), rules)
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
        // A page may ask about every `first-N`, and a longer one holds the answers of a shorter. On a
        // board too large for a page, solving more than was asked would cost too much.
        let is_small = usize::from(size.points()) <= limits::PAGE_POINTS;
        let longer = if is_small { rules.rounded_up() } else { rules };
        self.solved.get_or_insert_with((size, rules), || {
            Arc::new(if longer == rules {
                (self.solve)(size, rules)
            } else {
                self.get(size, longer).shortened(rules)
            })
        })
    }

    /// The solution of the game that a position is from.
    pub fn of(&self, position: Position) -> Arc<Solution> {
        self.get(position.size(), position.rules())
    }

    pub fn value(&self, position: Position) -> Value {
        self.of(position).value(position)
    }
}
