//! A figure, worked out and ready to become HTML, Markdown or a file of its own.

use super::{
    board::{BoardLook, BoardPicture},
    legend::Legend,
};
use crate::{
    canvas::{Drawing, Role, Shape},
    game::{Colour, Position},
    notation::name,
    words::{Conjunction, Phrase, Words},
};

pub enum Figure {
    Cards(Cards),
    /// A network or a chart, with its legend.
    Picture(PictureFigure),
    Table(Table),
}

impl Figure {
    pub fn cards(&self) -> Option<&Cards> {
        if let Self::Cards(cards) = self { Some(cards) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        self.cards().is_some_and(|group| group.cards.is_empty())
    }
}

/// Boards in a row or a grid, each with words under it.
#[derive(Clone, Default)]
pub struct Cards {
    pub layout: CardLayout,
    /// Whether the whole of each card is a link to its position.
    pub is_linked: bool,
    pub heading: Option<Phrase>,
    pub cards: Vec<Card>,
    pub caption: Option<String>,
    /// How to read the cards, where there is no web page to say so.
    pub key: Option<Phrase>,
    /// What makes the figure true, such as its rule set, for a file with no page around it.
    pub premises: Phrase,
    /// The words without which the cards would mislead. Even a bare figure keeps them.
    pub proviso: Option<Phrase>,
    /// For a line of play, the board on which a script can step through it.
    pub stage: Option<Box<Drawing>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum CardLayout {
    Large,
    Medium,
    #[default]
    Small,
    /// Large diagrams in a grid, each with its facts.
    Plate,
    /// The same, with moves drawn on them, so that they must stay large in print too.
    #[strum(to_string = "plate answers")]
    Answers,
}

impl Cards {
    /// The most cards in a row, when no width is given.
    pub const MOST_ACROSS: usize = 6;

    pub fn new(layout: CardLayout, cards: Vec<Card>) -> Self {
        Self { layout, cards, ..Self::default() }
    }

    /// How many small cards to put in a row.
    pub fn across(&self) -> usize {
        self.evenly_across(Self::MOST_ACROSS)
    }

    /// How many to put in a row that holds `most`, so that the last row is not left nearly empty.
    pub fn evenly_across(&self, most: usize) -> usize {
        let rows = self.cards.len().div_ceil(most);
        if rows == 0 { 1 } else { self.cards.len().div_ceil(rows) }
    }
}

#[derive(Clone)]
pub struct Card {
    pub picture: BoardPicture,
    pub label: RichText,
    /// Whose move it is, as a colour and in words, unless it goes without saying.
    pub turn: Option<(Colour, Phrase)>,
    pub notes: Vec<RichText>,
    /// A note about the page that the card links to, which a figure that stands alone leaves out.
    pub link_note: Option<Phrase>,
    /// The author's own words, which follow the notes.
    pub caption: Option<String>,
    /// What makes this card true, if its neighbours may be from other games.
    pub premises: Option<Phrase>,
}

impl Card {
    /// A position with its name and its mover.
    pub fn new(position: Position, look: BoardLook, words: &Words) -> Self {
        Self {
            picture: BoardPicture::new(position, look, words),
            label: RichText::name(position),
            turn: Some((position.mover(), words.turn(position))),
            notes: Vec::new(),
            link_note: None,
            caption: None,
            premises: None,
        }
    }
}

pub struct PictureFigure {
    /// One picture, or one for each round of the solver.
    pub frames: Vec<Frame>,
    pub legend: Legend,
    pub caption: Option<String>,
    pub downloads: RichText,
}

pub struct Frame {
    pub picture: Drawing,
    /// For a round, what it finds and which states it decides.
    pub round: Option<(Phrase, RichText)>,
}

impl PictureFigure {
    /// The ids by which a link can mark its nodes, if they have any.
    pub fn node_ids(&self) -> impl Iterator<Item = &str> {
        let shapes = self.frames.iter().flat_map(|frame| &frame.picture.shapes);
        shapes.filter_map(|shape| match shape {
            Shape::Begin(Role::Node(node)) => node.id.as_deref(),
            _ => None,
        })
    }

    /// The width in rem, rounded up to a step that the stylesheet knows, below which the pictures'
    /// type is too small to read.
    pub fn legible_from(&self) -> usize {
        const LEAST_TYPE_IN_REM: f32 = 11.0 / 16.0;
        let needed = |Frame { picture, .. }: &Frame| {
            picture.size.x * LEAST_TYPE_IN_REM / picture.smallest_type()
        };
        let needed = self.frames.iter().map(needed).fold(0.0, f32::max);
        (needed.ceil() as usize).next_multiple_of(4).clamp(20, 48)
    }
}

#[derive(Default)]
pub struct Table {
    pub caption: Option<Phrase>,
    pub head: Vec<Phrase>,
    pub rows: Vec<Vec<RichText>>,
    /// How many columns hold text. Those after them hold numbers.
    pub text_columns: usize,
    /// What makes the table true, such as its rule set, for a file with no page around it.
    pub premises: Phrase,
    /// The same facts in fewer rows, for print.
    pub digest: Option<Digest>,
}

/// Short entries under one title.
pub struct Digest {
    pub title: Phrase,
    /// Each entry is a name and what is said of it.
    pub columns: Vec<Vec<[String; 2]>>,
}

impl Table {
    pub fn new<const N: usize>(
        head: [Phrase; N],
        text_columns: usize,
        rows: impl IntoIterator<Item = [RichText; N]>,
    ) -> Self {
        let rows = rows.into_iter().map(Vec::from).collect();
        Self { head: head.into(), rows, text_columns, ..Self::default() }
    }

    /// The table as a figure. The author's caption goes before any of its own.
    pub fn into_figure(self, caption: Option<String>, premises: Phrase) -> Figure {
        let caption = Phrase::sentences(caption.map(Phrase::from).into_iter().chain(self.caption));
        Figure::Table(Self { caption: (!caption.is_empty()).then_some(caption), premises, ..self })
    }
}

#[derive(Clone, Default)]
pub struct RichText(pub Vec<RichPiece>);

#[derive(Clone)]
pub enum RichPiece {
    Text(Phrase),
    Strong(Phrase),
    Code(String),
    /// A link to a path of the site.
    Link(Phrase, String),
    /// A link that saves its file.
    Download(Phrase, String),
    /// A position's name. A page links it to wherever the site shows that position.
    Name(Position),
    /// The name of a position's rules, as a link to its panel on the same page.
    Panel(Position),
    /// Between two positions of a line. In plain text it is a space, as in the notation.
    Arrow,
}

impl RichText {
    pub fn text(text: impl Into<Phrase>) -> Self {
        Self(vec![RichPiece::Text(text.into())])
    }

    pub fn strong(text: impl Into<Phrase>) -> Self {
        Self(vec![RichPiece::Strong(text.into())])
    }

    pub fn code(text: impl ToString) -> Self {
        Self(vec![RichPiece::Code(text.to_string())])
    }

    pub fn link(text: impl Into<Phrase>, path: impl Into<String>) -> Self {
        Self(vec![RichPiece::Link(text.into(), path.into())])
    }

    pub fn download(text: impl Into<Phrase>, path: impl Into<String>) -> Self {
        Self(vec![RichPiece::Download(text.into(), path.into())])
    }

    pub fn name(position: Position) -> Self {
        Self(vec![RichPiece::Name(position)])
    }

    pub fn line(positions: impl IntoIterator<Item = Position>) -> Self {
        let names = positions.into_iter().map(RichPiece::Name);
        Self(itertools::intersperse(names, RichPiece::Arrow).collect())
    }

    /// A message with each slot filled in.
    pub fn filled(message: Phrase, fillings: &[Self]) -> Self {
        Self(message.filled(fillings, Self::text).into_iter().flat_map(|piece| piece.0).collect())
    }

    pub fn list(
        items: impl IntoIterator<Item = Self>,
        conjunction: Conjunction,
        words: &Words,
    ) -> Self {
        let list = words.join(items.into_iter().collect(), conjunction, Self::filled);
        list.unwrap_or_else(|| Self::text(words.list_empty()))
    }

    /// A list with no "and" before its last item, and nothing at all for no items.
    pub fn series(items: impl IntoIterator<Item = Self>, words: &Words) -> Self {
        words
            .join(items.into_iter().collect(), Conjunction::Comma, Self::filled)
            .unwrap_or_default()
    }

    /// Items with a space or a mark between them.
    pub fn joined(items: impl IntoIterator<Item = Self>, between: &str) -> Self {
        Self(itertools::intersperse(items, Self::text(between)).flat_map(|item| item.0).collect())
    }

    pub fn is_strong(&self) -> bool {
        matches!(self.0[..], [RichPiece::Strong(_)])
    }

    pub fn plain(&self) -> String {
        let mut plain = String::new();
        for piece in &self.0 {
            match piece {
                RichPiece::Text(text) | RichPiece::Strong(text) => plain += text,
                RichPiece::Link(text, _) | RichPiece::Download(text, _) => plain += text,
                RichPiece::Code(text) => plain += text,
                RichPiece::Name(position) => plain += &name(*position),
                RichPiece::Panel(position) => plain += position.rules().into(),
                RichPiece::Arrow => plain.push(' '),
            }
        }
        plain
    }
}
