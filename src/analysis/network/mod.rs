//! The network of moves, in each of its views.

mod directed;
mod highlight;
mod request;
mod undirected;

use petgraph::graph::{DiGraph, NodeIndex};
use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};

pub use request::Request;

use super::{Solution, Value, burnside};
use crate::{
    english,
    game::{Colour, Move, Position, Size},
    limits,
    notation::{Record, name, spelling},
    problem::Problem,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum View {
    /// A node for each class and its complement together.
    Compressed,
    /// A node for each class.
    Classes,
    /// A node for each class and side to move.
    States,
    /// A node for each board and side to move.
    Boards,
    /// Play unfolded from one position.
    Tree,
}

impl View {
    pub const USUAL_TREE_DEPTH: usize = 9;

    /// Whether a node has a side to move, so that its edges run one way.
    pub fn is_directed(self) -> bool {
        !matches!(self, Self::Compressed | Self::Classes)
    }

    /// Refuses a view with too many nodes before any work is done on it.
    pub fn check_size(self, size: Size, is_picture: bool) -> Result<(), Problem> {
        let nodes = match self {
            Self::Boards if is_picture => {
                return Err(Problem::new("the `boards` view is data, and has no picture")
                    .help("draw `states`, or write DOT and lay it out with Graphviz's `sfdp`"));
            }
            Self::Compressed => burnside::classes(size) / 2,
            Self::Classes => burnside::classes(size),
            Self::States => burnside::classes(size) * 2,
            Self::Boards => burnside::boards(size) * 2,
            Self::Tree => 0,
        };
        self.check_nodes(nodes, is_picture)
    }

    fn check_nodes(self, nodes: usize, is_picture: bool) -> Result<(), Problem> {
        let smaller =
            if self == Self::Tree { "a smaller depth" } else { "fewer points, or `tree`" };
        let (limit, what, help) = if nodes > limits::NETWORK_NODES {
            (limits::NETWORK_NODES, "any network", format!("try {smaller}"))
        } else if nodes > limits::PICTURE_NODES && is_picture {
            let help = format!("write DOT and lay it out with Graphviz's `sfdp`, or try {smaller}");
            (limits::PICTURE_NODES, "a picture", help)
        } else {
            return Ok(());
        };
        let limit = english::grouped(limit);
        Err(Problem::new(format!(
            "this `{self}` view passes the limit of {limit} nodes for {what}"
        ))
        .help(help))
    }
}

pub struct Node {
    /// In an undirected view, the class with Black to move.
    pub position: Position,
    /// In a tree, whether the position has been unfolded elsewhere.
    pub is_repeat: bool,
    pub is_highlighted: bool,
    /// One for each side to move that the node stands for, if values were asked for.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Mark {
    pub mover: Colour,
    #[serde(flatten)]
    pub value: Value,
    pub reachable: bool,
}

pub struct Edge {
    pub mover: Colour,
    /// Whether the restriction forbids the line in at least one direction.
    pub is_optional: bool,
    /// In the `boards` view, the move itself.
    pub step: Option<Move>,
    /// Which steps of the highlighted line use this edge, counting from 1.
    pub highlighted_steps: Vec<usize>,
}

pub struct Network {
    pub view: View,
    /// In an undirected view each line is stored once, pointing either way.
    pub graph: DiGraph<Node, Edge>,
    /// A tree's root. For other views, any position with the network's size and rules.
    pub origin: Position,
    pub highlighted: Option<Record>,
}

impl Network {
    /// A view of the whole game. For a tree, that is the usual one from the opening.
    pub fn new(view: View, solution: &Solution) -> Result<Self, Problem> {
        let start = solution.start();
        let graph = match view {
            View::Compressed => undirected::compressed(solution)?,
            View::Classes => undirected::classes(solution),
            View::States => directed::states(solution),
            View::Boards => directed::boards(solution),
            View::Tree => return Self::tree(start, View::USUAL_TREE_DEPTH, false),
        };
        Ok(Self { view, graph, origin: start.under(start.rules()), highlighted: None })
    }

    pub fn tree(root: Position, depth: usize, is_picture: bool) -> Result<Self, Problem> {
        let graph = directed::tree(root, depth, is_picture)?;
        Ok(Self { view: View::Tree, graph, origin: root, highlighted: None })
    }

    pub fn mark_values(&mut self, solution: &Solution) {
        for node in self.graph.node_weights_mut() {
            let here = node.position;
            let mut states = vec![here];
            if !self.view.is_directed() {
                states.push(Position::new(here.board(), Colour::White, here.rules()));
            }
            let mark = |state: Position| Mark {
                mover: state.mover(),
                value: solution.value(state),
                reachable: solution.is_reachable(state),
            };
            node.marks = states.into_iter().map(mark).collect();
        }
    }

    pub fn has_values(&self) -> bool {
        self.graph.node_weights().any(|node| !node.marks.is_empty())
    }

    /// What a node is called in DOT, JSON and CSV.
    pub fn id(&self, node: NodeIndex) -> String {
        match self.view {
            View::Boards => spelling(self.graph[node].position),
            View::Tree => format!("n{}", node.index()),
            _ => name(self.graph[node].position),
        }
    }
}

impl Node {
    fn new(position: Position) -> Self {
        Self { position, is_repeat: false, is_highlighted: false, marks: Vec::new() }
    }
}

impl Edge {
    fn new(mover: Colour) -> Self {
        Self { mover, is_optional: false, step: None, highlighted_steps: Vec::new() }
    }
}

impl Mark {
    /// A sign that survives a photocopier: `+3`, `−2`, `=`, or `×` for a state never met.
    pub fn symbol(self) -> String {
        match self.value {
            _ if !self.reachable => "×".to_owned(),
            Value::Win(plies) => format!("+{plies}"),
            Value::Loss(plies) => format!("−{plies}"),
            Value::Draw => "=".to_owned(),
        }
    }

    pub fn word(self) -> &'static str {
        if self.reachable { self.value.outcome().into() } else { "unreachable" }
    }
}
