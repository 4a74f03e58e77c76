use clap::Args;

use super::{CommandResult, destination::print};
use crate::words::CATALOGUE;

/// Print every word that is published, ready to translate
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere words > content/words.ftl")]
pub struct Words {}

impl Words {
    pub fn run(self) -> CommandResult {
        print(CATALOGUE)
    }
}
