//! Lays a sheet out as a [`Printout`], and then puts pages in order and numbers them, to make a
//! [`Printable`].

use std::{iter, ops::RangeInclusive};

use itertools::Itertools;

use super::{
    design::{Booklet, Numbers},
    elements::SMALLEST,
    file::Sheet,
    footer::sheet_footer,
    kinds::{Kind, add_questions, puzzles_as_json},
    pages::{Pages, SheetPage, page_number},
    request::Part,
};
use crate::{
    canvas::{Align, Drawing, Ink, Paper, centred, font, paragraph, plain},
    export::{Format, pdf::Typeset},
    figure::Context,
    problem::{Problem, Problems},
    words::{Phrase, Words},
};

/// Every page of a sheet or a pack, from which any [`Part`] can be printed.
pub struct Printout {
    pub sheet: Sheet,
    pub title: Phrase,
    pub sections: Vec<Section>,
}

/// The pages of a single sheet.
pub struct Section {
    pub sheet: Sheet,
    pub title: Phrase,
    pub numbers: Numbers,
    /// The instructions that its kind has, whether or not the teacher's have replaced them.
    pub default_instructions: Phrase,
    pub(super) for_pupils: Vec<SheetPage>,
    pub answer_key: Vec<SheetPage>,
}

impl Sheet {
    pub fn file(&self, format: Format, context: &Context) -> Result<Vec<u8>, Problems> {
        let (words, kind) = (context.words, self.kind);
        match format {
            Format::Pdf => {
                Ok(self.lay_out(context)?.print(self.request.part, words).pdf(words, || {})?)
            }
            Format::Json if kind == Kind::Puzzles => {
                Ok(puzzles_as_json(&self.request, &context.solutions)?.into())
            }
            Format::Json => {
                let problem = Problem::new(format!("a `{kind}` sheet has no JSON form"));
                Err(problem.help("only `puzzles` has; write a PDF").into())
            }
            _ => {
                let problem = Problem::new(format!("a sheet cannot be written as {format}"));
                Err(problem.help("choose pdf, or json for puzzles").into())
            }
        }
    }

    /// Every page, in one layout that serves any paper.
    pub fn lay_out(&self, context: &Context) -> Result<Printout, Problems> {
        let mut problems = self.unprintable_words(context.words);
        let title = self.title(&context.words.with_players(self.request.players.clone()));
        let pack_title = (self.kind == Kind::Pack).then_some(&title);
        let sections = self.contents().iter().map(|sheet| sheet.section(pack_title, context));
        let sections = sections.filter_map(|section| problems.record(section)).collect();
        problems.into_result(Printout { sheet: self.clone(), title, sections })
    }

    fn section(&self, pack_title: Option<&Phrase>, context: &Context) -> Result<Section, Problems> {
        let words = context.words.with_players(self.request.players.clone());
        let title = self.title(&words);
        let footer = sheet_footer(self.kind, &self.request, pack_title, &words);
        let pages = Pages::new(title.clone(), footer, &words)?;
        let mut booklet = Booklet::new(&self.request, &words, &context.solutions, pages);
        (self.kind.design().draw)(&mut booklet)?;
        add_questions(&mut booklet);

        let Booklet { numbers, pages: Pages { finished: mut pages, .. }, .. } = booklet;
        // Each version's own questions follow its other pages.
        pages.sort_by_key(|page| page.heading.version);
        let (answer_key, for_pupils): (_, Vec<_>) =
            pages.into_iter().partition(|page| page.heading.is_answer_key());
        let instructions = for_pupils.iter().map(|page| page.heading.instructions.clone());
        let default_instructions = Phrase::sentences(instructions.unique_by(|it| it.text.clone()));
        let sheet = self.clone();
        Ok(Section { sheet, title, numbers, default_instructions, for_pupils, answer_key })
    }

    fn title(&self, words: &Words) -> Phrase {
        match &self.request.title {
            Some(title) => title.phrase(words),
            None => (self.kind.design().title)(&self.request, words),
        }
    }

    /// The teacher's words that the font cannot print, each at its place in the sheet file.
    fn unprintable_words(&self, words: &Words) -> Problems {
        let unprintable =
            |text: String| text.lines().find_map(|line| font::missing_letter(line, words.font()));
        let mut problems = Vec::new();
        for Sheet { request, .. } in iter::once(self).chain(&self.members) {
            let titles = request.title.iter().map(|title| ("title", title.without_names()));
            let instructions =
                request.instructions.iter().map(|text| ("instructions", text.without_names()));
            let names = request.players.iter().flatten().map(|name| ("players", name.clone()));
            for (key, text) in titles.chain(instructions).chain(names) {
                problems.extend(unprintable(text).map(|it| request.blame(key, font::lacks(it))));
            }
            for question in &request.questions {
                let answer = question.answer.iter().map(|answer| ("answer", answer));
                for (key, text) in iter::once(("ask", &question.ask)).chain(answer) {
                    let blame = |letter| question.places.blame(key, font::lacks(letter));
                    problems.extend(unprintable(text.without_names()).map(blame));
                }
            }
        }
        // The sheets of a pack share its names.
        let place_and_message = |problem: &Problem| (problem.span.clone(), problem.message.clone());
        Problems(problems.into_iter().unique_by(place_and_message).collect())
    }
}

impl Printout {
    /// The answer keys come after all the pupils' pages.
    pub fn print(&self, part: Part, words: &Words) -> Printable {
        let mut stack = PageStack::new(self.sheet.request.is_two_sided);
        if part != Part::Key {
            for section in &self.sections {
                stack.add(&section.for_pupils);
            }
        }
        if part != Part::Questions {
            stack.start_new_leaf();
            for section in &self.sections {
                stack.add(&section.answer_key);
            }
        }
        stack.print(&self.title, self.sheet.request.paper.unwrap_or_default(), words)
    }

    /// Each section, and the numbers of its pupils' pages.
    pub fn contents(&self) -> impl Iterator<Item = (&Section, PageRange)> {
        let mut stack = PageStack::new(self.sheet.request.is_two_sided);
        self.sections.iter().filter_map(move |it| Some((it, stack.add(&it.for_pupils)?)))
    }
}

/// Page numbers, which count from 1.
pub type PageRange = RangeInclusive<usize>;

/// The numbered pages of one PDF: a sheet, a pack, a key, a lesson's notes or a whole unit.
pub struct Printable {
    pub title: Phrase,
    pub pages: Vec<Drawing>,
    /// The paper that the pages suit. Those that suit A4 suit Letter too.
    pub paper: Paper,
}

impl Printable {
    /// `page_done` is called after each page.
    pub fn pdf(&self, words: &Words, page_done: impl Fn()) -> Result<Vec<u8>, Problem> {
        Ok(Typeset::new(&self.title, &self.pages, words, page_done)?.on(self.paper))
    }
}

/// Pages in the order of a file. A leaf is one piece of paper, which has two pages if it is
/// printed on both sides.
pub(super) struct PageStack<'a> {
    /// `None` is the blank back of the page before.
    pages: Vec<Option<&'a Drawing>>,
    is_two_sided: bool,
    is_leaf_finished: bool,
}

impl<'a> PageStack<'a> {
    pub fn new(is_two_sided: bool) -> Self {
        Self { pages: Vec::new(), is_two_sided, is_leaf_finished: false }
    }

    /// Keeps the next page off the back of the last.
    fn start_new_leaf(&mut self) {
        self.is_leaf_finished = true;
    }

    /// Adds a blank page if the next would be the back of a leaf.
    pub fn leave_back_blank(&mut self) {
        if self.pages.len() % 2 == 1 {
            self.pages.push(None);
        }
    }

    /// Adds pages, and says where they went if there are any.
    pub fn add(&mut self, pages: &'a [SheetPage]) -> Option<PageRange> {
        let mut first = None;
        let mut version = None;
        for SheetPage { drawing, heading } in pages {
            // Each version goes to a different pupil, so it shares its paper with nothing else.
            if heading.version != version {
                self.start_new_leaf();
                version = heading.version;
            }
            if self.is_two_sided && (self.is_leaf_finished || heading.needs_blank_back) {
                self.leave_back_blank();
            }
            self.pages.push(Some(drawing));
            self.is_leaf_finished = heading.needs_blank_back;
            first.get_or_insert(self.pages.len());
        }
        if version.is_some() {
            self.start_new_leaf();
        }
        Some(first?..=self.pages.len())
    }

    pub fn print(self, title: &Phrase, paper: Paper, words: &Words) -> Printable {
        let count = self.pages.len();
        let mut pages = Vec::new();
        for (number, side) in (1..).zip(&self.pages) {
            let front = || self.pages[number - 2].expect("a blank back follows a page");
            let mut page = side.cloned().unwrap_or_else(|| blank_back(front(), words));
            let page_number = page_number(number, count, page.size, words);
            let corner = page.size - page_number.size;
            page.place(page_number, corner, 1.0);
            pages.push(paper.enlarge(page.with_font_of(words).in_reading_order()));
        }
        Printable { title: title.clone(), pages, paper }
    }
}

/// It says why it is blank, and shares the bookmark of its front.
fn blank_back(front: &Drawing, words: &Words) -> Drawing {
    let note = plain(words.sheet_blank_back(), SMALLEST).inked(Ink::Muted);
    let back = centred(paragraph(note.aligned(Align::Middle), front.size.x), front.size);
    Drawing { description: front.description.clone(), ..back }
}
