use std::borrow::Cow;

use rayon::prelude::*;

use super::{
    Fields, Settings, Source,
    folder::{File, Folder, Purpose},
    page::Page,
    sheet::Sheet,
};
use crate::{
    problem::{Problem, Problems},
    words::{Translation, Words},
};

/// Everything in a content folder.
pub struct Edition {
    pub settings: Settings,
    pub pages: Vec<Page>,
    pub sheets: Vec<SheetFile>,
    pub copied: Vec<File>,
}

pub struct SheetFile {
    pub name: String,
    pub source: Source,
    /// `None` if the file has errors. Its name is still taken, so links to it are not dead.
    pub sheet: Option<Sheet>,
}

impl Edition {
    /// Reads as much as can be read, noting what is wrong with the rest.
    pub fn read(folder: &Folder, problems: &mut Problems) -> Result<Self, Problem> {
        let files = folder.files(|_| true, problems)?;
        Ok(Self::of(files, problems))
    }

    /// An edition's words, without the cost or the mistakes of its pages.
    pub fn words(folder: &Folder) -> Result<Words, Problems> {
        let mut problems = Problems::default();
        let is_wanted = |purpose: &Purpose| matches!(purpose, Purpose::Settings | Purpose::Words);
        let files = folder.files(is_wanted, &mut problems)?;
        let words = Self::of(files, &mut problems).settings.words;
        problems.or(words)
    }

    fn of(files: Vec<File>, problems: &mut Problems) -> Self {
        let (mut settings, mut words) = (vec![], vec![]);
        let (mut pages, mut sheets, mut copied) = (vec![], vec![], vec![]);
        for file in files {
            let mut source = |bytes: Cow<[u8]>| {
                let unread = || Source { file: file.shown.clone(), text: String::new() };
                problems.note(Source::decode(&file.shown, &bytes)).unwrap_or_else(unread)
            };
            match Purpose::of(&file.path) {
                Purpose::Copied => copied.push(file),
                Purpose::Page(path) => pages.push((path, source(file.bytes))),
                Purpose::Sheet(name) => sheets.push((name, source(file.bytes))),
                Purpose::Settings => settings.push(source(file.bytes)),
                Purpose::Words => words.push(source(file.bytes)),
            }
        }
        let words = only_one(words, "words", "words.ftl", problems);
        let translation = problems.note(Translation::read(&words.file, &words.text));
        let settings = only_one(settings, "settings", "site.yaml", problems);
        let settings = Settings::read(&settings, translation.unwrap_or_default(), problems);
        let (pages, page_problems): (_, Vec<_>) =
            pages.into_par_iter().map(|(path, source)| Page::parse(path, source)).unzip();
        problems.0.extend(page_problems.into_iter().flat_map(|found| found.0));
        let sheets = sheets.into_iter().map(|(name, source)| {
            let fields = Fields::from_yaml(&source.text, 0).map_err(Problems::from);
            let mut found = Problems::default();
            let sheet = found.absorb(fields.and_then(Sheet::read));
            problems.append(source.place(found));
            SheetFile { name, source, sheet }
        });
        Self { settings, pages, sheets: sheets.collect(), copied }
    }
}

/// The file that holds something of which an edition has one, or an empty one.
fn only_one(mut found: Vec<Source>, holds: &str, name: &str, problems: &mut Problems) -> Source {
    if let [one, other, ..] = &found[..] {
        let message = format!("{} and {} both hold {holds}", one.file, other.file);
        problems.push(Problem::new(message).help(format!("keep one, named {name}")));
    }
    found.pop().unwrap_or_default()
}
