//! Sheets to print, from their YAML to their pages. Nothing here depends on colour.
//!
//! A [`Sheet`] is read from its YAML. Its kind, in `kinds/`, draws the pages of a [`Printout`], and
//! those are numbered to make a [`Printable`], as are a lesson's [`Notes`] and a whole unit.

mod deal;
mod design;
mod elements;
mod file;
mod footer;
mod grid;
mod keys;
mod kinds;
mod notes;
mod options;
mod pages;
mod printout;
mod thumbnail;
mod unit;

pub use file::Sheet;
pub use keys::{FlagValue, KEYS, QUESTION_KEYS};
pub use kinds::{Kind, level_name};
pub use notes::{ListMarker, NoteBlock, NoteParagraph, Notes};
pub use options::{CardSet, DEFAULT_LINES, DEFAULT_SEED, Part, SheetOptions, names_a_player};
pub use printout::{PageRange, Printable, Printout, Section};
pub use thumbnail::thumbnail;
pub use unit::{Lesson, print_unit};
