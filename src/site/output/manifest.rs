//! The record, in an output folder, of which files `build` wrote and what they held.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Component, Path},
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};

use crate::problem::Problem;

pub const NAME: &str = ".mutorere-manifest.json";
/// Read if there is no manifest, and never written. Git once tracked the manifest of `output`.
/// Pulling deletes that from an older clone, so the repository carries this copy for it.
const FALLBACK_NAME: &str = ".mutorere-manifest.fallback.json";
const FORMAT: u32 = 1;
/// A file that is dated this long after its manifest was not written by the same build.
const LENGTH_OF_A_BUILD: Duration = Duration::from_secs(3);

/// A checksum for each path.
pub type Checksums = BTreeMap<String, String>;

#[derive(Default, Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    pub files: BTreeSet<String>,
    /// The oldest manifests have none, and go by `date`.
    #[serde(default)]
    checksums: Checksums,
    /// What else a file may hold, because a build that was about to replace it did not finish.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pending: BTreeMap<String, Vec<String>>,
    #[serde(skip)]
    date: Option<SystemTime>,
}

impl Manifest {
    pub fn new(checksums: Checksums, pending: Checksums) -> Self {
        let files = checksums.keys().chain(pending.keys()).cloned().collect();
        let pending = pending.into_iter().map(|(path, checksum)| (path, vec![checksum])).collect();
        Self { format: FORMAT, files, checksums, pending, date: None }
    }

    /// The manifest of a folder, which is empty if nothing has been built there.
    pub fn of_folder(folder: &Path) -> Result<Self, Problem> {
        let mut paths = [NAME, FALLBACK_NAME].into_iter().map(|name| folder.join(name));
        let Some(path) = paths.find(|path| path.symlink_metadata().is_ok()) else {
            return Ok(Self::default());
        };
        Self::read(&path).map_err(|error| {
            Problem::io("use the manifest", &path, &error)
                .help("`--force` starts a new one, and leaves any stale files in place")
        })
    }

    fn read(path: &Path) -> io::Result<Self> {
        let found = path.symlink_metadata()?;
        if !found.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        let bytes = fs::read(path)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let mut manifest: Self = serde_json::from_str(&text)?;
        if manifest.format != FORMAT {
            let format = manifest.format;
            let cause = format!("it has format {format}, and this version knows only {FORMAT}");
            return Err(io::Error::other(cause));
        }
        manifest.files.retain(|file| stays_in_its_folder(file) && file != NAME);
        manifest.date = found.modified().ok();
        Ok(manifest)
    }

    /// Whether a listed file with these contents, last changed at `date`, is as `build` wrote it.
    pub fn is_as_built(&self, path: &str, bytes: &[u8], date: SystemTime) -> bool {
        let pending = self.pending.get(path).into_iter().flatten();
        let known: Vec<_> = self.checksums.get(path).into_iter().chain(pending).collect();
        if known.is_empty() {
            return self.date.is_some_and(|built| date <= built + LENGTH_OF_A_BUILD);
        }
        // Git on Windows changes line endings unasked.
        let with_unix_endings = || Vec::from_iter(bytes.iter().copied().filter(|&it| it != b'\r'));
        known.contains(&&checksum(bytes)) || known.contains(&&checksum(&with_unix_endings()))
    }
}

fn stays_in_its_folder(path: &str) -> bool {
    path.split('/').all(|name| {
        let first_component = Path::new(name).components().next();
        first_component == Some(Component::Normal(name.as_ref())) && !name.contains('\0')
    })
}

/// The length and the CRC-32.
pub fn checksum(bytes: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    format!("{}-{:08x}", bytes.len(), crc.sum())
}
