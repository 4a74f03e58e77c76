//! Finds what each link means, and refuses those that lead nowhere.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::published::{LeftOut, Reason};
use crate::{
    content::{FileRole, is_ignored},
    page::{Document, Target, Url, game_address, percent_decoded, relative},
    problem::{PROBLEMS_SHOWN, Problem, Problems, nearest},
};

/// Follows the links of each page in turn.
struct Follower<'a> {
    /// By their HTML paths.
    pages: HashMap<String, &'a Document>,
    /// Every other path that a link may name.
    files: &'a BTreeSet<&'a str>,
    left_out: &'a LeftOut,
    /// Those of the page whose links are being followed.
    problems: Problems,
    /// How many more problems the report can show. A suggestion compares every name, so only those
    /// get one.
    room_in_report: usize,
}

/// Gives each document the targets of its links.
pub fn resolve_links(
    documents: &mut [Document],
    files: &BTreeSet<&str>,
    left_out: &LeftOut,
    problems: &mut Problems,
) {
    let pages = documents.iter().map(|page| (page.html_path(), page)).collect();
    let mut follower = Follower {
        pages,
        files,
        left_out,
        problems: Problems::default(),
        room_in_report: PROBLEMS_SHOWN,
    };
    let targets = documents.iter().map(|page| follower.follow_all(page, problems)).collect_vec();
    for (document, links) in documents.iter_mut().zip(targets) {
        document.links = links;
    }
}

impl Follower<'_> {
    fn follow_all(&mut self, page: &Document, problems: &mut Problems) -> HashMap<String, Target> {
        let from = page.html_path();
        let mut targets = HashMap::new();
        for url in page.markup.urls.iter().filter(|url| !url.is_external()) {
            let exists = |path: &str| self.pages.contains_key(path) || self.files.contains(path);
            let Some(path) = url.find(&from, exists) else {
                self.problems.push(self.missing_file(url, &from));
                continue;
            };
            let mut suffix = url.suffix().replace(' ', "%20");
            if let Some(to) = self.pages.get(&path)
                && let Some((query, fragment)) = suffix.split_once('#')
            {
                let checked = self.check_fragment(url, page, to, fragment);
                if let Some(id) = self.problems.record(checked).flatten() {
                    suffix = format!("{query}#{id}");
                }
            }
            targets.insert(url.text.clone(), Target { path, suffix });
        }
        self.room_in_report = self.room_in_report.saturating_sub(self.problems.0.len());
        problems.append(page.source.place(std::mem::take(&mut self.problems)));
        targets
    }

    fn missing_file(&self, url: &Url, from: &str) -> Problem {
        if url.is_on_this_computer() {
            return dead(url, "it works only on this computer")
                .help("copy the file into the content folder, and link to it there");
        }
        let Some(path) = url.written_path(from) else {
            return dead(url, "it leads out of the site");
        };
        let (cause, help) = match self.left_out.reason(&path) {
            Some(Reason::Draft) => ("that page is a draft", "publish it, or remove the link"),
            Some(Reason::LinkOut) => {
                ("a symbolic link out of the content is not followed", "copy the files in")
            }
            _ if path.split('/').any(is_ignored) => (
                "hidden, lock and backup files are ignored, and this has such a name",
                "rename the file or its folder",
            ),
            _ if !matches!(FileRole::of(&path), FileRole::Page(_) | FileRole::Other) => (
                "a file of that name is read, and is not published",
                "link to what is made from it, or to a copy with another name",
            ),
            _ => {
                let near = self.may_suggest().then(|| self.suggestion(from, &path, url.is_raw));
                let help = near.flatten().unwrap_or("add the file, or correct the link".into());
                return dead(url, "there is no such file").help(help);
            }
        };
        dead(url, cause).help(help)
    }

    fn suggestion(&self, from: &str, wanted: &str, is_raw: bool) -> Option<String> {
        let known = self.pages.keys().map(String::as_str).chain(self.files.iter().copied());
        let built = match FileRole::of(wanted) {
            FileRole::Page(page) => page + ".html",
            _ => wanted.to_owned(),
        };
        let near = nearest(&built, known.sorted_unstable())?;
        let page = near.strip_suffix(".html").filter(|_| !is_raw && self.pages.contains_key(near));
        let to_write = page.map_or(near.to_owned(), |page| format!("{page}.md"));
        Some(format!("did you mean `{}`?", relative(from, &to_write)))
    }

    /// Checks the place in a page that a link names, and gives its id if that is spelt otherwise.
    fn check_fragment<'p>(
        &self,
        url: &Url,
        from: &Document,
        page: &'p Document,
        fragment: &str,
    ) -> Result<Option<&'p str>, Problem> {
        let name = percent_decoded(fragment);
        if let Some(id) = page.anchors.get(&name) {
            return Ok((*id != name).then_some(id));
        }
        // A generated page cannot know the headings of an author's page that has replaced its target.
        let is_to_replacement = from.origin().is_none() && page.origin().is_some();
        // Browsers know these two without being told.
        if name.is_empty() || name.eq_ignore_ascii_case("top") || is_to_replacement {
            return Ok(None);
        }
        if name.contains('=') {
            return game_address::read(fragment, page.board).map(|_| None).map_err(|cause| {
                let mut problem = dead(url, &cause.message).into_warning();
                problem.help = cause.help;
                problem
            });
        }
        if page.mentioned_ids.contains(&name) {
            // The page's own script may yet make it.
            let problem = dead(url, "that id is only in a comment or a script").into_warning();
            return Err(problem.help("link to a place that the reader can see"));
        }
        let mut problem = dead(url, "that page has no such heading");
        if self.may_suggest() && !page.anchors.is_empty() {
            let ids = page.anchors.values().unique().collect_vec();
            problem.help = Problem::unknown("heading", &name, &ids).help;
        }
        Err(problem)
    }

    fn may_suggest(&self) -> bool {
        self.problems.0.len() < self.room_in_report
    }
}

/// Raw HTML is published as its author wrote it, so what is wrong there is only a warning.
fn dead(url: &Url, cause: &str) -> Problem {
    let problem = Problem::new(format!("the link to `{}` is dead: {cause}", url.text));
    if url.is_raw { problem.into_warning() } else { problem }.at(url.span.clone())
}
