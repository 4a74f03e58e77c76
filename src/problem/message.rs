//! One error or warning, and the wording of those that many modules share.

use std::{
    fmt::{self, Display},
    io,
    path::Path,
};

use annotate_snippets::{Group, Level, Renderer};
use itertools::Itertools;

use super::place::{LineIndex, Place, Span};
use crate::{analysis::SearchTooLarge, limits, notation::ParseError};

/// A quoted line is cut to fit this many columns. If it wrapped, the marks under it would mislead.
const TERMINAL_WIDTH: usize = 78;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Severity {
    /// An error in how a command was called, which has an exit status of its own.
    BadUsage,
    #[default]
    Error,
    /// The work goes on, but its result may not be what was meant.
    Warning,
}

/// One thing wrong.
#[derive(Clone, Debug, Default)]
pub struct Problem {
    severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub span: Option<Span>,
    pub cause: Option<Box<Cause>>,
    place: Option<Box<Place>>,
}

impl Problem {
    /// An error.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(message).into_warning()
    }

    pub fn bad_usage(message: impl Into<String>) -> Self {
        Self { severity: Severity::BadUsage, ..Self::new(message) }
    }

    /// A failure to `verb` (read, write, remove) a path.
    pub fn io(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {verb} {}: {error}", path.display()))
    }

    /// A word that is not one of those `known`, with the nearest that is.
    pub fn unknown<S: AsRef<str>>(noun: &str, word: &str, known: &[S]) -> Self {
        let known = known.iter().map(AsRef::as_ref);
        let choices = known.clone().map(|word| format!("`{word}`")).join(", ");
        let help = match nearest(word, known) {
            Some(near) => format!("did you mean `{near}`?"),
            None if choices.is_empty() => "remove it".to_owned(),
            None => format!("choose from {choices}"),
        };
        Self::new(format!("there is no {noun} `{word}`")).help(help)
    }

    /// A key or a message that may be given only once.
    pub fn given_twice(name: &str) -> Self {
        Self::new(format!("`{name}` is given twice")).help("remove one of them")
    }

    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity != Severity::Warning
    }

    pub fn is_bad_usage(&self) -> bool {
        self.severity == Severity::BadUsage
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Gives the cause, which the sheet maker needs for every mistake that its form allows.
    pub fn because(self, cause: Cause) -> Self {
        Self { cause: Some(Box::new(cause)), ..self }
    }

    /// Names the flag that gave `key` its value.
    pub fn about_flag(self, key: &str) -> Self {
        self.about(&format!("`--{}`", key.replace('_', "-")))
    }

    /// Starts the message with the name of a key or a flag, unless it has that already.
    pub fn about(self, name: &str) -> Self {
        if self.message.contains(name) {
            return self;
        }
        Self { message: format!("{name}: {}", self.message), ..self }
    }

    /// Points at `span`, unless the problem already points somewhere more exact.
    pub fn at(self, span: Span) -> Self {
        Self { span: self.span.or(Some(span)), ..self }
    }

    /// Places a problem that was found in an excerpt. The excerpt stands at `span` if it is from a
    /// file, and has no span if it is from a flag.
    pub fn within(self, span: Option<Span>) -> Self {
        let Some(outer) = span else { return Self { span: None, ..self } };
        let span = match self.span {
            Some(inner) if inner.end <= outer.len() => {
                outer.start + inner.start..outer.start + inner.end
            }
            _ => outer,
        };
        Self { span: Some(span), ..self }
    }

    /// Turns the span into a line and column of a file whose contents are `text`.
    pub fn in_file(mut self, file: &str, text: &str) -> Self {
        self.find_place(&mut LineIndex::new(file, text));
        self
    }

    /// A problem that has a place already keeps it, as it is from another file.
    pub(super) fn find_place(&mut self, lines: &mut LineIndex) {
        if let (Some(span), None) = (&self.span, &self.place) {
            self.place = Some(Box::new(lines.place_of(span)));
        }
    }

    /// Errors sort first, so that warnings never crowd them out.
    pub(super) fn order(&self) -> impl Ord {
        (self.severity, self.place.as_deref().map(Place::order))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let mut report = Group::with_title(level.primary_title(&self.message));
        if let Some(place) = &self.place {
            report = report.element(place.snippet());
        }
        writeln!(f, "{}", Renderer::plain().term_width(TERMINAL_WIDTH).render(&[report]))?;
        if let Some(help) = &self.help {
            writeln!(f, "help: {help}")?;
        }
        Ok(())
    }
}

impl From<ParseError> for Problem {
    fn from(error: ParseError) -> Self {
        Self::new(error.message).help(error.help)
    }
}

impl From<SearchTooLarge> for Problem {
    fn from(error: SearchTooLarge) -> Self {
        Self::new(error.to_string()).help("choose nearer positions or a smaller board")
    }
}

/// Why a sheet cannot be made, as a fact. The sheet maker says it in a teacher's own language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Missing,
    NotInRange { least: String, most: String },
    TooLong { limit: usize },
    Unprintable(char),
    SameNames,
    TooFewVersions { found: usize },
    TooFewItems { found: usize },
    TooManyExercises { limit: usize },
    TooManyBoards { limit: usize },
    TooManyQuestions { limit: usize },
    TooManyPoints,
    OtherSize,
    NoPuzzles,
    NotAPuzzle,
    RepeatedBoard,
    SetAndPositions,
    NeverEnds,
}

/// Refuses an `amount` of some `things` that is past its limit.
pub fn check_limit(amount: usize, limit: usize, things: &str) -> Result<(), Problem> {
    if amount > limit {
        return Err(past_limit("this", limit, things));
    }
    Ok(())
}

/// Says that `subject` has more than `limit` of some `things`.
pub fn past_limit(subject: impl Display, limit: impl Display, things: &str) -> Problem {
    Problem::new(format!("{subject} passes the limit of {limit} {things}"))
}

/// Refuses brackets nested so deeply that a parser would be slow, or would run out of stack.
pub fn check_nesting(text: &str, opening: [char; 2], closing: [char; 2]) -> Result<(), Problem> {
    let mut depth = 0usize;
    for (index, letter) in text.char_indices() {
        if opening.contains(&letter) {
            depth += 1;
            check_limit(depth, limits::NESTING, "levels of brackets")
                .map_err(|problem| problem.at(index..index + 1))?;
        } else if closing.contains(&letter) {
            depth = depth.saturating_sub(1);
        }
    }
    Ok(())
}

/// The candidate that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let tolerance = (word.chars().count() / 3).clamp(1, 4);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}
