use askama::Template;
use itertools::Itertools;
use petgraph::{graph::NodeIndex, visit::EdgeRef};

use super::{
    fill,
    svg::{Paint, Short},
};
use crate::{
    analysis::network::{Edge, Mark, View},
    drawing::{
        Ink,
        network::{Border, Figure, line_width, tint},
    },
    game::{Board, Colour, Point, Size},
    notation::name,
};

#[derive(Template)]
#[template(path = "network.dot")]
struct Dot {
    view: View,
    legend: Vec<String>,
    node_defaults: Attributes,
    nodes: Vec<(String, Attributes)>,
    edges: Vec<(String, String, Attributes)>,
    has_layout: bool,
}

type Attributes = Vec<(&'static str, String)>;

/// Graphviz makes nodes larger than we do, so they need more room.
const SPREAD: f32 = 1.45;

pub fn file(figure: Figure) -> String {
    let network = figure.network;
    let places = figure.curated_places();
    let top = places.iter().map(|place| place.y).fold(0.0, f32::max);
    let nodes = network.graph.node_indices().map(|node| {
        let mut attributes = node_attributes(figure, node);
        if let Some(place) = places.get(node.index()) {
            attributes.push((
                "pos",
                format!("{},{}", (place.x * SPREAD).round(), ((top - place.y) * SPREAD).round()),
            ));
        }
        (network.id(node), attributes)
    });
    let edges = network.graph.edge_references().map(|edge| {
        (
            network.id(edge.source()),
            network.id(edge.target()),
            edge_attributes(edge.weight(), network.view),
        )
    });
    let legend = figure.legend();
    let is_round =
        network.origin.size() == Size::EIGHT && network.view != View::Boards && !figure.boards;
    let node_defaults = match is_round {
        true => vec![("shape", "circle"), ("width", "0.5"), ("margin", "0")],
        false => vec![("shape", "box"), ("margin", "0.06")],
    };
    fill(&Dot {
        view: network.view,
        legend: [legend.title, legend.subtitle]
            .into_iter()
            .chain(legend.entries.into_iter().map(|(_, text)| text))
            .collect(),
        node_defaults: node_defaults
            .into_iter()
            .map(|(key, value)| (key, value.to_owned()))
            .collect(),
        nodes: nodes.collect(),
        edges: edges.collect(),
        has_layout: !places.is_empty(),
    })
}

fn node_attributes(figure: Figure, index: NodeIndex) -> Attributes {
    let network = figure.network;
    let node = &network.graph[index];
    let mut attributes = Attributes::new();
    let mut label =
        vec![if network.view == View::Boards { network.id(index) } else { name(node.position) }];
    if figure.boards {
        label.insert(0, board_in_text(node.position.board()));
    }
    let mut classes = node.marks.iter().map(|&mark| mark_class(mark, network.view)).collect_vec();
    if !node.marks.is_empty() {
        label.push(node.marks.iter().map(|mark| mark.symbol()).join(" | "));
    }
    if label != [network.id(index)] {
        attributes.push(("label", label.join("\n")));
    }
    if let [mark] = node.marks[..] {
        attributes.push(("fillcolor", Paint::on_paper(tint(mark)).to_string()));
    }
    match figure.border(node) {
        Border::Plain => {}
        Border::SelfComplementary => attributes.push(("peripheries", "2".into())),
        Border::Stalemate => attributes.push(("penwidth", "3".into())),
        Border::Repeat => attributes.push(("style", "filled,dashed".into())),
    }
    if node.is_highlighted {
        attributes.push(("color", Paint::on_paper(Ink::Accent).to_string()));
    }
    let flags = [(node.is_repeat, "repeat"), (node.is_highlighted, "highlight")];
    classes.extend(flags.iter().filter(|(is_set, _)| *is_set).map(|(_, class)| class.to_string()));
    if !classes.is_empty() {
        attributes.push(("class", classes.join(" ")));
    }
    attributes
}

fn mark_class(mark: Mark, view: View) -> String {
    if view.is_directed() {
        mark.word().to_owned()
    } else {
        format!("{}-{}", mark.mover, mark.word())
    }
}

fn edge_attributes(edge: &Edge, view: View) -> Attributes {
    let mut class = edge.mover.to_string();
    let mut attributes = vec![("penwidth", Short(line_width(edge.mover)).to_string())];
    if edge.is_optional {
        class += " optional";
        attributes.push(("style", "dotted".into()));
    }
    attributes.extend(edge.step.map(|step| ("label", step.to_string())));
    if !edge.highlighted_steps.is_empty() {
        class += " highlight";
        // The numbers keep the line visible in greyscale.
        let key = if view == View::Boards { "xlabel" } else { "label" };
        attributes.push((key, edge.highlighted_steps.iter().join(",")));
        attributes.push(("color", Paint::on_paper(Ink::Accent).to_string()));
    }
    attributes.insert(0, ("class", class));
    attributes
}

/// Three rows, with the rim running clockwise from the top left and the centre in the middle.
fn board_in_text(board: Board) -> String {
    let symbol = |point| match board.at(point) {
        Some(Colour::Black) => '●',
        Some(Colour::White) => '○',
        None => '◌',
    };
    let half = board.size().counters();
    let top = (1..half).map(Point::Rim).collect_vec();
    let middle = vec![Point::Rim(2 * half), Point::Centre, Point::Rim(half)];
    let bottom = (half + 1..2 * half).rev().map(Point::Rim).collect_vec();
    let gap = " ".repeat(1 + 2 * usize::from(half.saturating_sub(4)));
    let row = |points: Vec<Point>, gap: &str| points.into_iter().map(symbol).join(gap);
    [row(top, " "), row(middle, &gap), row(bottom, " ")].join("\n")
}
