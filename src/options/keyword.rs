//! Values that are one of a fixed set of words.

use strum::{IntoStaticStr, VariantArray};

use crate::{notation::undo_autocorrect, problem::Problem};

/// An enum whose variants are written as words.
pub trait Keyword: Copy {
    fn all() -> Vec<Self>;

    fn word(self) -> &'static str;

    fn words() -> Vec<&'static str> {
        Self::all().into_iter().map(Self::word).collect()
    }

    fn find(text: &str) -> Option<Self> {
        let text = undo_autocorrect(text);
        Self::all().into_iter().find(|variant| same_word(variant.word(), &text))
    }

    /// Reads one of the words. `noun` says in an error what kind of thing was wanted.
    fn read(noun: &str, text: &str) -> Result<Self, Problem> {
        Self::find(text).ok_or_else(|| Problem::unknown(noun, text, &Self::words()))
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Keyword for T {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn word(self) -> &'static str {
        self.into()
    }
}

/// Whether two keywords match, ignoring letter case and how their parts are joined.
pub fn same_word(one: &str, other: &str) -> bool {
    let plain =
        |letter: u8| if b"_ ".contains(&letter) { b'-' } else { letter.to_ascii_lowercase() };
    one.trim().bytes().map(plain).eq(other.trim().bytes().map(plain))
}

/// The shape in which a board is drawn.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum BoardStyle {
    #[default]
    Ring,
    Star,
}
