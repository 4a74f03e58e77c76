//! Compares a site with an output folder, before anything in the folder is touched.

use std::{
    collections::{BTreeSet, HashSet},
    fs, io,
    path::Path,
};

use rayon::prelude::*;

use super::disk;
use crate::{
    problem::{Problem, Problems},
    site::{
        Files,
        files::{folded, folders_of},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Keep,
    Create,
    Replace,
}

/// A file to write.
pub struct Change<'a> {
    pub path: &'a str,
    pub bytes: &'a [u8],
    /// Where it is written first: its own place if that is free, and otherwise a draft beside it.
    pub first_home: String,
}

pub struct Plan<'a> {
    pub changes: Vec<Change<'a>>,
    pub folders: BTreeSet<&'a str>,
    /// Files that stand where a folder must go, or that fill a folder where a file must go.
    pub obstacles: Vec<&'a str>,
    pub stale: Vec<&'a str>,
}

struct Survey<'a> {
    root: &'a Path,
    owned: &'a BTreeSet<String>,
    force: bool,
}

impl<'a> Plan<'a> {
    pub fn new(
        site: &'a Files,
        root: &'a Path,
        owned: &'a BTreeSet<String>,
        force: bool,
    ) -> Result<Self, Problems> {
        let survey = Survey { root, owned, force };
        let mut problems = Problems::default();
        let stale = owned.iter().map(String::as_str).filter(|path| site.get(path).is_none());
        let stale: Vec<_> = stale.filter(|path| disk::is_removable(root, path)).collect();

        let (mut absent, mut obstacles) = (BTreeSet::new(), Vec::new());
        let is_in =
            |absent: &BTreeSet<&str>, path| folders_of(path).any(|folder| absent.contains(folder));
        let folders: BTreeSet<_> = site.iter().flat_map(|(path, _)| folders_of(path)).collect();
        for &folder in &folders {
            let found = if is_in(&absent, folder) {
                None
            } else {
                problems.note(survey.look(folder)).flatten()
            };
            if found.as_ref().is_some_and(fs::Metadata::is_dir) {
                continue;
            }
            absent.insert(folder);
            if found.is_some() {
                problems.note(survey.may_replace(folder));
                obstacles.push(folder);
            }
        }

        // Where letter case is ignored, a renamed file is found under its stale name.
        let renamed: HashSet<_> = stale.iter().map(|path| folded(path)).collect();
        let files: Vec<_> = site.iter().collect();
        let actions: Vec<_> = (files.par_iter())
            .map(|&(path, bytes)| match is_in(&absent, path) {
                true => Ok(Action::Create),
                false => survey.action(path, bytes, renamed.contains(&folded(path))),
            })
            .collect();
        let changes = files.into_iter().zip(actions).enumerate();
        let changes = changes.filter_map(|(number, (file, action))| {
            Change::new(file, problems.note(action)?, number)
        });
        let changes = changes.collect();
        obstacles.extend(
            stale.iter().filter(|path| folders_of(path).any(|folder| site.get(folder).is_some())),
        );
        problems.or(Self { changes, folders, obstacles, stale })
    }
}

impl<'a> Change<'a> {
    fn new((path, bytes): (&'a str, &'a [u8]), action: Action, number: usize) -> Option<Self> {
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        let first_home = match action {
            Action::Keep => return None,
            Action::Create => path.to_owned(),
            Action::Replace => format!("{folder}.mutorere-{number}.tmp"),
        };
        Some(Self { path, bytes, first_home })
    }

    pub fn is_drafted(&self) -> bool {
        self.first_home != self.path
    }
}

impl Survey<'_> {
    /// What is at a path, without following a link there.
    fn look(&self, path: &str) -> Result<Option<fs::Metadata>, Problem> {
        match fs::symlink_metadata(self.root.join(path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            found => {
                found.map(Some).map_err(|error| Problem::io("read", &self.root.join(path), &error))
            }
        }
    }

    fn action(&self, path: &str, bytes: &[u8], is_renamed: bool) -> Result<Action, Problem> {
        let Some(found) = self.look(path)? else { return Ok(Action::Create) };
        let on_disk = self.root.join(path);
        if found.is_dir() {
            return if self.holds_only_owned_files(path) {
                Ok(Action::Create)
            } else {
                Err(Problem::new(format!(
                    "the folder {} is in the way of a file",
                    on_disk.display()
                ))
                .help("move it"))
            };
        }
        let is_same = found.is_file()
            && found.len() == bytes.len() as u64
            && fs::read(&on_disk).is_ok_and(|old| old == bytes);
        match (is_renamed && self.is_listed_otherwise(path), is_same) {
            (true, _) => Ok(Action::Replace),
            (false, true) => Ok(Action::Keep),
            (false, false) => self.may_replace(path).map(|()| Action::Replace),
        }
    }

    /// Whether the file found at `path` is really listed in its folder under another spelling.
    fn is_listed_otherwise(&self, path: &str) -> bool {
        let on_disk = self.root.join(path);
        let mut siblings = on_disk
            .parent()
            .and_then(|parent| fs::read_dir(parent).ok())
            .into_iter()
            .flatten()
            .flatten();
        siblings.all(|sibling| Some(sibling.file_name().as_os_str()) != on_disk.file_name())
    }

    fn holds_only_owned_files(&self, folder: &str) -> bool {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let is_owned = |entry: fs::DirEntry| {
            let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
            match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                true => self.holds_only_owned_files(&path),
                false => self.owned.contains(&path),
            }
        };
        let mut verdicts = entries.map(is_owned).peekable();
        verdicts.peek().is_some() && verdicts.all(|is_owned| is_owned)
    }

    fn may_replace(&self, path: &str) -> Result<(), Problem> {
        if self.force || self.owned.contains(path) {
            return Ok(());
        }
        Err(Problem::new(format!(
            "{} is in the way, and `build` did not write it",
            self.root.join(path).display()
        ))
        .help("move it, or use `--force` to replace it; nothing has been written"))
    }
}
