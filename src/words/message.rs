//! A message as a small tree, and how it is said.
//!
//! `fluent.rs` has already written out each term and each reference to another message, and refused
//! whatever could go wrong. So only text, variables and choices are left, and saying cannot fail.
//! The browser is given the same tree as JSON, and `templates/script/words.js` says it.

use std::{borrow::Cow, collections::BTreeMap, fmt::Display};

use serde::Serialize;

use super::plurals::PluralRules;

#[derive(Clone, Serialize)]
pub struct Message(pub Vec<Piece>);

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Piece {
    Operand(Operand),
    /// The first variant whose key suits the operand, or else the one at the index `default`.
    Choice {
        by: Operand,
        variants: Vec<(Key, Message)>,
        default: usize,
    },
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Operand {
    Variable(String),
    #[serde(untagged)]
    Literal(Value),
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// Its figures, with no marks but a decimal point. They are text, as `1` and `1.0` may take
    /// different plural forms.
    Number(String),
    #[serde(untagged)]
    Text(String),
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Key {
    /// A plural form if the choice is by a number, and otherwise the text to match.
    Name(String),
    Number(f64),
}

/// How a language writes a number, and which plural form the number takes.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NumberStyle {
    pub group_mark: String,
    pub decimal_mark: String,
    pub plurals: PluralRules,
}

/// The most that a message can come to, whichever variants are chosen.
#[derive(Default)]
pub struct Length<'a> {
    /// Apart from its variables.
    pub characters: usize,
    /// How many times it says each variable.
    pub variables: BTreeMap<&'a str, usize>,
}

impl From<Operand> for Message {
    fn from(operand: Operand) -> Self {
        Self(vec![Piece::Operand(operand)])
    }
}

impl Message {
    /// One message after another. Text that follows text is joined to it.
    pub fn joined(parts: Vec<Self>) -> Self {
        use {Operand::Literal, Value::Text};
        let mut pieces = Vec::new();
        for piece in parts.into_iter().flat_map(|part| part.0) {
            match (pieces.last_mut(), piece) {
                (
                    Some(Piece::Operand(Literal(Text(text)))),
                    Piece::Operand(Literal(Text(more))),
                ) => {
                    *text += &more;
                }
                (_, piece) => pieces.push(piece),
            }
        }
        Self(pieces)
    }

    pub fn say(&self, variables: &[(&str, Value)], numbers: &NumberStyle) -> String {
        let mut said = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Operand(operand) => match &*operand.value(variables) {
                    Value::Text(text) => said += text,
                    Value::Number(figures) => said += &numbers.punctuate(figures),
                },
                Piece::Choice { by, variants, default } => {
                    let value = by.value(variables);
                    let suited = variants.iter().find(|(key, _)| key.suits(&value, numbers));
                    let (_, chosen) = suited.unwrap_or(&variants[*default]);
                    said += &chosen.say(variables, numbers);
                }
            }
        }
        said
    }

    pub fn length(&self) -> Length<'_> {
        let of_pieces = self.0.iter().map(|piece| match piece {
            Piece::Operand(Operand::Variable(name)) => {
                Length { characters: 0, variables: [(name.as_str(), 1)].into() }
            }
            Piece::Operand(Operand::Literal(Value::Text(text) | Value::Number(text))) => {
                Length { characters: text.chars().count(), ..Length::default() }
            }
            Piece::Choice { variants, .. } => {
                Length::combined(variants.iter().map(|(_, variant)| variant.length()), usize::max)
            }
        });
        Length::combined(of_pieces, usize::saturating_add)
    }
}

impl Operand {
    fn value<'a>(&'a self, variables: &'a [(&str, Value)]) -> Cow<'a, Value> {
        match self {
            Self::Literal(value) => Cow::Borrowed(value),
            Self::Variable(name) => {
                let given = variables.iter().find(|(given, _)| given == name);
                given.map_or_else(|| Cow::Owned(Value::missing(name)), |(_, it)| Cow::Borrowed(it))
            }
        }
    }
}

impl Value {
    pub fn number(number: impl Display) -> Self {
        Self::Number(number.to_string())
    }

    /// A message is one line, however it is laid out in its file.
    pub fn text(text: impl Display) -> Self {
        let text = text.to_string();
        let has_breaks = text.contains('\n') || text.contains('\t');
        Self::Text(if has_breaks { text.replace(['\n', '\t'], " ") } else { text })
    }

    /// What Fluent says for a variable that has not been given: its name in braces.
    pub fn missing(variable: &str) -> Self {
        Self::Text(format!("{{${variable}}}"))
    }
}

impl Key {
    fn suits(&self, value: &Value, numbers: &NumberStyle) -> bool {
        match (self, value) {
            (Self::Name(name), Value::Text(text)) => name == text,
            (Self::Name(name), Value::Number(figures)) => name == numbers.plurals.form(figures),
            (Self::Number(number), Value::Number(figures)) => figures.parse() == Ok(*number),
            (Self::Number(_), Value::Text(_)) => false,
        }
    }
}

impl NumberStyle {
    /// Writes `1260.5` as `1,260.5`, with this language's marks.
    fn punctuate(&self, figures: &str) -> String {
        let (whole, fraction) = figures.split_at(figures.find('.').unwrap_or(figures.len()));
        let mut text = whole.to_owned();
        let after_first_digit = usize::from(whole.starts_with('-')) + 1;
        for place in (after_first_digit..whole.len().saturating_sub(2)).rev().step_by(3) {
            text.insert_str(place, &self.group_mark);
        }
        text + &fraction.replace('.', &self.decimal_mark)
    }
}

impl Length<'_> {
    fn combined(lengths: impl Iterator<Item = Self>, combine: fn(usize, usize) -> usize) -> Self {
        let mut all = Self::default();
        for length in lengths {
            all.characters = combine(all.characters, length.characters);
            for (name, more) in length.variables {
                let times = all.variables.entry(name).or_default();
                *times = combine(*times, more);
            }
        }
        all
    }
}
