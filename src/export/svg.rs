//! A drawing as SVG, in a file of its own or as part of a page.

use std::{borrow::Borrow, fmt};

use askama::Template;

use super::format::render;
use crate::{
    canvas::{Align, Drawing, Ink, NodeRole, Role, Shape, Text, font::Weight},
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

    /// In a page, a variable of the stylesheet, with a fallback for Reader View, which drops that.
    fn paint(&self, ink: Ink) -> String {
        match self.page {
            Some(_) => format!("var(--{},{})", ink.name(), ink.hex()),
            None => ink.hex().to_owned(),
        }
    }

    /// Lines and loops lie on the page itself, which Reader View may make dark. Nodes are boxes, and
    /// have a ground of their own.
    fn paint_shape(&self, &ink: &Ink, shape: &Shape) -> String {
        if self.page.is_some() && ink == Ink::Text && !matches!(shape, Shape::Box { .. }) {
            return "var(--text,currentColor)".to_owned();
        }
        self.paint(ink)
    }

    /// The attributes for the colour, size, weight and alignment of a text, where it does not inherit them.
    fn type_attributes(&self, text: &Text, inherited: Option<&Text>) -> String {
        let mut attributes = String::new();
        if inherited.is_none_or(|outer| outer.ink != text.ink) {
            attributes += &format!(r#" fill="{}""#, self.paint(text.ink));
        }
        if inherited.is_none_or(|outer| outer.size != text.size) {
            attributes += &format!(r#" font-size="{}""#, Tenths(text.size));
        }
        if text.weight != inherited.map_or(Weight::Regular, |outer| outer.weight) {
            let weight = if text.weight == Weight::Bold { "bold" } else { "normal" };
            attributes += &format!(r#" font-weight="{weight}""#);
        }
        let (_, align) = text.anchor();
        if align != inherited.map_or(Align::Start, |outer| outer.anchor().1) {
            attributes += &format!(r#" text-anchor="{}""#, <&str>::from(align));
        }
        attributes
    }

    fn link(&self, position: Position) -> Option<String> {
        self.page?.url_of_position(position)
    }

    fn has_links(&self) -> bool {
        let is_linked = |shape: &Shape| match shape {
            Shape::Begin(Role::Node(node)) => self.link(node.position).is_some(),
            _ => false,
        };
        self.drawing.shapes.iter().any(is_linked)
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
            let is_link = match *role {
                Role::Node(NodeRole { position, .. }) | Role::HalfOfNode(position) => {
                    self.link(position).is_some()
                }
                _ => false,
            };
            (!matches!(role, Role::NeverMirrored)).then_some((shape, is_link))
        })
    }
}

/// A length to one decimal place. Going through an integer is several times faster than `{:.1}`.
struct Tenths(f32);

impl Tenths {
    /// Templates pass fields by reference and sums by value.
    fn of(length: impl Borrow<f32>) -> Self {
        Self(*length.borrow())
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i32;
        let sign = if tenths < 0 { "-" } else { "" };
        match (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (whole, tenth) => write!(f, "{sign}{whole}.{tenth}"),
        }
    }
}

impl askama::filters::HtmlSafe for Tenths {}
