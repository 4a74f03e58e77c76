//! Prints each lesson's notes, and the whole unit, if a page's `sheets` blocks ask for them.

use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::{
    edition::SheetFile,
    files::GeneratedFile,
    notes::notes_around,
    sheets::{Handout, LinkLabel, Printed},
};
use crate::{
    figure::Context,
    page::{
        Document,
        directives::{SheetEntry, Widget},
    },
    problem::{Problem, Problems, Span},
    sheet::{Lesson, NotePages, Notes, Printable, Printout, Sheet, print_unit},
    words::Words,
};

/// The part of a page that a `sheets` block asks to have printed.
struct NotesRequest<'a> {
    /// The sheet file that they are for. The overview of the unit has none.
    lesson: Option<&'a str>,
    notes: Notes,
    document: &'a Document,
    block: Span,
}

/// Adds links to the list of sheets, and returns the files.
pub fn print_lessons(
    documents: &[Document],
    sheets: &[SheetFile],
    printed: &mut Printed,
    context: &Context,
) -> Vec<GeneratedFile> {
    let words = context.words;
    let requests = requests(documents, words, &mut printed.problems);
    let laid_out: Vec<_> = requests
        .par_iter()
        .filter_map(|request| Some((request.lesson?, request, request.notes.lay_out(&[], words))))
        .collect();

    let mut jobs = Vec::new();
    let mut lessons = Vec::new();
    for (name, request, notes) in &laid_out {
        let handout = Handout::on_both_papers(&format!("{name}-notes"), LinkLabel::Notes);
        if let Some(entry) = printed.entries.iter_mut().find(|entry| entry.name == *name) {
            entry.downloads.insert(0, handout.links(words));
        }
        let printable = notes.as_ref().map(|notes| notes.print(words)).map_err(Problem::clone);
        jobs.push(Job { handout, printable, request });
        if let Ok(notes) = notes {
            lessons.extend(lesson(name, notes, sheets, &printed.printouts));
        }
    }

    let mut files = Vec::new();
    if let Some(overview) = requests.iter().find(|request| request.lesson.is_none()) {
        let [unit, on_star] = unit_jobs(overview, &lessons, context);
        if let Some((entry, preview)) = unit_entry(&unit, &on_star, &lessons, words) {
            printed.entries.push(entry);
            files.push(preview);
        }
        jobs.extend([unit, on_star]);
    }

    let outcomes: Vec<_> = jobs.par_iter().map(|job| job.write(words)).collect();
    for (job, outcome) in jobs.iter().zip(outcomes) {
        files.extend(outcome.unwrap_or_else(|problems| {
            // One letter that the font lacks can spoil the sheets, the notes and the unit.
            if !printed.problems.has_errors() {
                printed.problems.append(problems);
            }
            job.handout.stand_ins()
        }));
    }
    files
}

/// What the pages ask for, in their order.
fn requests<'a>(
    documents: &'a [Document],
    words: &Words,
    problems: &mut Problems,
) -> Vec<NotesRequest<'a>> {
    let mut requests: Vec<NotesRequest> = Vec::new();
    for document in documents {
        for (index, widget, span) in document.widgets_with_places() {
            let Widget::Sheets(list) = widget else { continue };
            let lesson = list.notes_for();
            if lesson.is_none() && !list.is_unit {
                continue;
            }
            if requests.iter().any(|earlier| earlier.lesson == lesson) {
                let problem = Problem::warning("an earlier block has notes for the same file");
                let problem = problem.help("only that one's section is printed");
                problems.append(document.source.place(problem.at(span.clone())));
                continue;
            }
            let notes = notes_around(document, index, words, problems);
            requests.push(NotesRequest { lesson, notes, document, block: span.clone() });
        }
    }
    requests
}

/// A lesson whose sheet file is missing or wrong is left out. That is reported elsewhere.
fn lesson<'a>(
    name: &str,
    notes: &'a NotePages,
    sheets: &'a [SheetFile],
    printouts: &'a HashMap<&str, Printout>,
) -> Option<Lesson<'a>> {
    let sheet = sheets.iter().find(|file| file.name == name)?.sheet.as_ref()?;
    Some(Lesson { notes, sheet, printout: printouts.get(name)? })
}

/// A handout to write, with its pages and the block that asked for it.
struct Job<'a> {
    handout: Handout,
    printable: Result<Printable, Problem>,
    request: &'a NotesRequest<'a>,
}

impl Job<'_> {
    /// A problem that has no place of its own points at the block.
    fn write(&self, words: &Words) -> Result<Vec<GeneratedFile>, Problems> {
        let NotesRequest { document, block, .. } = self.request;
        let printable = self.printable.as_ref().map_err(Problem::clone);
        let files = printable.and_then(|printable| self.handout.write(printable, words));
        files.map_err(|problem| match problem.span {
            Some(_) => problem.into(),
            None => document.source.place(problem.at(block.clone())),
        })
    }
}

/// The unit with the boards as its sheet files have them, and with every board as a star.
fn unit_jobs<'a>(
    overview: &'a NotesRequest,
    lessons: &[Lesson],
    context: &Context,
) -> [Job<'a>; 2] {
    let (as_written, on_star) = rayon::join(
        || print_unit(&overview.notes, lessons, context.words),
        || print_unit_on_star(&overview.notes, lessons, context),
    );
    let job = |name, label, printable| Job {
        handout: Handout::on_both_papers(name, label),
        printable,
        request: overview,
    };
    [job("unit", LinkLabel::Pdf, as_written), job("unit-star", LinkLabel::OnTheStar, on_star)]
}

fn print_unit_on_star(
    overview: &Notes,
    lessons: &[Lesson],
    context: &Context,
) -> Result<Printable, Problem> {
    let redraw = |lesson: &Lesson| {
        let sheet = lesson.sheet.on_star();
        let printout = sheet.lay_out(context).expect("a sheet that suits a ring suits a star");
        (sheet, printout)
    };
    let redrawn: Vec<(Sheet, Printout)> = lessons.par_iter().map(redraw).collect();
    let lessons = lessons.iter().zip(&redrawn);
    let lessons = lessons.map(|(lesson, (sheet, printout))| Lesson { sheet, printout, ..*lesson });
    print_unit(overview, &lessons.collect_vec(), context.words)
}

/// The unit's entry in a list of sheets, and its preview, unless it has failed.
fn unit_entry(
    unit: &Job,
    on_star: &Job,
    lessons: &[Lesson],
    words: &Words,
) -> Option<(SheetEntry, GeneratedFile)> {
    let printable = unit.printable.as_ref().ok()?;
    let sheets = lessons.iter().flat_map(|lesson| lesson.sheet.contents());
    let (mut entry, preview) = unit.handout.entry(printable, sheets, words);
    entry.is_unit = true;
    entry.contents = vec![words.sheet_unit_about(printable.pages.len())];
    entry.downloads.push(on_star.handout.links(words));
    Some((entry, preview))
}
