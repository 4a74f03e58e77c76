//! A document as a page of the Markdown edition.
//!
//! The author's text is kept as it was typed. Only directives and the ends of links are replaced.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    hash::Hasher,
};

use askama::{Template, filters::Safe};
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::{
    address::{Target, relative},
    document::{Card, Document, Piece, Rich, Run, Surroundings, Widget},
    fill, svg,
};
use crate::{drawing::Drawing, problem::Span};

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
#[template(
    source = "]({{ url|safe }}{% if !title.is_empty() %} ({{ title|safe }}){% endif %})",
    ext = "md"
)]
struct LinkEnd {
    url: String,
    title: String,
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
    let page = Context { document, site, is_page, needs: RefCell::default() };
    let text = &document.source.text;
    let (mut body, mut done) = (String::new(), document.start);
    for (span, replacement) in page.replacements() {
        body += &text[done..span.start.max(done)];
        body += &replacement;
        done = span.end.max(done);
    }
    body += &text[done..];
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
    let escaped =
        path.replace('\\', "\\\\").replace('<', "\\<").replace('>', "\\>").replace('&', "\\&");
    Safe(if is_plain { path } else { format!("<{escaped}>") })
}

impl Context<'_> {
    fn replacements(&self) -> Vec<(Span, String)> {
        let text = &self.document.source.text;
        let mut replacements = Vec::new();
        let mut open_links = Vec::new();
        let mut previous_end = 0;
        for (piece, span) in &self.document.pieces {
            match piece {
                Piece::Inline(rich) => {
                    // After an exclamation mark, a link would be read as an image.
                    if text[..span.start].ends_with('!') && !text[..span.start].ends_with("\\!") {
                        replacements.push((span.start - 1..span.start, "\\!".to_owned()));
                    }
                    replacements.push((span.clone(), self.rich(rich).0));
                }
                Piece::Widgets(widgets) => {
                    replacements.push((span.clone(), self.block(widgets, span)))
                }
                Piece::Markdown(Event::Start(
                    Tag::Link { link_type, dest_url, title, .. }
                    | Tag::Image { link_type, dest_url, title, .. },
                )) => {
                    open_links.push((link_type, dest_url, title));
                    previous_end =
                        span.start + text[span.clone()].find('[').map_or(0, |bracket| bracket + 1);
                    continue;
                }
                Piece::Markdown(Event::End(TagEnd::Link | TagEnd::Image)) => {
                    if let Some((link_type, written, title)) = open_links.pop()
                        && let Some(url) = self
                            .document
                            .links
                            .get(written.as_ref())
                            .map(|target| self.url(target).0)
                        && url != written.as_ref()
                    {
                        let is_collapsed =
                            *link_type == LinkType::Collapsed && text[span.end..].starts_with("[]");
                        let title =
                            title.replace('\\', "\\\\").replace('(', "\\(").replace(')', "\\)");
                        let end = span.end + if is_collapsed { 2 } else { 0 };
                        replacements.push((previous_end..end, fill(&LinkEnd { url, title })));
                    }
                }
                Piece::Markdown(_) => {}
            }
            previous_end = span.end;
        }
        replacements
    }

    /// Widgets in place of a fenced block, with the margin of any list or quotation around it.
    fn block(&self, widgets: &[Widget], span: &Span) -> String {
        let text = &self.document.source.text;
        let before = text[..span.start].rsplit('\n').next().unwrap_or_default();
        let margin: String = before
            .chars()
            .map(|letter| if ">\t".contains(letter) { letter } else { ' ' })
            .collect();
        let blocks: Vec<_> = widgets
            .iter()
            .map(|widget| fill(&WidgetView { page: self, widget }).trim().to_owned())
            .collect();
        // Unlike a fence, a table or an image needs blank lines around it.
        let ends_line = if text[span.clone()].ends_with('\n') { "\n" } else { "" };
        let lead = if text[..span.start].ends_with("\n\n") { "" } else { "\n" };
        let trail = if text[span.end..].starts_with("\n\n") { "" } else { "\n" };
        format!("{lead}{}{trail}", blocks.join("\n\n")).replace('\n', &format!("\n{margin}"))
            + ends_line
    }

    fn url(&self, target: &Target) -> Safe<String> {
        let from = &self.document.path;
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

fn rows(cards: &[Card]) -> impl Iterator<Item = &[Card]> {
    cards.chunks(4)
}
