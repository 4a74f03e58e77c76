//! The kinds of value that an option can have: text, numbers, keywords, positions and players.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use itertools::Itertools;

use super::{
    directive_marks::{find_directive, is_meant_as_directive},
    game::{Conditions, check_solvable, listed_words, read_rules},
    keys::Options,
    keyword::Keyword,
    yaml::{YamlNode, YamlValue, items_in_one_text},
};
use crate::{
    game::{Colour, Position},
    limits,
    notation::undo_autocorrect,
    problem::{Cause, Problem, composed, past_limit},
    words::{Players, Words},
};

impl Options {
    /// One line of up to `limit` characters.
    pub fn text(&mut self, key: &'static str, limit: usize) -> Option<String> {
        let node = self.node(key)?;
        self.plain_text(key, &node, limit)
    }

    /// One text, or a YAML list of them.
    pub fn texts(&mut self, key: &'static str, limit: usize) -> Vec<String> {
        let Some(node) = self.node(key) else { return Vec::new() };
        node.one_or_more().iter().filter_map(|node| self.plain_text(key, node, limit)).collect()
    }

    /// Sentences of up to `limit` characters, with their line breaks. They may be a real quotation,
    /// so they keep any curly quotation marks round them.
    pub fn prose(&mut self, key: &'static str, limit: usize) -> Option<String> {
        let node = self.node(key)?;
        self.prose_in(key, node, limit)
    }

    /// The same, from a key's value that the caller has changed, as by expanding its directives.
    pub fn prose_in(&mut self, key: &str, mut node: YamlNode, limit: usize) -> Option<String> {
        if node.has_curly_quotes {
            let help = "remove them, or put straight ones (') round the whole to keep them";
            self.warn(key, Problem::new("these curly quotation marks are published").help(help));
            node.has_curly_quotes = false;
        }
        self.plain_text(key, &node, limit)?;
        let typed = node.to_text().ok()?;
        let mut lines = typed.trim().lines().map(|line| line.split_ascii_whitespace().join(" "));
        Some(composed(lines.join("\n")))
    }

    /// [`Self::prose`] of any length, on one line.
    pub fn caption(&mut self, key: &'static str) -> Option<String> {
        Some(self.prose(key, usize::MAX)?.split_ascii_whitespace().join(" "))
    }

    /// A YAML list, or one text to be split at commas.
    pub fn items(&mut self, key: &'static str, limit: usize) -> Option<Vec<String>> {
        let node = self.node(key)?;
        self.record_for(key, list_items(&node, limit))
    }

    /// The items of a YAML list, of which there must be from 1 to `limit`. `noun` names one.
    pub fn list(
        &mut self,
        key: &'static str,
        noun: &str,
        limit: usize,
    ) -> Result<Vec<YamlNode>, Problem> {
        match self.node(key).map(|node| node.value) {
            Some(YamlValue::List(items)) if (1..=limit).contains(&items.len()) => Ok(items),
            _ => Err(self.wrong_length(key, noun, limit)),
        }
    }

    fn wrong_length(&self, key: &str, noun: &str, limit: usize) -> Problem {
        let name = self.name_of(key);
        Problem::new(format!("{name} must list from 1 {noun} up to the limit of {limit}"))
    }

    pub fn keyword<T: Keyword>(&mut self, key: &'static str) -> Option<T> {
        self.get(key, |text| T::read(key, text))
    }

    pub fn yes_or_no(&mut self, key: &'static str) -> Option<bool> {
        self.get(key, |text| match undo_autocorrect(text).to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(Problem::unknown("answer", text, &["true", "false"])),
        })
    }

    /// Whether an option that is off by default has been turned on.
    pub fn is_on(&mut self, key: &'static str) -> bool {
        self.yes_or_no(key).unwrap_or(false)
    }

    /// A whole number that must lie in `range`.
    pub fn number<T>(&mut self, key: &'static str, range: RangeInclusive<T>) -> Option<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let name = self.name_of(key);
        self.get(key, |text| match undo_autocorrect(text).parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let [least, most] = [range.start(), range.end()].map(T::to_string);
                Err(Problem::new(format!("{name} cannot be `{text}`"))
                    .help(format!("choose a whole number from {least} up to the limit of {most}"))
                    .because(Cause::NotInRange { least, most }))
            }
        })
    }

    fn plain_text(&mut self, key: &str, node: &YamlNode, limit: usize) -> Option<String> {
        let text = self.record_for(key, node.read(|text| clean_text(text, limit)))?;
        self.record_for(key, node.read(warn_of_directive));
        Some(text)
    }

    /// `rules`, `points` and `ply`.
    pub fn conditions(&mut self) -> Conditions {
        let rules = self.get("rules", read_rules).unwrap_or_default();
        let points = self.get("points", |text| Ok(text.parse()?));
        let ply = self.number("ply", 0..=u32::MAX);
        if rules.expires_after().is_none() {
            self.warn_if_given("ply", &format!("`{rules}` rules are the same at every ply"));
        }
        Conditions { rules, points, ply }
    }

    /// A position that will be solved, or the opening if `key` is absent.
    pub fn position_or_start(&mut self, key: &'static str, conditions: Conditions) -> Position {
        if let Some(position) = self.get(key, |text| conditions.solvable_position(text)) {
            return position;
        }
        check_solvable(conditions.start()).unwrap_or_else(|problem| {
            self.refuse("points", problem);
            Conditions::default().start()
        })
    }

    /// The position that `from` names, under the conditions that are given with it.
    pub fn start(&mut self) -> Position {
        let conditions = self.conditions();
        self.position_or_start("from", conditions)
    }

    /// The same for an answer about a whole game, to which only the size and the rules matter.
    pub fn whole_game(&mut self) -> Position {
        const REASON: &str = "the answer is for the whole game";
        let conditions = self.conditions();
        let start = self.position_or_start("from", conditions);
        if start.size() == conditions.size() {
            self.warn_if_given("from", REASON);
        } else if self.has("from") {
            let problem = Problem::new(format!("`from` gives only the size, because {REASON}"));
            self.warn("from", problem.help("give `points` in its place"));
        }
        if conditions.rules.expires_after().is_some() {
            self.warn_if_given("ply", "the answer is not about one position");
        }
        start
    }

    /// A YAML list of positions, or one text that lists them. The first sets the size of the rest.
    pub fn positions(
        &mut self,
        key: &'static str,
        mut conditions: Conditions,
    ) -> Option<Vec<Position>> {
        let node = self.node(key)?;
        let mut positions = Vec::new();
        let mut listed = 0;
        for item in node.one_or_more() {
            let Some(text) = self.record(item.to_text()) else { continue };
            for (word, span) in listed_words(&text) {
                listed += 1;
                let read = item.read(|_| conditions.position(word).map_err(|error| error.at(span)));
                if let Some(position) = self.record(read) {
                    conditions = conditions.matching(position);
                    positions.push(position);
                }
            }
        }
        if !(1..=limits::BOARDS).contains(&listed) {
            self.refuse(key, self.wrong_length(key, "position", limits::BOARDS));
        }
        Some(positions)
    }

    /// The two sides' names: as a list, or under the keys `black` and `white`.
    pub fn players(&mut self) -> Option<Players> {
        let node = self.node("players")?;
        let names = match node.value {
            YamlValue::Map(_) => self.names_by_side(node)?,
            _ => self.record(list_items(&node, limits::NAME_CHARACTERS))?,
        };
        match Players::try_from(names) {
            Ok(names) if names[0] != names[1] && !names.contains(&String::new()) => Some(names),
            _ => {
                let problem = Problem::new("`players` needs two different names")
                    .help("give the first player's first, as in `Black, White`")
                    .because(Cause::SameNames);
                self.refuse("players", problem);
                None
            }
        }
    }

    fn names_by_side(&mut self, node: YamlNode) -> Option<Vec<String>> {
        let mut sides = self.record(Self::from_node(node))?;
        let mut name = |key, colour| {
            let default = || Words::english().player(colour).text;
            sides.text(key, limits::NAME_CHARACTERS).unwrap_or_else(default)
        };
        let names = vec![name("black", Colour::Black), name("white", Colour::White)];
        self.record(sides.finish(Some(names)).map(|read| read.value))
    }
}

fn list_items(node: &YamlNode, limit: usize) -> Result<Vec<String>, Problem> {
    let clean = |text: &str| clean_text(text, limit);
    match &node.value {
        YamlValue::List(items) => items.iter().map(|item| item.read(clean)).collect(),
        _ => node.read(|text| items_in_one_text(text).into_iter().map(clean).collect()),
    }
}

fn warn_of_directive(text: &str) -> Result<(), Problem> {
    let Some(span) = find_directive(text, is_meant_as_directive) else { return Ok(()) };
    Err(Problem::warning("this is plain text, so a directive in it is published as typed")
        .help("write the words out")
        .at(span))
}

/// One line of printable text.
fn clean_text(text: &str, limit: usize) -> Result<String, Problem> {
    let text = composed(text.split_ascii_whitespace().join(" "));
    let is_unprintable =
        |letter: &char| letter.is_control() || "\u{FFFE}\u{FFFF}".contains(*letter);
    if let Some(stray) = text.chars().find(is_unprintable) {
        let code = stray as u32;
        let problem = Problem::new(format!("text cannot hold the control character U+{code:04X}"));
        return Err(problem.because(Cause::Unprintable(stray)));
    }
    if text.chars().count() > limit {
        return Err(past_limit("this text", limit, "characters").because(Cause::TooLong { limit }));
    }
    Ok(text)
}
