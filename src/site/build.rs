//! The steps of a build, in order.

use rayon::prelude::*;

use super::{
    downloads::add_downloads,
    edition::Edition,
    files::Files,
    generated_files::GeneratedFiles,
    generated_pages::{CITE_PAGE, FULL_LIST, bibtex_file, generated_pages, playable_page},
    hosting::files_for_hosts,
    links::resolve_links,
    maker::MakerModule,
    pages::render_pages,
    reading_order::{follow_mdbook_summary, reading_order},
    sheets::{check_sheet_lists, print_sheets},
    unit::print_lessons,
};
use crate::{
    content::{ContentFile, Folder, Settings},
    figure::{Context, Solutions},
    page::{
        BOOK_PATH, Document, Expander, MAKER_PATH, ParsedPage, RUNNING_HEADS_PATH, SiteContext,
        WHOLE_NETWORK,
        directives::{SheetEntry, Widget},
        html::book::running_heads,
        is_not_found,
    },
    problem::{Checked, Problems},
    words::Words,
};

pub struct Site {
    pub files: Files,
    pub words: Words,
}

/// The site has the sheet maker only if it is given the module.
///
/// # Errors
/// Everything that is wrong with the content.
pub fn build_site(folder: &Folder, maker: Option<&MakerModule>) -> Checked<Site> {
    let mut problems = Problems::default();
    let Edition { settings, mut pages, sheets, copied } = Edition::read(folder, &mut problems)?;
    follow_mdbook_summary(&mut pages);
    let context = Context::new(&settings.words, Solutions::default());

    let playable = playable_page(&pages).map(String::from);
    let ((mut documents, page_problems), (mut printed, generated)) = rayon::join(
        || expand_pages(pages, &copied, &settings, &context),
        || {
            rayon::join(
                || print_sheets(&sheets, &settings, &context),
                || GeneratedFiles::new(&context),
            )
        },
    );
    let mut generated = generated?;
    generated.overridable.extend(print_lessons(&documents, &sheets, &mut printed, &context));
    generated.overridable.extend(bibtex_file(&settings));
    problems.append(page_problems);
    problems.append(printed.problems);
    check_sheet_lists(&documents, &sheets, &mut problems);

    // Every name is taken before any page is rendered, so that links can be checked.
    let stylesheets = stylesheets(&copied);
    let mut files =
        gather_files(generated, printed.files, copied, &documents, &settings, &mut problems)?;
    let has_book = files.reserve(BOOK_PATH);
    let has_running_heads = has_book && files.reserve(RUNNING_HEADS_PATH);
    let maker = maker.and_then(|module| problems.record(module.add_to(&mut files, &context)));
    resolve_links(&mut documents, &files, &mut problems);
    for path in unasked_keys(&documents, &printed.entries) {
        files.remove(path);
    }

    if !problems.has_errors() {
        let site = SiteContext {
            settings: &settings,
            chapters: reading_order(&documents),
            full_list: documents.iter().find(|document| document.path == FULL_LIST),
            playable: documents.iter().find(|document| Some(&document.path) == playable.as_ref()),
            sheets: &printed.entries,
            stylesheets: &stylesheets,
            has_book,
            has_maker: maker.is_some(),
        };
        if let Some(maker) = maker {
            files.fill(MAKER_PATH, maker.html(&site));
        }
        if has_running_heads {
            files.fill(RUNNING_HEADS_PATH, running_heads(&site));
        }
        render_pages(&mut files, &documents, &site, &mut problems);
    }
    problems.into_checked(Site { files, words: settings.words.clone() })
}

/// The separate answer keys that no page links to.
fn unasked_keys<'a>(documents: &[Document], entries: &'a [SheetEntry]) -> Vec<&'a String> {
    let mut linked = std::collections::HashSet::new();
    for page in documents {
        linked.extend(page.links.values().map(|target| &target.path));
        for widget in page.widgets() {
            if let Widget::Sheets(list) = widget
                && list.offers_keys
            {
                let keys = list.choose(entries).into_iter().flat_map(|entry| &entry.separate_key);
                linked.extend(keys.flat_map(|key| &key.paths));
            }
        }
    }
    let keys = entries.iter().flat_map(|entry| &entry.separate_key);
    keys.flat_map(|key| &key.paths).filter(|path| !linked.contains(path)).collect()
}

/// The author's pages and the generated ones, with their directives worked out.
fn expand_pages(
    authored: Vec<ParsedPage>,
    copied: &[ContentFile],
    settings: &Settings,
    context: &Context,
) -> (Vec<Document>, Problems) {
    let generated = generated_pages(&authored, copied, settings, context);
    let mut pages = Vec::new();
    for page in authored {
        let is_chapter = !is_not_found(&page.path);
        pages.push((page, is_chapter));
    }
    pages.extend(generated);
    let expander = Expander::new(context);
    let expanded =
        pages.into_par_iter().map(|(page, is_chapter)| expander.document(page, is_chapter));
    let (documents, problems): (_, Vec<_>) = expanded.unzip();
    (documents, problems.into_iter().collect())
}

/// The files so far, and a name for each page. Those that give way to an author's come last.
fn gather_files(
    generated: GeneratedFiles,
    sheets: Vec<(String, Vec<u8>, &str)>,
    copied: Vec<ContentFile>,
    documents: &[Document],
    settings: &Settings,
    problems: &mut Problems,
) -> Result<Files, Problems> {
    let mut files = Files::default();
    for (path, bytes) in generated.fixed {
        problems.record(files.add(path, bytes, None));
    }
    for (path, bytes, sheet_file) in sheets {
        problems.record(files.add(path, bytes, Some(sheet_file)));
    }
    for file in copied {
        problems.record(files.add_copy(file));
    }
    for page in documents {
        if [WHOLE_NETWORK, CITE_PAGE].contains(&page.path.as_str()) && page.origin().is_none() {
            files.reserve(&page.html_path());
        } else {
            problems.record(files.add(page.html_path(), Vec::new(), page.origin()));
        }
    }
    for (path, bytes) in generated.overridable {
        files.add_overridable(path, bytes);
    }
    add_downloads(&mut files, documents, problems);
    for (path, bytes) in files_for_hosts(documents, settings)? {
        files.add_overridable(path, bytes);
    }
    Ok(files)
}

/// The author's own, which are those at the top of the content.
fn stylesheets(copied: &[ContentFile]) -> Vec<String> {
    let is_stylesheet =
        |path: &&String| !path.contains('/') && path.to_lowercase().ends_with(".css");
    copied.iter().map(|file| &file.path).filter(is_stylesheet).cloned().collect()
}
