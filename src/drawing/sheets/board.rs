//! A board to play on, with the rules.

use super::booklet::{Area, Booklet, Heading};
use crate::{
    drawing::{
        Align, Drawing, Ink, Style, Text,
        board::{Look, counter_radius},
    },
    english::number_word,
    game::{Board, Colour},
    layout::Xy,
};

pub fn draw(booklet: &mut Booklet) {
    let (sheet, [black, white]) =
        (booklet.sheet, &Colour::BOTH.map(|side| booklet.words.player(side)));
    let words = booklet.words;
    let each = number_word(sheet.size.counters().into());
    let rules = [
        format!(
            "Each player has {each} counters (perepere). {black} starts on the black dots \
            and {white} on the white dots."
        ),
        format!("Take turns. {black} goes first."),
        "Slide one of your counters along a line to the empty point. You can go round the \
            ring (the kēwai), into the centre (the pūtahi) or out of it. No \
            jumping!"
            .to_owned(),
        words.restriction(sheet.rules).text,
        "If it is your turn and you cannot move, you lose. If the game keeps going round in \
            circles, call it a draw."
            .to_owned(),
    ];
    let opening = Board::opening(sheet.size);
    let (page, body) = booklet.page(Heading::Plain(""));
    body.part([0.0, 1.0], [0.0, 0.73]).fit(page, playing_board(opening));

    let lower = body.part([0.0, 1.0], [0.745, 1.0]);
    let start = lower.part([0.76, 1.0], [0.0, 1.0]);
    page.text(
        Text::new("Start like this", start.at(0.5, 0.0) + Xy::new(0.0, 12.0), 12.0)
            .bold()
            .aligned(Align::Middle),
    );
    start.part([0.0, 1.0], [0.12, 0.92]).fit(page, Look::default().bare().draw(opening, words));
    numbered_list(page, lower.part([0.0, 0.73], [0.0, 1.0]), &rules);
}

/// A board whose points are big enough for counters, each with a dot for the one that starts there.
fn playing_board(opening: Board) -> Drawing {
    let (size, look) = (opening.size(), Look::default().bare());
    let mut drawing = look.draw_blank(size);
    for point in size.rim_points() {
        let style = Style { fill: opening.at(point).map(Ink::of), ..Style::line(Ink::Black, 0.5) };
        drawing.circle(look.place(size, point), counter_radius(size) * 0.25, style);
    }
    drawing
}

fn numbered_list(page: &mut Drawing, area: Area, items: &[String]) {
    let mut list = Drawing::default();
    list.text(Text::new("How to play", Xy::new(0.0, 12.0), 12.0).bold());
    let mut down = 18.0;
    for (number, item) in (1..).zip(items) {
        list.text(Text::new(format!("{number}."), Xy::new(0.0, down + 11.0), 11.0).bold());
        down += 2.5
            + list.paragraph(
                Text::new(item, Xy::new(16.0, down), 11.0),
                Xy::new(area.size.x - 16.0, f32::MAX),
            );
    }
    page.place(list, area.corner, f32::min(1.0, area.size.y / down));
}
