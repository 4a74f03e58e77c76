//! A network as a picture: what there is to choose about it, and what it emphasises.
//!
//! `plan` decides where everything goes, `draw` draws it, and `signs` says what it all means.

mod draw;
mod plan;
mod signs;

pub use draw::{Border, node_id, tint};
pub use plan::{EdgePath, Occupancy, PicturePlan};
pub use signs::Sign;

use itertools::Itertools;
use petgraph::graph::{EdgeIndex, NodeIndex};

use super::{graph::Network, view::ValueMark};
use crate::{
    game::{Colour, Size},
    options::BoardStyle,
    words::Words,
};

/// A network and how to draw it.
#[derive(Clone, Copy)]
pub struct NetworkPicture<'a> {
    pub network: &'a Network,
    pub words: &'a Words,
    pub boards: bool,
    /// Draws the mirror line, and fades the half that the compressed network leaves out.
    pub folded: bool,
    /// Draws boards for a photocopier.
    pub for_photocopier: bool,
    pub style: BoardStyle,
    /// Numbers the points of each board.
    pub numbers: bool,
    /// Whether a node that is drawn as a board has its name too.
    pub names: bool,
    /// Nodes whose boards are left for a pupil to fill in.
    pub gaps: &'a [NodeIndex],
    /// Whether it is one of many rounds on a page. To keep that page small, edges and undecided
    /// nodes then have no CSS classes or links.
    pub is_frame: bool,
    /// Gives each node an id.
    pub has_anchors: bool,
}

impl<'a> NetworkPicture<'a> {
    pub fn new(network: &'a Network, words: &'a Words) -> Self {
        Self {
            network,
            words,
            boards: false,
            folded: false,
            for_photocopier: false,
            style: BoardStyle::Ring,
            numbers: false,
            names: true,
            gaps: &[],
            is_frame: false,
            has_anchors: false,
        }
    }

    /// Only positions on eight points have letters. Any other is drawn, as spellings are hard to read.
    pub fn has_names(self) -> bool {
        self.names && self.network.origin.size() == Size::EIGHT
    }

    pub fn has_boards(self) -> bool {
        self.boards || !self.has_names()
    }

    pub fn emphasis(self) -> Option<Emphasis> {
        if self.network.highlighted.is_some() {
            Some(Emphasis::Line)
        } else if self.network.round.is_some() {
            Some(Emphasis::Round)
        } else if self.network.depth_around.is_some() {
            Some(Emphasis::Centre)
        } else {
            None
        }
    }

    pub fn glows(self, node: NodeIndex) -> bool {
        match self.emphasis() {
            Some(Emphasis::Line) => self.network.graph[node].visit.is_some(),
            Some(Emphasis::Round) => self.network.just_decided(node).next().is_some(),
            Some(Emphasis::Centre) | None => self.network.graph[node].centre.is_some(),
        }
    }

    pub fn edge_glows(self, edge: EdgeIndex) -> bool {
        match self.emphasis() {
            Some(Emphasis::Round) => self.network.is_reason(edge),
            _ => self.network.graph[edge].is_highlighted(),
        }
    }

    pub fn node_classes(self, index: NodeIndex) -> String {
        let node = &self.network.graph[index];
        let class_of = |mark: &ValueMark| match self.network.view.is_directed() {
            true => mark.standing.to_string(),
            false => format!("{}-{}", mark.mover, mark.standing),
        };
        let flags = [
            (node.is_repeat, "repeat"),
            (node.is_start, "start"),
            (node.centre.is_some(), "centre"),
            (self.glows(index), "highlight"),
        ];
        node.marks.iter().map(class_of).chain(those_set(flags)).join(" ")
    }

    pub fn edge_classes(self, index: EdgeIndex) -> String {
        let edge = &self.network.graph[index];
        let flags = [(edge.is_optional, "optional"), (self.edge_glows(index), "highlight")];
        [edge.mover.to_string()].into_iter().chain(those_set(flags)).join(" ")
    }
}

/// Black's moves are heavy lines, and White's are light.
pub fn line_width(mover: Colour) -> f32 {
    match mover {
        Colour::Black => 2.8,
        Colour::White => 1.0,
    }
}

/// One thing at a time glows, so that the legend can say what it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The highlighted line.
    Line,
    /// What the solver's round decides, and why.
    Round,
    /// The centre of a neighbourhood.
    Centre,
}

fn those_set<const N: usize>(flags: [(bool, &str); N]) -> impl Iterator<Item = String> {
    flags.into_iter().filter(|&(is_set, _)| is_set).map(|(_, class)| class.to_owned())
}
