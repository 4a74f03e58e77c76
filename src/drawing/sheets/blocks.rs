//! The pieces that pages are built from. Each is a drawing that knows its size. Type never shrinks
//! to fit: a block grows taller, and the pictures take the room that is left.

use itertools::Itertools;

use crate::{
    drawing::{Align, Drawing, Ink, Purpose, Style, Text},
    game::{Colour, Position},
    layout::Xy,
    words::{Phrase, Words},
};

/// The sizes of type, in points.
pub const BODY: f32 = 11.0;
pub const SMALL: f32 = 9.0;
pub const SMALLEST: f32 = 8.2;

const FINE_LINE: f32 = 0.6;
/// The room between a box and what it holds.
pub const PADDING: f32 = 6.0;

pub fn plain(words: impl Into<Phrase>, size: f32) -> Text {
    Text::new(words, Xy::default(), size)
}

pub fn subtitle(words: impl Into<Phrase>) -> Text {
    plain(words, 12.0).bold().serving_as(Purpose::Subtitle)
}

/// Text wrapped to a width.
pub fn paragraph(text: Text, width: f32) -> Drawing {
    let mut block = Drawing::default();
    let text = Text { at: Xy::new(text.align.share() * width, 0.0), ..text };
    block.size = Xy::new(width, block.paragraph(text, Xy::new(width, f32::MAX)));
    block
}

/// Text in a block no wider than it needs, and wrapped if that is more than `most`.
pub fn label(text: Text, most: f32) -> Drawing {
    let width = most.min(text.width() + 0.5);
    paragraph(text, width)
}

pub fn space(width: f32, height: f32) -> Drawing {
    Drawing::new(Xy::new(width, height))
}

/// Blocks one under another, flush left.
pub fn column(blocks: impl IntoIterator<Item = Drawing>, gap: f32) -> Drawing {
    let mut all = space(0.0, -gap);
    for block in blocks {
        let down = all.size.y + gap;
        all.size = Xy::new(all.size.x.max(block.size.x), down + block.size.y);
        all.place(block, Xy::new(0.0, down), 1.0);
    }
    all.size.y = all.size.y.max(0.0);
    all
}

/// Blocks side by side, with their tops level.
pub fn row(blocks: impl IntoIterator<Item = Drawing>, gap: f32) -> Drawing {
    let mut all = space(-gap, 0.0);
    for block in blocks {
        let across = all.size.x + gap;
        all.size = Xy::new(across + block.size.x, all.size.y.max(block.size.y));
        all.place(block, Xy::new(across, 0.0), 1.0);
    }
    all.size.x = all.size.x.max(0.0);
    all
}

/// Blocks side by side, with their middles level.
pub fn level_row(blocks: impl IntoIterator<Item = Drawing>, gap: f32) -> Drawing {
    let blocks = blocks.into_iter().collect_vec();
    let room = Xy::new(0.0, blocks.iter().map(|block| block.size.y).fold(0.0, f32::max));
    row(blocks.into_iter().map(|block| centred(block, room)), gap)
}

/// Two blocks at the ends of a line.
pub fn spread(left: Drawing, right: Drawing, width: f32) -> Drawing {
    let gap = width - left.size.x - right.size.x;
    level_row([left, right], gap)
}

/// A block in the middle of some room, which grows if it is too small.
pub fn centred(block: Drawing, room: Xy) -> Drawing {
    let mut all = space(room.x.max(block.size.x), room.y.max(block.size.y));
    let corner = (all.size - block.size) * 0.5;
    all.place(block, corner, 1.0);
    all
}

/// A block with a box round it, `PADDING` away.
pub fn boxed(block: Drawing, rounding: f32) -> Drawing {
    let room = block.size + Xy::new(PADDING, PADDING) * 2.0;
    outlined(centred(block, room), rounding)
}

pub fn outlined(mut block: Drawing, rounding: f32) -> Drawing {
    block.rounded_box(Xy::default(), block.size, rounding, Style::line(Ink::Muted, FINE_LINE));
    block
}

pub fn rule(width: f32, weight: f32) -> Drawing {
    let mut block = space(width, 0.0);
    block.line([Xy::default(), block.size], Style::line(Ink::Text, weight));
    block
}

/// A label and a line to write on, `width` long together.
pub fn blank_to_fill(words: Phrase, width: f32) -> Drawing {
    let mut block = label(plain(words, (width / 12.0).clamp(SMALLEST, BODY)), width * 0.8);
    let ends = [block.size.x + 4.0, width].map(|across| Xy::new(across, block.size.y - 2.0));
    block.line(ends, Style::line(Ink::Text, FINE_LINE));
    block.size.x = width;
    block
}

pub fn counter(colour: Colour, radius: f32) -> Drawing {
    let mut block = space(2.0 * radius, 2.0 * radius);
    let style = Style::line(Ink::Black, 0.6 + radius * 0.05).filled(Ink::of(colour));
    block.circle(block.size * 0.5, radius, style);
    block
}

/// Says whose move it is, beside a counter of that colour.
pub fn turn(position: Position, words: &Words, size: f32, most: f32) -> Drawing {
    let text = label(plain(words.turn(position), size), most - size * 1.2);
    level_row([counter(position.mover(), size * 0.4), text], size * 0.4)
}

pub fn numbered_list(items: Vec<Phrase>, width: f32, words: &Words) -> Drawing {
    const INDENT: f32 = 18.0;
    let item = |(number, item): (usize, Phrase)| {
        let number = paragraph(plain(words.sheet_item(number), BODY).bold(), INDENT);
        row([number, paragraph(plain(item, BODY), width - INDENT)], 0.0)
    };
    column((1..).zip(items).map(item), 2.0)
}

/// A ruled table whose first row is its head. Other rows are at least `height` tall.
pub fn table(widths: &[f32], height: f32, rows: impl IntoIterator<Item = Vec<Phrase>>) -> Drawing {
    let draw_row = |(index, cells): (usize, Vec<Phrase>)| {
        let cell = |(words, &width): (Phrase, &f32)| {
            let text = plain(words, 10.0).aligned(Align::Middle);
            let (text, height) = if index == 0 { (text.bold(), 0.0) } else { (text, height) };
            if text.words.is_empty() {
                return space(width, height);
            }
            let text = paragraph(text, width - 4.0);
            let height = height.max(text.size.y + 4.0);
            centred(text, Xy::new(width, height))
        };
        let cells = cells.into_iter().chain(std::iter::repeat(Phrase::default()));
        let cells = level_row(cells.zip(widths).map(cell), 0.0);
        let line = rule(cells.size.x, FINE_LINE);
        column([cells, line], 0.0)
    };
    let top = rule(widths.iter().sum(), FINE_LINE);
    let mut table =
        column([top].into_iter().chain(rows.into_iter().enumerate().map(draw_row)), 0.0);
    for count in 0..=widths.len() {
        let across = widths[..count].iter().sum();
        let ends = [0.0, table.size.y].map(|down| Xy::new(across, down));
        table.line(ends, Style::line(Ink::Text, FINE_LINE));
    }
    table
}
