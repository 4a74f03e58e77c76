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

use super::outline;
use crate::{
    content::sheet::Paper,
    drawing::{Drawing, Ink, Shape, Style, Text, font::Weight, sheets::page_size},
    layout::Xy,
    problem::Problem,
    words::Words,
};

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    Weight::BOTH.map(|weight| Font::new(weight.file().into(), 0).expect("the font is sound"))
});

/// A figure on a page cut to fit it, and no larger than A4 unless that would make it unreadable.
pub fn figure(drawing: Drawing, words: &Words) -> Result<Vec<u8>, Problem> {
    let a4 = page_size(Paper::A4);
    let scale = f32::max(drawing.scale_to_fit(a4), drawing.scale_to_fit(Xy::new(a4.y, a4.x)));
    let scale = if (0.4..1.0).contains(&scale) { scale } else { 1.0 };
    let mut page =
        Drawing { description: drawing.description.clone(), ..Drawing::new(drawing.size * scale) };
    page.place(drawing, Xy::default(), scale);
    pages(&[page], words)
}

/// A document whose title is the description of its first page.
pub fn pages(pages: &[Drawing], words: &Words) -> Result<Vec<u8>, Problem> {
    pages.iter().try_for_each(|page| page.check_printable(words))?;
    let mut document = Document::new();
    let title = pages.first().map(|page| page.description.text.clone()).unwrap_or_default();
    document.set_metadata(
        Metadata::new().title(title).language(words.language().into()).creator("mutorere".into()),
    );
    for drawing in pages {
        let settings = PageSettings::from_wh(drawing.size.x, drawing.size.y).unwrap_or_default();
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        drawing.shapes.iter().for_each(|shape| draw(&mut surface, shape));
    }
    document.finish().map_err(|error| Problem::new(format!("cannot make the PDF: {error:?}")))
}

outline::pen!(PathBuilder);

fn draw(surface: &mut Surface, shape: &Shape) {
    let mut pen = Pen::default();
    if let Shape::Text(text) = shape {
        draw_text(surface, text);
    } else if let Some(style) = outline::trace(shape, &mut pen) {
        set_style(surface, style);
        pen.0.finish().iter().for_each(|path| surface.draw_path(path));
    }
}

fn draw_text(surface: &mut Surface, text: &Text) {
    let (left, glyphs) = text.glyphs();
    let glyphs = glyphs.into_iter().map(|glyph| {
        let [x, y] = glyph.offset;
        KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance, x, y, 0.0, glyph.source, None)
    });
    let glyphs: Vec<_> = glyphs.collect();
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
