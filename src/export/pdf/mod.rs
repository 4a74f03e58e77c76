//! Drawings as a tagged PDF, which meets PDF/UA-1.
//!
//! [`Typeset`] does the slow work once, and can then write the file on any paper. `tags` goes through
//! the parts of each page, `page` paints them, and `fonts` embeds the glyphs that they have used.

mod fonts;
mod page;
mod tags;

use std::io::Write;

use askama::Template;
use flate2::write::ZlibEncoder;
use page::Resources;
use pdf_writer::{Chunk, Content, Filter, Finish, Name, Pdf, Rect, Ref, Settings, TextStr};
use tags::Page;
use unicode_segmentation::UnicodeSegmentation;

use super::format::render;
use crate::{
    canvas::{Drawing, Paper, Xy},
    problem::Problem,
    words::{Credits, Words},
};

/// All of a document that does not depend on its paper.
pub struct Typeset<'a> {
    title: &'a str,
    words: &'a Words,
    objects: Objects,
    pages: Vec<Page<'a>>,
    resources: Ref,
    tags: Ref,
}

/// The XMP, where a document declares that it is PDF/UA.
#[derive(Template)]
#[template(path = "pdf-metadata.xml")]
struct Metadata<'a> {
    title: &'a str,
    credits: &'a Credits,
}

/// A figure on a page of its own size, or on one such page for each of its steps.
pub fn figure(steps: Vec<Drawing>, words: &Words) -> Result<Vec<u8>, Problem> {
    let title = if let [only] = &steps[..] {
        shortened(&only.description)
    } else {
        words.rounds_title().text
    };
    // Placing a step on a page makes it one picture, which a screen reader describes as a whole.
    let page = |step: Drawing| {
        let mut page = Drawing { description: step.description.clone(), ..Drawing::new(step.size) };
        page.place(step, Xy::default(), 1.0);
        page
    };
    let pages: Vec<_> = steps.into_iter().map(page).collect();
    Ok(Typeset::new(&title, &pages, words, || {})?.write(|size| size))
}

/// A description cut short for a window's title bar. That of a gallery names every board in it.
fn shortened(description: &str) -> String {
    const LONGEST_TITLE: usize = 200;
    match description.grapheme_indices(true).nth(LONGEST_TITLE) {
        Some((end, _)) => format!("{}…", &description[..end]),
        None => description.to_owned(),
    }
}

impl<'a> Typeset<'a> {
    /// A page's description is its bookmark. `page_done` is called after each page.
    pub fn new(
        title: &'a str,
        drawings: &'a [Drawing],
        words: &'a Words,
        page_done: impl Fn(),
    ) -> Result<Self, Problem> {
        let mut objects = Objects::starting_at(Ref::new(1));
        let mut resources = Resources::new(words.font());
        let [document] = objects.ids();
        let mut pages = Vec::new();
        for drawing in drawings {
            drawing.check_letters(words)?;
            pages.push(Page::paint(drawing, document, &mut resources, &mut objects));
            page_done();
        }
        let resources = resources.write(&mut objects)?;
        let tags = tags::write_tree(document, &pages, &mut objects);
        Ok(Self { title, words, objects, pages, resources, tags })
    }

    /// The file, with each page in the middle of its paper.
    pub fn on(&self, paper: Paper) -> Vec<u8> {
        self.write(|size| paper.size_for(size))
    }

    fn write(&self, paper_size: impl Fn(Xy) -> Xy) -> Vec<u8> {
        let (title, credits) = (self.title, self.words.credits());
        let mut objects = Objects::starting_at(self.objects.next);
        let page_tree = self.write_pages(&mut objects, paper_size);
        let bookmarks = (self.pages.len() > 1).then(|| self.write_bookmarks(&mut objects));
        let [catalog, info, metadata] = objects.ids();
        objects.chunk.metadata(metadata, render(&Metadata { title, credits }).as_bytes());

        let mut pdf = Pdf::new();
        // pdflatex warns of a figure in any later version.
        pdf.set_version(1, 5);
        pdf.extend(&self.objects.chunk);
        pdf.extend(&objects.chunk);
        let mut info = pdf.document_info(info);
        info.title(TextStr(title)).creator(TextStr("mutorere"));
        if let Some(author) = &credits.author {
            info.author(TextStr(author));
        }
        info.finish();

        let mut catalog = pdf.catalog(catalog);
        catalog.pages(page_tree).metadata(metadata).lang(TextStr(self.words.language()));
        catalog.pair(Name(b"StructTreeRoot"), self.tags);
        catalog.mark_info().marked(true);
        catalog.viewer_preferences().display_doc_title(true);
        if let Some(bookmarks) = bookmarks {
            catalog.outlines(bookmarks);
        }
        catalog.finish();
        pdf.finish()
    }

    fn write_pages(&self, objects: &mut Objects, paper_size: impl Fn(Xy) -> Xy) -> Ref {
        let [tree] = objects.ids();
        for (number, page) in (0..).zip(&self.pages) {
            let paper = paper_size(page.drawing.size);
            let margin = (paper - page.drawing.size) * 0.5;
            // PDF measures up from the bottom, and a drawing down from the top.
            let mut content = Content::new();
            content.transform([1.0, 0.0, 0.0, -1.0, margin.x, paper.y - margin.y]);
            let placing = objects.stream(&content.finish());

            let mut entry = objects.chunk.page(page.id);
            entry.parent(tree).media_box(Rect::new(0.0, 0.0, paper.x, paper.y));
            entry.contents_array([placing, page.content]).struct_parents(number);
            entry.pair(Name(b"Resources"), self.resources);
        }
        let ids = self.pages.iter().map(|page| page.id);
        objects.chunk.pages(tree).kids(ids).count(self.pages.len() as i32);
        tree
    }

    /// Writes a bookmark for each page whose description is not that of the page before.
    fn write_bookmarks(&self, objects: &mut Objects) -> Ref {
        let mut pages = Vec::from_iter(&self.pages);
        pages.dedup_by_key(|page| &*page.drawing.description);
        let [outline] = objects.ids();
        let ids: Vec<_> = pages.iter().flat_map(|_| objects.ids::<1>()).collect();
        for (index, page) in pages.into_iter().enumerate() {
            let mut item = objects.chunk.outline_item(ids[index]);
            item.title(TextStr(&page.drawing.description)).parent(outline);
            item.dest().page(page.id).fit();
            if let Some(&before) = ids[..index].last() {
                item.prev(before);
            }
            if let Some(&after) = ids.get(index + 1) {
                item.next(after);
            }
        }
        let (first, last) = (ids[0], ids[ids.len() - 1]);
        objects.chunk.outline(outline).first(first).last(last).count(ids.len() as i32);
        outline
    }
}

/// Numbers and compresses the objects that a PDF is made of.
pub struct Objects {
    chunk: Chunk,
    next: Ref,
}

impl Objects {
    fn starting_at(next: Ref) -> Self {
        Self { chunk: Chunk::with_settings(Settings { pretty: false }), next }
    }

    fn ids<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next.bump())
    }

    fn stream(&mut self, bytes: &[u8]) -> Ref {
        let [id] = self.ids();
        self.chunk.stream(id, bytes);
        id
    }

    /// An encoder is slow to make, so one serves a whole document.
    fn deflated_stream(&mut self, bytes: &[u8], encoder: &mut ZlibEncoder<Vec<u8>>) -> Ref {
        let deflated = encoder.write_all(bytes).and_then(|()| encoder.reset(Vec::new()));
        let deflated = deflated.expect("this only writes to memory");
        let [id] = self.ids();
        self.chunk.stream(id, &deflated).filter(Filter::FlateDecode);
        id
    }
}
