use std::path::PathBuf;

use clap::Args;

use super::{Outcome, heed, note};
use crate::{content::folder::Folder, site};

/// Report every mistake in the content, and write nothing
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere check
  mutorere check --content my-edition")]
pub struct Check {
    #[command(flatten)]
    content: ContentFlag,
}

#[derive(Args)]
pub struct ContentFlag {
    /// The content folder [default: ./content if it holds site.yaml, or else the built-in copy]
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
}

impl ContentFlag {
    pub fn folder(self) -> Folder {
        let folder = Folder::choose(self.content);
        if let Folder::BuiltIn = folder {
            note(format_args!(
                "Using the built-in content, as there is no content/site.yaml. To edit a copy, run `mutorere init content` first."
            ));
        }
        folder
    }
}

impl Check {
    pub fn run(self) -> Outcome {
        let site = heed(site::build(&self.content.folder())?);
        note(format_args!("No errors. The site would have {} files.", site.iter().count()));
        Ok(())
    }
}
