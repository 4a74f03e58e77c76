//! A flag for each key of a sheet file.

use clap::Args;

use super::{
    keyword_parser::keyword, rules_parser::RulesParser, shell_expansion::check_not_expanded,
};
use crate::{
    analysis::puzzles::Level,
    canvas::Paper,
    game::Rules,
    options::{BoardStyle, Options},
    problem::Problem,
    sheet::{CardSet, Kind, Part},
};

#[derive(Args)]
pub struct SheetFlags {
    /// The kind of sheet
    #[arg(long, ignore_case = true, value_parser = keyword::<Kind>())]
    pub kind: Option<Kind>,
    /// The heading on each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Your own words, in place of those under the heading
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    instructions: Option<String>,
    /// Add blank pages, so that no version, key or cut-out is on the back of another page
    #[arg(long, alias = "two_sided")]
    two_sided: bool,
    /// The paper size [default: a4]
    #[arg(long, ignore_case = true, value_parser = keyword::<Paper>())]
    paper: Option<Paper>,
    /// The rule set, or first-N to keep the restriction for N plies [default: jelliss]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = RulesParser)]
    rules: Option<Rules>,
    /// Points on the rim, an even number from 4 to 28 [default: 8]
    #[arg(long, value_name = "N")]
    points: Option<String>,
    /// How many moves have been made; puzzles must be past any restriction that expires
    #[arg(long, value_name = "N")]
    ply: Option<String>,
    /// The two sides' names, first player first [default: Black,White]
    #[arg(long, value_name = "NAME", num_args = 1..=2)]
    players: Vec<String>,
    /// The positions to show, or to set as puzzles
    #[arg(long, value_name = "POSITION", num_args = 1..)]
    positions: Vec<String>,
    /// How many boards, pairs, puzzles, gaps or sets of counters
    #[arg(long, value_name = "N")]
    count: Option<String>,
    /// How many to a page
    #[arg(long, alias = "per_page", value_name = "N")]
    per_page: Option<String>,
    /// Which of the possible sheets; the same seed gives the same sheet [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    /// Only puzzles that need a look 1 or 2 plies ahead, 3 or 4, or 5 or more
    #[arg(long, ignore_case = true, value_parser = keyword::<Level>())]
    level: Option<Level>,
    /// How many different sheets to make, each marked with its version
    #[arg(long, value_name = "N")]
    versions: Option<String>,
    /// Which pages to print [default: all]
    #[arg(long, ignore_case = true, value_parser = keyword::<Part>())]
    part: Option<Part>,
    /// How to draw the boards [default: ring]
    #[arg(long, ignore_case = true, value_parser = keyword::<BoardStyle>())]
    style: Option<BoardStyle>,
    /// Which positions or cards; those of the network match its poster [default: lettered]
    #[arg(long, ignore_case = true, value_parser = keyword::<CardSet>())]
    set: Option<CardSet>,
}

impl SheetFlags {
    /// Puts each flag that was given in place of its key.
    pub fn apply_to(&self, options: &mut Options) -> Result<(), Problem> {
        for position in &self.positions {
            check_not_expanded(position)?;
        }
        options.set_flag("kind", self.kind);
        options.set_flag("title", &self.title);
        options.set_flag("instructions", &self.instructions);
        options.set_flag("two_sided", self.two_sided.then_some(true));
        options.set_flag("paper", self.paper);
        options.set_flag("rules", self.rules);
        options.set_flag("points", &self.points);
        options.set_flag("ply", &self.ply);
        options.set_flag("players", &self.players);
        options.set_flag("positions", &self.positions);
        options.set_flag("count", &self.count);
        options.set_flag("per_page", &self.per_page);
        options.set_flag("seed", &self.seed);
        options.set_flag("level", self.level);
        options.set_flag("versions", &self.versions);
        options.set_flag("part", self.part);
        options.set_flag("style", self.style);
        options.set_flag("set", self.set);
        // So `--title ''` takes away a file's title.
        options.remove_blank_flags();
        Ok(())
    }
}
