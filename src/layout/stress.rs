//! The automatic layout, for board sizes that have no curated one.
//!
//! It makes distances on the page match distances in the graph, by stochastic gradient descent
//! (Zheng, Pawar and Goodman, "Graph Drawing by Stochastic Gradient Descent"), and then nudges
//! nodes off each other and off lines. The layout crates for Rust draw in layers, which suits
//! these cyclic networks badly.

use fastrand::Rng;
use itertools::Itertools;
use petgraph::{
    algo::dijkstra,
    graph::{DiGraph, UnGraph},
    visit::EdgeRef,
};

use super::Xy;
use crate::shuffle::shuffle;

pub fn arrange<N, E>(graph: &DiGraph<N, E>, node: Xy) -> Vec<Xy> {
    let graph = graph.map(|_, _| (), |_, _| ()).into_edge_type();
    let mut places = levelled(&relax(&graph));
    // Crowded graphs need longer lines. From here on the unit is one node's width or height.
    let line = (node.x + node.y) * (0.85 + graph.node_count() as f32 / 600.0);
    for place in &mut places {
        *place = Xy::new(place.x * line / node.x, place.y * line / node.y);
    }
    for round in 0..150 {
        if round < 120 {
            clear_lines(&graph, &mut places);
        }
        separate(&mut places);
    }
    places.into_iter().map(|place| Xy::new(place.x * node.x, place.y * node.y)).collect()
}

/// A layout in which lines are about one unit long.
fn relax(graph: &UnGraph<(), ()>) -> Vec<Xy> {
    let mut pairs = Vec::new();
    for one in graph.node_indices() {
        let distances = dijkstra(graph, one, None, |_| 1.0f32);
        let out_of_reach = (graph.node_count() as f32).sqrt();
        for other in graph.node_indices().skip(one.index() + 1) {
            pairs.push((
                one.index(),
                other.index(),
                *distances.get(&other).unwrap_or(&out_of_reach),
            ));
        }
    }
    let mut random = Rng::with_seed(1);
    let mut coordinate = || f32::from(random.u8(..)) / 256.0;
    let mut places =
        graph.node_indices().map(|_| Xy::new(coordinate(), coordinate())).collect_vec();
    let mut boldness = 400.0;
    while boldness > 0.02 {
        shuffle(&mut pairs, &mut random);
        for &(one, other, wanted) in &pairs {
            let apart = places[other] - places[one];
            let share = f32::min(boldness / (wanted * wanted), 1.0) / 2.0;
            let pull = apart.unit() * ((apart.length() - wanted) * share);
            places[one] = places[one] + pull;
            places[other] = places[other] - pull;
        }
        boldness *= 0.88;
    }
    places
}

/// The same layout, turned so that its longest stretch runs across the page.
fn levelled(places: &[Xy]) -> Vec<Xy> {
    let stretches = places.iter().array_combinations().map(|[&one, &other]| other - one);
    let across = stretches
        .max_by(|one, other| one.length().total_cmp(&other.length()))
        .unwrap_or_default()
        .unit();
    places
        .iter()
        .map(|place| Xy::new(place.dot(across), place.dot(across.perpendicular())))
        .collect()
}

fn clear_lines(graph: &UnGraph<(), ()>, places: &mut [Xy]) {
    const CLEARANCE: f32 = 0.8;
    for edge in graph.edge_references() {
        let (start, end) = (edge.source().index(), edge.target().index());
        for node in (0..places.len()).filter(|node| ![start, end].contains(node)) {
            let away = places[node] - places[node].nearest_on(places[start], places[end]);
            if away.length() < CLEARANCE {
                let push = away.unit() * ((CLEARANCE - away.length()) / 3.0);
                places[node] = places[node] + push;
                places[start] = places[start] - push;
                places[end] = places[end] - push;
            }
        }
    }
}

fn separate(places: &mut [Xy]) {
    const GAP: f32 = 1.6;
    for [one, other] in (0..places.len()).array_combinations() {
        let apart = places[other] - places[one];
        if apart.length() < GAP {
            let push = apart.unit() * ((GAP - apart.length()) / 2.0);
            places[one] = places[one] - push;
            places[other] = places[other] + push;
        }
    }
}
