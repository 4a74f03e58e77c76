//! Prints an edition's sheet files.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::OnceLock,
};

use itertools::Itertools;
use rayon::prelude::*;

use super::{
    edition::SheetFile,
    files::{GeneratedFile, case_folded},
};
use crate::{
    canvas::{Drawing, Paper, font},
    content::Settings,
    export::{pdf::Typeset, svg},
    figure::{Context, RichText},
    page::{
        Document,
        directives::{SeparateKey, SheetEntry, Widget},
    },
    problem::{Problem, Problems},
    sheet::{Kind, PageRange, Part, Printout, Section, Sheet, SheetOptions, thumbnail},
    words::{Conjunction, Phrase, Words},
};

#[derive(Default)]
pub struct Printed<'a> {
    /// Each path with its bytes and the file that asked for it.
    pub files: Vec<(String, Vec<u8>, &'a str)>,
    pub entries: Vec<SheetEntry>,
    /// The pages of each sheet file by its name, so that a unit need not lay them out again.
    pub printouts: HashMap<&'a str, Printout>,
    pub problems: Problems,
}

/// One set of pages, and its path on each paper.
struct Handout {
    part: Part,
    paths: Vec<(Paper, String)>,
}

struct SheetPrinter<'a> {
    context: &'a Context<'a>,
    /// The names of the sheet files, as a file system sees them.
    names: HashSet<String>,
    /// A letter of the edition's own that the font lacks. It is one mistake, not one for each sheet.
    unprintable: OnceLock<char>,
}

pub fn print_sheets<'a>(
    files: &'a [SheetFile],
    settings: &Settings,
    context: &Context,
) -> Printed<'a> {
    let names = files.iter().map(|file| case_folded(&file.name)).collect();
    let printer = SheetPrinter { context, names, unprintable: OnceLock::new() };
    let files =
        files.iter().sorted_by_key(|file| file.sheet.as_ref().map(list_order)).collect_vec();
    let outcomes: Vec<_> = files.par_iter().map(|file| printer.print(file)).collect();
    let mut all = Printed::default();
    for (file, outcome) in files.into_iter().zip(outcomes) {
        let made = match outcome {
            Ok((entry, printout, made)) => {
                all.printouts.insert(&file.name, printout);
                all.entries.push(entry);
                made
            }
            Err(problems) => {
                all.problems.append(file.source.place(problems));
                printer.stand_ins(file)
            }
        };
        all.files.extend(made.into_iter().map(|(path, bytes)| (path, bytes, &*file.source.file)));
    }
    if let Some(&letter) = printer.unprintable.get() {
        all.problems.append(blame_edition(letter, settings));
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

impl SheetPrinter<'_> {
    /// A failure with no problems has been reported elsewhere.
    fn print(
        &self,
        file: &SheetFile,
    ) -> Result<(SheetEntry, Printout, Vec<GeneratedFile>), Problems> {
        let words = self.context.words;
        let sheet = file.sheet.as_ref().ok_or_else(Problems::default)?;
        let printout = sheet.lay_out(self.context)?;
        let handouts = self.handouts(file);
        let parts =
            handouts.iter().map(|handout| printout.print(handout.part, words)).collect_vec();
        if let Some(letter) =
            parts.iter().flat_map(|part| &part.pages).find_map(Drawing::missing_letter)
        {
            self.unprintable.get_or_init(|| letter);
            return Err(Problems::default());
        }
        let preview = thumbnail(&parts[0].pages[0], sheet.options.paper.unwrap_or_default());
        let entry = SheetEntry {
            name: file.name.clone(),
            is_unit: false,
            title: printout.title.clone(),
            rules: rule_sets(sheet.contents(), words),
            contents: contents(sheet, &printout, &parts[0].places, words),
            preview: format!("sheets/previews/{}.svg", file.name),
            preview_size: preview.size,
            path: handouts[0].paths[0].1.clone(),
            downloads: vec![handouts[0].links(words)],
            separate_key: handouts.get(1).map(|key| SeparateKey {
                links: key.links(words),
                paths: key.paths.iter().map(|(_, path)| path.clone()).collect(),
            }),
        };
        let mut made = vec![(entry.preview.clone(), svg::file(&preview, words).into())];
        for (handout, part) in handouts.iter().zip(parts) {
            made.extend(handout.write(&Typeset::new(&printout.title, &part.pages, words)?));
        }
        Ok((entry, printout, made))
    }

    /// A sheet that leaves its key out has it printed apart, unless that name is taken.
    fn handouts(&self, file: &SheetFile) -> Vec<Handout> {
        let sheet = file.sheet.as_ref();
        let paper = sheet.and_then(|sheet| sheet.options.paper);
        let part = sheet.map_or(Part::All, |sheet| sheet.options.part);
        let key = format!("{}-key", file.name);
        let mut handouts = vec![Handout { part, paths: self.paths(&file.name, paper) }];
        if part == Part::Questions && sheet.is_some_and(Sheet::has_answer_key) && self.is_free(&key)
        {
            handouts.push(Handout { part: Part::Key, paths: self.paths(&key, paper) });
        }
        handouts
    }

    /// A sheet that names no paper is printed on both, unless the second name is taken.
    fn paths(&self, name: &str, paper: Option<Paper>) -> Vec<(Paper, String)> {
        match paper {
            Some(paper) => vec![(paper, pdf_path(name))],
            None if self.is_free(&name_on_letter(name)) => paths_on_both_papers(name).into(),
            None => vec![(Paper::A4, pdf_path(name))],
        }
    }

    fn is_free(&self, name: &str) -> bool {
        !self.names.contains(&case_folded(name))
    }

    /// Empty files for a sheet that has failed, to keep links to it from being errors too.
    fn stand_ins(&self, file: &SheetFile) -> Vec<GeneratedFile> {
        let paths = self.handouts(file).into_iter().flat_map(|handout| handout.paths);
        paths.map(|(_, path)| (path, Vec::new())).collect()
    }
}

impl Handout {
    fn write(&self, pages: &Typeset) -> Vec<GeneratedFile> {
        self.paths.iter().map(|(paper, path)| (path.clone(), pages.on(*paper))).collect()
    }

    fn links(&self, words: &Words) -> RichText {
        let label = |paper| match (paper, self.part == Part::Key) {
            (Paper::A4, false) => words.sheet_list_a4(),
            (Paper::Letter, false) => words.sheet_list_letter(),
            (Paper::A3, false) => words.sheet_list_a3(),
            (Paper::Tabloid, false) => words.sheet_list_tabloid(),
            (Paper::A3, true) => words.sheet_list_a3_key(),
            (Paper::Tabloid, true) => words.sheet_list_tabloid_key(),
            (Paper::A4, true) => words.sheet_list_a4_key(),
            (Paper::Letter, true) => words.sheet_list_letter_key(),
        };
        RichText::joined(
            self.paths.iter().map(|(paper, path)| RichText::download(label(*paper), path)),
            " · ",
        )
    }
}

pub fn paths_on_both_papers(name: &str) -> [(Paper, String); 2] {
    [(Paper::A4, pdf_path(name)), (Paper::Letter, pdf_path(&name_on_letter(name)))]
}

fn pdf_path(name: &str) -> String {
    format!("sheets/{name}.pdf")
}

fn name_on_letter(name: &str) -> String {
    format!("{name}-letter")
}

fn list_order(sheet: &Sheet) -> impl Ord + use<> {
    let SheetOptions { size, rules, level, .. } = sheet.options;
    (sheet.kind, Reverse(size), rules, level)
}

pub fn rule_sets<'a>(sheets: impl IntoIterator<Item = &'a Sheet>, words: &Words) -> Phrase {
    let names = sheets.into_iter().map(|sheet| sheet.options.rules).unique();
    words.rules_name(words.list(names, Conjunction::And))
}

/// What a sheet holds, or what is on which pages of a pack.
fn contents(
    sheet: &Sheet,
    printout: &Printout,
    places: &[PageRange],
    words: &Words,
) -> Vec<Phrase> {
    if sheet.kind != Kind::Pack {
        let mut sentences = vec![sheet.kind.design().about(words)];
        if let Some(count @ 2..) = sheet.options.versions {
            sentences.push(words.sheet_list_versions(count));
        }
        return vec![Phrase::sentences(sentences)];
    }
    let sections = printout.sections.iter().zip(places);
    sections.map(|(section, pages)| where_to_find(section, pages, words)).collect()
}

fn where_to_find(
    Section { title, versions, .. }: &Section,
    pages: &PageRange,
    words: &Words,
) -> Phrase {
    let first = pages.start();
    let last = pages.end();
    match versions {
        _ if first == last => words.sheet_list_page(first, title),
        Some(count @ 2..) => words.sheet_list_pages_versions(first, last, title, count),
        _ => words.sheet_list_pages(first, last, title),
    }
}

/// The letter is in `words.ftl`, or else in the players' names.
fn blame_edition(letter: char, settings: &Settings) -> Problems {
    let problem = settings.words.blame(letter, font::lacks(letter));
    if problem.span.is_some() { problem.into() } else { settings.blame_players(problem) }
}
