//! The steps of a build, in order. Each adds what it finds wrong to one list.

use std::collections::{BTreeSet, HashMap, HashSet};

use rayon::prelude::*;

use super::{
    edition::{Edition, SheetFile},
    files::{Files, GeneratedFile, OwnFile, OwnNames},
    generated_files::{common_files, downloads, files_for_hosts},
    generated_pages::{FULL_LIST, bibtex_file, contents_pages, reference_pages},
    links::resolve_links,
    maker::{MakerModule, MakerPage},
    published::{LeftOut, Reason, check_resources, choose_files, choose_pages, is_site_stylesheet},
    reading_order::{listed_pages, reading_order, take_table_of_contents},
    sheets::{check_sheet_lists, print_sheets},
    unit::print_lessons,
};
use crate::{
    content::{ContentFile, Folder, Settings, warn_if_unportable},
    figure::{Context, Solutions},
    page::{
        BOOK_PATH, Document, Expander, MAKER_PATH, ParsedPage, RUNNING_HEADS_PATH, SiteContext,
        directives::{SheetEntry, Widget},
        html::{book_page, html_page, maker_page, running_heads},
        is_not_found,
        markdown::MarkdownFiles,
    },
    problem::{Checked, Problems},
    words::Words,
};

#[derive(Clone, Copy, Default)]
pub struct BuildOptions<'a> {
    /// The site has the sheet maker only if it is given the module.
    pub maker: Option<&'a MakerModule>,
    pub shows_drafts: bool,
    /// Leaves out the position pages, diagrams and assets, which a test of one page need not wait for.
    pub only_own_pages: bool,
}

pub struct Site {
    pub files: Files,
    pub left_out: LeftOut,
    pub words: Words,
}

/// A site in the making.
#[derive(Default)]
struct Build {
    problems: Problems,
    left_out: LeftOut,
    documents: Vec<Document>,
    sheets: Vec<SheetEntry>,
    generated: Vec<GeneratedFile>,
    own_files: Vec<OwnFile>,
    has_book: bool,
    has_running_heads: bool,
    maker: Option<MakerPage>,
}

/// # Errors
/// Everything that is wrong with the content.
pub fn build_site(folder: &Folder, options: BuildOptions) -> Checked<Site> {
    let mut build = Build::default();
    let edition = Edition::read(folder, &mut build.problems)?;
    check_resources(&edition, &mut build.problems);
    let Edition { settings, mut pages, sheets, other_files, links_out } = edition;
    let contents = take_table_of_contents(&mut pages);
    let left_out = &mut build.left_out;
    links_out.into_iter().for_each(|path| left_out.add(path, Reason::LinkOut));
    let pages = choose_pages(pages, contents.as_ref(), &settings, options.shows_drafts, left_out);

    let context = Context::new(&settings.words, Solutions::default());
    build.make_pages_and_sheets(pages, &sheets, &settings, &context, options)?;
    let replacements = build.let_own_files_win(&other_files, options.maker, &settings, &context);
    build.follow_links(other_files, replacements, &settings);
    let markdown = build.render_pages(contents.as_ref(), &settings);
    build.into_site(markdown, settings.words.clone())
}

impl Build {
    /// Works out the pages' directives, prints the sheets, and generates what no author writes.
    fn make_pages_and_sheets(
        &mut self,
        pages: Vec<(ParsedPage, Problems)>,
        sheets: &[SheetFile],
        settings: &Settings,
        context: &Context,
        options: BuildOptions,
    ) -> Result<(), Problems> {
        let (pages, found): (Vec<_>, Vec<_>) = pages.into_iter().unzip();
        self.problems.append(found.into_iter().collect());
        let authored: Vec<_> = pages.iter().map(|page| page.path.clone()).collect();
        let expander = Expander::new(context);
        let generate = || {
            let mut pages = if options.only_own_pages {
                Vec::new()
            } else {
                reference_pages(&authored, context)
            };
            pages.extend(contents_pages(&authored, settings));
            expander.documents(pages)
        };
        let print = || print_sheets(sheets, settings, context);
        // Long jobs start first, so that short ones can keep the other cores busy until the end.
        let (own_pages, (generated, mut printed)) =
            rayon::join(|| expander.documents(pages), || rayon::join(generate, print));
        let (documents, found): (Vec<_>, Vec<_>) = own_pages.into_iter().chain(generated).unzip();
        self.problems.append(found.into_iter().collect());

        let common = || if options.only_own_pages { Ok(Vec::new()) } else { common_files(context) };
        let (lessons, common) =
            rayon::join(|| print_lessons(&documents, &mut printed, context), common);
        self.generated = common?;
        self.generated.extend(lessons);
        self.generated.extend(downloads(&documents, &mut self.problems));
        self.generated.extend(files_for_hosts(&documents, settings)?);
        self.generated.extend(bibtex_file(settings));
        self.problems.append(printed.problems);
        check_sheet_lists(&documents, sheets, &mut self.problems);
        self.own_files = printed.files;
        self.sheets = printed.entries;
        self.documents = documents;
        drop_in_background(printed.printouts);
        Ok(())
    }

    /// Drops each generated page or file whose name an author's has, and returns the author's paths.
    fn let_own_files_win(
        &mut self,
        other_files: &[ContentFile],
        maker: Option<&MakerModule>,
        settings: &Settings,
        context: &Context,
    ) -> Vec<String> {
        let mut own = OwnNames::default();
        let is_resource = |path: &str| settings.lists_as_resource(path);
        for page in &self.documents {
            if let Some(origin) = page.origin() {
                own.add(page.html_path(), origin, is_resource(&format!("{}.md", page.path)));
            }
        }
        for file in &self.own_files {
            own.add(file.path.clone(), &file.origin, is_resource(&file.path));
        }
        for file in other_files {
            own.add(file.path.clone(), &file.shown, is_resource(&file.path));
        }

        self.documents.retain(|page| page.origin().is_some() || own.try_claim(&page.html_path()));
        self.has_book = own.try_claim(BOOK_PATH);
        self.has_running_heads = self.has_book && own.try_claim(RUNNING_HEADS_PATH);
        if let Some(module) = maker
            && own.try_claim(MAKER_PATH)
        {
            self.maker = self.problems.record(module.page(settings, context, &mut self.generated));
        }
        self.generated.retain(|(path, _)| own.try_claim(path));
        self.problems.extend(own.warnings);
        own.replacements
    }

    /// Checks the links, and keeps the author's files and the answer keys that they lead to.
    fn follow_links(
        &mut self,
        other_files: Vec<ContentFile>,
        replacements: Vec<String>,
        settings: &Settings,
    ) {
        let mut names: BTreeSet<&str> =
            self.generated.iter().map(|(path, _)| path.as_str()).collect();
        names.extend(self.own_files.iter().map(|file| file.path.as_str()));
        names.extend(other_files.iter().map(|file| file.path.as_str()));
        names.extend(self.has_book.then_some(BOOK_PATH));
        names.extend(self.maker.as_ref().map(|_| MAKER_PATH));
        resolve_links(&mut self.documents, &names, &self.left_out, &mut self.problems);

        let mut linked = linked_paths(&self.documents, &self.sheets);
        linked.extend(replacements);
        let Self { own_files, left_out, problems, .. } = self;
        own_files.extend(choose_files(other_files, &mut linked, settings, left_out, problems));
        // A link to a key on one paper publishes it on both.
        let is_unlinked = |sheet: &&SheetEntry| !key_paths(sheet).any(|path| linked.contains(path));
        let keys: HashSet<_> = self.sheets.iter().filter(is_unlinked).flat_map(key_paths).collect();
        for key in own_files.extract_if(.., |file| keys.contains(file.path.as_str())) {
            left_out.add(key.path, Reason::AnswerKey);
        }
    }

    /// Adds the HTML of the pages, the book and the maker, and returns the same pages as Markdown.
    fn render_pages(
        &mut self,
        contents: Option<&ParsedPage>,
        settings: &Settings,
    ) -> MarkdownFiles {
        let documents = &self.documents;
        let listed = contents
            .map(|contents| listed_pages(contents, documents, &self.left_out, &mut self.problems));
        let own_paths = self.own_files.iter().map(|file| &file.path);
        let playable = documents.iter().filter(|it| it.board.is_some() && !is_not_found(&it.path));
        let site = SiteContext {
            settings,
            chapters: reading_order(documents, &listed.unwrap_or_default()),
            full_list: documents.iter().find(|page| page.path == FULL_LIST),
            playable: playable.min_by_key(|page| page.path != "index"),
            sheets: &self.sheets,
            stylesheets: own_paths.filter(|path| is_site_stylesheet(path)).cloned().collect(),
            has_book: self.has_book,
            has_maker: self.maker.is_some(),
            boards: Default::default(),
        };
        let book = || site.has_book.then(|| book_page(&site)).flatten();
        let html = || html_pages(documents, &site);
        let markdown = || MarkdownFiles::new(documents, &site);
        let (book, (pages, markdown)) = rayon::join(book, || rayon::join(html, markdown));
        self.generated.extend(book.map(|book| (BOOK_PATH.into(), book.into())));
        if self.has_running_heads {
            self.generated.push((RUNNING_HEADS_PATH.into(), running_heads(&site).into()));
        }
        if let Some(MakerPage { introduction, form }) = &self.maker {
            self.generated.push((MAKER_PATH.into(), maker_page(introduction, &site, form).into()));
        }
        for (page, html) in documents.iter().zip(pages) {
            let (path, bytes) = (page.html_path(), html.into());
            match page.origin() {
                Some(origin) => self.own_files.push(OwnFile { path, bytes, origin: origin.into() }),
                None => self.generated.push((path, bytes)),
            }
        }
        markdown
    }

    /// Gives every file its place, and refuses two that need the same one.
    fn into_site(self, markdown: MarkdownFiles, words: Words) -> Checked<Site> {
        let Self { mut problems, left_out, documents, .. } = self;
        drop_in_background(documents);
        let mut files = Files::default();
        for (path, bytes) in self.generated {
            problems.record(files.add(path, bytes, None));
        }
        for OwnFile { path, bytes, origin } in self.own_files {
            problems.extend(warn_if_unportable(&path, &origin));
            problems.record(files.add(path, bytes, Some(&origin)));
        }
        // Any clash so far would only be repeated in the Markdown edition.
        if problems.has_errors() {
            return Err(problems);
        }
        for (path, text) in markdown.files {
            problems.record(files.add(format!("markdown/{path}"), text, None));
        }
        for path in markdown.copies {
            if let Some(bytes) = files.get(&path).cloned() {
                problems.record(files.add(format!("markdown/{path}"), bytes, None));
            }
        }
        problems.into_checked(Site { files, left_out, words })
    }
}

/// Freeing many small parts takes a while, and between steps another core is idle.
fn drop_in_background(value: impl Send + 'static) {
    rayon::spawn(|| drop(value));
}

/// The targets of the pages' links, and the answer keys that their lists of sheets offer.
fn linked_paths(documents: &[Document], sheets: &[SheetEntry]) -> HashSet<String> {
    let mut linked = HashSet::new();
    for page in documents {
        linked.extend(page.links.values().map(|target| target.path.clone()));
        for widget in page.widgets() {
            if let Widget::Sheets(list) = widget
                && list.offers_keys
            {
                linked
                    .extend(list.choose(sheets).into_iter().flat_map(key_paths).map(String::from));
            }
        }
    }
    linked
}

fn key_paths(sheet: &SheetEntry) -> impl Iterator<Item = &str> {
    sheet.separate_key.iter().flat_map(|key| &key.paths).map(String::as_str)
}

fn html_pages(documents: &[Document], site: &SiteContext) -> Vec<String> {
    let places: HashMap<_, _> = site.chapters.iter().map(|page| &page.path).zip(0..).collect();
    documents
        .par_iter()
        .map(|page| html_page(page, site, places.get(&page.path).copied()))
        .collect()
}
