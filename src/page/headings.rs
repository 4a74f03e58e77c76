//! A page's headings, and the ids that links can lead to.

use std::collections::{BTreeMap, HashMap, HashSet};

use pulldown_cmark::{Event, HeadingLevel, Tag};
use unicode_normalization::char::is_combining_mark;

use super::document::{Piece, inside_heading, plain_text};
use crate::{
    limits,
    problem::{Problem, Problems, Span, check_limit},
};

pub struct Heading {
    /// Its place among the page's pieces.
    index: usize,
    span: Span,
    pub is_top: bool,
    text: String,
    /// The id that its author gave it with `{#id}`.
    chosen_id: Option<String>,
}

impl Heading {
    pub fn all_in(pieces: &[(Piece, Span)]) -> Vec<Self> {
        let mut headings = Vec::new();
        for (index, (piece, span)) in pieces.iter().enumerate() {
            if let Piece::Markdown(Event::Start(Tag::Heading { level, id, .. })) = piece {
                headings.push(Self {
                    index,
                    span: span.clone(),
                    is_top: *level == HeadingLevel::H1,
                    text: plain_text(inside_heading(&pieces[index + 1..])),
                    chosen_id: id.as_deref().map(String::from),
                });
            }
        }
        headings
    }

    /// The first heading of the top level, or else of any level.
    pub fn leading(headings: &[Self]) -> Option<&Self> {
        headings
            .iter()
            .filter(|heading| !heading.text.is_empty())
            .min_by_key(|heading| !heading.is_top)
    }

    /// A title is repeated in the menu of every page, so it is cut short at the limit.
    pub fn as_title(&self, problems: &mut Problems) -> String {
        let letters = self.text.chars();
        let limit = limits::TITLE_CHARACTERS;
        let Err(problem) = check_limit(letters.clone().count(), limit, "characters in a title")
        else {
            return self.text.clone();
        };
        let help = "the menu shows only its start; shorten it, or give a `title` in front matter";
        problems.push(problem.into_warning().help(help).at(self.span.clone()));
        letters.take(limit - 1).chain(['…']).collect()
    }
}

/// Gives each heading one id. A link may also name a heading as mdBook would, so this returns our id
/// for each of mdBook's.
pub fn give_ids(
    headings: &[Heading],
    pieces: &mut [(Piece, Span)],
    ids: &mut Ids,
    problems: &mut Problems,
) -> BTreeMap<String, String> {
    let claim_chosen = |heading: &Heading| {
        problems.record(ids.claim_chosen(heading.chosen_id.as_ref()?, &heading.span))
    };
    let chosen: Vec<_> = headings.iter().map(claim_chosen).collect();
    let mut aliases = BTreeMap::new();
    let mut alias_names = Ids::default();
    for (heading, chosen) in headings.iter().zip(chosen) {
        let stem = github_id(&heading.text);
        let Some(given) = chosen.or_else(|| (!stem.is_empty()).then(|| ids.fresh(&stem))) else {
            continue;
        };
        let typed =
            format!("{} {}", heading.text, heading.chosen_id.as_deref().unwrap_or_default());
        aliases.insert(alias_names.fresh(&mdbook_id(typed.trim_end())), given.clone());
        if let (Piece::Markdown(Event::Start(Tag::Heading { id, .. })), _) =
            &mut pieces[heading.index]
        {
            *id = Some(given.into());
        }
    }
    aliases
}

/// The id that GitHub gives a heading. It keeps the marks that Hindi and Thai cannot be spelt without.
fn github_id(heading: &str) -> String {
    id_keeping(heading, |letter| letter.is_alphanumeric() || is_combining_mark(letter))
}

pub fn mdbook_id(heading: &str) -> String {
    id_keeping(heading, char::is_alphanumeric)
}

fn id_keeping(heading: &str, is_letter: fn(char) -> bool) -> String {
    let kept = heading
        .chars()
        .filter(|&letter| is_letter(letter) || letter.is_whitespace() || "-_".contains(letter));
    kept.map(|letter| if letter.is_whitespace() { '-' } else { letter })
        .flat_map(char::to_lowercase)
        .collect()
}

/// Hands out the ids of a page, so that no two elements share one.
#[derive(Default)]
pub struct Ids {
    pub taken: HashSet<String>,
    /// The last number that was put after each stem.
    numbers: HashMap<String, usize>,
}

impl Ids {
    /// Takes this very id, if it is free.
    pub fn claim(&mut self, id: &str) -> Option<String> {
        let is_fit = !id.is_empty() && !id.contains(char::is_whitespace);
        (is_fit && self.taken.insert(id.to_owned())).then(|| id.to_owned())
    }

    /// Takes the first free id of `stem`, `stem-1`, `stem-2` and so on.
    pub fn fresh(&mut self, stem: &str) -> String {
        let mut id = stem.to_owned();
        while !self.taken.insert(id.clone()) {
            let number = self.numbers.entry(stem.to_owned()).or_default();
            *number += 1;
            id = format!("{stem}-{number}");
        }
        id
    }

    /// Takes an id that an author has asked for at `span`.
    pub fn claim_chosen(&mut self, id: &str, span: &Span) -> Result<String, Problem> {
        self.claim(id).ok_or_else(|| {
            Problem::warning(format!("the id `{id}` is used twice on this page"))
                .help("choose another, as a link can lead to only one")
                .at(span.clone())
        })
    }
}
