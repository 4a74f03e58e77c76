use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb::Database},
};

use super::svg;
use crate::{
    drawing::{Drawing, font::Weight},
    problem::Problem,
};

/// 288 dots to the inch, which is enough for print.
const SCALE: f32 = 3.0;
const MOST_PIXELS: f32 = 40e6;

pub fn file(drawing: &Drawing) -> Result<Vec<u8>, Problem> {
    let failed =
        |cause: &dyn std::fmt::Display| Problem::new(format!("cannot draw the PNG: {cause}"));
    let mut fonts = Database::new();
    Weight::BOTH.into_iter().for_each(|weight| fonts.load_font_data(weight.file().to_vec()));
    let resolvers = Resolvers { font: &FontdbResolver::new(|| fonts), ..Resolvers::default() };
    let tree = Tree::from_str(&svg::file(drawing), &Options::default(), &resolvers)
        .map_err(|error| failed(&error))?;

    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = f32::min(SCALE, (MOST_PIXELS / (width * height)).sqrt());
    let mut pixmap = Pixmap::new((width * scale) as u32, (height * scale) as u32)
        .ok_or_else(|| failed(&"it has no area"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|error| failed(&error))
}
