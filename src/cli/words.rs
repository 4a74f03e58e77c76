//! `mutorere words`.

use std::path::PathBuf;

use clap::Args;

use super::{
    arguments::keyword,
    terminal::{CommandResult, print_result, print_status, report_warnings},
};
use crate::{
    content::Folder,
    site::Edition,
    terminal_text::counted,
    words::{Topic, Translation, Words, all_ids, listing},
};

/// Print every word that is published, ready to translate
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere words > to-do.ftl
  mutorere words --missing --content my-edition
  mutorere words --missing --only sheets --content my-edition")]
pub struct WordsCommand {
    /// Print only the messages that the edition has left in English
    #[arg(long)]
    missing: bool,
    /// Print only the messages for the sheets, the playable board, `graph` and `board`, or the sheet maker
    #[arg(long, value_name = "PART", ignore_case = true, value_parser = keyword::<Topic>())]
    only: Option<Topic>,
    /// The edition, whose own words are printed where it has them [default with --missing: ./content]
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
}

impl WordsCommand {
    pub fn run(self) -> CommandResult {
        let words = if self.missing || self.content.is_some() {
            report_warnings(Edition::words(&Folder::choose(self.content))?)
        } else {
            Words::english().clone()
        };
        let translation = words.translation();
        let mut ids = self.only.map_or_else(all_ids, Topic::ids);
        if self.missing {
            ids.retain(|id| !translation.wording(id).is_reworded);
            say_what_is_missing(&ids, translation);
        }
        print_result(listing(translation, &ids))
    }
}

/// Some may be in the file already, and to add those again would be an error.
fn say_what_is_missing(ids: &[&str], translation: &Translation) {
    let unchanged = ids.iter().filter(|id| translation.wording(id).span.is_some()).count();
    print_status(format!("Left in English: {}.", counted(ids.len(), "message")));
    if unchanged > 0 {
        print_status(format!(
            "words.ftl already has {unchanged} of these, unchanged. Translate those where they stand."
        ));
    }
}
