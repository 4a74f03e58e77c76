//! Boards, networks and sheets as a few kinds of shape, which every picture format can draw.

pub mod board;
pub mod font;
pub mod network;
pub mod plate;
mod shape;
pub mod sheets;
mod style;
mod text;
mod width;

pub use shape::{Drawing, Role, Shape, Tag};
pub use style::{Dash, Ink, Style};
pub use text::{Align, Purpose, Text};
pub use width::Width;
