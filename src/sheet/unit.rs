//! A unit of lessons in one file: an overview, the notes, the masters to copy, and the keys.

use itertools::Itertools;

use super::{
    file::{Printout, Section, Sheet},
    kinds::Kind,
    notes::{ListMarker, NoteBlock, NoteParagraph, Notes},
    pages::{PageRange, PageStack, Printable, SheetPage},
    request::SheetRequest,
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
    /// Its lesson's place in the unit, from 0.
    lesson: usize,
    /// Only the first of a lesson's masters names it.
    lesson_title: Option<&'a Phrase>,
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
    let mut masters = masters(lessons);
    let answers = answers_to_questions(&masters, words)?;
    // The overview and the notes give page numbers, which depend on their own length.
    let (mut front, mut notes) = (Vec::new(), Vec::new());
    loop {
        let length = front.len() + notes.len();
        let (_, notes_pages) = arrange(&front, &notes, &mut masters, &answers);
        let mut whole_overview = overview.clone();
        whole_overview.blocks.extend(what_to_copy(&notes_pages, &masters, words));
        front = whole_overview.lay_out(words)?;
        notes.clear();
        for (index, lesson) in lessons.iter().enumerate() {
            notes.extend(with_page_numbers(lesson.notes, index, &masters, words).lay_out(words)?);
        }
        if front.len() + notes.len() <= length {
            let (stack, _) = arrange(&front, &notes, &mut masters, &answers);
            return Ok(stack.print(&overview.title, Paper::A4, words));
        }
    }
}

/// Puts every page in order, tells each master where it is, and says where the notes are.
fn arrange<'a, 'unit: 'a>(
    overview: &'a [SheetPage],
    notes: &'a [SheetPage],
    masters: &mut [Master<'unit>],
    answers: &'a [SheetPage],
) -> (PageStack<'a>, Option<PageRange>) {
    // A master is copied and not cut up, so it needs only to be kept off the back of any answers.
    let mut stack = PageStack::new(false);
    stack.add(overview);
    let notes = stack.add(notes);
    stack.leave_back_blank();
    for master in masters.iter_mut() {
        master.pages = stack.add(&master.section.for_pupils);
    }
    stack.leave_back_blank();
    let answers = stack.add(answers);
    for master in masters {
        let own = &master.section.answer_key;
        master.answer_key =
            if master.has_short_answers() { answers.clone() } else { stack.add(own) };
    }
    (stack, notes)
}

fn what_to_copy(notes: &Option<PageRange>, masters: &[Master], words: &Words) -> [NoteBlock; 3] {
    let text = words.sheet_unit_where(page_numbers(notes, words)).into();
    let head = vec![
        words.sheet_unit_lesson(),
        words.sheet_list_head_sheet(),
        words.sheet_unit_pages(),
        words.sheet_unit_copies(),
        words.sheet_answer_key(),
    ];
    let rows = [head].into_iter().chain(masters.iter().map(|master| master.row(words)));
    [
        NoteBlock::Heading(words.sheet_unit_what_to_copy().into()),
        NoteBlock::Paragraph(NoteParagraph { text, ..NoteParagraph::default() }),
        NoteBlock::Table(rows.collect()),
    ]
}

/// A lesson's notes, with the pages of each sheet whose title they quote.
fn with_page_numbers(notes: &Notes, lesson: usize, masters: &[Master], words: &Words) -> Notes {
    let mut notes = notes.clone();
    let own_first = masters.iter().sorted_by_key(|master| master.lesson != lesson);
    for master in own_first.unique_by(|master| &master.section.title.text) {
        let quoted = format!("“{}”", master.section.title);
        let with_page = words.sheet_unit_with_page(&quoted, page_numbers(&master.pages, words));
        for block in &mut notes.blocks {
            if let NoteBlock::Paragraph(NoteParagraph { text, .. }) = block {
                *text = text.replace(&quoted, &with_page);
            }
        }
    }
    notes
}

/// The answers to every `questions` sheet, together.
fn answers_to_questions(masters: &[Master], words: &Words) -> Result<Vec<SheetPage>, Problem> {
    let mut blocks = Vec::new();
    for Master { section, .. } in masters.iter().filter(|master| master.has_short_answers()) {
        let words = words.with_players(section.sheet.request.players.clone());
        blocks.push(NoteBlock::Heading(section.title.text.clone()));
        for (number, question) in (1..).zip(&section.sheet.request.questions) {
            let Some(answer) = &question.answer else { continue };
            let (marker, text) = (Some(ListMarker::Number(number)), answer.phrase(&words).text);
            blocks.push(NoteBlock::Paragraph(NoteParagraph { marker, text, ..Default::default() }));
        }
    }
    if blocks.is_empty() {
        return Ok(Vec::new());
    }
    Notes { title: words.sheet_unit_answers(), blocks }.lay_out(words)
}

/// Every sheet of every lesson, except boards and counters that an earlier lesson has.
fn masters<'a>(lessons: &[Lesson<'a>]) -> Vec<Master<'a>> {
    let mut masters: Vec<Master> = Vec::new();
    for (lesson, &Lesson { printout, .. }) in lessons.iter().enumerate() {
        let mut title = Some(&printout.title);
        for section in &printout.sections {
            let own = equipment(section);
            if own.is_none() || masters.iter().all(|earlier| equipment(earlier.section) != own) {
                let (lesson_title, pages, answer_key) = (title.take(), None, None);
                masters.push(Master { lesson, lesson_title, section, pages, answer_key });
            }
        }
    }
    masters
}

/// What tells one board or page of counters from another, if a class keeps the sheet.
fn equipment(section: &Section) -> Option<impl PartialEq> {
    let Sheet { kind, request, .. } = &section.sheet;
    let SheetRequest { size, rules, style, count, players, instructions, .. } = request;
    // A board with questions on it is a worksheet, and is used up.
    let is_kept = kind.design().is_equipment && request.questions.is_empty();
    is_kept.then_some((kind, size, rules, style, count, players, instructions))
}

impl Master<'_> {
    fn has_short_answers(&self) -> bool {
        self.section.sheet.kind == Kind::Questions && !self.section.answer_key.is_empty()
    }

    fn row(&self, words: &Words) -> Vec<Phrase> {
        let Sheet { kind, request, .. } = &self.section.sheet;
        let copies = match (request.per_page, request.versions) {
            (Some(slips @ 2..), _) if *kind == Kind::Questions => words.sheet_unit_slips(slips),
            (_, Some(2..)) => words.sheet_unit_version_each(),
            _ => (kind.design().copies)(words),
        };
        vec![
            self.lesson_title.cloned().unwrap_or_default(),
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
