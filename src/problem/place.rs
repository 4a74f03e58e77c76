//! Stretches of text, and where in a file they stand.

use std::{collections::HashMap, ops::Range, sync::Arc};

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
    text: &'a str,
    line_starts: Vec<usize>,
    quoted_lines: HashMap<usize, Arc<str>>,
}

impl<'a> LineIndex<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Self {
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(newline, _)| newline + 1));
        Self { file, text, line_starts, quoted_lines: HashMap::new() }
    }

    pub fn place_of(&mut self, span: &Span) -> Place {
        let start = self.text.floor_char_boundary(span.start);
        let line = self.line_starts.partition_point(|&line_start| line_start <= start);
        let line_start = self.line_starts[line - 1];
        let line_end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        let end = self.text.floor_char_boundary(span.end).clamp(start, line_end);
        let quote = || self.text[line_start..line_end].into();
        Place {
            file: self.file.to_owned(),
            line,
            source_line: self.quoted_lines.entry(line).or_insert_with(quote).clone(),
            columns: start - line_start..end - line_start,
        }
    }
}
