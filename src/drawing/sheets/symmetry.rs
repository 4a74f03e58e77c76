//! "Same or different?", and its key.

use super::booklet::{Area, Booklet, Grid, Heading};
use crate::{
    analysis::pairs::{self, Pair},
    drawing::{Drawing, Text, board::Look},
    english,
    game::Symmetry,
    layout::Xy,
    words::Words,
};

const INSTRUCTIONS: &str = "Two boards are the same if you can turn one round, or flip it \
    over, to match the other. The colours must match too. It does not matter whose move it \
    is. Circle your answer.";
const KEY: &str = "A step is the turn from one point to the next, clockwise. A flip swaps \
    left and right. Where the boards differ, dotted rings mark the points that are still \
    wrong after the closest match.";
const GRID: Grid = Grid { usual_per_page: 8, shape: 1.6 };

pub fn draw(booklet: &mut Booklet) {
    let (sheet, words) = (booklet.sheet, booklet.words);
    let pairs = pairs::deal(sheet.size, sheet.count.unwrap_or(GRID.usual_per_page), sheet.seed);
    booklet.grid(Heading::Worksheet(INSTRUCTIONS), GRID, &pairs, |page, cell, number, &pair| {
        let below = draw_pair(page, cell, number, pair, &Look::default().bare(), words);
        let size = f32::min(below.size.y * 0.5, 12.0);
        page.text(
            Text::centred("same    or    different", below.at(0.5, 0.5), size).within(below.size.x),
        );
    });
    booklet.grid(Heading::Key(KEY), GRID, &pairs, |page, cell, number, &pair| {
        let (symmetry, ringed) = pair.best_match();
        let answer = match (ringed.len(), action(symmetry)) {
            (0, action) => format!("Same: {action}."),
            (points, action) => format!(
                "Different. Closest: {action}. Then {} still differ.",
                english::counted(points, "point")
            ),
        };
        let below =
            draw_pair(page, cell, number, pair, &Look { ringed, ..Look::default().bare() }, words);
        page.paragraph(Text::new(answer, below.corner, 10.0), below.size);
    });
}

/// Returns the room that is left under the boards.
fn draw_pair(
    page: &mut Drawing,
    cell: Area,
    number: usize,
    pair: Pair,
    right: &Look,
    words: &Words,
) -> Area {
    let inside = cell.framed(page);
    let size = f32::min(inside.size.y * 0.12, 13.0);
    page.text(Text::new(number.to_string(), inside.corner + Xy::new(0.0, size * 0.8), size).bold());
    inside.part([0.06, 0.5], [0.02, 0.78]).fit(page, Look::default().bare().draw(pair.left, words));
    inside.part([0.53, 0.97], [0.02, 0.78]).fit(page, right.draw(pair.right, words));
    inside.part([0.0, 1.0], [0.79, 1.0])
}

fn action(symmetry: Symmetry) -> String {
    let steps = english::counted(symmetry.steps.into(), "step");
    match (symmetry.flipped, symmetry.steps) {
        (false, 0) => "leave the left board as it is".to_owned(),
        (false, _) => format!("turn the left board {steps}"),
        (true, 0) => "flip the left board".to_owned(),
        (true, _) => format!("flip the left board, then turn it {steps}"),
    }
}
