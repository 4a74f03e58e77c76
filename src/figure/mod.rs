//! Boards, lines of play, tables and networks.
//!
//! Each kind of figure, in `kinds/`, reads its options and makes a [`Figure`]. A page shows that as
//! HTML or Markdown, and [`Standalone`] makes it one picture.

pub mod board;
mod context;
mod kinds;
pub mod legend;
mod model;
pub mod network;
mod random_play;
mod selection;
mod standalone;

pub use board::{BoardLook, BoardPicture, counter_radius};
pub use context::{Context, Solutions};
pub use kinds::{
    FigureBlock, FigureKind, NetworkBlock, board_and_moves, board_figure, draw_plate,
    read_fenced_block, split_fence,
};
pub use model::{Card, Cards, Digest, Figure, Frame, PictureFigure, RichPiece, RichText, Table};
pub use random_play::{
    LengthBar, RandomStatistic, length_bars, solve_random_play, solve_random_play_that_ends,
};
pub use selection::{PositionSet, Search, Selection};
pub use standalone::Standalone;
