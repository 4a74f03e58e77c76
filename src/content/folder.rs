//! Finds and reads the files of a content folder, on disk or built into the program.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
    time::SystemTime,
};

use encoding_rs::UTF_8;
use include_dir::{Dir, include_dir};
use itertools::Itertools;
use walkdir::WalkDir;

use super::file_names::{FileRole, is_ignored};
use crate::{
    limits,
    problem::{Problem, Problems, Source, composed, past_limit},
    terminal_text::with_commas,
};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");

#[derive(Clone, Debug)]
pub enum Folder {
    BuiltIn,
    /// The built-in content, though this folder has pages, because it has no settings.
    BuiltInOver(PathBuf),
    OnDisk(PathBuf),
}

/// A file that has been found. It is read only if it is needed.
#[derive(PartialEq)]
pub struct ContentFile {
    /// The path from the top of the folder, with forward slashes and composed accents.
    pub path: String,
    /// The path as errors name it.
    pub shown: String,
    stored: Stored,
}

#[derive(PartialEq)]
enum Stored {
    BuiltIn(&'static [u8]),
    OnDisk {
        path: PathBuf,
        length: u64,
        modified: Option<SystemTime>,
    },
    /// A symbolic link that leads out of the folder, which is never followed.
    LinkOut,
}

impl Folder {
    /// The folder that was named, else `./content` if it holds settings, else the built-in one.
    pub fn choose(named: Option<PathBuf>) -> Self {
        if let Some(named) = named {
            return Self::OnDisk(named);
        }
        let default = PathBuf::from("content");
        let mut names = fs::read_dir(&default).into_iter().flatten().flatten();
        if names
            .any(|entry| FileRole::of(&entry.file_name().to_string_lossy()) == FileRole::Settings)
        {
            return Self::OnDisk(default);
        }
        let has_pages = walk(&default).flatten().any(|file| file.is_page());
        if has_pages { Self::BuiltInOver(default) } else { Self::BuiltIn }
    }

    pub fn check_exists(&self) -> Result<(), Problem> {
        let Self::OnDisk(root) = self else { return Ok(()) };
        let unreadable = |error| {
            Problem::io("read", root, &error).help("`mutorere init DIR` makes a content folder")
        };
        fs::read_dir(root).map(drop).map_err(unreadable)
    }

    /// Reports what cannot be listed, and fails at once if the folder is too big.
    pub fn list(&self, problems: &mut Problems) -> Result<Vec<ContentFile>, Problem> {
        if let Self::BuiltInOver(root) = self {
            problems.push(passed_over(root));
        }
        let Self::OnDisk(root) = self else {
            return Ok(built_in(&BUILT_IN));
        };
        self.check_exists()?;
        let files = walk(root).filter_map(|file| problems.record(file)).collect_vec();
        check_size(root, &files)?;
        Ok(files)
    }

    /// Something that changes whenever a file does.
    pub fn fingerprint(&self) -> impl PartialEq + Send + use<> {
        let Self::OnDisk(root) = self else { return Vec::new() };
        walk(root).map(Result::ok).collect()
    }
}

impl ContentFile {
    pub fn read(&self) -> Result<Vec<u8>, Problem> {
        match &self.stored {
            Stored::BuiltIn(bytes) => Ok(bytes.to_vec()),
            Stored::OnDisk { path, .. } => match FileRole::of(&self.path) {
                FileRole::Other => read_at_most(path, limits::COPIED_FILE_BYTES),
                _ => read_at_most(path, limits::TEXT_FILE_BYTES),
            },
            Stored::LinkOut => Ok(Vec::new()),
        }
    }

    pub fn is_link_out(&self) -> bool {
        self.stored == Stored::LinkOut
    }

    fn is_page(&self) -> bool {
        matches!(FileRole::of(&self.path), FileRole::Page(_))
    }

    /// A file that cannot be read stays on as an empty one, so that links to it are not errors too.
    pub fn source(&self, problems: &mut Problems) -> Source {
        let source = self.read().and_then(|bytes| decode(&self.shown, &bytes));
        problems.record(source).unwrap_or_else(|| Source::new(&self.shown, ""))
    }
}

/// Reads one text file that is not part of a folder.
pub fn read_source(path: &Path) -> Result<Source, Problem> {
    decode(&path.display().to_string(), &read_at_most(path, limits::TEXT_FILE_BYTES)?)
}

/// The same from a stream. `name` is for errors.
pub fn read_source_from(stream: impl Read, name: &Path) -> Result<Source, Problem> {
    decode(&name.display().to_string(), &take_at_most(stream, name, limits::TEXT_FILE_BYTES)?)
}

pub(super) fn read_at_most(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let file = fs::File::open(path).map_err(|error| Problem::io("read", path, &error))?;
    take_at_most(file, path, limit)
}

fn take_at_most(stream: impl Read, path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = stream.take(limit + 1).read_to_end(&mut bytes);
    read.map_err(|error| Problem::io("read", path, &error))?;
    if bytes.len() as u64 > limit {
        return Err(past_limit(path.display(), mebibytes(limit), "MiB for such a file"));
    }
    Ok(bytes)
}

/// Text is UTF-8, unless its byte-order mark says UTF-16. `file` is the name to give in errors.
fn decode(file: &str, bytes: &[u8]) -> Result<Source, Problem> {
    let (text, _, had_errors) = UTF_8.decode(bytes);
    let source = Source::new(file, &text);
    let is_garbled = |letter| letter == '\0' || had_errors && letter == char::REPLACEMENT_CHARACTER;
    let Some(offset) = source.text.find(is_garbled) else { return Ok(source) };
    Err(Problem::new("this file is neither UTF-8 nor UTF-16 with a byte-order mark")
        .help("open it in your editor and save as UTF-8")
        .at(offset..offset)
        .in_file(file, &source.text))
}

/// The files in order of name. It stops just past the limit on their number.
fn walk(root: &Path) -> impl Iterator<Item = Result<ContentFile, Problem>> {
    let walker = WalkDir::new(root).follow_links(true).min_depth(1).sort_by_file_name();
    let mut found = walker.into_iter().filter_entry(|entry| is_wanted(entry.path()));
    let next_entry = move || loop {
        let entry = match found.next()? {
            Ok(entry) if entry.path_is_symlink() && leads_out(entry.path(), root) => {
                if entry.file_type().is_dir() {
                    found.skip_current_dir();
                }
                found_at(root, entry.path(), Stored::LinkOut)
            }
            Ok(entry) if entry.file_type().is_file() => file_on_disk(root, entry.path()),
            Ok(entry) if entry.depth() > limits::NESTING => {
                found.skip_current_dir();
                Err(past_limit(entry.path().display(), limits::NESTING, "nested folders"))
            }
            Ok(_) => continue,
            Err(error) => match error.path() {
                // Some editors' lock files are links that lead nowhere.
                Some(path) if !is_wanted(path) => continue,
                Some(path) if path.is_symlink() && leads_out(path, root) => {
                    found_at(root, path, Stored::LinkOut)
                }
                _ => Err(Problem::new(format!("cannot read the content: {error}"))),
            },
        };
        return Some(entry);
    };
    std::iter::from_fn(next_entry).take(limits::CONTENT_FILES + 1)
}

fn is_wanted(path: &Path) -> bool {
    !is_ignored(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn leads_out(link: &Path, root: &Path) -> bool {
    match (link.canonicalize(), root.canonicalize()) {
        (Ok(target), Ok(root)) => !target.starts_with(root),
        _ => true,
    }
}

fn file_on_disk(root: &Path, path: &Path) -> Result<ContentFile, Problem> {
    let metadata = fs::metadata(path).map_err(|error| Problem::io("read", path, &error))?;
    let (length, modified) = (metadata.len(), metadata.modified().ok());
    found_at(root, path, Stored::OnDisk { path: path.to_owned(), length, modified })
}

fn found_at(root: &Path, path: &Path, stored: Stored) -> Result<ContentFile, Problem> {
    let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_str());
    let parts: Vec<_> = parts.collect::<Option<_>>().ok_or_else(|| {
        let message = format!("the name of {} is in a legacy encoding", path.display());
        Problem::new(message).help("rename it in UTF-8")
    })?;
    Ok(ContentFile { path: composed(parts.join("/")), shown: path.display().to_string(), stored })
}

fn check_size(root: &Path, files: &[ContentFile]) -> Result<(), Problem> {
    let pages = files.iter().filter(|file| file.is_page()).count();
    let sizes = files.iter().map(|file| match file.stored {
        Stored::OnDisk { length, .. } => length,
        Stored::BuiltIn(_) | Stored::LinkOut => 0,
    });
    for (amount, limit, things) in [
        (pages, limits::PAGES, "pages"),
        (files.len(), limits::CONTENT_FILES, "files"),
        (mebibytes(sizes.sum()), mebibytes(limits::CONTENT_BYTES), "MiB"),
    ] {
        if amount > limit {
            return Err(past_limit(root.display(), with_commas(limit), things));
        }
    }
    Ok(())
}

fn mebibytes(bytes: u64) -> usize {
    (bytes / (1024 * 1024)) as usize
}

fn built_in(folder: &'static Dir) -> Vec<ContentFile> {
    let mut files = Vec::new();
    for entry in folder.entries().iter().sorted_by_key(|entry| entry.path()) {
        match entry {
            _ if !is_wanted(entry.path()) => {}
            include_dir::DirEntry::Dir(inner) => files.extend(built_in(inner)),
            include_dir::DirEntry::File(file) => {
                let path = file.path().to_string_lossy().into_owned();
                let shown = format!("(built in)/{path}");
                files.push(ContentFile { path, shown, stored: Stored::BuiltIn(file.contents()) });
            }
        }
    }
    files
}

fn passed_over(root: &Path) -> Problem {
    let root = root.display();
    Problem::warning(format!(
        "`{root}` holds pages, but is passed over because it has no site.yaml"
    ))
    .help(format!("to use it, add an empty {root}/site.yaml, or give `--content {root}`"))
}
