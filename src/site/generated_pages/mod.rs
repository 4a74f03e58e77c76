//! The pages that no author writes. Each is Markdown made from a template, and from then on is
//! treated like any other page.

mod position;

use std::{borrow::Borrow, fmt::Display};

use askama::{Template, filters::Safe};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use position::position_pages;
use unicode_normalization::UnicodeNormalization;

use super::{files::GeneratedFile, generated_files::PLATE_PATH};
use crate::{
    content::Settings,
    export::render,
    figure::Context,
    game::{Colour, Position, Rules, Size},
    notation::is_illustrated,
    page::{MAKER_PATH, ParsedPage, WHOLE_NETWORK, html::MENU_LENGTH},
    problem::Source,
    words::{Credits, Phrase, Slot, Words},
};

/// The page that lists every chapter, when there are too many for the menu.
pub const FULL_LIST: &str = "assets/all-pages";

#[derive(Template)]
#[template(path = "pages/positions.md")]
struct PositionsPage<'a> {
    words: &'a Words,
    diagrams: usize,
    has_glossary: bool,
}

#[derive(Template)]
#[template(path = "pages/network.md")]
struct NetworkPage<'a> {
    words: &'a Words,
}

#[derive(Template)]
#[template(path = "pages/contents.md")]
struct ContentsPage<'a> {
    title: &'a Phrase,
}

#[derive(Template)]
#[template(path = "pages/maker.md")]
struct MakerIntroduction<'a> {
    words: &'a Words,
}

/// The pages about the positions. Only the list of them is in the menu.
pub fn reference_pages(authored: &[String], context: &Context) -> Vec<ParsedPage> {
    let words = context.words;
    let states = context.solutions.get(Size::EIGHT, Rules::Jelliss).states();
    let has_glossary = authored.iter().any(|path| path == "glossary");
    let list = positions_page(&states, has_glossary, words);
    let network =
        parse_template(WHOLE_NETWORK, &words.whole_network_title(), &NetworkPage { words });
    let unlisted = position_pages(states, has_glossary, context).into_iter().chain([network]);
    unlisted.map(|page| ParsedPage { is_chapter: false, ..page }).chain([list]).collect()
}

/// The pages about the edition itself, as far as it needs them: a home page, how to cite it, and a
/// list of every chapter.
pub fn contents_pages(authored: &[String], settings: &Settings) -> Vec<ParsedPage> {
    let contents =
        |path, title: Phrase| parse_template(path, &title, &ContentsPage { title: &title });
    let mut pages = Vec::new();
    if authored.iter().all(|path| path != "index") {
        pages.push(contents("index", settings.title.as_str().into()));
    }
    if settings.can_be_cited() {
        pages.push(cite_page(settings));
    }
    // The list of positions is in the menu too.
    if authored.len() + pages.len() + 1 > MENU_LENGTH {
        pages.push(contents(FULL_LIST, settings.words.page_all_title()));
    }
    pages
}

fn positions_page(states: &[Position], has_glossary: bool, words: &Words) -> ParsedPage {
    let diagrams = states.iter().filter(|&&state| is_illustrated(state)).count();
    let template = PositionsPage { words, diagrams, has_glossary };
    let mut page = parse_template("positions/index", &words.positions_title(), &template);
    page.front_matter.summary = Some(words.positions_summary());
    page
}

/// What stands above the sheet maker's form.
pub fn maker_introduction(words: &Words) -> ParsedPage {
    let path = MAKER_PATH.trim_end_matches(".html");
    parse_template(path, &words.maker_title(), &MakerIntroduction { words })
}

// How to cite an edition: a page, and the same as a file for BibTeX.

const BIBTEX_PATH: &str = "cite.bib";

/// The signs that would end an address early, in BibTeX or in Markdown.
const NOT_IN_A_URL: &AsciiSet =
    &CONTROLS.add(b'{').add(b'}').add(b'\\').add(b'<').add(b'>').add(b'"').add(b'`').add(b'^');

#[derive(Template)]
#[template(path = "pages/cite.md")]
struct CitePage<'a> {
    words: &'a Words,
    entry: Entry<'a>,
}

#[derive(Template)]
#[template(path = "cite.bib")]
struct Entry<'a> {
    title: &'a str,
    credits: &'a Credits,
    url: Option<String>,
}

fn cite_page(settings: &Settings) -> ParsedPage {
    let words = &settings.words;
    let template = CitePage { words, entry: Entry::of(settings) };
    let mut page = parse_template("cite", &words.cite_title(), &template);
    page.front_matter.summary = Some(words.cite_summary());
    page
}

pub fn bibtex_file(settings: &Settings) -> Option<GeneratedFile> {
    let file = || (BIBTEX_PATH.into(), (render(&Entry::of(settings)) + "\n").into());
    settings.can_be_cited().then(file)
}

impl<'a> Entry<'a> {
    fn of(settings: &'a Settings) -> Self {
        let url = settings.url.as_ref().map(|url| utf8_percent_encode(url, NOT_IN_A_URL).collect());
        Self { title: &settings.title, credits: settings.words.credits(), url }
    }

    /// The start of the title in plain letters, and the year, such as `mutorere2026`.
    fn key(&self) -> String {
        let letters = self.title.nfd().filter(char::is_ascii_alphanumeric).take(16);
        let name = letters.collect::<String>().to_lowercase();
        let name = if name.is_empty() { "mutorere" } else { &name };
        format!("{name}{}", self.credits.year().unwrap_or_default())
    }
}

// What the templates in `templates/pages/` write Markdown with.

#[derive(Template)]
#[template(path = "pages/phrase.md")]
struct PhraseView(Phrase);

fn parse_template(path: &str, title: &Phrase, template: &impl Template) -> ParsedPage {
    let source = Source { file: String::new(), text: render(template) + "\n" };
    let (mut page, problems) = ParsedPage::parse(path.to_owned(), source);
    assert!(!problems.has_errors(), "a template is at fault, as words are escaped: {problems}");
    page.front_matter.title = Some(title.clone());
    page
}

/// A message as Markdown that says just what it does.
fn say(message: impl Borrow<Phrase>) -> Safe<String> {
    with(message.borrow().clone(), [])
}

/// The same, with Markdown in its slots.
fn with(message: Phrase, fillings: impl AsRef<[String]>) -> Safe<String> {
    Safe(message.filled(fillings.as_ref(), |words| render(&PhraseView(words))).concat())
}

fn code(text: impl Display) -> String {
    format!("`{text}`")
}

/// Keeps a heading's address the same in every language.
fn anchor(id: impl Display) -> Safe<String> {
    Safe(format!("{{#{id}}}"))
}
