//! The few kinds of shape that every drawing is made of.

use skrifa::outline::pen::{OutlinePen, PathElement};

use super::{
    style::Style,
    text::{Align, Text},
    xy::Xy,
};
use crate::{
    game::{Board, Point, Position},
    words::Phrase,
};

#[derive(Clone, Debug)]
pub enum Shape {
    /// In a drawing of one board, `point` says which of its points the circle stands on.
    Circle {
        centre: Xy,
        radius: f32,
        style: Style,
        point: Option<Point>,
    },
    Box {
        corner: Xy,
        size: Xy,
        rounding: f32,
        style: Style,
    },
    /// Each of `runs` is a series of points, joined by straight lines.
    Lines {
        runs: Vec<Vec<Xy>>,
        style: Style,
    },
    Text(Text),
    /// Begins a group, which holds the shapes up to the matching `End`.
    Begin(Role),
    End,
}

/// What a group of shapes stands for.
#[derive(Clone, Debug)]
pub enum Role {
    /// A picture within the picture, with its description and the board that it shows.
    Picture(Phrase, Option<Board>),
    /// Boxed, or every shape would be as large as this.
    Node(Box<NodeRole>),
    /// One half of the node before it, which links to another position than that node does.
    HalfOfNode(Position),
    Edge {
        name: String,
        classes: String,
    },
    /// A table of rows of cells, whose first row is its head.
    Table,
    Row,
    Cell,
    /// Shapes that keep their order in any language, for words such as "the board on the left".
    NeverMirrored,
}

/// What programs and stylesheets know a node of a network by.
#[derive(Clone, Debug)]
pub struct NodeRole {
    pub name: String,
    /// The same in letters, digits, hyphens and underscores.
    pub slug: String,
    pub classes: String,
    /// Its anchor in a page, if links may lead to it.
    pub id: Option<String>,
    /// What it links to.
    pub position: Position,
}

impl Shape {
    /// How a circle, a box or lines are painted.
    pub fn style(&self) -> Option<Style> {
        match *self {
            Self::Circle { style, .. } | Self::Box { style, .. } | Self::Lines { style, .. } => {
                Some(style)
            }
            Self::Text(_) | Self::Begin(_) | Self::End => None,
        }
    }

    /// Scales the shape, and then moves it by `origin`. It has become part of a larger drawing, so
    /// a circle forgets its `point`.
    pub(super) fn place(&mut self, origin: Xy, scale: f32) {
        let moved = |point: Xy| origin + point * scale;
        match self {
            Self::Circle { centre, radius, style, point } => {
                *centre = moved(*centre);
                *radius *= scale;
                style.width *= scale;
                *point = None;
            }
            Self::Box { corner, size, rounding, style } => {
                *corner = moved(*corner);
                *size = *size * scale;
                *rounding *= scale;
                style.width *= scale;
            }
            Self::Lines { runs, style } => {
                for point in runs.iter_mut().flatten() {
                    *point = moved(*point);
                }
                style.width *= scale;
            }
            Self::Text(text) => {
                text.at = moved(text.at);
                text.size *= scale;
                text.room *= scale;
            }
            Self::Begin(_) | Self::End => {}
        }
    }

    /// Reflects the shape from left to right in a drawing of this width. Letters are not reflected.
    pub(super) fn flip(&mut self, width: f32) {
        match self {
            Self::Circle { centre, .. } => centre.x = width - centre.x,
            Self::Box { corner, size, .. } => corner.x = width - corner.x - size.x,
            Self::Lines { runs, .. } => {
                runs.iter_mut().flatten().for_each(|point| point.x = width - point.x);
            }
            Self::Text(text) => {
                text.at.x = width - text.at.x;
                text.room = 0.0;
                text.align = match text.align {
                    Align::Start => Align::End,
                    Align::Middle => Align::Middle,
                    Align::End => Align::Start,
                };
            }
            Self::Begin(_) | Self::End => {}
        }
    }

    /// Points that reach as far left and right as the shape does.
    pub(super) fn extremes(&self) -> Vec<Xy> {
        match *self {
            Self::Circle { centre, radius, .. } => {
                vec![centre - Xy::new(radius, 0.0), centre + Xy::new(radius, 0.0)]
            }
            Self::Box { corner, size, .. } => vec![corner, corner + size],
            Self::Lines { ref runs, .. } => runs.concat(),
            Self::Text(ref text) => {
                let left = Xy::new(text.left(text.width()), text.at.y);
                vec![left, left + Xy::new(text.width(), 0.0)]
            }
            Self::Begin(_) | Self::End => Vec::new(),
        }
    }

    /// The outline of a circle, a box or lines, for a format that knows only paths.
    pub fn outline(&self) -> Vec<PathElement> {
        let mut pen = Vec::new();
        match *self {
            Self::Circle { centre, radius, .. } => {
                let half = Xy::new(radius, radius);
                trace_rounded_box(&mut pen, centre - half, half * 2.0, radius);
            }
            Self::Box { corner, size, rounding, .. } => {
                trace_rounded_box(&mut pen, corner, size, rounding);
            }
            Self::Lines { ref runs, .. } => {
                for (first, others) in runs.iter().filter_map(|run| run.split_first()) {
                    pen.move_to(first.x, first.y);
                    others.iter().for_each(|point| pen.line_to(point.x, point.y));
                }
            }
            Self::Text(_) | Self::Begin(_) | Self::End => {}
        }
        pen
    }
}

fn trace_rounded_box(pen: &mut impl OutlinePen, corner: Xy, size: Xy, rounding: f32) {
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

/// How many shapes there are from a `Begin` to its `End`, counting both.
pub fn group_length(shapes: &[Shape]) -> usize {
    let mut depth = 0;
    for (index, shape) in shapes.iter().enumerate() {
        match shape {
            Shape::Begin(_) => depth += 1,
            Shape::End if depth == 1 => return index + 1,
            Shape::End => depth -= 1,
            _ => {}
        }
    }
    shapes.len()
}
