//! `key: value` pairs, and everything that is wrong with them.

use itertools::Itertools;

use super::{
    keyword::same_word,
    yaml::{YamlNode, YamlValue, parse_yaml},
};
use crate::problem::{Cause, Checked, Problem, Problems, Span, nearest};

/// A reader asks for each key that it knows, and then calls [`Self::finish`]. Problems are kept
/// until then, so that one run reports them all.
#[derive(Default)]
pub struct Options {
    given: KeyPlaces,
    /// The keys asked for so far. Any other is an error.
    known: Vec<&'static str>,
    /// Required keys that are absent.
    missing: Vec<&'static str>,
    problems: Problems,
}

/// The keys that were given and where each stands, for problems that are found after reading them.
#[derive(Clone, Debug, Default)]
pub struct KeyPlaces {
    entries: Vec<Entry>,
    /// Where to point when a key is missing.
    whole: Option<Span>,
}

#[derive(Clone, Debug)]
struct Entry {
    key: String,
    key_span: Option<Span>,
    value: YamlNode,
    is_flag: bool,
}

impl KeyPlaces {
    /// Points a problem at the value of the key that caused it. A flag has no line to quote, so the
    /// message names it.
    pub fn blame(&self, key: &str, problem: Problem) -> Problem {
        match self.entry(key) {
            Some(entry) if entry.is_flag => problem.about_flag(key).within(None),
            Some(entry) => problem.within(entry.value.span.clone()),
            None => problem.within(self.whole.clone()),
        }
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| same_word(&entry.key, key))
    }
}

// Gathering the options.
impl Options {
    /// No options yet, for something that stands at `span`.
    pub fn at(span: Option<Span>) -> Self {
        Self { given: KeyPlaces { entries: Vec::new(), whole: span }, ..Self::default() }
    }

    /// Reads YAML that stands `offset` bytes into its file.
    pub fn from_yaml(text: &str, offset: usize) -> Result<Self, Problem> {
        Self::from_node(parse_yaml(text, offset)?)
    }

    pub fn from_node(node: YamlNode) -> Result<Self, Problem> {
        let mut options = Self::at(node.span.clone());
        match node.value {
            YamlValue::Map(entries) => {
                for (key, value) in entries {
                    options.add(&key.to_text()?, key.span, value);
                }
            }
            YamlValue::Text(ref text) if text.is_empty() => {}
            _ => {
                let problem = node.problem("this should be lines of `key: value`");
                return Err(problem.help("put a colon and a space after each key"));
            }
        }
        Ok(options)
    }

    pub fn add(&mut self, key: &str, key_span: Option<Span>, value: YamlNode) {
        self.given.entries.push(Entry { key: key.to_owned(), key_span, value, is_flag: false });
    }

    /// Takes a key from other options, unless these have it too.
    pub fn inherit(&mut self, key: &str, parent: &Self) {
        if self.given.entry(key).is_none() {
            self.given.entries.extend(parent.given.entry(key).cloned());
        }
    }

    /// Overrides a key with what the flag of the same name gave, if it gave anything.
    pub fn set_flag(&mut self, key: &str, values: impl IntoIterator<Item = impl ToString>) {
        let to_node = |value: String| YamlNode::text(&value, None);
        let mut nodes = values.into_iter().map(|value| to_node(value.to_string())).collect_vec();
        let value = match nodes.len() {
            0 => return,
            1 => nodes.remove(0),
            _ => YamlNode::new(YamlValue::List(nodes), None),
        };
        let entries = &mut self.given.entries;
        entries.retain(|entry| !same_word(&entry.key, key));
        entries.push(Entry { key: key.to_owned(), key_span: None, value, is_flag: true });
    }

    /// Lets a flag with an empty value count as absent, as such a key does in a file.
    pub fn remove_blank_flags(&mut self) {
        self.given.entries.retain(|entry| !(entry.is_flag && entry.value.is_blank()));
    }
}

// Reading them.
impl Options {
    /// Reads the text of a key, if it is given and is right.
    pub fn get<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Option<T> {
        let value = self.node(key)?.read(read);
        self.record_for(key, value)
    }

    /// The same, and it is an error if the key is absent.
    pub fn require<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Option<T> {
        self.check_given(key);
        self.get(key, read)
    }

    /// Makes it an error if a key is absent.
    pub fn check_given(&mut self, key: &'static str) {
        if self.node(key).is_none() {
            self.missing.push(key);
        }
    }

    /// The value of a key. In a file, a key with nothing after it counts as absent.
    pub fn node(&mut self, key: &'static str) -> Option<YamlNode> {
        self.mark_known(key);
        let entry = self.given.entry(key)?;
        (entry.is_flag || !entry.value.is_blank()).then(|| entry.value.clone())
    }

    pub fn has(&mut self, key: &'static str) -> bool {
        self.mark_known(key);
        self.given.entry(key).is_some()
    }

    /// Keeps a key from being reported as unknown, without reading it.
    pub fn mark_known(&mut self, key: &'static str) {
        self.known.push(key);
    }

    /// Turns a key's YAML list into one text, so that a reader of `A ~H I` takes `[A, ~H, I]` too.
    pub fn join_list(&mut self, key: &str) {
        for entry in self.given.entries.iter_mut().filter(|entry| same_word(&entry.key, key)) {
            if let Some(joined) = entry.value.list_as_text() {
                entry.value = joined;
            }
        }
    }
}

// Saying what is wrong with them.
impl Options {
    pub fn is_flag(&self, key: &str) -> bool {
        self.given.entry(key).is_some_and(|entry| entry.is_flag)
    }

    /// A key as a message should name it: `per_page` in a file, and `--per-page` as a flag.
    pub fn name_of(&self, key: &str) -> String {
        if self.is_flag(key) {
            format!("`--{}`", key.replace('_', "-"))
        } else {
            format!("`{key}`")
        }
    }

    pub fn places(&self) -> KeyPlaces {
        self.given.clone()
    }

    pub fn has_errors(&self) -> bool {
        self.problems.has_errors()
    }

    /// Reports an error at the value of a key.
    pub fn refuse(&mut self, key: &str, problem: Problem) {
        self.problems.push(self.given.blame(key, problem));
    }

    /// Reports a warning at the value of a key.
    pub fn warn(&mut self, key: &str, problem: Problem) {
        self.refuse(key, problem.into_warning());
    }

    /// Warns that a key has no effect, if it is given. `reason` follows "because".
    pub fn warn_if_given(&mut self, key: &'static str, reason: &str) {
        if self.has(key) {
            let problem =
                Problem::new(format!("{} is ignored, because {reason}", self.name_of(key)));
            self.warn(key, problem.help("remove it"));
        }
    }

    /// Reports a problem that has its place already.
    pub fn report(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// Keeps a failure to report later.
    pub fn record<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        self.problems.record(result)
    }

    /// The same for a failure to read a key. If it has no place yet, it gets the key's.
    pub(super) fn record_for<T>(&mut self, key: &str, result: Result<T, Problem>) -> Option<T> {
        let placed = result.map_err(|problem| match problem.span {
            Some(_) => problem,
            None => self.given.blame(key, problem),
        });
        self.record(placed)
    }

    /// Keeps a failure, or the warnings that came with a success, to report later.
    pub fn record_checked<T>(&mut self, checked: Checked<T>) -> Option<T> {
        self.problems.record_checked(checked)
    }

    /// Lets keys that are meant for another program pass with a warning. Call it after reading the
    /// known keys. A key that is one slip from a known one is left to be an error.
    pub fn excuse_unknown_keys(&mut self) {
        let mut foreign = Vec::new();
        for entry in std::mem::take(&mut self.given.entries) {
            let key = entry.key.to_lowercase();
            match nearest(&key, self.known.iter().copied()) {
                Some(near) if strsim::osa_distance(near, &key) <= 1 => {
                    self.given.entries.push(entry)
                }
                Some(_) => {
                    let problem = Problem::unknown("key", &entry.key, &self.known);
                    self.problems.push(problem.into_warning().within(entry.key_span));
                }
                None => foreign.push(entry),
            }
        }
        let Some(first) = foreign.first() else { return };
        let keys = foreign.iter().map(|entry| format!("`{}`", entry.key)).join(", ");
        let subject = if foreign.len() == 1 { "this key is" } else { "these keys are" };
        let known = self.known.iter().map(|key| format!("`{key}`")).join(", ");
        let problem = Problem::warning(format!("{subject} not used: {keys}"));
        self.problems
            .push(problem.help(format!("choose from {known}")).within(first.key_span.clone()));
    }

    /// Everything that was wrong, with any keys that are repeated, unknown or missing.
    pub fn into_problems(mut self) -> Problems {
        let known = self.known.iter().unique().collect_vec();
        for key in &known {
            for again in self.given.entries.iter().filter(|it| same_word(key, &it.key)).skip(1) {
                self.problems.push(Problem::given_twice(key).within(again.key_span.clone()));
            }
        }
        for entry in &self.given.entries {
            if !known.iter().any(|key| same_word(key, &entry.key)) {
                let problem = Problem::unknown("key", &entry.key, &known);
                self.problems.push(problem.within(entry.key_span.clone()));
                // A misspelt key is one mistake, not two.
                self.missing.retain(|&key| nearest(&entry.key, [key]).is_none());
            }
        }
        for key in self.missing.clone() {
            let problem = Problem::new(format!("`{key}` is missing")).because(Cause::Missing);
            self.refuse(key, problem.help(format!("give `{key}` a value")));
        }
        self.problems
    }

    /// The value made from these options. It may be `None` only if a problem has been found.
    pub fn finish<T>(self, value: Option<T>) -> Checked<T> {
        match value {
            Some(value) => self.into_problems().into_checked(value),
            None => Err(self.into_problems()),
        }
    }
}
