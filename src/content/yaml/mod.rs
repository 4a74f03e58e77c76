//! YAML as values that know their place.

mod faults;
mod reader;
pub mod typing;

use crate::{
    limits,
    problem::{Problem, Span},
    scan::span_of,
};
use faults::{QUOTING, explain, is_quoted, refuse_ambiguous};

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    /// The place in the file. A value from the command line has none.
    pub span: Option<Span>,
    /// Whether the only quotation marks round this text are curly, which YAML takes as part of it.
    pub has_curly_quotes: bool,
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

/// Reads YAML that stands `offset` bytes into its file.
pub fn parse(yaml: &str, offset: usize) -> Result<Node, Problem> {
    let has_tabs = yaml.lines().any(|line| line.trim_start_matches(' ').starts_with('\t'));
    let yaml = &yaml.split_inclusive('\n').map(typing::with_plain_spaces).collect::<String>();
    let in_file = |problem: Problem| problem.within(Some(offset..offset + yaml.len()));
    // The parser's time grows with the square of the depth, so this comes first.
    let mut depth = 0usize;
    for (index, bracket) in yaml.match_indices(['[', '{', ']', '}']) {
        depth = if "[{".contains(bracket) { depth + 1 } else { depth.saturating_sub(1) };
        if depth > limits::NESTING {
            let message = format!("these brackets pass the limit of {} levels", limits::NESTING);
            return Err(in_file(Problem::new(message).at(index..index + 1)));
        }
    }
    let settled = |mut node, yaml: &str| settle(&mut node, yaml, 0..0, offset).map(|()| node);
    let node = reader::read(yaml).map(|node| settled(node, yaml)).unwrap_or_else(|fault| {
        let mended: String = yaml.split_inclusive('\n').map(typing::straightened).collect();
        settled(reader::read(&mended).map_err(|_| explain(fault, yaml, has_tabs))?, &mended)
    });
    node.map_err(in_file)
}

impl Node {
    pub fn new(value: Value, span: Option<Span>) -> Self {
        Self { value, span, has_curly_quotes: false }
    }

    pub fn text(text: &str, span: Option<Span>) -> Self {
        Self::new(Value::Text(text.to_owned()), span)
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem::new(message).within(self.span.clone())
    }

    /// Reads a scalar, placing any problem in it.
    pub fn read<T>(&self, read: impl FnOnce(&str) -> Result<T, Problem>) -> Result<T, Problem> {
        let (text, span) = self.scalar()?;
        read(text).map_err(|problem| problem.within(span))
    }

    /// The text, less any curly quotation marks, and where it starts.
    fn scalar(&self) -> Result<(&str, Option<Span>), Problem> {
        let Value::Text(text) = &self.value else {
            let problem = self.problem("one value belongs here, but YAML reads this as several");
            return Err(problem.help(QUOTING));
        };
        let inside = typing::in_curly_quotes(text).filter(|_| self.has_curly_quotes);
        let margin = inside.and_then(|inside| span_of(inside, text)).map_or(0, |at| at.start);
        let span = self.span.as_ref().map(|span| span.end.min(span.start + margin)..span.end);
        Ok((inside.unwrap_or(text), span))
    }
}

/// Gives a place in the file to every node, using `fallback` for those that have none of their own.
fn settle(node: &mut Node, yaml: &str, fallback: Span, offset: usize) -> Result<(), Problem> {
    let span = node.span.take().unwrap_or(fallback);
    refuse_ambiguous(yaml, &span, matches!(node.value, Value::Text(_)))?;
    match &mut node.value {
        Value::Text(text) => {
            node.has_curly_quotes =
                !is_quoted(yaml, &span) && typing::in_curly_quotes(text).is_some();
        }
        Value::List(items) => {
            items.iter_mut().try_for_each(|item| settle(item, yaml, span.clone(), offset))?;
        }
        Value::Map(entries) => {
            for (key, value) in entries {
                let after_key = &yaml[key.span.as_ref().unwrap_or(&span).end..];
                let start =
                    yaml.len() - after_key.trim_start_matches(['"', '\'', ':', ' ', '\t']).len();
                settle(key, yaml, span.clone(), offset)?;
                settle(value, yaml, start..start, offset)?;
            }
        }
    }
    node.span = Some(span.start + offset..span.end + offset);
    Ok(())
}
