//! The flags that choose a game, which most commands share.

use clap::Args;

use super::{expansion::expanded_by_shell, keyword};
use crate::{
    game::{Position, Rules},
    notation::{Conditions, parse_size},
    problem::Problem,
    scan,
};

#[derive(Args)]
pub struct GameFlags {
    /// The rule set
    #[arg(long, value_name = "NAME", default_value_t)]
    #[arg(ignore_case = true, value_parser = keyword::<Rules>())]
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
            self.ply.as_ref().map(|ply| scan::number("`--ply`", ply, 0..=u32::MAX)).transpose()?;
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
