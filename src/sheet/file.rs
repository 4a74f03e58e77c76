//! A sheet or a pack: read from its file or from the flags that stand for one, and then laid out as
//! a [`Printout`].

use std::iter;

use itertools::Itertools;

use super::{
    design::{Booklet, Numbers},
    footer::sheet_footer,
    kinds::{Kind, add_questions, puzzles_as_json},
    pages::{PageRange, PageStack, Pages, Printable, SheetPage},
    request::{CardSet, Part, Question, Scope, SheetRequest, keys_of},
};
use crate::{
    canvas::font,
    export::Format,
    figure::Context,
    limits,
    options::{BoardStyle, KeyPlaces, Keyword, Options},
    problem::{Cause, Checked, Problem, Problems, check_limit},
    words::{Phrase, Words},
};

/// One sheet, or a pack of them.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub kind: Kind,
    pub request: SheetRequest,
    /// What a pack holds.
    pub members: Vec<Sheet>,
}

impl Sheet {
    pub fn from_yaml(text: &str) -> Checked<Self> {
        Self::read(Options::from_yaml(text, 0)?)
    }

    pub fn read(mut options: Options) -> Checked<Self> {
        let kind = options.require("kind", |text| Kind::read("kind of sheet", text));
        let mut request = SheetRequest::read(&mut options);
        let Some(kind) = kind else {
            // With no kind to go by, this may be a pack, so `sheets` is not a second mistake.
            options.mark_known("sheets");
            return Err(options.into_problems());
        };
        refuse_unused_keys(kind, &mut options);
        if !options.has("points") && request.positions.is_none() {
            request.size = kind.design().default_size;
        }
        let mut members = Vec::new();
        if kind == Kind::Pack {
            members = read_members(&mut options);
            members.extend(questions_of_pack(&mut request, &mut options));
        }
        let sheet = Self { kind, request, members };
        sheet.check(&mut options);
        options.finish(Some(sheet))
    }

    /// The sheets of a pack, or else this one.
    pub fn contents(&self) -> &[Self] {
        if self.kind == Kind::Pack { &self.members } else { std::slice::from_ref(self) }
    }

    pub fn has_answer_key(&self) -> bool {
        self.contents().iter().any(|Self { kind, request, .. }| {
            kind.design().has_answer_key || request.questions.iter().any(|it| it.answer.is_some())
        })
    }

    /// Its name as a file, unless it is made from a sheet file.
    pub fn default_stem(&self) -> String {
        format!("mutorere-{}", self.kind)
    }

    /// The same exercises, with every board drawn as a star.
    pub fn on_star(&self) -> Self {
        let request = SheetRequest { style: BoardStyle::Star, ..self.request.clone() };
        Self { kind: self.kind, request, members: self.members.iter().map(Self::on_star).collect() }
    }

    /// Refuses keys that are each valid, but not together or not for this kind.
    fn check(&self, options: &mut Options) {
        let exercises =
            self.contents().iter().map(|sheet| sheet.request.exercises_asked_for()).sum();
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
        if let Some(limit) = design.most_points.filter(|&most| self.request.size.points() > most) {
            let message = format!("a `{}` sheet has a limit of {limit} points", self.kind);
            options.refuse("points", Problem::new(message).help("choose a smaller board"));
        }
        (design.check)(&self.request, options);
        if self.request.positions.is_some() && self.request.set == CardSet::Network {
            let problem = Problem::new("`set` and `positions` both choose the positions");
            let problem = problem.help("remove one of them").because(Cause::SetAndPositions);
            options.refuse("set", problem);
        }
        if self.request.part == Part::Key && !self.has_answer_key() {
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
fn questions_of_pack(pack: &mut SheetRequest, options: &mut Options) -> Option<Sheet> {
    if !options.has("questions") && pack.instructions.is_some() {
        let problem = Problem::new("a pack has no page of its own for `instructions`");
        options.refuse("instructions", problem.help("give them to one of its `sheets`"));
    }
    let mut own = pack.clone();
    own.title = None;
    pack.instructions = None;
    pack.questions.clear();
    let sheet = Sheet { kind: Kind::Questions, request: own, members: Vec::new() };
    Some(sheet).filter(|sheet| !sheet.request.questions.is_empty())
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

// Laying it out.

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
        let (request, solutions) = (&self.request, &context.solutions);
        let words = &context.words.with_players(request.players.clone());
        let title = self.title(words);
        let footer = sheet_footer(self.kind, request, pack_title, words);
        let pages = Pages::new(title.clone(), footer, words)?;
        let numbers = Numbers { count: 1, per_page: 1 };
        let mut booklet = Booklet { request, words, solutions, pages, exercises: None, numbers };
        booklet.use_own_instructions();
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
        let mut problems = Vec::new();
        let mut check = |places: &KeyPlaces, key, text: String| {
            let letter = text.lines().find_map(|line| font::missing_letter(line, words.font()));
            problems.extend(letter.map(|letter| places.blame(key, font::lacks(letter))));
        };
        for Sheet { request, .. } in iter::once(self).chain(&self.members) {
            let SheetRequest { title, instructions, players, places, .. } = request;
            title.iter().for_each(|it| check(places, "title", it.without_names()));
            instructions.iter().for_each(|it| check(places, "instructions", it.without_names()));
            players.iter().flatten().for_each(|name| check(places, "players", name.clone()));
            for Question { ask, answer, places, .. } in &request.questions {
                check(places, "ask", ask.without_names());
                answer.iter().for_each(|it| check(places, "answer", it.without_names()));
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
            stack.is_leaf_finished = true;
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
