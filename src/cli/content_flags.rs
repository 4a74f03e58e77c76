//! The two meanings of `--content`: a whole edition, or only its words.

use std::path::{Path, PathBuf};

use clap::Args;

use super::terminal::{print_problems, print_status, report_warnings};
use crate::{
    content::{FileRole, Folder, with_font_file},
    game::Colour,
    problem::{Problem, Problems},
    site::Edition,
    terminal_text,
    words::Words,
};

/// For the commands that make the whole site.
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
            print_status(
                "Using the built-in content, as there is no content/site.yaml. To edit a copy, run \
                    `mutorere init content` first.",
            );
        }
        folder
    }
}

/// For the commands that make one figure or sheet.
#[derive(Args)]
pub struct WordsFlag {
    /// Use the words, language, players and font of the edition in this folder
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// A TrueType or OpenType font, for letters that the built-in one lacks
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl WordsFlag {
    pub fn is_given(&self) -> bool {
        self.content.is_some()
    }

    pub fn has_font(&self) -> bool {
        self.font.is_some()
    }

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

    /// Warns if a file is part of an edition whose words it is about to be made without.
    pub fn warn_if_forgotten(&self, file: &Path) {
        let Some(folder) = edition_around(file).filter(|_| !self.is_given()) else { return };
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
    let is_an_editions = |entry: std::fs::DirEntry| {
        let role = FileRole::of(&entry.file_name().to_string_lossy());
        matches!(role, FileRole::Settings | FileRole::Words)
    };
    let file = file.canonicalize().ok()?;
    let mut folders = file.ancestors().skip(1);
    let folder = folders
        .find(|folder| folder.read_dir().into_iter().flatten().flatten().any(is_an_editions))?;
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

/// Names the messages that are to blame for any English in what has just been made.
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
