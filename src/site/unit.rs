//! Prints each lesson's notes, and the whole unit, if a page's `sheets` blocks ask for them.

use itertools::Itertools;
use rayon::prelude::*;

use super::{
    files::GeneratedFile,
    notes::notes_around,
    sheets::{Handout, LinkLabel, Printed},
};
use crate::{
    figure::Context,
    page::{Document, directives::Widget},
    problem::{Problem, Problems, Span},
    sheet::{Lesson, Notes, Printable, print_unit},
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
    printed: &mut Printed,
    context: &Context,
) -> Vec<GeneratedFile> {
    let words = context.words;
    let requests = requests(documents, words, &mut printed.problems);
    let mut jobs = Vec::new();
    let mut lessons = Vec::new();
    for request @ NotesRequest { lesson, notes, .. } in &requests {
        let Some(name) = *lesson else { continue };
        let handout = Handout::on_both_papers(&format!("{name}-notes"), LinkLabel::Notes);
        // A sheet file that is missing or wrong has no entry or pages, and is reported elsewhere.
        if let Some(entry) = printed.entries.iter_mut().find(|entry| entry.name == name) {
            entry.downloads.insert(0, handout.links(words));
        }
        lessons.extend(printed.printouts.get(name).map(|printout| Lesson { notes, printout }));
        jobs.push((handout, request));
    }
    let star_unit = Handout::on_both_papers("unit-star", LinkLabel::OnTheStar);
    let star_links = star_unit.links(words);
    if let Some(overview) = requests.iter().find(|request| request.lesson.is_none()) {
        jobs.push((Handout::on_both_papers("unit", LinkLabel::Pdf), overview));
        jobs.push((star_unit, overview));
    }

    let print = |(handout, NotesRequest { notes, .. }): &(Handout, &NotesRequest)| {
        let printable = match handout.label {
            LinkLabel::Pdf => print_unit(notes, &lessons, words),
            LinkLabel::OnTheStar => print_unit_on_star(notes, &lessons, context),
            _ => notes.print(words),
        }?;
        let mut files = handout.write(&printable, words)?;
        let mut unit_entry = None;
        if handout.label == LinkLabel::Pdf {
            let sheets = lessons.iter().flat_map(|lesson| lesson.printout.sheet.contents());
            let (mut entry, preview) = handout.entry(&printable, sheets, words);
            entry.is_unit = true;
            entry.contents = vec![words.sheet_unit_about(printable.pages.len())];
            entry.downloads.push(star_links.clone());
            files.push(preview);
            unit_entry = Some(entry);
        }
        Ok((files, unit_entry))
    };
    // The last jobs are the longest, so they start first.
    let outcomes: Vec<Result<_, Problem>> =
        jobs.par_iter().rev().with_max_len(1).map(print).collect();
    let mut files = Vec::new();
    for ((handout, request), outcome) in jobs.iter().zip(outcomes.into_iter().rev()) {
        match outcome {
            Ok((made, unit_entry)) => {
                files.extend(made);
                printed.entries.extend(unit_entry);
            }
            Err(problem) => {
                // One letter that the font lacks can spoil the sheets, the notes and the unit.
                if !printed.problems.has_errors() {
                    // A problem that has no place of its own points at the block.
                    printed.problems.append(match problem.span {
                        Some(_) => problem.into(),
                        None => request.document.source.place(problem.at(request.block.clone())),
                    });
                }
                files.extend(handout.stand_ins());
            }
        }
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
            let lesson = list.notes_for.as_deref();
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

/// The unit with every board drawn as a star.
fn print_unit_on_star(
    overview: &Notes,
    lessons: &[Lesson],
    context: &Context,
) -> Result<Printable, Problem> {
    let redraw = |lesson: &Lesson| {
        let sheet = lesson.printout.sheet.on_star();
        let printout = sheet.lay_out(context).expect("a sheet that suits a ring suits a star");
        (lesson.notes.on_star(), printout)
    };
    let redrawn: Vec<_> = lessons.par_iter().map(redraw).collect();
    let lessons = redrawn.iter().map(|(notes, printout)| Lesson { notes, printout });
    print_unit(&overview.on_star(), &lessons.collect_vec(), context.words)
}
