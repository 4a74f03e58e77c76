//! Turns a sheet or a pack into pages, and those into a file.

use std::iter;

use itertools::Itertools;

use super::{
    booklet::Booklet,
    file::Sheet,
    footer::Footer,
    kinds::{Kind, add_questions},
    printout::{Printout, Section},
    sheet_options::SheetOptions,
};
use crate::{
    canvas::font,
    export::{Format, pdf::Typeset},
    figure::Context,
    problem::{Problem, Problems},
    words::{Phrase, Words},
};

impl Sheet {
    pub fn file(&self, format: Format, context: &Context) -> Result<Vec<u8>, Problems> {
        match format {
            Format::Pdf => self.pdf(&self.lay_out(context)?, context.words, || {}),
            Format::Json => Ok(self.json(context)?.into()),
            _ => {
                let problem = Problem::new(format!("a sheet cannot be written as {format}"));
                Err(problem.help("choose pdf, or json for puzzles").into())
            }
        }
    }

    /// The pages that its `part` asks for, on its `paper`.
    pub fn pdf(
        &self,
        printout: &Printout,
        words: &Words,
        page_done: impl Fn() + Sync,
    ) -> Result<Vec<u8>, Problems> {
        let pages = printout.print(self.options.part, words).pages;
        let typeset = Typeset::with_progress(&printout.title, &pages, words, page_done)?;
        Ok(typeset.on(self.options.paper.unwrap_or_default()))
    }

    fn json(&self, context: &Context) -> Result<String, Problems> {
        self.kind.design().json(&self.options, &context.solutions).unwrap_or_else(|| {
            let problem = Problem::new(format!("a `{}` sheet has no JSON form", self.kind));
            Err(problem.help("only `puzzles` has; write a PDF").into())
        })
    }

    /// Every page, in one layout that serves any paper.
    pub fn lay_out(&self, context: &Context) -> Result<Printout, Problems> {
        let mut problems = self.unprintable_words(context.words);
        let title = self.title(&context.words.with_players(self.options.players.clone()));
        let pack_title = (self.kind == Kind::Pack).then_some(&title);
        let sections = self.contents().iter().map(|sheet| sheet.section(pack_title, context));
        let sections = sections.filter_map(|section| problems.record(section)).collect();
        let SheetOptions { is_two_sided, paper, .. } = self.options;
        let paper = paper.unwrap_or_default();
        problems.into_result(Printout { title, sections, is_two_sided, paper })
    }

    fn section(&self, pack_title: Option<&Phrase>, context: &Context) -> Result<Section, Problems> {
        let design = self.kind.design();
        let words = context.words.with_players(self.options.players.clone());
        let footer = Footer::of_sheet(self.kind, &self.options, pack_title, &words);
        let mut booklet =
            Booklet::new(&self.options, &words, &context.solutions, self.title(&words), footer);
        booklet.use_own_instructions();
        design.draw(&mut booklet)?;
        booklet.check_footer()?;
        add_questions(&mut booklet);

        let Booklet { title, mut pages, .. } = booklet;
        // Each version's own questions follow its other pages.
        pages.sort_by_key(|page| page.version);
        let (key, questions) = pages.into_iter().partition(|page| page.is_key);
        let versions = self.options.versions;
        Ok(Section { title, versions, copies: design.copies(), questions, key })
    }

    fn title(&self, words: &Words) -> Phrase {
        match &self.options.title {
            Some(title) => title.phrase(words),
            None => self.kind.design().title(&self.options, words),
        }
    }

    /// The teacher's words that the font cannot print, each at its place in the sheet file.
    fn unprintable_words(&self, words: &Words) -> Problems {
        let unprintable =
            |text: String| text.lines().find_map(|line| font::missing_letter(line, words.font()));
        let mut problems = Vec::new();
        for Sheet { options, .. } in iter::once(self).chain(&self.members) {
            let titles = options.title.iter().map(|title| ("title", title.without_names()));
            let instructions =
                options.instructions.iter().map(|text| ("instructions", text.without_names()));
            let names = options.players.iter().flatten().map(|name| ("players", name.clone()));
            for (key, text) in titles.chain(instructions).chain(names) {
                problems.extend(unprintable(text).map(|it| options.blame(key, font::lacks(it))));
            }
            for question in &options.questions {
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
