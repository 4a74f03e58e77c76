//! Writes a site into a folder that may also hold other people's files.
//!
//! The manifest first claims everything that is about to be written, drafts included, so the next
//! build can tidy up after a killed one. New contents then go to drafts beside the files that they
//! replace. Only when every write has succeeded are the drafts renamed into place.

mod manifest;
mod plan;

use std::{
    fs,
    io::{self, Write},
    path::{Component, Path, PathBuf},
};

use rayon::prelude::*;

use super::{Files, files::folders_of};
use crate::{
    content::folder::Folder,
    problem::{Problem, Problems},
};
use manifest::Manifest;
use plan::{Action, Plan};

pub struct Tally {
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
}

/// Refuses an output folder that is inside the content, or that has the content inside it.
pub fn check_apart(content: &Folder, output: &Path) -> Result<(), Problem> {
    let Folder::OnDisk(content) = content else { return Ok(()) };
    let (from, to) = (resolved(content), resolved(output));
    if from.starts_with(&to) || to.starts_with(&from) {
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

    let changes = plan.files.iter().filter(|(_, _, action)| *action != Action::Keep).enumerate();
    let changes: Vec<_> = changes
        .map(|(number, &(path, bytes, action))| (path, bytes, first_home(path, number, action)))
        .collect();
    let new = Manifest::of(site.iter().map(|(path, _)| path));
    let claimed = Manifest::of(owned.iter().chain(changes.iter().map(|(_, _, home)| home)));
    if !changes.is_empty() {
        claimed.write(root)?;
    }
    if let Err(problem) = stage(root, &plan, &changes) {
        // The first error is the one to report. Whatever is left here, the next build removes.
        if changes.iter().all(|(_, _, home)| remove(root, home).is_ok()) {
            let _ =
                old.map_or_else(|| Manifest::remove(root).is_ok(), |old| old.write(root).is_ok());
        }
        return Err(problem.into());
    }
    for stale in plan.stale.iter().filter(|stale| {
        !plan.obstacles.contains(stale) && !changes.iter().any(|(_, _, home)| home == *stale)
    }) {
        remove(root, stale)?;
    }
    for (path, _, home) in changes.iter().filter(|(path, _, home)| path != home) {
        fs::rename(root.join(home), root.join(path))
            .map_err(|error| Problem::io("write", &root.join(path), &error))?;
    }
    if new != claimed || changes.is_empty() && old.is_none() {
        new.write(root)?;
    }
    Ok(Tally {
        written: changes.len(),
        unchanged: plan.files.len() - changes.len(),
        removed: plan.stale.len(),
    })
}

/// Replaces a file in one step, by way of a draft.
fn replace(path: &Path, draft: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let _ = fs::remove_file(draft);
    create(draft, bytes).and_then(|()| fs::rename(draft, path)).map_err(|error| {
        let _ = fs::remove_file(draft);
        Problem::io("write", path, &error)
    })
}

/// Where a file is written first: in its own place if that is free, and otherwise to a draft.
fn first_home(path: &str, number: usize, action: Action) -> String {
    let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
    if action == Action::Create {
        path.to_owned()
    } else {
        format!("{folder}.mutorere-{number}.tmp")
    }
}

fn stage(root: &Path, plan: &Plan, changes: &[(&str, &[u8], String)]) -> Result<(), Problem> {
    plan.obstacles.iter().try_for_each(|obstacle| remove(root, obstacle))?;
    for folder in plan.new_folders.iter().map(|folder| root.join(folder)) {
        fs::create_dir_all(&folder).map_err(|error| Problem::io("create", &folder, &error))?;
    }
    changes.par_iter().try_for_each(|(path, bytes, home)| {
        if path != home {
            // A killed build may have left a draft of the same name.
            let _ = fs::remove_file(root.join(home));
        }
        create(&root.join(home), bytes)
            .map_err(|error| Problem::io("write", &root.join(path), &error))
    })
}

/// Never follows a link, since it refuses a path that already exists.
fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::File::create_new(path)?.write_all(bytes)
}

/// Removes a file, and any folders that this leaves empty.
fn remove(root: &Path, path: &str) -> Result<(), Problem> {
    let is_in_real_folders = folders_of(path)
        .all(|folder| fs::symlink_metadata(root.join(folder)).is_ok_and(|found| found.is_dir()));
    if !is_in_real_folders {
        return Ok(());
    }
    match fs::remove_file(root.join(path)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            return Err(Problem::io("remove", &root.join(path), &error));
        }
        _ => folders_of(path).rev().all(|folder| fs::remove_dir(root.join(folder)).is_ok()),
    };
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
