//! Writes a site into a folder that may also hold other people's files.
//!
//! There is one rule: `build` replaces and removes only a file that is as it wrote it. A build
//! checks the folder, drafts every new file in a scratch folder, and only then renames the drafts
//! into place. So a failure comes before the site is touched, and no file is ever seen half written.

mod changes;
mod manifest;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io,
    path::{Component, Path, PathBuf},
};

use rayon::prelude::*;
use walkdir::WalkDir;

use self::{
    changes::{Changes, Contents, find_changes},
    manifest::{Checksums, Manifest},
};
use super::files::folders_of;
use crate::{
    content::Folder,
    export::to_json,
    problem::{Checked, Problem, Warned},
};

const SCRATCH: &str = ".mutorere-scratch";

pub struct Tally {
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
}

/// One change to the output folder. It must be safe to kill a build between any two.
enum Step<'a> {
    Remove(&'a str),
    Rename { draft: PathBuf, path: &'a str },
}

pub fn write_site(site: &Contents, root: &Path, force: bool) -> Checked<Tally> {
    fs::create_dir_all(root).map_err(|error| Problem::io("create", root, &error))?;
    // Some network drives have no locks, and a build must still work there.
    let _lock = lock(root);
    let manifest = match Manifest::of_folder(root) {
        Err(_) if force => Manifest::default(),
        manifest => manifest?,
    };
    let Warned { value: changes, warnings } = find_changes(site, root, &manifest, force)?;
    let outcome = match prepare(&changes, root) {
        Ok(steps) => steps.iter().try_for_each(|step| step.take(root)),
        Err(problem) => Err(problem.help("nothing has been changed")),
    };
    clear_scratch(root);
    outcome?;
    let written = changes.to_write.len();
    let removed = changes.to_remove.len();
    warnings.into_checked(Tally { written, unchanged: site.len() - written, removed })
}

/// Does all that is likely to fail, without touching the site, and lists the steps that remain.
fn prepare<'a>(changes: &'a Changes, root: &Path) -> Result<Vec<Step<'a>>, Problem> {
    let finished = to_json(&Manifest::new(changes.owned_after.clone(), Checksums::new()));
    let is_recorded = fs::read(root.join(manifest::NAME)).is_ok_and(|it| it == finished.as_bytes());
    if is_recorded && changes.to_write.is_empty() && changes.to_remove.is_empty() {
        return Ok(Vec::new());
    }
    clear_scratch(root);
    check_permission(changes, root)?;
    let scratch = root.join(SCRATCH);
    let drafts = scratch.join("site");
    let folders = BTreeSet::from_iter(changes.to_write.keys().flat_map(|path| folders_of(path)));
    for folder in [""].into_iter().chain(folders) {
        let draft = drafts.join(folder);
        fs::create_dir_all(&draft).map_err(|error| Problem::io("write", &draft, &error))?;
    }
    let write = |draft: &Path, path: &str, bytes: &[u8]| {
        fs::write(draft, bytes).map_err(|error| Problem::io("write", &root.join(path), &error))
    };
    changes
        .to_write
        .par_iter()
        .try_for_each(|(path, bytes)| write(&drafts.join(path), path, bytes))?;
    let draft_manifest = |name: &str, text: &str| {
        let draft = scratch.join(name);
        write(&draft, manifest::NAME, text.as_bytes())?;
        Ok::<_, Problem>(Step::Rename { draft, path: manifest::NAME })
    };

    // While files change, the manifest allows each its old and its new contents. So the build
    // after a killed one can still tell them from an edit.
    let unfinished = Manifest::new(changes.owned_before.clone(), changes.owned_after.clone());
    let mut steps = vec![draft_manifest("unfinished", &to_json(&unfinished))?];
    steps.extend(changes.to_remove.iter().map(|path| Step::Remove(path)));
    steps.extend(
        changes.to_rename.iter().map(|path| Step::Rename { draft: drafts.join(path), path }),
    );
    steps.push(draft_manifest("finished", &finished)?);
    Ok(steps)
}

/// Tries each folder that will change, by making and removing an empty folder in it.
fn check_permission(changes: &Changes, root: &Path) -> Result<(), Problem> {
    let removed = changes.to_remove.iter().map(String::as_str);
    let mut tried = BTreeSet::new();
    for path in removed.chain(changes.to_rename.iter().copied()) {
        let file = root.join(path);
        let refused = |error| Problem::io("write", &file, &error);
        let folder = folders_of(path).next_back().unwrap_or_default();
        if tried.insert(folder) {
            let trial = root.join(folder).join(SCRATCH);
            fs::create_dir_all(&trial).and_then(|()| fs::remove_dir(&trial)).map_err(refused)?;
        }
        // Windows will not replace a file that is open elsewhere, as a PDF often is.
        if cfg!(windows) && file.is_file() {
            File::options().append(true).open(&file).map_err(refused)?;
        }
    }
    Ok(())
}

fn clear_scratch(root: &Path) {
    // There may be none.
    let _ = fs::remove_dir_all(root.join(SCRATCH));
}

impl Step<'_> {
    fn take(&self, root: &Path) -> Result<(), Problem> {
        let (verb, path, outcome) = match self {
            Self::Remove(path) => ("remove", path, remove_with_empty_folders(root, path)),
            Self::Rename { draft, path } => ("write", path, rename(draft, &root.join(path))),
        };
        outcome.map_err(|error| {
            Problem::io(verb, &root.join(path), &error).help("build again to finish the site")
        })
    }
}

fn remove_with_empty_folders(root: &Path, path: &str) -> io::Result<()> {
    fs::remove_file(root.join(path))?;
    for folder in folders_of(path).rev() {
        // This fails, as it should, unless the folder is empty.
        let _ = fs::remove_dir(root.join(folder));
    }
    Ok(())
}

/// Moves a draft to its path, which may lack its folder or be taken by empty folders.
fn rename(draft: &Path, path: &Path) -> io::Result<()> {
    if path.symlink_metadata().is_ok_and(|found| found.is_dir()) {
        for folder in WalkDir::new(path).contents_first(true) {
            fs::remove_dir(folder?.path())?;
        }
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::rename(draft, path)
}

/// Makes a second build wait until the file that is returned is dropped. The system lets go of a
/// lock when its process ends, so a killed build leaves none behind.
#[cfg(not(windows))]
fn lock(folder: &Path) -> io::Result<File> {
    let folder = File::open(folder)?;
    folder.lock()?;
    Ok(folder)
}

/// Windows cannot lock a folder. It can keep a file in it to one process, and delete that after.
#[cfg(windows)]
fn lock(folder: &Path) -> io::Result<File> {
    use std::{os::windows::fs::OpenOptionsExt, thread::sleep, time::Duration};

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    const PAUSE: Duration = Duration::from_millis(50);
    /// Access is also denied for the moment that it takes to delete the last holder's file.
    const DENIALS_TO_WAIT_OUT: usize = 10;

    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    let mut denials = 0;
    loop {
        match options.open(folder.join(".mutorere-lock")) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {}
            Err(error)
                if error.kind() == io::ErrorKind::PermissionDenied
                    && denials < DENIALS_TO_WAIT_OUT =>
            {
                denials += 1;
            }
            outcome => return outcome,
        }
        sleep(PAUSE);
    }
}

/// Refuses an output folder that is inside the content, or that has the content inside it.
pub fn check_apart(content: &Folder, output: &Path) -> Result<(), Problem> {
    let Folder::OnDisk(content) = content else { return Ok(()) };
    let (from, to) = (resolved(content), resolved(output));
    if from.starts_with(&to) || to.starts_with(&from) {
        let (output, content) = (output.display(), content.display());
        let message = format!("the output folder {output} overlaps the content folder {content}");
        let help = "choose an `--out` that is neither inside the content nor around it";
        return Err(Problem::new(message).help(help));
    }
    Ok(())
}

/// A path with its links followed, as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut so_far = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            so_far.pop();
        } else {
            so_far.push(part);
        }
        so_far = fs::canonicalize(&so_far).unwrap_or(so_far);
    }
    so_far
}
