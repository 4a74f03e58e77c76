//! A built site, as a map from path to bytes, and who may have each name in it.

use std::collections::{BTreeMap, HashMap, hash_map::Entry};

use bytes::Bytes;

use crate::{page::LINK_PICTURE_PATH, problem::Problem};

/// The generated files that the manual invites an author to replace.
const MADE_TO_BE_REPLACED: [&str; 3] = ["cite.html", "cite.bib", LINK_PICTURE_PATH];

/// A path and its bytes.
pub type GeneratedFile = (String, Vec<u8>);

/// A file of the site that is made from one of the author's.
pub struct OwnFile {
    pub path: String,
    pub bytes: Vec<u8>,
    /// The author's file, as errors name it.
    pub origin: String,
}

/// A built site. No two of its paths would be the same on Windows or macOS.
#[derive(Default)]
pub struct Files {
    contents: BTreeMap<String, Bytes>,
    claims: HashMap<String, Claim>,
}

/// A file or folder, and the content file that first asked for it.
struct Claim {
    path: String,
    is_folder: bool,
    origin: Option<String>,
}

impl Files {
    pub fn get(&self, path: &str) -> Option<&Bytes> {
        self.contents.get(path)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.contents.iter().map(|(path, bytes)| (path.as_str(), &bytes[..]))
    }

    /// `origin` is the content file behind this one, unless it is generated.
    pub(super) fn add(
        &mut self,
        path: String,
        bytes: impl Into<Bytes>,
        origin: Option<&str>,
    ) -> Result<(), Problem> {
        for folder in folders_of(&path) {
            self.claim(folder, true, origin)?;
        }
        self.claim(&path, false, origin)?;
        self.contents.insert(path, bytes.into());
        Ok(())
    }

    fn claim(&mut self, path: &str, is_folder: bool, origin: Option<&str>) -> Result<(), Problem> {
        let claim = || Claim { path: path.to_owned(), is_folder, origin: origin.map(String::from) };
        let known = match self.claims.entry(case_folded(path)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(free) => {
                free.insert(claim());
                return Ok(());
            }
        };
        let is_same_folder = is_folder && known.is_folder && known.path == path;
        if is_same_folder { Ok(()) } else { Err(collision(known, &claim())) }
    }
}

/// The folders that lead to a path, outermost first.
pub(super) fn folders_of(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.rmatch_indices('/').rev().map(|(slash, _)| &path[..slash])
}

/// A path as a file system sees it that ignores letter case, and dots and spaces at the end.
pub(super) fn case_folded(path: &str) -> String {
    path.trim_end_matches(['.', ' ']).to_lowercase()
}

fn collision(one: &Claim, other: &Claim) -> Problem {
    let [first, second] = [one, other].map(|claim| {
        claim.origin.clone().unwrap_or_else(|| format!("the generated {}", claim.path))
    });
    let clash = if one.path == other.path {
        format!("both need the name {}", one.path)
    } else {
        format!("{} and {} are one name on Windows and macOS", one.path, other.path)
    };
    Problem::new(format!("{first} and {second} collide: {clash}")).help("rename one of your files")
}

/// The names that an author's files would have in the site. Each wins over a generated file's.
#[derive(Default)]
pub struct OwnNames {
    /// By the name as Windows and macOS see it.
    all: HashMap<String, OwnName>,
    /// The paths of those that have taken a generated file's place.
    pub replacements: Vec<String>,
    pub warnings: Vec<Problem>,
}

struct OwnName {
    in_site: String,
    /// The file behind it, as errors name it.
    origin: String,
    /// Whether it is sure to be meant if it replaces a generated file.
    is_meant: bool,
}

impl OwnNames {
    pub fn add(&mut self, in_site: String, origin: &str, is_resource: bool) {
        let is_meant = is_resource || MADE_TO_BE_REPLACED.contains(&in_site.as_str());
        self.all
            .insert(case_folded(&in_site), OwnName { in_site, origin: origin.into(), is_meant });
    }

    /// Claims a path for a generated file. If it is an author's, notes that and returns `false`.
    pub fn try_claim(&mut self, generated: &str) -> bool {
        let Some(own) = self.all.get(&case_folded(generated)) else { return true };
        self.replacements.push(own.in_site.clone());
        if !own.is_meant {
            let message = format!("{} takes the place of the generated {generated}", own.origin);
            let help = "rename it to have both, or list it under `resources` if that is meant";
            self.warnings.push(Problem::warning(message).help(help));
        }
        false
    }
}
