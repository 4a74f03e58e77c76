//! YAML as values that know their place in the file.
//!
//! Every scalar is kept as the text that was typed, so `N`, `007` and `null` stay what they look
//! like. What YAML would silently cut short is refused, and a word processor's changes are undone.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::problem::{Problem, Span, check_nesting, span_of};

const ADVICE_ON_QUOTING: &str =
    "if this is meant as text, put it in single quotes, as in `title: '*Tip: #1'`";
/// What a word processor makes of the hyphen that starts an item.
const BULLETS: [char; 6] = ['–', '—', '‐', '‑', '−', '•'];
const BRACKETS: [(char, char); 4] = [('[', ']'), ('{', '}'), ('"', '"'), ('\'', '\'')];
const CURLY_QUOTES: [(char, char); 4] = [('“', '”'), ('‘', '’'), ('”', '”'), ('„', '“')];

#[derive(Clone, Debug)]
pub struct YamlNode {
    pub value: YamlValue,
    /// The place in the file. A value from the command line has none.
    pub span: Option<Span>,
    /// Whether the only quotation marks round this text are curly, which YAML takes as part of it.
    pub has_curly_quotes: bool,
}

#[derive(Clone, Debug)]
pub enum YamlValue {
    Text(String),
    List(Vec<YamlNode>),
    Map(Vec<(YamlNode, YamlNode)>),
}

impl YamlNode {
    pub fn new(value: YamlValue, span: Option<Span>) -> Self {
        Self { value, span, has_curly_quotes: false }
    }

    pub fn text(text: &str, span: Option<Span>) -> Self {
        Self::new(YamlValue::Text(text.to_owned()), span)
    }

    pub fn is_blank(&self) -> bool {
        matches!(&self.value, YamlValue::Text(text) if text.trim().is_empty())
    }

    /// The items of a list, or else this one value.
    pub fn one_or_more(&self) -> &[Self] {
        match &self.value {
            YamlValue::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem::new(message).within(self.span.clone())
    }

    /// Reads a single value, less any curly quotation marks, and places any problem in it.
    pub fn read<T>(&self, read: impl FnOnce(&str) -> Result<T, Problem>) -> Result<T, Problem> {
        let YamlValue::Text(text) = &self.value else {
            let problem = self.problem("one value belongs here, but YAML reads this as several");
            return Err(problem.help(ADVICE_ON_QUOTING));
        };
        let inside = in_curly_quotes(text).filter(|_| self.has_curly_quotes).unwrap_or(text);
        let quote_length = span_of(inside, text).map_or(0, |inside| inside.start);
        let span = self.span.as_ref().map(|span| span.end.min(span.start + quote_length)..span.end);
        read(inside).map_err(|problem| problem.within(span))
    }

    pub fn to_text(&self) -> Result<String, Problem> {
        self.read(|text| Ok(text.to_owned()))
    }

    /// A list of words as one text, spaced so that each word keeps its place in the file.
    pub fn list_as_text(&self) -> Option<Self> {
        let YamlValue::List(items) = &self.value else { return None };
        let start = self.span.as_ref().map_or(0, |span| span.start);
        let mut text = String::new();
        for item in items {
            let column = item.span.as_ref()?.start.saturating_sub(start);
            text += &" ".repeat(column.saturating_sub(text.len()).max(1));
            text += &item.to_text().ok()?;
        }
        Some(Self::text(&text, Some(start..start + text.len())))
    }
}

/// Reads YAML that stands `offset` bytes into its file.
pub fn parse_yaml(text: &str, offset: usize) -> Result<YamlNode, Problem> {
    read_and_place(text, offset)
        .map_err(|problem| problem.within(Some(offset..offset + text.len())))
}

fn read_and_place(typed: &str, offset: usize) -> Result<YamlNode, Problem> {
    // The parser's time grows with the square of the depth, so this comes first.
    check_nesting(typed, ['[', '{'], [']', '}'])?;
    let mut text: String = typed.split_inclusive('\n').map(with_plain_spaces).collect();
    let mut root = match read_nodes(&text) {
        Ok(root) => root,
        Err(error) => {
            // Valid YAML is left alone, since a bullet in a `|` block is part of its text.
            text = text.split_inclusive('\n').map(with_plain_marks).collect();
            read_nodes(&text).map_err(|_| explain(&error, typed))?
        }
    };
    assign_places(&mut root, &text, 0..0, offset)?;
    Ok(root)
}

fn explain(error: &serde_yaml::Error, text: &str) -> Problem {
    let found_at = error.location().map_or(0, |location| location.index());
    let found_at = text.floor_char_boundary(found_at.min(text.trim_end().len()));
    let at = start_of_unclosed(&text[..found_at]).unwrap_or(found_at);
    let (cause, help) = if text.lines().skip(1).any(|line| line.trim_end() == "---") {
        ("it has more than one document", "remove the `---` line")
    } else if text[at..].starts_with("```") {
        ("it is in a fenced block", "remove the lines of backticks around the YAML")
    } else if text.lines().any(|line| line.trim_start_matches(' ').starts_with('\t')) {
        ("it is indented with tabs", "indent with spaces, since a tab counts as only one")
    } else if at < found_at {
        ("this bracket or quotation is never closed", ADVICE_ON_QUOTING)
    } else {
        ("a mark or an indent is out of place here or above", ADVICE_ON_QUOTING)
    };
    Problem::new(format!("this is not valid YAML: {cause}")).help(help).at(at..at)
}

/// Where a value opens a bracket or a quotation that is still open at the end of the text. The
/// parser notices that only some lines later.
fn start_of_unclosed(text: &str) -> Option<usize> {
    text.rmatch_indices(": ").find_map(|(colon, _)| {
        let value = text[colon + 1..].trim_start_matches(' ');
        let (_, close) = BRACKETS.into_iter().find(|&(open, _)| value.starts_with(open))?;
        let closes = |line: &str| match line.split_once(" #") {
            Some((before_comment, _)) if "]}".contains(close) => before_comment.contains(close),
            _ => line.contains(close),
        };
        (!value[1..].lines().any(closes)).then_some(text.len() - value.len())
    })
}

/// Gives a place in the file to every node, using `fallback` for those that have none of their own.
fn assign_places(
    node: &mut YamlNode,
    text: &str,
    fallback: Span,
    offset: usize,
) -> Result<(), Problem> {
    let span = node.span.take().unwrap_or(fallback);
    refuse_ambiguous(text, &span, matches!(node.value, YamlValue::Text(_)))?;
    match &mut node.value {
        YamlValue::Text(words) => {
            node.has_curly_quotes = !is_quoted(text, &span) && in_curly_quotes(words).is_some();
        }
        YamlValue::List(items) => {
            for item in items {
                assign_places(item, text, span.clone(), offset)?;
            }
        }
        YamlValue::Map(entries) => {
            for (key, value) in entries {
                let after_key = &text[key.span.as_ref().unwrap_or(&span).end..];
                let after_colon = after_key.split_once(':').map_or(after_key, |(_, rest)| rest);
                let value_as_typed = after_colon.trim_start_matches([' ', '\t']);
                let from_value = value_as_typed.strip_prefix(['"', '\'']).unwrap_or(value_as_typed);
                let value_start = text.len() - from_value.len();
                assign_places(key, text, span.clone(), offset)?;
                assign_places(value, text, value_start..value_start, offset)?;
            }
        }
    }
    node.span = Some(span.start + offset..span.end + offset);
    Ok(())
}

/// Refuses the marks that would make YAML drop part of a value without a word.
fn refuse_ambiguous(yaml: &str, span: &Span, is_text: bool) -> Result<(), Problem> {
    let ambiguous = |at: usize, what: &str| {
        Err(Problem::new(format!("YAML would read this as {what}"))
            .help(ADVICE_ON_QUOTING)
            .at(at..at + 1))
    };
    let before = &yaml[..span.start];
    let is_quoted = is_quoted(yaml, span);
    if !is_quoted && yaml[span.start..].starts_with(['&', '!', '*']) {
        return ambiguous(span.start, "an anchor, a tag or an alias");
    }
    if !is_text {
        return Ok(());
    }
    let rest = yaml[span.end..].trim_start_matches([' ', '\t']);
    if !is_quoted && span.end > 0 && is_number_sign(rest) {
        return ambiguous(yaml.len() - rest.len(), "the start of a comment");
    }
    let mut words_before = before.rsplit(['\n', '[', ',']).next().unwrap_or_default().split(' ');
    let marked_word = words_before.find(|word| word.starts_with(['&', '!']));
    match marked_word.and_then(|word| span_of(word, yaml)) {
        Some(mark) => ambiguous(mark.start, "an anchor or a tag"),
        None => Ok(()),
    }
}

fn is_quoted(yaml: &str, span: &Span) -> bool {
    yaml[..span.start].ends_with(['"', '\''])
}

/// Whether a `#` stands for "number", as in `Room #7` or `Week # 3`, and was not meant as a comment.
fn is_number_sign(rest: &str) -> bool {
    let after = rest.strip_prefix('#').and_then(|after| after.lines().next());
    after.is_some_and(|comment| {
        comment.starts_with(char::is_numeric) || comment.trim().parse::<u32>().is_ok()
    })
}

/// YAML allows neither tabs nor no-break spaces around a key, though they look right in an editor.
/// Each becomes as many spaces as it has bytes.
fn with_plain_spaces(line: &str) -> String {
    let is_space = |letter| " \t\u{A0}".contains(letter);
    let after_key = line.split_once(':').map(|(_, value)| value);
    let value =
        after_key.unwrap_or(line.trim_start_matches(|letter| is_space(letter) || letter == '-'));
    let value = value.trim_start_matches(is_space);
    line[..line.len() - value.len()].replace('\t', " ").replace('\u{A0}', "  ") + value
}

/// Undoes a word processor's work on a line: a bullet becomes a hyphen, and curly quotation marks
/// become straight if YAML cannot read the value without them. The line keeps its length, so that
/// places in the file stay true.
fn with_plain_marks(line: &str) -> String {
    let words = line.trim_end_matches('\n');
    let mut plain = match words.trim_start().strip_prefix(BULLETS) {
        Some(item) if item.starts_with(char::is_whitespace) => words.replacen(BULLETS, "-", 1),
        _ => words.to_owned(),
    };
    if let Some((key, value)) = plain.split_once(": ")
        && let Some(inside) = in_curly_quotes(value.trim())
        && (inside.contains(": ") || inside.contains(" #"))
        && !inside.contains(['"', '\\'])
    {
        plain = format!("{key}: \"{inside}\"");
    }
    let padding = " ".repeat(words.len() - plain.len());
    plain + &padding + &line[words.len()..]
}

/// What is inside, if the whole of a text is one quotation.
fn in_curly_quotes(text: &str) -> Option<&str> {
    CURLY_QUOTES.into_iter().find_map(|(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(open))
    })
}

/// The items of a list that YAML has taken for one text, as it has commas or the wrong bullets.
pub(super) fn items_in_one_text(text: &str) -> Vec<&str> {
    let items: Vec<_> = match text.chars().next().filter(|first| BULLETS.contains(first)) {
        Some(bullet) => text.split(bullet).skip(1).map(str::trim).collect(),
        None => text.split(',').map(str::trim).collect(),
    };
    items.into_iter().map(|item| in_curly_quotes(item).unwrap_or(item)).collect()
}

/// serde_yaml gives a scalar as it was typed only when asked for a string, and fails if asked that
/// of a list or a map. So one reading finds the document's skeleton, and a second its scalars. Most
/// of those come back as slices of the input, which gives their place.
fn read_nodes(yaml: &str) -> Result<YamlNode, serde_yaml::Error> {
    let read =
        |skeleton| Reader { yaml, skeleton }.deserialize(serde_yaml::Deserializer::from_str(yaml));
    let skeleton = read(None)?;
    match (read(Some(&skeleton.value)), &skeleton.value) {
        // An empty document has no text to ask for.
        (Err(_), YamlValue::Text(_)) => Ok(YamlNode::text("", None)),
        (nodes, _) => nodes,
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    yaml: &'a str,
    /// In the second reading, what the first found here.
    skeleton: Option<&'a YamlValue>,
}

impl Reader<'_> {
    /// The reader for an item of this list, or a value of this map.
    fn child(self, index: usize) -> Self {
        let child = match self.skeleton {
            Some(YamlValue::List(items)) => items.get(index),
            Some(YamlValue::Map(entries)) => entries.get(index).map(|(_, value)| value),
            _ => None,
        };
        Self { skeleton: child.map(|node| &node.value), ..self }
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = YamlNode;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<YamlNode, D::Error> {
        match self.skeleton {
            Some(YamlValue::Text(_)) => deserializer.deserialize_str(self),
            _ => deserializer.deserialize_any(self),
        }
    }
}

/// The first reading leaves these scalars blank.
macro_rules! scalars {
    ($($visit:ident($($kind:ty)?)),*) => {
        $(fn $visit<E>(self $(, _: $kind)?) -> Result<YamlNode, E> {
            Ok(YamlNode::text("", None))
        })*
    };
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = YamlNode;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text that does not start with `!`")
    }

    scalars!(visit_unit(), visit_none(), visit_bool(bool), visit_f64(f64));
    scalars!(visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));

    fn visit_str<E>(self, text: &str) -> Result<YamlNode, E> {
        Ok(YamlNode::text(text, span_of(text, self.yaml).filter(|span| !span.is_empty())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<YamlNode, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.child(items.len()))? {
            items.push(item);
        }
        Ok(YamlNode::new(YamlValue::List(items), None))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<YamlNode, A::Error> {
        let blank = YamlNode::text("", None);
        // A key must be text, so the first reading has nothing to find out about it.
        let next_key = |map: &mut A| match self.skeleton {
            None => Ok(map.next_key()?.map(|IgnoredAny| blank.clone())),
            Some(_) => map.next_key_seed(Reader { skeleton: Some(&blank.value), ..self }),
        };
        let mut entries = Vec::new();
        while let Some(key) = next_key(&mut map)? {
            entries.push((key, map.next_value_seed(self.child(entries.len()))?));
        }
        let span = entries.first().and_then(|(key, _)| key.span.clone());
        Ok(YamlNode::new(YamlValue::Map(entries), span))
    }
}

#[cfg(test)]
mod tests {
    use crate::options::Options;

    #[test]
    fn prose_keeps_its_quotation_marks_unless_yaml_needed_them() {
        let yaml = "hint: “Tip: look”\nask: “Black always wins.”\ntitle: “Week one”";
        let mut options = Options::from_yaml(yaml, 0).unwrap();
        assert_eq!(options.prose("hint", 99).unwrap(), "Tip: look");
        assert_eq!(options.prose("ask", 99).unwrap(), "“Black always wins.”");
        assert_eq!(options.text("title", 99).unwrap(), "Week one");
    }
}
