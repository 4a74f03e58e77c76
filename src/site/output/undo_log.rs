//! Changes to a disk that happen together or not at all.

use std::{
    fs, io,
    io::Write,
    path::{Path, PathBuf},
};

/// The steps taken so far, which are taken back if a later one fails.
pub struct UndoLog(Vec<Step>);

enum Step {
    MadeFolder(PathBuf),
    MadeFile(PathBuf),
}

impl UndoLog {
    pub fn all_or_nothing<T, E>(work: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let mut log = Self(Vec::new());
        let outcome = work(&mut log);
        if outcome.is_err() {
            for step in log.0.into_iter().rev() {
                // The first error is the one to report, even if a step cannot be taken back.
                let _ = step.undo();
            }
        }
        outcome
    }

    /// Makes a folder and any that lead to it, unless they exist.
    pub fn make_folder(&mut self, path: &Path) -> io::Result<()> {
        if path.is_dir() || path == Path::new("") {
            return Ok(());
        }
        if let Some(parent) = path.parent() {
            self.make_folder(parent)?;
        }
        match fs::create_dir(path) {
            Ok(()) => self.0.push(Step::MadeFolder(path.to_owned())),
            Err(_) if path.is_dir() => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Refuses a path that exists already, even as a link.
    pub fn make_file(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = fs::File::create_new(path)?;
        self.0.push(Step::MadeFile(path.to_owned()));
        file.write_all(bytes)
    }
}

impl Step {
    fn undo(self) -> io::Result<()> {
        match self {
            Self::MadeFolder(path) => fs::remove_dir(path),
            Self::MadeFile(path) => fs::remove_file(path),
        }
    }
}
