//! Prints an edition's sheet files. A [`Handout`] turns anything printable into its PDFs and the
//! links to them.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::OnceLock,
};

use itertools::Itertools;
use rayon::prelude::*;

use super::{
    edition::SheetFile,
    files::{GeneratedFile, OwnFile, case_folded},
};
use crate::{
    canvas::Paper,
    content::Settings,
    export::{pdf::Typeset, svg},
    figure::{Context, RichText},
    page::{
        Document,
        directives::{SeparateKey, SheetEntry, Widget},
    },
    problem::{Problem, Problems},
    sheet::{
        Kind, PageRange, Part, Printable, Printout, Section, Sheet, SheetRequest, rules_label,
        thumbnail,
    },
    words::{Phrase, Words},
};

#[derive(Default)]
pub struct Printed {
    pub files: Vec<OwnFile>,
    pub entries: Vec<SheetEntry>,
    /// The pages of each sheet file by its name, so that a unit need not lay them out again.
    pub printouts: HashMap<String, Printout>,
    pub problems: Problems,
}

pub fn print_sheets(files: &[SheetFile], settings: &Settings, context: &Context) -> Printed {
    let names = files.iter().map(|file| case_folded(&file.name)).collect();
    // A fault in the edition's font or words is one mistake, and not one for each sheet.
    let unprintable = OnceLock::new();
    let files =
        files.iter().sorted_by_key(|file| file.sheet.as_ref().map(list_order)).collect_vec();
    let print = |file: &&SheetFile| print_sheet(file, &names, &unprintable, context);
    let outcomes: Vec<_> = files.par_iter().with_max_len(1).map(print).collect();
    let mut all = Printed::default();
    for (file, outcome) in files.into_iter().zip(outcomes) {
        let made = match outcome {
            Ok((entry, printout, made)) => {
                all.printouts.insert(file.name.clone(), printout);
                all.entries.push(entry);
                made
            }
            Err(problems) => {
                all.problems.append(file.source.place(problems));
                let (handout, key) = handouts(file, &names);
                [handout].iter().chain(&key).flat_map(Handout::stand_ins).collect()
            }
        };
        let own = |(path, bytes)| OwnFile { path, bytes, origin: file.source.file.clone() };
        all.files.extend(made.into_iter().map(own));
    }
    if let Some(problem) = unprintable.into_inner() {
        // A letter that is not in `words.ftl` has come from the players' names.
        let is_in_names = problem.span.is_none() && problem.cause.is_some();
        let placed = if is_in_names { settings.blame("players", problem) } else { problem.into() };
        all.problems.append(placed);
    }
    all
}

/// Refuses a `sheets` block that names a sheet file which is not there.
pub fn check_sheet_lists(documents: &[Document], files: &[SheetFile], problems: &mut Problems) {
    let known = files.iter().map(|file| &file.name).collect_vec();
    for document in documents {
        for (_, widget, span) in document.widgets_with_places() {
            let Widget::Sheets(list) = widget else { continue };
            let names = list.only.iter().flatten().chain(&list.except);
            for name in names.filter(|name| !known.contains(name)) {
                let problem = Problem::unknown("sheet file", name, &known).at(span.clone());
                problems.append(document.source.place(problem));
            }
        }
    }
}

/// The list of problems is empty if the cause is reported elsewhere.
fn print_sheet(
    file: &SheetFile,
    names: &HashSet<String>,
    unprintable: &OnceLock<Problem>,
    context: &Context,
) -> Result<(SheetEntry, Printout, Vec<GeneratedFile>), Problems> {
    let words = context.words;
    let sheet = file.sheet.as_ref().ok_or_else(Problems::default)?;
    let printout = sheet.lay_out(context)?;
    let (handout, key) = handouts(file, names);
    let report_once = |problem| {
        unprintable.get_or_init(|| problem);
        Problems::default()
    };

    let printable = printout.print(sheet.request.part, words);
    let mut files = handout.write(&printable, words).map_err(report_once)?;
    let (mut entry, preview) = handout.entry(&printable, sheet.contents(), words);
    entry.contents = contents(&printout, words);
    files.push(preview);
    if let Some(key) = key {
        files.extend(key.write(&printout.print(Part::Key, words), words).map_err(report_once)?);
        let paths = key.paths.iter().map(|(_, path)| path.clone()).collect();
        entry.separate_key = Some(SeparateKey { links: key.links(words), paths });
    }
    Ok((entry, printout, files))
}

/// The sheet's handout, and a second for its answer key if `part` leaves that out and no sheet
/// file has the key's name. `names` are those of the sheet files, as a file system sees them.
fn handouts(file: &SheetFile, names: &HashSet<String>) -> (Handout, Option<Handout>) {
    let sheet = file.sheet.as_ref();
    let is_free = |name: &str| !names.contains(&case_folded(name));
    // A sheet that names no paper is printed on both, unless the second name is taken.
    let handout = |name: &str, label| match sheet.and_then(|sheet| sheet.request.paper) {
        None if is_free(&name_on_letter(name)) => Handout::on_both_papers(name, label),
        paper => Handout::on(paper.unwrap_or_default(), name, label),
    };
    let part = sheet.map(|sheet| sheet.request.part);
    let label = if part == Some(Part::Key) { LinkLabel::Key } else { LinkLabel::Pdf };
    let key = format!("{}-key", file.name);
    let has_separate_key =
        part == Some(Part::Questions) && sheet.is_some_and(Sheet::has_answer_key) && is_free(&key);
    (handout(&file.name, label), has_separate_key.then(|| handout(&key, LinkLabel::Key)))
}

/// The PDFs of one printable thing.
pub struct Handout {
    name: String,
    pub label: LinkLabel,
    paths: Vec<(Paper, String)>,
}

/// What a link to a handout calls it, besides naming its paper.
#[derive(Clone, Copy, PartialEq)]
pub enum LinkLabel {
    Pdf,
    Key,
    Notes,
    OnTheStar,
}

impl Handout {
    fn on(paper: Paper, name: &str, label: LinkLabel) -> Self {
        Self { name: name.to_owned(), label, paths: vec![(paper, pdf_path(name))] }
    }

    pub fn on_both_papers(name: &str, label: LinkLabel) -> Self {
        let mut handout = Self::on(Paper::A4, name, label);
        handout.paths.push((Paper::Letter, pdf_path(&name_on_letter(name))));
        handout
    }

    pub fn write(
        &self,
        printable: &Printable,
        words: &Words,
    ) -> Result<Vec<GeneratedFile>, Problem> {
        let typeset = Typeset::new(&printable.title, &printable.pages, words, || {})?;
        Ok(self.paths.par_iter().map(|(paper, path)| (path.clone(), typeset.on(*paper))).collect())
    }

    /// Empty files for a handout that has failed, to keep links to it from being errors too.
    pub fn stand_ins(&self) -> Vec<GeneratedFile> {
        self.paths.iter().map(|(_, path)| (path.clone(), Vec::new())).collect()
    }

    /// Its entry in a list of sheets, and the file of its preview.
    pub fn entry<'a>(
        &self,
        printable: &Printable,
        sheets: impl IntoIterator<Item = &'a Sheet>,
        words: &Words,
    ) -> (SheetEntry, GeneratedFile) {
        let rule_sets = sheets.into_iter().map(|sheet| sheet.request.rules).unique();
        let rule_sets = rule_sets.map(|rules| rules_label(rules, words)).collect_vec();
        let preview = thumbnail(&printable.pages[0], printable.paper);
        let path = format!("sheets/previews/{}.svg", self.name);
        let entry = SheetEntry {
            name: self.name.clone(),
            is_unit: false,
            title: printable.title.clone(),
            rules: Phrase::joined(&rule_sets, " · "),
            contents: Vec::new(),
            preview: path.clone(),
            preview_size: preview.size,
            path: pdf_path(&self.name),
            downloads: vec![self.links(words)],
            separate_key: None,
        };
        (entry, (path, svg::file(&preview, words).into()))
    }

    pub fn links(&self, words: &Words) -> RichText {
        let label = |paper| match (self.label, paper) {
            (LinkLabel::Pdf, Paper::A4) => words.sheet_list_a4(),
            (LinkLabel::Pdf, Paper::Letter) => words.sheet_list_letter(),
            (LinkLabel::Pdf, Paper::A3) => words.sheet_list_a3(),
            (LinkLabel::Pdf, Paper::Tabloid) => words.sheet_list_tabloid(),
            (LinkLabel::Key, Paper::A4) => words.sheet_list_a4_key(),
            (LinkLabel::Key, Paper::Letter) => words.sheet_list_letter_key(),
            (LinkLabel::Key, Paper::A3) => words.sheet_list_a3_key(),
            (LinkLabel::Key, Paper::Tabloid) => words.sheet_list_tabloid_key(),
            // Notes and units are only on A4 and Letter.
            (LinkLabel::Notes, Paper::Letter) => words.sheet_list_letter_notes(),
            (LinkLabel::Notes, _) => words.sheet_list_a4_notes(),
            (LinkLabel::OnTheStar, Paper::Letter) => words.sheet_list_letter_star(),
            (LinkLabel::OnTheStar, _) => words.sheet_list_a4_star(),
        };
        let links = self.paths.iter().map(|(paper, path)| RichText::download(label(*paper), path));
        RichText::joined(links, " · ")
    }
}

fn pdf_path(name: &str) -> String {
    format!("sheets/{name}.pdf")
}

fn name_on_letter(name: &str) -> String {
    format!("{name}-letter")
}

fn list_order(sheet: &Sheet) -> impl Ord + use<> {
    let SheetRequest { size, rules, level, .. } = sheet.request;
    (sheet.kind, Reverse(size), rules, level)
}

/// What a sheet holds, or what is on which pages of a pack.
fn contents(printout: &Printout, words: &Words) -> Vec<Phrase> {
    let sheet = &printout.sheet;
    if sheet.kind != Kind::Pack {
        let mut sentences = vec![(sheet.kind.design().about)(words)];
        if let Some(count @ 2..) = sheet.request.versions {
            sentences.push(words.sheet_list_versions(count));
        }
        return vec![Phrase::sentences(sentences)];
    }
    let sections = printout.contents().filter(|_| sheet.request.part != Part::Key);
    sections.map(|(section, pages)| where_to_find(section, &pages, words)).collect()
}

fn where_to_find(section: &Section, pages: &PageRange, words: &Words) -> Phrase {
    let (title, first, last) = (&section.title, pages.start(), pages.end());
    match section.sheet.request.versions {
        _ if first == last => words.sheet_list_page(first, title),
        Some(count @ 2..) => words.sheet_list_pages_versions(first, last, title, count),
        _ => words.sheet_list_pages(first, last, title),
    }
}
