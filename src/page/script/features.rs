//! What each page loads. All have the site's stylesheet. The rest comes with the features that a
//! page has, each of which has styles, a part of the script, or both.

use std::collections::HashSet;

use itertools::Itertools;
use pulldown_cmark::{Event, Tag};

use crate::{
    figure::{Figure, RichPiece},
    page::{
        directives::Widget,
        document::{Document, Piece},
        raw_html::HtmlTag,
    },
};

macro_rules! styles {
    ($($name:literal),*) => { concat!($(include_str!(concat!("../../../templates/style/", $name, ".css"))),*) };
}

macro_rules! sources {
    ($($name:literal),*) => { &[$(include_str!(concat!("../../../templates/script/", $name, ".js"))),*] };
}

pub const SITE_STYLES: &str = styles!["page", "print"];
/// The site's script, which fetches the parts and the tables.
pub const SITE_SOURCES: &[&str] = sources!["page", "memory", "reading", "main"];
pub const MAKER_SOURCES: &[&str] = sources!["page", "maker/worker", "maker/form", "maker/page"];

pub struct Feature {
    name: &'static str,
    pub styles: &'static str,
    pub sources: &'static [&'static str],
}

/// They load in this order, so each may use the names and override the styles of those before it.
pub const FEATURES: &[Feature] = &[
    Feature::new("book", styles!["book"], &[]),
    Feature::new("notes", styles!["notes"], &[]),
    Feature::new("sheets", styles!["sheets"], &[]),
    Feature::new("figures", styles!["figures"], &[]),
    Feature::new("cards", styles!["cards"], &[]),
    Feature::new("network", styles!["network"], &[]),
    Feature::new("position", styles!["position"], &[]),
    Feature::new("controls", styles!["controls"], &[]),
    Feature::new("board", "", sources!["words", "tables", "position", "board"]),
    Feature::new("touch", "", sources!["touch"]),
    Feature::new("large-view", "", sources!["large-view"]),
    Feature::new("stepper", styles!["stepper"], sources!["stepper"]),
    Feature::new("finder", styles!["finder"], sources!["finder"]),
    Feature::new("walk", styles!["walk"], sources!["walk"]),
    Feature::new("random-games", styles!["random-games"], sources!["random-games"]),
    Feature::new(
        "player",
        styles!["player"],
        sources!["match", "computer", "address", "view", "player"],
    ),
    Feature::new("large-layout", styles!["large-layout"], &[]),
    // No page lists this. The script fetches it when a position is first pointed at.
    Feature::new("previews", "", sources!["previews"]),
];

impl Feature {
    const fn new(name: &'static str, styles: &'static str, sources: &'static [&str]) -> Self {
        Self { name, styles, sources }
    }

    pub fn path(&self, extension: &str) -> String {
        format!("assets/parts/{}.{extension}", self.name)
    }
}

/// The names of one page's features. It has the site's script if they include `script` or `figures`.
pub struct Needs(HashSet<&'static str>);

impl Needs {
    pub fn of(document: &Document) -> Self {
        let mut lists = document.pieces.iter().map(|(piece, _)| of_piece(piece)).collect_vec();
        lists.extend(document.widgets().map(of_widget));
        lists.extend(document.markup.tags.iter().flat_map(of_tag));
        lists.extend(document.front_matter.is_draft.then_some("notes"));
        let links_to_a_game = document.links.values().any(|target| target.suffix.contains('='));
        lists.extend(links_to_a_game.then_some("script"));
        lists.retain(|list| !list.is_empty());
        Self(lists.into_iter().unique().flat_map(str::split_whitespace).collect())
    }

    pub fn of_book(chapters: &[&Document]) -> Self {
        Self(chapters.iter().flat_map(|chapter| Self::of(chapter).0).chain(["book"]).collect())
    }

    /// Besides the files that only it has.
    pub fn of_maker() -> Self {
        Self(["figures", "controls"].into())
    }

    fn features(&self) -> impl Iterator<Item = &Feature> {
        FEATURES.iter().filter(|feature| self.0.contains(feature.name))
    }

    pub fn stylesheets(&self) -> impl Iterator<Item = String> {
        self.features().filter(|it| !it.styles.is_empty()).map(|it| it.path("css"))
    }

    /// The parts for the script to fetch, unless the page needs no script at all.
    pub fn script_parts(&self) -> Option<String> {
        let mut parts = self.features().filter(|it| !it.sources.is_empty()).map(|it| it.name);
        (self.0.contains("script") || self.0.contains("figures")).then(|| parts.join(" "))
    }
}

fn of_piece(piece: &Piece) -> &'static str {
    match piece {
        Piece::Inline(text) if text.0.iter().any(|it| matches!(it, RichPiece::Name(_))) => {
            "figures"
        }
        Piece::Mark(_)
        | Piece::Markdown(Event::InlineMath(_) | Event::DisplayMath(_))
        | Piece::Markdown(Event::Start(Tag::BlockQuote(Some(_)))) => "notes",
        _ => "",
    }
}

fn of_widget(widget: &Widget) -> &'static str {
    match widget {
        Widget::Figure(Figure::Table(_)) => "figures",
        Widget::Figure(Figure::Cards(cards)) if cards.stage.is_none() => "figures cards",
        Widget::Figure(Figure::Cards(_)) => "figures cards controls board stepper",
        Widget::Figure(Figure::Picture(it)) if it.frames[0].round.is_none() => "figures network",
        Widget::Figure(Figure::Picture(_)) => "figures network controls stepper",
        Widget::Player(_) => "figures network controls board touch large-view player large-layout",
        Widget::Panels(_) => "figures cards position controls board large-view large-layout",
        Widget::Finder(_) => "figures controls board touch finder",
        Widget::RandomGames(_) => "figures controls board large-view random-games large-layout",
        Widget::Sheets(_) => "sheets",
        Widget::Downloads(_) | Widget::MakerOffer | Widget::Contents => "",
    }
}

/// Raw HTML calls for features by the name of its element, or by a class.
fn of_tag(tag: &HtmlTag) -> impl Iterator<Item = &'static str> {
    let classes = tag.attribute("class").map_or("", |class| &class.value);
    classes.split_whitespace().chain([tag.name.as_str()]).map(|name| match name {
        "details" => "script",
        "math" => "notes",
        "name" | "svg" => "figures",
        "walk" => "figures network controls board walk",
        _ => "",
    })
}
