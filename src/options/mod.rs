//! Named values that know their place, whether they come from YAML, a directive or flags.
//!
//! Whatever has options reads them from an [`Options`], so each key has one reader.

mod directive_marks;
mod game;
mod keys;
mod keyword;
mod values;
pub mod yaml;

pub use directive_marks::{LOOK_AROUND, find_directive, is_meant_as_directive, text_ahead};
pub use game::{
    Conditions, check_followable, check_solvable, listed_words, read_line, read_moves, read_rules,
};
pub use keys::{KeyPlaces, Options};
pub use keyword::{BoardStyle, Keyword};
