//! A network as JSON or CSV.

use petgraph::visit::EdgeRef;
use serde::Serialize;

use crate::{
    analysis::network::{Mark, Network, View},
    drawing::network::Figure,
    game::{Colour, Rules},
    notation::name,
    words::Words,
};

#[derive(Serialize)]
struct NetworkData<'a> {
    view: View,
    points: u8,
    rules: Rules,
    note: String,
    directed: bool,
    nodes: Vec<NodeData<'a>>,
    edges: Vec<EdgeData>,
}

#[derive(Serialize)]
struct NodeData<'a> {
    id: String,
    name: String,
    board: String,
    mover: Option<Colour>,
    repeat: bool,
    highlighted: bool,
    #[serde(skip_serializing_if = "<[Mark]>::is_empty")]
    values: &'a [Mark],
    #[serde(skip_serializing_if = "Option::is_none")]
    pos: Option<[i32; 2]>,
}

#[derive(Serialize)]
struct EdgeData {
    from: String,
    to: String,
    mover: Colour,
    optional: bool,
    r#move: Option<String>,
    highlighted: bool,
}

/// The columns that a CSV adds, as it has no list of nodes to refer to.
#[derive(Serialize)]
struct EndsData {
    from_name: String,
    to_name: String,
    from_value: String,
    to_value: String,
}

pub fn json(figure: Figure) -> String {
    let network = figure.network;
    let places = figure.curated_places();
    let nodes = network.graph.node_indices().map(|index| {
        let node = &network.graph[index];
        NodeData {
            id: network.id(index),
            name: name(node.position),
            board: node.position.board().to_string(),
            mover: network.view.is_directed().then(|| node.position.mover()),
            repeat: node.is_repeat,
            highlighted: node.is_highlighted,
            values: &node.marks,
            pos: places
                .get(index.index())
                .map(|place| [place.x, place.y].map(|length| length.round() as i32)),
        }
    });
    super::json(&NetworkData {
        view: network.view,
        points: network.origin.size().points(),
        rules: network.origin.rules(),
        note: Words::english().rules_note(network.origin).text,
        directed: network.view.is_directed(),
        nodes: nodes.collect(),
        edges: edges(network).collect(),
    })
}

/// One row for each edge.
pub fn csv(network: &Network) -> Vec<u8> {
    let ends = network.graph.edge_references().map(|edge| {
        let [from, to] = [edge.source(), edge.target()].map(|end| &network.graph[end]);
        let [from_value, to_value] = [from, to]
            .map(|node| node.marks.iter().map(|mark| mark.word()).collect::<Vec<_>>().join(" "));
        EndsData {
            from_name: name(from.position),
            to_name: name(to.position),
            from_value,
            to_value,
        }
    });
    super::csv(edges(network).zip(ends))
}

fn edges(network: &Network) -> impl Iterator<Item = EdgeData> {
    network.graph.edge_references().map(|edge| EdgeData {
        from: network.id(edge.source()),
        to: network.id(edge.target()),
        mover: edge.weight().mover,
        optional: edge.weight().is_optional,
        r#move: edge.weight().step.map(|step| step.to_string()),
        highlighted: !edge.weight().highlighted_steps.is_empty(),
    })
}
