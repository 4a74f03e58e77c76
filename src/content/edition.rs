use std::borrow::Cow;

use rayon::prelude::*;

use super::{
    Fields, Settings, Source,
    folder::{File, Folder, Purpose},
    page::Page,
    sheet::Sheet,
};
use crate::problem::{Problem, Problems};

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
        let (mut settings, mut pages, mut sheets, mut copied) =
            (None::<Source>, vec![], vec![], vec![]);
        for file in folder.files(problems)? {
            let mut source = |bytes: Cow<[u8]>| {
                let unread = || Source { file: file.shown.clone(), text: String::new() };
                problems.note(Source::decode(&file.shown, &bytes)).unwrap_or_else(unread)
            };
            match Purpose::of(&file.path) {
                Purpose::Copied => copied.push(file),
                Purpose::Page(path) => pages.push((path, source(file.bytes))),
                Purpose::Sheet(name) => sheets.push((name, source(file.bytes))),
                Purpose::Settings => {
                    if let Some(other) = settings.replace(source(file.bytes)) {
                        let message =
                            format!("{} and {} both hold settings", other.file, file.shown);
                        problems.push(Problem::new(message).help("keep one, named site.yaml"));
                    }
                }
            }
        }
        let settings = Settings::read(&settings.unwrap_or_default(), problems);
        let (pages, page_problems): (_, Vec<_>) =
            pages.into_par_iter().map(|(path, source)| Page::parse(path, source)).unzip();
        problems.0.extend(page_problems.into_iter().flat_map(|found| found.0));
        let sheets = sheets.into_iter().map(|(name, source)| {
            let fields = Fields::from_yaml(&source.text, 0).map_err(Problems::from);
            let sheet =
                problems.note(fields.and_then(Sheet::read).map_err(|found| source.place(found)));
            SheetFile { name, source, sheet }
        });
        Ok(Self { settings, pages, sheets: sheets.collect(), copied })
    }
}
