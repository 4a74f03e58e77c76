//! The pages that no author writes. Each is Markdown made from a template, and from then on is
//! treated like any other page.

use std::{borrow::Borrow, fmt::Display};

use askama::{Template, filters::Safe};
use itertools::Itertools;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use pulldown_cmark::Event;
use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::{files::GeneratedFile, generated_files::PLATE_PATH};
use crate::{
    analysis::lines,
    content::Settings,
    export::render,
    figure::{
        Context,
        network::{View, node_id},
    },
    game::{Colour, Position, Rules, Size},
    notation::{class_name, is_illustrated, name, slug, spelling},
    page::{
        MAKER_PATH, ParsedPage, ParsedPiece, WHOLE_NETWORK,
        directives::{Differences, Panel, Widget},
        html::MENU_LENGTH,
    },
    problem::Source,
    words::{Credits, Phrase, Slot, Words},
};

/// The page that lists every chapter, when there are too many for the menu.
pub const FULL_LIST: &str = "assets/all-pages";

#[derive(Template)]
enum Page<'a> {
    #[template(path = "pages/positions.md")]
    Positions { words: &'a Words, diagrams: usize, has_glossary: bool },
    #[template(path = "pages/position.md")]
    Position {
        words: &'a Words,
        state: Position,
        /// One shortest line from the start, if there is any.
        route: Option<&'a [Position]>,
        differences: &'a Differences,
        has_glossary: bool,
    },
    #[template(path = "pages/network.md")]
    Network { words: &'a Words },
    #[template(path = "pages/contents.md")]
    Contents { title: &'a Phrase },
    #[template(path = "pages/cite.md")]
    Cite { words: &'a Words, entry: Entry<'a> },
    #[template(path = "pages/maker.md")]
    Maker { words: &'a Words },
}

impl Page<'_> {
    fn parse(&self, path: &str, title: Phrase) -> ParsedPage {
        let source = Source { file: String::new(), text: render(self) + "\n" };
        let (mut page, problems) = ParsedPage::parse(path.to_owned(), source);
        assert!(!problems.has_errors(), "a template is at fault, as words are escaped: {problems}");
        page.front_matter.title = Some(title);
        page
    }
}

/// The pages about the positions. Only the list of them is in the menu.
pub fn reference_pages(authored: &[String], context: &Context) -> Vec<ParsedPage> {
    let words = context.words;
    let states = context.solutions.get(Size::EIGHT, Rules::Jelliss).states();
    let has_glossary = authored.iter().any(|path| path == "glossary");
    let diagrams = states.iter().filter(|&&state| is_illustrated(state)).count();
    let list = Page::Positions { words, diagrams, has_glossary };
    let mut list = list.parse("positions/index", words.positions_title());
    list.front_matter.summary = Some(words.positions_summary());
    let network = Page::Network { words }.parse(WHOLE_NETWORK, words.whole_network_title());
    let unlisted = position_pages(states, has_glossary, context).into_iter().chain([network]);
    unlisted.map(|page| ParsedPage { is_chapter: false, ..page }).chain([list]).collect()
}

fn position_pages(states: Vec<Position>, has_glossary: bool, context: &Context) -> Vec<ParsedPage> {
    let words = context.words;
    let start = Position::start(Size::EIGHT, Rules::Jelliss);
    let routes = lines::routes(start).expect("eight points are well within the limits");
    let page = |state: Position| {
        let route = routes.get(&state.state()).map(Vec::as_slice);
        let differences = &Differences::of(state, context);
        let page = Page::Position { words, state, route, differences, has_glossary };
        let mut page =
            page.parse(&format!("positions/{}", slug(state)), words.position_title(state));
        for (piece, _) in &mut page.pieces {
            if let ParsedPiece::Markdown(Event::Rule) = piece {
                *piece =
                    ParsedPiece::Widget(Widget::Panels(Panel::all(state, differences, context)));
            }
        }
        page
    };
    states.into_par_iter().map(page).collect()
}

/// The pages about the edition itself, as far as it needs them: a home page, how to cite it, and a
/// list of every chapter.
pub fn contents_pages(authored: &[String], settings: &Settings) -> Vec<ParsedPage> {
    let words = &settings.words;
    let contents =
        |path, title: Phrase| Page::Contents { title: &title }.parse(path, title.clone());
    let mut pages = Vec::new();
    if authored.iter().all(|path| path != "index") {
        pages.push(contents("index", settings.title.as_str().into()));
    }
    if settings.can_be_cited() {
        let entry = Entry::of(settings);
        let mut page = Page::Cite { words, entry }.parse("cite", words.cite_title());
        page.front_matter.summary = Some(words.cite_summary());
        pages.push(page);
    }
    // The list of positions is in the menu too.
    if authored.len() + pages.len() + 1 > MENU_LENGTH {
        pages.push(contents(FULL_LIST, words.page_all_title()));
    }
    pages
}

/// What stands above the sheet maker's form.
pub fn maker_introduction(words: &Words) -> ParsedPage {
    Page::Maker { words }.parse(MAKER_PATH.trim_end_matches(".html"), words.maker_title())
}

// How to cite an edition in BibTeX, on its page and as a file.

const BIBTEX_PATH: &str = "cite.bib";

/// The signs that would end an address early, in BibTeX or in Markdown.
const NOT_IN_A_URL: &AsciiSet =
    &CONTROLS.add(b'{').add(b'}').add(b'\\').add(b'<').add(b'>').add(b'"').add(b'`').add(b'^');

#[derive(Template)]
#[template(path = "cite.bib")]
struct Entry<'a> {
    title: &'a str,
    credits: &'a Credits,
    url: Option<String>,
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

fn line(route: &[Position]) -> String {
    format!("[[line: {}]]", route.iter().copied().map(slug).join(" "))
}

fn link(position: impl Borrow<Position>) -> String {
    format!("[[{}]]", slug(*position.borrow()))
}

fn network_files() -> String {
    let link = |format: &str| {
        let path = View::Classes.download_path(format);
        format!("<a href=\"../{path}\" download>{}</a>", format.to_uppercase())
    };
    ["dot", "svg", "csv", "json"].map(link).join(" · ")
}
