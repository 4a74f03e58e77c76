use std::sync::LazyLock;

use krilla::{
    Document,
    color::{luma, rgb},
    geom::{PathBuilder, Point},
    metadata::Metadata,
    page::PageSettings,
    paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};

use crate::{
    content::sheet::Paper,
    drawing::{Align, Drawing, Ink, Shape, Style, Text, font::Weight, sheets::page_size},
    layout::Xy,
    problem::Problem,
};

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    Weight::BOTH.map(|weight| Font::new(weight.file().into(), 0).expect("the font is sound"))
});

/// A figure on a page cut to fit it, and no larger than A4 unless that would make it unreadable.
pub fn figure(drawing: Drawing) -> Result<Vec<u8>, Problem> {
    let a4 = page_size(Paper::A4);
    let scale = f32::max(drawing.scale_to_fit(a4), drawing.scale_to_fit(Xy::new(a4.y, a4.x)));
    let scale = if (0.4..1.0).contains(&scale) { scale } else { 1.0 };
    let mut page =
        Drawing { description: drawing.description.clone(), ..Drawing::new(drawing.size * scale) };
    page.place(drawing, Xy::default(), scale);
    pages(&[page])
}

/// A document whose title is the description of its first page.
pub fn pages(pages: &[Drawing]) -> Result<Vec<u8>, Problem> {
    let mut document = Document::new();
    let title = pages.first().map(|page| page.description.clone()).unwrap_or_default();
    document.set_metadata(Metadata::new().title(title).creator("mutorere".into()));
    for drawing in pages {
        let settings = PageSettings::from_wh(drawing.size.x, drawing.size.y).unwrap_or_default();
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        drawing.shapes.iter().for_each(|shape| draw(&mut surface, shape));
    }
    document.finish().map_err(|error| Problem::new(format!("cannot make the PDF: {error:?}")))
}

fn draw(surface: &mut Surface, shape: &Shape) {
    let mut path = PathBuilder::new();
    let style = match shape {
        Shape::Begin(_) | Shape::End => return,
        Shape::Text(text) => return draw_text(surface, text),
        &Shape::Circle { centre, radius, style, .. } => {
            let half = Xy::new(radius, radius);
            rounded_box(&mut path, centre - half, half * 2.0, radius);
            style
        }
        &Shape::Box { corner, size, rounding, style } => {
            rounded_box(&mut path, corner, size, rounding);
            style
        }
        Shape::Lines { runs, style } => {
            for (index, point) in
                runs.iter().flat_map(|run| run.iter().copied().map(rounded).enumerate())
            {
                if index == 0 {
                    path.move_to(point.x, point.y)
                } else {
                    path.line_to(point.x, point.y)
                }
            }
            *style
        }
    };
    set_style(surface, style);
    path.finish().iter().for_each(|path| surface.draw_path(path));
}

fn rounded_box(path: &mut PathBuilder, corner: Xy, size: Xy, rounding: f32) {
    /// How far along its tangents a Bézier curve's handles lie, to follow a quarter circle.
    const HANDLE: f32 = 0.5523;
    let corners = [Xy::new(size.x, 0.0), size, Xy::new(0.0, size.y), Xy::default()];
    let mut heading = Xy::new(rounding, 0.0);
    let mut here = corner + heading;
    let first = rounded(here);
    path.move_to(first.x, first.y);
    for tip in corners.map(|offset| corner + offset) {
        let [start, end] = [tip - heading, tip + heading.perpendicular()].map(rounded);
        if (start - here).length() > 0.05 {
            path.line_to(start.x, start.y);
        }
        let [first, second] = [start, end].map(|point| rounded(point.towards(tip, HANDLE)));
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        (here, heading) = (end, heading.perpendicular());
    }
    path.close();
}

/// A fiftieth of a point is finer than any printer, and short numbers make small, quick files.
fn rounded(point: Xy) -> Xy {
    Xy::new((point.x * 50.0).round() / 50.0, (point.y * 50.0).round() / 50.0)
}

fn draw_text(surface: &mut Surface, text: &Text) {
    let glyphs: Vec<_> = (text.weight.shape(&text.words).into_iter())
        .map(|glyph| {
            let [x, y] = glyph.offset;
            KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance, x, y, 0.0, glyph.source, None)
        })
        .collect();
    let width = glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>() * text.size;
    let left = match text.align {
        Align::Start => text.at.x,
        Align::Middle => text.at.x - width / 2.0,
        Align::End => text.at.x - width,
    };
    set_style(surface, Style::solid(text.ink));
    let font = FONTS[text.weight as usize].clone();
    surface.draw_glyphs(
        Point::from_xy(left, text.at.y),
        &glyphs,
        font,
        &text.words,
        text.size,
        false,
    );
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
