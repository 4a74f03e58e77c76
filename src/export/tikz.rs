//! A drawing as TikZ, whose text is set by TeX in the document's own font.

use std::collections::HashMap;

use askama::Template;
use itertools::Itertools;

use super::{escape::check_for_pdflatex, format::hundredths};
use crate::{
    canvas::{Align, Drawing, Ink, Role, Shape, Xy, font::Weight, group_length},
    limits::TEX_LENGTH,
    problem::{Problem, Problems},
};

/// All text is set at this size and then scaled, as some fonts come in only a few sizes.
const TYPE_SIZE: f32 = 10.0 * 72.0 / 72.27;

/// The signs that babel gives a meaning of its own in some language, as it does `-` in Czech.
const SHORTHANDS: &str = "!\"',-.:;<=>?`";

#[derive(Template)]
#[template(path = "drawing.tikz")]
pub struct Tikz<'a> {
    pub drawing: &'a Drawing,
    /// Whether the `tikzpicture` has a whole document round it.
    pub is_document: bool,
}

/// An error if a drawing is too large for TeX, and a warning if it needs another font.
pub fn check(drawing: &Drawing) -> Problems {
    let mut problems = Problems::default();
    if drawing.size.x.max(drawing.size.y) > TEX_LENGTH {
        let problem = Problem::new("this figure is larger than TeX can measure");
        problems.push(problem.help("give both `--width` and `--height`, to fit it in a box"));
    }
    problems.extend(drawing.texts().find_map(|text| check_for_pdflatex(&text.words)));
    problems
}

impl Tikz<'_> {
    fn inks(&self) -> impl Iterator<Item = Ink> {
        let used = self.drawing.shapes.iter().flat_map(|shape| match shape {
            Shape::Text(text) => [Some(text.ink), None],
            _ => shape.style().map_or([None, None], |style| [style.fill, style.stroke]),
        });
        used.flatten().unique()
    }
}

/// An invisible TikZ node over one part of a figure, which an author's own TikZ can point at.
struct NamedPart {
    name: String,
    centre: Xy,
    size: Xy,
    is_round: bool,
}

/// A node of a network is named by its slug, with a number if that is taken. Other boards are
/// `board-1`, `board-2` and so on.
fn named_parts(drawing: &Drawing) -> Vec<NamedPart> {
    let mut parts = Vec::new();
    let mut counts = HashMap::<String, usize>::new();
    let mut rest = &drawing.shapes[..];
    while let [first, after @ ..] = rest {
        let (name, is_board) = match first {
            Shape::Begin(Role::Node(node)) => (node.slug.clone(), false),
            Shape::Begin(Role::Picture(_, Some(_))) => ("board".to_owned(), true),
            _ => {
                rest = after;
                continue;
            }
        };
        let count = counts.entry(name.clone()).or_default();
        *count += 1;
        let name = if is_board || *count > 1 { format!("{name}-{count}") } else { name };
        let (group, after_group) = rest.split_at(group_length(rest));
        parts.extend(group.iter().find_map(|shape| covering(shape, &name)));
        rest = after_group;
    }
    parts
}

/// A named part that covers a shape. The first shape of a node or a board is its outline.
fn covering(outline: &Shape, name: &str) -> Option<NamedPart> {
    let (centre, size, is_round) = match outline {
        &Shape::Circle { centre, radius, .. } => (centre, Xy::new(radius, radius) * 2.0, true),
        &Shape::Box { corner, size, rounding, .. } => {
            (corner + size * 0.5, size, 2.0 * rounding > size.x.max(size.y) - 0.01)
        }
        Shape::Lines { runs, .. } => {
            let (near, far) = Xy::bounds(runs.iter().flatten().copied());
            (near.towards(far, 0.5), far - near, true)
        }
        Shape::Text(_) | Shape::Begin(_) | Shape::End => return None,
    };
    Some(NamedPart { name: name.to_owned(), centre, size, is_round })
}
