//! Tagged PDF. Pages are typeset once, and can then be written on any paper.

mod marks;
mod tags;

use krilla::{
    Document,
    destination::XyzDestination,
    geom::{Point, Transform},
    metadata::Metadata,
    outline::{Outline, OutlineNode},
    page::PageSettings,
    tagging::TagTree,
};

use crate::{
    content::sheet::Paper,
    drawing::{
        Drawing,
        sheets::{page_size, paper_for},
    },
    layout::Xy,
    problem::Problem,
    words::Words,
};
use marks::{Mark, Typesetter};

/// Pages whose paths have been traced and whose text has been shaped.
pub struct Typeset {
    title: String,
    language: String,
    pages: Vec<Page>,
}

struct Page {
    size: Xy,
    bookmark: String,
    marks: Vec<Mark>,
}

/// A figure on a page cut to fit it, and no larger than A4 unless that would make it unreadable.
pub fn figure(drawing: Drawing, words: &Words) -> Result<Vec<u8>, Problem> {
    let a4 = page_size(Paper::A4);
    let scale = f32::max(drawing.scale_to_fit(a4), drawing.scale_to_fit(Xy::new(a4.y, a4.x)));
    let scale = if (0.4..1.0).contains(&scale) { scale } else { 1.0 };
    let (title, mut page) = (drawing.description.clone(), Drawing::new(drawing.size * scale));
    page.place(drawing, Xy::default(), scale);
    Typeset::new(&title, &[page], words)?.write(|size| size)
}

impl Typeset {
    /// A page's description is its bookmark.
    pub fn new(title: &str, pages: &[Drawing], words: &Words) -> Result<Self, Problem> {
        pages.iter().try_for_each(|page| page.check_printable(words))?;
        let mut typesetter = Typesetter::default();
        let page = |drawing: &Drawing| Page {
            size: drawing.size,
            bookmark: drawing.description.text.clone(),
            marks: typesetter.marks(&drawing.shapes),
        };
        let pages = pages.iter().map(page).collect();
        Ok(Self { title: title.to_owned(), language: words.language().to_owned(), pages })
    }

    /// The file, with each page in the middle of its paper.
    pub fn on(&self, paper: Paper) -> Result<Vec<u8>, Problem> {
        self.write(|size| paper_for(size, paper))
    }

    fn write(&self, paper_size: impl Fn(Xy) -> Xy) -> Result<Vec<u8>, Problem> {
        let mut document = Document::new();
        let metadata = Metadata::new().title(self.title.clone()).language(self.language.clone());
        document.set_metadata(metadata.creator("mutorere".into()));
        let mut tree = TagTree::new().with_lang(Some(self.language.clone()));
        for page in &self.pages {
            let size = paper_size(page.size);
            let margin = (size - page.size) * 0.5;
            let mut paper =
                document.start_page_with(PageSettings::from_wh(size.x, size.y).unwrap_or_default());
            let mut surface = paper.surface();
            surface.push_transform(&Transform::from_translate(margin.x, margin.y));
            tree.push(tags::draw(&mut surface, &page.marks));
            surface.pop();
        }
        document.set_tag_tree(tree);
        if self.pages.len() > 1 {
            document.set_outline(self.bookmarks());
        }
        document.finish().map_err(|error| Problem::new(format!("cannot make the PDF: {error:?}")))
    }

    fn bookmarks(&self) -> Outline {
        let mut outline = Outline::new();
        for (index, page) in self.pages.iter().enumerate() {
            if index == 0 || self.pages[index - 1].bookmark != page.bookmark {
                let top = XyzDestination::new(index, Point::from_xy(0.0, 0.0));
                outline.push_child(OutlineNode::new(page.bookmark.clone(), top));
            }
        }
        outline
    }
}
