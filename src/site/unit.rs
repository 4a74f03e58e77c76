//! Prints each lesson's notes, and the whole unit, if a page's `sheets` blocks ask for them.

use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::{
    edition::SheetFile,
    files::GeneratedFile,
    notes::notes_around,
    sheets::{Printed, paths_on_both_papers, rule_sets},
};
use crate::{
    canvas::{Drawing, Paper},
    export::{pdf::Typeset, svg},
    figure::{Context, RichText},
    page::{
        Document,
        directives::{SheetEntry, Widget},
    },
    problem::{Problem, Problems, Span},
    sheet::{Lesson, NotePages, Notes, Printout, Sheet, print_unit, thumbnail},
    words::{Phrase, Words},
};

const UNIT: &str = "unit";
const UNIT_ON_STAR: &str = "unit-star";
const PREVIEW: &str = "sheets/previews/unit.svg";

/// The part of a page that a `sheets` block asks to have printed.
struct Section<'a> {
    notes: Notes,
    document: &'a Document,
    block: Span,
}

/// What the pages ask for.
#[derive(Default)]
struct Plan<'a> {
    overview: Option<Section<'a>>,
    /// Each with the name of its sheet file, in the order of the pages.
    lessons: Vec<(&'a str, Section<'a>)>,
}

/// Adds links to the list of sheets, and returns the files, which give way to an author's own.
pub fn print_lessons(
    documents: &[Document],
    sheets: &[SheetFile],
    printed: &mut Printed,
    context: &Context,
) -> Vec<GeneratedFile> {
    let plan = Plan::read(documents, context.words, &mut printed.problems);
    let notes = plan.lay_out_notes(context);
    let lessons = plan.lessons_with_sheets(&notes, sheets, &printed.printouts);
    let (unit, mut written) = rayon::join(
        || plan.overview.as_ref().map(|overview| whole_unit(overview, &lessons, context)),
        || plan.write_notes(&notes, context),
    );
    plan.add_links_to_notes(&mut printed.entries, context.words);
    if let Some(WholeUnit { entry, preview, as_written, on_star }) = unit {
        printed.entries.push(entry);
        written.files.push(preview);
        written.files.extend(as_written.files);
        // The unit on the star has the same words, and so the same problems.
        written.files.extend(on_star.files);
        report_unless_failed(&mut written.problems, as_written.problems);
    }
    report_unless_failed(&mut printed.problems, written.problems);
    written.files
}

/// A letter that the font lacks can spoil the sheets, the notes and the unit, and is one mistake.
fn report_unless_failed(so_far: &mut Problems, more: Problems) {
    if !so_far.has_errors() {
        so_far.append(more);
    }
}

impl<'a> Plan<'a> {
    fn read(documents: &'a [Document], words: &Words, problems: &mut Problems) -> Self {
        let mut plan = Self::default();
        for document in documents {
            for (index, widget, span) in document.widgets_with_places() {
                let Widget::Sheets(list) = widget else { continue };
                let lesson = list.notes_for();
                let is_repeat = match lesson {
                    Some(name) => plan.has_lesson(name),
                    None if list.is_unit => plan.overview.is_some(),
                    None => continue,
                };
                if is_repeat {
                    let problem = Problem::warning("an earlier block has notes for the same file");
                    let problem = problem.help("only that one's section is printed");
                    problems.append(document.source.place(problem.at(span.clone())));
                    continue;
                }
                let notes = notes_around(document, index, words, problems);
                let section = Section { notes, document, block: span.clone() };
                match lesson {
                    Some(name) => plan.lessons.push((name, section)),
                    None => plan.overview = Some(section),
                }
            }
        }
        plan
    }

    fn lay_out_notes(&self, context: &Context) -> Vec<NotePages> {
        self.lessons.par_iter().map(|(_, section)| section.notes.lay_out(&[], context)).collect()
    }

    /// Leaves out a lesson whose sheet file is missing or wrong, which is reported elsewhere.
    fn lessons_with_sheets<'b>(
        &self,
        notes: &'b [NotePages],
        sheets: &'b [SheetFile],
        printouts: &'b HashMap<&str, Printout>,
    ) -> Vec<Lesson<'b>> {
        let lessons = self.lessons.iter().zip(notes).filter_map(|(&(name, _), notes)| {
            let sheet = sheets.iter().find(|file| file.name == name)?.sheet.as_ref()?;
            Some(Lesson { notes, sheet, printout: printouts.get(name)? })
        });
        lessons.collect()
    }

    fn write_notes(&self, notes: &[NotePages], context: &Context) -> Written {
        let each = self.lessons.par_iter().zip(notes).map(|((name, section), pages)| {
            section.write(&notes_name(name), &pages.print(context), context)
        });
        let mut all = Written::default();
        for Written { files, problems } in each.collect::<Vec<_>>() {
            all.files.extend(files);
            all.problems.append(problems);
        }
        all
    }

    fn add_links_to_notes(&self, entries: &mut [SheetEntry], words: &Words) {
        for entry in entries {
            if self.has_lesson(&entry.name) {
                let labels = [words.sheet_list_a4_notes(), words.sheet_list_letter_notes()];
                entry.downloads.insert(0, links(&notes_name(&entry.name), labels));
            }
        }
    }

    fn has_lesson(&self, name: &str) -> bool {
        self.lessons.iter().any(|(known, _)| *known == name)
    }
}

/// PDFs on each paper. One that has failed is empty, to keep links to it from being errors too.
#[derive(Default)]
struct Written {
    files: Vec<GeneratedFile>,
    problems: Problems,
}

impl Section<'_> {
    fn write(&self, name: &str, pages: &[Drawing], context: &Context) -> Written {
        let mut problems = Problems::default();
        let typeset = Typeset::new(&self.notes.title, pages, context.words);
        let typeset = problems.record(typeset.map_err(|problem| match problem.span {
            Some(_) => problem.into(),
            None => self.document.source.place(problem.at(self.block.clone())),
        }));
        let file = |(paper, path)| (path, typeset.as_ref().map_or(Vec::new(), |it| it.on(paper)));
        Written { files: paths_on_both_papers(name).map(file).into(), problems }
    }
}

struct WholeUnit {
    entry: SheetEntry,
    preview: GeneratedFile,
    /// With the boards as the sheet files have them.
    as_written: Written,
    on_star: Written,
}

fn whole_unit(overview: &Section, lessons: &[Lesson], context: &Context) -> WholeUnit {
    let words = context.words;
    let write = || {
        let pages = print_unit(&overview.notes, lessons, context);
        (overview.write(UNIT, &pages, context), thumbnail(&pages[0], Paper::A4), pages.len())
    };
    let write_on_star =
        || overview.write(UNIT_ON_STAR, &pages_on_star(&overview.notes, lessons, context), context);
    let ((as_written, preview, page_count), on_star) = rayon::join(write, write_on_star);
    let [(_, path), _] = paths_on_both_papers(UNIT);
    let entry = SheetEntry {
        name: UNIT.into(),
        is_unit: true,
        title: overview.notes.title.clone(),
        rules: rule_sets(lessons.iter().flat_map(|lesson| lesson.sheet.contents()), words),
        contents: vec![words.sheet_unit_about(page_count)],
        preview: PREVIEW.into(),
        preview_size: preview.size,
        path,
        downloads: vec![
            links(UNIT, [words.sheet_list_a4(), words.sheet_list_letter()]),
            links(UNIT_ON_STAR, [words.sheet_list_a4_star(), words.sheet_list_letter_star()]),
        ],
        separate_key: None,
    };
    let preview = (PREVIEW.into(), svg::file(&preview, words).into());
    WholeUnit { entry, preview, as_written, on_star }
}

fn pages_on_star(overview: &Notes, lessons: &[Lesson], context: &Context) -> Vec<Drawing> {
    let redraw = |lesson: &Lesson| {
        let sheet = lesson.sheet.on_star();
        let printout = sheet.lay_out(context).expect("a sheet that suits a ring suits a star");
        (sheet, printout)
    };
    let redrawn: Vec<(Sheet, Printout)> = lessons.par_iter().map(redraw).collect();
    let lessons = lessons.iter().zip(&redrawn);
    let lessons = lessons.map(|(lesson, (sheet, printout))| Lesson { sheet, printout, ..*lesson });
    print_unit(overview, &lessons.collect_vec(), context)
}

fn notes_name(lesson: &str) -> String {
    format!("{lesson}-notes")
}

fn links(name: &str, labels: [Phrase; 2]) -> RichText {
    let files = labels.into_iter().zip(paths_on_both_papers(name));
    RichText::joined(files.map(|(label, (_, path))| RichText::download(label, path)), " · ")
}
