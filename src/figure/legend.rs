//! A picture's title and the meanings of its signs, set under it or beside it.

use crate::{
    canvas::{Drawing, Ink, Role, Text, Xy, allowing_for_fonts, level_row},
    words::Phrase,
};

/// The size of the sample in each entry.
pub const SAMPLE: Xy = Xy::new(38.0, 16.0);
const TYPE_SIZE: f32 = 10.0;
const PADDING: f32 = 7.0;
const LEAST_WIDTH: f32 = 400.0;
/// A legend at least this wide has two columns.
const TWO_COLUMNS: f32 = 590.0;
/// In a narrow figure the legend keeps this scale, and wraps, for as long as it has this width.
const LEAST_SCALE: f32 = 0.72;
const NARROWEST: f32 = 200.0;
const WIDTH_BESIDE: f32 = 250.0;

#[derive(Clone)]
pub struct Legend {
    pub title: Phrase,
    pub subtitle: Phrase,
    /// The part of the subtitle without which the picture would mislead.
    pub proviso: Option<Phrase>,
    /// A sample of each kind of mark, and words that make sense without it.
    pub entries: Vec<(Drawing, Phrase)>,
}

impl Legend {
    /// A picture with this legend under it, at a size in proportion to the picture.
    pub fn beneath(&self, picture: Drawing) -> Drawing {
        let width = picture.size.x.max(LEAST_WIDTH);
        self.at_width(picture, width)
    }

    /// The same, at any width. The legend does not shrink with the picture past what is legible.
    pub fn at_width(&self, picture: Drawing, width: f32) -> Drawing {
        let natural = picture.size.x.max(LEAST_WIDTH);
        let picture_scale = f32::min(width / picture.size.x, f32::max(width / natural, 1.0));
        let scale = (natural / 640.0).clamp(1.0, 2.0) * width / natural;
        let scale = scale.max(f32::min(LEAST_SCALE, width / NARROWEST));
        let key = self.draw(width / scale);
        let mut picture = picture.scaled(picture_scale);

        let size = Xy::new(width, picture.size.y + key.size.y * scale);
        let description = std::mem::take(&mut picture.description);
        let mut drawing = Drawing { description, ..Drawing::new(size) };
        let corner = Xy::new((width - picture.size.x) / 2.0, 0.0);
        let bottom = picture.size.y;
        drawing.place(picture, corner, 1.0);
        drawing.place(key, Xy::new(0.0, bottom), scale);
        drawing
    }

    /// A picture with this legend at its side, enlarged to match if there is the height.
    pub fn beside(&self, mut picture: Drawing) -> Drawing {
        let key = self.draw(WIDTH_BESIDE);
        let scale = f32::min(picture.size.y / key.size.y, picture.smallest_type() / TYPE_SIZE);
        let description = std::mem::take(&mut picture.description);
        Drawing { description, ..level_row([picture, key.scaled(scale.max(1.0))], PADDING) }
    }

    fn draw(&self, width: f32) -> Drawing {
        let mut key = Drawing::default();
        let room = allowing_for_fonts(width - 2.0 * PADDING);
        let mut down = PADDING;
        down += key.paragraph(Text::new(&self.title, Xy::new(PADDING, down), 12.0).bold(), room);
        let subtitle = Text::new(&self.subtitle, Xy::new(PADDING, down), TYPE_SIZE);
        down += key.paragraph(subtitle.inked(Ink::Muted), room) + 5.0;

        let columns = if width < TWO_COLUMNS { 1 } else { 2 };
        let entries = entries_in_columns(&self.entries, columns, TYPE_SIZE, width - 2.0 * PADDING);
        let height = down + entries.size.y + PADDING;
        key.place(entries, Xy::new(PADDING, down), 1.0);
        Drawing { size: Xy::new(width, height), ..key }.in_reading_order()
    }
}

/// Each sample beside its meaning, down one column and then the next.
pub fn entries_in_columns(
    entries: &[(Drawing, Phrase)],
    columns: usize,
    type_size: f32,
    width: f32,
) -> Drawing {
    let column_width = width / columns as f32;
    let indent = SAMPLE.x + 5.0;
    let room = allowing_for_fonts(column_width) - indent;
    let mut all = Drawing::new(Xy::new(width, 0.0));
    for (column, entries) in entries.chunks(entries.len().div_ceil(columns).max(1)).enumerate() {
        let mut corner = Xy::new(column as f32 * column_width, 0.0);
        for (sample, meaning) in entries {
            all.place(sample.clone().grouped(Role::NeverMirrored), corner, 1.0);
            let text = Text::new(meaning, corner + Xy::new(indent, 1.6), type_size);
            corner.y += all.paragraph(text, room) + 2.8;
        }
        all.size.y = all.size.y.max(corner.y);
    }
    all
}
