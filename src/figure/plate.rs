//! A plate: diagrams with the facts about each under it.

use super::{
    board::BoardLook,
    model::{Card, CardLayout, Cards, RichText},
};
use crate::{
    analysis::{Solution, Value},
    canvas::{Arrangement, Drawing, Xy, allowing_for_fonts, centred, column, paragraph, plain},
    game::{Colour, Position},
    notation::is_illustrated,
    words::{Phrase, Slot, Words},
};

/// At this printed width, in points, the diagrams stand seven to a row.
const PRINTED_WIDTH: f32 = 500.0;
const WIDTH_ON_SCREEN: f32 = 770.0;
const MARGIN: f32 = 16.0;

/// The lettered diagrams as one picture, with a title, a key and a credit.
pub fn draw(solution: &Solution, words: &Words) -> Drawing {
    let mut lettered = solution.states();
    lettered.retain(|&state| is_illustrated(state));
    let title = words.plate_title(lettered.len());
    let [black, white] = Colour::BOTH.map(|side| words.player(side));
    let rules = solution.start().rules();
    let key = Phrase::sentences([words.plate_shared(black, white, rules), words.plate_credit()]);
    let card = |state| {
        let card = Card::new(state, BoardLook::default(), words);
        Card { notes: notes(state, solution, words), turn: None, ..card }
    };
    let cards = Cards::new(CardLayout::Plate, lettered.into_iter().map(card).collect());
    let diagrams = Cards { key: Some(key), ..cards }.draw(Arrangement::Width(PRINTED_WIDTH), words);
    let heading = paragraph(plain(&title, 20.0).bold(), allowing_for_fonts(WIDTH_ON_SCREEN));
    let plate = column([heading, diagrams.scaled_to_width(WIDTH_ON_SCREEN)], MARGIN / 2.0);
    let room = plate.size + Xy::new(MARGIN, MARGIN) * 2.0;
    Drawing { description: title, ..centred(plate, room) }
}

/// A position's value, where its moves lead, and whether play never meets it.
pub(super) fn notes(position: Position, solution: &Solution, words: &Words) -> Vec<RichText> {
    let value = match solution.value(position) {
        Value::Draw => RichText::text(words.value(Value::Draw)),
        decided => RichText::strong(words.value(decided)),
    };
    let moves = if position.is_stalemate() {
        RichText::text(words.plate_stalemate())
    } else {
        let names = RichText::series(position.transitions().into_iter().map(RichText::name), words);
        RichText::filled(words.plate_leads_to(Slot(0)), &[names])
    };
    let mut notes = vec![value, moves];
    if !solution.is_reachable(position) {
        notes.push(RichText::text(words.plate_unreachable()));
    }
    notes
}
