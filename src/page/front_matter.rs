//! The YAML between two lines of `---` at the top of a page.

use super::lint::{looks_like_a_key, runs_into_prose};
use crate::{
    limits,
    notation::undo_autocorrect,
    options::Options,
    problem::{Problem, Problems, Span, span_of},
    words::Phrase,
};

const KEYS: [&str; 6] = ["title", "order", "group", "summary", "draft", "published"];

#[derive(Clone, Debug, Default)]
pub struct FrontMatter {
    pub title: Option<Phrase>,
    pub order: Option<f64>,
    pub group: Option<String>,
    pub summary: Option<Phrase>,
    pub is_draft: bool,
    /// Where the Markdown begins.
    pub end: usize,
}

impl FrontMatter {
    pub fn read(text: &str, problems: &mut Problems) -> Self {
        let mut lines = lines(text);
        let Some((_, opening)) = lines.next().filter(|_| has_front_matter(text)) else {
            problems.extend(left_as_text(text));
            return Self { is_draft: says_draft(text), ..Self::default() };
        };
        let never_ends = Problem::new("this front matter never ends")
            .help("close it with a line of `---`")
            .at(opening.clone());
        // A rule that is indented further is part of a value.
        let indent = |line: &str| line.len() - line.trim_start().len();
        let closes = |line: &str| {
            (is_fence(line) || line == "...") && indent(line) <= indent(&text[opening.clone()]) + 1
        };
        let Some((_, closing)) = lines.find(|(line, _)| closes(line)) else {
            problems.push(never_ends);
            return Self::default();
        };
        let yaml = &text[opening.end..closing.start];
        let options = Options::from_yaml(yaml, opening.end)
            .map_err(|problem| if runs_into_prose(yaml) { never_ends } else { problem });
        let mut options = problems.record(options).unwrap_or_default();
        // Once `published` is a known key, `publisher` is an error, as a slip for it.
        if yaml.to_lowercase().contains("published") {
            options.mark_known("published");
        }
        let front_matter = Self {
            title: options.text("title", limits::TITLE_CHARACTERS).map(Phrase::from),
            order: options.get("order", order),
            group: options.text("group", limits::TITLE_CHARACTERS),
            summary: options.caption("summary").map(Phrase::from),
            is_draft: options.is_on("draft") || says_draft(text),
            end: closing.end,
        };
        options.excuse_unknown_keys();
        problems.append(options.into_problems());
        front_matter
    }
}

/// The lines that are not blank, each with its place up to the start of the next line.
fn lines(text: &str) -> impl Iterator<Item = (&str, Span)> + Clone {
    let lines = text.split_inclusive('\n').filter(|line| !line.trim().is_empty());
    lines.filter_map(|line| Some((line.trim_end(), span_of(line, text)?)))
}

/// A page may just begin with a horizontal rule, so a key must follow, unless the block is empty.
/// After a mistyped fence, that key must be one of ours.
fn has_front_matter(text: &str) -> bool {
    let mut lines = lines(text).map(|(line, _)| line);
    let Some(opening) = lines.next() else { return false };
    let first = lines.find(|line| !line.starts_with('#')).unwrap_or_default();
    match opening {
        "---" => {
            first == "---" && !text.trim_start().starts_with("---\n\n#") || looks_like_a_key(first)
        }
        _ => is_fence(opening) && looks_like_a_key(first) && has_our_key(first),
    }
}

/// Three dashes, or the same indented, miscounted, autocorrected or borrowed from another program.
fn is_fence(line: &str) -> bool {
    let plain = undo_autocorrect(line);
    let is_dashes = !plain.is_empty() && plain.chars().all(|letter| letter == '-');
    is_dashes && line.trim() != "-" || matches!(plain.as_str(), "+++" | "…")
}

fn has_our_key(line: &str) -> bool {
    let word = line.trim_start().split([' ', '\t', ':', '=']).next().unwrap_or_default();
    KEYS.contains(&word.to_lowercase().as_str())
}

/// Warns if the first paragraph of a page with no front matter was meant as some.
fn left_as_text(text: &str) -> Option<Problem> {
    let mut paragraph = lines(text.trim_start().split("\n\n").next()?).map(|(line, _)| line);
    let first = paragraph.next()?;
    let is_meant = if is_fence(first) {
        first == "+++" || paragraph.clone().any(has_our_key)
    } else {
        has_our_key(first) && looks_like_a_key(first) && paragraph.clone().any(is_fence)
    };
    let faulty = paragraph.next().filter(|line| first == "---" && !looks_like_a_key(line));
    let problem = Problem::warning("this is published as text, because front matter is YAML")
        .help("write lines such as `title: Our game`, between two lines of `---`");
    is_meant.then(|| problem.within(span_of(faulty.unwrap_or(first), text)))
}

/// Whether the block at the top of a page marks it as a draft. This goes by the words alone, as a draft
/// is no less private for being in TOML, or in front matter with a slip in it.
fn says_draft(text: &str) -> bool {
    const SIGNS: [&str; 6] =
        ["drafttrue", "draftyes", "drafton", "publishedfalse", "publishedno", "publishedoff"];
    let mut lines =
        text.lines().skip_while(|line| line.trim().is_empty() || line.starts_with("<!--"));
    let is_fenced = lines.next().is_some_and(is_fence);
    let block = lines.take_while(|line| !is_fence(line) && !line.starts_with("```"));
    let mut settings = block.flat_map(|line| line.split([',', '#']));
    let letters =
        |setting: &str| setting.replace(|it: char| !it.is_alphabetic(), "").to_lowercase();
    is_fenced && settings.any(|setting| SIGNS.contains(&letters(setting).as_str()))
}

fn order(text: &str) -> Result<f64, Problem> {
    let number = undo_autocorrect(text).parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| {
        Problem::new(format!("`order` cannot be `{text}`")).help("give a number; lower comes first")
    })
}
