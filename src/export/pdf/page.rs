//! One drawing as the content of a page.

use pdf_writer::{
    Content, Name,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{
    circles::Circles,
    fonts::Fonts,
    objects::deflate,
    path,
    path::{UNITS_PER_POINT, units},
    tags,
    tags::Part,
    text,
};
use crate::canvas::{Drawing, Ink, Shape, Style, Text};

pub struct Page<'a> {
    /// Compressed.
    pub content: Vec<u8>,
    pub circles: Circles,
    /// The content is marked with the index of each among those that are elements.
    pub parts: Vec<Part<'a>>,
}

pub fn paint<'a>(drawing: &'a Drawing, fonts: &Fonts) -> Page<'a> {
    let mut painter = Painter {
        content: Content::new(),
        fonts,
        circles: Circles::default(),
        style: Style::default(),
    };
    painter.content.transform([1.0 / UNITS_PER_POINT, 0.0, 0.0, 1.0 / UNITS_PER_POINT, 0.0, 0.0]);
    painter.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    let parts = tags::parts(&drawing.shapes);
    let mut elements = 0;
    for part in &parts {
        let shapes = match *part {
            Part::Element(element, shapes) => {
                let mut mark = painter.content.begin_marked_content_with_properties(element.tag);
                mark.properties().identify(elements);
                elements += 1;
                shapes
            }
            Part::Decoration(shapes) => {
                painter.content.begin_marked_content(Name(b"Artifact"));
                shapes
            }
            Part::Begin(_) | Part::End => continue,
        };
        for shape in shapes {
            painter.shape(shape);
        }
        painter.content.end_marked_content();
    }
    Page { content: deflate(&painter.content.finish()), circles: painter.circles, parts }
}

struct Painter<'a> {
    content: Content,
    fonts: &'a Fonts<'a>,
    circles: Circles,
    /// What the content has set so far, so that it need not say it again.
    style: Style,
}

impl Painter<'_> {
    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Begin(_) | Shape::End => {}
            Shape::Text(text) => self.text(text),
            &Shape::Circle { centre, radius, style, .. } => {
                self.set_style(style);
                self.circles.stamp(&mut self.content, centre, radius, style);
            }
            Shape::Box { style, .. } | Shape::Lines { style, .. } => {
                self.set_style(*style);
                path::paint(shape, &mut self.content);
            }
        }
    }

    fn text(&mut self, text: &Text) {
        let runs = text.glyph_runs(self.fonts.own);
        let outline = runs.iter().find_map(|run| run.font.outline_for(text.weight));
        self.set_style(text.style(outline));
        text::paint(&mut self.content, text, runs, self.fonts);
    }

    /// Greys go in as grey, so that a printer needs no coloured ink for a sheet.
    fn set_style(&mut self, style: Style) {
        let content = &mut self.content;
        let current = &mut self.style;
        if let Some(ink) = style.fill
            && current.fill != Some(ink)
        {
            match levels(ink) {
                [red, green, blue] if red == green && green == blue => content.set_fill_gray(red),
                [red, green, blue] => content.set_fill_rgb(red, green, blue),
            };
            current.fill = Some(ink);
        }
        let Some(ink) = style.stroke else { return };
        if current.stroke != Some(ink) {
            match levels(ink) {
                [red, green, blue] if red == green && green == blue => content.set_stroke_gray(red),
                [red, green, blue] => content.set_stroke_rgb(red, green, blue),
            };
        }
        if current.width != style.width {
            content.set_line_width(units(style.width));
        }
        if current.dashes() != style.dashes() {
            content.set_dash_pattern(style.dashes().into_iter().flatten().map(units), 0.0);
        }
        *current = Style { fill: current.fill, ..style };
    }
}

fn levels(ink: Ink) -> [f32; 3] {
    ink.rgb().map(|level| (f32::from(level) / 0.255).round() / 1000.0)
}
