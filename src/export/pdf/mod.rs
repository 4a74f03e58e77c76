//! Drawings as a tagged PDF, which meets PDF/UA-1.
//!
//! [`Typeset`] does the slow work once, and can then write the file on any paper. `tags` says what
//! each part of a page is, `page` paints those parts, and `fonts` embeds the glyphs that they use.

mod fonts;
mod objects;
mod page;
mod tags;

use askama::Template;
use fonts::Fonts;
use objects::Objects;
use page::Circles;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, TextStr};
use rayon::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::format::render;
use crate::{
    canvas::{Drawing, Paper, Xy},
    problem::Problem,
    words::{Credits, Words},
};

/// All of a document that does not depend on its paper.
pub struct Typeset {
    title: String,
    language: String,
    credits: Credits,
    objects: Objects,
    pages: Vec<TypesetPage>,
    fonts: Vec<(Name<'static>, Ref)>,
    circles: Ref,
    structure: Ref,
    bookmarks: Option<Ref>,
}

/// The XMP, where a document declares that it is PDF/UA.
#[derive(Template)]
#[template(path = "pdf-metadata.xml")]
struct Metadata<'a> {
    title: &'a str,
    credits: &'a Credits,
}

struct TypesetPage {
    id: Ref,
    size: Xy,
    content: Ref,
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
    Ok(Typeset::new(&title, &pages, words)?.write(|size| size))
}

/// A description cut short for a window's title bar. That of a gallery names every board in it.
fn shortened(description: &str) -> String {
    const LONGEST_TITLE: usize = 200;
    match description.grapheme_indices(true).nth(LONGEST_TITLE) {
        Some((end, _)) => format!("{}…", &description[..end]),
        None => description.to_owned(),
    }
}

impl Typeset {
    /// A page's description is its bookmark.
    pub fn new(title: &str, drawings: &[Drawing], words: &Words) -> Result<Self, Problem> {
        Self::with_progress(title, drawings, words, || {})
    }

    /// Like `new`, and calls `page_done` after each page.
    pub fn with_progress(
        title: &str,
        drawings: &[Drawing],
        words: &Words,
        page_done: impl Fn() + Sync,
    ) -> Result<Self, Problem> {
        for page in drawings {
            page.check_letters(words)?;
        }
        let fonts = Fonts::used_in(drawings, words.font());
        let painted = drawings.par_iter().map(|page| page::paint(page, &fonts));
        let painted: Vec<_> = painted.inspect(|_| page_done()).collect();

        let mut objects = Objects::default();
        let mut circles = Circles::default();
        let mut pages = Vec::new();
        let mut structures = Vec::new();
        let mut titles = Vec::new();
        for (page, drawing) in painted.into_iter().zip(drawings) {
            let [id] = objects.ids();
            let content = objects.deflated_stream(&page.content);
            pages.push(TypesetPage { id, size: drawing.size, content });
            structures.push((id, page.structure));
            titles.push((id, &*drawing.description));
            circles.extend(page.circles);
        }
        Ok(Self {
            title: title.to_owned(),
            language: words.language().to_owned(),
            credits: words.credits().clone(),
            fonts: fonts.write(&mut objects)?,
            circles: page::write_circles(&mut objects, &circles),
            structure: tags::write(&mut objects, &structures),
            bookmarks: (pages.len() > 1).then(|| write_bookmarks(&mut objects, titles)),
            pages,
            objects,
        })
    }

    /// The file, with each page in the middle of its paper.
    pub fn on(&self, paper: Paper) -> Vec<u8> {
        self.write(|size| paper.size_for(size))
    }

    fn write(&self, paper_size: impl Fn(Xy) -> Xy) -> Vec<u8> {
        let mut objects = self.objects.numbered_after();
        let page_tree = self.write_pages(&mut objects, paper_size);
        let [catalog, info, metadata] = objects.ids();
        let xmp = render(&Metadata { title: &self.title, credits: &self.credits });
        objects.chunk.metadata(metadata, xmp.as_bytes());
        let mut pdf = Pdf::new();
        // pdflatex warns of a figure in any later version.
        pdf.set_version(1, 5);
        pdf.extend(&self.objects.chunk);
        pdf.extend(&objects.chunk);
        let mut info = pdf.document_info(info);
        info.title(TextStr(&self.title)).creator(TextStr("mutorere"));
        if let Some(author) = &self.credits.author {
            info.author(TextStr(author));
        }
        info.finish();

        let mut catalog = pdf.catalog(catalog);
        catalog.pages(page_tree).metadata(metadata).lang(TextStr(&self.language));
        catalog.pair(Name(b"StructTreeRoot"), self.structure);
        catalog.mark_info().marked(true);
        catalog.viewer_preferences().display_doc_title(true);
        if let Some(bookmarks) = self.bookmarks {
            catalog.outlines(bookmarks);
        }
        catalog.finish();
        pdf.finish()
    }

    fn write_pages(&self, objects: &mut Objects, paper_size: impl Fn(Xy) -> Xy) -> Ref {
        let [tree] = objects.ids();
        for (number, page) in (0..).zip(&self.pages) {
            let paper = paper_size(page.size);
            let margin = (paper - page.size) * 0.5;
            // PDF measures up from the bottom, and a drawing down from the top.
            let mut content = Content::new();
            content.transform([1.0, 0.0, 0.0, -1.0, margin.x, paper.y - margin.y]);
            let placing = objects.stream(&content.finish());

            let mut entry = objects.chunk.page(page.id);
            entry.parent(tree).media_box(Rect::new(0.0, 0.0, paper.x, paper.y));
            entry.contents_array([placing, page.content]).struct_parents(number);
            let mut resources = entry.resources();
            resources.pair(Name(b"XObject"), self.circles);
            resources.fonts().pairs(self.fonts.iter().copied());
        }
        let ids = self.pages.iter().map(|page| page.id);
        objects.chunk.pages(tree).kids(ids).count(self.pages.len() as i32);
        tree
    }
}

/// Writes a bookmark for each page whose title is not that of the page before.
fn write_bookmarks(objects: &mut Objects, mut pages: Vec<(Ref, &str)>) -> Ref {
    pages.dedup_by_key(|&mut (_, title)| title);
    let [outline] = objects.ids();
    let ids: Vec<_> = pages.iter().flat_map(|_| objects.ids::<1>()).collect();
    for (index, (page, title)) in pages.into_iter().enumerate() {
        let mut item = objects.chunk.outline_item(ids[index]);
        item.title(TextStr(title)).parent(outline).dest().page(page).fit();
        if let Some(&before) = ids[..index].last() {
            item.prev(before);
        }
        if let Some(&after) = ids.get(index + 1) {
            item.next(after);
        }
    }
    objects.chunk.outline(outline).first(ids[0]).last(ids[ids.len() - 1]).count(ids.len() as i32);
    outline
}
