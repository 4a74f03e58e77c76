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
            return Self { is_draft: is_draft_in_toml(text), ..Self::default() };
        };
        let never_ends = Problem::new("this front matter never ends")
            .help("close it with a line of `---`")
            .at(opening.clone());
        let Some((_, closing)) = lines.find(|(line, _)| is_fence(line) || *line == "...") else {
            problems.push(never_ends);
            return Self::default();
        };
        let yaml = &text[opening.end..closing.start];
        let options = Options::from_yaml(yaml, opening.end)
            .map_err(|problem| if runs_into_prose(yaml) { never_ends } else { problem });
        let mut options = problems.record(options).unwrap_or_default();
        // It is asked for only if it is there, so that `publisher` is not taken for a slip.
        let is_unpublished =
            yaml.to_lowercase().contains("published") && is_unpublished(&mut options);
        let front_matter = Self {
            title: options.text("title", limits::TITLE_CHARACTERS).map(Phrase::from),
            order: options.get("order", order),
            group: options.text("group", limits::TITLE_CHARACTERS),
            summary: options.caption("summary").map(Phrase::from),
            is_draft: options.is_on("draft") || is_unpublished,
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

/// A page may also just begin with a horizontal rule. Only a true `---` may hold other programs' keys
/// alone, or none.
fn has_front_matter(text: &str) -> bool {
    let mut lines = lines(text).map(|(line, _)| line);
    let Some(opening) = lines.next() else { return false };
    let first = lines.find(|line| !line.starts_with('#')).unwrap_or_default();
    match opening {
        "---" => first == "---" || looks_like_a_key(first),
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

/// TOML is not read, but a draft from Hugo or Zola is no less private for that.
fn is_draft_in_toml(text: &str) -> bool {
    let toml = text.trim_start().strip_prefix("+++").and_then(|rest| rest.split("+++").next());
    toml.is_some_and(|toml| {
        toml.lines().any(|line| line.replace(' ', "").starts_with("draft=true"))
    })
}

/// Jekyll says `published: false`. Other programs give that key a date.
fn is_unpublished(options: &mut Options) -> bool {
    let value = options.text("published", limits::TITLE_CHARACTERS).unwrap_or_default();
    ["false", "no", "off"].contains(&value.to_lowercase().as_str())
}

fn order(text: &str) -> Result<f64, Problem> {
    let number = undo_autocorrect(text).parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| {
        Problem::new(format!("`order` cannot be `{text}`")).help("give a number; lower comes first")
    })
}
