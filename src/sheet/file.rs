//! A sheet or a pack, read from its file or from the flags that stand for one.

use itertools::Itertools;

use super::{
    kinds::Kind,
    request::{CardSet, Part, Scope, SheetRequest, keys_of},
};
use crate::{
    limits,
    options::{BoardStyle, Keyword, Options},
    problem::{Cause, Checked, Problem, check_limit},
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
