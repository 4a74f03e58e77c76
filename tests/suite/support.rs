use std::{
    collections::BTreeMap,
    fs,
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::{Command, Output},
    sync::LazyLock,
};

use mutorere::{
    game::{Position, Rules},
    notation,
};
use serde_json::Value;
use tempfile::TempDir;

pub use crate::published::{pdf_strings, published_text, without_tags};

pub const BINARY: &str = env!("CARGO_BIN_EXE_mutorere");
pub const BESTS_GAME: &str = "5-c 4-5 c-4 3-c 4-3 c-4 3-c 2-3 c-2 4-c --from WWWWBBBB/.";
pub const SHORTEST_GAME: &str = "A,~H,I,~B,I*,~H*,Z*";

pub type Files = BTreeMap<String, Vec<u8>>;

/// The site built from the built-in content.
pub static SITE: LazyLock<Files> = LazyLock::new(|| {
    let folder = Folder::empty();
    folder.run("build").succeeds();
    folder.files("output")
});

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn data(name: &str) -> Vec<u8> {
    fs::read(repository("tests/data").join(name)).unwrap()
}

pub fn rows(csv: &[u8]) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(csv).deserialize().map(Result::unwrap).collect()
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

pub fn position(name: &str) -> Position {
    notation::parse_position(name, Rules::Jelliss).unwrap()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn word(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected `{part}` in:\n{text}");
    }
}

/// Runs `mutorere` in an empty folder, with arguments split at spaces.
pub fn run(arguments: &str) -> Ran {
    Folder::empty().run(arguments)
}

/// Runs another program, which must succeed without a warning.
#[track_caller]
pub fn tool(command: &str, input: &[u8]) -> Vec<u8> {
    let mut words = command.split(' ');
    let output = Command::new(words.next().unwrap()).args(words).stdin(holding(input)).output();
    let ran = Ran(output.unwrap_or_else(|error| panic!("cannot run `{command}`: {error}")));
    assert_eq!(ran.errors(), "", "from `{command}`");
    ran.succeeds()
}

/// A file to give a program as its input.
pub fn holding(bytes: &[u8]) -> fs::File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).and_then(|()| file.rewind()).unwrap();
    file
}

pub struct Ran(pub Output);

impl Ran {
    pub fn errors(&self) -> String {
        String::from_utf8_lossy(&self.0.stderr).into_owned()
    }

    #[track_caller]
    pub fn succeeds(self) -> Vec<u8> {
        assert!(self.0.status.success(), "{}", self.errors());
        self.0.stdout
    }

    #[track_caller]
    pub fn text(self) -> String {
        text(&self.succeeds())
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_slice(&self.succeeds()).unwrap()
    }

    /// Exit status 0, and a warning with each of `parts` in it.
    #[track_caller]
    pub fn warns(self, parts: &[&str]) -> String {
        let report = self.errors().replace("content\\", "content/");
        self.succeeds();
        assert_has(&report, &[&["warning: "], parts].concat());
        report
    }

    /// Exit status 1, no result, and a message with each of `parts` in it.
    #[track_caller]
    pub fn fails(self, parts: &[&str]) -> String {
        assert_eq!(self.0.status.code(), Some(1), "{}", self.errors());
        assert_eq!(self.0.stdout, b"");
        let errors = self.errors().replace("content\\", "content/");
        assert_has(&errors, parts);
        errors
    }
}

/// A scratch folder to run the command in.
pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder with an edition that has no pages of its own yet.
    pub fn edition() -> Self {
        Self::empty().with("content/site.yaml", "")
    }

    pub fn initialised() -> Self {
        let folder = Self::empty();
        folder.run("init content").succeeds();
        folder
    }

    pub fn with(self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.write(path, bytes);
        self
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.run_with(&arguments.split_whitespace().collect::<Vec<_>>())
    }

    pub fn run_with(&self, arguments: &[&str]) -> Ran {
        Ran(Command::new(BINARY).current_dir(self.0.path()).args(arguments).output().unwrap())
    }

    #[track_caller]
    pub fn built(self) -> Self {
        self.run("build").succeeds();
        self
    }

    /// Builds with no warning.
    #[track_caller]
    pub fn built_cleanly(self) -> Self {
        let ran = self.run("build");
        assert!(!ran.errors().contains("warning"), "{}", ran.errors());
        ran.succeeds();
        self
    }

    /// Adds pages from `tests/data/pages`.
    pub fn with_samples(self, names: &[&str]) -> Self {
        names.iter().fold(self, |folder, name| {
            folder.with(&format!("content/{name}.md"), data(&format!("pages/{name}.md")))
        })
    }

    pub fn files(&self, folder: &str) -> Files {
        let root = self.path(folder);
        let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| {
            let name = entry.path().strip_prefix(&root).unwrap().to_str().unwrap();
            (name.replace(std::path::MAIN_SEPARATOR, "/"), fs::read(entry.path()).unwrap())
        });
        files.collect()
    }
}

#[track_caller]
pub fn assert_same_files(one: &Files, other: &Files) {
    let differing: Vec<_> =
        one.keys().chain(other.keys()).filter(|path| one.get(*path) != other.get(*path)).collect();
    assert!(differing.is_empty(), "these differ: {differing:?}");
}

/// What `check` says about each page, as a `page.md` in a folder of its own. One run serves all.
pub fn reports<const N: usize>(pages: [impl AsRef<[u8]>; N]) -> [String; N] {
    let (folder, path) = (Folder::edition(), |index| format!("content/{index}/page.md"));
    pages.iter().enumerate().for_each(|(index, page)| folder.write(&path(index), page));
    let report = folder.run("check").fails(&[]).replace("\\page.md", "/page.md");
    let about = |index| report.split("\n\n").filter(|it| it.contains(&path(index))).collect();
    std::array::from_fn(about)
}

/// Each page has an error, whose report has all the parts.
#[track_caller]
pub fn assert_each_fails<const N: usize>(cases: &[(&str, &[&str]); N]) {
    for (report, (_, parts)) in reports(cases.map(|(page, _)| page)).iter().zip(cases) {
        assert_has(report, &["error: "]);
        assert_has(report, parts);
    }
}
