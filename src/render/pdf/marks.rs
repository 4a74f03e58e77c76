//! Shapes as the paths and glyphs that krilla draws.

use std::{collections::HashMap, sync::LazyLock};

use krilla::{
    color::{luma, rgb},
    geom::{Path, PathBuilder, Point},
    paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};

use crate::{
    drawing::{
        Ink, Role, Shape, Style, Text,
        font::{Glyph, Weight},
    },
    render::outline,
    words::Phrase,
};

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    Weight::BOTH.map(|weight| Font::new(weight.file().into(), 0).expect("the font is sound"))
});

outline::pen!(PathBuilder);

pub enum Mark {
    Path(Path, Style),
    Line(Line),
    /// A picture's alternative text, and its marks.
    Picture(Phrase, Vec<Mark>),
}

/// One line of text, shaped.
pub struct Line {
    pub text: Text,
    left: f32,
    glyphs: Vec<KrillaGlyph>,
}

/// Remembers what it has shaped, since pages repeat most of their words.
#[derive(Default)]
pub struct Typesetter(HashMap<(Weight, String), Vec<Glyph>>);

impl Typesetter {
    pub fn marks(&mut self, shapes: &[Shape]) -> Vec<Mark> {
        self.until_end(&mut shapes.iter())
    }

    /// The marks up to the end of the group that has begun.
    fn until_end(&mut self, shapes: &mut std::slice::Iter<Shape>) -> Vec<Mark> {
        let mut marks = Vec::new();
        while let Some(shape) = shapes.next() {
            match shape {
                Shape::End => break,
                Shape::Begin(Role::Picture(description, _)) => {
                    marks.push(Mark::Picture(description.clone(), self.until_end(shapes)));
                }
                Shape::Begin(_) => marks.extend(self.until_end(shapes)),
                Shape::Text(text) if text.words.is_empty() => {}
                Shape::Text(text) => marks.push(Mark::Line(self.line(text.clone()))),
                Shape::Circle { .. } | Shape::Box { .. } | Shape::Lines { .. } => {
                    let mut pen = Pen::default();
                    let style = outline::trace(shape, &mut pen);
                    marks.extend(
                        pen.0.finish().zip(style).map(|(path, style)| Mark::Path(path, style)),
                    );
                }
            }
        }
        marks
    }

    fn line(&mut self, mut text: Text) -> Line {
        // A screen reader needs the space at which a line was broken.
        if text.runs_on {
            text.words.push(' ');
        }
        let shaped = self.0.entry((text.weight, text.words.clone()));
        let shaped = shaped.or_insert_with(|| text.weight.shape(&text.words));
        let left = text.left(&shaped[..shaped.len() - usize::from(text.runs_on)]);
        let glyphs = shaped.iter().map(|Glyph { id, advance, offset: [x, y], source }| {
            KrillaGlyph::new(GlyphId::new(*id), *advance, *x, *y, 0.0, source.clone(), None)
        });
        Line { left, glyphs: glyphs.collect(), text }
    }
}

impl Mark {
    pub fn draw(&self, surface: &mut Surface) {
        match self {
            Self::Path(path, style) => {
                set_style(surface, *style);
                surface.draw_path(path);
            }
            Self::Line(Line { text, left, glyphs }) => {
                set_style(surface, Style::solid(text.ink));
                let (start, font) =
                    (Point::from_xy(*left, text.at.y), &FONTS[text.weight as usize]);
                surface.draw_glyphs(start, glyphs, font.clone(), &text.words, text.size, false);
            }
            Self::Picture(_, marks) => marks.iter().for_each(|mark| mark.draw(surface)),
        }
    }
}

fn set_style(surface: &mut Surface, style: Style) {
    surface.set_fill(style.fill.map(|ink| Fill { paint: paint(ink), ..Fill::default() }));
    surface.set_stroke(style.stroke.map(|ink| Stroke {
        paint: paint(ink),
        width: style.width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: style.dashes().map(|dashes| StrokeDash { array: dashes.into(), offset: 0.0 }),
        ..Stroke::default()
    }));
}

/// Greys go in as grey, so that a printer needs no coloured ink for a sheet.
fn paint(ink: Ink) -> Paint {
    match ink.rgb() {
        [red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}
