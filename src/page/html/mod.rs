//! Whole HTML files: a page with its menu, and the book, which has every chapter on one page to print.

mod body;
mod context;
mod maker_form;

use askama::Template;
use body::Body;
use context::{Book, HtmlPage};
use cssparser::{ToCss, Token};
use itertools::Itertools;
use maker_form::FIRST_KIND;
pub use maker_form::{KindPicture, MakerForm};
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::{
    canvas::Drawing,
    export::render,
    figure::BoardLook,
    game::{Board, Colour, Size},
    options::BoardStyle,
    page::{
        address::{
            BOOK_PATH, FOLDER_SCRIPT_NAME, ICON_PATH, LINK_PICTURE_PATH, MAKER_EDITION_PATH,
            MAKER_MODULE_PATH, MAKER_PATH, MAKER_SCRIPT_PATH, MAKER_STYLESHEET_PATH,
            NOT_FOUND_PATH, NOT_FOUND_SCRIPT_PATH, RUNNING_HEADS_PATH, SCRIPT_PATH,
            STYLESHEET_PATH, has_scheme, relative,
        },
        directives::Widget,
        document::{Document, Mark, Piece, SiteContext, plain_text},
        raw_html,
        raw_html::Reference,
        script::{CLDR_LICENCE, FONT_LICENCE, Needs, OWN_LICENCE},
    },
    problem::Span,
};

/// With every chapter on every page, a site would grow as the square of its length.
pub const MENU_LENGTH: usize = 24;

#[derive(Template)]
#[template(path = "html/page.html")]
struct PageView<'a> {
    page: &'a HtmlPage<'a>,
    needs: Needs,
    /// The page's place in the reading order, if it has one.
    place: Option<usize>,
    maker: Option<&'a MakerForm>,
}

impl PageView<'_> {
    /// The name of the folder that this is the index page of.
    fn folder(&self) -> Option<&str> {
        self.page.document.path.strip_suffix("/index")?.rsplit('/').next()
    }

    fn neighbour(&self, offset: isize) -> Option<&Document> {
        self.page.site.chapters.get(self.place?.checked_add_signed(offset)?).copied()
    }
}

pub fn html_page(document: &Document, site: &SiteContext, place: Option<usize>) -> String {
    let page = &HtmlPage::alone(document, site);
    let view = PageView { page, needs: Needs::of(document), place, maker: None };
    let html = render(&view) + "\n";
    if document.html_path() == NOT_FOUND_PATH { at_any_depth(&html) } else { html }
}

/// A page that ends with the sheet maker's form.
pub fn maker_page(document: &Document, site: &SiteContext, form: &MakerForm) -> String {
    let page = &HtmlPage::alone(document, site);
    render(&PageView { page, needs: Needs::of_maker(), place: None, maker: Some(form) }) + "\n"
}

// The preview of a link.

const SUMMARY_CHARACTERS: usize = 200;

/// What a chat or a feed says of a link to a page, which it reads from Open Graph tags.
fn link_summary(HtmlPage { document, site, .. }: &HtmlPage) -> String {
    let summary = document.front_matter.summary.as_ref().map(ToString::to_string);
    summary.or_else(|| opening_words(document)).unwrap_or_else(|| site.settings.title.clone())
}

/// The start of the first paragraph that has any words. It must come before anything that the page
/// hides, such as an answer in `<details>`.
fn opening_words(document: &Document) -> Option<String> {
    let hiding_tag = document.markup.tags.iter().find(|tag| tag.may_hide());
    let first_hidden = hiding_tag.map_or(usize::MAX, |tag| tag.span.start);
    let is_past_opening = |(piece, span): &(Piece, Span)| {
        span.start >= first_hidden || matches!(piece, Piece::Mark(Mark::NotesStart))
    };
    let opening = document.pieces.split(is_past_opening).next()?;
    let is_start = |piece: &Piece| matches!(piece, Piece::Markdown(Event::Start(Tag::Paragraph)));
    let paragraphs = opening.split(|(piece, _)| is_start(piece)).skip(1);
    let text = paragraphs
        .filter_map(|rest| rest.split(|(piece, _)| ends_preview(piece)).next())
        .map(plain_text)
        .find(|text| !text.is_empty())?;
    if text.chars().count() <= SUMMARY_CHARACTERS {
        return Some(text);
    }
    Some(text.chars().take(SUMMARY_CHARACTERS).join("") + "…")
}

/// The end of a paragraph, or markup without which its words would mean something else.
fn ends_preview(piece: &Piece) -> bool {
    match piece {
        Piece::Markdown(Event::End(TagEnd::Paragraph) | Event::Start(Tag::Strikethrough)) => true,
        Piece::Markdown(Event::InlineHtml(html)) => raw_html::tags(html)
            .iter()
            .any(|tag| ["del", "s", "sub", "sup"].contains(&tag.name.as_str())),
        _ => false,
    }
}

// The page that a host sends in place of one that is missing.

/// How many folders below the site's root a missing address may be, for the script to find it.
const DEEPEST: usize = 8;

#[derive(Template)]
#[template(path = "html/not-found.html")]
struct RootFinder;

/// Makes each link start from the root. A `<base>` would also break the links within the page.
fn at_any_depth(page: &str) -> String {
    let page = raw_html::rewrite(page, |kind, url| {
        let is_relative = !url.starts_with(['/', '#']) && !has_scheme(url);
        (kind == Reference::Url && is_relative).then(|| format!("/{url}"))
    });
    page.replacen("</head>", &(render(&RootFinder) + "</head>"), 1)
}

// The book.

#[derive(Template)]
#[template(path = "html/book.html")]
struct BookView<'a> {
    page: &'a HtmlPage<'a>,
    needs: Needs,
    cover: Drawing,
    /// A home page that lists the chapters serves as the book's contents.
    lacks_contents: bool,
    chapters: &'a [HtmlPage<'a>],
}

/// There is no book if there are no chapters.
pub fn book_page(site: &SiteContext) -> Option<String> {
    let book = Book::new(&site.chapters);
    let words = &site.settings.words;
    let chapters =
        site.chapters.iter().map(|chapter| HtmlPage::in_book(chapter, site, &book)).collect_vec();
    let home = chapters.first()?;
    let look = BoardLook { style: BoardStyle::Star, ..BoardLook::default() };
    let view = BookView {
        page: home,
        needs: Needs::of_book(&site.chapters),
        cover: look.draw(Board::opening(Size::EIGHT), words),
        lacks_contents: !home.document.widgets().any(|widget| matches!(widget, Widget::Contents)),
        chapters: &chapters,
    };
    Some(render(&view) + "\n")
}

#[derive(Template)]
#[template(path = "style/running-heads.css", escape = "none")]
struct RunningHeads<'a> {
    site: &'a SiteContext<'a>,
}

/// The stylesheet that names the book and the chapter at the top of each printed page. CSS cannot
/// take those words from the page.
pub fn running_heads(site: &SiteContext) -> String {
    render(&RunningHeads { site }) + "\n"
}

fn css_string(text: &str) -> String {
    Token::QuotedString(text.into()).to_css_string()
}
