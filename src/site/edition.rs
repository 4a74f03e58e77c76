//! Reads every file of a content folder, each as what it is.

use rayon::prelude::*;

use crate::{
    content::{ContentFile, FileRole, Folder, Settings, without_txt},
    page::ParsedPage,
    problem::{Checked, Problem, Problems, Source},
    sheet::Sheet,
    words::{Translation, Words},
};

/// Everything in a content folder, whether or not it is to be published.
pub struct Edition {
    pub settings: Settings,
    /// Each page with what is wrong in it, which matters only if the page is published.
    pub pages: Vec<(ParsedPage, Problems)>,
    pub sheets: Vec<SheetFile>,
    pub other_files: Vec<ContentFile>,
    /// The symbolic links that lead out of the folder.
    pub links_out: Vec<String>,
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
        let mut files = folder.list(problems)?;
        let links_out =
            files.extract_if(.., |file| file.is_link_out()).map(|link| link.path).collect();
        let mut page_files = Vec::new();
        let mut sheet_files = Vec::new();
        let mut other_files = Vec::new();
        for file in files {
            match FileRole::of(&file.path) {
                FileRole::Page(path) => page_files.push((path, file)),
                FileRole::Sheet(name) => sheet_files.push((name, file)),
                _ => other_files.push(file),
            }
        }
        let read_all_but_pages = || {
            let settings = take_settings(&mut other_files, folder, problems);
            let read = |(name, file)| read_sheet(name, &file, problems);
            (settings, sheet_files.into_iter().map(read).collect())
        };
        let read_pages =
            || page_files.into_par_iter().map(|(path, file)| read_page(path, &file)).collect();
        let ((settings, sheets), pages) = rayon::join(read_all_but_pages, read_pages);
        problems.extend(other_files.iter().filter_map(misnamed_by_notepad));
        Ok(Self { settings, pages, sheets, other_files, links_out })
    }

    /// An edition's words, without the cost or the mistakes of its pages.
    pub fn words(folder: &Folder) -> Checked<Words> {
        let mut problems = Problems::default();
        let mut files = folder.list(&mut problems)?;
        let words = take_settings(&mut files, folder, &mut problems).words;
        problems.into_checked(words)
    }
}

fn read_sheet(name: String, file: &ContentFile, problems: &mut Problems) -> SheetFile {
    let source = file.source(problems);
    let mut found = Problems::default();
    let sheet = found.record_checked(Sheet::from_yaml(&source.text));
    problems.append(source.place(found));
    SheetFile { name, source, sheet }
}

fn read_page(path: String, file: &ContentFile) -> (ParsedPage, Problems) {
    let mut unreadable = Problems::default();
    let (page, mut problems) = ParsedPage::parse(path, file.source(&mut unreadable));
    problems.append(unreadable);
    (page, problems)
}

/// Reads `site.yaml` and `words.ftl`, and takes them out of the files.
fn take_settings(
    files: &mut Vec<ContentFile>,
    folder: &Folder,
    problems: &mut Problems,
) -> Settings {
    let words = take_only(files, "words.ftl", problems);
    let words = words.map(|file| file.source(problems));
    let translation = words.and_then(|it| problems.record(Translation::read(&it.file, &it.text)));

    let file = take_only(files, "site.yaml", problems);
    let mut found = Problems::default();
    let source = file.as_ref().map(|file| file.source(&mut found)).unwrap_or_default();
    let settings = Settings::read(&source, translation.unwrap_or_default(), folder, &mut found);
    // A `site.yaml.txt` may be only an author's notes, so what is wrong in it must not stop a build.
    let is_txt = file.is_some_and(|file| without_txt(&file.path).is_some());
    problems.append(if is_txt { found.into_warnings() } else { found });
    settings
}

/// The file that serves as `name`. One that ends in `.txt` does so only if there is no other.
fn take_only(
    files: &mut Vec<ContentFile>,
    name: &str,
    problems: &mut Problems,
) -> Option<ContentFile> {
    let role = FileRole::of(name);
    let (mut as_txt, mut proper): (Vec<_>, Vec<_>) = files
        .extract_if(.., |file| FileRole::of(&file.path) == role)
        .partition(|file| without_txt(&file.path).is_some());
    if let [one, other, ..] = &proper[..] {
        let message = format!("{} and {} would both serve as {name}", one.shown, other.shown);
        problems.push(Problem::new(message).help(format!("keep one, named {name}")));
    }
    let chosen = proper.pop().or_else(|| as_txt.pop());
    files.extend(as_txt);
    chosen
}

fn misnamed_by_notepad(file: &ContentFile) -> Option<Problem> {
    let meant = without_txt(&file.path).filter(|&meant| FileRole::of(meant) != FileRole::Other)?;
    let message = format!("{} is not read, because its name ends in `.txt`", file.shown);
    let help = format!("rename it {meant}; Windows may be hiding the `.txt`");
    Some(Problem::warning(message).help(help))
}
