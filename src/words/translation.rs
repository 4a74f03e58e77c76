//! An edition's `words.ftl`, and how much of the catalogue it rewords.

use std::{collections::HashMap, sync::Arc};

use super::{
    check, length,
    messages::{ENGLISH, Messages, has_words},
    slips,
};
use crate::problem::{Problem, Problems, span_of};

#[derive(Clone, Default)]
pub struct Translation {
    file: String,
    pub(super) messages: Arc<Messages>,
    /// Each message that the file has, and whether it has left the catalogue's English behind.
    given: HashMap<String, bool>,
    /// What may not be as the translator meant.
    pub warnings: Problems,
}

/// How much of the catalogue an edition has yet to translate.
pub struct Progress {
    pub messages: usize,
    pub left_out: usize,
    pub unchanged: usize,
}

impl Translation {
    pub fn read(file: &str, text: &str) -> Result<Self, Problems> {
        let place = |problems: Problems| problems.in_file(file, text);
        check::nesting(text).map_err(|problem| place(problem.into()))?;
        let messages = Messages::parse(text);
        let mut problems = check::messages(&messages);
        problems.extend(messages.errors().iter().map(|error| check::bad_syntax(error, text)));
        let mut warnings = place(problems).into_checked(())?.warnings;

        let mut problems = Problems::default();
        let mut given = HashMap::new();
        for (id, own) in messages.definitions() {
            let Some(original) = ENGLISH.get(id) else { continue };
            given.insert(id.to_owned(), own != original || !has_words(own));
            let too_long = length::check(id, &messages).err();
            problems.extend(too_long.map(|problem| problem.within(span_of(id, messages.source()))));
        }
        place(problems).into_result(())?;

        warnings.append(place(slips::warnings(&messages)));
        Ok(Self { file: file.to_owned(), messages: Arc::new(messages), given, warnings })
    }

    pub fn source(&self) -> &str {
        self.messages.source()
    }

    pub fn has(&self, id: &str) -> bool {
        self.given.contains_key(id)
    }

    pub fn rewords(&self, id: &str) -> bool {
        self.given.get(id) == Some(&true)
    }

    pub fn progress(&self) -> Progress {
        let messages = ENGLISH.definitions().count();
        let unchanged = self.given.values().filter(|&&is_reworded| !is_reworded).count();
        let left_out = messages - self.given.len();
        Progress { messages, left_out, unchanged }
    }

    pub(super) fn blame(&self, letter: char, problem: Problem) -> Problem {
        let mut lines = self.messages.source().lines().filter(|line| !line.starts_with('#'));
        match lines.find_map(|line| line.matches(letter).next()) {
            Some(letter) => self.at(letter, problem),
            None => problem,
        }
    }

    /// Points a problem at a slice of the file.
    pub(super) fn at(&self, words: &str, problem: Problem) -> Problem {
        let text = self.messages.source();
        problem.within(span_of(words, text)).in_file(&self.file, text)
    }
}
