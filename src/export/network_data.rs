//! A network as JSON, GraphML or CSV.

use askama::Template;
use itertools::Itertools;
use petgraph::visit::EdgeRef;
use serde::Serialize;

use super::format::{render, to_csv, to_json};
use crate::{
    analysis::Value,
    figure::network::{Network, NetworkPicture, Node, ValueMark, View},
    game::{Colour, Rules},
    notation::name,
    words::Words,
};

const CSV_HEADER: [&str; 13] = [
    "from",
    "to",
    "mover",
    "optional",
    "move",
    "highlighted",
    "from_name",
    "to_name",
    "from_value",
    "to_value",
    "count",
    "from_ply",
    "to_ply",
];

#[derive(Serialize, Template)]
#[template(path = "network.graphml")]
struct NetworkData {
    #[serde(flatten)]
    about: About,
    directed: bool,
    /// Whether two edges may join the same nodes. With `graph`, it makes the JSON node-link data.
    multigraph: bool,
    graph: About,
    nodes: Vec<NodeData>,
    edges: Vec<EdgeData>,
}

#[derive(Clone, Serialize)]
struct About {
    view: View,
    points: u8,
    rules: Rules,
    note: String,
    /// The value of a new game, if values are shown and the restriction lapses. The node of the
    /// starting position may show the value that it has later in a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    start_at_ply_0: Option<Value>,
}

#[derive(Serialize)]
struct NodeData {
    id: String,
    name: String,
    board: String,
    mover: Option<Colour>,
    start: bool,
    repeat: bool,
    highlighted: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    values: Vec<ValueMark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pos: Option<[i32; 2]>,
}

#[derive(Serialize)]
struct EdgeData {
    from: String,
    to: String,
    /// The same two ends, under the names that networkx and d3 look for.
    source: String,
    target: String,
    mover: Colour,
    optional: bool,
    #[serde(rename = "move")]
    step: Option<String>,
    highlighted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
}

pub fn json(network: &Network, boards: bool) -> String {
    to_json(&NetworkData::of(network, boards))
}

/// GraphML asks for ids that are XML name tokens, which `~H*` is not. `plain_ids` numbers the
/// nodes.
pub fn graphml(network: &Network, boards: bool, plain_ids: bool) -> String {
    let mut data = NetworkData::of(network, boards);
    if plain_ids {
        for (index, node) in data.nodes.iter_mut().enumerate() {
            node.id = format!("n{index}");
        }
        for (edge, ends) in data.edges.iter_mut().zip(network.graph.edge_references()) {
            [edge.source, edge.target] =
                [ends.source(), ends.target()].map(|end| format!("n{}", end.index()));
        }
    }
    render(&data)
}

/// One row for each edge, with the names and values of its ends, as there is no list of nodes.
pub fn csv(network: &Network) -> Vec<u8> {
    let values = |node: &Node| {
        if node.marks.iter().any(ValueMark::is_known) {
            node.marks.iter().map(|mark| mark.standing).join(" ")
        } else {
            String::new()
        }
    };
    let rows = network.graph.edge_references().zip(edges(network)).map(|(edge, data)| {
        let ends = [edge.source(), edge.target()].map(|end| &network.graph[end]);
        let EdgeData { from, to, mover, optional, step, highlighted, count, .. } = data;
        let names = ends.map(|node| name(node.position));
        let plies = ends.map(|node| node.marks.iter().find(|mark| mark.is_known())?.ply);
        (from, to, mover, optional, step, highlighted, names, ends.map(values), count, plies)
    });
    [to_csv([CSV_HEADER]), to_csv(rows)].concat()
}

impl NetworkData {
    /// Each `pos` is taken from the English picture, with its nodes drawn as `boards` or as names.
    fn of(network: &Network, boards: bool) -> Self {
        let picture = NetworkPicture { boards, ..NetworkPicture::new(network, Words::english()) };
        let plan = network.can_be_drawn().then(|| picture.plan());
        let nodes = network.graph.node_indices().map(|index| {
            let node = &network.graph[index];
            let place = plan.as_ref().map(|plan| plan.nodes.place(index) - plan.corner);
            NodeData {
                id: network.id(index),
                name: name(node.position),
                board: node.position.board().to_string(),
                mover: network.view.is_directed().then(|| node.position.mover()),
                start: node.is_start,
                repeat: node.is_repeat,
                highlighted: node.visit.is_some(),
                values: node.marks.iter().copied().filter(ValueMark::is_known).collect(),
                pos: place.map(|place| [place.x, place.y].map(|length| length.round() as i32)),
            }
        });
        let about = About {
            view: network.view,
            points: network.origin.size().points(),
            rules: network.origin.rules(),
            note: picture.rules_note().text,
            start_at_ply_0: network.value_at_ply_0,
        };
        Self {
            graph: about.clone(),
            about,
            directed: network.view.is_directed(),
            multigraph: has_parallel_edges(network),
            nodes: nodes.collect(),
            edges: edges(network).collect(),
        }
    }

    /// GraphML has no lists, so where a node has two values each name starts with its side.
    fn side(&self, mover: Colour) -> String {
        if self.directed { String::new() } else { format!("{mover}_") }
    }

    fn sides(&self) -> impl Iterator<Item = String> {
        let marks = self.nodes.iter().flat_map(|node| &node.values);
        marks.map(|mark| self.side(mark.mover)).unique()
    }
}

fn has_parallel_edges(network: &Network) -> bool {
    let ends = |edge| {
        let [from, to] = network.ends(edge);
        if network.view.is_directed() || from < to { [from, to] } else { [to, from] }
    };
    !network.graph.edge_indices().map(ends).all_unique()
}

fn edges(network: &Network) -> impl Iterator<Item = EdgeData> {
    network.graph.edge_references().map(|edge| EdgeData {
        from: network.id(edge.source()),
        to: network.id(edge.target()),
        source: network.id(edge.source()),
        target: network.id(edge.target()),
        mover: edge.weight().mover,
        optional: edge.weight().is_optional,
        step: edge.weight().step.map(|step| step.to_string()),
        highlighted: edge.weight().is_highlighted(),
        count: edge.weight().count,
    })
}
