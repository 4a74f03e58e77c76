//! Builds the whole site in memory, as a map from path to bytes, and checks it. Writing it to a
//! folder and serving it both start from that map.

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

pub use expand::network;
pub use files::Files;

use crate::{
    analysis::Solutions,
    content::{Edition, folder::Folder},
    problem::Problems,
    render::{
        document::{Document, Surroundings},
        html, markdown,
    },
};
use expand::Engine;

/// # Errors
/// Everything that is wrong with the content.
pub fn build(folder: &Folder) -> Result<Files, Problems> {
    let mut problems = Problems::default();
    let Edition { settings, pages, sheets, copied } = Edition::read(folder, &mut problems)?;
    let engine = Engine { players: &settings.players, solutions: Solutions::default() };

    let make_documents = || {
        let generated = generated::pages(&pages, &settings, &engine);
        let authored = pages.into_par_iter().map(|page| (page, true));
        authored
            .chain(generated)
            .map(|(page, is_chapter)| engine.document(page, is_chapter))
            .unzip()
    };
    let ((sheets, exports), (mut documents, found)): (_, (Vec<Document>, Vec<Problems>)) =
        rayon::join(
            || rayon::join(|| sheets::print(&sheets, &settings, &engine), || exports::all(&engine)),
            make_documents,
        );
    problems.0.extend(found.into_iter().chain([sheets.problems]).flat_map(|found| found.0));

    let mut files = Files::default();
    for (path, bytes) in exports? {
        problems.note(files.add(path, bytes, None));
    }
    for (path, bytes, origin) in sheets.files {
        problems.note(files.add(path, bytes, Some(origin)));
    }
    let is_stylesheet =
        |path: &&String| !path.contains('/') && path.to_lowercase().ends_with(".css");
    let stylesheets =
        copied.iter().map(|file| &file.path).filter(is_stylesheet).cloned().collect_vec();
    for file in copied {
        files.verbatim.insert(file.path.clone());
        problems.note(files.add(file.path, file.bytes.into_owned(), Some(&file.shown)));
    }
    links::resolve_all(&mut documents, &files, &mut problems);

    let site = Surroundings {
        settings: &settings,
        chapters: reading_order(&documents),
        full_list: documents.iter().find(|document| document.path == generated::FULL_LIST),
        sheets: &sheets.entries,
        stylesheets: &stylesheets,
    };
    add_pages(&mut files, &documents, &site, &mut problems);
    problems.or(files)
}

/// The home page, then pages by their `order`, then the rest by name.
fn reading_order(documents: &[Document]) -> Vec<&Document> {
    let order = |page: &Document| match page.path.as_str() {
        "index" => f64::NEG_INFINITY,
        _ => page.order.unwrap_or(f64::INFINITY),
    };
    let chapters =
        documents.iter().filter(|page| page.is_chapter && page.path != generated::FULL_LIST);
    chapters
        .sorted_by(|one, other| order(one).total_cmp(&order(other)).then(one.path.cmp(&other.path)))
        .collect()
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
        let origin = Some(page.source.file.as_str()).filter(|file| !file.is_empty());
        let added = files.add(page.html_path(), html, origin);
        problems.note(
            added.and_then(|()| files.add(format!("markdown/{}.md", page.path), text, origin)),
        );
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
