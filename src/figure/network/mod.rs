//! The network of moves, and what can be done to it: finding a position, keeping a part, marking
//! values and tracing a line. `view` builds it, `layout` places its nodes and `picture` draws it.

mod layout;
mod picture;
mod view;

use std::{
    collections::{HashMap, HashSet},
    mem,
};

use itertools::Itertools;
use petgraph::{
    graph::{EdgeIndex, NodeIndex},
    unionfind::UnionFind,
};
pub use picture::{
    Border, EdgePath, NetworkPicture, Occupancy, PicturePlan, Sign, line_width, node_id, tint,
};
use view::{Graph, Standing, board_graph, class_graph, state_graph, tree_graph};
pub use view::{Node, Purpose, Subgraph, ValueMark, View};

use crate::{
    analysis::{Solution, Value, review::SafePlay},
    game::{Colour, Position},
    limits,
    notation::{Record, as_illustrated, name, spelling},
    problem::Problem,
};

pub const DEFAULT_TREE_DEPTH: usize = 9;

#[derive(Clone)]
pub struct Network {
    pub view: View,
    /// In an undirected view each line is stored once, pointing either way.
    pub graph: Graph,
    /// A tree's root. For other views, any position with the network's size and rules.
    pub origin: Position,
    pub only: Option<Subgraph>,
    /// If only what lies around one node is kept, how many edges away that reaches.
    pub depth_around: Option<usize>,
    /// The round of the solver that the marks stop at.
    pub round: Option<usize>,
    pub highlighted: Option<Record>,
    /// The value of the start, if values are marked and the restriction lapses. The start's node
    /// may be marked with another, for the same board later in the game.
    pub value_at_ply_0: Option<Value>,
}

impl Network {
    /// A view of the whole game. For a tree, that is the default one from the opening.
    pub fn new(view: View, solution: &Solution) -> Result<Self, Problem> {
        let start = solution.start();
        let graph = match view {
            View::Compressed | View::Classes => class_graph(solution),
            View::States => state_graph(solution),
            View::Boards => board_graph(solution),
            View::Tree => return Self::tree(start, DEFAULT_TREE_DEPTH, Purpose::Data),
        };
        let mut network = Self::of(view, graph, start.under(start.rules()));
        if view == View::Compressed {
            network.keep_half()?;
        }
        Ok(network)
    }

    pub fn tree(root: Position, depth: usize, purpose: Purpose) -> Result<Self, Problem> {
        Ok(Self::of(View::Tree, tree_graph(root, depth, purpose)?, root))
    }

    fn of(view: View, graph: Graph, origin: Position) -> Self {
        let mut network = Self {
            view,
            graph,
            origin,
            only: None,
            depth_around: None,
            round: None,
            highlighted: None,
            value_at_ply_0: None,
        };
        if let Some(start) = network.find(Position::start(origin.size(), origin.rules())) {
            network.graph[start].is_start = true;
        }
        network
    }

    /// Whether its states are those of play from the first ply. Other networks show the game after
    /// any restriction has lapsed.
    pub fn follows_play(&self) -> bool {
        self.only == Some(Subgraph::Safe)
    }

    pub fn can_be_drawn(&self) -> bool {
        self.view.has_picture() && self.graph.node_count() <= limits::PICTURE_NODES
    }

    /// The node where play begins, unless it is left out.
    pub fn start(&self) -> Option<NodeIndex> {
        self.graph.node_indices().find(|&node| self.graph[node].is_start)
    }

    /// The first node that stands for a position.
    fn find(&self, position: Position) -> Option<NodeIndex> {
        let find = |position: Position| {
            let key = self.view.key(position);
            self.graph.node_indices().find(|&node| self.view.key(self.graph[node].position) == key)
        };
        match find(position) {
            None if self.view == View::Compressed => find(position.complement()),
            found => found,
        }
    }

    /// Says that `what` was asked for and is not here.
    fn lacks(&self, what: &str) -> Problem {
        let view = self.view;
        let in_whole = Problem::new(format!("{what} is not in this `{view}` view"));
        let in_part = Problem::new(format!("{what} is not in this part of the `{view}` view"));
        if self.depth_around.is_some() {
            in_part.help("choose a greater depth, or a nearer position")
        } else if self.only.is_some() {
            in_part.help("choose another part, or the whole view")
        } else if view == View::Tree {
            in_whole.help("unfold the tree further, or from where the line starts")
        } else {
            in_whole.help("a loop that play cannot reach is left out; `states` has every move")
        }
    }

    pub fn ends(&self, edge: EdgeIndex) -> [NodeIndex; 2] {
        self.graph.edge_endpoints(edge).expect("the edge is in the graph").into()
    }

    /// What a node is called in the files that programs read.
    pub fn id(&self, node: NodeIndex) -> String {
        match self.view {
            View::Compressed | View::Classes | View::States => name(self.graph[node].position),
            View::Boards => spelling(self.graph[node].position),
            View::Tree => format!("n{}", node.index()),
        }
    }

    /// Without its self-complementary classes the network of classes falls into pieces, which pair
    /// off as complements. Of each pair, this keeps the one with the earliest name, and then swaps
    /// the colours if that is what it takes for Black to leave the start.
    fn keep_half(&mut self) -> Result<(), Problem> {
        let nodes = self.graph.node_indices();
        let board = |node: NodeIndex| self.graph[node].position.board();
        let has_twin = |&node: &NodeIndex| !board(node).is_self_complementary();
        let mut pieces = UnionFind::new(nodes.len());
        for ends in self.graph.edge_indices().map(|edge| self.ends(edge)) {
            if ends.iter().all(has_twin) {
                pieces.union(ends[0], ends[1]);
            }
        }
        let piece_of: HashMap<_, _> =
            nodes.clone().map(|node| (board(node).canonical(), pieces.find(node))).collect();

        let mut dropped = HashSet::new();
        for node in nodes.filter(has_twin) {
            let piece = pieces.find(node);
            let mirror = piece_of[&board(node).complement().canonical()];
            if piece == mirror {
                let points = self.origin.size();
                let problem =
                    Problem::new(format!("there is no `compressed` view on {points} points"));
                return Err(
                    problem.help("its network does not fold into two halves; use `classes`")
                );
            }
            if !dropped.contains(&piece) {
                dropped.insert(mirror);
            }
        }
        self.keep_nodes(|node, _| !dropped.contains(&pieces.find(node)));
        let is_black_opening = |edge| {
            let is_at_start = self.ends(edge).iter().any(|&end| self.graph[end].is_start);
            is_at_start && self.graph[edge].mover == Colour::Black
        };
        if !self.graph.edge_indices().any(is_black_opening) {
            self.swap_colours();
        }
        Ok(())
    }

    /// Turns a compressed network into its other half.
    pub fn swap_colours(&mut self) {
        for Node { position, .. } in self.graph.node_weights_mut() {
            *position = as_illustrated(position.with_board(position.board().complement()));
        }
        for edge in self.graph.edge_weights_mut() {
            edge.mover = edge.mover.opponent();
        }
    }

    pub fn keep_only(&mut self, part: Subgraph, solution: &Solution) -> Result<(), Problem> {
        let is_drawn = |node: &Node| solution.value(node.position) == Value::Draw;
        match part {
            Subgraph::Reachable => self.keep_nodes(|_, node| solution.is_reachable(node.position)),
            Subgraph::Drawn => self.keep_nodes(|_, node| is_drawn(node)),
            Subgraph::Decided => self.keep_nodes(|_, node| !is_drawn(node)),
            Subgraph::Safe => self.keep_safe_play(&SafePlay::of(solution)),
        }
        if self.graph.node_count() == 0 {
            let points = self.origin.size();
            let rules = self.origin.rules();
            let message = format!("no state is {part} on {points} points under {rules} rules");
            return Err(Problem::new(message).help("choose another part, or other rules"));
        }
        self.only = Some(part);
        Ok(())
    }

    /// Unlike petgraph's `retain_nodes`, this keeps the nodes in their order.
    fn keep_nodes(&mut self, is_kept: impl Fn(NodeIndex, &Node) -> bool) {
        self.graph = mem::take(&mut self.graph).filter_map_owned(
            |index, node| is_kept(index, &node).then_some(node),
            |_, edge| Some(edge),
        );
    }

    fn keep_safe_play(&mut self, safe: &SafePlay) {
        let state = |node: NodeIndex| self.graph[node].position.state();
        self.graph = self.graph.filter_map(
            |index, node| safe.states.contains_key(&state(index)).then(|| node.clone()),
            |index, edge| {
                safe.transitions.contains(&self.ends(index).map(state)).then(|| edge.clone())
            },
        );
        // A state has the value that it has when play meets it.
        for Node { position, .. } in self.graph.node_weights_mut() {
            if let Some(ply) = safe.states[&position.state()] {
                *position = position.at_ply(ply.into());
            }
        }
    }

    pub fn keep_around(&mut self, position: Position, depth: usize) -> Result<(), Problem> {
        let centre = self.find(position);
        let centre = centre.ok_or_else(|| self.lacks(&format!("`{}`", name(position))))?;
        self.graph[centre].centre = Some(position);
        let mut nodes = HashSet::from([centre]);
        let mut frontier = vec![centre];
        for _ in 0..depth {
            let next = frontier.iter().flat_map(|&node| self.graph.neighbors_undirected(node));
            frontier = next.filter(|&node| nodes.insert(node)).collect();
        }
        self.keep_nodes(|index, _| nodes.contains(&index));
        self.depth_around = Some(depth);
        Ok(())
    }

    /// Round N decides the states that have N plies left, whether or not play can reach them.
    pub fn mark_values(
        &mut self,
        solution: &Solution,
        round: Option<usize>,
    ) -> Result<(), Problem> {
        let mark = |state: Position| {
            let value = solution.value(state);
            let reachable = solution.is_reachable(state);
            let standing = match round {
                Some(round) if value.plies().is_none_or(|plies| plies > round) => {
                    Standing::Undecided
                }
                None if !reachable => Standing::Unreachable,
                Some(_) | None => Standing::of(value),
            };
            let ply = state.ply_or_lapse();
            ValueMark { mover: state.mover(), value, reachable, ply, standing }
        };
        for node in self.graph.node_weights_mut() {
            let here = node.position;
            node.marks = vec![mark(here)];
            if !self.view.is_directed() {
                node.marks.push(mark(Position::new(here.board(), Colour::White, here.rules())));
            }
        }
        self.round = round;
        self.value_at_ply_0 = solution.start().ply().map(|_| solution.value(solution.start()));
        if round.is_some() && self.marks().all(|mark| mark.value == Value::Draw) {
            return Err(Problem::new("no round decides anything here, as every state is drawn")
                .help("ask for no rounds, or choose another part"));
        }
        Ok(())
    }

    /// The network after each round that decides any of it. There is at least one.
    pub fn rounds(mut self, solution: &Solution) -> Result<Vec<Self>, Problem> {
        self.mark_values(solution, Some(0))?;
        let rounds = self.marks().filter_map(|mark| mark.value.plies()).sorted().dedup();
        let after = |round| {
            let mut network = self.clone();
            network.mark_values(solution, Some(round))?;
            Ok(network)
        };
        rounds.map(after).collect()
    }

    pub fn has_values(&self) -> bool {
        self.marks().next().is_some()
    }

    pub fn marks(&self) -> impl Iterator<Item = &ValueMark> {
        self.graph.node_weights().flat_map(|node| &node.marks)
    }

    /// The states of a node that the network's round decides.
    pub fn just_decided(&self, node: NodeIndex) -> impl Iterator<Item = Position> {
        let node = &self.graph[node];
        let is_new = |mark: &&ValueMark| self.round.is_some() && mark.value.plies() == self.round;
        let state = |mark: &ValueMark| {
            Position::new(node.position.board(), mark.mover, self.origin.rules())
        };
        node.marks.iter().filter(is_new).map(state)
    }

    /// Whether an arrow leaves a state that this round decides, and explains its value: it is a
    /// quickest win, or any move of a lost state.
    pub fn is_reason(&self, edge: EdgeIndex) -> bool {
        let [from, to] = self.ends(edge);
        let ([before], [after]) = (&self.graph[from].marks[..], &self.graph[to].marks[..]) else {
            return false;
        };
        self.just_decided(from).next().is_some()
            && (before.value < Value::Draw || after.value.one_ply_earlier() == before.value)
    }

    pub fn highlight(&mut self, line: Record) -> Result<(), Problem> {
        let view = self.view;
        let edges = self.edges_by_move();
        let edge_of = |from: Position, to: Position| {
            edges.get(&([view.key(from), view.key(to)], from.mover())).copied()
        };
        for (number, [from, to]) in (1..).zip(line.positions().array_windows()) {
            // A move in the half that `compressed` leaves out follows its complement's edge.
            let in_other_half =
                || edge_of(from.complement(), to.complement()).filter(|_| view == View::Compressed);
            let (edge, [start, end]) =
                edge_of(from, to).or_else(in_other_half).ok_or_else(|| {
                    self.lacks(&format!("step {number} of the line, from `{from}` to `{to}`,"))
                })?;
            self.graph[edge].highlighted_steps.push(number);
            self.graph[start].visit.get_or_insert(from);
            self.graph[end].visit.get_or_insert(to);
        }
        if line.steps.is_empty() {
            let node =
                self.find(line.start).ok_or_else(|| self.lacks(&format!("`{}`", line.start)))?;
            self.graph[node].visit = Some(line.start);
        }
        self.highlighted = Some(line);
        Ok(())
    }

    /// Each edge by the keys of its ends and by its mover. A line is listed in both directions.
    fn edges_by_move(&self) -> HashMap<([Position; 2], Colour), Crossing> {
        let mut edges = HashMap::new();
        for edge in self.graph.edge_indices() {
            let [from, to] = self.ends(edge);
            let backwards = (!self.view.is_directed()).then_some([to, from]);
            for ends in [[from, to]].into_iter().chain(backwards) {
                let keys = ends.map(|end| self.view.key(self.graph[end].position));
                edges.insert((keys, self.graph[edge].mover), (edge, ends));
            }
        }
        edges
    }
}

/// An edge, with its two nodes in the order in which a move passes them.
type Crossing = (EdgeIndex, [NodeIndex; 2]);
