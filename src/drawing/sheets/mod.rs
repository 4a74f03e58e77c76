//! Sheets to print, as pages of shapes. Nothing here depends on colour.

mod board;
mod booklet;
mod diagrams;
mod network;
mod puzzles;
mod symmetry;
mod wording;

pub use booklet::page_size;
pub use puzzles::deal as deal_puzzles;
pub use wording::{purpose, title};

use std::sync::Arc;

use super::{Drawing, font::check_printable};
use crate::{
    analysis::Solution,
    content::sheet::{Kind, Paper, Sheet},
    notation::Players,
    problem::Problem,
};
use booklet::Booklet;

/// The pages of a sheet. `players` are the names to use if the sheet gives none.
pub fn draw(
    sheet: &Sheet,
    paper: Paper,
    players: &Players,
    solution: impl Fn() -> Arc<Solution>,
) -> Result<Vec<Drawing>, Problem> {
    let players = sheet.players.as_ref().unwrap_or(players);
    check_printable(&title(sheet)).map_err(|problem| sheet.blame("title", problem))?;
    for name in &players.0 {
        check_printable(name).map_err(|problem| sheet.blame("players", problem))?;
    }
    let mut booklet = Booklet::new(sheet, paper, players);

    match sheet.kind {
        Kind::Board => board::draw(&mut booklet),
        Kind::Positions | Kind::Cards => diagrams::draw_positions(&mut booklet, solution)?,
        Kind::Blank => diagrams::draw_blanks(&mut booklet),
        Kind::Symmetry => symmetry::draw(&mut booklet),
        Kind::Puzzles => puzzles::draw(&mut booklet, &solution())?,
        Kind::Network => network::draw(&mut booklet, solution)?,
    }
    Ok(booklet.finish())
}
