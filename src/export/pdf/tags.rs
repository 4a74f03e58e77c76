//! What each part of a page is, for a screen reader.

use pdf_writer::{Name, Ref, TextStr, types::TableHeaderScope, writers::StructTreeRoot};

use super::objects::Objects;
use crate::canvas::{LineEnd, Role, Shape, TextRole, group_length};

const HEADER_CELL: Name = Name(b"TH");

/// A part of a page.
pub enum Tagged<'a> {
    /// A picture, a heading or a paragraph.
    Element { tag: Name<'static>, shapes: &'a [Shape] },
    /// Rules and boxes, which a screen reader skips.
    Decoration(&'a [Shape]),
    /// A table, a row or a cell.
    Group(Name<'static>, Vec<Self>),
}

/// The parts of a page, in the order in which they are drawn and read.
pub fn structure_of(shapes: &[Shape]) -> Vec<Tagged<'_>> {
    parts_of(shapes, &mut 0)
}

/// `rows` counts the rows of the current table, to tell its head from its body.
fn parts_of<'a>(mut rest: &'a [Shape], rows: &mut usize) -> Vec<Tagged<'a>> {
    let mut parts = Vec::new();
    while let Some(first) = rest.first() {
        let (shapes, after) = rest.split_at(length_of_first_part(rest));
        rest = after;
        match first {
            Shape::Begin(Role::Picture(..)) => {
                parts.push(Tagged::Element { tag: Name(b"Figure"), shapes })
            }
            Shape::Text(text) => parts.push(Tagged::Element { tag: text_tag(text.role), shapes }),
            Shape::Begin(role) => {
                let tag = table_tag(role, rows);
                let inside = parts_of(&shapes[1..], rows);
                match tag {
                    Some(tag) => parts.push(Tagged::Group(tag, inside)),
                    None => parts.extend(inside),
                }
            }
            Shape::End => {}
            _ => parts.push(Tagged::Decoration(shapes)),
        }
    }
    parts
}

/// How many shapes make up the group, paragraph or decoration that comes first.
fn length_of_first_part(shapes: &[Shape]) -> usize {
    let is_continued =
        |shape: &&Shape| matches!(shape, Shape::Text(text) if text.line_end != LineEnd::Paragraph);
    match shapes[0] {
        Shape::Begin(_) => group_length(shapes),
        Shape::End => 1,
        Shape::Text(_) => shapes.len().min(shapes.iter().take_while(is_continued).count() + 1),
        _ => shapes.iter().take_while(|shape| shape.style().is_some()).count(),
    }
}

fn text_tag(role: TextRole) -> Name<'static> {
    match role {
        TextRole::Title => Name(b"H1"),
        TextRole::Subtitle => Name(b"H2"),
        TextRole::Body => Name(b"P"),
    }
}

fn table_tag(role: &Role, rows: &mut usize) -> Option<Name<'static>> {
    match role {
        Role::Table => {
            *rows = 0;
            Some(Name(b"Table"))
        }
        Role::Row => {
            *rows += 1;
            Some(Name(b"TR"))
        }
        Role::Cell if *rows == 1 => Some(HEADER_CELL),
        Role::Cell => Some(Name(b"TD")),
        _ => None,
    }
}

/// Writes the tree of tags, and the index that leads from each page's elements into it.
pub fn write(objects: &mut Objects, pages: &[(Ref, Vec<Tagged>)]) -> Ref {
    let [root, document] = objects.ids();
    let mut children = Vec::new();
    let mut lists = Vec::new();
    for &(page, ref parts) in pages {
        let mut writer = TagWriter { objects, page, elements: Vec::new() };
        children.extend(writer.parts(parts, document));
        let elements = writer.elements;
        let [list] = objects.ids();
        objects.chunk.indirect(list).array().items(elements);
        lists.push(list);
    }
    write_group(objects, document, Name(b"Document"), root, &children);

    let mut tree: StructTreeRoot = objects.chunk.indirect(root).start();
    let mut parents = tree.child(document).parent_tree();
    let mut index = parents.nums();
    for (page, list) in (0..).zip(lists) {
        index.insert(page, list);
    }
    root
}

/// Writes the tags of one page.
struct TagWriter<'a> {
    objects: &'a mut Objects,
    page: Ref,
    /// Those written so far. The page's content numbers them in the same order.
    elements: Vec<Ref>,
}

impl TagWriter<'_> {
    fn parts(&mut self, parts: &[Tagged], parent: Ref) -> Vec<Ref> {
        let ids = parts.iter().filter_map(|part| match part {
            Tagged::Element { tag, shapes } => Some(self.element(*tag, &shapes[0], parent)),
            Tagged::Decoration(_) => None,
            Tagged::Group(tag, inside) => {
                let [id] = self.objects.ids();
                let children = self.parts(inside, id);
                write_group(self.objects, id, *tag, parent, &children);
                Some(id)
            }
        });
        ids.collect()
    }

    fn element(&mut self, tag: Name, first: &Shape, parent: Ref) -> Ref {
        let [id] = self.objects.ids();
        let mut entry = self.objects.chunk.struct_element(id);
        entry.custom_kind(tag).parent(parent).page(self.page);
        entry.children().marked_content_id(self.elements.len() as i32);
        let is_untranslated = match first {
            Shape::Begin(Role::Picture(description, _)) => {
                entry.alt(TextStr(description));
                description.is_untranslated
            }
            _ => matches!(first, Shape::Text(text) if text.is_untranslated),
        };
        if is_untranslated {
            entry.lang(TextStr("en"));
        }
        self.elements.push(id);
        id
    }
}

fn write_group(objects: &mut Objects, id: Ref, tag: Name, parent: Ref, children: &[Ref]) {
    let mut entry = objects.chunk.struct_element(id);
    entry.custom_kind(tag).parent(parent).children().items(children);
    if tag == HEADER_CELL {
        entry.attributes().push().table().scope(TableHeaderScope::Column);
    }
}
