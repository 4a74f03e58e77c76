//! What the program says when its input is wrong: where, what, and what to do.

use std::{fmt, io, ops::Range, path::Path};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use itertools::Itertools;

/// A stretch of text, in bytes.
pub type Span = Range<usize>;

/// One thing wrong.
#[derive(Clone, Debug)]
pub struct Problem {
    pub message: String,
    pub help: Option<String>,
    pub span: Option<Span>,
    place: Option<Box<Place>>,
}

#[derive(Clone, Debug)]
struct Place {
    file: String,
    line: usize,
    source_line: String,
    columns: Span,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, span: None, place: None }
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
        let Some(span) = self.span.clone().filter(|_| self.place.is_none()) else { return self };
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let end = text.floor_char_boundary(span.end).clamp(start, line_end);
        let place = Place {
            file: file.to_owned(),
            line: text[..start].matches('\n').count() + 1,
            source_line: text[line_start..line_end].to_owned(),
            columns: start - line_start..end - line_start,
        };
        Self { place: Some(Box::new(place)), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut report = Group::with_title(Level::ERROR.primary_title(&self.message));
        if let Some(place) = &self.place {
            // An empty source has no line to point at.
            let line = if place.source_line.is_empty() { " " } else { &place.source_line };
            let mark = AnnotationKind::Primary.span(place.columns.clone());
            let snippet = Snippet::source(line).line_start(place.line).path(&place.file);
            report = report.element(snippet.annotation(mark));
        }
        writeln!(f, "{}", Renderer::plain().render(&[report]))?;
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
        result.map_err(|failure| self.0.extend(failure.into().0)).ok()
    }

    /// `value` if nothing is wrong.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    pub fn in_file(self, file: &str, text: &str) -> Self {
        Self(self.0.into_iter().map(|problem| problem.in_file(file, text)).collect())
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let in_reading_order = self.0.iter().sorted_by_key(|problem| {
            problem.place.as_ref().map(|place| (&place.file, place.line, place.columns.start))
        });
        write!(f, "{}", in_reading_order.format("\n"))?;
        match self.0.len() {
            0 | 1 => Ok(()),
            count => writeln!(f, "\n{count} errors"),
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
