//! Where in a file a problem is, and how it is shown with its line.

use std::{collections::HashMap, fmt, sync::Arc};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Problem, Span};

/// How many bytes of a line to read past a problem's start, which is more than can be shown.
const QUOTED: usize = 1000;
/// A quoted line is cut to fit this many columns. If it wrapped, the marks under it would mislead.
const WIDTH: usize = 78;

#[derive(Clone, Debug)]
pub struct Place {
    file: String,
    line: usize,
    /// Shared by all the problems on one line, which may be very long.
    source_line: Arc<str>,
    columns: Span,
}

impl Place {
    /// Sorts by file, line and column.
    pub fn order(&self) -> impl Ord {
        (&self.file, self.line, self.columns.start)
    }
}

/// Finds places in a file without reading it again for each one.
pub struct Lines<'a> {
    file: &'a str,
    text: &'a str,
    starts: Vec<usize>,
    quoted: HashMap<usize, Arc<str>>,
}

impl<'a> Lines<'a> {
    pub fn of(file: &'a str, text: &'a str) -> Self {
        let later = text.match_indices('\n').map(|(newline, _)| newline + 1);
        Self { file, text, starts: [0].into_iter().chain(later).collect(), quoted: HashMap::new() }
    }

    pub fn place(&mut self, problem: Problem) -> Problem {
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
