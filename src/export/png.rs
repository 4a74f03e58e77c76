//! A drawing as PNG.

use skrifa::outline::pen::PathElement;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use crate::{
    canvas::{Drawing, GlyphRun, Ink, Shape, Style, Text, font::shape_line},
    problem::Problem,
    words::Words,
};

pub const DEFAULT_DPI: f32 = 288.0;
/// What journals ask of a line drawing at its printed size.
pub const LINE_ART_DPI: f32 = 600.0;
/// A larger picture is drawn at a lower resolution.
const MOST_PIXELS: f32 = 40e6;
const POINTS_PER_METRE: f32 = 72.0 / 0.0254;

pub fn file(drawing: &Drawing, dpi: f32, words: &Words) -> Result<Vec<u8>, Problem> {
    drawing.check_letters(words)?;
    let failed =
        |cause: &dyn std::fmt::Display| Problem::new(format!("cannot draw the PNG: {cause}"));
    let scale = f32::min(dpi / 72.0, (MOST_PIXELS / (drawing.size.x * drawing.size.y)).sqrt());
    let size = drawing.size * scale;
    let mut pixmap = Pixmap::new(size.x.round() as u32, size.y.round() as u32)
        .ok_or_else(|| failed(&"it has no area"))?;
    pixmap.fill(Color::WHITE);
    let transform = Transform::from_scale(scale, scale);
    for shape in &drawing.shapes {
        if let Shape::Text(text) = shape {
            paint_text(&mut pixmap, text, words, transform)?;
        } else if let Some(style) = shape.style() {
            paint(&mut pixmap, &shape.outline(), style, transform);
        }
    }
    encode(&pixmap, scale).map_err(|error| failed(&error))
}

fn paint_text(
    pixmap: &mut Pixmap,
    text: &Text,
    words: &Words,
    page: Transform,
) -> Result<(), Problem> {
    let runs = shape_line(&text.words, text.weight, text.is_right_to_left, words.font());
    let mut left = text.left(runs.iter().map(GlyphRun::width).sum::<f32>() * text.size);
    for run in runs {
        let scale = text.size / run.font.units_per_em();
        // The line round a glyph is scaled with the glyph.
        let style = text.style(run.font.emboldening(text.weight).map(|ems| ems / scale));
        for glyph in &*run.glyphs {
            let [across, up] = glyph.offset.map(|offset| offset * text.size);
            let place = page.pre_translate(left + across, text.at.y - up).pre_scale(scale, -scale);
            paint(pixmap, &run.font.outline(glyph.id)?, style, place);
            left += glyph.advance * text.size;
        }
    }
    Ok(())
}

fn paint(pixmap: &mut Pixmap, outline: &[PathElement], style: Style, transform: Transform) {
    let mut path = PathBuilder::new();
    for &element in outline {
        match element {
            PathElement::MoveTo { x, y } => path.move_to(x, y),
            PathElement::LineTo { x, y } => path.line_to(x, y),
            PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(cx0, cy0, x, y),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                path.cubic_to(cx0, cy0, cx1, cy1, x, y)
            }
            PathElement::Close => path.close(),
        }
    }
    let Some(path) = path.finish() else { return };
    let colour = |ink: Ink| {
        let [red, green, blue] = ink.rgb();
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        paint
    };
    if let Some(ink) = style.fill {
        pixmap.fill_path(&path, &colour(ink), FillRule::Winding, transform, None);
    }
    if let Some(ink) = style.stroke {
        let stroke = Stroke {
            width: style.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: style.dashes().and_then(|dashes| StrokeDash::new(dashes.into(), 0.0)),
            ..Stroke::default()
        };
        pixmap.stroke_path(&path, &colour(ink), &stroke, transform, None);
    }
}

fn encode(pixmap: &Pixmap, pixels_per_point: f32) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    let per_metre = (pixels_per_point * POINTS_PER_METRE).round() as u32;
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}
