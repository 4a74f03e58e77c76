//! Boards, networks and sheets as a few kinds of shape, which every picture format can draw.

pub mod board;
pub mod font;
pub mod network;
pub mod plate;
mod shape;
pub mod sheets;
mod text;

pub use shape::{Dash, Drawing, Ink, Role, Shape, Style};
pub use text::{Align, Purpose, Text};
