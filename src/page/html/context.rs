//! What the templates need in order to write a page's links, ids and text, alone or in the book.

use std::{borrow::Cow, cell::Cell, collections::HashMap, sync::Arc};

use askama::{Template, filters::Safe};
use pulldown_cmark::{Event, Tag};

use crate::{
    canvas::{Drawing, with_notation_marked},
    export::{render, svg, svg::HostPage},
    figure::{BoardPicture, Figure, RichPiece, RichText},
    game::{Position, Size},
    page::{
        address::{BOOK_PATH, Target},
        directives::Widget,
        document::{Document, Mark, SiteContext},
        position_links::{moves_on_page, rules_anchor},
        raw_html,
        raw_html::Reference,
    },
    words::{Phrase, Words, has_right_to_left_letters},
};

/// A page, and what its templates need in order to make links and mark text.
pub struct HtmlPage<'a> {
    pub document: &'a Document,
    pub site: &'a SiteContext<'a>,
    pub words: &'a Words,
    path: String,
    /// The book that the document is being set in, if it is not a page of its own.
    pub book: Option<&'a Book>,
    has_right_to_left_text: bool,
    networks: Counter,
}

#[derive(Template)]
#[template(path = "html/widget.html")]
pub struct WidgetsView<'a> {
    page: &'a HtmlPage<'a>,
    widgets: &'a [Widget],
}

#[derive(Template)]
#[template(path = "html/rich.html", whitespace = "suppress")]
pub struct RichView<'a> {
    page: &'a HtmlPage<'a>,
    runs: Cow<'a, [RichPiece]>,
}

#[derive(Template)]
#[template(path = "html/mark.html", whitespace = "suppress")]
struct MarkView<'a> {
    page: &'a HtmlPage<'a>,
    mark: &'a Mark,
}

#[derive(Template)]
#[template(path = "html/game-link.html")]
struct GameLinkView<'a> {
    href: String,
    game: String,
    title: &'a str,
}

impl<'a> HtmlPage<'a> {
    pub fn alone(document: &'a Document, site: &'a SiteContext) -> Self {
        Self {
            document,
            site,
            words: &site.settings.words,
            path: document.html_path(),
            book: None,
            has_right_to_left_text: site.settings.words.is_right_to_left()
                || has_right_to_left_letters(&document.source.text),
            networks: Counter::default(),
        }
    }

    pub fn in_book(document: &'a Document, site: &'a SiteContext, book: &'a Book) -> Self {
        Self { path: BOOK_PATH.into(), book: Some(book), ..Self::alone(document, site) }
    }

    pub(super) fn mark(&self, mark: &Mark) -> Event<'static> {
        self.relinked(Event::Html(render(&MarkView { page: self, mark }).into()))
    }

    pub(super) fn widgets<'w>(&'w self, widgets: &'w [Widget]) -> Safe<WidgetsView<'w>> {
        Safe(WidgetsView { page: self, widgets })
    }

    /// A link to a game needs the script. So it is written as a link to the page of the game's first
    /// position, and the script turns it into the game's address.
    pub(super) fn game_link(&self, written: &str, title: &str) -> Option<String> {
        let game = self.document.links.get(written)?;
        let instead = moves_on_page(self.site.start_of_game(game)?)?;
        let has_script = self.book.is_none();
        (has_script && instead.path != self.path).then(|| {
            render(&GameLinkView { href: self.href(&instead), game: self.href(game), title })
        })
    }

    /// The event with its links and ids as they must be on this page.
    pub(super) fn relinked<'e>(&self, mut event: Event<'e>) -> Event<'e> {
        match &mut event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                if let Some(url) = self.resolved(dest_url) {
                    *dest_url = url.into();
                }
            }
            Event::Start(Tag::Heading { id: Some(id), .. }) => *id = self.id(id).into(),
            Event::Html(html) | Event::InlineHtml(html)
                if self.book.is_some() || may_link(html) =>
            {
                *html = self.relinked_html(html).into()
            }
            _ => {}
        }
        event
    }

    pub(super) fn relinked_html(&self, html: &str) -> String {
        let within_page = |url: &str| Some(format!("#{}", self.id(url.strip_prefix('#')?)));
        let html = raw_html::rewrite(html, |kind, word| match kind {
            Reference::Url => self.resolved(word).or_else(|| within_page(word)),
            Reference::Id | Reference::IdOfAnother => Some(self.id(word)),
        });
        // On paper, nobody can click to open a `<details>`.
        if self.book.is_some() { raw_html::with_details_open(&html) } else { html }
    }

    /// The URL for a link within the site, as its author wrote it.
    fn resolved(&self, written: &str) -> Option<String> {
        Some(self.href(self.document.links.get(written)?))
    }

    fn href(&self, target: &Target) -> String {
        let in_book = self.book.and_then(|book| book.href(target));
        in_book.unwrap_or_else(|| target.url_from(&self.path))
    }

    // The templates call the rest.

    pub fn id(&self, id: &str) -> String {
        let in_book = self.book.and_then(|book| book.id(&self.document.html_path(), id));
        in_book.unwrap_or_else(|| id.to_owned())
    }

    /// An id for the key of the next network, which the link that skips its nodes leads to.
    fn next_key_id(&self) -> String {
        self.id(&format!("network-key--{}", self.networks.next()))
    }

    /// A figure's caption. In the book it has a number too.
    fn figure_caption(&self, caption: Option<impl Into<Phrase>>) -> Option<RichText> {
        Some(self.numbered(caption?, |book| self.words.book_figure(book.figures.next())))
    }

    fn table_caption(&self, caption: Option<&Phrase>) -> Option<RichText> {
        Some(self.numbered(caption?, |book| self.words.book_table(book.tables.next())))
    }

    fn numbered(&self, caption: impl Into<Phrase>, number: impl Fn(&Book) -> Phrase) -> RichText {
        let number = self.book.map(number).map(RichText::strong);
        RichText::joined(number.into_iter().chain([RichText::text(caption)]), " ")
    }

    /// On paper a link cannot be followed, so the book says which other chapter it leads to. The
    /// glossary's entries need no such help, as they are in order.
    pub(super) fn chapter_reference(&self, written: &str) -> Option<Phrase> {
        let path = &self.document.links.get(written)?.path;
        let number = self.book?.chapters.get(path)? - 1;
        let is_elsewhere = number > 0 && *path != self.document.html_path();
        let is_to_a_term = path == "glossary.html" && written.contains('#');
        (is_elsewhere && !is_to_a_term).then(|| self.words.book_see_chapter(number))
    }

    /// Text in which names and moves read from left to right, whatever is around them.
    fn in_order<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.has_right_to_left_text || has_right_to_left_letters(text) {
            with_notation_marked(text).into()
        } else {
            text.into()
        }
    }

    pub fn url(&self, path: &str) -> String {
        self.href(&Target::file(path))
    }

    pub fn svg<'d>(&'d self, drawing: &'d Drawing) -> Safe<impl Template> {
        Safe(svg::inline(drawing, self))
    }

    /// A board has no links or ids, so it is the same on every page.
    fn board(&self, picture: &BoardPicture) -> Safe<Arc<str>> {
        let write = || render(&svg::inline(&picture.draw(self.words), self)).into();
        Safe(self.site.boards.get_or_insert_with(picture.clone(), write))
    }

    pub fn rich<'r>(&'r self, text: &'r RichText) -> Safe<RichView<'r>> {
        Safe(RichView { page: self, runs: Cow::from(&text.0) })
    }

    pub fn text(&self, text: impl Into<Phrase>) -> Safe<RichView<'_>> {
        Safe(RichView { page: self, runs: RichText::text(text).0.into() })
    }
}

impl HostPage for HtmlPage<'_> {
    fn url_of_position(&self, position: Position) -> Option<String> {
        Some(self.href(&self.site.place_of(position)?))
    }

    fn id_in_page(&self, id: &str) -> String {
        self.id(id)
    }
}

/// Most raw HTML has no attribute but a class or an id, and need not be parsed for links.
fn may_link(html: &str) -> bool {
    html.split('=').rev().skip(1).any(|name| !name.ends_with(" class") && !name.ends_with(" id"))
}

/// In the book every chapter is on one page, so ids and links must change, and figures and tables
/// are numbered from one chapter to the next.
pub struct Book {
    /// The number of each chapter, by the path of its own page.
    chapters: HashMap<String, usize>,
    figures: Counter,
    tables: Counter,
}

impl Book {
    pub fn new(chapters: &[&Document]) -> Self {
        let chapters = chapters.iter().map(|chapter| chapter.html_path()).zip(1..).collect();
        Self { chapters, figures: Counter::default(), tables: Counter::default() }
    }

    /// What an id on a chapter's own page becomes. No id at all means the chapter itself.
    fn id(&self, chapter: &str, id: &str) -> Option<String> {
        let number = self.chapters.get(chapter)?;
        Some(if id.is_empty() {
            format!("chapter-{number}")
        } else {
            format!("chapter-{number}-{id}")
        })
    }

    /// A game's address still leads to the page where it can be played.
    fn href(&self, target: &Target) -> Option<String> {
        let anchor = target.suffix.split_once('#').map_or("", |(_, anchor)| anchor);
        let id = self.id(&target.path, if anchor == "top" { "" } else { anchor })?;
        (!anchor.contains('=')).then(|| format!("#{id}"))
    }
}

/// Counts from 1. A template can change nothing but through a shared reference.
#[derive(Default)]
struct Counter(Cell<usize>);

impl Counter {
    fn next(&self) -> usize {
        self.0.update(|count| count + 1);
        self.0.get()
    }
}
