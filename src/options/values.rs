//! Options whose values are text, numbers, keywords or yes and no.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use itertools::Itertools;

use super::{
    directive_marks::{find_directive, is_meant_as_directive},
    keys::Options,
    keyword::Keyword,
    yaml::{YamlNode, YamlValue, items_in_one_text},
};
use crate::{
    notation::undo_autocorrect,
    problem::{Cause, Problem, composed, past_limit},
};

impl Options {
    /// One line of up to `limit` characters.
    pub fn text(&mut self, key: &'static str, limit: usize) -> Option<String> {
        let node = self.node(key)?;
        self.plain_text(key, &node, limit)
    }

    /// One text, or a YAML list of them.
    pub fn texts(&mut self, key: &'static str, limit: usize) -> Vec<String> {
        let Some(node) = self.node(key) else { return Vec::new() };
        let nodes = match &node.value {
            YamlValue::List(items) => items.as_slice(),
            _ => std::slice::from_ref(&node),
        };
        nodes.iter().filter_map(|node| self.plain_text(key, node, limit)).collect()
    }

    /// Sentences of up to `limit` characters, with their line breaks. They may be a real quotation,
    /// so they keep any curly quotation marks round them.
    pub fn prose(&mut self, key: &'static str, limit: usize) -> Option<String> {
        let mut node = self.node(key)?;
        if node.has_curly_quotes {
            let help = "remove them, or put straight ones (') round the whole to keep them";
            self.warn(key, Problem::new("these curly quotation marks are published").help(help));
            node.has_curly_quotes = false;
        }
        self.plain_text(key, &node, limit)?;
        let typed = node.to_text().ok()?;
        let mut lines = typed.trim().lines().map(|line| line.split_ascii_whitespace().join(" "));
        Some(composed(lines.join("\n")))
    }

    /// [`Self::prose`] of any length, on one line.
    pub fn caption(&mut self, key: &'static str) -> Option<String> {
        Some(self.prose(key, usize::MAX)?.split_ascii_whitespace().join(" "))
    }

    /// A YAML list, or one text to be split at commas.
    pub fn items(&mut self, key: &'static str, limit: usize) -> Option<Vec<String>> {
        let node = self.node(key)?;
        self.record(list_items(&node, limit).map_err(|problem| self.naming_flag(key, problem)))
    }

    pub fn keyword<T: Keyword>(&mut self, key: &'static str) -> Option<T> {
        self.get(key, |text| T::read(key, text))
    }

    pub fn yes_or_no(&mut self, key: &'static str) -> Option<bool> {
        self.get(key, |text| match undo_autocorrect(text).to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(Problem::unknown("answer", text, &["true", "false"])),
        })
    }

    /// Whether an option that is usually off has been turned on.
    pub fn is_on(&mut self, key: &'static str) -> bool {
        self.yes_or_no(key).unwrap_or(false)
    }

    /// A whole number that must lie in `range`.
    pub fn number<T>(&mut self, key: &'static str, range: RangeInclusive<T>) -> Option<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let name = self.name_of(key);
        self.get(key, |text| match undo_autocorrect(text).parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let (least, most) = range.into_inner();
                Err(Problem::new(format!("{name} cannot be `{text}`"))
                    .help(format!("choose a whole number from {least} up to the limit of {most}"))
                    .because(Cause::NotInRange {
                        least: least.to_string(),
                        most: most.to_string(),
                    }))
            }
        })
    }

    fn plain_text(&mut self, key: &str, node: &YamlNode, limit: usize) -> Option<String> {
        let text = node.read(|text| clean_text(text, limit));
        let text = self.record(text.map_err(|problem| self.naming_flag(key, problem)))?;
        self.record(node.read(warn_of_directive));
        Some(text)
    }
}

pub(super) fn list_items(node: &YamlNode, limit: usize) -> Result<Vec<String>, Problem> {
    let clean = |text: &str| clean_text(text, limit);
    match &node.value {
        YamlValue::List(items) => items.iter().map(|item| item.read(clean)).collect(),
        _ => node.read(|text| items_in_one_text(text).into_iter().map(clean).collect()),
    }
}

fn warn_of_directive(text: &str) -> Result<(), Problem> {
    let Some(span) = find_directive(text, is_meant_as_directive) else { return Ok(()) };
    Err(Problem::warning("this is plain text, so a directive in it is published as typed")
        .help("write the words out")
        .at(span))
}

/// One line of printable text.
fn clean_text(text: &str, limit: usize) -> Result<String, Problem> {
    let text = composed(text.split_ascii_whitespace().join(" "));
    let is_unprintable =
        |letter: &char| letter.is_control() || "\u{FFFE}\u{FFFF}".contains(*letter);
    if let Some(stray) = text.chars().find(is_unprintable) {
        let code = stray as u32;
        let problem = Problem::new(format!("text cannot hold the control character U+{code:04X}"));
        return Err(problem.because(Cause::Unprintable(stray)));
    }
    if text.chars().count() > limit {
        return Err(past_limit("this text", limit, "characters").because(Cause::TooLong { limit }));
    }
    Ok(text)
}
