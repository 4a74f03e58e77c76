//! The order of the chapters.

use std::collections::HashSet;

use indexmap::IndexSet;
use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    generated_pages::FULL_LIST,
    published::{LeftOut, Reason},
};
use crate::{
    page::{Document, ParsedPage},
    problem::{Problem, Problems},
};

/// Takes mdBook's table of contents, `SUMMARY.md`, out of the pages.
pub fn take_table_of_contents(pages: &mut Vec<(ParsedPage, Problems)>) -> Option<ParsedPage> {
    let index = pages.iter().position(|(page, _)| page.path == "SUMMARY")?;
    let (mut contents, _) = pages.remove(index);
    // It is never published, so it may name a page by its `.md` name even in raw HTML.
    contents.markup.urls.iter_mut().for_each(|url| url.is_raw = false);
    Some(contents)
}

/// The HTML paths of the pages that the table of contents lists, in its order.
pub fn listed_pages(
    contents: &ParsedPage,
    documents: &[Document],
    left_out: &LeftOut,
    problems: &mut Problems,
) -> IndexSet<String> {
    let pages: HashSet<_> = documents.iter().map(Document::html_path).collect();
    let is_draft = |path: &str| left_out.reason(path) == Some(Reason::Draft);
    let mut listed = IndexSet::new();
    let mut found = Problems::default();
    // To mdBook, a link with no address is a chapter that is yet to be written.
    for url in contents.markup.urls.iter().filter(|url| !url.text.is_empty() && !url.is_external())
    {
        match url.find("SUMMARY.html", |path| pages.contains(path) || is_draft(path)) {
            Some(path) => {
                listed.insert(path);
            }
            None => found.push(
                Problem::warning(format!("there is no page `{}` to list", url.text))
                    .help("correct the link, or remove it")
                    .at(url.span.clone()),
            ),
        }
    }
    let in_listed_order = documents.iter().filter_map(|page| {
        page.origin()?;
        Some((listed.get_index_of(&page.html_path())?, page.front_matter.order?))
    });
    if !in_listed_order.sorted_by_key(|&(place, _)| place).map(|(_, order)| order).is_sorted() {
        let problem =
            Problem::warning("this list overrides the `order` in its pages' front matter");
        found.push(problem.help("remove `order` from them").at(contents.source.first_line()));
    }
    problems.append(contents.source.place(found));
    listed
}

/// The pages that are `listed`, then the others by their `order`, then the rest by name. The home
/// page comes before them all, unless it is listed.
pub fn reading_order<'a>(
    documents: &'a [Document],
    listed: &IndexSet<String>,
) -> Vec<&'a Document> {
    let order = |page: &Document| page.front_matter.order.unwrap_or(f64::INFINITY);
    let place_in_list = |page: &&Document| match listed.get_index_of(&page.html_path()) {
        Some(place) => place + 1,
        None if page.path == "index" => 0,
        None => usize::MAX,
    };
    let chapters = documents.iter().filter(|page| page.is_chapter && page.path != FULL_LIST);
    let mut chapters = chapters.collect_vec();
    chapters.sort_by_cached_key(|page| natural_order(&page.path));
    chapters.sort_by(|one, other| order(one).total_cmp(&order(other)));
    chapters.sort_by_cached_key(place_in_list);
    chapters
}

/// Sorts names as a person would: `lesson-2` before `lesson-10`, ignoring case and macrons.
fn natural_order(name: &str) -> impl Ord + use<> {
    let letters = name.nfd().filter(|&letter| !is_combining_mark(letter));
    let mut key = Vec::new();
    for (is_number, run) in &letters.flat_map(char::to_lowercase).chunk_by(char::is_ascii_digit) {
        if is_number {
            // A number sorts among letters as a digit does, and among numbers by its length first.
            let digits: String = run.skip_while(|&digit| digit == '0').collect();
            key.push(('0', digits.len(), digits));
        } else {
            key.extend(run.map(|letter| (letter, 0, String::new())));
        }
    }
    (key, name.to_owned())
}
