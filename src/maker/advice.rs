//! What the maker tells a teacher about a sheet that can be made: what its empty boxes stand for,
//! how much there is to print, and which choices would disappoint on paper.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::{
    canvas::{Drawing, Paper},
    figure::{
        Context,
        network::{Network, View},
    },
    game::Size,
    problem::Problems,
    sheet::{Kind, Part, Section, Sheet},
    words::{Phrase, Words},
};

/// This many boards to a page are never too small.
const NEVER_CROWDED: usize = 12;

/// What each empty box stands for, by its key.
pub fn defaults(section: &Section, words: &Words) -> Value {
    let Section { sheet, numbers, default_instructions, .. } = section;
    json!({
        "title": (sheet.kind.design().title)(&sheet.request, words).text,
        "instructions": default_instructions.text,
        "count": words.number(numbers.count).text,
        "per_page": words.number(numbers.per_page).text,
    })
}

/// A caution for each key that needs one. `pages` are the pupils' pages that will be printed.
pub fn cautions(
    Section { sheet, numbers, .. }: &Section,
    pages: &[Drawing],
    context: &Context,
) -> Result<Vec<(&'static str, Phrase)>, Problems> {
    let (request, words) = (&sheet.request, context.words);
    let mut cautions = Vec::new();
    if sheet.kind == Kind::Network {
        let solution = context.solutions.get(request.size, request.rules);
        let most = Network::new(View::Compressed, &solution)?.graph.node_count() / 2;
        if request.count > Some(most) {
            cautions.push(("count", words.maker_caution_gaps(most)));
        }
        let is_small = matches!(request.paper.unwrap_or_default(), Paper::A4 | Paper::Letter);
        if is_small && request.size >= Size::EIGHT {
            cautions.push(("paper", words.maker_caution_paper()));
        }
    }
    let most = NEVER_CROWDED.max(2 * numbers.per_page);
    if request.per_page > Some(most) {
        cautions.push(("per_page", words.maker_caution_crowded(most)));
    }
    if request.instructions.is_some() || !request.questions.is_empty() {
        // The same sheet without the teacher's words shows whether they add any pages.
        let mut plain = sheet.clone();
        let own = &mut plain.request;
        (own.title, own.instructions, own.questions) = Default::default();
        own.versions = own.versions.and(Some(1));
        let plain = plain.lay_out(context)?.print(Part::Questions, words).pages;
        if !plain.is_empty() && pages_each(pages) > pages_each(&plain) {
            let key = if request.questions.is_empty() { "instructions" } else { "ask" };
            cautions.push((key, words.maker_caution_longer()));
        }
    }
    Ok(cautions)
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
