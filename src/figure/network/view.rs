//! The ways of seeing the game as a network: how large each may be, and its nodes and edges.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use petgraph::graph::DiGraph;
use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};

use crate::{
    analysis::{Solution, Value, burnside},
    game::{Colour, Move, Position, Rules, Size},
    limits,
    notation::as_illustrated,
    problem::{Problem, past_limit},
    terminal_text,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Display, IntoStaticStr, VariantArray)]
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

/// What a network is wanted for. A picture can hold far fewer nodes than a file of data.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Picture,
    Data,
}

impl View {
    /// The views that every site has as files.
    pub const ON_EVERY_SITE: [Self; 3] = [Self::Compressed, Self::Classes, Self::States];

    pub fn download_path(self, format: &str) -> String {
        format!("graphs/{self}.{format}")
    }

    /// Whether a node has a side to move, so that its edges run one way.
    pub fn is_directed(self) -> bool {
        !matches!(self, Self::Compressed | Self::Classes)
    }

    pub fn has_picture(self) -> bool {
        self != Self::Boards
    }

    /// Drops what this view does not show, so that positions which share a node have equal keys.
    pub(super) fn key(self, position: Position) -> Position {
        match self {
            Self::Compressed | Self::Classes => {
                Position::new(position.board(), Colour::Black, position.rules()).canonical()
            }
            Self::States => position.state(),
            Self::Boards => position.under(position.rules()),
            Self::Tree => position.canonical(),
        }
    }

    /// Refuses a view with too many nodes before any work is done on it.
    pub fn check_size(self, size: Size, purpose: Purpose) -> Result<(), Problem> {
        if purpose == Purpose::Picture && !self.has_picture() {
            return Err(Problem::new(format!("the `{self}` view is data, and has no picture"))
                .help("draw `states`, or write DOT and lay it out with Graphviz's `sfdp`"));
        }
        let nodes = match self {
            Self::Compressed => burnside::classes(size) / 2,
            Self::Classes => burnside::classes(size),
            Self::States => burnside::classes(size) * 2,
            Self::Boards => burnside::boards(size) * 2,
            Self::Tree => 0,
        };
        self.check_nodes(nodes, purpose)
    }

    pub fn check_nodes(self, nodes: usize, purpose: Purpose) -> Result<(), Problem> {
        let too_many = |limit, things| {
            past_limit(format!("this `{self}` view"), terminal_text::with_commas(limit), things)
        };
        let smaller =
            if self == Self::Tree { "a smaller depth" } else { "fewer points, or `tree`" };
        if nodes > limits::NETWORK_NODES {
            let problem = too_many(limits::NETWORK_NODES, "nodes for any network");
            return Err(problem.help(format!("try {smaller}")));
        }
        if nodes > limits::PICTURE_NODES && purpose == Purpose::Picture {
            let help = format!("write DOT and lay it out with Graphviz's `sfdp`, or try {smaller}");
            return Err(too_many(limits::PICTURE_NODES, "nodes for a picture").help(help));
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Subgraph {
    Reachable,
    Drawn,
    Decided,
    Safe,
}

pub type Graph = DiGraph<Node, Edge>;

#[derive(Clone)]
pub struct Node {
    /// In an undirected view, the class with Black to move.
    pub position: Position,
    pub is_start: bool,
    /// If the network was cut down to what lies around this node, the state that was asked for.
    pub centre: Option<Position>,
    /// In a tree, whether the position has been unfolded elsewhere.
    pub is_repeat: bool,
    /// The state in which the highlighted line first passes through, if it does.
    pub visit: Option<Position>,
    /// One for each side to move that the node stands for, if values were asked for.
    pub marks: Vec<ValueMark>,
}

impl Node {
    fn new(position: Position) -> Self {
        Self {
            position,
            is_start: false,
            centre: None,
            is_repeat: false,
            visit: None,
            marks: Vec::new(),
        }
    }
}

#[derive(Clone)]
pub struct Edge {
    pub mover: Colour,
    /// Whether the restriction forbids the line in at least one direction.
    pub is_optional: bool,
    /// In the `boards` view, the move itself.
    pub step: Option<Move>,
    /// For an arrow, how many moves from one board make it.
    pub count: Option<usize>,
    /// Which steps of the highlighted line use this edge, counting from 1.
    pub highlighted_steps: Vec<usize>,
}

impl Edge {
    fn new(mover: Colour) -> Self {
        Self { mover, is_optional: false, step: None, count: None, highlighted_steps: Vec::new() }
    }

    pub fn is_highlighted(&self) -> bool {
        !self.highlighted_steps.is_empty()
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct ValueMark {
    pub mover: Colour,
    #[serde(flatten)]
    pub value: Value,
    pub reachable: bool,
    /// The ply that the value is for, if the restriction lapses. The ply of the lapse stands for
    /// every later one too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<u8>,
    #[serde(skip)]
    pub standing: Standing,
}

impl ValueMark {
    pub fn is_known(&self) -> bool {
        self.standing != Standing::Undecided
    }
}

/// What a figure says about a state. It prints as its CSS class, which data files use too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Standing {
    Win,
    Loss,
    #[strum(serialize = "loss")]
    Stalemate,
    Draw,
    Unreachable,
    Undecided,
}

impl Standing {
    pub fn of(value: Value) -> Self {
        match value {
            Value::Win(_) => Self::Win,
            Value::Loss(0) => Self::Stalemate,
            Value::Loss(_) => Self::Loss,
            Value::Draw => Self::Draw,
        }
    }
}

pub fn state_graph(solution: &Solution) -> Graph {
    connect(solution.states(), |state| {
        state.transitions().into_iter().map(|next| (next, transition(state, next))).collect()
    })
}

pub fn board_graph(solution: &Solution) -> Graph {
    let orientations = |state: Position| {
        state.board().orientations().unique().map(move |board| state.with_board(board))
    };
    connect(solution.states().into_iter().flat_map(orientations).collect(), |position| {
        let edge = |step| Edge { step: Some(step), count: Some(1), ..Edge::new(position.mover()) };
        position.moves().map(|(step, next)| (next, edge(step))).collect()
    })
}

fn transition(from: Position, to: Position) -> Edge {
    Edge { count: Some(from.moves_to(to).count()), ..Edge::new(from.mover()) }
}

fn connect(
    positions: Vec<Position>,
    edges_from: impl Fn(Position) -> Vec<(Position, Edge)>,
) -> Graph {
    let mut graph = DiGraph::new();
    let nodes: HashMap<_, _> =
        positions.iter().map(|&position| (position, graph.add_node(Node::new(position)))).collect();
    for position in positions {
        for (next, edge) in edges_from(position) {
            graph.add_edge(nodes[&position], nodes[&next], edge);
        }
    }
    graph
}

/// Unfolds each position where it first appears, ply by ply, and marks it wherever it recurs.
pub fn tree_graph(root: Position, depth: usize, purpose: Purpose) -> Result<Graph, Problem> {
    let mut graph = DiGraph::new();
    let mut frontier = vec![graph.add_node(Node::new(root))];
    let mut seen = HashSet::from([as_illustrated(root)]);
    for _ in 0..depth {
        for parent in std::mem::take(&mut frontier) {
            let here = graph[parent].position;
            for next in here.transitions() {
                let is_repeat = !seen.insert(next);
                let child = graph.add_node(Node { is_repeat, ..Node::new(next) });
                graph.add_edge(parent, child, transition(here, next));
                if !is_repeat {
                    frontier.push(child);
                }
            }
            View::Tree.check_nodes(graph.node_count(), purpose)?;
        }
    }
    Ok(graph)
}

/// Every move can be taken back by the same colour, unless the restriction forbids it, so a line
/// here stands for a move in either direction.
pub fn class_graph(solution: &Solution) -> Graph {
    let states = solution.states();
    let mut graph = DiGraph::new();
    let nodes: HashMap<_, _> = (states.iter())
        .filter(|state| state.mover() == Colour::Black)
        .map(|&state| (state.board(), graph.add_node(Node::new(state))))
        .collect();
    // Whether a line is allowed at ply 0, when any restriction there is still holds.
    let allows = |from: Position, to: Position| {
        from.at_ply(0).moves().any(|(_, next)| next.board().canonical() == to.board().canonical())
    };
    for &here in &states {
        for next in here.under(Rules::Free).transitions() {
            let back = Position::new(next.board(), here.mover(), here.rules());
            let from = nodes[&here.board()];
            let to = nodes[&next.board()];
            let is_playable_loop = || {
                solution.is_reachable(here)
                    && here.transitions().contains(&next.under(here.rules()))
            };
            if from < to || from == to && is_playable_loop() {
                let is_optional = !(allows(here, back) && allows(back, here));
                graph.add_edge(from, to, Edge { is_optional, ..Edge::new(here.mover()) });
            }
        }
    }
    graph
}
