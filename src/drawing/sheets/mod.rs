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
    problem::Problems,
    words::Words,
};
use booklet::Booklet;

/// The pages of a sheet. `players` are the names to use if the sheet gives none, and
/// must be printable.
pub fn draw(
    sheet: &Sheet,
    paper: Paper,
    words: &Words,
    solution: impl Fn() -> Arc<Solution>,
) -> Result<Vec<Drawing>, Problems> {
    let mut problems = Problems::default();
    let names = sheet.players.iter().flatten().map(|name| ("players", name));
    for (key, text) in [("title", &title(sheet))].into_iter().chain(names) {
        problems.note(check_printable(text).map_err(|problem| sheet.blame(key, problem)));
    }
    let words = words.with_players(sheet.players.clone());
    let mut booklet = Booklet::new(sheet, paper, &words);
    problems.note(fill(&mut booklet, solution));
    problems.or(booklet.finish())
}

fn fill(booklet: &mut Booklet, solution: impl Fn() -> Arc<Solution>) -> Result<(), Problems> {
    match booklet.sheet.kind {
        Kind::Board => board::draw(booklet),
        Kind::Positions | Kind::Cards => diagrams::draw_positions(booklet, solution)?,
        Kind::Blank => diagrams::draw_blanks(booklet),
        Kind::Symmetry => symmetry::draw(booklet),
        Kind::Puzzles => puzzles::draw(booklet, &solution())?,
        Kind::Network => network::draw(booklet, solution)?,
    }
    Ok(())
}
