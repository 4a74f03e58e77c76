//! An edition's words: the flags that bring them to a figure or a sheet, the `words` command, and
//! what a translator is told is left to do.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{
    arguments::keyword,
    terminal::{CommandResult, print_problems, print_result, print_status, report_warnings},
};
use crate::{
    content::{FileRole, Folder, with_font_file},
    game::Colour,
    problem::{Problem, Problems},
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
        let words = match &self.content {
            Some(folder) => report_warnings(Edition::words(&Folder::OnDisk(folder.clone()))?),
            None => Words::english().clone(),
        };
        match &self.font {
            Some(file) => Ok(with_font_file(&words, file)?),
            None => Ok(words),
        }
    }

    /// Warns if `file` is in an edition that has words of its own, but `--content` was not given.
    pub fn warn_if_forgotten(&self, file: &Path) {
        let Some(folder) = edition_around(file).filter(|_| self.content.is_none()) else { return };
        let edition = Edition::words(&Folder::OnDisk(folder.clone()));
        if edition.is_ok_and(|words| is_like_built_in(&words.value)) {
            return;
        }
        let message = format!("{} is in an edition, whose words are not used", file.display());
        let help = format!("to use them, add `--content {}`", folder.display());
        print_problems(Problem::warning(message).help(help));
    }
}

/// The nearest folder above a file that holds an edition's settings or words.
fn edition_around(file: &Path) -> Option<PathBuf> {
    let marks_an_edition = |entry: std::fs::DirEntry| {
        let role = FileRole::of(&entry.file_name().to_string_lossy());
        matches!(role, FileRole::Settings | FileRole::Words)
    };
    let file = file.canonicalize().ok()?;
    let mut folders = file.ancestors().skip(1);
    let folder = folders
        .find(|folder| folder.read_dir().into_iter().flatten().flatten().any(marks_an_edition))?;
    let here = Path::new(".").canonicalize().ok()?;
    Some(match folder.strip_prefix(here) {
        Ok(within) if within.as_os_str().is_empty() => ".".into(),
        Ok(within) => within.into(),
        Err(_) => folder.into(),
    })
}

fn is_like_built_in(words: &Words) -> bool {
    let has_default_name = |side| words.player(side).text == Words::english().player(side).text;
    let progress = words.translation().progress();
    words.is_english()
        && progress.left_out + progress.unchanged == progress.messages
        && Colour::BOTH.into_iter().all(has_default_name)
        && words.font().is_none()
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
    let progress = words.translation().progress();
    let left = progress.left_out + progress.unchanged;
    if !words.is_english() && left > 0 {
        print_status(format!(
            "The language is `{}`, and {} of the {} messages {} left in English. \
                `mutorere words --missing --content DIR` prints them, to translate in words.ftl.",
            words.language(),
            with_commas(left),
            with_commas(progress.messages),
            if left == 1 { "is" } else { "are" }
        ));
    }
}
