//! Finds what each link means, and refuses those that lead nowhere.

use std::collections::{BTreeMap, HashMap};

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Tag};
use rayon::prelude::*;

use super::Files;
use crate::{
    content::{composed, folder::Purpose},
    problem::{Problem, Problems, Span, nearest},
    render::{
        address::{Target, relative},
        document::{Document, Piece},
    },
    scan::span_of,
};

/// Suggesting a file compares every name, so a page of dead links gets only so many suggestions.
const SUGGESTIONS: usize = 20;

struct Map<'a> {
    files: &'a Files,
    /// The anchors of each page, by its HTML path.
    pages: HashMap<String, &'a [String]>,
}

/// A link as its author wrote it.
struct Link<'a> {
    url: &'a str,
    span: Span,
    /// A link in raw HTML is not rewritten, so it must name the built file itself.
    is_raw: bool,
}

pub fn resolve_all(documents: &mut [Document], files: &Files, problems: &mut Problems) {
    let map = Map {
        files,
        pages: documents.iter().map(|page| (page.html_path(), &page.anchors[..])).collect(),
    };
    let outcomes: Vec<_> =
        documents.par_iter().map(|document| map.resolve_page(document)).collect();
    for (document, (links, found)) in documents.iter_mut().zip(outcomes) {
        document.links = links;
        problems.0.extend(document.source.place(found).0);
    }
}

/// The values of an attribute in a piece of raw HTML.
pub fn attributes<'a>(html: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let is_comment = html.trim_start().starts_with("<!--");
    html.match_indices(name).filter(move |_| !is_comment).filter_map(move |(start, _)| {
        html[..start].ends_with(char::is_whitespace).then_some(())?;
        let value = html[start + name.len()..].strip_prefix('=')?;
        let quote = value.chars().next().filter(|quote| "\"'".contains(*quote))?;
        value[1..].split(quote).next()
    })
}

impl Map<'_> {
    fn resolve_page(&self, document: &Document) -> (BTreeMap<String, Target>, Problems) {
        let (mut targets, mut problems) = (BTreeMap::new(), Problems::default());
        for link in links(document).into_iter().filter(|link| !is_external(link.url)) {
            let target = self.resolve(&document.html_path(), &link, problems.0.len() < SUGGESTIONS);
            if let Some(target) = problems.note(target.map_err(|problem| problem.at(link.span))) {
                targets.insert(link.url.to_owned(), target);
            }
        }
        (targets, problems)
    }

    fn resolve(&self, from: &str, link: &Link, suggest: bool) -> Result<Target, Problem> {
        let dead =
            |reason: &str| Problem::new(format!("the link to `{}` is dead: {reason}", link.url));
        if is_on_this_computer(link.url) {
            return Err(dead("it works only on this computer")
                .help("copy the file into the content folder, and link to it there"));
        }
        let (written, suffix) =
            link.url.split_at(link.url.find(['?', '#']).unwrap_or(link.url.len()));
        let candidates = [decoded(written), composed(written.to_owned())].map(|written| {
            let path = join(from, &written)?;
            Some(match Purpose::of(&path) {
                Purpose::Page(page) if !link.is_raw => page + ".html",
                _ if self.exists(&format!("{path}/index.html")) => path + "/index.html",
                _ => path,
            })
        });
        let wanted = candidates[0].clone().ok_or_else(|| dead("it leads out of the site"))?;
        let Some(path) = candidates.into_iter().flatten().find(|path| self.exists(path)) else {
            let help = suggest.then(|| self.suggestion(from, &wanted, link.is_raw)).flatten();
            return Err(dead("there is no such file")
                .help(help.unwrap_or("add the file, or correct the link".into())));
        };
        // A fragment with `=` in it is the address of a game, not an anchor.
        let anchor = suffix.split_once('#').map(|(_, anchor)| decoded(anchor));
        if let Some(anchor) = anchor.filter(|anchor| !anchor.is_empty() && !anchor.contains('='))
            && let Some(anchors) =
                self.pages.get(&path).filter(|anchors| !anchors.contains(&anchor))
        {
            let help = Problem::unknown("heading", &anchor, anchors).help.unwrap_or_default();
            return Err(dead("that page has no such heading").help(help));
        }
        Ok(Target { path, suffix: suffix.replace(' ', "%20") })
    }

    fn exists(&self, path: &str) -> bool {
        self.pages.contains_key(path) || self.files.get(path).is_some()
    }

    fn suggestion(&self, from: &str, wanted: &str, is_raw: bool) -> Option<String> {
        let mut known: Vec<_> = self
            .pages
            .keys()
            .map(String::as_str)
            .chain(self.files.iter().map(|(path, _)| path))
            .collect();
        known.sort_unstable();
        let built = match Purpose::of(wanted) {
            Purpose::Page(page) => page + ".html",
            _ => wanted.to_owned(),
        };
        let near = nearest(&built, known)?;
        let page = near.strip_suffix(".html").filter(|_| !is_raw && self.pages.contains_key(near));
        Some(format!(
            "did you mean `{}`?",
            relative(from, &page.map_or(near.to_owned(), |page| format!("{page}.md")))
        ))
    }
}

fn links(document: &Document) -> Vec<Link<'_>> {
    let text = &document.source.text;
    let mut links = Vec::new();
    for (piece, span) in &document.pieces {
        let written = &text[span.clone()];
        match piece {
            Piece::Markdown(Event::Start(
                Tag::Link { link_type, dest_url: url, .. }
                | Tag::Image { link_type, dest_url: url, .. },
            )) if *link_type != LinkType::Email => {
                let exact = written
                    .rfind(url.as_ref())
                    .map(|start| span.start + start..span.start + start + url.len());
                links.push(Link { url, span: exact.unwrap_or(span.clone()), is_raw: false });
            }
            Piece::Markdown(Event::Html(_) | Event::InlineHtml(_)) => {
                let urls = attributes(written, "href").chain(attributes(written, "src"));
                links.extend(
                    urls.filter_map(|url| {
                        Some(Link { url, span: span_of(url, text)?, is_raw: true })
                    }),
                );
            }
            _ => {}
        }
    }
    links
}

fn is_external(url: &str) -> bool {
    let is_scheme = |word: &str| {
        !word.is_empty()
            && word.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-.".contains(letter))
    };
    let has_scheme = url.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme));
    url.starts_with("//") || has_scheme && !is_on_this_computer(url)
}

/// A `file:` address, or a path that starts with a drive letter.
fn is_on_this_computer(url: &str) -> bool {
    url.split_once(':')
        .is_some_and(|(scheme, _)| scheme.len() == 1 || scheme.eq_ignore_ascii_case("file"))
}

pub fn decoded(text: &str) -> String {
    composed(percent_decode_str(text).decode_utf8_lossy().into_owned())
}

/// Follows a written path from a page, unless it leaves the site.
fn join(from: &str, written: &str) -> Option<String> {
    if written.is_empty() {
        return Some(from.to_owned());
    }
    let mut parts: Vec<_> =
        if written.starts_with('/') { Vec::new() } else { from.split('/').collect() };
    parts.pop();
    for part in written.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." {
            parts.pop()?;
        } else {
            parts.push(part);
        }
    }
    Some(if parts.is_empty() { "index.html".to_owned() } else { parts.join("/") })
}
