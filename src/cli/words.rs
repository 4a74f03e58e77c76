//! An edition's words: the flags that bring them to a figure or a sheet, the `words` command, and
//! what a translator is told is left to do.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{
    arguments::keyword_among,
    terminal::{CommandResult, print_result, print_status, report_warnings},
};
use crate::{
    content::{FileRole, Folder, with_font_file},
    options::Keyword,
    problem::Problems,
    site::Edition,
    terminal_text::{self, counted, with_commas},
    words::{Topic, Translation, Words, all_ids, listing},
};

#[derive(Args)]
pub struct WordsFlags {
    /// Use the words, language, players and font of the edition in this folder
    #[arg(long, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// A TrueType or OpenType font, for letters that the built-in one lacks
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
}

impl WordsFlags {
    pub fn read(&self) -> Result<Words, Problems> {
        self.read_for_sheet(None)
    }

    /// A sheet file that is part of an edition has that edition's words, as it does in the site.
    pub fn read_for_sheet(&self, file: Option<&Path>) -> Result<Words, Problems> {
        let words = match self.content.clone().or_else(|| edition_of_sheet(file?)) {
            Some(folder) => report_warnings(Edition::words(&Folder::OnDisk(folder))?),
            None => Words::english().clone(),
        };
        match &self.font {
            Some(file) => Ok(with_font_file(&words, file)?),
            None => Ok(words),
        }
    }
}

/// The edition in whose `sheets` folder a file is.
fn edition_of_sheet(file: &Path) -> Option<PathBuf> {
    let marks_an_edition = |entry: std::fs::DirEntry| {
        let role = FileRole::of(&entry.file_name().to_string_lossy());
        matches!(role, FileRole::Settings | FileRole::Words)
    };
    let file = std::path::absolute(file).ok()?;
    let is_sheets =
        |folder: &&Path| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("sheets"));
    let edition = file.ancestors().find(is_sheets)?.parent()?;
    edition.read_dir().ok()?.flatten().any(marks_an_edition).then(|| edition.into())
}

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
    #[arg(long, value_name = "PART", ignore_case = true, value_parser = keyword_among(Topic::all()))]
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

/// Some may be in `words.ftl` already, still in English. A second copy there would be an error.
fn say_what_is_missing(ids: &[&str], translation: &Translation) {
    let unchanged = ids.iter().filter(|id| translation.wording(id).span.is_some()).count();
    print_status(format!("Left in English: {}.", counted(ids.len(), "message")));
    if unchanged > 0 {
        print_status(format!(
            "words.ftl already has {unchanged} of these, unchanged. Translate those where they stand."
        ));
    }
}

/// Names the untranslated messages in what has just been made.
pub fn say_what_was_english(words: &Words) {
    let ids = words.said_in_english();
    if !ids.is_empty() {
        print_status(format!(
            "Still in English here: {}. `mutorere words --missing --content DIR` prints the \
                messages to translate.",
            terminal_text::list(ids, "and")
        ));
    }
}

pub fn say_how_much_is_english(words: &Words) {
    let ids = all_ids();
    let left = ids.iter().filter(|id| words.is_untranslated(id)).count();
    if left > 0 {
        print_status(format!(
            "The language is `{}`, and {} of the {} messages {} left in English. \
                `mutorere words --missing --content DIR` prints them, to translate in words.ftl.",
            words.language(),
            with_commas(left),
            with_commas(ids.len()),
            if left == 1 { "is" } else { "are" }
        ));
    }
}
