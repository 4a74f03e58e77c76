//! Where each node of a network goes.

mod curated;
mod pieces;
mod stress;
mod tree;
mod xy;

pub use xy::Xy;

use crate::analysis::network::{Network, View};

/// The room that a picture's nodes and lines need.
#[derive(Clone, Copy)]
pub struct Spacing {
    /// The width and height of a node.
    pub node: Xy,
    /// The length of the shortest line.
    pub line: f32,
}

/// The centre of each node, in the graph's order. The y axis points down.
pub fn arrange(network: &Network, spacing: Spacing) -> Vec<Xy> {
    match network.view {
        View::Tree => tree::arrange(&network.graph, spacing),
        View::Compressed | View::Classes | View::States | View::Boards => {
            curated::arrange(network, spacing)
                .unwrap_or_else(|| pieces::arrange(&network.graph, spacing))
        }
    }
}
