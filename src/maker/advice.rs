//! What the maker tells a teacher about a sheet that can be made: what its empty boxes stand for,
//! how much there is to print, and which choices would disappoint on paper.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::{
    canvas::{Drawing, LineEnd, Paper, TextRole},
    figure::{
        Context,
        network::{Network, View},
    },
    game::Size,
    problem::Problems,
    sheet::{Kind, Part, Sheet},
    words::{Phrase, Words},
};

/// What each empty box stands for by its key, and a caution for each key that needs one.
pub struct Advice {
    pub defaults: Value,
    pub cautions: Vec<(&'static str, Phrase)>,
}

impl Advice {
    /// `pages` are the pupils' pages of the sheet.
    pub fn on(sheet: &Sheet, pages: &[Drawing], context: &Context) -> Result<Self, Problems> {
        let (Sheet { kind, request, .. }, words) = (sheet, context.words);
        // The same sheet without the teacher's words shows what they replace, and what they add.
        let mut plain = sheet.clone();
        let own = &mut plain.request;
        (own.title, own.instructions, own.questions, own.paper) = Default::default();
        own.versions = own.versions.and(Some(1));
        let plain = plain.lay_out(context)?.print(Part::Questions, words);

        let (count, per_page) = default_numbers(*kind, request.size);
        let defaults = json!({
            "title": plain.title.text,
            "instructions": plain.pages.iter().map(instructions_on).unique().join(" ").trim(),
            "count": count.map_or(words.maker_all(), |count| words.number(count)).text,
            "per_page": words.number(per_page).text,
        });

        let network = (*kind == Kind::Network).then(|| {
            Network::new(View::Compressed, &context.solutions.get(request.size, request.rules))
        });
        let most_gaps = network.transpose()?.map(|network| network.graph.node_count() / 2);
        let is_small_paper = matches!(request.paper.unwrap_or_default(), Paper::A4 | Paper::Letter);
        let mut cautions = Vec::new();
        if let Some(most) = most_gaps.filter(|&most| request.count > Some(most)) {
            cautions.push(("count", words.maker_caution_gaps(most)));
        }
        if *kind == Kind::Network && request.size >= Size::EIGHT && is_small_paper {
            cautions.push(("paper", words.maker_caution_paper()));
        }
        if request.per_page > Some(2 * per_page) {
            cautions.push(("per_page", words.maker_caution_crowded(2 * per_page)));
        }
        if !plain.pages.is_empty() && pages_each(pages) > pages_each(&plain.pages) {
            let key = if request.questions.is_empty() { "instructions" } else { "ask" };
            cautions.push((key, words.maker_caution_longer()));
        }
        Ok(Self { defaults, cautions })
    }
}

/// How many exercises a kind has, unless it has all that there are, and how many go on a page.
fn default_numbers(kind: Kind, size: Size) -> (Option<usize>, usize) {
    match kind {
        Kind::Positions => (None, 30),
        Kind::Cards => (None, 16),
        Kind::Blank => (Some(50), 25),
        Kind::Puzzles => (Some(6), 6),
        Kind::Counters if size.points() == 10 => (Some(4), 4),
        Kind::Counters if size.points() == 12 => (Some(5), 5),
        _ => (Some(8), 8),
    }
}

/// The words under the title, which are the first paragraph that is as wide as the page.
fn instructions_on(page: &Drawing) -> String {
    let lines = page.texts().filter(|it| it.role == TextRole::Body && it.room == page.size.x);
    let lines = lines.take_while_inclusive(|line| line.line_end != LineEnd::Paragraph);
    lines
        .flat_map(|it| [&*it.words, if it.line_end == LineEnd::Space { " " } else { "" }])
        .collect()
}

/// The pages of one version share a description.
fn pages_each(pages: &[Drawing]) -> usize {
    let versions = pages.iter().map(|page| &page.description).dedup_with_count();
    versions.map(|(pages, _)| pages).max().unwrap_or_default()
}

/// What will come out of the printer.
pub fn summary(sheet: &Sheet, for_pupils: &[Drawing], key: &[Drawing], words: &Words) -> Phrase {
    let sheets = match sheet.request.versions {
        Some(2..) => words.maker_pages_each(pages_each(for_pupils), for_pupils.len()),
        _ => words.maker_pages_to_copy(for_pupils.len()),
    };
    match (for_pupils.len(), key.len()) {
        (_, 0) => sheets,
        (0, key) => words.maker_pages_only_key(key),
        (_, key) => Phrase::sentences([sheets, words.maker_pages_key(key)]),
    }
}
