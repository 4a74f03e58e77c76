//! A sheet or a pack: reading its file, or the flags that stand for one, and laying it out.

use std::iter;

use itertools::Itertools;

use super::{
    design::Booklet,
    footer::sheet_footer,
    keys::{Scope, keys_of},
    kinds::{Kind, add_questions},
    options::{CardSet, Part, SheetOptions},
    pages::Pages,
    printout::{Printout, Section},
};
use crate::{
    canvas::font,
    export::Format,
    figure::Context,
    limits,
    options::{BoardStyle, Keyword, Options},
    problem::{Cause, Checked, Problem, Problems, check_limit},
    words::{Phrase, Words},
};

/// One sheet, or a pack of them.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub kind: Kind,
    pub options: SheetOptions,
    /// What a pack holds.
    pub members: Vec<Sheet>,
}

// Reading.
impl Sheet {
    pub fn from_yaml(text: &str) -> Checked<Self> {
        Self::read(Options::from_yaml(text, 0)?)
    }

    pub fn read(mut options: Options) -> Checked<Self> {
        let kind = options.require("kind", |text| Kind::read("kind of sheet", text));
        let mut sheet_options = SheetOptions::read(&mut options);
        let Some(kind) = kind else {
            // With no kind to go by, this may be a pack, so `sheets` is not a second mistake.
            options.allow("sheets");
            return Err(options.into_problems());
        };
        refuse_unused_keys(kind, &mut options);
        if !options.has("points") && sheet_options.positions.is_none() {
            sheet_options.size = kind.design().default_size;
        }
        let mut members = Vec::new();
        if kind == Kind::Pack {
            members = read_members(&mut options);
            members.extend(questions_of_pack(&mut sheet_options, &mut options));
        }
        let sheet = Self { kind, options: sheet_options, members };
        sheet.check(&mut options);
        options.finish(Some(sheet))
    }

    /// The sheets of a pack, or else this one.
    pub fn contents(&self) -> &[Self] {
        if self.kind == Kind::Pack { &self.members } else { std::slice::from_ref(self) }
    }

    pub fn has_answer_key(&self) -> bool {
        self.contents().iter().any(|Self { kind, options, .. }| {
            kind.design().has_answer_key || options.questions.iter().any(|it| it.answer.is_some())
        })
    }

    /// Its name as a file, unless it is made from a sheet file.
    pub fn default_stem(&self) -> String {
        format!("mutorere-{}", self.kind)
    }

    /// The same exercises, with every board drawn as a star.
    pub fn on_star(&self) -> Self {
        let mut options = self.options.clone();
        options.style = BoardStyle::Star;
        Self { kind: self.kind, options, members: self.members.iter().map(Self::on_star).collect() }
    }

    /// Refuses what a sheet may not ask for, though each of its keys can be read.
    fn check(&self, options: &mut Options) {
        let exercises =
            self.contents().iter().map(|sheet| sheet.options.exercises_asked_for()).sum();
        if let Err(problem) = check_limit(exercises, limits::EXERCISES, "exercises in all") {
            let key = if self.kind == Kind::Pack { "sheets" } else { "versions" };
            let problem = problem.because(Cause::TooManyExercises { limit: limits::EXERCISES });
            let help = format!(
                "this asks for {exercises}, as each version counts its `questions` and its \
                `count`, or else its `positions`; ask for fewer, or lower `versions`"
            );
            options.refuse(key, problem.help(help));
        }
        let design = self.kind.design();
        if let Some(limit) = design.most_points.filter(|&most| self.options.size.points() > most) {
            let message = format!("a `{}` sheet has a limit of {limit} points", self.kind);
            options.refuse("points", Problem::new(message).help("choose a smaller board"));
        }
        (design.check)(&self.options, options);
        if self.options.positions.is_some() && self.options.set == CardSet::Network {
            let problem = Problem::new("`set` and `positions` both choose the positions");
            options
                .refuse("set", problem.help("remove one of them").because(Cause::SetAndPositions));
        }
        if self.options.part == Part::Key && !self.has_answer_key() {
            let problem = Problem::new(format!("this `{}` sheet has no answer key", self.kind));
            options.refuse("part", problem.help("remove `part`"));
        }
    }
}

fn refuse_unused_keys(kind: Kind, options: &mut Options) {
    for key in keys_of(Scope::SomeKinds) {
        if !kind.design().takes(key) && options.node(key).is_some() {
            let problem = Problem::new(format!("a `{kind}` sheet has no use for `{key}`"));
            options.refuse(key, problem.help("remove it"));
        }
    }
}

/// A pack's own questions make a last sheet, which takes the pack's instructions.
fn questions_of_pack(pack: &mut SheetOptions, options: &mut Options) -> Option<Sheet> {
    if !options.has("questions") && pack.instructions.is_some() {
        let problem = Problem::new("a pack has no page of its own for `instructions`");
        options.refuse("instructions", problem.help("give them to one of its `sheets`"));
    }
    let mut own = pack.clone();
    own.title = None;
    pack.instructions = None;
    pack.questions.clear();
    let sheet = Sheet { kind: Kind::Questions, options: own, members: Vec::new() };
    Some(sheet).filter(|sheet| !sheet.options.questions.is_empty())
}

fn read_members(pack: &mut Options) -> Vec<Sheet> {
    // Each sheet would report a mistake that it inherited again.
    let inherited = keys_of(Scope::Inherited).filter(|_| !pack.has_errors()).collect_vec();
    let items = pack.list("sheets", "sheet", limits::PACK_SHEETS).unwrap_or_else(|problem| {
        let help = "in a sheet file, put lines such as `- kind: board` under `sheets:`";
        pack.refuse("sheets", problem.help(help));
        Vec::new()
    });
    let mut members = Vec::new();
    for item in items {
        let Some(mut options) = pack.record(Options::from_node(item)) else { continue };
        for key in &inherited {
            options.inherit(key, pack);
        }
        for key in keys_of(Scope::WholeFile) {
            if options.node(key).is_some() {
                let problem = Problem::new(format!("`{key}` is for the whole pack"));
                options.refuse(key, problem.help("give it once, beside `kind: pack`"));
            }
        }
        let Some(sheet) = pack.record_checked(Sheet::read(options)) else { continue };
        if sheet.kind == Kind::Pack {
            let problem = Problem::new("a pack cannot hold another");
            pack.refuse("sheets", problem.help("list all the sheets in one"));
        }
        members.push(sheet);
    }
    members
}

// Laying out.
impl Sheet {
    pub fn file(&self, format: Format, context: &Context) -> Result<Vec<u8>, Problems> {
        let words = context.words;
        match format {
            Format::Pdf => {
                let printable = self.lay_out(context)?.print(self.options.part, words);
                Ok(printable.pdf(words, || {})?)
            }
            Format::Json => Ok(self.json(context)?.into()),
            _ => {
                let problem = Problem::new(format!("a sheet cannot be written as {format}"));
                Err(problem.help("choose pdf, or json for puzzles").into())
            }
        }
    }

    fn json(&self, context: &Context) -> Result<String, Problems> {
        let Some(json) = self.kind.design().json else {
            let problem = Problem::new(format!("a `{}` sheet has no JSON form", self.kind));
            return Err(problem.help("only `puzzles` has; write a PDF").into());
        };
        json(&self.options, &context.solutions)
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
        let title = self.title(&words);
        let footer = sheet_footer(self.kind, &self.options, pack_title, &words);
        let pages = Pages::new(title.clone(), footer, &words).map_err(|it| it.blame(&words))?;
        let mut booklet = Booklet::new(&self.options, &words, &context.solutions, pages);
        (design.draw)(&mut booklet)?;
        add_questions(&mut booklet);

        let mut pages = booklet.pages.into_finished();
        // Each version's own questions follow its other pages.
        pages.sort_by_key(|page| page.version);
        let (key, questions) = pages.into_iter().partition(|page| page.is_key);
        let versions = self.options.versions;
        Ok(Section { title, versions, copies: design.copies, questions, key })
    }

    fn title(&self, words: &Words) -> Phrase {
        match &self.options.title {
            Some(title) => title.phrase(words),
            None => (self.kind.design().title)(&self.options, words),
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
