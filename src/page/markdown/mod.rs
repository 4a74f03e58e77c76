//! The Markdown edition: the same pages as self-contained Markdown, which mdBook can read.

mod context;
mod splice;

use std::{collections::BTreeSet, mem::take};

use askama::{Template, filters::Safe};
use context::{MarkdownPage, Needs, PageNames};
use itertools::Itertools;
use rayon::prelude::*;
use splice::markdown_page;

use super::{
    address::relative,
    document::{Document, SiteContext},
};
use crate::{
    cache::locked,
    export::{escape::escape_delimiters, render},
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
        let names = PageNames::new(documents);
        let needs = Needs::default();
        let write = |page| markdown_page(&MarkdownPage::new(page, site, &names, &needs));
        let pages: Vec<_> = documents.par_iter().map(write).collect();
        let mut files = vec![("SUMMARY.md".to_owned(), summary(site, documents, &names))];
        for (page, text) in documents.iter().zip(pages) {
            // A page that mdBook knows by another name keeps its own address too.
            let addresses = [page.path.as_str(), names.of(page)].into_iter().dedup();
            for name in addresses.filter(|name| !name.eq_ignore_ascii_case("summary")) {
                files.push((format!("{name}.md"), text.clone()));
            }
        }
        files.extend(take(&mut *locked(&needs.figures)));
        Self { files, copies: take(&mut locked(&needs.copies)) }
    }
}

/// The table of contents that mdBook reads.
#[derive(Template)]
#[template(path = "markdown/summary.md")]
struct SummaryView<'a> {
    site: &'a SiteContext<'a>,
    names: &'a PageNames<'a>,
    /// The pages that go under the list of positions.
    positions: Vec<&'a Document>,
}

fn summary(site: &SiteContext, documents: &[Document], names: &PageNames) -> String {
    let is_position = |page: &&Document| !page.is_chapter && page.origin().is_none();
    render(&SummaryView { site, names, positions: documents.iter().filter(is_position).collect() })
        + "\n"
}

impl SummaryView<'_> {
    fn link(&self, document: &Document) -> Safe<String> {
        // mdBook decodes no escape in an address but that for a space.
        let path = format!("{}.md", self.names.of(document));
        let is_plain = relative("", &path) == path;
        Safe(if is_plain { path } else { format!("<{}>", escape_delimiters(&path, "<>")) })
    }
}
