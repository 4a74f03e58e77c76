//! Compares a site with an output folder, to find what must change and what is in the way. Nothing
//! here writes, and nothing follows a symbolic link.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::Path,
    time::SystemTime,
};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::manifest::{Checksums, Manifest, checksum};
use crate::{
    problem::{Checked, Problem, Problems},
    site::files::{case_folded, folders_of},
};

/// The bytes that belong at each path.
pub type Contents<'a> = BTreeMap<&'a str, &'a [u8]>;

/// What turns an output folder into a site.
#[derive(Default)]
pub struct Changes<'a> {
    pub to_remove: Vec<String>,
    pub to_write: Contents<'a>,
    /// What puts those in place: each file by itself, or the whole of a new folder that holds it.
    pub to_rename: BTreeSet<&'a str>,
    /// The files that `build` owns before these changes, and those that it will own after them.
    pub owned_before: Checksums,
    pub owned_after: Checksums,
}

/// What stands at a path in the output folder.
enum Found {
    Nothing,
    Folder,
    File { bytes: Vec<u8>, date: SystemTime },
    LinkOrDevice,
}

struct Comparison<'a, 'f> {
    root: &'f Path,
    force: bool,
    /// What is at each path that the site or the manifest has, and at each folder on the way.
    found: BTreeMap<&'f str, Found>,
    /// The checksum of each file that is removed as stale, by its case-folded path.
    stale: Checksums,
    changes: Changes<'a>,
    problems: Problems,
}

pub fn find_changes<'a>(
    site: &Contents<'a>,
    root: &Path,
    manifest: &Manifest,
    force: bool,
) -> Checked<Changes<'a>> {
    let listed = manifest.files.iter().map(String::as_str);
    let mut comparison = Comparison {
        root,
        force,
        found: look_at_all(root, site.keys().copied().chain(listed).collect())?,
        stale: Checksums::new(),
        changes: Changes::default(),
        problems: Problems::default(),
    };
    for path in &manifest.files {
        comparison.check_listed_file(path, manifest, site.contains_key(path.as_str()));
    }
    for folder in BTreeSet::from_iter(site.keys().flat_map(|path| folders_of(path))) {
        comparison.check_new_folder(folder);
    }
    let checksums: Vec<_> = site.par_iter().map(|(_, bytes)| checksum(bytes)).collect();
    for ((path, bytes), checksum) in site.iter().zip(checksums) {
        comparison.check_new_file(path, bytes, checksum);
    }
    comparison.problems.into_checked(comparison.changes)
}

impl<'a> Comparison<'a, '_> {
    /// `build` owns a file in its manifest only while that file is as it wrote it.
    fn check_listed_file(&mut self, path: &str, manifest: &Manifest, is_in_site: bool) {
        match &self.found[path] {
            Found::File { bytes, date } if manifest.is_as_built(path, bytes, *date) => {
                self.changes.owned_before.insert(path.to_owned(), checksum(bytes));
                if !is_in_site {
                    self.stale.insert(case_folded(path), checksum(bytes));
                    self.changes.to_remove.push(path.to_owned());
                }
            }
            Found::File { .. } | Found::LinkOrDevice if !is_in_site => {
                let shown = self.root.join(path).display().to_string();
                let message = format!("{shown} is kept, as it has changed since `build` wrote it");
                let help = "the site no longer has this file, so it is yours to keep or delete";
                self.problems.push(Problem::warning(message).help(help));
            }
            _ => {}
        }
    }

    fn check_new_folder(&mut self, path: &str) {
        let found = &self.found[path];
        if !matches!(found, Found::Nothing | Found::Folder) && !self.is_stale(path, found) {
            self.refuse_unless_forced(path);
            self.changes.to_remove.push(path.to_owned());
        }
    }

    fn check_new_file(&mut self, path: &'a str, bytes: &'a [u8], checksum: String) {
        let is_owned = self.changes.owned_before.contains_key(path);
        match &self.found[path] {
            Found::Nothing => {}
            found if self.is_stale(path, found) => {}
            Found::File { bytes: old, .. } if old == bytes => {
                // Someone's own copy stays theirs, or a later build would delete it.
                if is_owned || self.force {
                    self.changes.owned_after.insert(path.to_owned(), checksum);
                }
                return;
            }
            Found::File { .. } if is_owned => {}
            Found::File { .. } | Found::LinkOrDevice => self.refuse_unless_forced(path),
            Found::Folder if self.holds_only_stale_files(path) => {}
            Found::Folder => {
                let shown = self.root.join(path).display().to_string();
                let problem = Problem::new(format!("the folder {shown} is in the way of a file"));
                self.problems.push(problem.help("move it; nothing has been written"));
            }
        }
        let new_folder =
            folders_of(path).find(|folder| !matches!(self.found[folder], Found::Folder));
        self.changes.to_rename.insert(new_folder.unwrap_or(path));
        self.changes.to_write.insert(path, bytes);
        self.changes.owned_after.insert(path.to_owned(), checksum);
    }

    /// On a disk that ignores letter case, the stale `Us.png` is also found at `us.png`.
    fn is_stale(&self, path: &str, found: &Found) -> bool {
        let Found::File { bytes, .. } = found else { return false };
        self.stale.get(&case_folded(path)).is_some_and(|stale| *stale == checksum(bytes))
    }

    fn holds_only_stale_files(&self, folder: &str) -> bool {
        let is_removed =
            |file: &Path| self.changes.to_remove.iter().any(|path| self.root.join(path) == file);
        WalkDir::new(self.root.join(folder)).into_iter().all(|entry| {
            entry.is_ok_and(|entry| entry.file_type().is_dir() || is_removed(entry.path()))
        })
    }

    fn refuse_unless_forced(&mut self, path: &str) {
        if !self.force {
            let shown = self.root.join(path).display().to_string();
            let message = format!("{shown} is in the way, and is not as `build` wrote it");
            let help = "move it into the content, or use `--force` to replace it; nothing has been written";
            self.problems.push(Problem::new(message).help(help));
        }
    }
}

/// Looks at each path, and at the folders that lead to it.
fn look_at_all<'p>(
    root: &Path,
    paths: BTreeSet<&'p str>,
) -> Result<BTreeMap<&'p str, Found>, Problem> {
    let look = |path: &'p str, folders: &BTreeMap<&str, Found>| {
        if !folders_of(path).all(|folder| matches!(folders[folder], Found::Folder)) {
            return Ok((path, Found::Nothing));
        }
        let on_disk = root.join(path);
        let found = look_at(&on_disk).map_err(|error| Problem::io("read", &on_disk, &error))?;
        Ok::<_, Problem>((path, found))
    };
    let mut found = BTreeMap::new();
    // In sorted order, a folder comes before those inside it.
    for folder in BTreeSet::from_iter(paths.iter().flat_map(|path| folders_of(path))) {
        found.extend([look(folder, &found)?]);
    }
    let files: Result<Vec<_>, _> = paths.par_iter().map(|path| look(path, &found)).collect();
    found.extend(files?);
    Ok(found)
}

fn look_at(path: &Path) -> io::Result<Found> {
    match path.symlink_metadata() {
        Ok(found) if found.is_dir() => Ok(Found::Folder),
        Ok(found) if found.is_file() => {
            Ok(Found::File { bytes: fs::read(path)?, date: found.modified()? })
        }
        Ok(_) => Ok(Found::LinkOrDevice),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Found::Nothing),
        Err(error) => Err(error),
    }
}
