use askama::Template;
use clap::Args;

use super::{Outcome, destination::print, game_flags::GameFlags, progress};
use crate::{
    analysis::Census,
    game::Colour,
    notation::{Players, words::grouped},
    render::{self, fill},
};

/// Count the positions, and say who wins
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere stats
  mutorere stats --points 12 --rules ascher --json")]
pub struct Stats {
    #[command(flatten)]
    game: GameFlags,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Template)]
#[template(path = "terminal/stats.txt")]
struct Report {
    rows: Vec<(&'static str, String)>,
    census: Census,
}

impl Stats {
    pub fn run(self) -> Outcome {
        let game = self.game.conditions()?;
        let solution = progress::solve(game.size(), game.rules);
        let census = progress::spin(game.size(), "Counting", || solution.census());
        if self.json {
            return print(render::json(&census));
        }
        let rows = [
            ("Classes", census.classes),
            ("Basic positions", census.basic),
            ("States", census.states),
            ("  won", census.wins),
            ("  lost", census.losses),
            ("  drawn", census.draws),
            ("  reachable", census.reachable),
            ("Transitions", census.transitions),
            ("Longest win, in plies", census.longest_win),
        ];
        print(
            fill(&Report {
                rows: rows.map(|(label, count)| (label, grouped(count))).into(),
                census,
            }) + "\n",
        )
    }
}
