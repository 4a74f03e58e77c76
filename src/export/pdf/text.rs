//! A line of text as the content of a page.

use harfrust::Direction;
use pdf_writer::{Content, Finish, Name, Str, TextStr, types::TextRenderingMode};

use super::{
    fonts,
    fonts::{Fonts, Subset},
    path::{UNITS_PER_POINT, units},
};
use crate::canvas::{Glyph, GlyphRun, LineEnd, Text, Xy};

pub fn paint(content: &mut Content, text: &Text, mut runs: Vec<GlyphRun>, fonts: &Fonts) {
    let width = runs.iter().map(GlyphRun::width).sum::<f32>() * text.size;
    let mut at = Xy::new(text.left(width), text.at.y);
    // Unseen, this keeps a screen reader from joining the words on either side of a break.
    if text.line_end == LineEnd::Space {
        let space = text.space();
        if text.is_right_to_left {
            at.x -= space.width() * text.size;
            runs.insert(0, space);
        } else {
            runs.push(space);
        }
    }
    content.begin_text();
    for run in runs {
        let is_outlined = run.font.outline_for(text.weight).is_some();
        content.set_font(fonts::key(run.font), text.size);
        if is_outlined {
            content.set_text_rendering_mode(TextRenderingMode::FillStroke);
        }
        let subset = fonts.subset(run.font);
        Pen { content, subset, at, size: text.size }.run(&run);
        if is_outlined {
            content.set_text_rendering_mode(TextRenderingMode::Fill);
        }
        at.x += run.width() * text.size;
    }
    content.end_text();
}

struct Pen<'a> {
    content: &'a mut Content,
    subset: &'a Subset,
    at: Xy,
    size: f32,
}

impl Pen<'_> {
    /// Where glyphs do not match letters one for one, the letters are given beside them.
    fn run(&mut self, run: &GlyphRun) {
        let subset = self.subset;
        if run.clusters().all(|(glyphs, text)| subset.stands_for(glyphs, text)) {
            return self.glyphs(&run.glyphs);
        }
        if run.direction == Direction::LeftToRight {
            return self.spelt_out(&run.glyphs, &run.text);
        }
        // A reader turns right-to-left text round itself, so it must get the letters one by one.
        for (glyphs, text) in run.clusters() {
            if subset.stands_for(glyphs, text) {
                self.glyphs(glyphs);
            } else {
                self.spelt_out(glyphs, text);
            }
        }
    }

    fn spelt_out(&mut self, glyphs: &[Glyph], text: &str) {
        let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
        span.properties().actual_text(TextStr(text));
        span.finish();
        self.glyphs_around_marks(glyphs);
        self.content.end_marked_content();
    }

    /// A reader places the text by the first and last glyphs, and would take a raised mark for the
    /// start of another line. So the marks go between the others, or after the only one.
    fn glyphs_around_marks(&mut self, glyphs: &[Glyph]) {
        let mut placed = Vec::new();
        for glyph in glyphs {
            placed.push((self.at, glyph));
            self.at.x += glyph.advance * self.size;
        }
        let end = self.at;
        let (marks, letters): (Vec<_>, Vec<_>) =
            placed.into_iter().partition(|(_, glyph)| glyph.advance == 0.0);
        let (first, others) = letters.split_at(letters.len().min(1));
        for &(at, glyph) in first.iter().chain(&marks).chain(others) {
            self.at = at;
            self.glyphs(std::slice::from_ref(glyph));
        }
        self.at = end;
    }

    fn glyphs(&mut self, glyphs: &[Glyph]) {
        for level in glyphs.chunk_by(|one, next| one.offset == next.offset) {
            let [right, up] = level[0].offset.map(|offset| offset * self.size);
            let [x, y] = [self.at.x + right, self.at.y - up].map(units);
            self.content.set_text_matrix([UNITS_PER_POINT, 0.0, 0.0, -UNITS_PER_POINT, x, y]);
            let mut shown = self.content.show_positioned();
            let mut items = shown.items();
            let mut numbers = Vec::new();
            for glyph in level {
                numbers.extend(self.subset.number(glyph.id).to_be_bytes());
                if glyph.kerning != 0.0 {
                    items.show(Str(&std::mem::take(&mut numbers)));
                    items.adjust((-glyph.kerning * fonts::EM).round());
                }
                self.at.x += glyph.advance * self.size;
            }
            items.show(Str(&numbers));
        }
    }
}
