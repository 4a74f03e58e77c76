//! The one place that uses serde_yaml.
//!
//! Every scalar is kept as the text that was typed, so `N`, `007` and `null` stay what they look
//! like. serde_yaml hands over that text only when asked for a string, so each document is read
//! twice: once for its skeleton, and once for its scalars. Most scalars come back as slices of the
//! input, which gives their place.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::{
    limits,
    problem::{Problem, Span},
    scan::span_of,
};

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    /// The place in the file. A value from the command line has none.
    pub span: Option<Span>,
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
    let yaml = &yaml.split_inclusive('\n').map(with_plain_spaces).collect::<String>();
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
    let reader = || serde_yaml::Deserializer::from_str(yaml);
    let skeleton =
        Skeleton::deserialize(reader()).map_err(|error| in_file(explain(&error, yaml)))?;
    let mut node = match Reader(&skeleton, yaml).deserialize(reader()) {
        Err(_) if matches!(skeleton, Skeleton::Scalar) => Node::text("", None),
        node => node.map_err(|error| in_file(explain(&error, yaml)))?,
    };
    settle(&mut node, yaml, 0..0, offset).map_err(in_file)?;
    Ok(node)
}

impl Node {
    pub fn text(text: &str, span: Option<Span>) -> Self {
        Self { value: Value::Text(text.to_owned()), span }
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem::new(message).within(self.span.clone())
    }

    /// Reads a scalar, placing any problem in it.
    pub fn read<T>(&self, read: impl FnOnce(&str) -> Result<T, Problem>) -> Result<T, Problem> {
        match &self.value {
            Value::Text(text) => read(text).map_err(|problem| problem.within(self.span.clone())),
            _ => Err(self
                .problem("one value belongs here, but YAML reads this as several")
                .help(QUOTING)),
        }
    }
}

/// YAML allows neither tabs nor no-break spaces around a key, though they look right in an editor.
/// Each becomes as many spaces as it had bytes, so that places in the file stay true.
fn with_plain_spaces(line: &str) -> String {
    let is_space = |letter| " \t\u{A0}".contains(letter);
    let after_key = line.split_once(':').map(|(_, value)| value);
    let value =
        after_key.unwrap_or(line.trim_start_matches(|letter| is_space(letter) || letter == '-'));
    let value = value.trim_start_matches(is_space);
    line[..line.len() - value.len()].replace('\t', " ").replace('\u{A0}', "  ") + value
}

fn explain(error: &serde_yaml::Error, yaml: &str) -> Problem {
    // serde_yaml counts lines from the start of the YAML, not of the file.
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    let start = error.location().map_or(0, |location| location.index());
    // An error at the very end means that a bracket or a quotation was left open.
    let start = match yaml.get(start..).unwrap_or_default().trim() {
        "" => yaml.rfind(['[', '{', '"', '\'']).unwrap_or(yaml.trim_end().len()),
        _ => start,
    };
    let help = match yaml.get(start..) {
        _ if message.contains("more than one document") => "remove the `---` line",
        Some(rest) if rest.starts_with("```") => "remove the lines of backticks around the YAML",
        _ => QUOTING,
    };
    Problem::new(format!("this is not valid YAML: {message}")).help(help).at(start..start)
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
        Value::Text(_) => {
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

/// The first reading: which nodes are scalars, lists and maps.
enum Skeleton {
    Scalar,
    List(Vec<Skeleton>),
    Map(Vec<Skeleton>),
}

impl<'de> Deserialize<'de> for Skeleton {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SkeletonVisitor)
    }
}

struct SkeletonVisitor;

macro_rules! scalars {
    ($($visit:ident($($kind:ty)?)),*) => {
        $(fn $visit<E>(self $(, _: $kind)?) -> Result<Skeleton, E> {
            Ok(Skeleton::Scalar)
        })*
    };
}

impl<'de> Visitor<'de> for SkeletonVisitor {
    type Value = Skeleton;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text that does not start with `!`")
    }

    scalars!(visit_unit(), visit_none(), visit_bool(bool), visit_str(&str), visit_f64(f64));
    scalars!(visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Skeleton, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.collect::<Result<_, _>>().map(Skeleton::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Skeleton, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry::<de::IgnoredAny, _>().transpose());
        entries.map(|entry| Ok(entry?.1)).collect::<Result<_, _>>().map(Skeleton::Map)
    }
}

/// The second reading, guided by the skeleton.
#[derive(Clone, Copy)]
struct Reader<'a>(&'a Skeleton, &'a str);

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.0 {
            Skeleton::Scalar => deserializer.deserialize_str(self),
            _ => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text")
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::text(text, span_of(text, self.1).filter(|span| !span.is_empty())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        for skeleton in self.children() {
            items.extend(list.next_element_seed(skeleton)?);
        }
        Ok(Node { value: Value::List(items), span: None })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut entries: Vec<(Node, Node)> = Vec::new();
        for skeleton in self.children() {
            entries.extend(map.next_entry_seed(Reader(&Skeleton::Scalar, self.1), skeleton)?);
        }
        let span = entries.first().and_then(|(key, _)| key.span.clone());
        Ok(Node { value: Value::Map(entries), span })
    }
}

impl Reader<'_> {
    fn children(self) -> impl Iterator<Item = Self> {
        let children = match self.0 {
            Skeleton::Scalar => &[][..],
            Skeleton::List(children) | Skeleton::Map(children) => children,
        };
        children.iter().map(move |child| Reader(child, self.1))
    }
}
