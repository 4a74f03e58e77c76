//! The layouts of the three eight-point networks, kept as grid coordinates in `curated.csv`.

use itertools::Itertools;
use petgraph::visit::EdgeRef;

use super::Xy;
use crate::{
    analysis::network::{Network, View},
    notation::name,
};

const GRID: &str = include_str!("curated.csv");

pub fn arrange(network: &Network, node: Xy) -> Vec<Xy> {
    let view: &str = network.view.into();
    let rows = GRID.lines().filter_map(|row| row.strip_prefix(view)?.split(',').collect_tuple());
    let rows: std::collections::HashMap<_, _> =
        rows.map(|(_, name, x, y)| (name, (x, y))).collect();
    let places = network.graph.node_weights().map(|node| {
        let (x, y) = rows[name(node.position).as_str()];
        let [x, y] = [x, y].map(|number| number.parse().expect("coordinates are numbers"));
        Xy::new(x, y)
    });
    let places = places.collect_vec();

    // Spread the grid until no node touches another, or a line that is not its own.
    let gaps = places.iter().array_combinations().map(|[&one, &other]| (one - other).length());
    let clearances = network.graph.edge_references().flat_map(|edge| {
        let (start, end) = (places[edge.source().index()], places[edge.target().index()]);
        let others = places.iter().filter(move |&&place| place != start && place != end);
        others.map(move |&place| (place - place.nearest_on(start, end)).length())
    });
    let radius = node.x.max(node.y) / 2.0;
    let shortest_line = if network.view == View::Compressed { 24.0 } else { 11.0 };
    let scale = f32::max(
        (2.0 * radius + shortest_line) / gaps.fold(f32::MAX, f32::min),
        (1.25 * radius) / clearances.fold(f32::MAX, f32::min),
    );
    places.into_iter().map(|place| place * scale).collect()
}
