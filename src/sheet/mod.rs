//! Sheets to print, from their YAML to their pages. Nothing here depends on colour.
//!
//! A [`Sheet`] is read from its YAML. Its kind, in `kinds/`, draws the pages of a [`Printout`], and
//! those are numbered to make a [`Printable`], as are a lesson's [`Notes`] and a whole unit.

mod deal;
mod design;
mod elements;
mod file;
mod footer;
mod kinds;
mod notes;
mod pages;
mod request;
mod thumbnail;
mod unit;

pub use file::{Printout, Section, Sheet};
pub use footer::rules_label;
pub use kinds::{Kind, level_name};
pub use notes::{ListMarker, NoteBlock, NoteParagraph, Notes};
pub use pages::{PageRange, Printable};
pub use request::{
    CardSet, DEFAULT_LINES, DEFAULT_SEED, FlagValue, KEYS, Part, QUESTION_KEYS, SheetRequest,
    names_a_player,
};
pub use thumbnail::thumbnail;
pub use unit::{Lesson, print_unit};
