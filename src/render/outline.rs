//! Shapes as curves, for the formats that know only paths.

use rustybuzz::ttf_parser::OutlineBuilder;

use crate::{
    drawing::{Shape, Style},
    layout::Xy,
};

/// Draws a shape's outline with `pen`, and returns how to paint it. Text and marks have none.
pub fn trace(shape: &Shape, pen: &mut impl OutlineBuilder) -> Option<Style> {
    match shape {
        Shape::Begin(_) | Shape::End | Shape::Text(_) => None,
        &Shape::Circle { centre, radius, style, .. } => {
            let half = Xy::new(radius, radius);
            rounded_box(pen, centre - half, half * 2.0, radius);
            Some(style)
        }
        &Shape::Box { corner, size, rounding, style } => {
            rounded_box(pen, corner, size, rounding);
            Some(style)
        }
        Shape::Lines { runs, style } => {
            let points = runs.iter().flat_map(|run| run.iter().copied().map(rounded).enumerate());
            for (index, Xy { x, y }) in points {
                if index == 0 { pen.move_to(x, y) } else { pen.line_to(x, y) }
            }
            Some(*style)
        }
    }
}

/// Lets [`trace`] and the font draw with a path builder whose methods have the usual names.
macro_rules! pen {
    ($builder:ty) => {
        #[derive(Default)]
        struct Pen($builder);

        impl rustybuzz::ttf_parser::OutlineBuilder for Pen {
            fn move_to(&mut self, x: f32, y: f32) {
                self.0.move_to(x, y);
            }
            fn line_to(&mut self, x: f32, y: f32) {
                self.0.line_to(x, y);
            }
            fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
                self.0.quad_to(x1, y1, x, y);
            }
            fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
                self.0.cubic_to(x1, y1, x2, y2, x, y);
            }
            fn close(&mut self) {
                self.0.close();
            }
        }
    };
}
pub(super) use pen;

fn rounded_box(pen: &mut impl OutlineBuilder, corner: Xy, size: Xy, rounding: f32) {
    /// How far along its tangents a Bézier curve's handles lie, to follow a quarter circle.
    const HANDLE: f32 = 0.5523;
    let corners = [Xy::new(size.x, 0.0), size, Xy::new(0.0, size.y), Xy::default()];
    let mut heading = Xy::new(rounding, 0.0);
    let mut here = corner + heading;
    let first = rounded(here);
    pen.move_to(first.x, first.y);
    for tip in corners.map(|offset| corner + offset) {
        let [start, end] = [tip - heading, tip + heading.perpendicular()].map(rounded);
        if (start - here).length() > 0.05 {
            pen.line_to(start.x, start.y);
        }
        let [first, second] = [start, end].map(|point| rounded(point.towards(tip, HANDLE)));
        pen.curve_to(first.x, first.y, second.x, second.y, end.x, end.y);
        (here, heading) = (end, heading.perpendicular());
    }
    pen.close();
}

/// A fiftieth of a point is finer than any printer, and short numbers make small, quick files.
fn rounded(point: Xy) -> Xy {
    Xy::new((point.x * 50.0).round() / 50.0, (point.y * 50.0).round() / 50.0)
}
