//! Stretches of text, and where in a file they stand.

use std::{ops::Range, sync::Arc};

use annotate_snippets::{Annotation, AnnotationKind, Snippet};

/// How many bytes of a line to read past a problem's start, which is more than can be shown.
const QUOTED_BYTES: usize = 1000;

/// A stretch of text, in bytes.
pub type Span = Range<usize>;

/// A stretch of text, and what takes its place.
pub type Edit = (Span, String);

/// Where `part` stands in `whole`, if it is a slice of it.
pub fn span_of(part: &str, whole: &str) -> Option<Span> {
    let start = part.as_ptr().addr().checked_sub(whole.as_ptr().addr())?;
    (start + part.len() <= whole.len()).then(|| start..start + part.len())
}

/// The text with some stretches replaced. The edits come in order.
pub fn replace_spans(text: &str, edits: impl IntoIterator<Item = Edit>) -> String {
    let mut result = String::new();
    let mut done = 0;
    for (span, replacement) in edits {
        result += &text[done..span.start.max(done)];
        result += &replacement;
        done = span.end.max(done);
    }
    result + &text[done..]
}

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

    /// The line, with marks under this place.
    pub fn snippet(&self) -> Snippet<'_, Annotation<'_>> {
        let Span { start, end } = self.columns;
        let line = &self.source_line[..self.source_line.floor_char_boundary(start + QUOTED_BYTES)];
        let marks = AnnotationKind::Primary.span(start..end.min(line.len()));
        // An empty source has no line to point at.
        let line = if line.is_empty() { " " } else { line };
        Snippet::source(line).line_start(self.line).path(&self.file).annotation(marks)
    }
}

/// Finds places in a file without reading it again for each one.
pub struct LineIndex<'a> {
    file: &'a str,
    /// Each line, after the offset at which it starts.
    lines: Vec<(usize, Arc<str>)>,
}

impl<'a> LineIndex<'a> {
    pub fn new(file: &'a str, text: &str) -> Self {
        let with_start = |line| Some((span_of(line, text)?.start, line.into()));
        Self { file, lines: text.split('\n').filter_map(with_start).collect() }
    }

    pub fn place_of(&self, span: &Span) -> Place {
        let line = self.lines.partition_point(|&(start, _)| start <= span.start);
        let (line_start, source_line) = self.lines[line - 1].clone();
        let column = |at: usize| source_line.floor_char_boundary(at.max(span.start) - line_start);
        let columns = column(span.start)..column(span.end);
        Place { file: self.file.to_owned(), line, source_line, columns }
    }
}
