//! Builds the whole site in memory, as a map from path to bytes, and checks it. Writing it to a
//! folder and serving it both start from that map.

mod book;
mod expand;
mod exports;
mod files;
mod generated;
mod links;
pub mod output;
pub mod server;
mod sheets;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use itertools::Itertools;
use rayon::prelude::*;

pub use files::Files;

use crate::{
    analysis::Solutions,
    content::{
        Edition, Settings,
        folder::{File, Folder},
        page::Page,
    },
    problem::{Checked, Problems},
    render::{
        document::{BOOK_PATH, Document, Surroundings},
        html, markdown,
    },
    scan::natural_order,
    words::Words,
};
use expand::Engine;

pub struct Site {
    pub files: Files,
    pub words: Words,
}

/// # Errors
/// Everything that is wrong with the content.
pub fn build(folder: &Folder) -> Checked<Site> {
    let mut problems = Problems::default();
    let Edition { settings, pages, sheets, copied } = Edition::read(folder, &mut problems)?;
    let engine = Engine { words: &settings.words, solutions: Solutions::default() };

    let ((mut documents, found), (printed, exports)) = rayon::join(
        || expand_pages(pages, &settings, &engine),
        || rayon::join(|| sheets::print(&sheets, &settings, &engine), || exports::all(&engine)),
    );
    problems.0.extend(found.0.into_iter().chain(printed.problems.0));

    sheets::check_lists(&documents, &sheets, &mut problems);

    let mut files = Files::default();
    let exports = exports?.into_iter().map(|(path, bytes)| (path, bytes, None));
    let sheets = printed.files.into_iter().map(|(path, bytes, origin)| (path, bytes, Some(origin)));
    for (path, bytes, origin) in exports.chain(sheets) {
        problems.note(files.add(path, bytes, origin));
    }
    let stylesheets = add_copies(&mut files, copied, &mut problems);
    for page in &documents {
        problems.note(files.add(page.html_path(), Vec::new(), page.origin()));
    }
    for (path, bytes) in exports::newer(&engine) {
        files.offer(path, bytes);
    }
    let has_book = files.offer(BOOK_PATH.into(), Vec::new());
    links::resolve_all(&mut documents, &files, &mut problems);

    let site = Surroundings {
        settings: &settings,
        chapters: reading_order(&documents),
        full_list: documents.iter().find(|document| document.path == generated::FULL_LIST),
        sheets: &printed.entries,
        stylesheets: &stylesheets,
        has_book,
    };
    add_pages(&mut files, &documents, &site, &mut problems);
    if has_book {
        files.fill(BOOK_PATH, book::page(&site));
    }
    problems.with(Site { files, words: settings.words.clone() })
}

/// The author's pages and the generated ones, with their directives worked out.
fn expand_pages(
    pages: Vec<Page>,
    settings: &Settings,
    engine: &Engine,
) -> (Vec<Document>, Problems) {
    let generated = generated::pages(&pages, settings, engine);
    let pages = pages.into_par_iter().map(|page| (page, true)).chain(generated);
    let (documents, found): (_, Vec<Problems>) =
        pages.map(|(page, is_chapter)| engine.document(page, is_chapter)).unzip();
    (documents, Problems(found.into_iter().flat_map(|found| found.0).collect()))
}

/// Adds the files that are copied as they are, and returns the paths of the stylesheets among them.
fn add_copies(files: &mut Files, copied: Vec<File>, problems: &mut Problems) -> Vec<String> {
    let is_stylesheet =
        |path: &&String| !path.contains('/') && path.to_lowercase().ends_with(".css");
    let stylesheets = copied.iter().map(|file| &file.path).filter(is_stylesheet).cloned().collect();
    for file in copied {
        files.verbatim.insert(file.path.clone());
        problems.note(files.add(file.path, file.bytes.into_owned(), Some(&file.shown)));
    }
    stylesheets
}

/// The home page, then pages by their `order`, then the rest by name.
fn reading_order(documents: &[Document]) -> Vec<&Document> {
    let order = |page: &Document| match page.path.as_str() {
        "index" => f64::NEG_INFINITY,
        _ => page.order.unwrap_or(f64::INFINITY),
    };
    let chapters =
        documents.iter().filter(|page| page.is_chapter && page.path != generated::FULL_LIST);
    let by_name = chapters.sorted_by_cached_key(|page| natural_order(&page.path));
    by_name.sorted_by(|one, other| order(one).total_cmp(&order(other))).collect()
}

/// Renders both editions.
fn add_pages(
    files: &mut Files,
    documents: &[Document],
    site: &Surroundings,
    problems: &mut Problems,
) {
    let paths: HashSet<_> = documents.iter().map(|document| document.path.as_str()).collect();
    let is_page = |path: &str| paths.contains(path);
    let chapters = site.chapters.iter().enumerate().map(|(place, &page)| (page, Some(place)));
    let others =
        documents.iter().filter(|page| !page.is_chapter || page.path == generated::FULL_LIST);
    let pages = chapters.chain(others.map(|page| (page, None))).collect_vec();
    let rendered: Vec<_> = (pages.into_par_iter())
        .map(|(page, place)| {
            (page, html::page(page, site, place), markdown::page(page, site, &is_page))
        })
        .collect();

    let mut needs = markdown::Needs::default();
    problems.note(files.add(
        "markdown/SUMMARY.md".into(),
        markdown::summary(site, documents),
        None,
    ));
    for (page, html, (text, more)) in rendered {
        files.fill(&page.html_path(), html);
        // Pages that collide have been reported once already.
        if !problems.has_errors() {
            problems.note(files.add(format!("markdown/{}.md", page.path), text, page.origin()));
        }
        needs.figures.extend(more.figures);
        needs.files.extend(more.files);
    }
    for (path, figure) in needs.figures {
        problems.note(files.add(format!("markdown/{path}"), figure, None));
    }
    for path in needs.files {
        problems.note(files.copy(&path, format!("markdown/{path}")));
    }
}
