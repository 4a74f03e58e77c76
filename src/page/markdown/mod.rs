//! The Markdown edition: the same pages as self-contained Markdown, which mdBook can read. This
//! writes their figures and links, and `splice.rs` puts those into the author's text.

mod splice;

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    hash::Hasher,
    mem::take,
    sync::Mutex,
};

use askama::{
    Template,
    filters::{Safe, escape},
};
use fnv::{FnvHashMap, FnvHasher};
use itertools::Itertools;
use rayon::prelude::*;
use splice::markdown_page;

use super::{
    address::{BOOK_PATH, Target, relative},
    directives::Widget,
    document::{Document, SiteContext},
    position_links::{moves_on_page, position_page, rules_anchor},
};
use crate::{
    cache::{Cache, locked},
    canvas::Drawing,
    export::{
        escape::{Markdown, escape_delimiters},
        render, svg,
    },
    figure::{BoardPicture, Card, Figure, RichPiece, RichText},
    game::Position,
    words::Words,
};

/// Paths run from the top of the edition.
pub struct MarkdownFiles {
    /// The pages, their pictures and the table of contents, each with its path.
    pub files: Vec<(String, String)>,
    /// The files of the site that the pages link to, which must be copied in.
    pub copies: BTreeSet<String>,
}

impl MarkdownFiles {
    pub fn new(documents: &[Document], site: &SiteContext) -> Self {
        let edition = &MarkdownEdition {
            site,
            documents,
            names: page_names(documents),
            figures: Mutex::default(),
            copies: Mutex::default(),
            boards: Cache::default(),
        };
        let words = &site.settings.words;
        let write = |document| markdown_page(&MarkdownPage { document, edition, words });
        let pages: Vec<_> = documents.par_iter().map(write).collect();
        let mut files = vec![("SUMMARY.md".to_owned(), render(edition) + "\n")];
        for (page, text) in documents.iter().zip(pages) {
            // A page that mdBook knows by another name keeps its own address too.
            let addresses = [page.path.as_str(), edition.name_of(page)].into_iter().dedup();
            for name in addresses.filter(|name| !name.eq_ignore_ascii_case("summary")) {
                files.push((format!("{name}.md"), text.clone()));
            }
        }
        files.extend(take(&mut *locked(&edition.figures)));
        Self { files, copies: take(&mut locked(&edition.copies)) }
    }
}

/// What the pages share, and the files that they turn out to need. Its template is the table of
/// contents that mdBook reads.
#[derive(Template)]
#[template(path = "markdown/summary.md")]
struct MarkdownEdition<'a> {
    site: &'a SiteContext<'a>,
    documents: &'a [Document],
    names: FnvHashMap<&'a str, String>,
    figures: Mutex<BTreeMap<String, String>>,
    copies: Mutex<BTreeSet<String>>,
    boards: Cache<BoardPicture, Image>,
}

/// A picture's description, as Markdown, and its path.
type Image = (String, String);

impl MarkdownEdition<'_> {
    fn name_of(&self, document: &Document) -> &str {
        &self.names[document.path.as_str()]
    }

    fn link(&self, document: &Document) -> Safe<String> {
        // mdBook decodes no escape in an address but that for a space.
        let path = format!("{}.md", self.name_of(document));
        let is_plain = relative("", &path) == path;
        Safe(if is_plain { path } else { format!("<{}>", escape_delimiters(&path, "<>")) })
    }
}

/// What each page is called in this edition, by its address, as mdBook has its own use for a few
/// names. Neither has an extension.
fn page_names(documents: &[Document]) -> FnvHashMap<&str, String> {
    let mut taken: HashSet<_> = documents.iter().map(|page| page.path.to_lowercase()).collect();
    let mut names = FnvHashMap::default();
    for page in documents {
        let mut name = page.path.clone();
        if is_reserved(&name.to_lowercase()) {
            while !taken.insert(name.to_lowercase()) {
                name += "-page";
            }
        }
        names.insert(page.path.as_str(), name);
    }
    names
}

/// mdBook makes a home page of any README, and has a `print`, a `toc` and a `SUMMARY` of its own.
fn is_reserved(name: &str) -> bool {
    matches!(name, "readme" | "print" | "toc" | "summary") || name.ends_with("/readme")
}

struct MarkdownPage<'a> {
    document: &'a Document,
    edition: &'a MarkdownEdition<'a>,
    words: &'a Words,
}

#[derive(Template)]
#[template(path = "markdown/widget.md")]
struct WidgetView<'a> {
    page: &'a MarkdownPage<'a>,
    widget: &'a Widget,
}

#[derive(Template)]
#[template(path = "markdown/rich.md", whitespace = "suppress")]
struct RichView<'a> {
    page: &'a MarkdownPage<'a>,
    runs: &'a [RichPiece],
}

impl MarkdownPage<'_> {
    fn widgets(&self, widgets: &[Widget]) -> String {
        widgets
            .iter()
            .map(|widget| render(&WidgetView { page: self, widget }).trim().to_owned())
            .join("\n\n")
    }

    fn url(&self, target: &Target) -> Safe<String> {
        Safe(self.address(target, "md"))
    }

    /// `extension` is the one to give a page.
    fn address(&self, target: &Target, extension: &str) -> String {
        let instead = self.stand_in(target);
        let target = instead.as_ref().unwrap_or(target);
        let file = |name: &str| [name, ".", extension].concat();
        let from = file(self.edition.name_of(self.document));
        match target.path.strip_suffix(".html").and_then(|page| self.edition.names.get(page)) {
            Some(name) => {
                Target { path: file(name), suffix: target.suffix.clone() }.url_from(&from)
            }
            None => {
                locked(&self.edition.copies).insert(target.path.clone());
                target.url_from(&from)
            }
        }
    }

    /// Where a link leads if this edition lacks its target: the book, or a board to play on.
    fn stand_in(&self, target: &Target) -> Option<Target> {
        if self.edition.site.has_book && target.path == BOOK_PATH {
            return Some(Target::file("index.html"));
        }
        let start = self.edition.site.start_of_game(target)?;
        Some(moves_on_page(start).unwrap_or_else(|| Target::file(&target.path)))
    }

    fn file(&self, path: &str) -> Safe<String> {
        self.url(&Target::file(path))
    }

    fn url_of_position(&self, position: Position) -> Option<Safe<String>> {
        Some(self.url(&position_page(position)?))
    }

    fn figure(&self, drawing: &Drawing) -> Safe<String> {
        self.image(self.save(drawing))
    }

    fn board(&self, picture: &BoardPicture) -> Safe<String> {
        let save = || self.save(&picture.draw(self.words));
        self.image(self.edition.boards.get_or_insert_with(picture.clone(), save))
    }

    /// Saves a picture under a name made from its contents, so that pages can share it.
    fn save(&self, drawing: &Drawing) -> Image {
        let file = svg::file(drawing, self.words);
        let mut hasher = FnvHasher::default();
        hasher.write(file.as_bytes());
        let path = format!("figures/{:016x}.svg", hasher.finish());
        locked(&self.edition.figures).insert(path.clone(), file);
        let Ok(description) = escape(&drawing.description, Markdown);
        (description.0.to_string(), path)
    }

    fn image(&self, (description, path): Image) -> Safe<String> {
        Safe(format!("![{description}]({})", relative(&self.document.path, &path)))
    }

    fn rich<'r>(&'r self, rich: &'r RichText) -> Safe<RichView<'r>> {
        Safe(RichView { page: self, runs: &rich.0 })
    }
}

fn rows(cards: &[Card]) -> impl Iterator<Item = &[Card]> {
    cards.chunks(4)
}
