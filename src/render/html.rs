//! A document as a page of the site.

use askama::{Template, filters::Safe};
use pulldown_cmark::{Event, Tag, TagEnd};

use super::{
    address,
    document::{Document, Piece, Surroundings},
    fill,
    rich::{Rich, Run},
    svg,
    widget::Widget,
};
use crate::{
    drawing::Drawing,
    words::{Phrase, Words},
};

pub const ICON_PATH: &str = "assets/icon.svg";
pub const STYLESHEET_PATH: &str = "assets/site.css";
/// With every chapter on every page, a site would grow as the square of its length.
pub const MENU_LENGTH: usize = 24;

/// A page, and what its templates need in order to make links and mark text.
struct Context<'a> {
    document: &'a Document,
    site: &'a Surroundings<'a>,
    words: &'a Words,
    path: String,
}

#[derive(Template)]
#[template(path = "html/page.html")]
struct PageView<'a> {
    page: &'a Context<'a>,
    body: String,
    previous: Option<&'a Document>,
    next: Option<&'a Document>,
}

#[derive(Template)]
#[template(path = "html/widget.html")]
struct WidgetView<'a> {
    page: &'a Context<'a>,
    widget: &'a Widget,
}

#[derive(Template)]
#[template(path = "html/rich.html", whitespace = "suppress")]
struct RichView<'a> {
    page: &'a Context<'a>,
    runs: &'a [Run],
}

/// `chapter` is the page's place in the reading order, if it has one.
pub fn page(document: &Document, site: &Surroundings, chapter: Option<usize>) -> String {
    let page = Context { document, site, words: &site.settings.words, path: document.html_path() };
    let neighbour = |offset| site.chapters.get(chapter?.checked_add_signed(offset)?).copied();
    fill(&PageView { body: page.body(), page: &page, previous: neighbour(-1), next: neighbour(1) })
        + "\n"
}

impl Context<'_> {
    fn body(&self) -> String {
        // Inside code and the text of an image there can be no markup.
        let mut plain = 0;
        let events = self.document.pieces.iter().map(|(piece, _)| match piece {
            Piece::Widgets(widgets) => Event::Html(
                widgets
                    .iter()
                    .map(|widget| fill(&WidgetView { page: self, widget }))
                    .collect::<String>()
                    .into(),
            ),
            Piece::Inline(rich) if plain > 0 => Event::Text(rich.plain().into()),
            Piece::Inline(rich) => Event::InlineHtml(self.rich(rich).0.into()),
            Piece::Markdown(Event::Text(text)) if plain == 0 => {
                Event::InlineHtml(self.text(&**text).0.into())
            }
            Piece::Markdown(event) => {
                match event {
                    Event::Start(Tag::CodeBlock(_) | Tag::Image { .. }) => plain += 1,
                    Event::End(TagEnd::CodeBlock | TagEnd::Image) => plain -= 1,
                    _ => {}
                }
                self.relinked(event.clone())
            }
        });
        let mut body = String::new();
        pulldown_cmark::html::push_html(&mut body, events);
        body
    }

    fn relinked<'e>(&self, mut event: Event<'e>) -> Event<'e> {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = &mut event
            && let Some(target) = self.document.links.get(dest_url.as_ref())
        {
            *dest_url = target.url_from(&self.path).into();
        }
        event
    }

    fn url(&self, path: &str) -> String {
        address::relative(&self.path, path)
    }

    fn svg(&self, drawing: &Drawing) -> Safe<String> {
        Safe(svg::inline(drawing, &self.path))
    }

    fn rich(&self, rich: &Rich) -> Safe<String> {
        Safe(fill(&RichView { page: self, runs: &rich.0 }))
    }

    fn text(&self, text: impl Into<Phrase>) -> Safe<String> {
        self.rich(&Rich::text(text))
    }

    /// Splits text into stretches, each with whether it is te reo Māori.
    fn by_language<'t>(&self, text: &'t str) -> Vec<(&'t str, bool)> {
        let mut stretches = Vec::new();
        let (mut done, mut in_word) = (0, false);
        for (start, letter) in text.char_indices() {
            if !in_word && start >= done {
                let terms = self.site.settings.te_reo.iter();
                if let Some(length) =
                    terms.filter_map(|term| leading_term(&text[start..], term)).max()
                {
                    stretches.extend([
                        (&text[done..start], false),
                        (&text[start..start + length], true),
                    ]);
                    done = start + length;
                }
            }
            in_word = letter.is_alphanumeric();
        }
        stretches.push((&text[done..], false));
        stretches
    }
}

/// The length of `term` if the text starts with it as a whole word, in either letter case.
fn leading_term(text: &str, term: &str) -> Option<usize> {
    if !text.as_bytes().first()?.eq_ignore_ascii_case(term.as_bytes().first()?) {
        return None;
    }
    let (start, rest) = text.split_at_checked(term.len())?;
    let is_match =
        start.chars().flat_map(char::to_lowercase).eq(term.chars().flat_map(char::to_lowercase));
    (is_match && !rest.starts_with(char::is_alphanumeric)).then_some(term.len())
}
