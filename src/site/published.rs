//! What of a content folder is published: a site holds what its pages refer to.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    fmt,
};

use itertools::Itertools;

use super::{
    edition::Edition,
    files::{OwnFile, folders_of},
};
use crate::{
    content::{ContentFile, FileRole, Settings, is_within},
    page::{ParsedPage, Url, is_not_found, raw_html},
    problem::{Problem, Problems},
    terminal_text,
};

/// Hosts, browsers and search engines ask for these without a link.
const SOUGHT_BY_NAME: [&str; 9] = [
    ".nojekyll",
    "404.html",
    "CNAME",
    "_headers",
    "_redirects",
    "apple-touch-icon.png",
    "favicon.ico",
    "robots.txt",
    "sitemap.xml",
];

/// How many files the message names for each reason. It counts the rest.
const NAMES_SHOWN: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Unlinked,
    Draft,
    Unlisted,
    AnswerKey,
    LinkOut,
}

/// The files that are not published, by their paths in the content.
#[derive(Default)]
pub struct LeftOut(BTreeMap<String, Reason>);

impl Reason {
    /// Why such files are left out, and how to publish them.
    fn advice(self) -> &'static str {
        match self {
            Self::Unlinked => {
                "no page refers to them; add a link, or list them under `resources` in site.yaml"
            }
            Self::Draft => "drafts; remove `draft: true` or `published: false`",
            Self::Unlisted => "pages that SUMMARY.md does not list; list them",
            Self::AnswerKey => "answer keys; add a link, or `keys: true` to a `sheets` block",
            Self::LinkOut => "symbolic links out of the content; copy the files in",
        }
    }
}

impl LeftOut {
    pub fn add(&mut self, path: String, reason: Reason) {
        self.0.insert(path, reason);
    }

    /// Why the file that a link names, or a folder that leads to it, is left out.
    pub fn reason(&self, path: &str) -> Option<Reason> {
        let page = match FileRole::of(path) {
            FileRole::Page(page) => page,
            _ => path.trim_end_matches(".html").to_owned(),
        };
        let as_page = format!("{page}.md");
        folders_of(path).chain([path, &as_page]).find_map(|path| self.0.get(path).copied())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Left out of the site:")?;
        for &reason in self.0.values().sorted().dedup() {
            let paths = self.0.iter().filter(|(_, why)| **why == reason);
            let mut names = paths.map(|(path, _)| path.clone()).collect_vec();
            if names.len() > NAMES_SHOWN + 1 {
                let others = names.drain(NAMES_SHOWN..).count();
                names.push(format!("{} more", terminal_text::with_commas(others)));
            }
            write!(f, "\n  {} ({})", terminal_text::list(names, "and"), reason.advice())?;
        }
        Ok(())
    }
}

/// The pages to publish, with their problems. `contents` is the page `SUMMARY.md`, if there is one.
pub fn choose_pages(
    mut pages: Vec<(ParsedPage, Problems)>,
    contents: Option<&ParsedPage>,
    settings: &Settings,
    shows_drafts: bool,
    left_out: &mut LeftOut,
) -> Vec<(ParsedPage, Problems)> {
    for (draft, _) in pages.extract_if(.., |(page, _)| page.front_matter.is_draft && !shows_drafts)
    {
        left_out.add(draft.markdown_path(), Reason::Draft);
    }
    let Some(contents) = contents else { return pages };

    let by_path: HashMap<_, _> = pages.iter().map(|(page, _)| (page.html_path(), page)).collect();
    let needs_no_link = |page: &&ParsedPage| {
        page.path == "index"
            || is_not_found(&page.path)
            || page.front_matter.is_draft
            || settings.lists_as_resource(&page.markdown_path())
    };
    let mut to_follow = by_path.values().copied().filter(needs_no_link).collect_vec();
    let mut reached: HashSet<_> = to_follow.iter().map(|page| page.html_path()).collect();
    to_follow.push(contents);
    while let Some(page) = to_follow.pop() {
        for url in &page.markup.urls {
            if let Some(path) = url.find(&page.html_path(), |path| by_path.contains_key(path))
                && reached.insert(path.clone())
            {
                to_follow.push(by_path[&path]);
            }
        }
    }
    for (unlisted, _) in pages.extract_if(.., |(page, _)| !reached.contains(&page.html_path())) {
        left_out.add(unlisted.markdown_path(), Reason::Unlisted);
    }
    pages
}

/// Reads the files to copy into the site: those that are `linked` or need no link, and whatever
/// those refer to in their turn, which is added to `linked`.
pub fn choose_files(
    files: Vec<ContentFile>,
    linked: &mut HashSet<String>,
    settings: &Settings,
    left_out: &mut LeftOut,
    problems: &mut Problems,
) -> Vec<OwnFile> {
    let is_wanted = |file: &ContentFile| {
        let path = file.path.as_str();
        linked.contains(path)
            || is_site_stylesheet(path)
            || SOUGHT_BY_NAME.contains(&path)
            || settings.lists_as_resource(path)
    };
    let (mut to_read, others): (Vec<_>, Vec<_>) = files.into_iter().partition(is_wanted);
    let mut others: HashMap<_, _> =
        others.into_iter().map(|file| (file.path.clone(), file)).collect();
    let mut chosen = Vec::new();
    while let Some(file) = to_read.pop() {
        let bytes = problems.record(file.read()).unwrap_or_default();
        for url in urls_in_file(&file.path, &bytes) {
            linked.extend(url.written_path(&file.path).filter(|_| !url.is_external()));
            if let Some(path) = url.find(&file.path, |path| others.contains_key(path)) {
                to_read.extend(others.remove(&path));
            }
        }
        chosen.push(OwnFile { path: file.path, bytes, origin: file.shown });
    }
    for path in others.into_keys() {
        left_out.add(path, Reason::Unlinked);
    }
    chosen.sort_by(|one, other| one.origin.cmp(&other.origin));
    chosen
}

/// A stylesheet at the top of the content is loaded by every page.
pub fn is_site_stylesheet(path: &str) -> bool {
    !path.contains('/') && path.to_lowercase().ends_with(".css")
}

fn urls_in_file(path: &str, bytes: &[u8]) -> Vec<Url> {
    let text = || encoding_rs::UTF_8.decode(bytes).0;
    match path.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
        "css" => raw_html::urls_in_css(&text(), &(0..0)),
        "html" | "htm" | "svg" => raw_html::urls(&text(), &raw_html::tags(&text())),
        _ => Vec::new(),
    }
}

/// Warns of each name under `resources` that matches nothing.
pub fn check_resources(edition: &Edition, problems: &mut Problems) {
    let Edition { settings, pages, other_files, .. } = edition;
    let page_paths = pages.iter().map(|(page, _)| page.markdown_path());
    let paths = page_paths.chain(other_files.iter().map(|file| file.path.clone())).collect_vec();
    for resource in &settings.resources {
        if !paths.iter().any(|path| is_within(path, resource)) {
            let problem = Problem::warning(format!("there is nothing to publish at `{resource}`"))
                .help("name a file or folder by its path from the top of the content");
            problems.append(settings.blame("resources", problem));
        }
    }
}
