//! Where each node of a network goes.
//!
//! A tree is drawn in columns, and a few networks have layouts made for them, in `layouts.csv`. The
//! rest are laid out automatically, piece by piece. Distances on the page are made to match those
//! in the graph by stochastic gradient descent (Zheng, Pawar and Goodman, "Graph Drawing by
//! Stochastic Gradient Descent"), and nodes are then nudged off each other and off lines. The layout
//! crates for Rust draw in layers, which suits these cyclic networks badly.

use std::{cmp::Reverse, collections::HashMap, sync::LazyLock};

use fastrand::Rng;
use itertools::Itertools;
use petgraph::{
    algo::{dijkstra, tarjan_scc},
    graph::{NodeIndex, UnGraph},
    visit::{DfsPostOrder, EdgeRef, Walker},
};

use super::{Graph, Network, View};
use crate::{cache::Cache, canvas::Xy, game::Position, notation::name, shuffle::shuffle};

/// A part with a smaller share of the nodes than this does not use the layout of the whole.
const LEAST_SHARE: f32 = 0.66;

/// The room that a picture's nodes and lines need.
#[derive(Clone, Copy)]
pub struct Spacing {
    /// The width and height of a node.
    pub node: Xy,
    /// The length of the shortest line.
    pub line: f32,
}

/// Where the nodes stand on a grid. The y axis points down.
pub struct Layout {
    /// In the graph's order. An automatic layout has no grid, so its steps are single points.
    pub cells: Vec<Xy>,
    /// The size of one step across and one step down.
    pub step: Xy,
}

pub fn arrange(network: &Network, spacing: Spacing) -> Layout {
    let graph = &network.graph;
    if network.view == View::Tree {
        let cells = tree_cells(graph);
        Layout { cells, step: spacing.node + Xy::new(spacing.line, spacing.line / 3.0) }
    } else if let Some(cells) = curated_cells(network) {
        Layout { step: least_step(&cells, graph, spacing), cells }
    } else {
        Layout { cells: automatic_layout(graph, spacing), step: Xy::new(1.0, 1.0) }
    }
}

/// A column for each ply, from the left. Each leaf takes the next free row, and each parent is
/// centred beside its children.
fn tree_cells(tree: &Graph) -> Vec<Xy> {
    let root = NodeIndex::new(0);
    let plies = dijkstra(tree, root, None, |_| 1.0);
    let mut cells = vec![Xy::default(); tree.node_count()];
    let mut leaves = 0.0;
    for node in DfsPostOrder::new(tree, root).iter(tree) {
        let rows = tree.neighbors(node).map(|child| cells[child.index()].y);
        let row = if let Some((top, bottom)) = rows.minmax().into_option() {
            f32::midpoint(top, bottom)
        } else {
            leaves += 1.0;
            leaves
        };
        cells[node.index()] = Xy::new(plies[&node], row);
    }
    cells
}

/// The place of each node, by the names of the layout and the node.
static CURATED: LazyLock<HashMap<&str, HashMap<&str, Xy>>> = LazyLock::new(|| {
    let mut layouts = HashMap::<_, HashMap<_, _>>::new();
    for row in include_str!("layouts.csv").lines().skip(1) {
        let [layout, node, x, y] = row.split(',').collect_array().expect("rows have four cells");
        let [x, y] = [x, y].map(|number| number.parse().expect("coordinates are numbers"));
        layouts.entry(layout).or_default().insert(node, Xy::new(x, y));
    }
    layouts
});

/// `None` if no layout suits the network.
fn curated_cells(network: &Network) -> Option<Vec<Xy>> {
    let whole = format!("{}-{}", network.view, network.origin.size().points());
    let part = network.only.map(|part| format!("{whole}-{}-{part}", network.origin.rules()));
    part.into_iter().chain([whole]).find_map(|layout| look_up(&layout, network))
}

fn look_up(layout: &str, network: &Network) -> Option<Vec<Xy>> {
    let rows = CURATED.get(layout)?;
    if (network.graph.node_count() as f32) < LEAST_SHARE * rows.len() as f32 {
        return None;
    }
    let place_of = |position: Position| rows.get(name(position).as_str()).copied();
    let places = network.graph.node_weights().map(|node| match place_of(node.position) {
        // Either half of a compressed network takes the same layout.
        None if network.view == View::Compressed => {
            place_of(node.position.with_board(node.position.board().complement()))
        }
        place => place,
    });
    places.collect()
}

/// The step at which lines are long enough, and none touches a node that is not its own.
fn least_step(places: &[Xy], graph: &Graph, Spacing { node, line }: Spacing) -> Xy {
    let gaps = places.iter().array_combinations().map(|[&one, &other]| (one - other).length());
    let clearances = graph.edge_references().flat_map(|edge| {
        let start = places[edge.source().index()];
        let end = places[edge.target().index()];
        let others = places.iter().filter(move |&&place| place != start && place != end);
        others.map(move |&place| (place - place.nearest_on(start, end)).length())
    });
    let gap = gaps.fold(f32::MAX, f32::min);
    let clearance = clearances.fold(f32::MAX, f32::min);
    let scale = |extent: f32| f32::max((extent + line) / gap, 0.65 * extent / clearance);
    Xy::new(scale(node.x), scale(node.y))
}

/// A network's lines alone. Each node holds its index in the network.
type Skeleton = UnGraph<NodeIndex, ()>;

/// The nodes of one piece, each with its place from the piece's corner, and the room that it needs.
struct Piece {
    nodes: Vec<(NodeIndex, Xy)>,
    size: Xy,
}

/// Lays out each piece alone, and sets the pieces in rows.
fn automatic_layout(graph: &Graph, spacing: Spacing) -> Vec<Xy> {
    let graph: Skeleton = graph.map(|index, _| index, |_, _| ()).into_edge_type();
    let pieces = tarjan_scc(&graph).into_iter().map(|nodes| arrange_piece(&graph, &nodes, spacing));
    let pieces = pieces.sorted_by_key(|piece| Reverse(piece.nodes.len())).collect_vec();

    let area: f32 = pieces.iter().map(|piece| piece.size.x * piece.size.y).sum();
    let row_width = pieces.iter().map(|piece| piece.size.x).fold((2.0 * area).sqrt(), f32::max);
    let mut places = vec![Xy::default(); graph.node_count()];
    let mut corner = Xy::default();
    let mut bottom = 0.0;
    for Piece { nodes, size } in pieces {
        if corner.x + size.x > row_width {
            corner = Xy::new(0.0, bottom);
        }
        for (node, place) in nodes {
            places[node.index()] = corner + place;
        }
        corner.x += size.x;
        bottom = f32::max(bottom, corner.y + size.y);
    }
    places
}

/// The two nodes that a line joins.
type Ends = [usize; 2];

fn arrange_piece(whole: &Skeleton, nodes: &[NodeIndex], Spacing { node, line }: Spacing) -> Piece {
    // Layouts are cached, as the neighbourhoods on the position pages come in only a few shapes.
    type Layouts = Cache<(Vec<Ends>, u32), Vec<Xy>>;
    static KNOWN: LazyLock<Layouts> = LazyLock::new(Cache::default);

    let graph = whole.filter_map(|_, &node| nodes.contains(&node).then_some(node), |_, _| Some(()));
    let lines = graph.edge_references().map(|edge| [edge.source().index(), edge.target().index()]);
    let lines = lines.filter(|[start, end]| start != end).collect_vec();
    let unit = node + Xy::new(line, line);
    let clearance = f32::max(0.75 * node.x / unit.x, 0.75 * node.y / unit.y);
    let shape = (lines.clone(), clearance.to_bits());
    let places = KNOWN.get_or_insert_with(shape, || best_attempt(&graph, &lines, clearance));
    let places = places.into_iter().map(|place| place.stretched(unit));
    let (near, far) = Xy::bounds(places.clone());
    let nodes = graph.node_weights().copied().zip(places.map(|place| place - near));
    Piece { nodes: nodes.collect(), size: far - near + unit }
}

/// The attempt with fewest crossings. Its unit of length is one node plus one line.
fn best_attempt(graph: &Skeleton, lines: &[Ends], clearance: f32) -> Vec<Xy> {
    // Crowded graphs need more room.
    let length = 1.05 + graph.node_count() as f32 / 400.0;
    let attempt = |seed| {
        let mut places = levelled(&relax(graph, seed)).map(|place| place * length).collect_vec();
        tidy(lines, &mut places, clearance);
        (crossings(lines, &places), places)
    };
    // Small graphs can afford several tries, and are spoilt most by a crossing.
    let tries = (400 / graph.node_count()).clamp(1, 12) as u64;
    let attempts = (1..=tries).map(attempt).take_while_inclusive(|&(crossings, _)| crossings > 0);
    attempts.min_by_key(|&(crossings, _)| crossings).expect("there is at least one try").1
}

/// A layout in which lines are about one unit long.
fn relax(graph: &Skeleton, seed: u64) -> Vec<Xy> {
    let mut pairs = Vec::new();
    for one in graph.node_indices() {
        let distances = dijkstra(graph, one, None, |_| 1.0f32);
        let later = graph.node_indices().skip(one.index() + 1);
        pairs.extend(later.map(|other| (one.index(), other.index(), distances[&other])));
    }
    let mut random = Rng::with_seed(seed);
    let mut coordinate = || f32::from(random.u8(..)) / 256.0;
    let mut places =
        graph.node_indices().map(|_| Xy::new(coordinate(), coordinate())).collect_vec();
    let mut step_size = 400.0;
    while step_size > 0.02 {
        shuffle(&mut pairs, &mut random);
        for &(one, other, wanted) in &pairs {
            let apart = places[other] - places[one];
            let share = f32::min(step_size / (wanted * wanted), 1.0) / 2.0;
            let pull = apart.unit() * ((apart.length() - wanted) * share);
            places[one] = places[one] + pull;
            places[other] = places[other] - pull;
        }
        step_size *= 0.8;
    }
    places
}

/// The same layout, turned so that its longest stretch runs across the page.
fn levelled(places: &[Xy]) -> impl Iterator<Item = Xy> {
    let stretches = places.iter().array_combinations().map(|[&one, &other]| other - one);
    let across = stretches
        .max_by(|one, other| one.length().total_cmp(&other.length()))
        .unwrap_or_default()
        .unit();
    places.iter().map(move |place| Xy::new(place.dot(across), place.dot(across.perpendicular())))
}

/// Nudges nodes off lines and off each other, until they come to rest.
fn tidy(lines: &[Ends], places: &mut [Xy], clearance: f32) {
    for round in 0..150 {
        let before = places.to_vec();
        if round < 120 {
            clear_lines(lines, places, clearance);
        }
        separate(places);
        if before.iter().zip(&*places).all(|(&was, &is)| (is - was).length() < 0.005) {
            return;
        }
    }
}

fn clear_lines(lines: &[Ends], places: &mut [Xy], clearance: f32) {
    for &[start, end] in lines {
        // Most nodes are nowhere near, which a box around the line shows cheaply.
        let margin = Xy::new(clearance, clearance);
        let (near, far) = Xy::bounds([places[start], places[end]]);
        let (low, high) = (near - margin, far + margin);
        for node in 0..places.len() {
            let Xy { x, y } = places[node];
            if x < low.x || x > high.x || y < low.y || y > high.y || node == start || node == end {
                continue;
            }
            let away = places[node] - places[node].nearest_on(places[start], places[end]);
            if away.length() < clearance {
                let push = away.unit() * ((clearance - away.length()) / 3.0);
                places[node] = places[node] + push;
                places[start] = places[start] - push;
                places[end] = places[end] - push;
            }
        }
    }
}

fn separate(places: &mut [Xy]) {
    for [one, other] in (0..places.len()).array_combinations() {
        let apart = places[other] - places[one];
        if apart.length() < 1.0 {
            let push = apart.unit() * ((1.0 - apart.length()) / 2.0);
            places[one] = places[one] - push;
            places[other] = places[other] + push;
        }
    }
}

fn crossings(lines: &[Ends], places: &[Xy]) -> usize {
    let straddles = |[start, end]: Ends, other: Ends| {
        let across = (places[end] - places[start]).perpendicular();
        let [one, other] = other.map(|node| across.dot(places[node] - places[start]));
        one * other < 0.0
    };
    let pairs = lines.iter().copied().array_combinations();
    pairs.filter(|&[one, other]| straddles(one, other) && straddles(other, one)).count()
}
