//! Shapes as curves, for the formats that know only paths.

use skrifa::outline::OutlinePen;

use crate::canvas::{Shape, Style, Xy};

/// Draws a shape's outline with `pen`, and returns how to paint it. Text and marks have none.
pub fn trace(shape: &Shape, pen: &mut impl OutlinePen) -> Option<Style> {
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
            let points = runs.iter().flat_map(|run| run.iter().copied().enumerate());
            for (index, Xy { x, y }) in points {
                if index == 0 { pen.move_to(x, y) } else { pen.line_to(x, y) }
            }
            Some(*style)
        }
    }
}

fn rounded_box(pen: &mut impl OutlinePen, corner: Xy, size: Xy, rounding: f32) {
    /// How far along its tangents a Bézier curve's handles lie, to follow a quarter circle.
    const HANDLE: f32 = 0.5523;
    let corners = [Xy::new(size.x, 0.0), size, Xy::new(0.0, size.y), Xy::default()];
    let mut heading = Xy::new(rounding, 0.0);
    let mut here = corner + heading;
    pen.move_to(here.x, here.y);
    for tip in corners.map(|offset| corner + offset) {
        let [start, end] = [tip - heading, tip + heading.perpendicular()];
        if (start - here).length() > 0.05 {
            pen.line_to(start.x, start.y);
        }
        let [first, second] = [start, end].map(|point| point.towards(tip, HANDLE));
        pen.curve_to(first.x, first.y, second.x, second.y, end.x, end.y);
        here = end;
        heading = heading.perpendicular();
    }
    pen.close();
}
