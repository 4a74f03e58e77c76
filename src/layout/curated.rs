//! The layouts of the three eight-point networks, kept as grid coordinates in `curated.csv`.

use std::collections::HashMap;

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
    let rows: HashMap<_, _> = rows.map(|(_, name, x, y)| (name, (x, y))).collect();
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
    let (gap, clearance) = (gaps.fold(f32::MAX, f32::min), clearances.fold(f32::MAX, f32::min));
    let shortest_line = match network.view {
        View::Compressed if node.y < 45.0 || network.highlighted.is_some() => 30.0,
        // A highlighted line has a glow and may carry a number.
        _ if network.highlighted.is_some() => 22.0,
        // Boards are wanted large, so their lines are kept short.
        View::Compressed => 16.0,
        _ => 12.0,
    };
    let scale = |extent: f32| f32::max((extent + shortest_line) / gap, 0.625 * extent / clearance);
    places
        .into_iter()
        .map(|place| Xy::new(place.x * scale(node.x), place.y * scale(node.y)))
        .collect()
}
