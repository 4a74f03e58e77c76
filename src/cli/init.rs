use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
};

use clap::Args;
use itertools::Itertools;

use super::terminal::{CommandResult, print_status};
use crate::{
    content::{FileRole, Folder},
    problem::{Problem, Problems},
};

/// Copy the built-in content into a folder, as the start of your own edition
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere init content
  mutorere init my-edition")]
pub struct InitCommand {
    /// The folder to fill; no file in it is ever overwritten
    dir: PathBuf,
}

impl InitCommand {
    pub fn run(self) -> CommandResult {
        let mut problems = Problems::default();
        let files = Folder::BuiltIn.list(&mut problems)?.files;
        let paths = files.iter().map(|file| self.dir.join(&file.path)).collect_vec();
        check_nothing_is_in_the_way(&paths)?;
        let absent: BTreeSet<_> =
            paths.iter().flat_map(|path| path.ancestors()).filter(|path| !path.exists()).collect();
        for (path, file) in paths.iter().zip(&files) {
            let bytes = match FileRole::of(&file.path) {
                FileRole::Settings => without_credits(&file.source(&mut problems).text).into(),
                _ => file.read()?,
            };
            if let Err(error) = write_with_folders(path, &bytes) {
                for made in absent.iter().rev() {
                    fs::remove_file(made).or_else(|_| fs::remove_dir(made)).ok();
                }
                return Err(Problem::io("write", path, &error)
                    .help("nothing has been written")
                    .into());
            }
        }
        print_status(format!(
            "Wrote {} files to {}. See them with `mutorere serve --content {}`.",
            files.len(),
            self.dir.display(),
            as_argument(&self.dir)
        ));
        problems.into_result(())
    }
}

/// Our author, date and licence would be put on every sheet of the new edition, whoever wrote it.
fn without_credits(settings: &str) -> String {
    let without_value = |line: &str| match line.split_once(':') {
        Some((key @ ("author" | "date" | "licence"), _)) => format!("# {key}:\n"),
        _ => format!("{line}\n"),
    };
    settings.lines().map(without_value).collect()
}

fn write_with_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

fn check_nothing_is_in_the_way(files: &[PathBuf]) -> Result<(), Problem> {
    let mut obstacles = files.iter().filter_map(|file| obstacle(file)).unique();
    let Some(first) = obstacles.next() else { return Ok(()) };
    let others = match obstacles.count() {
        0 => String::new(),
        count => format!(", with {count} more of the files to be written"),
    };
    Err(Problem::new(format!("{} already exists{others}", first.display()))
        .help("`init` never overwrites, so it has written nothing; choose a new folder"))
}

/// The file itself if it exists, or another that stands where one of its folders must go.
fn obstacle(file: &Path) -> Option<&Path> {
    let existing = file.ancestors().find(|path| path.symlink_metadata().is_ok())?;
    (existing == file || !existing.is_dir()).then_some(existing)
}

/// A path as it must be typed in a shell.
fn as_argument(path: &Path) -> String {
    let path = path.display().to_string();
    let path = if path.starts_with('-') { format!("./{path}") } else { path };
    match path.chars().all(|letter| letter.is_alphanumeric() || "-_./".contains(letter)) {
        true => path,
        false if cfg!(windows) => format!("\"{path}\""),
        false => format!("'{}'", path.replace('\'', r"'\''")),
    }
}
