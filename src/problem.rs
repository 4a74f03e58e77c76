//! What the program says when its input is wrong: where, what, and what to do.

use std::{collections::HashMap, fmt, io, ops::Range, path::Path, sync::Arc};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use itertools::Itertools;

use crate::english::{counted, grouped};

/// A stretch of text, in bytes.
pub type Span = Range<usize>;

/// How many problems one report shows. The rest are counted.
pub const SHOWN: usize = 100;
/// How many bytes of a line to read past a problem's start, which is more than can be shown.
const QUOTED: usize = 1000;
/// A quoted line is cut to fit this many columns. If it wrapped, the marks under it would mislead.
const WIDTH: usize = 78;

/// The result of work that can succeed and still have something to say.
pub type Checked<T> = Result<Warned<T>, Problems>;

pub struct Warned<T> {
    pub value: T,
    pub warnings: Problems,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Severity {
    Error,
    /// The work goes on, but its result may not be what was meant.
    Warning,
}

/// One thing wrong.
#[derive(Clone, Debug)]
pub struct Problem {
    severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub span: Option<Span>,
    place: Option<Box<Place>>,
}

#[derive(Clone, Debug)]
struct Place {
    file: String,
    line: usize,
    /// Shared by all the problems on one line, which may be very long.
    source_line: Arc<str>,
    columns: Span,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        let message = message.into();
        Self { severity: Severity::Error, message, help: None, span: None, place: None }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(message).tolerated()
    }

    /// The same problem as a warning.
    pub fn tolerated(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// A failure to `verb` (read, write, remove) a path.
    pub fn io(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {verb} {}: {error}", path.display()))
    }

    /// A word that is not one of those `known`, with the nearest that is.
    pub fn unknown<S: AsRef<str>>(noun: &str, word: &str, known: &[S]) -> Self {
        let known = known.iter().map(AsRef::as_ref);
        let choices = known.clone().map(|word| format!("`{word}`")).join(", ");
        Self::new(format!("there is no {noun} `{word}`")).help(match nearest(word, known) {
            Some(near) => format!("did you mean `{near}`?"),
            None if choices.is_empty() => "remove it".to_owned(),
            None => format!("choose from {choices}"),
        })
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Points at `span`, unless the problem already points somewhere more exact.
    pub fn at(self, span: Span) -> Self {
        Self { span: self.span.or(Some(span)), ..self }
    }

    /// Places a problem that was found in an excerpt, which stands at `span` if it is from a file.
    pub fn within(self, span: Option<Span>) -> Self {
        let Some(span) = span else { return Self { span: None, ..self } };
        let inner = self.span.filter(|inner| inner.end <= span.len());
        let shifted = inner.map(|inner| span.start + inner.start..span.start + inner.end);
        Self { span: shifted.or(Some(span)), ..self }
    }

    /// Turns the span into a line and column of a file whose contents are `text`.
    pub fn in_file(self, file: &str, text: &str) -> Self {
        Lines::of(file, text).place(self)
    }
}

/// Finds places in a file without reading it again for each one.
struct Lines<'a> {
    file: &'a str,
    text: &'a str,
    starts: Vec<usize>,
    quoted: HashMap<usize, Arc<str>>,
}

impl<'a> Lines<'a> {
    fn of(file: &'a str, text: &'a str) -> Self {
        let later = text.match_indices('\n').map(|(newline, _)| newline + 1);
        Self { file, text, starts: [0].into_iter().chain(later).collect(), quoted: HashMap::new() }
    }

    fn place(&mut self, problem: Problem) -> Problem {
        let (Some(span), None) = (&problem.span, &problem.place) else { return problem };
        let start = self.text.floor_char_boundary(span.start);
        let line = self.starts.partition_point(|&line_start| line_start <= start);
        let line_start = self.starts[line - 1];
        let line_end = self.starts.get(line).map_or(self.text.len(), |next| next - 1);
        let end = self.text.floor_char_boundary(span.end).clamp(start, line_end);
        let quote = || self.text[line_start..line_end].into();
        let place = Place {
            file: self.file.to_owned(),
            line,
            source_line: self.quoted.entry(line).or_insert_with(quote).clone(),
            columns: start - line_start..end - line_start,
        };
        Problem { place: Some(Box::new(place)), ..problem }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let mut report = Group::with_title(level.primary_title(&self.message));
        if let Some(place) = &self.place {
            let Span { start, end } = place.columns;
            let line = &place.source_line[..place.source_line.floor_char_boundary(start + QUOTED)];
            let mark = AnnotationKind::Primary.span(start..end.min(line.len()));
            // An empty source has no line to point at.
            let line = if line.is_empty() { " " } else { line };
            let snippet = Snippet::source(line).line_start(place.line).path(&place.file);
            report = report.element(snippet.annotation(mark));
        }
        writeln!(f, "{}", Renderer::plain().term_width(WIDTH).render(&[report]))?;
        self.help.iter().try_for_each(|help| writeln!(f, "help: {help}"))
    }
}

/// Everything wrong that one run found.
#[derive(Clone, Debug, Default)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// Takes note of a failure, so that the work can go on and find the next.
    pub fn note<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|failure| self.append(failure.into())).ok()
    }

    /// Takes note of a failure, or of the warnings that came with a success.
    pub fn absorb<T>(&mut self, checked: Checked<T>) -> Option<T> {
        let Warned { value, warnings } = self.note(checked)?;
        self.append(warnings);
        Some(value)
    }

    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// The same problems as warnings.
    pub fn tolerated(self) -> Self {
        Self(self.0.into_iter().map(Problem::tolerated).collect())
    }

    pub fn has_errors(&self) -> bool {
        self.0.iter().any(Problem::is_error)
    }

    /// `value` with the warnings, unless there are errors.
    pub fn with<T>(self, value: T) -> Checked<T> {
        if self.has_errors() { Err(self) } else { Ok(Warned { value, warnings: self }) }
    }

    /// `value` unless there are errors, for work that has no warnings to pass on.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        self.with(value).map(|warned| warned.value)
    }

    pub fn in_file(self, file: &str, text: &str) -> Self {
        if self.0.is_empty() {
            return self;
        }
        let mut lines = Lines::of(file, text);
        Self(self.0.into_iter().map(|problem| lines.place(problem)).collect())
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

impl FromIterator<Self> for Problems {
    fn from_iter<T: IntoIterator<Item = Self>>(parts: T) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Errors come first, so that warnings never crowd them out.
        let first = self.0.iter().enumerate().k_smallest_by_key(SHOWN, |&(found, problem)| {
            let place = problem.place.as_ref();
            (problem.severity, place.map(|at| (&at.file, at.line, at.columns.start)), found)
        });
        write!(f, "{}", first.map(|(_, problem)| problem).format("\n"))?;
        match self.0.len() {
            0 | 1 => Ok(()),
            2..=SHOWN => writeln!(f, "\n{}", self.tally()),
            all => {
                writeln!(f, "\n{}, of which {} are not shown", self.tally(), grouped(all - SHOWN))
            }
        }
    }
}

/// Refuses an `amount` of some `things` that is past its limit.
pub fn check_limit(amount: usize, limit: usize, things: &str) -> Result<(), Problem> {
    if amount > limit {
        return Err(Problem::new(format!("this passes the limit of {limit} {things}")));
    }
    Ok(())
}

/// The candidate that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let tolerance = (word.chars().count() / 3).clamp(1, 4);
    (candidates.into_iter())
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}
