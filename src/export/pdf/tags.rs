//! Tags each part of a page as it is painted, to tell a screen reader what it is.

use pdf_writer::{Name, Ref, TextStr, types::TableHeaderScope, writers::StructTreeRoot};

use super::{
    Objects,
    page::{Painter, Resources},
};
use crate::canvas::{Drawing, LineEnd, Role, Shape, TextRole, group_length};

const HEADER_CELL: Name = Name(b"TH");

/// A page that has been painted and tagged.
pub struct Page<'a> {
    pub id: Ref,
    pub drawing: &'a Drawing,
    pub content: Ref,
    /// Its outermost tags.
    tags: Vec<Ref>,
    /// The list of its elements.
    list: Ref,
}

impl<'a> Page<'a> {
    /// `document` is the tag that holds those of every page.
    pub fn paint(
        drawing: &'a Drawing,
        document: Ref,
        resources: &mut Resources,
        objects: &mut Objects,
    ) -> Self {
        let [id] = objects.ids();
        let painter = Painter::new(resources);
        let mut tagger = PageTagger { painter, objects, page: id, elements: Vec::new(), rows: 0 };
        let tags = tagger.parts(&drawing.shapes, document);
        let [list] = tagger.objects.ids();
        tagger.objects.chunk.indirect(list).array().items(tagger.elements);
        let content = tagger.painter.content.finish();
        let content = objects.deflated_stream(&content, &mut resources.encoder);
        Self { id, drawing, content, tags, list }
    }
}

/// Writes the root of the tags, with the index that leads from each page's elements into the tree.
pub fn write_tree(document: Ref, pages: &[Page], objects: &mut Objects) -> Ref {
    let [root] = objects.ids();
    let children = Vec::from_iter(pages.iter().flat_map(|page| page.tags.clone()));
    write_group(objects, document, Name(b"Document"), root, &children);
    let mut tree: StructTreeRoot = objects.chunk.indirect(root).start();
    let mut parents = tree.child(document).parent_tree();
    let mut index = parents.nums();
    for (number, page) in (0..).zip(pages) {
        index.insert(number, page.list);
    }
    root
}

struct PageTagger<'a, 'font> {
    painter: Painter<'a, 'font>,
    objects: &'a mut Objects,
    page: Ref,
    /// The pictures, headings and paragraphs so far. The page's content numbers them in this order.
    elements: Vec<Ref>,
    /// How many rows the current table has so far, which tells its head from its body.
    rows: usize,
}

impl PageTagger<'_, '_> {
    /// Paints shapes in the order in which they are read, and returns their tags.
    fn parts(&mut self, mut rest: &[Shape], parent: Ref) -> Vec<Ref> {
        let mut tags = Vec::new();
        while let Some(first) = rest.first() {
            let (shapes, after) = rest.split_at(length_of_first_part(rest));
            rest = after;
            match first {
                Shape::Begin(Role::Picture(..)) | Shape::Text(_) => {
                    tags.push(self.element(shapes, parent));
                }
                Shape::Begin(role) => tags.extend(self.group(role, &shapes[1..], parent)),
                Shape::End => {}
                // A screen reader skips rules and boxes.
                _ => {
                    self.painter.content.begin_marked_content(Name(b"Artifact"));
                    self.painter.paint(shapes);
                    self.painter.content.end_marked_content();
                }
            }
        }
        tags
    }

    /// A picture, a heading or a paragraph.
    fn element(&mut self, shapes: &[Shape], parent: Ref) -> Ref {
        let [id] = self.objects.ids();
        let mut entry = self.objects.chunk.struct_element(id);
        let (tag, is_untranslated) = match &shapes[0] {
            Shape::Text(text) => (text_tag(text.role), text.is_untranslated),
            Shape::Begin(Role::Picture(description, _)) => {
                entry.alt(TextStr(description));
                (Name(b"Figure"), description.is_untranslated)
            }
            _ => unreachable!("no other shape begins an element"),
        };
        if is_untranslated {
            entry.lang(TextStr("en"));
        }
        let number = self.elements.len() as i32;
        entry.custom_kind(tag).parent(parent).page(self.page).children().marked_content_id(number);
        self.elements.push(id);

        let content = &mut self.painter.content;
        content.begin_marked_content_with_properties(tag).properties().identify(number);
        self.painter.paint(shapes);
        self.painter.content.end_marked_content();
        id
    }

    /// Only a table, a row or a cell has a tag of its own.
    fn group(&mut self, role: &Role, inside: &[Shape], parent: Ref) -> Vec<Ref> {
        let (tag, rows) = match role {
            Role::Table => (Name(b"Table"), 0),
            Role::Row => (Name(b"TR"), self.rows + 1),
            Role::Cell if self.rows == 1 => (HEADER_CELL, self.rows),
            Role::Cell => (Name(b"TD"), self.rows),
            _ => return self.parts(inside, parent),
        };
        self.rows = rows;
        let [id] = self.objects.ids();
        let children = self.parts(inside, id);
        write_group(self.objects, id, tag, parent, &children);
        vec![id]
    }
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

fn write_group(objects: &mut Objects, id: Ref, tag: Name, parent: Ref, children: &[Ref]) {
    let mut entry = objects.chunk.struct_element(id);
    entry.custom_kind(tag).parent(parent).children().items(children);
    if tag == HEADER_CELL {
        entry.attributes().push().table().scope(TableHeaderScope::Column);
    }
}
