//! A drawing: a list of shapes, which every figure and every page of a sheet ends up as.

use super::{
    font,
    shape::{Role, Shape, group_length},
    style::Style,
    text::{LINE_SPACING, Text},
    xy::Xy,
};
use crate::{
    game::Board,
    problem::Problem,
    words::{Phrase, Words, has_right_to_left_letters},
};

/// A picture, measured in points from its top left corner.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub size: Xy,
    /// What the picture shows, for someone who cannot see it.
    pub description: Phrase,
    /// The board, if the picture is of just one.
    pub board: Option<Board>,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn new(size: Xy) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn circle(&mut self, centre: Xy, radius: f32, style: Style) {
        self.shapes.push(Shape::Circle { centre, radius, style, point: None });
    }

    pub fn rounded_box(&mut self, corner: Xy, size: Xy, rounding: f32, style: Style) {
        self.shapes.push(Shape::Box { corner, size, rounding, style });
    }

    pub fn line(&mut self, points: impl Into<Vec<Xy>>, style: Style) {
        self.shapes.push(Shape::Lines { runs: vec![points.into()], style });
    }

    /// A line with a head of length `head` at its last point.
    pub fn arrow(&mut self, points: impl Into<Vec<Xy>>, head: f32, style: Style) {
        let mut points = points.into();
        let [.., before, tip] = points[..] else { return };
        let back = (before - tip).unit() * head;
        let base = tip + back;
        let wing = back.perpendicular() * 0.45;
        points.pop();
        points.push(tip + back * 0.8);
        self.line(points, style);
        self.line(
            [tip, base + wing, base - wing, tip],
            Style { fill: style.stroke, ..Style::default() },
        );
    }

    pub fn text(&mut self, text: Text) {
        self.shapes.push(Shape::Text(text));
    }

    /// Wraps text to a width, with its top at `text.at`, and returns its height.
    pub fn paragraph(&mut self, text: Text, width: f32) -> f32 {
        let lines = text.lines(width);
        let height = lines.iter().map(|line| line.size * LINE_SPACING).sum();
        self.shapes.extend(lines.into_iter().map(Shape::Text));
        height
    }

    /// Draws another picture in this one, with its top left corner at `corner`.
    pub fn place(&mut self, mut other: Self, corner: Xy, scale: f32) {
        other.shapes.iter_mut().for_each(|shape| shape.place(corner, scale));
        if !other.description.is_empty() {
            let role = Role::Picture(std::mem::take(&mut other.description), other.board);
            other = other.grouped(role);
        }
        self.shapes.extend(other.shapes);
    }

    /// The same drawing, with all its shapes in one group.
    pub fn grouped(mut self, role: Role) -> Self {
        self.shapes.insert(0, Shape::Begin(role));
        self.shapes.push(Shape::End);
        self
    }

    /// Draws another picture as large as will fit in a box, and centred there.
    pub fn fit(&mut self, other: Self, corner: Xy, size: Xy) {
        let scale = other.scale_to_fit(size);
        let corner = corner + (size - other.size * scale) * 0.5;
        self.place(other, corner, scale);
    }

    pub fn scaled(mut self, scale: f32) -> Self {
        self.shapes.iter_mut().for_each(|shape| shape.place(Xy::default(), scale));
        Self { size: self.size * scale, ..self }
    }

    pub fn scaled_to_width(self, width: f32) -> Self {
        let scale = width / self.size.x;
        self.scaled(scale)
    }

    pub fn scaled_to_fit(self, room: Xy) -> Self {
        let scale = self.scale_to_fit(room);
        self.scaled(scale)
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.shapes
            .iter()
            .filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None })
    }

    /// Gives every text the author's font, which text made from a plain string starts without.
    pub fn with_font_of(mut self, words: &Words) -> Self {
        let Some(font) = words.font() else { return self };
        for shape in &mut self.shapes {
            if let Shape::Text(text) = shape {
                text.use_font(font);
            }
        }
        self
    }

    /// Refuses a letter that no font has.
    pub fn check_letters(&self, words: &Words) -> Result<(), Problem> {
        let missing = self.texts().find_map(|text| font::missing_letter(&text.words, words.font()));
        missing.map_or(Ok(()), |letter| Err(words.blame(letter, font::lacks(letter))))
    }

    /// The size of the smallest type, which is infinite if there is none.
    pub fn smallest_type(&self) -> f32 {
        self.texts().map(|text| text.size).fold(f32::INFINITY, f32::min)
    }

    pub fn scale_to_fit(&self, size: Xy) -> f32 {
        f32::min(size.x / self.size.x, size.y / self.size.y)
    }

    /// Mirrors the layout, if its words are those of a right-to-left edition. So a layout need only
    /// be written from left to right.
    pub fn in_reading_order(mut self) -> Self {
        let is_right_to_left = self.texts().any(|text| {
            text.lettering.is_right_to_left == Some(true) && has_right_to_left_letters(&text.words)
        });
        if is_right_to_left {
            mirror(&mut self.shapes, self.size.x);
        }
        self
    }
}

/// Moves each shape to the other side. A board must not be flipped, so a picture moves as a whole.
fn mirror(mut shapes: &mut [Shape], width: f32) {
    while let Some(first) = shapes.first() {
        let is_picture = matches!(first, Shape::Begin(Role::Picture(..) | Role::NeverMirrored));
        let length = if is_picture { group_length(shapes) } else { 1 };
        let (part, rest) = shapes.split_at_mut(length);
        if is_picture {
            let (near, far) = Xy::bounds(part.iter().flat_map(Shape::extremes));
            let across = Xy::new(width - far.x - near.x, 0.0);
            part.iter_mut().for_each(|shape| shape.place(across, 1.0));
        } else {
            part[0].flip(width);
        }
        shapes = rest;
    }
}
