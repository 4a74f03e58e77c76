//! What every figure and sheet is drawn on, whatever format it is then written in.
//!
//! A [`Drawing`] is a list of [`Shape`]s, and `blocks` lays drawings out in rows and columns. One
//! kind of shape is [`Text`], which `direction` puts in order, and `font` measures and shapes.

mod blocks;
mod direction;
mod drawing;
pub mod font;
mod paper;
mod shape;
mod style;
mod text;
mod xy;

pub use blocks::{centred, column, label, level_row, paragraph, plain, row, rows, space, spread};
pub use direction::{with_direction_marks, with_notation_marked};
pub use drawing::Drawing;
pub use font::{Glyph, GlyphRun};
pub use paper::{Arrangement, LEAST_TYPE, Paper, PrintedSize};
pub use shape::{NodeRole, Role, Shape, group_length};
pub use style::{Dash, Ink, Style};
pub use text::{Align, LineEnd, Text, TextRole, allowing_for_fonts};
pub use xy::Xy;
