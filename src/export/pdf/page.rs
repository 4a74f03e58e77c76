//! Paints shapes as the content of a page.

use flate2::{Compression, write::ZlibEncoder};
use fnv::FnvBuildHasher;
use harfrust::Direction;
use indexmap::IndexMap;
use pdf_writer::{
    Content, Finish, Name, Rect, Ref, Settings, Str, TextStr,
    types::{LineCapStyle, LineJoinStyle, TextRenderingMode},
};
use skrifa::outline::pen::PathElement;

use super::{
    Objects,
    fonts::{EM, Subset},
};
use crate::{
    canvas::{
        Glyph, GlyphRun, Ink, LineEnd, Shape, Style, Text, Xy,
        font::{Font, shape_line},
    },
    problem::Problem,
    words::OwnFont,
};

/// Lengths are written in whole units, which are finer than any printer and keep the file small.
const UNITS_PER_POINT: f32 = 50.0;

fn units(points: f32) -> f32 {
    (points * UNITS_PER_POINT).round()
}

/// What the pages of a document share, which is gathered as they are painted.
pub struct Resources<'a> {
    own_font: Option<&'a OwnFont>,
    pub encoder: ZlibEncoder<Vec<u8>>,
    subsets: Vec<Subset<'a>>,
    /// Circles are most of a sheet, and come in few sizes. So each size is stored once, as a form
    /// that takes its colours and dashes from the page.
    circles: IndexMap<CircleKind, Circle, FnvBuildHasher>,
}

/// A circle's radius and the width of its line, in units, and whether it is filled and stroked.
type CircleKind = ([u32; 2], [bool; 2]);

struct Circle {
    name: String,
    radius: f32,
    style: Style,
}

impl<'a> Resources<'a> {
    pub fn new(own_font: Option<&'a OwnFont>) -> Self {
        let encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
        Self { own_font, encoder, subsets: Vec::new(), circles: IndexMap::default() }
    }

    fn subset(&mut self, font: Font<'a>) -> &mut Subset<'a> {
        if self.subsets.iter().all(|subset| subset.font != font) {
            self.subsets.push(Subset::new(font));
        }
        self.subsets.iter_mut().find(|subset| subset.font == font).expect("it has been added")
    }

    pub fn write(self, objects: &mut Objects) -> Result<Ref, Problem> {
        let fonts = self.subsets.iter().map(|subset| Ok((subset.name(), subset.write(objects)?)));
        let fonts = fonts.collect::<Result<Vec<_>, Problem>>()?;
        let circles =
            self.circles.values().map(|it| (Name(it.name.as_bytes()), write_circle(objects, it)));
        let circles = Vec::from_iter(circles);
        let [id] = objects.ids();
        let mut resources: pdf_writer::writers::Resources = objects.chunk.indirect(id).start();
        resources.fonts().pairs(fonts);
        resources.x_objects().pairs(circles);
        Ok(id)
    }
}

pub struct Painter<'a, 'font> {
    pub content: Content,
    resources: &'a mut Resources<'font>,
    /// The colours and line that are in force, which need not be set again.
    style: Style,
}

impl<'a, 'font> Painter<'a, 'font> {
    pub fn new(resources: &'a mut Resources<'font>) -> Self {
        let mut content = Content::with_settings(Settings { pretty: false });
        content.transform([1.0 / UNITS_PER_POINT, 0.0, 0.0, 1.0 / UNITS_PER_POINT, 0.0, 0.0]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { content, resources, style: Style::default() }
    }

    pub fn paint(&mut self, shapes: &[Shape]) {
        for shape in shapes {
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
    }

    fn circle(&mut self, centre: Xy, radius: f32, style: Style) {
        self.set_style(style);
        let lengths = [radius, style.width].map(|length| units(length) as u32);
        let kind = (lengths, [style.fill.is_some(), style.stroke.is_some()]);
        let number = self.resources.circles.len();
        let new = || Circle { name: format!("C{number}"), radius, style };
        let Circle { name, .. } = self.resources.circles.entry(kind).or_insert_with(new);
        self.content.save_state().transform([1.0, 0.0, 0.0, 1.0, units(centre.x), units(centre.y)]);
        self.content.x_object(Name(name.as_bytes())).restore_state();
    }

    fn text(&mut self, text: &Text) {
        // Without a space, a screen reader would join the words on either side of a line break.
        let space = if text.line_end == LineEnd::Space { " " } else { "" };
        let (words, own_font) = ([&text.words, space].concat(), self.resources.own_font);
        let runs = shape_line(&words, text.weight, text.is_right_to_left, own_font);
        let overhang = text.weight.width(space) * text.size;
        let width = runs.iter().map(GlyphRun::width).sum::<f32>() * text.size - overhang;
        let left = text.left(width) - if text.is_right_to_left { overhang } else { 0.0 };
        let mut at = Xy::new(left, text.at.y);

        self.set_style(text.style(runs.iter().find_map(|run| run.font.emboldening(text.weight))));
        let content = &mut self.content;
        content.begin_text();
        for run in runs {
            let is_emboldened = run.font.emboldening(text.weight).is_some();
            let subset = self.resources.subset(run.font);
            content.set_font(subset.name(), text.size);
            if is_emboldened {
                content.set_text_rendering_mode(TextRenderingMode::FillStroke);
            }
            let mut writer = GlyphWriter { content, subset, at, size: text.size };
            writer.run(&run);
            at = writer.at;
            if is_emboldened {
                content.set_text_rendering_mode(TextRenderingMode::Fill);
            }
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
struct GlyphWriter<'a, 'font> {
    content: &'a mut Content,
    subset: &'a mut Subset<'font>,
    at: Xy,
    size: f32,
}

impl GlyphWriter<'_, '_> {
    /// Where glyphs do not match letters one for one, their text is spelt out beside them.
    fn run(&mut self, run: &GlyphRun) {
        let mut is_one_for_one = true;
        for (glyphs, text) in run.clusters() {
            is_one_for_one &= self.subset.add(glyphs, text);
        }
        if is_one_for_one {
            return self.glyphs(&run.glyphs);
        }
        if run.direction == Direction::LeftToRight {
            return self.spelt_out(&run.glyphs, &run.text);
        }
        // A PDF reader reverses right-to-left text itself, so that is spelt out cluster by cluster.
        for (glyphs, text) in run.clusters() {
            if self.subset.add(glyphs, text) {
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
            let mut numbers = Vec::with_capacity(2 * level.len());
            for glyph in level {
                numbers.extend_from_slice(&self.subset.number(glyph.id).to_be_bytes());
                if glyph.kerning != 0.0 {
                    items.show(Str(&numbers)).adjust((-glyph.kerning * EM).round());
                    numbers.clear();
                }
                self.at.x += glyph.advance * self.size;
            }
            items.show(Str(&numbers));
        }
    }
}

fn write_circle(objects: &mut Objects, &Circle { radius, style, .. }: &Circle) -> Ref {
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
    form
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
