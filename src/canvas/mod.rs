//! The few kinds of shape that every picture is made of, and text set in a font.

mod blocks;
mod direction;
pub mod font;
mod glyphs;
mod mirror;
mod paper;
mod paragraph;
mod printed_size;
mod shape;
mod style;
mod text;
mod xy;

pub use blocks::{centred, column, label, level_row, paragraph, plain, row, rows, space, spread};
pub use direction::with_notation_marked;
pub use glyphs::{Glyph, GlyphRun};
pub use paper::Paper;
pub use printed_size::{Arrangement, LEAST_TYPE, Layout, PrintedSize, TEXT_OF_A_PAGE};
pub use shape::{Drawing, ElementName, Role, Shape, group_length};
pub use style::{Dash, Ink, Style};
pub use text::{Align, LineEnd, Text, TextRole, allowing_for_fonts};
pub use xy::Xy;
