//! Paints one drawing as the content of a page.

use harfrust::Direction;
use indexmap::IndexMap;
use pdf_writer::{
    Content, Finish, Name, Rect, Ref, Str, TextStr,
    types::{LineCapStyle, LineJoinStyle, TextRenderingMode},
};
use skrifa::outline::pen::PathElement;

use super::{
    fonts::{EM, Fonts, Subset, resource_name},
    objects::{Objects, deflate},
    tags::{Tagged, structure_of},
};
use crate::canvas::{Drawing, Glyph, GlyphRun, Ink, LineEnd, Shape, Style, Text, Xy};

/// Lengths are written in whole units, which are finer than any printer and keep the file small.
const UNITS_PER_POINT: f32 = 50.0;

fn units(points: f32) -> f32 {
    (points * UNITS_PER_POINT).round()
}

pub struct PaintedPage<'a> {
    /// Compressed.
    pub content: Vec<u8>,
    pub circles: Circles,
    pub structure: Vec<Tagged<'a>>,
}

/// Circles are most of a sheet, and come in few sizes. So each size is stored once for the whole
/// document, as a form that takes its colours and dashes from the page. These are the forms by
/// name.
pub type Circles = IndexMap<String, (f32, Style)>;

pub fn paint<'a>(drawing: &'a Drawing, fonts: &Fonts) -> PaintedPage<'a> {
    let mut content = Content::new();
    content.transform([1.0 / UNITS_PER_POINT, 0.0, 0.0, 1.0 / UNITS_PER_POINT, 0.0, 0.0]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    let mut painter =
        Painter { content, fonts, circles: Circles::new(), style: Style::default(), elements: 0 };
    let structure = structure_of(&drawing.shapes);
    structure.iter().for_each(|part| painter.tagged(part));
    PaintedPage { content: deflate(&painter.content.finish()), circles: painter.circles, structure }
}

struct Painter<'a> {
    content: Content,
    fonts: &'a Fonts<'a>,
    circles: Circles,
    /// The colours and line that are in force, which need not be set again.
    style: Style,
    /// How many elements have been painted. The tree of tags finds each by its number.
    elements: i32,
}

impl Painter<'_> {
    fn tagged(&mut self, part: &Tagged) {
        let shapes = match part {
            Tagged::Group(_, parts) => return parts.iter().for_each(|part| self.tagged(part)),
            Tagged::Element { tag, shapes } => {
                let mut marked = self.content.begin_marked_content_with_properties(*tag);
                marked.properties().identify(self.elements);
                self.elements += 1;
                shapes
            }
            Tagged::Decoration(shapes) => {
                self.content.begin_marked_content(Name(b"Artifact"));
                shapes
            }
        };
        shapes.iter().for_each(|shape| self.shape(shape));
        self.content.end_marked_content();
    }

    fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Circle { centre, radius, style, .. } => self.circle(centre, radius, style),
            Shape::Box { style, .. } | Shape::Lines { style, .. } => {
                self.set_style(style);
                paint_path(&mut self.content, shape, style);
            }
            Shape::Text(ref text) => self.text(text),
            Shape::Begin(_) | Shape::End => {}
        }
    }

    fn circle(&mut self, centre: Xy, radius: f32, style: Style) {
        self.set_style(style);
        let fill = style.fill.map_or("", |_| "F");
        let line = style.stroke.map_or("", |_| "L");
        let name = format!("{fill}{line}{}-{}", units(radius) as u32, units(style.width) as u32);
        self.content.save_state().transform([1.0, 0.0, 0.0, 1.0, units(centre.x), units(centre.y)]);
        self.content.x_object(Name(name.as_bytes())).restore_state();
        self.circles.insert(name, (radius, style));
    }

    fn text(&mut self, text: &Text) {
        let mut runs = text.glyph_runs(self.fonts.own);
        let emboldening = runs.iter().find_map(|run| run.font.emboldening(text.weight));
        self.set_style(text.style(emboldening));
        let width = runs.iter().map(GlyphRun::width).sum::<f32>() * text.size;
        let mut at = Xy::new(text.left(width), text.at.y);
        // Without a space, a screen reader would join the words on either side of a line break.
        if text.line_end == LineEnd::Space {
            let space = text.space();
            if text.is_right_to_left {
                at.x -= space.width() * text.size;
                runs.insert(0, space);
            } else {
                runs.push(space);
            }
        }
        let content = &mut self.content;
        content.begin_text();
        for run in runs {
            let is_emboldened = run.font.emboldening(text.weight).is_some();
            content.set_font(resource_name(run.font), text.size);
            if is_emboldened {
                content.set_text_rendering_mode(TextRenderingMode::FillStroke);
            }
            let subset = self.fonts.subset(run.font);
            GlyphWriter { content, subset, at, size: text.size }.run(&run);
            if is_emboldened {
                content.set_text_rendering_mode(TextRenderingMode::Fill);
            }
            at.x += run.width() * text.size;
        }
        content.end_text();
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

/// Writes one run of glyphs so that a PDF reader can copy its text.
struct GlyphWriter<'a> {
    content: &'a mut Content,
    subset: &'a Subset,
    at: Xy,
    size: f32,
}

impl GlyphWriter<'_> {
    /// Where glyphs do not match letters one for one, their text is spelt out beside them.
    fn run(&mut self, run: &GlyphRun) {
        let subset = self.subset;
        if run.clusters().all(|(glyphs, text)| subset.stands_for(glyphs, text)) {
            return self.glyphs(&run.glyphs);
        }
        if run.direction == Direction::LeftToRight {
            return self.spelt_out(&run.glyphs, &run.text);
        }
        // A PDF reader reverses right-to-left text itself, so that is spelt out cluster by cluster.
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

    /// A PDF reader places spelt-out text by its first and last glyphs, and would take a raised
    /// accent for the start of another line. So accents and other marks are written after the first
    /// letter.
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
                    items.adjust((-glyph.kerning * EM).round());
                }
                self.at.x += glyph.advance * self.size;
            }
            items.show(Str(&numbers));
        }
    }
}

/// Writes a form for each size of circle, and the dictionary by which pages find them.
pub fn write_circles(objects: &mut Objects, circles: &Circles) -> Ref {
    let mut forms = Vec::new();
    for (name, &(radius, style)) in circles {
        let circle = Shape::Circle { centre: Xy::default(), radius, style, point: None };
        let mut content = Content::new();
        // Some viewers do not pass the width of a line on to a form.
        content.set_line_width(units(style.width));
        paint_path(&mut content, &circle, style);
        // A form is clipped to its box, so leave room for a screen to draw a fine line too wide.
        let reach = units(2.0 * (radius + style.width));
        let bounds = Rect::new(-reach, -reach, reach, reach);
        let [form] = objects.ids();
        objects.chunk.form_xobject(form, &content.finish()).bbox(bounds).resources();
        forms.push((Name(name.as_bytes()), form));
    }
    let [dictionary] = objects.ids();
    objects.chunk.indirect(dictionary).dict().pairs(forms);
    dictionary
}

/// Fills and strokes a shape, with the colours and the line that are in force.
fn paint_path(content: &mut Content, shape: &Shape, style: Style) {
    for element in shape.outline() {
        match element {
            PathElement::MoveTo { x, y } => content.move_to(units(x), units(y)),
            PathElement::LineTo { x, y } => content.line_to(units(x), units(y)),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                content.cubic_to(units(cx0), units(cy0), units(cx1), units(cy1), units(x), units(y))
            }
            PathElement::QuadTo { .. } => unreachable!("only glyphs have these"),
            PathElement::Close => content.close_path(),
        };
    }
    match (style.fill, style.stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, Some(_)) => content.stroke(),
        (None, None) => content.end_path(),
    };
}
