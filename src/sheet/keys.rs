//! The keys of a sheet file. The flags of `mutorere sheet` are made from this table, and packs and
//! the sheet maker go by it.

use super::options::{CardSet, Part};
use crate::{
    analysis::puzzles::Level,
    canvas::Paper,
    options::{BoardStyle, Keyword},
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

/// The keys of each item in `questions`.
pub const QUESTION_KEYS: &[&str] = &["ask", "position", "lines", "answer"];

/// In the order of the command's help.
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
