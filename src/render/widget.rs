//! What a directive that stands alone becomes.

use super::{
    player::{Finder, Player},
    rich::Rich,
};
use crate::{
    content::sheet::SheetList,
    drawing::{Drawing, network::Legend},
    game::Colour,
    words::Phrase,
};

pub enum Widget {
    Cards(Cards),
    Network(Box<NetworkFigure>),
    Table(Table),
    Player(Box<Player>),
    Finder(Box<Finder>),
    Sheets(SheetList),
    Contents,
}

pub struct Cards {
    pub layout: CardLayout,
    pub heading: Option<Phrase>,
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
    pub turn: (Colour, Phrase),
    pub note: Option<Phrase>,
}

pub struct NetworkFigure {
    pub picture: Drawing,
    pub legend: Legend,
    pub caption: Option<String>,
    pub downloads: Rich,
}

pub struct Table {
    pub caption: Option<String>,
    pub head: Vec<Phrase>,
    pub rows: Vec<Vec<Rich>>,
    /// How many columns hold text. Those after them hold numbers.
    pub text_columns: usize,
}
