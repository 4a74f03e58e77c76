//! The list of files in an output folder that `build` owns.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Component, Path},
};

use serde::{Deserialize, Serialize};

use super::disk;
use crate::{content::Source, problem::Problem, render};

const NAME: &str = ".mutorere-manifest.json";
const DRAFT: &str = ".mutorere-manifest.tmp";
const FORMAT: u32 = 1;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    pub files: BTreeSet<String>,
}

impl Manifest {
    pub fn of(files: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { format: FORMAT, files: files.into_iter().map(Into::into).collect() }
    }

    /// The manifest of a folder, less any path that would lead out of it.
    pub fn read(folder: &Path) -> Result<Option<Self>, Problem> {
        let path = folder.join(NAME);
        let unusable = |cause: String| {
            Problem::new(format!("cannot use the manifest {}: {cause}", path.display()))
                .help("`--force` starts a new one, and leaves any stale files in place")
        };
        match fs::symlink_metadata(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Ok(found) if !found.is_file() => return Err(unusable("it is not a plain file".into())),
            _ => {}
        }
        let bytes = fs::read(&path).map_err(|error| Problem::io("read", &path, &error))?;
        let text = Source::decode(NAME, &bytes).map_err(|problem| unusable(problem.message))?.text;
        let mut manifest: Self =
            serde_json::from_str(&text).map_err(|error| unusable(error.to_string()))?;
        if manifest.format != FORMAT {
            return Err(unusable(format!(
                "it has format {}, and this version knows only {FORMAT}",
                manifest.format
            )));
        }
        let is_plain_name = |part: &str| {
            let mut components = Path::new(part).components();
            !part.contains('\0') && components.next() == Some(Component::Normal(part.as_ref()))
        };
        manifest.files.retain(|file| file.split('/').all(is_plain_name) && file != NAME);
        Ok(Some(manifest))
    }

    /// Replaces the manifest in one step, so that a killed build leaves the old one or the new.
    pub fn write(&self, folder: &Path) -> Result<(), Problem> {
        disk::replace(&folder.join(NAME), &folder.join(DRAFT), render::json(self).as_bytes())
    }

    pub fn remove(folder: &Path) -> Result<(), Problem> {
        disk::remove(folder, NAME)
    }
}
