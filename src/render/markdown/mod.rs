//! A document as a page of the Markdown edition.

mod splice;

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    hash::Hasher,
};

use askama::{Template, filters::Safe};
use itertools::Itertools;

use super::{
    address::{Target, position_page, relative},
    document::{Document, Surroundings},
    fill,
    rich::{Rich, Run},
    svg,
    widget::{Card, Widget},
};
use crate::{drawing::Drawing, game::Rules, notation::parse_position, words::Words};

/// What a page needs beside itself. Paths run from the edition's root.
#[derive(Default)]
pub struct Needs {
    pub figures: BTreeMap<String, String>,
    /// Files of the site that must be copied into the edition.
    pub files: BTreeSet<String>,
}

struct Context<'a> {
    document: &'a Document,
    site: &'a Surroundings<'a>,
    words: &'a Words,
    is_page: &'a (dyn Fn(&str) -> bool + Sync),
    needs: RefCell<Needs>,
}

#[derive(Template)]
#[template(path = "markdown/page.md")]
struct PageView<'a> {
    document: &'a Document,
    body: &'a str,
}

#[derive(Template)]
#[template(path = "markdown/widget.md")]
struct WidgetView<'a> {
    page: &'a Context<'a>,
    widget: &'a Widget,
}

#[derive(Template)]
#[template(path = "markdown/rich.md", whitespace = "suppress")]
struct RichView<'a> {
    page: &'a Context<'a>,
    runs: &'a [Run],
}

#[derive(Template)]
#[template(path = "markdown/summary.md")]
struct SummaryView<'a> {
    site: &'a Surroundings<'a>,
    /// The pages that are not chapters, which go under the list of positions.
    positions: Vec<&'a Document>,
}

/// `is_page` says whether an address without its extension belongs to a page.
pub fn page(
    document: &Document,
    site: &Surroundings,
    is_page: &(dyn Fn(&str) -> bool + Sync),
) -> (String, Needs) {
    let page =
        Context { document, site, words: &site.settings.words, is_page, needs: RefCell::default() };
    let body = splice::body(&page);
    // Links in raw HTML stay as they are, but their files must come too.
    document.links.values().for_each(|target| drop(page.url(target)));
    (fill(&PageView { document, body: body.trim_matches('\n') }) + "\n", page.needs.take())
}

/// The table of contents that mdBook reads.
pub fn summary(site: &Surroundings, documents: &[Document]) -> String {
    let positions = documents.iter().filter(|document| !document.is_chapter).collect();
    fill(&SummaryView { site, positions }) + "\n"
}

fn summary_link(document: &Document) -> Safe<String> {
    // mdBook decodes no escape in an address but that for a space.
    let path = format!("{}.md", document.path);
    let is_plain = relative("", &path) == path;
    Safe(if is_plain { path } else { format!("<{}>", splice::escaped(&path, "<>")) })
}

impl Context<'_> {
    fn widgets(&self, widgets: &[Widget]) -> String {
        widgets
            .iter()
            .map(|widget| fill(&WidgetView { page: self, widget }).trim().to_owned())
            .join("\n\n")
    }

    fn url(&self, target: &Target) -> Safe<String> {
        let from = &self.document.path;
        let instead = game_on_paper(target);
        let target = instead.as_ref().unwrap_or(target);
        let Some(page) = target.path.strip_suffix(".html").filter(|path| (self.is_page)(path))
        else {
            self.needs.borrow_mut().files.insert(target.path.clone());
            return Safe(target.url_from(from));
        };
        Safe(relative(from, &format!("{page}.md")) + &target.suffix)
    }

    fn file(&self, path: &str) -> Safe<String> {
        self.url(&Target::file(path))
    }

    /// Saves a picture under a name made from its contents, so that pages can share it.
    fn figure(&self, drawing: &Drawing) -> Safe<String> {
        let file = svg::file(drawing);
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(file.as_bytes());
        let path = format!("figures/{:016x}.svg", hasher.finish());
        let url = relative(&self.document.path, &path);
        self.needs.borrow_mut().figures.insert(path, file);
        Safe(url)
    }

    fn rich(&self, rich: &Rich) -> Safe<String> {
        Safe(fill(&RichView { page: self, runs: &rich.0 }))
    }
}

/// This edition has no board to play on, so a game's address leads to the moves from its start.
fn game_on_paper(target: &Target) -> Option<Target> {
    let start =
        target.suffix.strip_prefix('#')?.split('&').find_map(|key| key.strip_prefix("from="))?;
    let start = parse_position(start, Rules::Jelliss).ok()?;
    let suffix = if start.is_stalemate() { "" } else { "#moves" };
    Some(Target { path: position_page(start)?, suffix: suffix.into() })
}

fn rows(cards: &[Card]) -> impl Iterator<Item = &[Card]> {
    cards.chunks(4)
}
