use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use clap::Args;
use itertools::Itertools;

use super::{Outcome, note};
use crate::{
    content::folder::Folder,
    problem::{Problem, Problems},
};

/// Copy the built-in content into a folder, as the start of your own edition
#[derive(Args)]
#[command(after_help = "Examples:
  mutorere init content
  mutorere init my-edition")]
pub struct Init {
    /// The folder to fill; no file in it is ever overwritten
    dir: PathBuf,
}

impl Init {
    pub fn run(self) -> Outcome {
        let mut problems = Problems::default();
        let files = Folder::BuiltIn.files(|_| true, &mut problems)?;
        let files: Vec<_> =
            files.into_iter().map(|file| (self.dir.join(file.path), file.bytes)).collect();
        let is_taken = |path: &&Path| path.symlink_metadata().is_ok();
        let obstacles = files.iter().filter_map(|(file, _)| {
            file.ancestors().find(is_taken).filter(|path| path == file || !path.is_dir())
        });
        let mut existing = obstacles.unique();
        if let Some(path) = existing.next() {
            let others = match existing.count() {
                0 => String::new(),
                count => format!(", with {count} more of the files to be written"),
            };
            let problem = Problem::new(format!("{} already exists{others}", path.display()));
            return Err(problem
                .help("`init` never overwrites, so it has written nothing; choose a new folder")
                .into());
        }
        for (path, bytes) in &files {
            let folder = path.parent().unwrap_or(&self.dir);
            let written = fs::create_dir_all(folder)
                .and_then(|()| fs::File::create_new(path)?.write_all(bytes));
            written.map_err(|error| Problem::io("write", path, &error))?;
        }
        let dir = self.dir.display();
        note(format_args!(
            "Wrote {} files to {dir}. See them with `mutorere serve --content {dir}`.",
            files.len()
        ));
        problems.or(())
    }
}
