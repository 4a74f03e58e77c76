//! The keys of a sheet file, and the [`SheetRequest`] that is read from them.

use std::convert::identity;

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use crate::{
    analysis::puzzles::Level,
    canvas::Paper,
    game::{Colour, Position, Rules, Size},
    limits,
    options::{
        BoardStyle, Conditions, KeyPlaces, Keyword, Options,
        yaml::{YamlNode, YamlValue},
    },
    problem::{Cause, Checked, check_limit},
    words::{Phrase, Players, Slot, Words},
};

pub const DEFAULT_SEED: u64 = 1;
pub const DEFAULT_LINES: usize = 2;

/// The keys of each item in `questions`.
pub const QUESTION_KEYS: &[&str] = &["ask", "position", "lines", "answer"];

/// Every key, in the order of the command's help. The flags of `mutorere sheet` are made from this
/// table, and packs and the sheet maker go by it.
pub const KEYS: &[Key] = {
    use FlagValue::*;
    use Scope::*;
    &[
        key("kind", AnySheet).flag(Kind, "The kind of sheet"),
        key("title", AnySheet).flag(Text, "The heading on each page"),
        key("instructions", AnySheet)
            .flag(Text, "Your own words, in place of those under the heading"),
        key("two_sided", WholeFile).flag(
            Nothing,
            "Add blank pages, so that no version, key or cut-out is on the back of another page",
        ),
        key("paper", WholeFile).flag(OneOf(Paper::words), "The paper size [default: a4]"),
        key("rules", Inherited).flag(
            Rules,
            "The rule set, or first-N to keep the restriction for N plies [default: jelliss]",
        ),
        key("points", Inherited)
            .flag(Number, "Points on the rim, an even number from 4 to 28 [default: 8]"),
        key("ply", AnySheet).flag(
            Number,
            "How many moves have been made; puzzles must be past any restriction that expires",
        ),
        key("players", Inherited)
            .flag(Players, "The two sides' names, first player first [default: Black,White]"),
        key("positions", SomeKinds).flag(Positions, "The positions to show, or to set as puzzles"),
        key("count", SomeKinds)
            .flag(Number, "How many boards, pairs, puzzles, gaps or sets of counters"),
        key("per_page", SomeKinds).flag(Number, "How many to a page"),
        key("seed", Inherited).flag(
            Number,
            "Which of the possible sheets; the same seed gives the same sheet [default: 1]",
        ),
        key("level", SomeKinds).flag(
            OneOf(Level::words),
            "Only puzzles that need a look 1 or 2 plies ahead, 3 or 4, or 5 or more",
        ),
        key("versions", SomeKinds)
            .flag(Number, "How many different sheets to make, each marked with its version"),
        key("part", WholeFile).flag(OneOf(Part::words), "Which pages to print [default: all]"),
        key("style", Inherited)
            .flag(OneOf(BoardStyle::words), "How to draw the boards [default: ring]"),
        key("set", SomeKinds).flag(
            OneOf(CardSet::words),
            "Which positions or cards; those of the network match its poster [default: lettered]",
        ),
        key("questions", AnySheet),
        key("sheets", SomeKinds),
    ]
};

pub struct Key {
    pub name: &'static str,
    pub scope: Scope,
    /// Its flag's value and help. A key that holds a list of records has no flag.
    pub flag: Option<(FlagValue, &'static str)>,
}

/// Which sheets may have a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    AnySheet,
    /// Only the kinds that list it in their `special_keys`.
    SomeKinds,
    /// Any sheet, and one in a pack takes the pack's unless it has its own.
    Inherited,
    /// A single sheet or a whole pack, but not a sheet in a pack.
    WholeFile,
}

/// What follows a flag.
#[derive(Clone, Copy)]
pub enum FlagValue {
    Nothing,
    Text,
    Number,
    OneOf(fn() -> Vec<&'static str>),
    Kind,
    Rules,
    Players,
    Positions,
}

/// The names of the keys that have a scope.
pub fn keys_of(scope: Scope) -> impl Iterator<Item = &'static str> {
    KEYS.iter().filter(move |key| key.scope == scope).map(|key| key.name)
}

const fn key(name: &'static str, scope: Scope) -> Key {
    Key { name, scope, flag: None }
}

impl Key {
    const fn flag(self, value: FlagValue, help: &'static str) -> Self {
        Self { flag: Some((value, help)), ..self }
    }
}

/// What one sheet asks for.
#[derive(Clone, Debug)]
pub struct SheetRequest {
    pub title: Option<OwnWords>,
    pub instructions: Option<OwnWords>,
    pub questions: Vec<Question>,
    pub paper: Option<Paper>,
    pub is_two_sided: bool,
    pub rules: Rules,
    pub size: Size,
    pub ply: Option<u32>,
    pub players: Option<Players>,
    pub positions: Option<Vec<Position>>,
    pub count: Option<usize>,
    pub per_page: Option<usize>,
    pub seed: u64,
    pub style: BoardStyle,
    pub set: CardSet,
    pub level: Option<Level>,
    pub versions: Option<usize>,
    pub part: Part,
    /// Points a problem that is found later at the key that caused it.
    pub places: KeyPlaces,
}

impl SheetRequest {
    pub fn read(options: &mut Options) -> Self {
        let conditions = options.conditions();
        let positions = options.positions("positions", conditions);
        let first_position = positions.iter().flatten().next();
        Self {
            rules: conditions.rules,
            size: first_position.map_or(conditions.size(), |position| position.size()),
            ply: conditions.ply,
            positions,
            seed: options.number("seed", 0..=u64::MAX).unwrap_or(DEFAULT_SEED),
            title: OwnWords::read(options, "title", limits::TITLE_CHARACTERS)
                .map(OwnWords::on_one_line),
            instructions: OwnWords::read(options, "instructions", limits::WORDING_CHARACTERS),
            questions: read_questions(options, conditions),
            is_two_sided: options.is_on("two_sided"),
            paper: options.keyword("paper"),
            players: options.players(),
            count: options.number("count", 1..=limits::BOARDS),
            per_page: options.number("per_page", 1..=limits::PER_PAGE),
            style: options.keyword("style").unwrap_or_default(),
            set: options.keyword("set").unwrap_or_default(),
            level: options.keyword("level"),
            versions: options.number("versions", 1..=limits::VERSIONS),
            part: options.keyword("part").unwrap_or_default(),
            places: options.places(),
        }
    }

    /// The number that each version is marked with. Without `versions` there is one, with no mark.
    pub fn version_numbers(&self) -> impl Iterator<Item = Option<usize>> + use<> {
        let is_marked = self.versions.is_some();
        (1..=self.versions.unwrap_or(1)).map(move |number| is_marked.then_some(number))
    }

    /// The exercises that count towards [`limits::EXERCISES`], in all the versions. A kind's default
    /// number does not count, as stored packs that leave it unsaid must still be accepted.
    pub fn exercises_asked_for(&self) -> usize {
        let each = self.count.or(self.positions.as_ref().map(Vec::len));
        (each.unwrap_or(0) + self.questions.len()) * self.versions.unwrap_or(1)
    }
}

/// Which pages to print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    #[default]
    All,
    Questions,
    Key,
}

/// Which positions to show when none are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum CardSet {
    #[default]
    Lettered,
    /// The nodes of the `network` sheet.
    Network,
}

/// One of a teacher's own questions.
#[derive(Clone, Debug)]
pub struct Question {
    pub ask: OwnWords,
    pub positions: Vec<Position>,
    /// How many lines there are to write on.
    pub lines: usize,
    pub answer: Option<OwnWords>,
    pub places: KeyPlaces,
}

fn read_questions(options: &mut Options, conditions: Conditions) -> Vec<Question> {
    if options.node("questions").is_none() {
        return Vec::new();
    }
    let limit = limits::QUESTIONS;
    let items = options.list("questions", "question", limit).unwrap_or_else(|problem| {
        let help = "begin each with a line such as `- ask: Who can move?`";
        options.refuse("questions", problem.help(help).because(Cause::TooManyQuestions { limit }));
        Vec::new()
    });
    let questions = items.into_iter().map(|item| Question::read(item, conditions));
    questions.filter_map(|question| options.record_checked(question)).collect()
}

impl Question {
    fn read(item: YamlNode, conditions: Conditions) -> Checked<Self> {
        let mut options = Options::at(item.span.clone());
        match item.value {
            // A question with nothing but its words may leave out `ask:`.
            YamlValue::Text(_) => options.add("ask", None, item),
            YamlValue::List(_) | YamlValue::Map(_) => options = Options::from_node(item)?,
        }
        options.check_given("ask");
        let ask = OwnWords::read(&mut options, "ask", limits::WORDING_CHARACTERS);
        let positions = options.positions("position", conditions).unwrap_or_default();
        let limit = limits::QUESTION_BOARDS;
        if let Err(problem) = check_limit(positions.len(), limit, "boards in a question") {
            let problem = problem.because(Cause::TooManyBoards { limit });
            options.refuse("position", problem.help("share them among several questions"));
        }
        let lines = options.number("lines", 0..=limits::QUESTION_LINES).unwrap_or(DEFAULT_LINES);
        let answer = OwnWords::read(&mut options, "answer", limits::WORDING_CHARACTERS);
        let places = options.places();
        options.finish(ask.map(|ask| Self { ask, positions, lines, answer, places }))
    }
}

/// What a teacher has written. It may name the players, whose names are not known until it is
/// printed, so it keeps a [`Slot`] for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnWords(String);

impl OwnWords {
    pub fn read(options: &mut Options, key: &'static str, limit: usize) -> Option<Self> {
        // The slots move the rest of the text, so a problem can point only at the whole value.
        let mut node = YamlNode { span: None, ..options.node(key)? };
        if let YamlValue::Text(text) = &mut node.value {
            *text = with_slots_for_players(text);
        }
        options.prose_in(key, node, limit).map(Self)
    }

    pub fn on_one_line(self) -> Self {
        Self(self.0.split_ascii_whitespace().join(" "))
    }

    /// The words with the players' names in them.
    pub fn phrase(&self, words: &Words) -> Phrase {
        words.phrase(&self.with_names(Colour::BOTH.map(|side| words.player(side))))
    }

    pub fn without_names(&self) -> String {
        self.with_names(Default::default())
    }

    fn with_names(&self, names: [Phrase; 2]) -> String {
        Phrase::from(&*self.0).filled(&names, identity).iter().join("")
    }

    /// The words with their slots, which are the same whatever the players are called.
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// Whether some text has `[[Black]]` or `[[White]]` in it.
pub fn names_a_player(text: &str) -> bool {
    with_slots_for_players(text) != text
}

fn with_slots_for_players(text: &str) -> String {
    let mut parts = text.split("[[");
    let mut replaced = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once("]]").unwrap_or_default();
        replaced += &match name.trim().parse::<Colour>() {
            Ok(side) => format!("{}{rest}", Slot(side as u8)),
            Err(_) => format!("[[{part}"),
        };
    }
    replaced
}
