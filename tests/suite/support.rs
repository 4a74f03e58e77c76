use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
    sync::LazyLock,
};

use mutorere::{
    game::{Position, Rules},
    notation,
};
use serde_json::Value;
use temp_dir::TempDir;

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
    fs::File::open(Folder::empty().with("input", bytes).path("input")).unwrap()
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

    /// Builds only the edition's own pages, in this process, which is much quicker than a whole site.
    pub fn check(&self) -> Pages {
        let (files, report) = mutorere::build_own_pages(&self.path("content"));
        let report =
            report.replace(self.path("").to_str().unwrap(), "").replace("content\\", "content/");
        Pages { files, report }
    }

    /// The same, which must succeed with no warning.
    #[track_caller]
    pub fn pages(&self) -> Pages {
        let pages = self.check();
        assert!(pages.files.is_some() && !pages.report.contains("warning"), "{}", pages.report);
        pages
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

/// The files that an edition's own pages make, unless they have errors, and what is said about them.
pub struct Pages {
    files: Option<Files>,
    pub report: String,
}

impl Pages {
    #[track_caller]
    pub fn files(&self) -> &Files {
        self.files.as_ref().unwrap_or_else(|| panic!("{}", self.report))
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        text(self.files().get(path).unwrap_or_else(|| panic!("there is no {path}")))
    }

    /// No error, and a warning with each of `parts` in it.
    #[track_caller]
    pub fn warns(self, parts: &[&str]) -> Self {
        assert!(self.files.is_some(), "{}", self.report);
        assert_has(&self.report, &[&["warning: "], parts].concat());
        self
    }

    /// No files, and a report with each of `parts` in it.
    #[track_caller]
    pub fn fails(self, parts: &[&str]) -> String {
        assert!(self.files.is_none(), "{}", self.report);
        assert_has(&self.report, parts);
        self.report
    }
}

/// An edition whose only page is `page.md`.
pub fn one_page(markdown: impl AsRef<[u8]>) -> Folder {
    Folder::edition().with("content/page.md", markdown)
}

#[track_caller]
pub fn assert_same_files(one: &Files, other: &Files) {
    let differing: Vec<_> =
        one.keys().chain(other.keys()).filter(|path| one.get(*path) != other.get(*path)).collect();
    assert!(differing.is_empty(), "these differ: {differing:?}");
}

/// What is said about each page, which must have an error.
pub fn reports<const N: usize>(pages: [impl AsRef<[u8]>; N]) -> [String; N] {
    pages.map(|page| one_page(page).check().fails(&[]))
}

/// Each page has an error, whose report has all the parts.
#[track_caller]
pub fn assert_each_fails(cases: &[(&str, &[&str])]) {
    for (page, parts) in cases {
        one_page(page).check().fails(&[&["error: "], *parts].concat());
    }
}
