use std::borrow::Cow;

use super::{
    direction::{starts_right_to_left, with_direction_marks},
    font,
    font::Weight,
    glyphs::{GlyphRun, shape_line},
    style::{Ink, Style},
    xy::Xy,
};
use crate::words::{Lettering, OwnFont, Phrase};

/// One line of text.
#[derive(Clone, Debug)]
pub struct Text {
    pub words: String,
    /// A point on the baseline.
    pub at: Xy,
    pub size: f32,
    pub weight: Weight,
    pub align: Align,
    pub ink: Ink,
    pub role: TextRole,
    pub line_end: LineEnd,
    /// The width of its paragraph, if it is in one.
    pub room: f32,
    pub lettering: Lettering,
    /// The direction of its paragraph as a whole.
    pub is_right_to_left: bool,
    /// Whether this is English in an edition that is not.
    pub is_untranslated: bool,
}

/// What a line ends at. Unless that is the paragraph's end, the next text carries it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEnd {
    Paragraph,
    Space,
    WithinWord,
}

/// What a text is, for a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextRole {
    Body,
    Title,
    Subtitle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Align {
    Start,
    Middle,
    End,
}

impl Align {
    /// How much of a line lies before the point that it is aligned on.
    pub fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

/// The width to set text in, if an SVG viewer or a TeX document may use a wider font than ours.
pub fn allowing_for_fonts(width: f32) -> f32 {
    width * 0.92
}

impl Text {
    pub fn new(words: impl Into<Phrase>, at: Xy, size: f32) -> Self {
        let Phrase { text, is_untranslated, lettering } = words.into();
        Self {
            is_right_to_left: lettering
                .is_right_to_left
                .unwrap_or_else(|| starts_right_to_left(&text)),
            lettering,
            words: text,
            is_untranslated,
            role: TextRole::Body,
            line_end: LineEnd::Paragraph,
            room: 0.0,
            at,
            size,
            weight: Weight::Regular,
            align: Align::Start,
            ink: Ink::Text,
        }
    }

    /// Text whose capitals are centred on a point, across and down.
    pub fn centred(words: impl Into<Phrase>, centre: Xy, size: f32) -> Self {
        Self::new(words, centre + Xy::new(0.0, 0.36 * size), size).aligned(Align::Middle)
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn with_role(self, role: TextRole) -> Self {
        Self { role, ..self }
    }

    pub fn width(&self) -> f32 {
        self.width_of(&self.words)
    }

    /// How wide other words would be in this type.
    pub(super) fn width_of(&self, words: &str) -> f32 {
        let width = match &self.lettering.font {
            Some(own) if !font::is_all_built_in(words) => {
                shape_line(words, self.weight, self.is_right_to_left, Some(own))
                    .iter()
                    .map(GlyphRun::width)
                    .sum()
            }
            _ => self.weight.width(words),
        };
        width * self.size
    }

    /// The glyphs, from left to right. Letters that the built-in font lacks come from `own`.
    pub fn glyph_runs<'a>(&self, own: Option<&'a OwnFont>) -> Vec<GlyphRun<'a>> {
        shape_line(&self.words, self.weight, self.is_right_to_left, own)
    }

    /// How to paint the glyphs, if they have an outline of this thickness at size 1.
    pub fn style(&self, outline: Option<f32>) -> Style {
        match outline {
            Some(outline) => Style::line(self.ink, outline * self.size).filled(self.ink),
            None => Style::solid(self.ink),
        }
    }

    /// A space in this type.
    pub fn space(&self) -> GlyphRun<'static> {
        shape_line(" ", self.weight, false, None).remove(0)
    }

    /// The words for a viewer that puts them in order itself, as one of SVG does.
    pub fn marked_words(&self) -> Cow<'_, str> {
        with_direction_marks(&self.words, self.is_right_to_left)
    }

    /// The point that the line is set against, and which part of the line is there, counting from
    /// the left. A right-to-left paragraph starts at the right of its room.
    pub fn anchor(&self) -> (Xy, Align) {
        if self.is_right_to_left && self.align == Align::Start && self.room > 0.0 {
            (self.at + Xy::new(self.room, 0.0), Align::End)
        } else {
            (self.at, self.align)
        }
    }

    /// Where the line's left end is, given how wide it has come out.
    pub fn left(&self, width: f32) -> f32 {
        let (anchor, align) = self.anchor();
        anchor.x - align.share() * width
    }

    /// Gives an author's font to text that was measured without it, and keeps it in its room.
    pub(super) fn adopt(&mut self, font: &OwnFont) {
        let width = self.width();
        self.lettering.font = Some(font.clone());
        self.size *= f32::min(1.0, width / self.width());
    }

    /// The same text, made smaller if it is wider than `width`.
    pub fn within(self, width: f32) -> Self {
        Self { size: self.size * f32::min(1.0, width / self.width()), ..self }
    }
}
