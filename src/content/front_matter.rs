use super::Fields;
use crate::{
    limits,
    problem::{Problem, Problems},
    scan::span_of,
    words::Phrase,
};

/// The YAML between two lines of `---` at the top of a page.
#[derive(Clone, Debug, Default)]
pub struct FrontMatter {
    pub title: Option<Phrase>,
    pub order: Option<f64>,
    pub summary: Option<Phrase>,
    /// Where the Markdown begins.
    pub end: usize,
}

impl FrontMatter {
    pub fn read(text: &str, problems: &mut Problems) -> Self {
        let lines = text.split_inclusive('\n').filter(|line| !line.trim().is_empty());
        let mut lines = lines.filter_map(|line| Some((line.trim_end(), span_of(line, text)?)));
        let Some(("---", opening)) = lines.next() else { return Self::default() };
        let is_closing = |line: &str| matches!(line, "---" | "...");
        let first = lines.clone().map(|(line, _)| line).find(|line| !line.starts_with('#'));
        // Otherwise the page just begins with a horizontal rule.
        if !first.is_some_and(|line| is_closing(line) || looks_like_a_key(line)) {
            return Self::default();
        }
        let Some((_, closing)) = lines.find(|(line, _)| is_closing(line)) else {
            let problem =
                Problem::new("this front matter never ends").help("close it with a line of `---`");
            problems.push(problem.at(opening));
            return Self::default();
        };
        let fields = Fields::from_yaml(&text[opening.end..closing.start], opening.end);
        let mut fields = problems.note(fields).unwrap_or_default();
        let front_matter = Self {
            title: fields.text("title", limits::TITLE_CHARACTERS).map(Phrase::from),
            order: fields.get("order", order),
            summary: fields.caption("summary").map(Phrase::from),
            end: closing.end,
        };
        problems.0.extend(fields.problems().0);
        front_matter
    }
}

pub(super) fn looks_like_a_key(line: &str) -> bool {
    let key = line.split_once(':').map_or("", |(key, _)| key.trim().trim_matches(['"', '\'']));
    !key.is_empty() && key.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
}

fn order(text: &str) -> Result<f64, Problem> {
    let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| {
        Problem::new(format!("`order` cannot be `{text}`")).help("give a number; lower comes first")
    })
}
