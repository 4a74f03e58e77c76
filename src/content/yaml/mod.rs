//! YAML as values that know their place.

mod reader;
pub mod typing;

use super::front_matter::looks_like_a_key;
use crate::{
    limits,
    problem::{Problem, Span},
    scan::span_of,
};
use reader::Fault;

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

const QUOTING: &str =
    "if this is meant as text, put it in single quotes, as in `title: '*Tip: #1'`";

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
        match &self.value {
            Value::Text(text) => {
                let inside = typing::in_curly_quotes(text).filter(|_| self.has_curly_quotes);
                let margin =
                    inside.and_then(|inside| span_of(inside, text)).map_or(0, |at| at.start);
                let span =
                    self.span.as_ref().map(|span| span.end.min(span.start + margin)..span.end);
                read(inside.unwrap_or(text)).map_err(|problem| problem.within(span))
            }
            _ => Err(self
                .problem("one value belongs here, but YAML reads this as several")
                .help(QUOTING)),
        }
    }
}

fn explain(Fault(message, found): Fault, yaml: &str, has_tabs: bool) -> Problem {
    if let Some((start, mark)) = left_open(yaml).filter(|&(start, _)| start < found) {
        return Problem::new(format!("this is not valid YAML: this `{mark}` is never closed"))
            .help(format!("close it; or, {QUOTING}"))
            .at(start..start + 1);
    }
    let start = found.min(yaml.trim_end().len());
    let help = match yaml.get(start..) {
        _ if message.contains("more than one document") => "remove the `---` line",
        Some(rest) if rest.starts_with("```") => "remove the lines of backticks around the YAML",
        _ if has_tabs => "indent with spaces, since a tab counts as only one",
        _ => QUOTING,
    };
    Problem::new(format!("this is not valid YAML: {message}")).help(help).at(start..start)
}

/// The first bracket or quotation mark that opens a value and is never closed. The parser finds out
/// only on some later line.
fn left_open(yaml: &str) -> Option<(usize, char)> {
    let (mut brackets, mut done) = (Vec::new(), 0);
    for (index, mark) in yaml.char_indices() {
        let opens_value = || {
            let last = yaml[..index].trim_end_matches(' ').chars().next_back();
            last.is_none_or(|last| {
                "\n:-".contains(last) || !brackets.is_empty() && "[{,".contains(last)
            })
        };
        match mark {
            _ if index < done => {}
            '#' if index == 0 || yaml[..index].ends_with([' ', '\n']) => {
                done = yaml[index..].find('\n').map_or(yaml.len(), |end| index + end);
            }
            '"' | '\'' if opens_value() => {
                // A mark with a word after it is an apostrophe, or opens the next value.
                let rest = &yaml[index + 1..];
                let ends_value = |&(end, _): &(usize, &str)| {
                    let next = rest[end + 1..].trim_start_matches(' ').chars().next();
                    next.is_none_or(|next| "\n,:]}#".contains(next))
                };
                let closing = rest.match_indices(mark).find(ends_value).map(|(end, _)| end);
                match closing.filter(|&end| !rest[..end].lines().skip(1).any(looks_like_a_key)) {
                    Some(end) => done = index + end + 2,
                    None => return Some((index, mark)),
                }
            }
            '[' | '{' if opens_value() => brackets.push((index, mark)),
            ']' | '}' => drop(brackets.pop()),
            _ => {}
        }
    }
    brackets.first().copied()
}

/// Gives a place in the file to every node, using `fallback` for those that have none of their
/// own, and refuses the marks that would make YAML drop part of a text without a word.
fn settle(node: &mut Node, yaml: &str, fallback: Span, offset: usize) -> Result<(), Problem> {
    let span = node.span.take().unwrap_or(fallback);
    let ambiguous = |at: usize, what: &str| {
        Err(Problem::new(format!("YAML would read this as {what}")).help(QUOTING).at(at..at + 1))
    };
    let mut words_before =
        yaml[..span.start].rsplit(['\n', '[', ',']).next().unwrap_or_default().split(' ');
    let mark =
        words_before.find(|word| word.starts_with(['&', '!'])).and_then(|word| span_of(word, yaml));
    let is_quoted = yaml[..span.start].ends_with(['"', '\'']);
    let rest = yaml[span.end..].trim_start_matches([' ', '\t']);
    // In `Room #7` and `Week # 3`, the author meant no comment.
    let is_bare_hash =
        rest.strip_prefix('#').and_then(|after| after.lines().next()).is_some_and(|after| {
            after.starts_with(char::is_numeric) || after.trim().parse::<u32>().is_ok()
        });
    match &mut node.value {
        _ if !is_quoted && yaml[span.start..].starts_with(['&', '!', '*']) => {
            return ambiguous(span.start, "an anchor, a tag or an alias");
        }
        Value::Text(_) if !is_quoted && is_bare_hash && span.end > 0 => {
            return ambiguous(yaml.len() - rest.len(), "the start of a comment");
        }
        Value::Text(text) => {
            node.has_curly_quotes = !is_quoted && typing::in_curly_quotes(text).is_some();
            mark.map_or(Ok(()), |mark| ambiguous(mark.start, "an anchor or a tag"))?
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
