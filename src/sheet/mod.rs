//! Sheets to print, from their YAML to their pages. Nothing here depends on colour.
//!
//! Each kind of sheet has a file in `kinds/`. The other files are what the kinds share.

mod booklet;
mod dealer;
mod design;
mod file;
mod footer;
mod grid;
mod kinds;
mod notes;
mod own_words;
mod parts;
mod print;
mod printout;
mod sheet_options;
mod thumbnail;
mod unit;
mod versions;

pub use design::SPECIAL_KEYS;
pub use file::Sheet;
pub use kinds::{Kind, level_name};
pub use notes::{ListMarker, NoteBlock, NotePages, NoteParagraph, Notes};
pub use own_words::{USUAL_LINES, names_a_player};
pub use printout::{PageRange, Printout, Section};
pub use sheet_options::{CardSet, Part, SheetOptions, USUAL_SEED};
pub use thumbnail::thumbnail;
pub use unit::{Lesson, print_unit};
