//! Blocks to build a page or a figure from. Each is a drawing that knows its size.

use itertools::Itertools;

use super::{drawing::Drawing, text::Text, xy::Xy};
use crate::words::Phrase;

/// Text that has yet to be given a place.
pub fn plain(words: impl Into<Phrase>, size: f32) -> Text {
    Text::new(words, Xy::default(), size)
}

/// Text wrapped to a width.
pub fn paragraph(text: Text, width: f32) -> Drawing {
    let mut block = Drawing::default();
    let text = Text { at: Xy::new(text.align.share() * width, 0.0), ..text };
    block.size = Xy::new(width, block.paragraph(text, width));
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

/// Blocks in rows of so many.
pub fn rows(blocks: impl IntoIterator<Item = Drawing>, across: usize, gap: f32) -> Vec<Drawing> {
    blocks.into_iter().chunks(across).into_iter().map(|blocks| row(blocks, gap)).collect()
}
