use std::path::PathBuf;

use clap::Args;

use super::{CommandResult, destination::print, heed};
use crate::{
    content::{Edition, folder::Folder},
    problem::Problems,
    words::{self, CATALOGUE},
};

/// Print every word that is published, ready to translate
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere words > content/words.ftl")]
pub struct Words {}

/// For the commands that make one figure or sheet.
#[derive(Args)]
pub struct WordsFlag {
    /// Use the words, language and players of the edition in this folder
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
}

impl Words {
    pub fn run(self) -> CommandResult {
        print(CATALOGUE)
    }
}

impl WordsFlag {
    pub fn is_given(&self) -> bool {
        self.content.is_some()
    }

    pub fn read(&self) -> Result<words::Words, Problems> {
        match &self.content {
            Some(folder) => Edition::words(&Folder::OnDisk(folder.clone())).map(heed),
            None => Ok(words::Words::english().clone()),
        }
    }
}
