//! The elements that sheets are built from. Type never shrinks to fit: an element grows taller, and the
//! pictures take the room that is left.

use std::iter;

use crate::{
    canvas::{
        Align, Drawing, Ink, Role, Style, Text, TextRole, Xy, centred, column, label, level_row,
        paragraph, plain, row, space,
    },
    words::{Phrase, Words},
};

/// The sizes of type, in points.
pub const BODY: f32 = 11.0;
pub const SMALL: f32 = 9.0;
pub const SMALLEST: f32 = 8.2;

const FINE_LINE: f32 = 0.6;

/// The room between a box and what it holds.
pub const PADDING: f32 = 6.0;

pub fn subtitle(words: impl Into<Phrase>) -> Text {
    Text { role: TextRole::Subtitle, ..plain(words, 12.0).bold() }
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

pub fn ruled_line(width: f32, weight: f32) -> Drawing {
    let mut block = space(width, 0.0);
    block.line([Xy::default(), block.size], Style::line(Ink::Text, weight));
    block
}

/// A block for each line that was typed, so that a page can end between them.
pub fn paragraphs(text: Text, width: f32) -> Vec<Drawing> {
    let block = |line: &str| paragraph(Text { words: line.to_owned(), ..text.clone() }, width);
    text.words.lines().map(block).collect()
}

/// The width of each of some equal columns, with `gap` between them.
pub fn column_width(whole: f32, columns: usize, gap: f32) -> f32 {
    (whole - gap * (columns - 1) as f32) / columns as f32
}

/// Separate labels on one line.
pub fn dotted(labels: Vec<Phrase>) -> Phrase {
    Phrase::joined(&labels, "\u{A0}· ")
}

/// A line with room above it to write in.
pub fn line_to_write_on(width: f32, height: f32) -> Drawing {
    column([space(0.0, height), ruled_line(width, FINE_LINE)], 0.0)
}

/// A label and a line to write on, `width` long together.
pub fn blank_to_fill(words: Phrase, width: f32) -> Drawing {
    let mut block = label(plain(words, (width / 12.0).clamp(SMALLEST, BODY)), width * 0.8);
    let ends = [block.size.x + 4.0, width].map(|across| Xy::new(across, block.size.y - 2.0));
    block.line(ends, Style::line(Ink::Text, FINE_LINE));
    block.size.x = width;
    block
}

pub fn numbered_list(items: Vec<Phrase>, width: f32, words: &Words) -> Drawing {
    const INDENT: f32 = 18.0;
    let item = |(number, item): (usize, Phrase)| {
        let number = paragraph(plain(words.sheet_item(number), BODY).bold(), INDENT);
        row([number, paragraph(plain(item, BODY), width - INDENT)], 0.0)
    };
    column((1..).zip(items).map(item), 2.0)
}

/// A table to fill in. The rows under its head are at least `height` tall, and may leave cells out.
pub fn table(
    widths: &[f32],
    height: f32,
    head: Vec<Phrase>,
    rows: impl IntoIterator<Item = Vec<Phrase>>,
) -> Drawing {
    ruled_table(widths, height, head, rows, |words| plain(words, 10.0).aligned(Align::Middle))
}

/// The same, with the words of each cell set by `cell_text`.
pub fn ruled_table(
    widths: &[f32],
    height: f32,
    head: Vec<Phrase>,
    rows: impl IntoIterator<Item = Vec<Phrase>>,
    cell_text: fn(Phrase) -> Text,
) -> Drawing {
    let mut blocks = vec![ruled_line(widths.iter().sum(), FINE_LINE)];
    blocks.push(table_row(head.into_iter().map(|words| cell_text(words).bold()), widths, 0.0));
    for cells in rows {
        let cells = cells.into_iter().chain(iter::repeat(Phrase::default()));
        blocks.push(table_row(cells.map(cell_text), widths, height));
    }
    let mut table = column(blocks, 0.0);
    for count in 0..=widths.len() {
        let across = widths[..count].iter().sum();
        let ends = [Xy::new(across, 0.0), Xy::new(across, table.size.y)];
        table.line(ends, Style::line(Ink::Text, FINE_LINE));
    }
    table.grouped(Role::Table)
}

/// A row with the line under it.
fn table_row(cells: impl Iterator<Item = Text>, widths: &[f32], height: f32) -> Drawing {
    let draw_cell = |(text, &width): (Text, &f32)| {
        if text.words.is_empty() {
            return space(width, height);
        }
        let margin = if text.align == Align::Middle { 2.0 } else { 4.0 };
        let text = paragraph(text, width - 2.0 * margin);
        let height = height.max(text.size.y + 4.0);
        centred(text, Xy::new(width, height))
    };
    let cells =
        level_row(cells.zip(widths).map(draw_cell).map(|cell| cell.grouped(Role::Cell)), 0.0);
    let line = ruled_line(cells.size.x, FINE_LINE);
    column([cells.grouped(Role::Row), line], 0.0)
}
