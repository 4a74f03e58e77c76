//! The part of the sheet maker that runs in a browser, as WebAssembly.
//!
//! The page hands over what is in its form. That is written as a sheet file, which then takes the
//! same path as one given to `mutorere sheet`. `templates/script/maker/exported.d.ts` describes the
//! answers.

mod form;
#[cfg(test)]
mod tests;

use form::{Choices, FormAsYaml};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
#[cfg(feature = "maker")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    analysis::{
        Solution,
        puzzles::{Level, Puzzle},
    },
    canvas::{Drawing, Paper, centred},
    export::{png, svg, to_json},
    figure::{
        BoardLook, Context, Solutions,
        network::{Network, View},
    },
    game::{Position, Size},
    notation::{name, parse_position},
    options::{Keyword, listed_words},
    problem::Problems,
    sheet::{Kind, Part, Printable, Section, Sheet},
    words::{Phrase, Players, Translation, Words},
};

/// Enough for the smallest type to be read on the screen.
const PREVIEW_PIXELS: f32 = 1_000.0;
/// This many boards to a page are never too small.
const NEVER_CROWDED: usize = 12;

#[cfg(feature = "maker")]
#[wasm_bindgen]
extern "C" {
    /// The worker has this, to move the progress bar.
    #[wasm_bindgen(js_name = pageDone)]
    fn page_done();
}

#[cfg(not(feature = "maker"))]
fn page_done() {}

#[cfg_attr(feature = "maker", wasm_bindgen)]
pub struct Maker {
    words: Words,
    /// The last sheet that was reviewed, which is the one to preview and download.
    latest: Option<LaidOut>,
}

struct LaidOut {
    sheet_file: String,
    section: Section,
    printable: Printable,
    /// How many pages come before the answer key.
    pupils_pages: usize,
    cautions: Vec<(&'static str, Phrase)>,
}

/// `choices` is JSON: the name and value of each control, in the order of the form.
#[cfg_attr(feature = "maker", wasm_bindgen)]
#[allow(dead_code, reason = "the browser calls these")]
impl Maker {
    #[cfg_attr(feature = "maker", wasm_bindgen(constructor))]
    pub fn new(edition: &str, font: Option<Vec<u8>>) -> Result<Self, String> {
        let edition: MakerEdition = serde_json::from_str(edition).map_err(as_text)?;
        Ok(Self { words: edition.words(font).map_err(as_text)?, latest: None })
    }

    /// What the page should show for these choices.
    pub fn review(&mut self, choices: &str, page: usize) -> Result<String, String> {
        let choices = Choices::read(choices)?;
        let file = FormAsYaml::of(&choices, &self.words);
        let objections = match self.lay_out(&file.text) {
            Ok(()) => Vec::new(),
            Err(problems) => file.objections(&problems, &choices, &self.words),
        };
        let keys = choices.controls.iter().map(|control| &control.key).unique();
        Ok(to_json(&json!({
            "offered": keys.filter(|key| choices.is_offered(key)).collect_vec(),
            "chosenBoards": chosen_boards(&choices, &self.words),
            "objections": objections,
            "made": self.latest.as_ref().map(|sheet| sheet.describe(page, &choices, &self.words)),
        })))
    }

    /// A page on its paper, as PNG.
    pub fn preview(&self, page: usize) -> Result<Vec<u8>, String> {
        let Printable { pages, paper, .. } = &self.latest()?.printable;
        let page = pages.get(page.wrapping_sub(1)).ok_or("there is no such page")?;
        let paper = paper.size_for(page.size);
        let dpi = 72.0 * PREVIEW_PIXELS / paper.x.min(paper.y);
        png::file(&centred(page.clone(), paper), dpi, &self.words).map_err(as_text)
    }

    pub fn pdf(&self) -> Result<Vec<u8>, String> {
        self.latest()?.printable.pdf(&self.words, page_done).map_err(as_text)
    }

    /// The boards to pick from for the control named `key`.
    pub fn boards(&self, choices: &str, key: &str) -> Result<String, String> {
        Ok(to_json(&boards_on_offer(&Choices::read(choices)?, key, &self.words)))
    }
}

impl Maker {
    fn latest(&self) -> Result<&LaidOut, &'static str> {
        self.latest.as_ref().ok_or("no sheet has passed its review")
    }

    fn lay_out(&mut self, sheet_file: &str) -> Result<(), Problems> {
        if self.latest.as_ref().is_some_and(|latest| latest.sheet_file == sheet_file) {
            return Ok(());
        }
        self.latest = None;
        let sheet = Sheet::from_yaml(sheet_file)?.value;
        let (context, part) = (Context::new(&self.words, Solutions::default()), sheet.request.part);
        let mut printout = sheet.lay_out(&context)?;
        let printable = printout.print(part, &self.words);
        let section = printout.sections.remove(0);
        let key_pages = if part == Part::Questions { 0 } else { section.answer_key.len() };
        let pupils_pages = printable.pages.len() - key_pages;
        let cautions = cautions(&section, &printable.pages[..pupils_pages], &context)?;
        let sheet_file = sheet_file.to_owned();
        self.latest = Some(LaidOut { sheet_file, section, printable, pupils_pages, cautions });
        Ok(())
    }
}

impl LaidOut {
    /// `page` is the one to preview, if there are that many.
    fn describe(&self, page: usize, choices: &Choices, words: &Words) -> Value {
        let Section { sheet, numbers, default_instructions, .. } = &self.section;
        let pages = self.printable.pages.len();
        let page = page.clamp(1, pages);
        let (for_pupils, key) = self.printable.pages.split_at(self.pupils_pages);
        let ending = match sheet.request.part {
            Part::All => "",
            Part::Questions => "-sheets",
            Part::Key => "-key",
        };
        let cautions = self
            .cautions
            .iter()
            .map(|(key, it)| json!({ "control": choices.last(key), "words": it }));
        json!({
            "sheetFile": self.sheet_file,
            "stem": file_stem(&self.printable.title).unwrap_or(sheet.default_stem()) + ending,
            "summary": summary(sheet, for_pupils, key, words),
            "keyPage": (!key.is_empty()).then_some(for_pupils.len() + 1),
            // What each empty box stands for, by its key.
            "defaults": {
                "title": (sheet.kind.design().title)(&sheet.request, words).text,
                "instructions": default_instructions.text,
                "count": words.number(numbers.count).text,
                "per_page": words.number(numbers.per_page).text,
            },
            "cautions": cautions.collect_vec(),
            "page": page,
            "pages": pages,
            "caption": words.sheet_page(page, pages),
            "description": self.printable.pages[page - 1].description,
        })
    }
}

/// A caution for each key whose value would disappoint on paper. `pages` are those for pupils.
fn cautions(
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
fn summary(sheet: &Sheet, for_pupils: &[Drawing], key: &[Drawing], words: &Words) -> Phrase {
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

/// The first words of a title, without the marks that a file's name may not have.
fn file_stem(title: &str) -> Option<String> {
    let words = title.split(|it: char| it.is_whitespace() || it.is_ascii_punctuation());
    let stem = words.filter(|word| !word.is_empty()).join("-").to_lowercase();
    (!stem.is_empty()).then(|| stem.chars().take(60).collect())
}

fn as_text(error: impl ToString) -> String {
    error.to_string()
}

/// What a site tells the maker about its edition, so that the sheets are in its words.
#[derive(Serialize, Deserialize)]
pub struct MakerEdition {
    language: String,
    /// The text of its `words.ftl`.
    messages: String,
    players: Option<Players>,
}

impl MakerEdition {
    pub fn of(words: &Words) -> Self {
        Self {
            language: words.language().to_owned(),
            messages: words.translation().source().to_owned(),
            players: words.players().cloned(),
        }
    }

    fn words(self, font: Option<Vec<u8>>) -> Result<Words, Problems> {
        let translation = Translation::read("words.ftl", &self.messages)?;
        let words = Words::new(&self.language, translation).with_players(self.players);
        match font {
            // The font has no file name here, so an error says "the font of the edition".
            Some(font) => Ok(words.with_font("of the edition", font)?),
            None => Ok(words),
        }
    }
}

/// Every position of the chosen game or, if they are to be set as puzzles, those that are.
fn boards_on_offer(choices: &Choices, key: &str, words: &Words) -> Vec<Value> {
    let size = choices.value("points").and_then(|points| points.parse().ok());
    let rules = choices.value("rules").and_then(|rules| rules.parse().ok());
    let size = size.unwrap_or(choices.kind.design().default_size);
    let solution = Solution::new(size, rules.unwrap_or_default());

    let mut positions = solution.states();
    if key == "positions" && choices.kind == Kind::Puzzles {
        let level = choices.value("level").and_then(Level::find);
        let is_at_level = |puzzle: Puzzle| level.is_none_or(|level| level == puzzle.level());
        positions.retain(|&position| Puzzle::at(&solution, position).is_some_and(is_at_level));
    }
    positions.sort_by_key(|position| position.mover());
    positions.into_iter().map(|it| picture(&name(it), it, choices, words)).collect()
}

/// The positions that the form lists already.
fn chosen_boards(choices: &Choices, words: &Words) -> Vec<Value> {
    let lists = choices.controls.iter().filter(|it| ["positions", "position"].contains(&&*it.key));
    let names = lists.flat_map(|list| listed_words(&list.value)).map(|(name, _)| name).unique();
    let read = |name: &str| {
        let position = parse_position(name, Default::default()).ok()?;
        Some(picture(name, position, choices, words))
    };
    names.filter_map(read).collect()
}

/// A picture of a position, so that a teacher can pick it by sight. Its control lists it as `name`.
fn picture(name: &str, position: Position, choices: &Choices, words: &Words) -> Value {
    let style = choices.value("style").and_then(Keyword::find).unwrap_or_default();
    let drawing = BoardLook { style, ..BoardLook::default() }.draw(position.board(), words);
    let mover = position.mover();
    let turn = words.to_move(words.player(mover));
    json!({ "name": name, "svg": svg::file(&drawing, words), "mover": mover, "turn": turn })
}
