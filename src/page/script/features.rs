//! What each page loads. All have the site's stylesheet. The rest comes with the features that a
//! page has, each of which has styles, a part of the script, or both.

use std::collections::BTreeSet;

use itertools::Itertools;
use pulldown_cmark::{Event, Tag};
use strum::{Display, VariantArray};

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

/// They load in this order, so each may use the names and override the styles of those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Feature {
    Book,
    Notes,
    Sheets,
    /// Only the site's script itself, which this and all that follow call for.
    Script,
    Figures,
    Cards,
    Network,
    Position,
    Controls,
    Board,
    Touch,
    LargeView,
    Stepper,
    Finder,
    Walk,
    RandomGames,
    Player,
    /// The styles of the large view, which override those of whatever it enlarges.
    LargeLayout,
    /// No page lists it. The script fetches it when a position is first pointed at.
    Previews,
}

use Feature::*;

impl Feature {
    pub fn path(self, extension: &str) -> String {
        format!("assets/parts/{self}.{extension}")
    }

    pub fn styles(self) -> Option<&'static str> {
        Some(match self {
            Book => styles!["book"],
            Notes => styles!["notes"],
            Sheets => styles!["sheets"],
            Figures => styles!["figures"],
            Cards => styles!["cards"],
            Network => styles!["network"],
            Position => styles!["position"],
            Controls => styles!["controls"],
            Stepper => styles!["stepper"],
            Finder => styles!["finder"],
            Walk => styles!["walk"],
            RandomGames => styles!["random-games"],
            Player => styles!["player"],
            LargeLayout => styles!["large-layout"],
            Script | Board | Touch | LargeView | Previews => return None,
        })
    }

    pub fn sources(self) -> Option<&'static [&'static str]> {
        Some(match self {
            Board => sources!["words", "tables", "position", "board"],
            Touch => sources!["touch"],
            LargeView => sources!["large-view"],
            Stepper => sources!["stepper"],
            Finder => sources!["finder"],
            Walk => sources!["walk"],
            RandomGames => sources!["random-games"],
            Player => sources!["match", "computer", "address", "view", "player"],
            Previews => sources!["previews"],
            _ => return None,
        })
    }
}

/// The features of one page.
pub struct Needs(BTreeSet<Feature>);

impl Needs {
    pub fn of(document: &Document) -> Self {
        let pieces = document.pieces.iter().map(|(piece, _)| of_piece(piece));
        let widgets = document.widgets().map(of_widget);
        let tags = document.markup.tags.iter().flat_map(of_tag);
        let links_to_a_game = document.links.values().any(|target| target.suffix.contains('='));
        let features = pieces.chain(widgets).chain(tags).flatten().copied();
        let draft = document.front_matter.is_draft.then_some(Notes);
        Self(features.chain(draft).chain(links_to_a_game.then_some(Script)).collect())
    }

    pub fn of_book(chapters: &[&Document]) -> Self {
        Self(chapters.iter().flat_map(|chapter| Self::of(chapter).0).chain([Book]).collect())
    }

    /// Besides the files that only it has.
    pub fn of_maker() -> Self {
        Self([Figures, Controls].into())
    }

    pub fn stylesheets(&self) -> impl Iterator<Item = String> {
        self.0.iter().filter(|it| it.styles().is_some()).map(|it| it.path("css"))
    }

    /// The parts for the script to fetch, unless the page needs no script at all.
    pub fn script_parts(&self) -> Option<String> {
        let mut parts = self.0.iter().filter(|it| it.sources().is_some());
        (self.0.last() >= Some(&Script)).then(|| parts.join(" "))
    }
}

fn of_piece(piece: &Piece) -> &'static [Feature] {
    match piece {
        Piece::Inline(text) if text.0.iter().any(|it| matches!(it, RichPiece::Name(_))) => {
            &[Figures]
        }
        Piece::Mark(_)
        | Piece::Markdown(Event::InlineMath(_) | Event::DisplayMath(_))
        | Piece::Markdown(Event::Start(Tag::BlockQuote(Some(_)))) => &[Notes],
        _ => &[],
    }
}

fn of_widget(widget: &Widget) -> &'static [Feature] {
    match widget {
        Widget::Figure(Figure::Table(_)) => &[Figures],
        Widget::Figure(Figure::Cards(cards)) if cards.stage.is_none() => &[Figures, Cards],
        Widget::Figure(Figure::Cards(_)) => &[Figures, Cards, Controls, Board, Stepper],
        Widget::Figure(Figure::Picture(it)) if it.frames[0].round.is_none() => &[Figures, Network],
        Widget::Figure(Figure::Picture(_)) => &[Figures, Network, Controls, Stepper],
        Widget::Player(_) => {
            &[Figures, Network, Controls, Board, Touch, LargeView, Player, LargeLayout]
        }
        Widget::Finder(_) => &[Figures, Controls, Board, Touch, Finder],
        Widget::RandomGames(_) => &[Figures, Controls, Board, LargeView, RandomGames, LargeLayout],
        Widget::Sheets(_) => &[Sheets],
        Widget::Downloads(_) | Widget::MakerOffer | Widget::Contents => &[],
    }
}

/// Raw HTML calls for a feature by the name of its element, or by a class.
fn of_tag(tag: &HtmlTag) -> impl Iterator<Item = &'static [Feature]> {
    let classes = tag.attribute("class").map_or("", |class| &class.value);
    classes.split_whitespace().chain([tag.name.as_str()]).map(|name| match name {
        "details" => &[Script][..],
        "math" => &[Notes],
        "name" | "svg" => &[Figures],
        "position-board" => &[Figures, Position, Controls, Board, LargeView, LargeLayout],
        "walk" => &[Figures, Network, Controls, Board, Walk],
        _ => &[],
    })
}
