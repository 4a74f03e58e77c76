//! Writes a site into a folder that may also hold other people's files.
//!
//! The manifest first claims everything that is about to be written, drafts included, so the next
//! build can tidy up after a killed one. New contents then go to drafts beside the files that they
//! replace. Only when every write has succeeded are the drafts renamed into place.

mod disk;
mod file;
mod manifest;
mod plan;

use std::{
    collections::HashSet,
    fs,
    path::{Component, Path, PathBuf},
};

use rayon::prelude::*;

use super::Files;
use crate::{
    content::folder::Folder,
    problem::{Problem, Problems},
};
pub use file::save;
use manifest::Manifest;
use plan::Plan;

pub struct Tally {
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
}

/// Refuses an output folder that is inside the content, or that has the content inside it.
pub fn check_apart(content: &Folder, output: &Path) -> Result<(), Problem> {
    let to = resolved(output);
    let overlaps = |root: &PathBuf| {
        let from = resolved(root);
        from.starts_with(&to) || to.starts_with(&from)
    };
    if let Some(content) = content.roots().into_iter().find(overlaps) {
        let (output, content) = (output.display(), content.display());
        return Err(Problem::new(format!(
            "the output folder {output} overlaps the content folder {content}"
        ))
        .help("choose an `--out` that is neither inside the content nor around it"));
    }
    Ok(())
}

pub fn write(site: &Files, root: &Path, force: bool) -> Result<Tally, Problems> {
    fs::create_dir_all(root).map_err(|error| Problem::io("create", root, &error))?;
    // Where a folder can be locked, a second build waits for the first.
    let _lock = fs::File::open(root).and_then(|folder| folder.lock().map(|()| folder));
    let old =
        Manifest::read(root).or_else(|problem| if force { Ok(None) } else { Err(problem) })?;
    let owned = old.clone().map(|manifest| manifest.files).unwrap_or_default();
    let plan = Plan::new(site, root, &owned, force)?;

    let drafts = plan.changes.iter().map(|change| &change.first_home);
    let claimed = Manifest::of(owned.iter().chain(drafts));
    if !plan.changes.is_empty() {
        claimed.write(root)?;
    }
    if let Err(problem) = stage(root, &plan) {
        // The first error is the one to report. Whatever is left here, the next build removes.
        let _ = roll_back(root, &plan, old);
        return Err(problem.into());
    }
    commit(root, &plan)?;
    let written: HashSet<_> = plan.changes.iter().map(|change| change.path).collect();
    let paths = || site.iter().map(|(path, _)| path);
    // Someone else's file does not become ours to remove just because the content has a copy.
    let is_ours = |path: &&str| {
        force || !site.verbatim.contains(*path) || owned.contains(*path) || written.contains(path)
    };
    let new = Manifest::of(paths().filter(is_ours));
    if new != claimed {
        new.write(root)?;
    }
    let written = written.len();
    Ok(Tally { written, unchanged: paths().count() - written, removed: plan.stale.len() })
}

/// Does everything that needs space or permission.
fn stage(root: &Path, plan: &Plan) -> Result<(), Problem> {
    plan.obstacles.iter().try_for_each(|obstacle| disk::remove(root, obstacle))?;
    for folder in plan.folders.iter().map(|folder| root.join(folder)) {
        fs::create_dir_all(&folder).map_err(|error| Problem::io("create", &folder, &error))?;
    }
    plan.changes.par_iter().try_for_each(|change| {
        let home = root.join(&change.first_home);
        if change.is_drafted() {
            // A killed build may have left a draft of the same name.
            let _ = fs::remove_file(&home);
        }
        disk::create(&home, change.bytes)
            .map_err(|error| Problem::io("write", &root.join(change.path), &error))
    })
}

fn roll_back(root: &Path, plan: &Plan, old: Option<Manifest>) -> Result<(), Problem> {
    plan.changes.iter().try_for_each(|change| disk::remove(root, &change.first_home))?;
    old.map_or_else(|| Manifest::remove(root), |old| old.write(root))
}

fn commit(root: &Path, plan: &Plan) -> Result<(), Problem> {
    let staged: HashSet<_> = plan.changes.iter().map(|change| change.first_home.as_str()).collect();
    for stale in plan.stale.iter().filter(|stale| !staged.contains(*stale)) {
        disk::remove(root, stale)?;
    }
    for change in plan.changes.iter().filter(|change| change.is_drafted()) {
        let path = root.join(change.path);
        fs::rename(root.join(&change.first_home), &path)
            .map_err(|error| Problem::io("write", &path, &error))?;
    }
    Ok(())
}

/// A path with its links followed, as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    absolute.components().fold(PathBuf::new(), |mut so_far, part| {
        if part == Component::ParentDir {
            so_far.pop();
        } else {
            so_far.push(part);
        }
        fs::canonicalize(&so_far).unwrap_or(so_far)
    })
}
