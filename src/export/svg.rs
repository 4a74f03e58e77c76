//! A drawing as SVG, in a file of its own or as part of a page.

use askama::Template;

use super::format::{render, tenths};
use crate::{
    canvas::{Align, Drawing, Ink, Role, Shape, Text, font::Weight, with_direction_marks},
    game::{Position, Size},
    words::Words,
};

const PIXELS: (&str, f32) = ("", 96.0 / 72.0);
const MILLIMETRES: (&str, f32) = ("mm", 25.4 / 72.0);

#[derive(Template)]
#[template(path = "drawing.svg", whitespace = "suppress")]
struct Svg<'a> {
    drawing: &'a Drawing,
    /// The page that the picture is part of, unless it is a file of its own.
    page: Option<&'a dyn HostPage>,
    /// A file's language. In a page the picture has the page's.
    language: Option<&'a str>,
    /// The unit of its width and height, and how many of those make a point.
    unit: (&'static str, f32),
}

/// A page that a picture can be part of.
pub trait HostPage {
    /// The URL that leads from this page to where the site shows a position, if it does.
    fn url_of_position(&self, position: Position) -> Option<String>;

    /// What one of the picture's ids must become in this page.
    fn id_in_page(&self, id: &str) -> String;
}

/// A file that stands alone, on a white ground.
pub fn file(drawing: &Drawing, words: &Words) -> String {
    render(&Svg { drawing, page: None, language: Some(words.language()), unit: PIXELS }) + "\n"
}

/// A file with its size in millimetres, as programs disagree about the size of a pixel.
pub fn file_for_print(drawing: &Drawing, words: &Words) -> String {
    render(&Svg { drawing, page: None, language: Some(words.language()), unit: MILLIMETRES }) + "\n"
}

/// An element of a page. It takes its colours from the stylesheet, and its nodes are links.
pub fn inline<'a>(drawing: &'a Drawing, page: &'a dyn HostPage) -> impl Template {
    Svg { drawing, page: Some(page), language: None, unit: PIXELS }
}

impl Svg<'_> {
    /// To keep a page small, every text inherits the attributes of the first. In a file each has
    /// its own, as not every editor understands inheritance.
    fn inherited_type(&self) -> Option<&Text> {
        self.page.and(self.drawing.texts().next())
    }

    fn link(&self, position: Position) -> Option<String> {
        self.page?.url_of_position(position)
    }

    fn has_links(&self) -> bool {
        self.shapes().any(|(_, is_link)| is_link)
    }

    /// Each shape, and whether it begins or ends a link. Groups that only guide layout are omitted.
    fn shapes(&self) -> impl Iterator<Item = (&Shape, bool)> {
        let mut open = Vec::new();
        self.drawing.shapes.iter().filter_map(move |shape| {
            let role = match shape {
                Shape::Begin(role) => *open.push_mut(role),
                Shape::End => open.pop()?,
                _ => return Some((shape, false)),
            };
            let is_link = match role {
                Role::Node(node) => self.link(node.position).is_some(),
                Role::HalfOfNode(position) => self.link(*position).is_some(),
                _ => false,
            };
            (!matches!(role, Role::NeverMirrored)).then_some((shape, is_link))
        })
    }
}

/// Which attributes a text must state, as it does not inherit them.
struct OwnType {
    ink: bool,
    size: bool,
    weight: bool,
    align: bool,
}

impl OwnType {
    fn of(text: &Text, inherited: Option<&Text>) -> Self {
        Self {
            ink: inherited.is_none_or(|outer| outer.ink != text.ink),
            size: inherited.is_none_or(|outer| outer.size != text.size),
            weight: text.weight != inherited.map_or(Weight::Regular, |outer| outer.weight),
            align: text.anchor().1 != inherited.map_or(Align::Start, |outer| outer.anchor().1),
        }
    }
}
