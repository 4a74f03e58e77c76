//! Collecting problems, so that one run reports them all.

use std::fmt;

use itertools::Itertools;

use super::{message::Problem, place::LineIndex};
use crate::terminal_text::{counted, with_commas};

/// How many problems one report shows. The rest are counted.
pub const PROBLEMS_SHOWN: usize = 100;

/// The result of work that can succeed and still have something to say.
pub type Checked<T> = Result<Warned<T>, Problems>;

pub struct Warned<T> {
    pub value: T,
    pub warnings: Problems,
}

/// Everything wrong that one run found.
#[derive(Clone, Debug, Default)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// Keeps a failure, so that the work can go on and find the next.
    pub fn record<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|failure| self.append(failure.into())).ok()
    }

    /// Keeps a failure, or the warnings that came with a success.
    pub fn record_checked<T>(&mut self, checked: Checked<T>) -> Option<T> {
        let Warned { value, warnings } = self.record(checked)?;
        self.append(warnings);
        Some(value)
    }

    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// The same problems as warnings.
    pub fn into_warnings(self) -> Self {
        Self(self.0.into_iter().map(Problem::into_warning).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_errors(&self) -> bool {
        self.0.iter().any(Problem::is_error)
    }

    /// `value` with the warnings, unless there are errors.
    pub fn into_checked<T>(self, value: T) -> Checked<T> {
        if self.has_errors() { Err(self) } else { Ok(Warned { value, warnings: self }) }
    }

    /// `value` unless there are errors, for work that has no warnings to pass on.
    pub fn into_result<T>(self, value: T) -> Result<T, Self> {
        self.into_checked(value).map(|warned| warned.value)
    }

    /// Turns each span into a line and column of a file whose contents are `text`.
    pub fn in_file(mut self, file: &str, text: &str) -> Self {
        if !self.is_empty() {
            let mut lines = LineIndex::new(file, text);
            for problem in &mut self.0 {
                problem.find_place(&mut lines);
            }
        }
        self
    }

    /// As in "2 errors and 1 warning".
    pub fn tally(&self) -> String {
        let errors = self.0.iter().filter(|problem| problem.is_error()).count();
        let counts = [(errors, "error"), (self.0.len() - errors, "warning")];
        let present = counts.into_iter().filter(|&(count, _)| count > 0);
        present.map(|(count, noun)| counted(count, noun)).join(" and ")
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl Extend<Problem> for Problems {
    fn extend<T: IntoIterator<Item = Problem>>(&mut self, problems: T) {
        self.0.extend(problems);
    }
}

impl FromIterator<Self> for Problems {
    fn from_iter<T: IntoIterator<Item = Self>>(parts: T) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sorted = self.0.iter().sorted_by_key(|&problem| problem.order());
        write!(f, "{}", sorted.take(PROBLEMS_SHOWN).format("\n"))?;
        match self.0.len() {
            0 | 1 => Ok(()),
            2..=PROBLEMS_SHOWN => writeln!(f, "\n{}", self.tally()),
            all => {
                let not_shown = with_commas(all - PROBLEMS_SHOWN);
                writeln!(f, "\n{}, of which {not_shown} are not shown", self.tally())
            }
        }
    }
}
