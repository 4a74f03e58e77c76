//! Prints an edition's sheet files.

use std::{collections::HashSet, sync::OnceLock};

use rayon::prelude::*;

use super::{expand::Engine, files::folded};
use crate::{
    content::{
        Settings, SheetFile,
        sheet::{Paper, Sheet},
    },
    drawing::{Drawing, font, sheets},
    problem::Problems,
    render::{pdf, rich::Rich, sheet_list::SheetEntry, svg},
};

#[derive(Default)]
pub struct Printed<'a> {
    /// Each path with its bytes and the file that asked for it.
    pub files: Vec<(String, Vec<u8>, &'a str)>,
    pub entries: Vec<SheetEntry>,
    pub problems: Problems,
}

pub fn print<'a>(files: &'a [SheetFile], settings: &Settings, engine: &Engine) -> Printed<'a> {
    let names: HashSet<_> = files.iter().map(|file| folded(&file.name)).collect();
    let unprintable = OnceLock::new();
    let outcomes: Vec<_> = (files.par_iter())
        .map(|file| {
            let papers = papers(file, &names);
            let printed = file
                .sheet
                .as_ref()
                .map(|sheet| print_one(file, sheet, &papers, engine, &unprintable));
            (file, papers, printed)
        })
        .collect();

    let mut all = Printed::default();
    let mut entries = Vec::new();
    for (file, papers, printed) in outcomes {
        let origin = file.source.file.as_str();
        match printed.and_then(|printed| {
            all.problems.note(printed.map_err(|problem| file.source.place(problem)))
        }) {
            Some((entry, made)) => {
                all.files.extend(made.into_iter().map(|(path, bytes)| (path, bytes, origin)));
                entries.push((
                    file.sheet.as_ref().map(|sheet| {
                        (sheet.kind as u8, std::cmp::Reverse(sheet.size), sheet.rules)
                    }),
                    entry,
                ));
            }
            // The build has failed already. These keep links to the sheet from being errors too.
            None => {
                all.files.extend(papers.into_iter().map(|(_, path)| (path, Vec::new(), origin)))
            }
        }
    }
    if let Some(&letter) = unprintable.get() {
        let problem = settings.words.blame(letter, font::lacks(letter));
        all.problems.0.extend(if problem.span.is_some() {
            vec![problem]
        } else {
            settings.blame_players(problem).0
        });
    }
    entries.sort_by_key(|(order, _)| *order);
    all.entries = entries.into_iter().map(|(_, entry)| entry).collect();
    all
}

/// A sheet that names no paper is printed on both, unless the second name is taken.
fn papers(file: &SheetFile, names: &HashSet<String>) -> Vec<(Paper, String)> {
    let named = file.sheet.as_ref().and_then(|sheet| sheet.paper);
    let twin = format!("{}-letter", file.name);
    let mut papers = vec![(named.unwrap_or_default(), format!("sheets/{}.pdf", file.name))];
    if named.is_none() && !names.contains(&folded(&twin)) {
        papers.push((Paper::Letter, format!("sheets/{twin}.pdf")));
    }
    papers
}

type Made = (SheetEntry, Vec<(String, Vec<u8>)>);

fn print_one(
    file: &SheetFile,
    sheet: &Sheet,
    papers: &[(Paper, String)],
    engine: &Engine,
    unprintable: &OnceLock<char>,
) -> Result<Made, Problems> {
    let preview = format!("sheets/previews/{}.svg", file.name);
    let mut made = Vec::new();
    for (paper, path) in papers {
        let pages = sheets::draw(sheet, *paper, engine.words, || {
            engine.solutions.get(sheet.size, sheet.rules)
        })?;
        if let Some(letter) = pages.iter().find_map(Drawing::missing_letter) {
            unprintable.get_or_init(|| letter);
            return Err(Problems::default());
        }
        if made.is_empty() {
            made.push((preview.clone(), svg::file(&pages[0]).into()));
        }
        made.push((path.clone(), pdf::pages(&pages, engine.words)?));
    }
    let downloads = papers.iter().map(|(paper, path)| match paper {
        Paper::A4 => Rich::link("A4 PDF", path),
        Paper::Letter => Rich::link("Letter PDF", path),
    });
    let entry = SheetEntry {
        title: sheets::title(sheet),
        note: sheets::purpose(sheet.kind).to_owned(),
        rules: sheet.rules,
        downloads: Rich::joined(downloads, " · "),
        preview,
    };
    Ok((entry, made))
}
