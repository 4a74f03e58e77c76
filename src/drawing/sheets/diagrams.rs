//! Pages of small boards: named positions, cards to cut out, and blanks.

use std::sync::Arc;

use super::booklet::{Booklet, Grid, Heading};
use crate::{
    analysis::{Solution, burnside},
    content::sheet::{Kind, Sheet},
    drawing::{
        Ink, Style, Text,
        board::{Look, turn_line},
    },
    english,
    game::{Colour, Position, Size},
    layout::Xy,
    limits,
    notation::{is_illustrated, name},
    problem::Problem,
};

pub fn draw_positions(
    booklet: &mut Booklet,
    solution: impl Fn() -> Arc<Solution>,
) -> Result<(), Problem> {
    let (sheet, words) = (booklet.sheet, booklet.words);
    let positions = chosen(sheet, solution)?;
    let is_cards = sheet.kind == Kind::Cards;
    let mut instructions = match is_cards {
        true => {
            "Cut along the lines. Sort the cards, or join two whenever one move turns one \
            into the other."
        }
        false => "A board that is turned round or flipped over keeps its name.",
    }
    .to_owned();
    if sheet.size == Size::EIGHT {
        instructions += &format!(
            " A star (*) swaps the colours, and ~ means that {} is to move.",
            words.player(Colour::White)
        );
    }
    let usual_per_page = if is_cards { 16 } else { positions.len().clamp(4, 30) };
    booklet.grid(
        Heading::Plain(&instructions),
        Grid { usual_per_page, shape: 0.85 },
        &positions,
        |page, cell, _, &position| {
            if is_cards {
                page.rounded_box(cell.corner, cell.size, 0.0, Style::line(Ink::Muted, 0.5));
            }
            let type_size = f32::min(cell.size.y * 0.08, 12.0);
            let width = cell.size.x * 0.88;
            cell.part([0.04, 0.96], [0.03, 0.75])
                .fit(page, Look::default().bare().draw(position.board(), words));
            page.text(
                Text::centred(name(position), cell.at(0.5, 0.8), type_size * 1.45)
                    .bold()
                    .within(width),
            );
            turn_line(page, position, words, cell.at(0.5, 0.915), Xy::new(width, type_size * 0.9));
        },
    );
    Ok(())
}

pub fn draw_blanks(booklet: &mut Booklet) {
    let (sheet, [black, white]) =
        (booklet.sheet, &Colour::BOTH.map(|side| booklet.words.player(side)));
    let instructions = format!(
        "Shade {black}’s counters, leave {white}’s clear, and cross out the empty point. \
            Record a game, circling whose move it is. Or hunt for all {} different positions: \
            a board that is only turned or flipped is not a new one.",
        english::grouped(burnside::classes(sheet.size))
    );
    let grid = Grid { usual_per_page: 25, shape: 0.95 };
    let boards = vec![(); sheet.count.unwrap_or(2 * grid.usual_per_page)];
    booklet.grid(Heading::Worksheet(&instructions), grid, &boards, |page, cell, number, ()| {
        let type_size = f32::min(cell.size.y * 0.068, 11.0);
        cell.part([0.04, 0.96], [0.0, 0.84])
            .fit(page, Look::default().bare().draw_blank(sheet.size));
        page.text(Text::new(number.to_string(), cell.at(0.03, 0.1), type_size).bold());
        page.text(
            Text::centred(format!("{black} / {white} to move"), cell.at(0.5, 0.88), type_size)
                .within(cell.size.x * 0.9),
        );
    });
}

/// The positions asked for, or else those without a white counter in the centre.
fn chosen(sheet: &Sheet, solution: impl Fn() -> Arc<Solution>) -> Result<Vec<Position>, Problem> {
    let mut positions = match &sheet.positions {
        Some(positions) => positions.clone(),
        None if burnside::classes(sheet.size) / 2 > limits::BOARDS => {
            let problem = Problem::new(format!(
                "every position would pass the limit of {} boards",
                limits::BOARDS
            ));
            return Err(sheet.blame("points", problem.help("list the `positions` that you want")));
        }
        None => solution().states().into_iter().filter(|&state| is_illustrated(state)).collect(),
    };
    take_count(sheet, &mut positions, "position")?;
    Ok(positions)
}

/// Keeps as many items as the sheet's `count` asks for.
pub fn take_count<T>(sheet: &Sheet, items: &mut Vec<T>, noun: &str) -> Result<(), Problem> {
    let count = sheet.count.unwrap_or(items.len());
    if count > items.len() {
        let message = format!(
            "`count` is {count}, but this sheet has only {}",
            english::counted(items.len(), noun)
        );
        return Err(sheet.blame("count", Problem::new(message)));
    }
    items.truncate(count);
    Ok(())
}
