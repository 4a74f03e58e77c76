//! Where each node of a network goes.

mod curated;
mod stress;
mod tree;
mod xy;

pub use xy::Xy;

use crate::{
    analysis::network::{Network, View},
    game::Size,
};

/// The centre of each node, in the graph's order, for nodes that fit in `node`, a width and
/// height. The y axis points down.
pub fn arrange(network: &Network, node: Xy) -> Vec<Xy> {
    match network.view {
        View::Tree => tree::arrange(&network.graph, node),
        _ if is_curated(network) => curated::arrange(network, node),
        _ => stress::arrange(&network.graph, node),
    }
}

/// Whether the network has a layout that was made for it.
pub fn is_curated(network: &Network) -> bool {
    network.origin.size() == Size::EIGHT && !matches!(network.view, View::Tree | View::Boards)
}
