//! The flags that choose a game, which most commands share.

use std::{
    io::{self, IsTerminal},
    path::Path,
    sync::Arc,
};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::keyword;
use crate::{
    analysis::{Solution, burnside},
    game::{Position, Rules},
    notation::{Conditions, parse_size, words},
    problem::Problem,
};

/// Smaller boards are solved before a progress bar could be read.
const SLOW_POINTS: u8 = 24;

#[derive(Args)]
pub struct GameFlags {
    /// The rule set
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true, value_parser = keyword::<Rules>())]
    rules: Rules,
    /// Points on the rim, an even number from 4 to 28 [default: 8, or the size of a spelt board]
    #[arg(long, value_name = "N")]
    points: Option<String>,
}

#[derive(Args)]
pub struct PositionFlags {
    #[command(flatten)]
    game: GameFlags,
    /// How many moves have been made, for rules whose restriction expires
    /// [default: 0 in the opening position, and otherwise enough for it to have lapsed]
    #[arg(long, value_name = "N")]
    ply: Option<String>,
}

impl GameFlags {
    pub fn conditions(&self) -> Result<Conditions, Problem> {
        Ok(Conditions {
            rules: self.rules,
            points: self.points.as_deref().map(parse_size).transpose()?,
            ply: None,
        })
    }
}

impl PositionFlags {
    pub fn conditions(&self) -> Result<Conditions, Problem> {
        let ply =
            self.ply.as_ref().map(|ply| words::number("`--ply`", ply, 0..=u32::MAX)).transpose()?;
        Ok(Conditions { ply, ..self.game.conditions()? })
    }

    pub fn position(&self, text: &str) -> Result<Position, Problem> {
        read_position(self.conditions()?, text)
    }

    pub fn position_or_start(&self, text: Option<&str>) -> Result<Position, Problem> {
        text.map_or_else(|| Ok(self.conditions()?.start()), |text| self.position(text))
    }
}

pub fn read_position(conditions: Conditions, text: &str) -> Result<Position, Problem> {
    conditions.position(text).map_err(|problem| expanded_by_shell(text).unwrap_or(problem))
}

/// Explains an argument that looks like what a shell makes of an unquoted `C*`.
pub fn expanded_by_shell(argument: &str) -> Option<Problem> {
    let letter = argument.chars().next().filter(char::is_ascii_alphabetic)?;
    let has_extension =
        Path::new(argument).extension().is_some_and(|extension| !extension.is_empty());
    let is_file = !argument.contains(['/', ','])
        && argument.len() > 1
        && (has_extension || Path::new(argument).exists());
    is_file.then(|| {
        Problem::new(format!(
            "`{argument}` is a file, not a position: your shell probably expanded `{letter}*`"
        ))
        .help(format!("write `{}-star`, or put the name in quotes", letter.to_ascii_lowercase()))
    })
}

/// Solves a position's game, showing progress on a terminal if that will take a while.
pub fn solve(position: Position) -> Arc<Solution> {
    with_progress(position, Arc::new)
}

/// As [`solve`], keeping the progress bar up while `then` works on the solution.
pub fn with_progress<T>(position: Position, then: impl FnOnce(Solution) -> T) -> T {
    let size = position.size();
    let bar = match size.points() >= SLOW_POINTS && io::stderr().is_terminal() {
        true => ProgressBar::new(3 * burnside::classes(size) as u64),
        false => ProgressBar::hidden(),
    };
    bar.set_style(
        ProgressStyle::with_template("Solving {wide_bar} {percent}%")
            .expect("the template is sound"),
    );
    let result = then(Solution::with_progress(size, position.rules(), |done| bar.inc(done as u64)));
    bar.finish_and_clear();
    result
}
