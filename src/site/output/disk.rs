//! File operations that never follow a link out of the output folder.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use crate::{problem::Problem, site::files::folders_of};

/// Refuses a path that exists already, even as a link. A failed write leaves no file.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = fs::File::create_new(path)?.write_all(bytes);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// Replaces a file in one step, by way of a draft.
pub fn replace(path: &Path, draft: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let _ = fs::remove_file(draft);
    create(draft, bytes).and_then(|()| fs::rename(draft, path)).map_err(|error| {
        let _ = fs::remove_file(draft);
        Problem::io("write", path, &error)
    })
}

/// Whether there is a file or link at `path`, reached through real folders only.
pub fn is_removable(root: &Path, path: &str) -> bool {
    let is_folder = |path| fs::symlink_metadata(root.join(path)).ok().map(|found| found.is_dir());
    folders_of(path).all(|folder| is_folder(folder) == Some(true)) && is_folder(path) == Some(false)
}

/// Removes a file if it is removable, and then any folders that this leaves empty.
pub fn remove(root: &Path, path: &str) -> Result<(), Problem> {
    if is_removable(root, path) {
        let file = root.join(path);
        fs::remove_file(&file).map_err(|error| Problem::io("remove", &file, &error))?;
        // This stops at the first folder that is not empty.
        let _ = folders_of(path).rev().try_for_each(|folder| fs::remove_dir(root.join(folder)));
    }
    Ok(())
}
