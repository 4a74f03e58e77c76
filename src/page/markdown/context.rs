//! Writes a page's figures and links as Markdown, and keeps track of the files that they need.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    hash::Hasher,
    sync::Mutex,
};

use askama::{
    Template,
    filters::{Safe, escape},
};
use fnv::{FnvHashMap, FnvHasher};
use itertools::Itertools;

use crate::{
    cache::{Cache, locked},
    canvas::Drawing,
    export::{escape::Markdown, render, svg},
    figure::{BoardPicture, Card, Figure, RichPiece, RichText},
    game::Position,
    page::{
        address::{BOOK_PATH, Target, relative},
        directives::Widget,
        document::{Document, SiteContext},
        position_links::{moves_on_page, position_page, rules_anchor},
    },
    words::Words,
};

/// What the pages need beside themselves. Paths run from the edition's root.
#[derive(Default)]
pub struct Needs {
    pub figures: Mutex<BTreeMap<String, String>>,
    /// Files of the site that must be copied into the edition.
    pub copies: Mutex<BTreeSet<String>>,
    boards: Cache<BoardPicture, Image>,
}

/// A picture's description, as Markdown, and its path.
type Image = (String, String);

pub struct MarkdownPage<'a> {
    pub document: &'a Document,
    site: &'a SiteContext<'a>,
    words: &'a Words,
    names: &'a PageNames<'a>,
    needs: &'a Needs,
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

impl<'a> MarkdownPage<'a> {
    pub fn new(
        document: &'a Document,
        site: &'a SiteContext,
        names: &'a PageNames,
        needs: &'a Needs,
    ) -> Self {
        Self { document, site, words: &site.settings.words, names, needs }
    }

    pub fn widgets(&self, widgets: &[Widget]) -> String {
        widgets
            .iter()
            .map(|widget| render(&WidgetView { page: self, widget }).trim().to_owned())
            .join("\n\n")
    }

    pub fn url(&self, target: &Target) -> Safe<String> {
        Safe(self.address(target, "md"))
    }

    /// `extension` is the one to give a page.
    pub fn address(&self, target: &Target, extension: &str) -> String {
        let instead = self.stand_in(target);
        let target = instead.as_ref().unwrap_or(target);
        let file = |name| [name, ".", extension].concat();
        let from = file(self.names.of(self.document));
        match self.names.of_path(&target.path) {
            Some(name) => {
                Target { path: file(name), suffix: target.suffix.clone() }.url_from(&from)
            }
            None => {
                locked(&self.needs.copies).insert(target.path.clone());
                target.url_from(&from)
            }
        }
    }

    /// Where a link leads if this edition lacks its target: the book, or a board to play on.
    fn stand_in(&self, target: &Target) -> Option<Target> {
        if self.site.has_book && target.path == BOOK_PATH {
            return Some(Target::file("index.html"));
        }
        let start = self.site.start_of_game(target)?;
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
        self.image(self.needs.boards.get_or_insert_with(picture.clone(), save))
    }

    /// Saves a picture under a name made from its contents, so that pages can share it.
    fn save(&self, drawing: &Drawing) -> Image {
        let file = svg::file(drawing, self.words);
        let mut hasher = FnvHasher::default();
        hasher.write(file.as_bytes());
        let path = format!("figures/{:016x}.svg", hasher.finish());
        locked(&self.needs.figures).insert(path.clone(), file);
        let Ok(description) = escape(&drawing.description, Markdown);
        (description.0.to_string(), path)
    }

    fn image(&self, (description, path): Image) -> Safe<String> {
        Safe(format!("![{description}]({})", relative(&self.document.path, &path)))
    }

    pub fn rich(&self, rich: &RichText) -> Safe<String> {
        Safe(render(&RichView { page: self, runs: &rich.0 }))
    }
}

fn rows(cards: &[Card]) -> impl Iterator<Item = &[Card]> {
    cards.chunks(4)
}

/// What each page is called in this edition, by its address, as mdBook has its own use for a few
/// names. Neither has an extension.
pub struct PageNames<'a>(FnvHashMap<&'a str, String>);

impl<'a> PageNames<'a> {
    pub fn new(documents: &'a [Document]) -> Self {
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
        Self(names)
    }

    pub fn of(&self, document: &Document) -> &str {
        &self.0[document.path.as_str()]
    }

    /// The name of the page whose HTML is at this path, if there is one.
    pub fn of_path(&self, path: &str) -> Option<&str> {
        self.0.get(path.strip_suffix(".html")?).map(String::as_str)
    }
}

/// mdBook makes a home page of any README, and has a `print`, a `toc` and a `SUMMARY` of its own.
fn is_reserved(name: &str) -> bool {
    matches!(name, "readme" | "print" | "toc" | "summary") || name.ends_with("/readme")
}
