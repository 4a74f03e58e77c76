//! A piece of text to publish, which knows its language, its direction and its font.

use std::{fmt, ops::Deref};

use askama::filters::Safe;
use itertools::Itertools;

use super::own_font::OwnFont;

/// Text to publish.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Phrase {
    pub text: String,
    /// Whether this is English in an edition that is not.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_untranslated: bool,
    #[serde(skip)]
    pub lettering: Lettering,
}

/// How an edition prints its words. Each phrase carries this, so that it can be measured anywhere.
#[derive(Clone, Debug, Default)]
pub struct Lettering {
    /// With `None`, the first letter decides.
    pub is_right_to_left: Option<bool>,
    pub font: Option<OwnFont>,
}

/// Keeps a place in a message for something that is more than text, such as a link.
#[derive(Clone, Copy)]
pub struct Slot(pub u8);

/// Unicode sets these characters aside for a program's own use.
const FIRST_SLOT: u32 = 0xFDD0;

impl Phrase {
    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(&sentences.into_iter().filter(|each| !each.is_empty()).collect_vec(), " ")
    }

    /// Phrases with something between them. The whole runs from right to left if any part does.
    pub fn joined(parts: &[Self], between: &str) -> Self {
        let text = parts.iter().join(between);
        let is_untranslated = parts.iter().all(|part| part.is_untranslated) && !text.is_empty();
        let lettering = Lettering {
            is_right_to_left: parts.iter().filter_map(|part| part.lettering.is_right_to_left).max(),
            font: parts.iter().find_map(|part| part.lettering.font.clone()),
        };
        Self { text, is_untranslated, lettering }
    }

    /// The phrase in pieces: each [`Slot`] as its filling, and the words between as `words` has it.
    pub fn filled<T: Clone>(&self, fillings: &[T], words: impl Fn(Self) -> T) -> Vec<T> {
        let filling =
            |letter: char| fillings.get((letter as u32).checked_sub(FIRST_SLOT)? as usize);
        let is_slot = |letter: char| filling(letter).is_some();
        let mut pieces = Vec::new();
        for stretch in self.split_inclusive(is_slot) {
            let text = stretch.trim_end_matches(is_slot);
            if !text.is_empty() {
                pieces.push(words(Self {
                    text: text.into(),
                    lettering: self.lettering.clone(),
                    ..*self
                }));
            }
            if let Some(piece) = stretch.chars().next_back().and_then(filling) {
                pieces.push(piece.clone());
            }
        }
        pieces
    }

    /// The attribute for an HTML or SVG element that holds only this phrase.
    pub fn lang(&self) -> Safe<&'static str> {
        Safe(if self.is_untranslated { " lang=\"en\"" } else { "" })
    }
}

/// The same words are equal however they are to be printed.
impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, self.is_untranslated) == (&other.text, other.is_untranslated)
    }
}

impl Eq for Phrase {}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from_u32(FIRST_SLOT + u32::from(self.0)).ok_or(fmt::Error)?.fmt(f)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Deref for Phrase {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// Templates pass everything by reference.
impl<T: Clone + Into<Phrase>> From<&T> for Phrase {
    fn from(text: &T) -> Self {
        text.clone().into()
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.text
    }
}
