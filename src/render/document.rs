//! A page with its directives worked out, ready to become HTML or Markdown.

use std::collections::BTreeMap;

use pulldown_cmark::Event;

use super::address::{Target, position_page};
use crate::{
    content::{Search, Settings, Source},
    drawing::{Drawing, network::Legend},
    game::{Colour, Position, Rules},
    notation::{name, words},
    problem::Span,
};

pub struct Document {
    /// The address without an extension.
    pub path: String,
    pub source: Source,
    /// Where the Markdown begins in the source.
    pub start: usize,
    pub title: String,
    pub summary: Option<String>,
    pub order: Option<f64>,
    /// Whether the page is in the menu, as the position pages are not.
    pub is_chapter: bool,
    pub has_heading: bool,
    pub anchors: Vec<String>,
    pub pieces: Vec<(Piece, Span)>,
    /// The file that each link or image means, by the URL that its author wrote.
    pub links: BTreeMap<String, Target>,
}

pub enum Piece {
    Markdown(Event<'static>),
    Inline(Rich),
    Widgets(Vec<Widget>),
}

/// Text with links in it.
#[derive(Clone, Debug, Default)]
pub struct Rich(pub Vec<Run>);

#[derive(Clone, Debug)]
pub enum Run {
    Text(String),
    Strong(String),
    Code(String),
    Link(String, Target),
    /// A position's name, which is a link if the position has a page.
    Name(String, Option<Target>),
}

pub enum Widget {
    Cards(Cards),
    Network(Box<NetworkFigure>),
    Table(Table),
    Player(Box<Player>),
    Finder(Drawing),
    Sheets,
    Contents,
}

pub struct Cards {
    pub layout: CardLayout,
    pub heading: Option<String>,
    pub cards: Vec<Card>,
    pub caption: Option<String>,
    /// For a line of play, the board on which a script can step through it.
    pub stage: Option<Drawing>,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum CardLayout {
    Large,
    Medium,
    Small,
}

impl Cards {
    /// How many small cards to put in a row, so that the last row is not left nearly empty.
    pub fn across(&self) -> usize {
        const MOST: usize = 7;
        self.cards.len().div_ceil(self.cards.len().div_ceil(MOST).max(1))
    }
}

pub struct Card {
    pub picture: Drawing,
    pub label: Rich,
    /// Whose move it is, as a colour and in words.
    pub turn: (Colour, String),
    pub note: Option<String>,
}

pub struct NetworkFigure {
    pub picture: Drawing,
    pub legend: Legend,
    pub caption: Option<String>,
    pub downloads: Rich,
}

pub struct Table {
    pub caption: Option<String>,
    pub head: Vec<String>,
    pub rows: Vec<Vec<Rich>>,
    /// How many columns hold text. Those after them hold numbers.
    pub text_columns: usize,
}

pub struct Player {
    pub position: Position,
    pub board: Drawing,
    pub network: Drawing,
    /// For a puzzle, what to reach and in how few plies it can be done.
    pub puzzle: Option<(Search, usize)>,
    pub caption: Option<String>,
}

/// What the pages of a site have in common.
pub struct Surroundings<'a> {
    pub settings: &'a Settings,
    /// In reading order.
    pub chapters: Vec<&'a Document>,
    /// The page that lists every chapter, if the menu cannot.
    pub full_list: Option<&'a Document>,
    pub sheets: &'a [SheetEntry],
    pub stylesheets: &'a [String],
}

pub struct SheetEntry {
    pub title: String,
    pub note: String,
    pub rules: Rules,
    pub preview: String,
    pub downloads: Rich,
}

impl Document {
    pub fn html_path(&self) -> String {
        format!("{}.html", self.path)
    }

    pub fn widgets(&self) -> impl Iterator<Item = &Widget> {
        self.pieces.iter().flat_map(|(piece, _)| match piece {
            Piece::Widgets(widgets) => widgets.as_slice(),
            _ => &[],
        })
    }
}

impl Rich {
    pub fn text(text: impl ToString) -> Self {
        Self(vec![Run::Text(text.to_string())])
    }

    pub fn link(text: impl Into<String>, path: impl Into<String>) -> Self {
        Self(vec![Run::Link(text.into(), Target::file(path))])
    }

    pub fn name(position: Position) -> Self {
        Self(vec![Run::Name(name(position), position_page(position).map(Target::file))])
    }

    pub fn names(positions: impl IntoIterator<Item = Position>) -> Self {
        Self::joined(positions.into_iter().map(Self::name), " ", " ")
    }

    pub fn number(number: usize) -> Self {
        Self::text(words::grouped(number))
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// Items with `between` between them, except that `before_last` comes before the last.
    pub fn joined(items: impl IntoIterator<Item = Self>, between: &str, before_last: &str) -> Self {
        let mut items = items.into_iter().peekable();
        let mut all = items.next().unwrap_or_default();
        while let Some(item) = items.next() {
            all = all
                .then(Self::text(if items.peek().is_some() { between } else { before_last }))
                .then(item);
        }
        all
    }

    pub fn plain(&self) -> String {
        let texts = self.0.iter().map(|run| match run {
            Run::Text(text)
            | Run::Strong(text)
            | Run::Code(text)
            | Run::Link(text, _)
            | Run::Name(text, _) => text.as_str(),
        });
        texts.collect()
    }
}
