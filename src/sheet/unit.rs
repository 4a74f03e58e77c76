//! A unit of lessons in one file: an overview, the notes, the masters to copy, and the keys.

use itertools::Itertools;

use super::{
    design::Copies,
    file::Sheet,
    notes::{NoteBlock, NoteParagraph, Notes},
    pages::SheetPage,
    printout::{PageRange, PageStack, Printable, Printout, Section},
};
use crate::{
    canvas::Paper,
    problem::Problem,
    words::{Phrase, Words},
};

pub struct Lesson<'a> {
    pub notes: &'a Notes,
    /// The pages of its sheet or pack.
    pub printout: &'a Printout,
}

/// A sheet to copy, and where it is in the unit.
struct Master<'a> {
    /// Only the first of a lesson's masters names it.
    lesson: Option<&'a Phrase>,
    section: &'a Section,
    pages: Option<PageRange>,
    answer_key: Option<PageRange>,
}

/// The whole unit, in an order that is safe to print on both sides.
pub fn print_unit(
    overview: &Notes,
    lessons: &[Lesson],
    words: &Words,
) -> Result<Printable, Problem> {
    let notes: Vec<_> =
        lessons.iter().map(|it| it.notes.lay_out(&[], words)).flatten_ok().try_collect()?;
    // The overview gives page numbers, which depend on its own length. It is nearly always one page.
    let mut front = overview.lay_out(&[], words)?;
    loop {
        let length = front.len();
        let (_, what_to_copy) = arrange(&front, &notes, lessons, words);
        front = overview.lay_out(&what_to_copy, words)?;
        if front.len() <= length {
            let (stack, _) = arrange(&front, &notes, lessons, words);
            return Ok(stack.print(&overview.title, Paper::A4, words));
        }
    }
}

/// Every page in order, and the blocks of the overview that say where each sheet is.
fn arrange<'a>(
    overview: &'a [SheetPage],
    notes: &'a [SheetPage],
    lessons: &[Lesson<'a>],
    words: &Words,
) -> (PageStack<'a>, [NoteBlock; 3]) {
    let mut stack = PageStack::new(true);
    stack.add(overview);
    let notes = stack.add(notes);
    let mut masters = masters(lessons);
    // The notes have answers in them, so no sheet goes on their back.
    stack.start_new_leaf();
    for master in &mut masters {
        master.pages = stack.add(&master.section.for_pupils);
    }
    stack.start_new_leaf();
    for master in &mut masters {
        master.answer_key = stack.add(&master.section.answer_key);
    }

    let text = words.sheet_unit_where(page_numbers(&notes, words)).into();
    let head = vec![
        words.sheet_unit_lesson(),
        words.sheet_list_head_sheet(),
        words.sheet_unit_pages(),
        words.sheet_unit_copies(),
        words.sheet_answer_key(),
    ];
    let rows = [head].into_iter().chain(masters.iter().map(|master| master.row(words)));
    let what_to_copy = [
        NoteBlock::Heading(words.sheet_unit_what_to_copy().into()),
        NoteBlock::Paragraph(NoteParagraph { text, ..NoteParagraph::default() }),
        NoteBlock::Table(rows.collect()),
    ];
    (stack, what_to_copy)
}

/// Every sheet of every lesson, except boards and counters that an earlier lesson has.
fn masters<'a>(lessons: &[Lesson<'a>]) -> Vec<Master<'a>> {
    let mut equipment: Vec<&Sheet> = Vec::new();
    let mut masters = Vec::new();
    for &Lesson { printout, .. } in lessons {
        let mut lesson = Some(&printout.title);
        for section @ Section { sheet, .. } in &printout.sections {
            if is_equipment(sheet) {
                if equipment.iter().any(|earlier| is_same_equipment(earlier, sheet)) {
                    continue;
                }
                equipment.push(sheet);
            }
            masters.push(Master { lesson: lesson.take(), section, pages: None, answer_key: None });
        }
    }
    masters
}

/// A board with questions on it is a worksheet, and is used up.
fn is_equipment(sheet: &Sheet) -> bool {
    sheet.kind.design().is_equipment && sheet.request.questions.is_empty()
}

/// Whether a class that has the one has no need of the other.
fn is_same_equipment(one: &Sheet, other: &Sheet) -> bool {
    one.kind == other.kind
        && one.request.size == other.request.size
        && one.request.rules == other.request.rules
        && one.request.style == other.request.style
        && one.request.count == other.request.count
        && one.request.players == other.request.players
        && one.request.instructions == other.request.instructions
}

impl Master<'_> {
    fn row(&self, words: &Words) -> Vec<Phrase> {
        let Sheet { kind, request, .. } = &self.section.sheet;
        let copies = match (kind.design().copies, request.versions) {
            (Copies::EachPupil, Some(2..)) => words.sheet_unit_version_each(),
            (Copies::EachPupil, _) => words.sheet_unit_each_pupil(),
            (Copies::EachPair, _) => words.sheet_unit_each_pair(),
            (Copies::StripForEachPair, _) => words.sheet_unit_strip_each_pair(),
        };
        vec![
            self.lesson.cloned().unwrap_or_default(),
            self.section.title.clone(),
            page_numbers(&self.pages, words),
            copies,
            page_numbers(&self.answer_key, words),
        ]
    }
}

fn page_numbers(pages: &Option<PageRange>, words: &Words) -> Phrase {
    match pages {
        Some(pages) if pages.start() == pages.end() => words.number(pages.start()),
        Some(pages) => words.sheet_unit_range(pages.start(), pages.end()),
        None => Phrase::default(),
    }
}
