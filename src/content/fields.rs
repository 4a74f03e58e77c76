//! Takes typed values from `key: value` pairs, and collects everything that is wrong with them.

use itertools::Itertools;

use super::{
    text::composed,
    yaml::{self, Node, Value},
};
use crate::{
    game::{Position, Rules},
    limits,
    notation::{
        Conditions, Players, parse_size,
        words::{self, Keyword, same_word},
    },
    problem::{Problem, Problems, Span},
};

#[derive(Default)]
pub struct Fields {
    entries: Vec<Entry>,
    /// Where to point when a key is missing.
    span: Option<Span>,
    /// The keys asked for so far. Any other is an error.
    known: Vec<&'static str>,
    problems: Problems,
}

struct Entry {
    key: String,
    key_span: Option<Span>,
    value: Node,
}

impl Fields {
    /// Reads YAML that stands `offset` bytes into its file.
    pub fn from_yaml(yaml: &str, offset: usize) -> Result<Self, Problem> {
        Self::from_node(yaml::parse(yaml, offset)?)
    }

    pub(super) fn from_node(node: Node) -> Result<Self, Problem> {
        let mut fields = Self::at(node.span.clone());
        match node.value {
            Value::Map(entries) => {
                for (key, value) in entries {
                    let name = key.read(|key| Ok(key.to_owned()))?;
                    fields.entries.push(Entry { key: name, key_span: key.span, value });
                }
            }
            Value::Text(ref text) if text.is_empty() => {}
            _ => {
                return Err(node
                    .problem("this should be lines of `key: value`")
                    .help("put a colon and a space after each key"));
            }
        }
        Ok(fields)
    }

    pub(super) fn at(span: Option<Span>) -> Self {
        Self { span, ..Self::default() }
    }

    pub(super) fn add(&mut self, key: &str, key_span: Option<Span>, value: Node) {
        self.entries.push(Entry { key: key.to_owned(), key_span, value });
    }

    /// Overrides a key with what a flag gave for it, if anything.
    pub fn set(&mut self, key: &str, values: &[String]) {
        let mut nodes = values.iter().map(|value| Node::text(value, None)).collect_vec();
        let value = match nodes.len() {
            0 => return,
            1 => nodes.remove(0),
            _ => Node { value: Value::List(nodes), span: None },
        };
        self.entries.retain(|entry| !same_word(&entry.key, key));
        self.add(key, None, value);
    }

    /// The value of a key. A key with nothing after it counts as absent.
    pub(super) fn node(&mut self, key: &'static str) -> Option<Node> {
        self.known.push(key);
        let mut found = self.entries.iter().filter(|entry| same_word(&entry.key, key));
        let first = found.next()?;
        for again in found {
            let problem =
                Problem::new(format!("`{key}` is given twice")).help("remove one of them");
            self.problems.push(problem.within(again.key_span.clone()));
        }
        let is_blank = matches!(&first.value.value, Value::Text(text) if text.trim().is_empty());
        (!is_blank).then(|| first.value.clone())
    }

    pub(super) fn has(&mut self, key: &'static str) -> bool {
        self.known.push(key);
        self.entries.iter().any(|entry| same_word(&entry.key, key))
    }

    /// Where a key's value stands, or failing that the fields as a whole.
    pub(super) fn span_of(&self, key: &str) -> Option<Span> {
        let entry = self.entries.iter().find(|entry| same_word(&entry.key, key));
        entry.map_or(self.span.clone(), |entry| entry.value.span.clone())
    }

    pub(super) fn refuse(&mut self, key: &str, problem: Problem) {
        self.problems.push(problem.within(self.span_of(key)));
    }

    pub(super) fn note<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        self.problems.note(result)
    }

    pub(super) fn get<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Option<T> {
        let value = self.node(key)?.read(read);
        self.note(value)
    }

    pub(super) fn require<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Option<T> {
        let missing =
            || Problem::new(format!("`{key}` is missing")).help(format!("give `{key}` a value"));
        let node = self.node(key).ok_or_else(|| missing().within(self.span_of(key)));
        self.note(node.and_then(|node| node.read(read)))
    }

    pub(super) fn text(&mut self, key: &'static str, limit: usize) -> Option<String> {
        self.get(key, |text| clean_text(text, limit))
    }

    pub(super) fn caption(&mut self, key: &'static str) -> Option<String> {
        self.text(key, usize::MAX)
    }

    pub(super) fn keyword<T: Keyword>(&mut self, key: &'static str) -> Option<T> {
        self.get(key, |text| T::read(key, text))
    }

    pub(super) fn flag(&mut self, key: &'static str) -> Option<bool> {
        self.get(key, |text| match text.trim().to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(Problem::unknown("answer", text, &["true", "false"])),
        })
    }

    pub(super) fn count(&mut self, key: &'static str, limit: usize) -> Option<usize> {
        self.get(key, |text| words::number(&format!("`{key}`"), text, 1..=limit))
    }

    pub(super) fn rules(&mut self) -> Rules {
        self.get("rules", |text| Rules::read("rule set", text)).unwrap_or_default()
    }

    /// `rules`, `points` and `ply`.
    pub(super) fn conditions(&mut self) -> Conditions {
        Conditions {
            rules: self.rules(),
            points: self.get("points", parse_size),
            ply: self.get("ply", |text| words::number("`ply`", text, 0..=u32::MAX)),
        }
    }

    /// A YAML list, or one text to be split at commas.
    pub(super) fn items(&mut self, key: &'static str, limit: usize) -> Option<Vec<String>> {
        let node = self.node(key)?;
        let clean = |text: &str| clean_text(text, limit);
        self.note(match &node.value {
            Value::List(items) => items.iter().map(|item| item.read(clean)).collect(),
            Value::Map(sides) if key == "players" => return self.sides(sides.clone(), node.span),
            _ => node.read(|text| text.split(',').map(clean).collect()),
        })
    }

    pub(super) fn players(&mut self) -> Option<Players> {
        match <[String; 2]>::try_from(self.items("players", limits::NAME_CHARACTERS)?) {
            Ok(names) if names[0] != names[1] && !names.contains(&String::new()) => {
                Some(Players(names))
            }
            _ => {
                let problem = Problem::new("`players` needs two different names");
                self.refuse(
                    "players",
                    problem.help("give the first player's first, as in `Black, White`"),
                );
                None
            }
        }
    }

    /// A YAML list of positions, or one text that lists them.
    pub(super) fn positions(
        &mut self,
        key: &'static str,
        mut conditions: Conditions,
    ) -> Option<Vec<Position>> {
        let node = self.node(key)?;
        let items = match &node.value {
            Value::List(items) => items.as_slice(),
            _ => std::slice::from_ref(&node),
        };
        let mut positions = Vec::new();
        let mut listed = 0;
        for item in items {
            let Some(text) = self.note(item.read(|text| Ok(text.to_owned()))) else { continue };
            for (word, span) in words::split(&text) {
                let position =
                    item.read(|_| conditions.position(word).map_err(|error| error.at(span)));
                positions.extend(self.note(position));
                conditions =
                    positions.first().map_or(conditions, |&first| conditions.matching(first));
                listed += 1;
            }
        }
        if !(1..=limits::BOARDS).contains(&listed) {
            let message =
                format!("`{key}` must list from 1 position up to the limit of {}", limits::BOARDS);
            self.refuse(key, Problem::new(message));
        }
        Some(positions)
    }

    /// Everything that was wrong, unknown keys included.
    pub(super) fn problems(mut self) -> Problems {
        let known = self.known.iter().unique().collect_vec();
        for entry in &self.entries {
            if !known.iter().any(|key| same_word(key, &entry.key)) {
                self.problems.push(
                    Problem::unknown("key", &entry.key, &known).within(entry.key_span.clone()),
                );
            }
        }
        self.problems
    }

    /// The value made from these fields. It is `None` only if a problem has been noted.
    pub(super) fn finish<T>(self, value: Option<T>) -> Result<T, Problems> {
        self.problems().or(value)?.ok_or_else(Problems::default)
    }

    fn sides(&mut self, sides: Vec<(Node, Node)>, span: Option<Span>) -> Option<Vec<String>> {
        let mut inner = self.note(Self::from_node(Node { value: Value::Map(sides), span }))?;
        let usual = Players::default().0;
        let names = ["black", "white"].into_iter().zip(usual);
        let names = names
            .map(|(side, usual)| inner.text(side, limits::NAME_CHARACTERS).unwrap_or(usual))
            .collect();
        self.note(inner.finish(Some(names)))
    }
}

/// One line of printable text.
fn clean_text(text: &str, limit: usize) -> Result<String, Problem> {
    let text = composed(text.split_ascii_whitespace().join(" "));
    if let Some(stray) =
        text.chars().find(|&letter| letter.is_control() || "\u{FFFE}\u{FFFF}".contains(letter))
    {
        return Err(Problem::new(format!(
            "text cannot hold the control character U+{:04X}",
            stray as u32
        )));
    }
    if text.chars().count() > limit {
        return Err(Problem::new(format!("this text passes the limit of {limit} characters")));
    }
    Ok(text)
}
