//! A network as JSON, GraphML or CSV.

use askama::Template;
use itertools::Itertools;
use serde::Serialize;

use super::format::{render, to_csv, to_json};
use crate::{
    analysis::Value,
    figure::network::{Network, NetworkPicture, Node, PicturePlan, ValueMark, View},
    game::{Colour, Rules},
    notation::name,
    words::Words,
};

const CSV_HEADER: &str = "from,to,mover,optional,move,highlighted,from_name,to_name,\
    from_value,to_value,count,from_ply,to_ply,from_point,to_point,points,rules\n";

#[derive(Serialize, Template)]
#[template(path = "network.graphml")]
pub struct NetworkData {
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
    /// The places of its ends in `nodes`.
    #[serde(skip)]
    ends: [usize; 2],
}

impl NetworkData {
    /// Each `pos` is taken from the plan, if there is one.
    pub fn new(network: &Network, plan: Option<&PicturePlan>) -> Self {
        let is_directed = network.view.is_directed();
        let nodes = network.graph.node_indices().map(|index| {
            let node = &network.graph[index];
            let place = plan.map(|plan| plan.nodes.place(index) - plan.corner);
            NodeData {
                id: network.id(index),
                name: name(node.position),
                board: node.position.board().to_string(),
                mover: is_directed.then(|| node.position.mover()),
                start: node.is_start,
                repeat: node.is_repeat,
                highlighted: node.visit.is_some(),
                values: node.marks.iter().copied().filter(ValueMark::is_known).collect(),
                pos: place.map(|place| [place.x, place.y].map(|length| length.round() as i32)),
            }
        });
        let edges = network.graph.edge_indices().map(|index| {
            let edge = &network.graph[index];
            let [from, to] = network.ends(index);
            EdgeData {
                from: network.id(from),
                to: network.id(to),
                source: network.id(from),
                target: network.id(to),
                mover: edge.mover,
                optional: edge.is_optional,
                step: edge.step.map(|step| step.to_string()),
                highlighted: edge.is_highlighted(),
                count: edge.count,
                ends: [from.index(), to.index()],
            }
        });
        let ends = |edge| {
            let [from, to] = network.ends(edge);
            if is_directed || from < to { [from, to] } else { [to, from] }
        };
        let about = About {
            view: network.view,
            points: network.origin.size().points(),
            rules: network.origin.rules(),
            note: NetworkPicture::new(network, Words::english()).rules_note().text,
            start_at_ply_0: network.value_at_ply_0,
        };
        Self {
            graph: about.clone(),
            about,
            directed: is_directed,
            multigraph: !network.graph.edge_indices().map(ends).all_unique(),
            nodes: nodes.collect(),
            edges: edges.collect(),
        }
    }

    pub fn json(&self) -> Vec<u8> {
        to_json(self).into()
    }

    /// Its nodes are numbered, as an id must be an XML name token, which `~H*` is not.
    pub fn graphml(&self) -> Vec<u8> {
        render(self).into()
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

/// One row for each edge. CSV has nowhere else to describe its ends or its game.
pub fn csv(network: &Network) -> Vec<u8> {
    let values = |node: &Node| {
        let is_known = node.marks.iter().any(ValueMark::is_known);
        is_known.then(|| node.marks.iter().map(|mark| mark.standing).join(" "))
    };
    let game = (network.origin.size().points(), network.origin.rules());
    let rows = network.graph.edge_indices().map(|index| {
        let edge = &network.graph[index];
        let ids = network.ends(index).map(|end| network.id(end));
        let ends = network.ends(index).map(|end| &network.graph[end]);
        let step = edge.step.map(|step| step.to_string());
        let own = (ids, edge.mover, edge.is_optional, step, edge.is_highlighted());
        let names = ends.map(|node| name(node.position));
        let plies = ends.map(|node| node.marks.iter().find(|mark| mark.is_known())?.ply);
        // A spreadsheet can take a move such as `2-1` for a date.
        let points = edge.step.map(|step| [step.from, step.to].map(|point| point.to_string()));
        (own, names, ends.map(values), edge.count, plies, points.unwrap_or_default(), game)
    });
    [CSV_HEADER.into(), to_csv(rows)].concat()
}
