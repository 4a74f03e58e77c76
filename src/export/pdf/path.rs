//! A shape as a path, in whole units.

use pdf_writer::Content;
use skrifa::outline::OutlinePen;

use crate::{canvas::Shape, export::curves};

/// How many units make a point. They are finer than any printer, and whole numbers of them make
/// small files quickly.
pub const UNITS_PER_POINT: f32 = 50.0;

pub fn units(points: f32) -> f32 {
    (points * UNITS_PER_POINT).round()
}

/// Fills and strokes a shape, with the colours and the line that are set already.
pub fn paint(shape: &Shape, content: &mut Content) {
    let Some(style) = curves::trace(shape, &mut Pen(content)) else { return };
    match (style.fill, style.stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, Some(_)) => content.stroke(),
        (None, None) => content.end_path(),
    };
}

struct Pen<'a>(&'a mut Content);

impl OutlinePen for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(units(x), units(y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(units(x), units(y));
    }

    fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("only glyphs have these curves, and they are set as text");
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(units(x1), units(y1), units(x2), units(y2), units(x), units(y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
