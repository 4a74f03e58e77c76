//! x
pub mod analysis;
pub mod game;
mod limits;
pub mod notation;
mod problem;
